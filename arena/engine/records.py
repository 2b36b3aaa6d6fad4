"""The numpy records that compiled play uses in place of attrs classes."""

from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import attrs
import cattrs
import numpy as np
from numpy.typing import NDArray

from ...agents.policy_view import QUESTION_COLUMNS
from ...rules.parley import Lever
from ...rules.sway import MOST_REQUESTS, Request
from ...rules.views import Game
from ..games.parley import MOST_LEVERS

T = TypeVar("T")
Records = NDArray[np.void]
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
_LENGTHS = {Request: MOST_REQUESTS, Lever: MOST_LEVERS}
_FROM_TUPLES = cattrs.Converter(unstruct_strat=cattrs.UnstructureStrategy.AS_TUPLE)


@cache
def record_type(kind: type, whole: str = "i4") -> np.dtype[np.void]:
    hints = get_type_hints(kind)

    def column(field: "attrs.Attribute[Any]") -> Any:
        if attrs.has(hint := hints[field.name]):
            return record_type(hint)
        if get_origin(hint) is list:
            return record_type(get_args(hint)[0]), _LENGTHS[get_args(hint)[0]]
        if isinstance(field.default, tuple):
            return "f8", len(field.default)
        return {int: whole, bool: "?"}.get(hint, "f8")

    return np.dtype([(field.name, column(field)) for field in attrs.fields(kind)], align=True)


def to_records(things: list[Any]) -> Records:
    kind: type = type(things[0])
    return np.array([attrs.astuple(thing) for thing in things], record_type(kind))


def from_record(kind: type[T], record: np.void) -> T:
    return _FROM_TUPLES.structure(record.item(), kind)


@cache
def question_type(game: Game) -> np.dtype[np.void]:
    """A decision to be made: the view, its menu, a key for the policy's own chance, and which game.

    The `seat` is the role that was dealt, which in a two-sided debate may not be the view's.
    `batch`, `game` and `deal` together tell one match from all others, for a policy with memory.
    `ints` and `floats` lie over the view, so that a rulebook can read a feature by its number.
    """
    view: type = game.view
    seen = record_type(view, "i8")
    size, count = seen.itemsize, len(attrs.fields(view))
    return np.dtype(
        {
            "names": ["seen", "ints", "floats", *QUESTION_COLUMNS],
            "formats": [seen, ("i8", count), ("f8", count), *["i8"] * len(QUESTION_COLUMNS)],
            "offsets": [0, 0, 0, *range(size, size + 8 * len(QUESTION_COLUMNS), 8)],
            "aligned": True,
        }
    )
