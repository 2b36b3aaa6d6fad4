"""Turns a tree of text into typed classes and back, guided by the classes' own annotations.

An annotation may carry `Between`, `OneOf` or `NameOf`. A class with `parse` is written as one
piece of text; a class with `SHORT` may be written as the value of that field alone.
"""

import types
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs

from ...registry import subclass, value_named
from ...rules.errors import SuasionError, quoted
from ...rules.ratings import ABILITIES, Pair, known_ability
from ...rules.words import Between, OneOf, number, one_of, tidy
from ..graph.fact import Fact
from ..sheets.names import NameOf
from ..sheets.phrase import Phrase
from .fact_keys import key_of, kind_at
from .spelling import Names
from .tree import FileError, Node

T = TypeVar("T")
P = TypeVar("P")
MOST_TEXT = 20_000
MOST_MISTAKES = 20
AS = "as"
"""Holds a phrase's key, or a subclass's name. No field or slot can be called that."""
_PLAIN = {"int": int, "float": float, "bool": bool}
_TRUTHS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
_TRUTHS |= {"y": True, "n": False, "x": True, "1": True, "0": False}


@attrs.define
class _Reading:
    names: Names
    about: str = ""
    key: str = "value"


Reader = Callable[[Node, _Reading], Any]


def read(kind: type[T], node: Node, names: Names | None = None, exactly: bool = False) -> T:
    """Build `kind` from a tree, or raise an error with the place and the mend.

    A fact is under the key of its kind, unless the tree is `exactly` its fields.
    """
    hint: Any = kind
    built: T = _reader(hint, exactly)(node, _Reading(names or Names()))
    return built


def written(value: Any, declared: Any = None) -> Any:
    """Plain data that `read` would turn back into this value. Defaults are left out."""
    if type(value) is str or type(value) is int:
        return value
    if isinstance(value, dict):
        return {key: written(item, declared) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [written(item, declared) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, bytes):
        return b64encode(value).decode()
    kind = type(value)
    if not attrs.has(kind):
        return value
    if isinstance(value, Phrase):
        return value.slots["text"].text if value.key == "quote" else _written_slot(value)
    if hasattr(kind, "as_data"):
        return value.as_data()
    is_as_declared = declared in (kind, None) or not issubclass(kind, declared)
    if hasattr(kind, "parse") and is_as_declared:
        return str(value)
    data = {
        key: written(item, inner)
        for key, field, default, inner in _defaults(kind)
        if (item := getattr(value, field)) is not default and item != default
    }
    if isinstance(value, Fact):
        return {key_of(kind): data}
    if not is_as_declared:
        return {AS: kind.__name__} | data
    short = getattr(kind, "SHORT", "")
    is_short = list(data) == [short] and short != "name"
    return data[short] if is_short else data


def _written_slot(value: Any) -> Any:
    """A name stands bare. All else says what it is, since a phrase declares no kinds."""
    if isinstance(value, tuple | list):
        return [_written_slot(each) for each in value]
    if isinstance(value, Phrase):
        return {AS: value.key} | {k: _written_slot(v) for k, v in value.slots.items()}
    if isinstance(value, str | None):
        return value
    return {type(value).__name__.lower(): written(value)}


def keys_of(kind: type) -> Iterator[tuple[str, "attrs.Attribute[Any]", Any]]:
    """Each key that a class takes in a file, with its field and annotation."""
    hints = get_type_hints(kind, include_extras=True)
    for field in attrs.fields(kind):
        if field.init:
            # A trailing underscore lets a key be a Python keyword, such as `for`.
            yield field.name.rstrip("_"), field, hints[field.name]


def default_of(field: "attrs.Attribute[Any]") -> Any:
    default: Any = field.default
    return default.factory() if hasattr(default, "factory") else default


@cache
def _defaults(kind: type) -> list[tuple[str, str, Any, Any]]:
    def inner(hint: Any) -> Any:
        if args := get_args(hint):
            return inner(args[get_origin(hint) is dict])
        return hint if isinstance(hint, type) and attrs.has(hint) else None

    return [(key, f.name, default_of(f), inner(hint)) for key, f, hint in keys_of(kind)]


@cache
def _reader(hint: Any, exactly: bool = False) -> Reader:
    inner = _class_reader(hint) if exactly else _plain_reader(hint)

    def located(node: Node, reading: _Reading) -> Any:
        try:
            return inner(node, reading)
        except FileError:
            raise
        except SuasionError as error:
            raise node.error(error, reading.about) from None

    return located


def _plain_reader(hint: Any) -> Reader:
    mark: Any = None
    if get_origin(hint) is Annotated:
        hint, mark = get_args(hint)[:2]
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Union, types.UnionType):
        return _reader(args[0])
    if origin is tuple:
        return _list_reader(_reader(args[0]))
    if origin is dict:
        return _mapping_reader(_reader(args[0]), _reader(args[1]))
    if origin is Literal:
        return lambda node, at: one_of(_singular(at.key), _text(node, at), args)
    if isinstance(mark, OneOf) and mark.words is ABILITIES:
        return lambda node, at: one_of(
            mark.what, known_ability(_text(node, at), at.names.abilities), mark.words
        )
    if hint is Pair:
        return lambda node, at: Pair.parse(_text(node, at), at.names.abilities)
    if isinstance(mark, OneOf):
        return lambda node, at: one_of(mark.what, _text(node, at), mark.words)
    if isinstance(mark, NameOf):
        return lambda node, at: at.names.resolve(mark, _text(node, at), node)
    if mark in ("name", "keyed"):
        return lambda node, at: at.names.mention(_text(node, at), node, is_whole=mark == "name")
    if hint is Phrase:
        return _phrase
    if isinstance(hint, type) and issubclass(hint, Fact):
        return _fact
    if hint is bool:
        return lambda node, at: _TRUTHS[one_of(f"{at.key} setting", _text(node, at), _TRUTHS)]
    if hint in (int, float):
        return lambda node, at: number(_text(node, at), hint, mark or Between(-1e9, 1e9), at.key)
    if hint is str:
        return _text
    if hint is bytes:
        return _bytes
    if hasattr(hint, "parse"):
        return _or_subclass(hint, lambda n, at: at.names.settle(hint.parse(_text(n, at)), n))
    return _or_subclass(hint, _class_reader(hint))


