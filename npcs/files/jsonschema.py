"""A JSON Schema for editors, made from the same annotations that `schema.read` goes by.

It describes the usual spellings. The reader also takes other letter cases, `3.0` and dots.
"""

import ast
import inspect
import re
import sys
import types
from functools import cache
from itertools import pairwise
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import attrs

from ...registry import homes
from ...rules.ratings import ABILITIES
from ...rules.words import Between, OneOf
from ..graph.fact import Fact
from ..sheets.crowd import BOUNDS
from ..sheets.phrase import Phrase
from ..sheets.worldfile import WorldFile
from .fact_keys import kinds_by_key
from .now import FORMAT_1_KEYS, ON_SHEETS, Luck
from .schema import keys_of, written

Schema = dict[str, Any]
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
"""YAML makes a number of 1984 and a boolean of No, and both are good names."""


def json_schema(kind: type, title: str) -> Schema:
    definitions: dict[str, Schema] = {}
    root = _object(kind, definitions)
    draft = "http://json-schema.org/draft-07/schema#"
    return {"$schema": draft, "title": title, **root, "definitions": definitions}


def world_schema() -> Schema:
    """With what `like` allows, which is filled in before the classes are read."""
    schema = json_schema(WorldFile, "A Suasion world")
    definitions = schema["definitions"]
    schema["properties"]["now"] = _now(definitions)
    character = definitions["Character"]["anyOf"][0]["properties"]
    character |= {key: _or_range(character[key]) for key in BOUNDS}
    inherited = {key: character[key] for key in ("like", *definitions["Template"]["properties"])}
    for kind in ("Template", "Bloc", "Crowd"):
        definitions[kind]["properties"] |= inherited
    definitions["Bloc"] = {"anyOf": [definitions["Bloc"], _TEXT]}
    return schema


def _now(definitions: dict[str, Schema]) -> Schema:
    list(homes())
    lists = {
        key: _schema(types.GenericAlias(tuple, (kind, ...)), definitions)
        for key, kind in sorted(kinds_by_key().items())
    }
    own = {"dice": _schema(Luck, definitions), "others": _schema(tuple[str, ...], definitions)}
    own |= {key: {"type": "object"} for key in (ON_SHEETS, *FORMAT_1_KEYS)}
    keys = {"properties": lists | own, "required": [], "additionalProperties": False}
    return {"type": "object", "description": "The state of play, as `export` writes it.", **keys}


def _or_range(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    if schema.get("type") == "integer":
        return schema | {"type": ["integer", "string"], "pattern": r"^\d+(-\d+)?$"}
    return {key: _or_range(inside) for key, inside in schema.items()}


def _schema(hint: Any, definitions: dict[str, Schema]) -> Schema:
    mark: Any = None
    if get_origin(hint) is Annotated:
        hint, mark = get_args(hint)[:2]
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Union, types.UnionType):
        return _schema(args[0], definitions)
    if origin is tuple:
        item = _schema(args[0], definitions)
        return {"anyOf": [{"type": ["array", "null"], "items": item}, item]}
    if origin is dict:
        keys, value = (_schema(arg, definitions) for arg in args)
        if "enum" not in keys:
            return {"type": "object", "additionalProperties": value}
        properties = dict.fromkeys(keys["enum"], value)
        # A world may have Abilities of its own.
        others = value if keys["enum"] == [*ABILITIES] else False
        return {"type": "object", "properties": properties, "additionalProperties": others}
    if origin is Literal or isinstance(mark, OneOf):
        return {"enum": list(mark.words if mark else args)}
    if hint is bool:
        return {"type": "boolean"}
    if hint in (int, float):
        bounds = {"minimum": mark.least, "maximum": mark.most} if isinstance(mark, Between) else {}
        if hint is int:
            return {"type": "integer"} | bounds
        return {"type": ["number", "string"], "pattern": r"^\d+(\.\d+)?%$"} | bounds
    if hint in (Fact, Phrase):
        return {"type": ["object", "string"]}
    if hint in (str, bytes) or hasattr(hint, "parse"):
        return _TEXT
    return _reference(hint, definitions)


def _reference(kind: type, definitions: dict[str, Schema]) -> Schema:
    if kind.__name__ not in definitions:
        definitions[kind.__name__] = {}
        whole = _object(kind, definitions)
        short = whole["properties"].get(getattr(kind, "SHORT", ""))
        definitions[kind.__name__] = {"anyOf": [whole, short]} if short else whole
    return {"$ref": f"#/definitions/{kind.__name__}"}


def _object(kind: type, definitions: dict[str, Schema]) -> Schema:
    notes = _notes(kind)
    properties, required = {}, []
    for key, field, hint in keys_of(kind):
        about: Schema = {"description": notes[field.name]} if field.name in notes else {}
        if field.default is attrs.NOTHING:
            required.append(key)
        elif isinstance(field.default, str | int | float | tuple) and field.default not in ("", ()):
            about["default"] = written(field.default)
        properties[key] = _schema(hint, definitions) | about
    about = {"description": inspect.cleandoc(kind.__doc__)} if kind.__doc__ else {}
    keys = {"properties": properties, "required": required, "additionalProperties": False}
    return {"type": "object", **about, **keys}


def _notes(kind: type) -> dict[str, str]:
    """The text under each field, which Python keeps only in the source."""
    bodies = (_classes(base.__module__)[base.__name__] for base in kind.__mro__[:-1])
    return {
        ast.unparse(field.target): re.sub(r"\s+", " ", str(note.value.value))
        for body in bodies
        for field, note in pairwise(body.body)
        if isinstance(field, ast.AnnAssign)
        and isinstance(note, ast.Expr)
        and isinstance(note.value, ast.Constant)
    }


@cache
def _classes(module: str) -> dict[str, ast.ClassDef]:
    body = ast.parse(inspect.getsource(sys.modules[module])).body
    return {each.name: each for each in body if isinstance(each, ast.ClassDef)}
