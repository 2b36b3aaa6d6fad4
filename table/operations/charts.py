"""Which people and ties a screen's graph shows, and where."""

import math
from collections import defaultdict
from functools import lru_cache
from typing import Any

import networkx as nx
from attrs import frozen

from ...npcs.files.exporters.layout import Point, positions
from ...npcs.files.exporters.tie_graph import Web, web_of
from ...npcs.files.roster_columns import BURNED, FEELINGS, MEMBER, SWAY
from ...npcs.graph.cast import Cast

TIES = (*FEELINGS, MEMBER, SWAY, BURNED)
MOST_ARRANGED = 40
"""More nodes than this would take too long to arrange by their ties, so they go by faction."""
UNDRAWN_ALONE = ("persona", "crowd")
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


@frozen
class Lens:
    """A blank lets everything through."""

    tie: str = ""
    faction: str = ""
    around: str = ""
    steps: int = 1


def chart(cast: Cast, lens: Lens) -> dict[str, Any]:
    """Nodes as [name, kind, x, y], and ties as [from, to, kind] by the nodes' places."""
    web = _through(web_of(cast), lens)
    names = sorted(web)
    if len(names) <= MOST_ARRANGED:
        # Ties made in play are left out, so that nobody moves in mid-session.
        lasting = sorted(
            {(a, b) for a, b, kind in web.edges(keys=True) if kind not in (SWAY, BURNED)}
        )
        at = _arranged(tuple(names), tuple(lasting), lens.around or lens.faction)
    else:
        at = _huddled(web)
    place = {name: number for number, name in enumerate(names)}

    def kind_of(name: str) -> str:
        return (
            "player" if cast.is_character(name) and cast.sheet(name).pc else web.nodes[name]["kind"]
        )

    return {
        "nodes": [[name, kind_of(name), *(round(n, 2) for n in at[name])] for name in names],
        "ties": [[place[a], place[b], kind] for a, b, kind in web.edges(keys=True) if a != b],
        "isHuddled": len(names) > MOST_ARRANGED,
    }


def _through(web: Web, lens: Lens) -> Web:
    web.remove_nodes_from(
        [name for name in nx.isolates(web) if web.nodes[name]["kind"] in UNDRAWN_ALONE]
    )
    if lens.faction in web:
        members = [who for who, _, kind in web.in_edges(lens.faction, keys=True) if kind == MEMBER]
        web.remove_nodes_from(set(web) - {lens.faction, lens.around, *members})
    if lens.tie:
        web.remove_edges_from([edge for edge in web.edges(keys=True) if edge[2] != lens.tie])
        web.remove_nodes_from(set(nx.isolates(web)) - {lens.around})
    if lens.around in web:
        either_way = web.to_undirected(as_view=True)
        near = nx.single_source_shortest_path_length(either_way, lens.around, lens.steps)
        web.remove_nodes_from(set(web) - set(near))
    return web


@lru_cache(32)
def _arranged(
    names: tuple[str, ...], ties: tuple[tuple[str, str], ...], center: str
) -> dict[str, Point]:
    return positions(names, ties, center)


def _huddled(web: Web) -> dict[str, Point]:
    """Each faction with its members round it, like a sunflower's seeds, set out in rows."""
    home = {who: faction for who, faction, kind in web.edges(keys=True) if kind == MEMBER}
    huddles: defaultdict[str, list[str]] = defaultdict(list)
    for name, kind in sorted(web.nodes(data="kind"), key=lambda n: (n[1] != "faction", n[0])):
        huddles[name if kind == "faction" else home.get(name, kind)].append(name)
    width = 1.25 * math.sqrt(sum(4 * _reach(len(names)) ** 2 for names in huddles.values()))
    at: dict[str, Point] = {}
    x = y = row = 0.0
    for names in sorted(huddles.values(), key=len, reverse=True):
        reach = _reach(len(names))
        if x and x + 2 * reach > width:
            x, y, row = 0, y + 2 * row, 0
        row = row or reach
        for n, name in enumerate(names):
            out, angle = math.sqrt(n + 3) if n else 0, n * GOLDEN_ANGLE
            at[name] = x + reach + out * math.cos(angle), y + row + out * math.sin(angle)
        x += 2 * reach
    return at


def _reach(count: int) -> float:
    return math.sqrt(count + 3) + 1.2