def _or_subclass(declared: type, usual: Reader) -> Reader:
    """Play may put a want where any deed will do."""

    def read_either(node: Node, at: _Reading) -> Any:
        if not (at.names.is_of_play and (tag := node.entries().get(AS))):
            return usual(node, at)
        if not (kind := subclass(declared, tag.text)):
            raise tag.error(f"{quoted(tag.text)} is no kind of {declared.__name__}. Remove this.")
        fields = {key: each for key, each in node.entries().items() if key != AS}
        return _reader(kind, True)(Node(fields, node.file, node.line), at)

    return read_either


def _singular(key: str) -> str:
    return key if key == "status" else key.removesuffix("s")


def _text(node: Node, at: _Reading) -> str:
    if not isinstance(node.value, str):
        found = "nothing" if node.value is None else "a list or a block of keys"
        raise SuasionError(
            f"{at.key} takes one value, but has {found}. Put quotes round text that has a colon."
        )
    if len(node.value) > MOST_TEXT:
        raise SuasionError(f"{at.key} is longer than {MOST_TEXT:,} characters. Shorten it.")
    return tidy(node.value)


def _bytes(node: Node, at: _Reading) -> bytes:
    try:
        return b64decode(node.text, validate=True)
    except ValueError:
        raise SuasionError(f"{at.key} is damaged. Export it again, or remove it.") from None


def _only_entry(node: Node) -> tuple[str, Node]:
    if len(node.entries()) != 1:
        raise node.error("this takes one key, which says what kind of thing it is. Export again.")
    return next(iter(node.entries().items()))


def _fact(node: Node, at: _Reading) -> Any:
    key, fields = _only_entry(node)
    kind: Any = kind_at(key, fields)
    return _reader(kind, True)(fields, at)


def _phrase(node: Node, at: _Reading) -> Phrase:
    if AS not in node.entries():
        return Phrase.parse(_text(node, at))
    phrase: Phrase = _slot(node, at)
    at.names.phrases.append((phrase, node))
    return phrase


def _slot(node: Node, at: _Reading) -> Any:
    if isinstance(node.value, list):
        return tuple(_slot(each, at) for each in node.value)
    if not isinstance(node.value, dict):
        return node.value and at.names.mention(_text(node, at), node)
    if AS in node.value:
        slots = {key: _slot(each, at) for key, each in node.value.items() if key != AS}
        return Phrase(_text(node.value[AS], at), **slots)
    key, inside = _only_entry(node)
    if not (kind := _PLAIN.get(key) or value_named(key)):
        raise node.error(f"a phrase cannot hold {quoted(key)}. Export again, or write plain words.")
    return _reader(kind)(inside, at)


