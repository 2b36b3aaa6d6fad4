"""Facts, events and notes as JSON text.

Fields at their defaults are left out, so a file still opens after a class gains a field.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

import attrs
from cattrs import Converter, ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from ...rules.errors import quoted

T = TypeVar("T")
TAG = "@"
"""Names the class of a value that is a subclass of what its field declares."""
PACKAGE = Path(__file__).parents[2]


class Unheard(Exception):
    """The text has a class or a field that this release does not."""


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
        kind = _subclass(declared, fields.pop(TAG)) if TAG in fields else declared
        return _exact_reader(kind)(fields, kind)

    return read


@cache
def _exact_writer(kind: type) -> Callable[[Any], dict[str, Any]]:
    return make_dict_unstructure_fn(kind, _converter, _cattrs_omit_if_default=True)


@cache
def _exact_reader(kind: type) -> Callable[[Any, Any], Any]:
    return make_dict_structure_fn(kind, _converter, _cattrs_forbid_extra_keys=True)


@cache
def _subclass(declared: type, name: str) -> type:
    """Found in the source, so that it need not be imported yet, and may move between releases."""
    for layer in ("npcs", "rules", "table", "agents"):
        for file, source in _sources(layer):
            if f"\nclass {name}(" in source:
                module = ".".join(file.relative_to(PACKAGE).with_suffix("").parts)
                kind: type = getattr(import_module(f"...{module}", __package__), name)
                if issubclass(kind, declared):
                    return kind
    raise Unheard(quoted(name))


@cache
def _sources(layer: str) -> list[tuple[Path, str]]:
    return [(file, file.read_text("utf-8")) for file in sorted((PACKAGE / layer).rglob("*.py"))]


_converter = Converter(detailed_validation=False, unstruct_collection_overrides={frozenset: sorted})
_converter.register_unstructure_hook_factory(attrs.has, _writer)
_converter.register_structure_hook_factory(attrs.has, _reader)
_converter.register_unstructure_hook(bytes, lambda data: b64encode(data).decode())
_converter.register_structure_hook(bytes, lambda text, _: b64decode(text))
