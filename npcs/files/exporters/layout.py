"""Where to draw each node of a graph, and how to bend each edge round the nodes in its way.

Nodes sit on a staggered grid, so that labels never overlap, and are swapped about until ties are
short. One unit is the distance between neighbors in a row.
"""

import math
import random
from collections.abc import Iterable, Mapping, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray


def _bending(first: float, second: float) -> float:
    """How much a curve is disliked, for the offsets of its two control points."""
    return 4 * (abs(first) + abs(second)) + 3 * abs(first - second)


Point = tuple[float, float]
Curve = NDArray[np.float64]
ROW = 0.62
ROOM = 1.7
"""Places on the grid for each node."""
LOOSE = 0.25
MOVES_A_NODE = 1500
MARGIN = 0.025
SQUARE = 0.025
BORDER = 1.5
_OFFSETS = (0, 0.17, -0.17, 0.35, -0.35, 0.6, -0.6, 0.9, -0.9, 1.3, -1.3)
_BENDS = np.array(sorted(product(_OFFSETS, repeat=2), key=lambda pair: _bending(*pair)))
_BENDING = [_bending(*pair) for pair in _BENDS]
_ALONG = np.linspace(0, 1, 120)[:, None]
_ASIDE = (_BENDS @ (3 * _ALONG * (1 - _ALONG) * np.hstack([1 - _ALONG, _ALONG])).T)[..., None]
"""How far each bend is from the straight line, at each point along it."""


def positions(
    nodes: Sequence[str],
    edges: Iterable[tuple[str, str]],
    center: str | None = None,
    loose: Iterable[tuple[str, str]] = (),
) -> dict[str, Point]:
    """The same graph is always laid out the same way.

    `center` stays in the middle, and `loose` pairs are kept near if it costs the edges little.
    """
    places = _grid(math.ceil(len(nodes) * ROOM) + 1)
    index = {name: number for number, name in enumerate(nodes)}
    near: list[dict[int, float]] = [{} for _ in nodes]
    for pairs, pull in ((loose, LOOSE), (edges, 1)):
        for a, b in ((index[who], index[toward]) for who, toward in pairs if who != toward):
            near[a][b] = near[b][a] = pull
    order = sorted(range(len(nodes)), key=lambda n: (nodes[n] != center, -len(near[n])))
    at = {node: place for place, node in enumerate(order)}
    _anneal(at, near, places, fixed=int(center in index))
    return {name: places[at[index[name]]] for name in nodes}


def _grid(count: int) -> list[Point]:
    """The places nearest the middle of a page that is wider than it is tall."""
    reach = range(-math.isqrt(count) - 1, math.isqrt(count) + 2)
    places = [(x + y % 2 / 2, y * ROW) for y in reach for x in reach]
    return sorted(places, key=lambda p: (p[0] / 1.35) ** 4 + p[1] ** 4)[:count]


def _anneal(
    at: dict[int, int], near: list[dict[int, float]], places: list[Point], fixed: int
) -> None:
    cost = [[_strain(a, b) for b in places] for a in places]
    holder = {place: node for node, place in at.items()}
    movable = [node for node, place in at.items() if place >= fixed]
    rng = random.Random(0)
    moves = MOVES_A_NODE * len(movable)

    def gain(node: int, other: int | None, old: int, new: int) -> float:
        was, now = cost[old], cost[new]
        inward = (was[0] - now[0]) * 0.05  # Draws in those with no ties.
        pulls = near[node].items()
        return inward + sum([(was[at[n]] - now[at[n]]) * pull for n, pull in pulls if n != other])

    for move in range(moves):
        node = movable[int(rng.random() * len(movable))]
        old, new = at[node], fixed + int(rng.random() * (len(places) - fixed))
        other = holder.get(new)
        gained = gain(node, other, old, new) + (0 if other is None else gain(other, node, new, old))
        heat = 3 * 0.02 ** (move / moves)
        if gained >= 0 or rng.random() < math.exp(gained / heat):
            del holder[old]
            at[node], holder[new] = new, node
            if other is not None:
                at[other], holder[old] = old, other


def _strain(a: Point, b: Point) -> float:
    """Long ties cost most, and a tie along a row has to get past all who are between."""
    length = math.dist(a, b)
    return float(length**1.3 + (0.5 if a[1] == b[1] and length > 1 else 0))


def curves(
    edges: Sequence[tuple[str, str]], at: Mapping[str, Point], sizes: Mapping[str, Point]
) -> list[Curve]:
    """Points along each edge, from the rim of one node's box to the rim of the other's."""
    index = {name: number for number, name in enumerate(at)}
    middles = np.array(list(at.values()))
    halves = np.array([sizes[name] for name in at]) / 2 + MARGIN
    # The page is ruled in small squares, so that every bend of a line is judged at a glance.
    corner, far = middles.min(axis=0) - BORDER, middles.max(axis=0) + BORDER
    shape = np.ceil((far - corner) / SQUARE).astype(int)

    def squares(points: Curve) -> tuple[NDArray[np.int_], ...]:
        numbers = ((points - corner) / SQUARE).astype(int)
        return tuple(numbers[..., axis].clip(0, shape[axis] - 1) for axis in (0, 1))

    boxed, drawn = np.full(shape, -1), np.zeros(shape, bool)
    for number, (middle, half) in enumerate(zip(middles, halves, strict=True)):
        (left, right), (low, high) = squares(np.array([middle - half, middle + half]))
        boxed[left : right + 1, low : high + 1] = number
    found = []
    for who, toward in edges:
        ends = [index[who], index[toward]]
        choices = _arcs(middles[ends[0]], middles[ends[1]])
        across, down = squares(choices)
        box = boxed[across, down]
        trouble = np.where(box < 0, 0.25 * drawn[across, down], 4 * ~np.isin(box, ends))
        best = choices[np.argmin(trouble.sum(axis=1) + _BENDING)]
        found.append(best[~_within(best, middles[ends], halves[ends])])
        across, down = squares(found[-1])
        for right, up in product((-1, 0, 1), repeat=2):
            drawn[(across + right) % shape[0], (down + up) % shape[1]] = True
    return found


def _arcs(start: Curve, end: Curve) -> Curve:
    """Cubic curves between two points, the straightest first."""
    across = np.array([start[1] - end[1], end[0] - start[0]]) / math.dist(start, end)
    arcs: Curve = start + _ALONG * (end - start) + _ASIDE * across
    return arcs


def _within(points: Curve, middles: Curve, halves: Curve) -> NDArray[np.bool_]:
    return np.asarray(np.any((abs(points[:, None] - middles) < halves).all(axis=2), axis=1))
