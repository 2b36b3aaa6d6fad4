"""Which control a refusal is about, found by trying less of the form until it goes away."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

from .sentences import Data
from .values import shown

Path = list[str | int]
Fails = Callable[[Any], bool]
"""Whether this value would meet the same refusal."""


def at_fault(controls: list[Data], held: Data, fails: Fails) -> Path:
    """The keys and rows that lead to it, or none if no one control is to blame."""
    changed = [each for each in controls if each["key"] in held]
    return _among(changed, held, fails, lambda rest: {})


def _among(controls: list[Data], held: Data, fails: Fails, blank: Callable[[Data], Data]) -> Path:
    def first(count: int) -> Data:
        kept = dict(held)
        for each in controls[count:]:
            del kept[each["key"]]
            kept |= blank(each)
        return kept

    if not (count := _fewest(len(controls), lambda count: fails(first(count)))):
        return []
    control, less = controls[count - 1], first(count)
    key = control["key"]
    return [key, *_inside(control, held[key], lambda value: fails(less | {key: value}))]


def _inside(control: Data, value: Any, fails: Fails) -> Path:
    if control["type"] == "group":
        return _among(control["fields"], value, fails, _blank)
    if control["type"] not in ("rows", "sentences"):
        return []
    if not (count := _fewest(len(value), lambda count: fails(value[:count]))):
        return []
    *before, row = value[:count]
    each = control.get("each", {"type": "sentence"})
    return [count - 1, *_inside(each, row, lambda less: fails([*before, less]))]


def _blank(control: Data) -> Data:
    return {control["key"]: [] if control["type"] == "sentences" else shown(control, None)}


def _fewest(most: int, fails: Callable[[int], bool]) -> int:
    return bisect_left(range(most), True, key=fails)
