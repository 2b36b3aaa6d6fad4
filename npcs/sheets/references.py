"""The names that a value refers to, found by its annotations. Prose refers to nothing."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs

from ...rules.acts import VERBS, VIRTUES, Act
from ...rules.words import folded
from .deed import Deed
from .names import NODES, Keyed, Name, NameIf, NameOf
from .phrase import Phrase

T = TypeVar("T")
_AIMS = rf"(?:add |destroy )?(?:(?:intimacy|failing) (?:(?:{'|'.join(VIRTUES)}) )?|motivation )"
_KEYWORDS = re.compile(
    rf"(?:Sway by|enlist|pump|indulge|warn) |{_AIMS}|"
    rf"(?:{_AIMS}|task \d |(?:secret )?(?:deed \d+ )?)?(?:pass up )?(?:{'|'.join(VERBS)}) "
)
"""What may stand before the name in a `Keyed` text. In "do sloe gin", gin is not named."""
_Change = Callable[[str, object], str]
"""Given a `Name` or `Keyed` text and which of the two it is."""


def names_in(value: object) -> set[str]:
    found: set[str] = set()

    def note(text: str, mark: object) -> str:
        found.update([text] if text and mark is Name else [])
        return text

    _walk(value, Name, note, lambda deed: deed)
    return found


def with_names(value: T, names: Mapping[str, str], conceal: bool = False) -> T:
    """The same value about other names.

    To `conceal` the old ones, a deed whose own words mention one is left to its act to describe.
    """

    def change(text: str, mark: object) -> str:
        if mark is Name:
            return names.get(text, text)
        for old, new in names.items():
            start = text.removesuffix(old)
            # Where a name is to be concealed, it is better to catch too much.
            if start != text and (_KEYWORDS.fullmatch(start) or (conceal and start[-1:] in " ")):
                return start + new
        return text

    def unworded(deed: Deed) -> Deed:
        telling = {word for old, new in names.items() for word in _words(old) - _words(new)}
        return attrs.evolve(deed, text="") if conceal and telling & _words(deed.text) else deed

    changed: T = _walk(value, Name, change, unworded)
    return changed


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", folded(text)))


def _walk(value: Any, hint: Any, change: _Change, reword: Callable[[Deed], Deed]) -> Any:
    if isinstance(value, str):
        return change(value, hint) if hint is Name or hint is Keyed else value
    if isinstance(value, tuple):
        return tuple(_walk(each, hint, change, reword) for each in value)
    if isinstance(value, dict):
        keys, values = hint if isinstance(hint, tuple) else (None, None)
        return {
            _walk(key, keys, change, reword): _walk(each, values, change, reword)
            for key, each in value.items()
        }
    if isinstance(value, Phrase):
        return Phrase(value.key, **_walk(value.slots, (None, Name), change, reword))
    if not attrs.has(kind := type(value)):
        return value
    parts = {}
    for name, at in _hints(kind):
        mark = (Name if getattr(value, at.holds) else None) if isinstance(at, NameIf) else at
        parts[name] = _walk(getattr(value, name), mark, change, reword)
    new = kind(**parts)
    return reword(new) if isinstance(new, Deed) else new


@cache
def _hints(kind: type) -> list[tuple[str, Any]]:
    hints = get_type_hints(kind, include_extras=True) | (
        {"node": Name} if issubclass(kind, Act) else {}
    )
    return [(field.name, _reference(hints[field.name])) for field in attrs.fields(kind)]


def _reference(hint: Any) -> Any:
    """`Name`, `Keyed` or None for the text in a field; or a pair of those, for a mapping."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated and isinstance(args[1], NameIf):
        return args[1]
    if origin is Annotated:
        is_node = isinstance(args[1], NameOf) and not set(NODES).isdisjoint(args[1].kinds)
        return Name if is_node or hint == Name else Keyed if hint == Keyed else None
    if origin is dict:
        return _reference(args[0]), _reference(args[1])
    return _reference(args[0]) if origin in (tuple, Union, UnionType) else None
