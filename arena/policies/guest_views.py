"""The `view` and the `rng` that a Python policy is handed. Neither costs anything until used."""

import gc
from collections.abc import Sequence
from itertools import islice
from random import Random
from sys import getrefcount
from typing import Any, ClassVar

from ...agents.policy_view import QUESTION_COLUMNS, PolicyView, words_of
from ...rules.views import Game

_UNKEPT = max(map(getrefcount, [object()]))
_BITS = 64
_MASK = (1 << _BITS) - 1


class RowView(PolicyView, int):
    """A row's number in a batch of questions, whose features are looked up as they are read."""

    __slots__ = ()
    _columns: ClassVar[list[Any]]
    _lucks: ClassVar[Sequence[int]]
    _after: ClassVar[dict[str, Sequence[int]]]

    def as_numbers(self) -> list[float]:
        return [column[self] for column in self._columns]


class Views:
    """Views of shared rows, which are laid out as `records.question_type` has it.

    Making a view takes as long as a simple policy does, so the same ones serve batch after batch.
    """

    def __init__(
        self, game: Game, legal: Sequence[tuple[str, ...]], rows: memoryview, row_bytes: int
    ) -> None:
        self._game, self._legal, self._rows, self._row_bytes = game, legal, rows, row_bytes
        self._renew()

    def first(self, count: int) -> list[RowView]:
        self._views += map(self._kind, range(len(self._views), count))
        return self._views[:count]

    def release(self, count: int) -> None:
        """Before the rows are written over, move to a copy of them any view that a policy kept."""
        if max(map(getrefcount, islice(self._views, count))) > _UNKEPT:
            self._bind(memoryview(bytes(self._rows[: count * self._row_bytes])))
            self._renew()
            # A class is in a cycle, so earlier copies would otherwise linger.
            gc.collect(1)

    def _renew(self) -> None:
        self._kind: Any = type("View", (RowView,), {"__slots__": (), "game": self._game.name})
        self._views: list[RowView] = []
        self._bind(self._rows)

    def _bind(self, rows: memoryview) -> None:
        ints, floats, step = rows.cast("q"), rows.cast("d"), self._row_bytes // 8
        columns = self._kind._columns = []
        for place, (name, feature) in enumerate(self._game.features.items()):
            columns.append(column := (floats if feature.type is float else ints)[place::step])
            words = words_of(self._game, name)
            reader = _looked_up(words, column) if words else property(column.__getitem__)
            setattr(self._kind, name, reader)
        after = {name: ints[n::step] for n, name in enumerate(QUESTION_COLUMNS, len(columns))}
        self._kind.legal = _looked_up(self._legal, after["menu"])
        self._kind.rounds_played = property(after["rounds_played"].__getitem__)
        self._kind._lucks, self._kind._after = after["luck"], after


def _looked_up(meanings: Any, column: Any) -> property:
    return property(lambda row: meanings[column[row]])


class KeyedRandom(Random):
    """A `random.Random` whose draws depend only on the decision in hand.

    Seeding an ordinary one would take far longer than most policies do.
    """

    __slots__ = ("_drawn_for", "_state", "view")
    view: RowView

    def __init__(self) -> None:
        self._drawn_for: RowView | None = None

    def _draw(self) -> int:
        if self._drawn_for is not self.view:
            self._drawn_for, self._state = self.view, self.view._lucks[self.view]
        # Knuth's 64-bit congruence; the shift brings its good high bits down to the poor low ones.
        state = self._state = (self._state * 6364136223846793005 + 1442695040888963407) & _MASK
        return state ^ state >> 32

    def random(self) -> float:
        return (self._draw() >> 11) / (1 << 53)

    def getrandbits(self, k: int, /) -> int:
        bits = self._draw()
        while k > _BITS:
            bits, k = bits << _BITS | self._draw(), k - _BITS
        return bits >> (_BITS - k)

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        # The usual one keeps half of each pair of draws for the next caller.
        return self.normalvariate(mu, sigma)
