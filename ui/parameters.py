"""A command's arguments, options and help, taken from a signature."""

import re
from collections.abc import Callable
from inspect import getdoc
from pathlib import Path
from typing import Any, TypeVar

import click

from ..rules.words import number
from ..table.operations.signatures import Input, slots
from .options import FILE

F = TypeVar("F", bound=Callable[..., Any])
FLAGS = {
    **dict.fromkeys(("asker", "backers", "seeking", "why"), "--for"),
    **dict.fromkeys(("player", "viewers"), "--as"),
    "explained": "--why",
    "form": "--format",
    "is_lie": "--lie/--honest",
    "is_open": "--open",
    "items": "--item",
    "last": "--last -n",
    "level": "--difficulty",
    "output": "-o --output",
    "renames": "--rename",
    "retiring": "--retire",
    "start": "--from",
    "serious": "--serious/--minor",
    "their_items": "--their-item",
    "whole": "--all",
    "witnesses": "--witness",
}
"""The options that are not spelled as their arguments are."""
LISTS = ("against", "backers", "helped_by", "witnesses")
REST_OF_LINE = ("act", "claim", "goal", "secret", "text", "thing", "who")


def taking(operation: Callable[..., Any], *but: str, start: int = 1) -> Callable[[F], F]:
    """A keyword-only argument is an option. The command is handed each by the operation's name."""

    def decorate(command: F) -> F:
        declared = [each.name for each in vars(command).get("__click_params__", ())]
        for slot in reversed(slots(operation, start)):
            name, kind = slot.parameter.name, slot.parameter.kind
            if name not in (*but, *declared, "progress") and kind != slot.parameter.VAR_KEYWORD:
                _parameter(slot)(command)
        named = re.sub(r"`(\w+)`", lambda name: name[1].upper(), getdoc(operation) or "")
        command.__doc__ = command.__doc__ or named
        return command

    return decorate


def typed(command: F) -> F:
    """A command that takes what its own signature says, beside what is declared under this."""
    return taking(command, start=0)(command)


def wrapped(body: Callable[..., Any], wrapper: Callable[..., None], **how: Any) -> click.Command:
    """A body's command, run by a wrapper. The wrapper's arguments go first and its options last.

    A body that declares nothing takes what its own signature says.
    """
    declared = body if "__click_params__" in vars(body) else taking(body)(body)
    command: click.Command = click.command(**how)(declared)
    first, *shared = click.command()(wrapper).params
    command.callback, command.params = wrapper, [first, *command.params, *shared]
    return command


def with_lists(command: click.Command) -> click.Command:
    """Its options for several names take all that follow: `--for A B` is `--for A --for B`."""
    parse = command.parse_args
    lists = [each for each in command.params if each.multiple and each.name in LISTS]
    flags = {flag for each in lists for flag in each.opts}

    def parse_args(ctx: click.Context, args: list[str]) -> list[str]:
        spread: list[str] = []
        flag = ""
        for word in args:
            if word.startswith("-"):
                flag = opt if (opt := word.partition("=")[0]) in flags else ""
            elif flag and spread[-1] != flag:
                spread.append(flag)
            spread.append(word)
        return parse(ctx, spread)

    command.parse_args = parse_args  # type: ignore[method-assign]
    return command


def flag_of(name: str) -> str:
    return FLAGS.get(name, f"--{name.replace('_', '-')}")


def _parameter(slot: Input) -> Callable[[F], F]:
    name, default = slot.parameter.name, slot.parameter.default
    is_required = default is slot.parameter.empty
    how: dict[str, Any] = {"required": True} if is_required else {"default": default}
    how |= {"is_flag": True} if slot.kind is bool else {"type": _type(slot)}
    how["metavar"] = slot.about.form or None
    if name in FLAGS or slot.parameter.kind is slot.parameter.KEYWORD_ONLY:
        how |= {"help": slot.about.text, "show_default": bool(default), "multiple": slot.is_many}
        return click.option(*flag_of(name).split(), name, **how)
    if name in REST_OF_LINE and not slot.about.form:
        # One piece of text, so that it needs no quotes.
        metavar = f"{name.upper()}..." if is_required else f"[{name.upper()}...]"
        how = {"metavar": metavar, "callback": lambda *to: " ".join(to[-1])}
        return click.argument(name, nargs=-1, required=is_required, **how)
    if slot.is_many:
        return click.argument(name, nargs=-1, required=is_required, metavar=how["metavar"])
    return click.argument(name, **how)


def _type(slot: Input) -> Any:
    if slot.choices:
        return click.Choice(slot.choices, case_sensitive=False)
    if not (bounds := slot.bounds):
        return FILE if slot.kind is Path else slot.kind
    if slot.kind is int:
        return click.IntRange(int(bounds.least), int(bounds.most))
    if slot.parameter.kind is slot.parameter.KEYWORD_ONLY:
        return click.FloatRange(bounds.least, bounds.most)
    return lambda typed: number(typed, float, bounds, slot.parameter.name.upper())
