"""Facts, events and notes as JSON text.

Fields at their defaults are left out, so a file still opens after a class gains a field.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import attrs
from cattrs import Converter, ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from ...npcs.sheets.phrase import Phrase
from ...registry import VALUES, subclass, value_class
from ...rules.errors import SuasionError, quoted

T = TypeVar("T")
TAG = "@"
"""Names the class of a value that is a subclass of what its field declares."""


class Unheard(Exception):
    """The text has a class or a field that this release does not."""


class Unsavable(SuasionError):
    """A value has no form in a file."""


def encode(value: object, declared: Any = None) -> str:
    plain = _converter.unstructure(value, declared)
    return json.dumps(plain, separators=(",", ":"))


def decode(text: str, declared: type[T]) -> T:
    try:
        return _converter.structure(json.loads(text), declared)
    except ForbiddenExtraKeysError as error:
        raise Unheard(f"{error.cl.__name__} with {quoted(min(error.extra_fields))}") from None


def _writer(declared: type) -> Callable[[Any], Any]:
    def write(value: Any) -> Any:
        kind: type = type(value)
        fields = _exact_writer(kind)(value)
        return fields if kind is declared else {TAG: kind.__name__, **fields}

    return write


def _reader(declared: type) -> Callable[[Any, Any], Any]:
    def read(fields: dict[str, Any], _: Any) -> Any:
        name = fields.pop(TAG, "")
        if not (kind := subclass(declared, name) if name else declared):
            raise Unheard(quoted(name))
        return _exact_reader(kind)(fields, kind)

    return read


@cache
def _exact_writer(kind: type) -> Callable[[Any], dict[str, Any]]:
    return make_dict_unstructure_fn(kind, _converter, _cattrs_omit_if_default=True)


@cache
def _exact_reader(kind: type) -> Callable[[Any, Any], Any]:
    return make_dict_structure_fn(kind, _converter, _cattrs_forbid_extra_keys=True)


def _write_slot(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [_write_slot(each) for each in value]
    if isinstance(value, Phrase):
        return {"key": value.key, "slots": {k: _write_slot(v) for k, v in value.slots.items()}}
    if isinstance(value, str | int | float | None):
        return value
    for base in type(value).__mro__:
        if base.__name__ in VALUES:
            return {"a": base.__name__, "is": _converter.unstructure(value, base)}
    raise Unsavable(f"a {type(value).__name__} cannot be saved in a campaign.")


def _read_slot(plain: Any, _: Any = None) -> Any:
    if isinstance(plain, list):
        return tuple(map(_read_slot, plain))
    if isinstance(plain, dict) and "key" in plain:
        return Phrase(plain["key"], **{k: _read_slot(v) for k, v in plain["slots"].items()})
    if not isinstance(plain, dict):
        return plain
    if (name := plain["a"]) not in VALUES:
        raise Unheard(quoted(name))
    return _converter.structure(plain["is"], value_class(name))


_converter = Converter(detailed_validation=False, unstruct_collection_overrides={frozenset: sorted})
_converter.register_unstructure_hook_factory(attrs.has, _writer)
_converter.register_structure_hook_factory(attrs.has, _reader)
_converter.register_unstructure_hook_func(lambda kind: kind in (Phrase, object), _write_slot)
_converter.register_structure_hook_func(lambda kind: kind in (Phrase, object), _read_slot)
_converter.register_unstructure_hook(bytes, lambda data: b64encode(data).decode())
_converter.register_structure_hook(bytes, lambda text, _: b64decode(text))
