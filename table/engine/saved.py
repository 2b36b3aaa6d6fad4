"""A scene in progress, as data: how it began, and all that has come into it from outside."""

import hashlib
from array import array
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import wraps
from importlib import import_module
from itertools import takewhile
from random import Random
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

import attrs
from attrs import Factory, frozen

from ...agents.personality.rules import Decision
from ...rules.errors import SuasionError
from .event import Event
from .steps import Scene, T

P = ParamSpec("P")
H = TypeVar("H")
PACKAGE = __name__.partition(".")[0]
_SCENES: dict[str, Callable[..., Scene[Any]]] = {}
_CALLS: WeakKeyDictionary[Scene[Any], tuple[str, tuple[Any, ...], dict[str, Any]]] = (
    WeakKeyDictionary()
)


class Outdated(SuasionError):
    """A saved scene would no longer come out as it did."""


@frozen
class Call:
    """Which scene it is, and what it was given after the table."""

    name: str
    arguments: tuple[object, ...] = ()
    keywords: dict[str, object] = Factory(dict)

    @classmethod
    def of(cls, scene: Scene[Any]) -> "Call":
        """Callbacks are left out: they belong to whoever was watching."""
        if scene not in _CALLS:
            raise SuasionError("this scene cannot be saved. Mark its function `@resumable`.")
        name, arguments, keywords = _CALLS[scene]
        given = tuple(takewhile(lambda each: not callable(each), arguments))
        return cls(name, given, {k: v for k, v in keywords.items() if not callable(v)})

    def scene(self, table: object, **callbacks: object) -> Scene[Any]:
        """Only a function that is marked `resumable` is ever called."""
        home, _, _ = self.name.partition(":")
        if home.startswith(f"{PACKAGE}.table."):
            with suppress(ImportError):
                import_module(home)
        if self.name not in _SCENES:
            raise Outdated(f"the saved scene, {self.name}, is not one that this program has.")
        return _SCENES[self.name](table, *self.arguments, **self.keywords, **callbacks)


def resumable(
    function: Callable[Concatenate[H, P], Scene[T]],
) -> Callable[Concatenate[H, P], Scene[T]]:
    """Lets a scene be saved. It must depend on its arguments, the world and the table alone."""
    name = f"{function.__module__}:{function.__qualname__}"

    @wraps(function)
    def noted(table: H, /, *arguments: P.args, **keywords: P.kwargs) -> Scene[T]:
        scene = function(table, *arguments, **keywords)
        _CALLS[scene] = name, arguments, keywords
        return scene

    _SCENES[name] = noted
    return noted


@frozen
class Given:
    """An answer to a step. None left it to the table."""

    value: object = None
    dice: bytes = b""
    """Their state, if whoever gave it has rolled them."""
    asides: tuple[Event, ...] = ()
    """What was recorded while the step waited."""


@frozen
class SavedScene:
    call: Call
    options: dict[str, object]
    """The table's."""
    dice: bytes
    answers: tuple[Given, ...]
    advice: tuple[Decision, ...]
    people: tuple[str, ...]
    began: str
    """A digest of those people and of the setting, as they stood."""
    reached: str
    """A digest of the steps so far, and of what they have changed."""


def state_of(dice: Random) -> bytes:
    return array("I", dice.getstate()[1]).tobytes()


def restore(dice: Random, state: bytes) -> None:
    if state:
        dice.setstate((Random.VERSION, tuple(array("I", state)), None))


def digest(value: object) -> str:
    return hashlib.sha256(repr(_plain(value)).encode()).hexdigest()[:16]


def _plain(value: Any) -> object:
    """The same in every process, and after a trip through a file."""
    if isinstance(value, str | bytes | None):
        return value
    if isinstance(value, int | float):
        return float(value)
    if attrs.has(type(value)):
        return _plain(attrs.astuple(value, recurse=False))
    if isinstance(value, Mapping | set | frozenset):
        parts = value.items() if isinstance(value, Mapping) else value
        return sorted(map(_plain, parts), key=repr)
    return [*map(_plain, value)]
