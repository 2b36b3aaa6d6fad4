"""Questions about the shape of a town. Ask them of the world, or of what one character knows."""

from itertools import islice, pairwise

import networkx as nx
from attrs import frozen

from ...npcs.graph.cast import Cast
from ...npcs.graph.holds import DISTANT, holds_on
from ...npcs.graph.ties import Membership, Trait

MOST_SOURCES = 200
"""In a larger town, who stands between whom is estimated from this many people's paths."""


@frozen
class Route:
    """From the one who starts it to the target, with the hold that each has on the next."""

    people: tuple[str, ...]
    holds: tuple[str, ...]


@frozen
class Linchpin:
    name: str
    between: float
    """The part of all shortest paths between others that run through this one."""
    ties: int
    splits_town: bool


@frozen
class Camp:
    name: str
    members: tuple[str, ...]
    """The best connected first."""
    factions: tuple[str, ...]


@frozen
class Rivalry:
    camps: tuple[str, str]
    grudges: tuple[str, ...]


def leverage(cast: Cast) -> "nx.DiGraph[str]":
    """An edge from each person or faction to each that it has a hold on."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(cast.names())
    for place in cast.every(Membership):
        how = f"{place.who} is in {place.toward}"
        graph.add_edge(place.who, place.toward, how=how, distance=DISTANT / 4)
    for target in cast.names():
        for hold in reversed(holds_on(cast, target)):
            graph.add_edge(hold.who, target, how=hold.how, distance=hold.distance)
    return graph


def routes(cast: Cast, target: str, start: str | None = None, most: int = 8) -> list[Route]:
    """The best ways from one character to another or, with no start, who is nearest and how."""
    graph = leverage(cast)
    if start is None:
        distance, back = nx.single_source_dijkstra(graph.reverse(False), target, weight="distance")
        people = (name for name in distance if name != target and cast.is_character(name))
        paths = [back[name][::-1] for name in islice(people, most)]
    elif nx.has_path(graph, start, target):
        paths = list(islice(nx.shortest_simple_paths(graph, start, target, "distance"), most))
    else:
        paths = []
    return [
        Route(tuple(path), tuple(str(graph.edges[step]["how"]) for step in pairwise(path)))
        for path in paths
    ]


def _bonds(cast: Cast) -> "nx.Graph[str]":
    """Who is fond of whom. A faction is a node, so that a large one is not a thicket of edges."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(cast.names())
    graph.add_edges_from((place.who, place.toward) for place in cast.every(Membership))
    fond = [trait for trait in cast.every(Trait) if trait.stance.regard > 0]
    graph.add_edges_from([(t.who, t.toward) for t in fond if t.who in graph and t.toward in graph])
    return graph


def linchpins(cast: Cast, most: int = 8) -> list[Linchpin]:
    """Who holds the town together."""
    graph = _bonds(cast)
    sources = MOST_SOURCES if len(graph) > MOST_SOURCES else None
    between = nx.betweenness_centrality(graph, sources, seed=0)
    cuts = set(nx.articulation_points(graph))
    ranked = sorted(filter(between.get, cast.names()), key=lambda name: -between[name])
    return [Linchpin(n, between[n], len(graph[n]), n in cuts) for n in ranked[:most]]


def camps(cast: Cast) -> tuple[list[Camp], list[Rivalry]]:
    """The circles that keep to themselves, the largest first, and the grudges between them."""
    graph = _bonds(cast)
    # Numbers for names, because the order of a set of names changes from run to run.
    names = list(graph)
    numbered = nx.relabel_nodes(graph, {name: number for number, name in enumerate(names)})
    found = []
    for circle in nx.community.louvain_communities(numbered, seed=0) if graph.edges else ():
        ranked = sorted((names[n] for n in circle), key=lambda name: (-len(graph[name]), name))
        people = tuple(filter(cast.is_character, ranked))
        factions = tuple(name for name in ranked if not cast.is_character(name))
        if len(ranked) > 1 and people:
            found.append(
                Camp(factions[0] if factions else f"{people[0]}'s circle", people, factions)
            )
    found.sort(key=lambda camp: (-len(camp.members), camp.name))
    camp_of = {name: camp.name for camp in found for name in (*camp.members, *camp.factions)}
    grudges: dict[tuple[str, str], list[str]] = {}
    for trait in cast.every(Trait):
        ours, theirs = camp_of.get(trait.who), camp_of.get(trait.toward)
        if trait.stance.regard < 0 and ours and theirs and ours != theirs:
            pair = (min(ours, theirs), max(ours, theirs))
            grudges.setdefault(pair, []).append(f"{trait.who} {trait}")
    rivalries = [Rivalry(pair, tuple(held)) for pair, held in grudges.items()]
    return found, sorted(rivalries, key=lambda each: (-len(each.grudges), each.camps))
