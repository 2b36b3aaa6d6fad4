"""The `view` and the `rng` that a Python policy is handed. Neither costs anything until used."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar

from ..rules.views import Game

_BITS = 64
_MASK = (1 << _BITS) - 1


class RowView(int):
    """A row's number in a batch of questions, whose features are looked up as they are read."""

    __slots__ = ()
    _columns: ClassVar[dict[str, Any]]
    _lucks: ClassVar[Sequence[int]]

    def as_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._columns}

    def as_numbers(self) -> list[float]:
        """The observation that the learning environments give for this view."""
        return [column[self] for column in self._columns.values()]

    def __repr__(self) -> str:
        return f"View({', '.join(f'{name}={value!r}' for name, value in self.as_dict().items())})"

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RowView) and self.as_numbers() == other.as_numbers()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(tuple(self.as_numbers()))


def view_class(
    game: Game, legal: Sequence[tuple[str, ...]], rows: bytes, row_bytes: int
) -> Callable[[int], RowView]:
    """Views of these rows, which are laid out as `records.question_type` has it."""
    ints, floats, step = memoryview(rows).cast("q"), memoryview(rows).cast("d"), row_bytes // 8
    columns: dict[str, Any] = {}
    members: dict[str, Any] = {"__slots__": (), "_columns": columns}
    for place, (name, feature) in enumerate(game.features.items()):
        column = columns[name] = (floats if feature.type is float else ints)[place::step]
        if words := feature.metadata["words"]:
            members[name] = _looked_up(dict(zip(words.values(), words, strict=True)), column)
        else:
            members[name] = property(column.__getitem__)
    members["legal"] = _looked_up(legal, ints[len(columns) :: step])
    members["_lucks"] = ints[len(columns) + 1 :: step]
    return type("View", (RowView,), members)


def _looked_up(meanings: Any, column: Sequence[int]) -> property:
    return property(lambda row: meanings[column[row]])


class KeyedRandom(Random):
    """A `random.Random` whose draws depend only on the decision in hand.

    Seeding an ordinary one would take far longer than most policies do.
    """

    view: RowView
    _drawn_for: RowView | None = None
    _state = 0

    def __init__(self) -> None:
        """There is nothing to seed."""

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
