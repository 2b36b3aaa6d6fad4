"""A small network that scores each move from a view, for one decision or for many at once."""

from typing import Any

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

Numbers = NDArray[Any]
GRID = 1024
"""Inputs and saved weights are whole numbers of these parts, so that doubles sum them exactly, and
a saved network plays alike on every machine and in a batch of any size."""
FARTHEST = 4.0
"""A move that scores so many spreads below the best is never drawn."""


@frozen(eq=False)
class Network:
    """A score is in payoff, and means something only beside the others for the same view."""

    features: Numbers
    """For each input, the place in the view of the feature that it reads."""
    lows: Numbers
    highs: Numbers
    """An input rises from -1 to 1 between the two. If they are equal, it is 1 at that value."""
    layers: list[Numbers]
    """Weights by [from, to], whose last row is the bias."""

    def inputs(self, views: Numbers) -> Numbers:
        """`views` has a row of features for each decision."""
        values, spans = views[:, self.features], self.highs - self.lows
        values -= self.lows
        is_word = spans == 0
        matches = values[:, is_word] == 0
        values *= 2 * GRID / np.where(is_word, 1, spans)
        values = np.rint(values.clip(0, 2 * GRID, out=values), out=values) / GRID - 1
        values[:, is_word] = matches
        return values

    def activity(self, inputs: Numbers) -> list[Numbers]:
        """What goes into each layer, and last the scores by [decision, move]."""
        found = [inputs]
        for layer in self.layers:
            found.append(sums := found[-1] @ layer[:-1])
            sums += layer[-1]
            if layer is not self.layers[-1]:
                np.maximum(sums, 0, out=sums)
        return found

    def scores(self, views: Numbers, legal: Numbers) -> Numbers:
        return np.where(legal, self.activity(self.inputs(views))[-1], -np.inf)


def odds(scores: Numbers, spread: Any) -> tuple[Numbers, Numbers, Numbers]:
    """The decision, the move and the whole-number odds of each move that might be drawn.

    The odds fall by a factor of e for each `spread` that a move scores below the best.
    """
    gaps = (scores - scores.max(axis=1, keepdims=True)) / spread
    places = np.flatnonzero(gaps > -FARTHEST)
    rows, moves = np.divmod(places, scores.shape[1])
    return rows, moves, np.rint(GRID * np.exp(gaps.ravel()[places])).astype(np.int64)


def drawn(scores: Numbers, spread: Any, draws: Numbers) -> Numbers:
    """A move for each of `draws`, which lie from 0 up to 1, by [decision, draw]."""
    rows, moves, weights = odds(scores, spread)
    totals = np.bincount(rows, weights).astype(np.int64)[:, None]
    marks = totals.cumsum(axis=0) - totals + (draws * totals).astype(np.int64)
    chosen: Numbers = moves[np.searchsorted(weights.cumsum(), marks, side="right")]
    return chosen


def chances(scores: Numbers, spread: float) -> Numbers:
    """Of being drawn, by [decision, move]."""
    rows, moves, weights = odds(scores, spread)
    found = np.zeros(scores.shape)
    found[rows, moves] = weights / np.bincount(rows, weights)[rows]
    return found
