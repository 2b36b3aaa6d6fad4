"""Which people and ties a screen's graph shows, and where."""

import math
from collections.abc import Mapping
from itertools import product

import networkx as nx
import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from ...npcs.files.exporters.tie_graph import Web, web_of
from ...npcs.files.roster_columns import BURNED, FEELINGS, MEMBER, SWAY
from ...npcs.graph.cast import Cast

TIES = (*FEELINGS, MEMBER, SWAY, BURNED)
MOST_DRAWN = 130
"""As many names as a laptop's screen has room for."""
UNDRAWN_ALONE = ("persona", "crowd")
PULLS = {MEMBER: 3.0, "opposes": 0.3, "hates": 0.5, "craves": 0.3, "abstains from": 0.3}
"""How hard a tie draws two together, where that is not 1."""
Spot = tuple[float, float]


@frozen
class Lens:
    """A blank lets everything through."""

    tie: str = ""
    faction: str = ""
    around: str = ""
    steps: int = 1


@frozen
class Chart:
    nodes: list[tuple[str, str, int | None]]
    """Each as its name, its kind, and the number of its faction among the world's."""
    ties: list[tuple[int, int, str]]
    """From, to and kind, by the nodes' numbers."""
    spots: dict[str, Spot]
    """Where each is, from 0 to 1 across and down."""
    left_out: int
    statuses: dict[str, str]
    """Of those who are not free, and of dissolved factions."""


def chart(cast: Cast, lens: Lens, before: Chart | None = None) -> Chart:
    """The best connected of those whom the lens lets through. Whoever was drawn `before` stays."""
    web, was = web_of(cast), before.spots if before else {}
    factions = [name for name, kind in web.nodes(data="kind") if kind == "faction"]
    sides = {name: number for number, name in enumerate(factions)}
    for who, toward, kind in web.edges(keys=True):
        if kind == MEMBER and toward in factions:
            sides.setdefault(who, sides[toward])
    kinds = dict(web.nodes(data="kind")) | dict.fromkeys(cast.players(), "player")
    web = _through(web, lens)

    def claim(name: str) -> tuple[bool, bool, bool, int]:
        is_center = name in (lens.around, lens.faction)
        return is_center, kinds[name] == "player", name in was, web.degree(name)

    names = sorted(sorted(web, key=claim, reverse=True)[:MOST_DRAWN])
    number = {name: at for at, name in enumerate(names)}
    ties = [tie for tie in web.subgraph(names).edges(keys=True) if tie[0] != tie[1]]
    numbered = sorted((number[a], number[b], kind) for a, b, kind in ties)
    return Chart(
        [(name, kinds[name], sides.get(name)) for name in names],
        numbered,
        dict(was) if set(was) == set(names) else _arranged(names, numbered, was),
        len(web) - len(names),
        {name: status for name in names if (status := _status(cast, name))},
    )


def _status(cast: Cast, name: str) -> str:
    if cast.is_character(name):
        return "" if cast.is_free(name) else cast.sheet(name).status
    return "dissolved" if cast.is_gone(name) else ""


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


def _arranged(
    names: list[str], ties: list[tuple[int, int, str]], was: Mapping[str, Spot]
) -> dict[str, Spot]:
    """Springs say who belongs where, and each then takes a spot with room for a name."""
    if not names:
        return {}
    pulls = np.full((len(names), len(names)), 0.3 / len(names))  # Loners do not drift off.
    for a, b, kind in ties:
        pulls[a, b] = pulls[b, a] = max(pulls[a, b], PULLS.get(kind, 1))
    springs = nx.from_numpy_array(pulls)
    kept = {at: was[name] for at, name in enumerate(names) if name in was}
    if len(kept) > len(names) / 2:
        found = nx.spring_layout(springs, pos=kept, fixed=kept, k=0.1, seed=0)
        wanted = np.array(list(found.values()))
    else:
        found = nx.spring_layout(springs, iterations=200, seed=0)
        wanted = (np.array(list(found.values())).argsort(axis=0).argsort(axis=0) + 0.5) / len(names)
    spots = _spots(len(names))
    cost = ((wanted[:, None] - np.array(spots)) ** 2).sum(axis=2)
    cost[list(kept)] *= 1000
    return {names[who]: spots[at] for who, at in enumerate(_seated(cost))}


def _seated(cost: NDArray[np.float64]) -> list[int]:
    """A column for each row, no two the same, swapped about until no swap would cost less."""
    count, places = cost.shape
    cost, seats = np.vstack([cost, np.zeros((places - count, places))]), np.arange(places)
    while True:
        saved = cost[range(places), seats][:, None] - cost[:, seats]
        saved = saved + saved.T
        a, b = divmod(int(saved.argmax()), places)
        if saved[a, b] < 1e-9:
            return list(seats[:count])
        seats[[a, b]] = seats[[b, a]]


def _spots(count: int) -> list[Spot]:
    """Staggered rows, about twice as many as columns, since a name is wider than it is tall."""
    columns = min(8, math.ceil(math.sqrt(count * 0.8)))
    rows = max(2 * columns - 1, math.ceil((count + 6) / columns))
    return [
        (round((x + 0.5 + y % 2 / 2) / (columns + 0.5), 4), round((y + 0.5) / rows, 4))
        for y, x in product(range(rows), range(columns))
    ]