def read_each(parts: Iterable[P], reader: Callable[[P], T]) -> list[T]:
    """Every part is tried, so that one run names the mistakes of a whole file."""
    found = []
    mistakes: list[str] = []
    for part in parts:
        try:
            found.append(reader(part))
        except FileError as error:
            mistakes += str(error).split("\n")
            if len(mistakes) >= MOST_MISTAKES:
                break
    if mistakes:
        raise FileError("\n".join(dict.fromkeys(mistakes[:MOST_MISTAKES])))
    return found


def _list_reader(item: Reader) -> Reader:
    def read_list(node: Node, at: _Reading) -> tuple[Any, ...]:
        return tuple(read_each(node.items(), lambda each: item(each, at)))

    return read_list


def _entries(node: Node, at: _Reading) -> dict[str, Node]:
    if node.value is None:
        return {}
    if not isinstance(node.value, dict):
        found = "a list" if isinstance(node.value, list) else quoted(node.value)
        raise SuasionError(f"{at.key} takes keys and values, not {found}. Write it as key: value.")
    return node.value


def _stray(key: str, item: Node) -> str:
    """In `{text: Dented, and polished}`, YAML takes what follows the comma for a key."""
    if item.value is not None:
        return ""
    return f"unknown key {quoted(key)}, with no value. Put quotes round text that has a comma."


def _duplicate(key: str, node: Node, at: _Reading) -> FileError:
    return node.error(f"duplicate key {quoted(key)}. Keep one of them.", at.about)


def _mapping_reader(key_reader: Reader, value_reader: Reader) -> Reader:
    def read_mapping(node: Node, at: _Reading) -> dict[Any, Any]:
        mapping: dict[Any, Any] = {}

        def read_entry(entry: tuple[str, Node]) -> None:
            text, item = entry
            key = key_reader(Node(text, item.file, item.line), at)
            # Several of a world's own Abilities may be rolled as one, and the best counts.
            is_shared = at.key == "abilities" and key in at.names.abilities.values()
            if key in mapping and not is_shared:
                raise _duplicate(text, item, at)
            if item.value is not None:
                value = value_reader(item, _Reading(at.names, at.about, str(key)))
                mapping[key] = max(mapping[key], value) if key in mapping else value

        read_each(_entries(node, at).items(), read_entry)
        return mapping

    return read_mapping


def _class_reader(kind: type) -> Reader:
    fields = {key: (field.name, hint) for key, field, hint in keys_of(kind)}
    required = [key for key, field, _ in keys_of(kind) if field.default is attrs.NOTHING]
    readers: dict[str, Reader] = {}  # Made on first use: most files use few of the keys.
    short = getattr(kind, "SHORT", None)

    def read_class(node: Node, at: _Reading) -> Any:
        if isinstance(node.value, str) and not short and required:
            keys = ", ".join(f"{key}: ..." for key in required)
            raise SuasionError(f"{quoted(node.value)} is not enough here. Write {{{keys}}}.")
        entries = {short: node} if short and isinstance(node.value, str) else _entries(node, at)
        name = None if at.about else node.at("name").value
        about = at.about or (quoted(name)[1:-1] if isinstance(name, str) else "")
        values: dict[str, Any] = {}

        def read_entry(entry: tuple[str, Node]) -> None:
            text, item = entry
            try:
                key = text if text in fields else one_of("key", text, fields)
            except SuasionError as error:
                raise item.error(_stray(text, item) or error, about) from None
            field, hint = fields[key]
            if field in values:
                raise _duplicate(text, item, at)
            # An empty `known_by:` means nobody, which is not the same as leaving it out.
            if item.value is not None or key == "known_by":
                reader = readers.get(key) or readers.setdefault(key, _reader(hint))
                values[field] = reader(item, _Reading(at.names, about, key))

        try:
            read_each(entries.items(), read_entry)
        except FileError as error:
            if not (isinstance(node.value, str) and hasattr(kind, "IN_PROSE")):
                raise
            raise FileError(f"{error} {kind.IN_PROSE}") from None
        for key in required:
            if fields[key][0] not in values:
                raise node.error(f"{quoted(key)} is missing. Add it.", about)
        try:
            return kind(**values)
        except SuasionError as error:
            raise node.error(error, about) from None

    return read_class
