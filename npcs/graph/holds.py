"""Who knows whom, and who has a hold on whom: what agents and the GM both ask of the graph.

Each query reads the edges at the nodes that it is given, as far as `cast` knows them.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

import networkx as nx
from attrs import frozen

from ...rules.acts import CLOSE_ASSOCIATES
from ..sheets.names import EVERYONE
from ..sheets.phrase import Phrase
from .cast import Cast
from .ties import Bond, BurnedBridge, Duty, Membership, Rapport, Secret, Trait

WITHIN, CLOSE, PASSING, DISTANT = 0.5, 1.0, 1.5, 2.0


@frozen
class Hold:
    """A way in to someone, for a person or a faction."""

    who: str
    how: Phrase
    distance: float


def tied_to(cast: Cast, who: str) -> list[str]:
    """The characters whom one has a feeling or a bond toward, or who have one in return."""
    names = {tie.toward for tie in (*cast.traits(who), *cast.out(Bond, who))}
    names.update(tie.who for tie in (*cast.into(Trait, who), *cast.into(Bond, who)))
    return sorted(filter(cast.is_character, names - {who}))


def holds_on(cast: Cast, target: str) -> list[Hold]:
    """The strongest first, less those of anyone who has burned the bridge."""
    burned = {tie.who for tie in cast.into(BurnedBridge, target)}
    holds = (hold for hold in _holds(cast, target) if hold.who not in (target, *burned))
    return sorted(holds, key=lambda hold: (hold.distance, hold.who))


def leverage(
    cast: Cast, targets: Iterable[str], members: Callable[[str], Iterable[str]]
) -> "nx.DiGraph[str]":
    """Edges to each target from all who have a hold on it, and to a faction from its `members`."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    for target in targets:
        graph.add_node(target)
        for hold in holds_on(cast, target):
            if not graph.has_edge(hold.who, target):
                graph.add_edge(hold.who, target, how=hold.how, distance=hold.distance)
    for faction in [node for node in graph if not cast.is_character(node)]:
        for name in members(faction):
            graph.add_edge(name, faction, how=_how("member", name, faction), distance=WITHIN)
    return graph


def ways_to(graph: "nx.DiGraph[str]", target: str) -> list[list[str]]:
    """In a graph of `leverage`, the best path from everyone who has one, the nearest first."""
    nearest, back = nx.single_source_dijkstra(graph.reverse(False), target, weight="distance")
    return [back[name][::-1] for name in nearest if name != target]


def holds_along(graph: "nx.DiGraph[str]", path: Iterable[str]) -> tuple[Phrase, ...]:
    return tuple(graph.edges[step]["how"] for step in pairwise(path))


def fondness(cast: Cast) -> "nx.Graph[str]":
    """Fondness and bonds. A faction is a node, so that a large one is not a thicket of edges."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(cast.names())
    graph.add_edges_from((place.who, place.toward) for place in cast.every(Membership))
    fond = (*(trait for trait in cast.every(Trait) if trait.stance.regard > 0), *cast.every(Bond))
    graph.add_edges_from([(t.who, t.toward) for t in fond if t.who in graph and t.toward in graph])
    return graph


def _how(kind: str, who: str, toward: str) -> Phrase:
    return Phrase(f"hold.{kind}", who=who, toward=toward)


def _holds(cast: Cast, target: str) -> Iterator[Hold]:
    for trait in cast.traits(target):
        if cast.is_character(trait.toward):
            if (trait.kind, trait.virtue) in CLOSE_ASSOCIATES:
                yield Hold(trait.toward, trait.phrase, CLOSE)
            elif (trait.kind, trait.virtue) == ("failing", "valor"):
                yield Hold(trait.toward, trait.phrase, PASSING)
    for duty in cast.out(Duty, target):
        if duty.kind != "threat":
            yield Hold(duty.toward, _how("duty", target, duty.toward), CLOSE)
    for held in cast.into(Rapport, target):
        if held.casual or held.intimate:
            how = _how("sway", held.who, target)
            yield Hold(held.who, how, CLOSE if held.intimate else PASSING)
    for secret in cast.out(Secret, target):
        if EVERYONE not in secret.known_by:
            for knower in set(secret.known_by) - set(secret.used_by):
                yield Hold(knower, _how("secret", knower, target), PASSING)
    for bond in (*cast.out(Bond, target), *cast.into(Bond, target)):
        if cast.is_character(other := bond.toward if bond.who == target else bond.who):
            yield Hold(other, bond.phrase, DISTANT)
    for place in cast.out(Membership, target):
        yield Hold(place.toward, _how("member", target, place.toward), DISTANT)
