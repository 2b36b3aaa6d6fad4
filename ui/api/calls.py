"""An operation as a program sees it: a name, a description and a schema, from its signature."""

import json
from collections.abc import Callable, Generator, Mapping, Sequence
from functools import cached_property, reduce
from inspect import Parameter, getdoc, signature
from operator import or_
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from attrs import frozen
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, create_model

from ...rules.errors import SuasionError, quoted, unknown
from ...rules.words import Between
from ...table.operations.signatures import Input, slots
from ..output import fields_of

LONGEST_TEXT = 4000
LONGEST_LIST = 200
NEVER_SENT = ("progress", "tell", "each_round", "policies", "workers", "scheduler", "action")
"""Arguments that would run a file, reach another machine, or are not data at all."""
ANY_NUMBER = Between(-(10**9), 10**9)


class Stale(SuasionError):
    """A request that would be right at another moment."""


@frozen(slots=False)
class Call:
    function: Callable[..., Any]
    beside: tuple[Input, ...] = ()
    """Arguments that it shares with others of its kind, and that the function never sees."""
    is_long: bool = False
    """It is given a campaign of its own, so that the table can go on meanwhile."""
    changes: bool = False
    like: Callable[..., Any] | None = None
    """Another function, whose arguments it passes on."""

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> str:
        return getdoc(self.function) or ""

    @cached_property
    def takes(self) -> tuple[Any, ...]:
        """The types of all its arguments. The first is what it works on."""
        return tuple(each.annotation for each in signature(self.function).parameters.values())

    @cached_property
    def returns(self) -> Any:
        return signature(self.function).return_annotation

    @property
    def is_scene(self) -> bool:
        return get_origin(self.returns) is Generator

    @cached_property
    def inputs(self) -> dict[str, Input]:
        every = (*slots(self.like or self.function), *self.beside)
        return {
            each.parameter.name: each for each in every if each.parameter.name not in NEVER_SENT
        }

    @cached_property
    def _model(self) -> type[BaseModel]:
        fields: dict[str, Any] = {name: _field(each) for name, each in self.inputs.items()}
        config = ConfigDict(extra="forbid", allow_inf_nan=False, str_max_length=LONGEST_TEXT)
        return create_model(self.name, __config__=config, **fields)

    def schema(self) -> dict[str, Any]:
        properties = (whole := self._model.model_json_schema())["properties"]
        for each in (whole, *properties.values()):
            del each["title"]
        return whole

    def read(self, body: bytes | str) -> dict[str, Any]:
        """The arguments that were given, in the order of the signature."""
        try:
            given = self._model.model_validate_json(body or "{}")
        except ValidationError as errors:
            raise self._refusal(errors) from None
        return {name: value for name, value in given if name in given.model_fields_set}

    def _refusal(self, errors: ValidationError) -> SuasionError:
        # A slip in a name also leaves the right one missing, and is the likelier cause.
        error = min(errors.errors(), key=lambda each: each["type"] != "extra_forbidden")
        if not error["loc"]:
            return SuasionError(f"{error['msg']}. Send the arguments as one JSON object.")
        name = str(error["loc"][0])
        if error["type"] == "extra_forbidden" and self.inputs:
            return unknown("argument", name, self.inputs)
        if error["type"] == "extra_forbidden":
            return SuasionError(f"{self.name} takes no arguments. Leave {quoted(name)} out.")
        if error["type"] == "missing":
            return SuasionError(f"{self.name} needs {name}. Add it.")
        return SuasionError(f"{name}: {error['msg']}.")


def looking(*functions: Callable[..., Any]) -> tuple[Call, ...]:
    return tuple(Call(each) for each in functions)


def changing(*functions: Callable[..., Any]) -> tuple[Call, ...]:
    return tuple(Call(each, changes=True) for each in functions)


def _field(slot: Input) -> tuple[Any, Any]:
    default = slot.parameter.default
    default = ... if default is Parameter.empty else default
    kind = _as_sent(slot.parameter.annotation, slot.bounds or ANY_NUMBER)
    if get_origin(kind) is Annotated and get_origin(get_args(kind)[0]) is list:
        kind = Annotated[kind, BeforeValidator(_listed)]
    return kind, Field(default, description=slot.about.text or None)


def _listed(given: object) -> object:
    """One value stands for a list of it."""
    return [] if given == "" else [given] if isinstance(given, str | int) else given


def _as_sent(kind: Any, bounds: Between) -> Any:
    """What JSON can say of a type, or None. Where Python may pass a deed, JSON passes its words."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _as_sent(parts[0], bounds)
    if origin in (Union, UnionType):
        return reduce(or_, filter(None, (_as_sent(each, bounds) for each in parts)))
    if origin in (Sequence, list):
        return Annotated[list[_as_sent(parts[0], bounds)], Field(max_length=LONGEST_LIST)]  # type: ignore[misc]
    if origin in (Mapping, dict):
        return Annotated[dict[str, _as_sent(parts[1], bounds)], Field(max_length=LONGEST_LIST)]  # type: ignore[misc]
    if kind in (int, float):
        return Annotated[kind, Field(ge=bounds.least, le=bounds.most)]
    return kind if origin is Literal or kind in (str, bool, NoneType, Any) else None


def as_json(answer: object) -> str:
    return json.dumps(answer, ensure_ascii=False, default=fields_of)
