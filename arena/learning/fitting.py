"""Making a network for a game, and moving its weights."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from ...agents.master.network import Network, Numbers
from ...rules.views import Game

WIDTHS = (64, 32)
RAMPS = 2
"""Inputs for each feature that is a number, each over its own share of the values."""
MOST_WORDS = 12
BATCH = 256
_MEMORY, _SQUARES_MEMORY = 0.9, 0.995


def blank_network(game: Game, views: Numbers, rng: np.random.Generator) -> Network:
    """It reads the features that vary among these views, and scores all moves alike."""
    inputs: list[tuple[int, float, float]] = []
    for place, feature in enumerate(game.features.values()):
        values, counts = np.unique(column := views[:, place], return_counts=True)
        if len(values) < 2:
            continue
        if feature.metadata["words"]:
            inputs += [(place, word, word) for word in values[np.argsort(-counts)[:MOST_WORDS]]]
        else:
            shares = np.linspace(0.001, 0.999, RAMPS + 1)
            knots = np.unique(np.quantile(column, shares, method="nearest"))
            knots = knots if len(knots) > 1 else values[[0, -1]]
            inputs += [(place, low, high) for low, high in pairwise(knots)]
    features, lows, highs = np.array(inputs, np.float32).reshape(-1, 3).T.copy()
    layers = []
    for before, after in pairwise((len(inputs), *WIDTHS, len(game.moves))):
        layers.append(np.zeros((before + 1, after), np.float32))
        if len(layers) <= len(WIDTHS):
            layers[-1][:-1] = rng.normal(0, np.sqrt(2 / max(1, before)), (before, after))
    return Network(features.astype(np.int64), lows, highs, layers)


class Fitter:
    """Adam, on a network's own weights."""

    def __init__(self, game: Game, network: Network) -> None:
        self.network, self._steps = network, 0
        self._parts = _parts_of(game)
        sizes = [layer.shape for layer in network.layers]
        sizes[-1] = sizes[-1][0], len(self._parts)
        self._moments = [np.zeros((2, *size), np.float32) for size in sizes]

    def step(self, activity: list[Numbers], pull: Numbers, rate: float) -> None:
        """Move the scores at the end of `activity` in the direction of `pull`."""
        self._steps += 1
        rate *= (1 - _SQUARES_MEMORY**self._steps) ** 0.5 / (1 - _MEMORY**self._steps)
        for depth, layer in reversed(list(enumerate(self.network.layers))):
            is_last = layer is self.network.layers[-1]
            slope = np.vstack([activity[depth].T @ pull, pull.sum(axis=0)])
            if is_last:
                slope = slope @ self._parts.T
            if depth:
                pull = pull @ layer[:-1].T
                pull *= activity[depth] > 0
            mean, squares = self._moments[depth]
            mean += (1 - _MEMORY) * (slope - mean)
            squares += (1 - _SQUARES_MEMORY) * (slope * slope - squares)
            change = rate * mean / (np.sqrt(squares) + 1e-2)
            layer += change @ self._parts if is_last else change


def _parts_of(game: Game) -> Numbers:
    """By [part, move]. What is learned of one plan carries over to those that share an action."""
    parts: dict[object, Numbers] = {}
    for number, move in enumerate(game.moves):
        actions = move.split("+")
        shared = [(len(actions), *each) for each in enumerate(actions) if len(actions) > 1]
        for part in (number, *shared):
            parts.setdefault(part, np.zeros(len(game.moves), np.float32))[number] = 1 / len(actions)
    return np.array(list(parts.values()))


def batches(count: int, passes: int, rng: np.random.Generator) -> Iterator[Numbers]:
    """So many rows, shuffled and parted anew for each pass."""
    for _ in range(passes if count else 0):
        yield from np.array_split(rng.permutation(count), -(-count // BATCH))
