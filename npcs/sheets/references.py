"""The names that a value refers to, found by its annotations. Prose refers to nothing."""

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import cache
from itertools import repeat
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs

from ...rules.acts import VERBS, VIRTUES, Act
from ...rules.words import folded
from .character import Paradigm
from .names import NODES, SOMEONE, Keyed, Label, Name, NameIf, NameOf, inset
from .phrase import Phrase, Quote

T = TypeVar("T")
_AIMS = rf"(?:add |destroy )?(?:(?:intimacy|failing) (?:(?:{'|'.join(VIRTUES)}) )?|motivation )"
_KEYWORDS = re.compile(
    rf"(?:Sway by|[a-z]+|[\w ]+ #[0-9a-f]+) |{_AIMS}|"
    rf"(?:{_AIMS}|task \d |(?:secret )?(?:deed \d+ )?)?(?:pass up )?(?:{'|'.join(VERBS)}) "
)
"""What may stand before the name in a `Keyed` text. In "do sloe gin", gin is not named."""
_SMALL_WORDS = {"the", "a", "an", "of", "and", "s"}
_ARTICLE = re.compile(r"^the ", re.IGNORECASE)
_PLAIN = (int, float, bool, str, tuple[str, ...], tuple[int, ...])
PROSE = "prose"
_DISPENSABLE = ("text", "concept", "look", "at", "nature", "demeanor", "earned_by")
"""Fields of prose that can be left out. Any other is shown whole, as a `Quote` is."""


class References:
    """All that a value refers to, and the prose in it."""

    def __init__(self, value: object, quoted: str = "") -> None:
        self.names: set[str] = set()
        self.quoted, self.dispensable = quoted, ""
        # A loop, since each event of an unattended day comes through here.
        rest: list[tuple[Any, Any]] = [(value, Name)]
        for part, hint in rest:
            if (kind := part.__class__) is str:
                if hint is Name:
                    self.names |= {part}
                elif hint is PROSE or hint is Label:
                    self.dispensable += f"\n{part}"
            elif kind is Quote:
                self.quoted += f"\n{part.text}"
            elif kind is Phrase:
                rest += zip(part.slots.values(), repeat(Name))
            elif kind is Act:
                self.names |= {part.node}
                self.dispensable += f"\n{part.node}" if _is_in_own_words(part) else ""
            elif kind is tuple:
                rest += zip(part, repeat(hint))
            elif kind is dict and isinstance(hint, tuple):
                rest += (*zip(part, repeat(hint[0])), *zip(part.values(), repeat(hint[1])))
            else:
                for name, at in _referring(kind):
                    if inner := getattr(part, name):
                        rest += [(inner, _mark(part, at) if at.__class__ is NameIf else at)]

    def among(self, names: Set[str]) -> set[str]:
        """Those that it refers to or spells out."""
        return {*self.names & names, *spelled_out(names, self.quoted + self.dispensable)}


def names_in(value: object) -> set[str]:
    return References(value).names - {""}


def spelled_out(names: Iterable[str], prose: str) -> set[str]:
    """Those that prose has whole, in their own letter case."""
    # The end of a name, which is past any article, is quick to rule out.
    likely = [name for name in names if name[4:][-6:] in prose] if prose else ()
    return {name for name in likely if _pattern(name).search(prose)}


@cache
def _pattern(name: str) -> re.Pattern[str]:
    bare = re.escape(name := _ARTICLE.sub("", name))
    # A script without letter case may have no spaces either.
    return re.compile(rf"(?<!\w){bare}(?!\w)" if name.lower() != name.upper() else bare)


def _giveaways(old: str, new: str) -> Iterator[str]:
    """The whole name, or a word of it. With the Night Knives unheard of, a night may be told of."""
    yield f"(?i:{_pattern(old).pattern})"
    for word in sorted(_words(old)):
        if folded(word) not in _SMALL_WORDS | _words(folded(new)):
            if new != SOMEONE:
                yield f"(?i:{_pattern(word).pattern})"
            elif not word.islower():
                yield _pattern(word).pattern


def with_names(value: T, names: Mapping[str, str], conceal: bool = False) -> T:
    return Renaming(names, conceal)(value)


