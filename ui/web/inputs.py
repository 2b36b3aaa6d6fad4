"""A form's fields, made from an operation's signature, and its arguments read back from them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ...rules.errors import SuasionError
from ...rules.words import Between, capital, number
from ...table.operations.signatures import Input, slots
from .parts import Fields, field, listed, menu, tick

Operation = Callable[..., Any]
YES_OR_NO = {"": "as it seems", "yes": "yes", "no": "no"}


def inputs_of(operation: Operation) -> dict[str, Input]:
    """Those that a person can type."""
    typed = (
        each for each in slots(operation) if each.choices or each.kind in (str, int, float, bool)
    )
    return {each.parameter.name: each for each in typed}


def draw_inputs(
    operation: Operation,
    names: Iterable[str],
    values: Mapping[str, object] = {},
    labels: Mapping[str, str] = {},
    extras: Mapping[str, Mapping[str, str]] = {},
) -> None:
    """`extras` are more attributes for some of the fields."""
    known = inputs_of(operation)
    for name in names:
        slot, label = known[name], labels.get(name) or capital(name.replace("_", " "))
        default = slot.parameter.default
        is_needed = default is slot.parameter.empty
        value = values.get(name, "" if is_needed or not default else default)
        if slot.kind is bool and default is None:
            menu(label, name, YES_OR_NO)
        elif slot.kind is bool:
            tick(label, name, bool(value))
        elif slot.choices and not slot.is_many:
            menu(label, name, slot.choices if default else ("", *slot.choices), str(value))
        else:
            help_ = slot.about.text or None
            more: dict[str, Any] = {"placeholder": help_, "title": help_, **extras.get(name, {})}
            if slot.kind in (int, float):
                more |= {"type": "number", "step": 1 if slot.kind is int else "any"}
                more |= {"min": slot.bounds.least, "max": slot.bounds.most} if slot.bounds else {}
            field(label, name, value, required=is_needed or None, **more)


def read_inputs(operation: Operation, typed: Fields) -> dict[str, Any]:
    """A field that is left blank keeps its default."""
    given: dict[str, Any] = {}
    for name, slot in inputs_of(operation).items():
        if text := typed.get(name):
            given[name] = listed(text) if slot.is_many else _value(slot, text)
        elif name in typed and slot.parameter.default is slot.parameter.empty:
            raise SuasionError(f"fill in the {name}.")
    return given


def _value(slot: Input, text: str) -> object:
    if slot.kind is bool:
        return text != "no"
    if slot.kind in (int, float):
        return number(text, slot.kind, slot.bounds or Between(-1e9, 1e9), slot.parameter.name)
    return text
