"""A command's arguments, options and help, taken from the signature of its operation."""

import re
from collections.abc import Callable
from inspect import getdoc
from typing import Any, TypeVar

import click

from ..rules.words import number
from ..table.operations.signatures import Slot, slots

F = TypeVar("F", bound=Callable[..., Any])
FLAGS = {
    **dict.fromkeys(("asker", "seeking", "why"), "--for"),
    "form": "--format",
    "items": "--item",
    "last": "--last -n",
    "level": "--difficulty",
    "start": "--from",
    "serious": "--serious/--minor",
    "their_items": "--their-item",
    "viewers": "--as",
    "whole": "--all",
}
"""The options that are not spelled as their arguments are."""
REST_OF_LINE = ("act", "goal", "secret", "text", "thing")


def taking(operation: Callable[..., Any], *but: str) -> Callable[[F], F]:
    """A keyword-only argument is an option. The command is handed each by the operation's name."""
    taken = [each for each in slots(operation) if each.parameter.name not in (*but, "progress")]

    def decorate(command: F) -> F:
        for slot in reversed(taken):
            _parameter(slot)(command)
        named = re.sub(r"`(\w+)`", lambda name: name[1].upper(), getdoc(operation) or "")
        command.__doc__ = command.__doc__ or named
        return command

    return decorate


def words_argument(name: str, required: bool = True) -> Callable[[F], F]:
    """The rest of the line as one piece of text, so that it needs no quotes."""
    metavar = f"{name.upper()}..." if required else f"[{name.upper()}...]"
    return click.argument(
        name, nargs=-1, required=required, metavar=metavar, callback=lambda *to: " ".join(to[-1])
    )


def _parameter(slot: Slot) -> Callable[[F], F]:
    name, default = slot.parameter.name, slot.parameter.default
    is_required = default is slot.parameter.empty
    how: dict[str, Any] = {"required": True} if is_required else {"default": default}
    how |= {"is_flag": True} if slot.kind is bool else {"type": _type(slot)}
    how["metavar"] = slot.about.form or None
    if name in FLAGS or slot.parameter.kind is slot.parameter.KEYWORD_ONLY:
        flags = FLAGS.get(name, f"--{name.replace('_', '-')}").split()
        how |= {"help": slot.about.text, "show_default": bool(default), "multiple": slot.is_many}
        return click.option(*flags, name, **how)
    if name in REST_OF_LINE:
        return words_argument(name, is_required)
    return click.argument(name, nargs=-1) if slot.is_many else click.argument(name, **how)


def _type(slot: Slot) -> Any:
    if slot.choices:
        return click.Choice(slot.choices, case_sensitive=False)
    if (bounds := slot.bounds) and slot.kind is float:
        return lambda typed: number(typed, float, bounds, slot.parameter.name.upper())
    return click.IntRange(int(bounds.least), int(bounds.most)) if bounds else slot.kind