class Renaming:
    """Gives the same value about other names.

    To `conceal` the old ones, prose with a word of one is left out: a deed is then told by its act.
    """

    def __init__(self, names: Mapping[str, str], conceal: bool = False) -> None:
        self.names, self.conceal = names, conceal
        patterns = [each for pair in names.items() for each in _giveaways(*pair)] if conceal else []
        self.is_given_away = re.compile("|".join(patterns) or "(?!)").search

    def __call__(self, value: T, hint: Any = Name) -> T:
        new: Any = value
        if isinstance(value, str):
            new = self._text(value, hint)
        elif isinstance(value, tuple):
            new = tuple(self(each, hint) for each in value)
        elif isinstance(value, dict):
            keys, values = hint if isinstance(hint, tuple) else (None, None)
            new = {self(key, keys): self(each, values) for key, each in value.items()}
        elif isinstance(value, Phrase):
            new = Phrase(value.key, **self(value.slots, (None, Name)))
        elif attrs.has(kind := type(value)) and kind is not Quote:
            new = kind(**{n: self(getattr(value, n), _mark(value, at)) for n, at in _hints(kind)})
            if isinstance(value, Act) and _is_in_own_words(value) and value.node not in self.names:
                new = attrs.evolve(new, node=self._text(value.node, Label))
            elif isinstance(value, Paradigm) and value.name and not new.name:
                new = attrs.evolve(new, name="their own")
        return new  # type: ignore[no-any-return]

    def _text(self, text: str, mark: object) -> str:
        if mark is Name:
            return self.names.get(text, text)
        for old, new in self.names.items() if mark is Keyed else ():
            text = text.replace(inset(old), inset(new))
            # A flag may be worded like a clause, and is kept folded: `refugees is championed`.
            if " is " in text and text.startswith(said := f"{folded(old)} is "):
                return f"{folded(new)} is {text.removeprefix(said)}"
            start = text.removesuffix(old)
            # Where a name is to be concealed, it is better to catch too much.
            if start != text and (
                _KEYWORDS.fullmatch(start) or (self.conceal and start[-1:] in " ")
            ):
                return start + new
        if mark is Label and self.is_given_away(text):
            return "something"
        return "" if mark is PROSE and self.is_given_away(text) else text


def _is_in_own_words(act: Act) -> bool:
    """Words that fit no deed are kept as a practice, and may have anyone's name in them."""
    return act.verb == "do" and " " in act.node


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def _mark(owner: object, at: Any) -> Any:
    return (Name if getattr(owner, at.holds) else None) if isinstance(at, NameIf) else at


@cache
def _referring(kind: type) -> list[tuple[str, Any]]:
    """Less the fields that can hold only numbers and keywords."""
    if not attrs.has(kind):
        return []
    types: dict[str, Any] = {field.name: field.type for field in attrs.fields(kind)}
    plain = {name for name, each in types.items() if each in _PLAIN or _is_mute(each)}
    return [(name, at) for name, at in _hints(kind) if name not in plain or at]


def _is_mute(kind: type) -> bool:
    return kind not in (Phrase, Quote) and attrs.has(kind) and not _referring(kind)


@cache
def _hints(kind: type) -> list[tuple[str, Any]]:
    hints = get_type_hints(kind, include_extras=True) | (
        {"node": Name} if issubclass(kind, Act) else {}
    )
    prose = ("name",) if kind is Paradigm else _DISPENSABLE
    return [
        (name, PROSE if name in prose and hints[name] is str else _reference(hints[name]))
        for name in attrs.fields_dict(kind)
    ]


def _reference(hint: Any) -> Any:
    """`Name`, `Keyed`, `Label` or None for a field's text; or a pair of those, for a mapping."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated and isinstance(args[1], NameIf):
        return args[1]
    if hint == Label:
        return Label
    if origin is Annotated:
        is_node = isinstance(args[1], NameOf) and not set(NODES).isdisjoint(args[1].kinds)
        return Name if is_node or hint == Name else Keyed if hint == Keyed else None
    if origin is dict:
        return _reference(args[0]), _reference(args[1])
    return _reference(args[0]) if origin in (tuple, Union, UnionType) else None
