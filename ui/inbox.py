"""Hooks in plain text."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from ..table.operations import Hook

SHOWN = 7
WIDTH = 100


def inbox(hooks: Sequence[Hook]) -> list[str]:
    return [line for hook in hooks for line in _lines(hook)]


def line_of(hook: Hook) -> str:
    due = f" By {hook.due}." if hook.due else ""
    due += " It has waited for weeks: dismiss it if it no longer fits." * hook.is_stale
    return hook.text + due + (f" Put off until {hook.back}." if hook.back else "")


def _lines(hook: Hook) -> Iterator[str]:
    number = f"{hook.number:>2}  "
    yield from wrap(line_of(hook), WIDTH, initial_indent=number, subsequent_indent="    ")
    yield from wrap(hook.why, WIDTH, initial_indent="      ", subsequent_indent="      ")
