"""Questions about the shape of a town. Ask them of the world, or of what one character knows."""

from itertools import islice

import networkx as nx
from attrs import frozen

from ...npcs.graph.cast import Cast
from ...npcs.graph.holds import fondness, holds_along, leverage, ways_to
from ...npcs.graph.ties import Membership, Trait
from ..narration.narrator import say
from .betweenness import betweenness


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


def routes(cast: Cast, target: str, start: str | None = None, most: int = 8) -> list[Route]:
    """The best ways from one character to another or, with no start, who is nearest and how."""
    graph = leverage(cast, cast.names(), lambda node: [m.who for m in cast.into(Membership, node)])
    if start is None:
        paths = [path for path in ways_to(graph, target) if cast.is_character(path[0])][:most]
    elif nx.has_path(graph, start, target):
        paths = list(islice(nx.shortest_simple_paths(graph, start, target, "distance"), most))
    else:
        paths = []
    return [Route(tuple(path), tuple(map(say, holds_along(graph, path)))) for path in paths]


def linchpins(cast: Cast, most: int = 8) -> list[Linchpin]:
    """Who holds the town together."""
    graph = fondness(cast)
    between = betweenness(graph)
    cuts = set(nx.articulation_points(graph))
    ranked = sorted(filter(between.get, cast.names()), key=lambda name: -between[name])
    return [Linchpin(n, between[n], len(graph[n]), n in cuts) for n in ranked[:most]]


def camps(cast: Cast) -> tuple[list[Camp], list[Rivalry]]:
    """The circles that keep to themselves, the largest first, and the grudges between them."""
    graph = fondness(cast)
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
            grudges.setdefault(pair, []).append(say(trait.phrase))
    rivalries = [Rivalry(pair, tuple(held)) for pair, held in grudges.items()]
    return found, sorted(rivalries, key=lambda each: (-len(each.grudges), each.camps))
