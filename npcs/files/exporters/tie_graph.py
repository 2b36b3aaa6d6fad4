"""The ties worth drawing, as a plain graph. Pictures, GraphML and linked notes all start here."""

from typing import Any

import networkx as nx

from ...graph.cast import Cast
from ...graph.ties import Bond, BurnedBridge, Mask, Membership, Rapport, Trait
from ...sheets.names import EVERYONE
from ..roster_columns import BURNED, MEMBER, SWAY

Web = Any
"""A `networkx.MultiDiGraph`."""


def web_of(cast: Cast) -> Web:
    """Nodes have a `kind`: character, faction, crowd, persona or ideal.

    Edges have a `kind` such as `loves`, and may have `known_by`, `text` and `points`.
    A bond's has `bond`, and its own name for a kind.
    """
    web: Web = nx.MultiDiGraph()
    web.add_nodes_from(cast.names(), kind="character")
    web.add_nodes_from(cast.faction_names(), kind="faction")
    web.add_nodes_from((crowd.name for crowd in cast.setting.crowds), kind="crowd")
    web.add_nodes_from((mask.toward for mask in cast.every(Mask)), kind="persona")

    def link(who: str, toward: str, kind: str, **more: object) -> None:
        web.add_nodes_from((end for end in (who, toward) if end not in web), kind="ideal")
        web.add_edge(who, toward, kind, kind=kind, **more)

    for trait in cast.every(Trait):
        kind = trait.stance.says.removeprefix("is ")
        link(trait.who, trait.toward, kind, known_by=trait.known_by, text=trait.text)
    for tie in (*cast.every(Membership), *cast.every(Bond)):
        secrecy = {} if EVERYONE in tie.known_by else {"known_by": tie.known_by}
        if isinstance(tie, Bond):
            link(tie.who, tie.toward, tie.kind, bond=True, text=tie.text, **secrecy)
        else:
            link(tie.who, tie.toward, MEMBER, **secrecy)
    for rapport in cast.every(Rapport):
        if points := rapport.casual + rapport.intimate:
            link(rapport.who, rapport.toward, SWAY, points=points)
    for bridge in cast.every(BurnedBridge):
        link(bridge.who, bridge.toward, BURNED)
    return web
