"""An OpenAPI description of one caller's calls, made from their signatures."""

from collections.abc import Mapping, Sequence
from importlib.metadata import version
from inspect import getdoc
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

import attrs

from .calls import Call
from .replies import Pending, Reply
from .retries import LONGEST_KEY
from .service import Service

KEY = "Idempotency-Key"
PLAIN = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
EVENT = {"kind": str, "actor": str, "target": str, "text": str, "outcome": str, "why": str}
DEEPEST = 5
REFUSALS = {
    "409": "A scene is under way, or that step, draft or key has passed. Nothing is changed.",
    "422": "Refused, with the reason and the mend. Nothing is changed.",
}


def describe(service: Service) -> dict[str, Any]:
    about = "While a reply has a `pending` step, call `answer` with its `id` and an option's `key`."
    return {
        "openapi": "3.1.0",
        "info": {
            "title": f"Suasion, for {service.title}",
            "version": version("suasion"),
            "description": about,
        },
        # Relative, so that it holds no link and is right behind any proxy.
        "servers": [{"url": "."}],
        "paths": {f"/{name}": {"post": _operation(call)} for name, call in service.calls.items()},
        "components": {
            "schemas": {
                "Event": _object(EVENT, 0),
                "Pending": _shape(Pending) | {"description": getdoc(Pending)},
                "Refusal": _object({"error": str}, 0),
            }
        },
    }


def _operation(call: Call) -> dict[str, Any]:
    summary, _, more = call.description.partition("\n\n")
    result = get_args(call.returns)[-1] if call.is_scene else call.returns
    shape = {} if result is Reply else _shape(result)
    reply = {
        "result": {"anyOf": [shape, _shape(NoneType)]} if call.is_scene else shape,
        "events": {"type": "array", "items": _named("Event")},
        "pending": {"anyOf": [_named("Pending"), _shape(NoneType)]},
        "action": _shape(int | None),
        "is_waiting": _shape(bool),
    }
    key = {
        "name": KEY,
        "in": "header",
        "description": "Anything unique. A retry with the same one does not act twice.",
        "schema": {"type": "string", "minLength": 1, "maxLength": LONGEST_KEY},
    }
    refusals = {status: _content(_named("Refusal"), why) for status, why in REFUSALS.items()}
    done = {"type": "object", "properties": reply, "required": [*reply]}
    return {
        "operationId": call.name,
        "summary": summary,
        "description": more,
        "parameters": [key] * call.changes,
        "requestBody": _content(call.schema(), "The arguments."),
        "responses": {"200": _content(done, "Done."), **refusals},
    }


def _content(schema: dict[str, Any], description: str) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _named(name: str) -> dict[str, Any]:
    return {"$ref": f"#/components/schemas/{name}"}


def _shape(kind: Any, depth: int = 0) -> dict[str, Any]:
    """Of what is sent back. Where a class writes its own JSON, it says only that much."""
    origin, parts = get_origin(kind), get_args(kind)
    if depth > DEEPEST:
        return {}
    if (kind := NoneType if kind is None else kind) in PLAIN:
        return {"type": PLAIN[kind]}
    if origin is Literal:
        return {"enum": [*parts]}
    if origin in (Union, UnionType):
        return {"anyOf": [_shape(each, depth) for each in parts]}
    if origin in (list, Sequence) or (origin is tuple and ... in parts):
        return {"type": "array", "items": _shape(parts[0], depth + 1)}
    if origin in (dict, Mapping):
        return {"type": "object", "additionalProperties": _shape(parts[1], depth + 1)}
    if hasattr(kind, "as_json"):
        return {"type": "object"}
    if isinstance(kind, type) and attrs.has(kind):
        return _object({each.name: each.type for each in attrs.fields(kind)}, depth + 1)
    return {}


def _object(fields: Mapping[str, Any], depth: int) -> dict[str, Any]:
    properties = {name: _shape(kind, depth) for name, kind in fields.items()}
    return {"type": "object", "properties": properties, "required": [*fields]}
