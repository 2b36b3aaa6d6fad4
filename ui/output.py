"""Plain output for the commands. Users' text is never read as markup."""

import json
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import attrs
import click

from ..rules.errors import printable


def say(*lines: str, err: bool = False) -> None:
    click.echo(printable("\n".join(lines)), err=err)


def report(as_json: bool, data: object, lines: Iterable[str]) -> None:
    """Print the data if JSON was asked for, and otherwise the lines."""
    if as_json:
        click.echo(json.dumps(data, ensure_ascii=False, default=fields_of))
    else:
        say(*lines)


def fields_of(result: Any) -> dict[str, Any]:
    """An operation's result, as JSON has it."""
    if hasattr(result, "as_json"):
        result = result.as_json()
    return result if isinstance(result, dict) else attrs.asdict(result, recurse=False)


def if_slow(steps: Sequence[int]) -> Iterator[int]:
    """The steps, counted off on a terminal once they have taken a second."""
    start = time.monotonic()
    for done, step in enumerate(steps, 1):
        yield step
        if time.monotonic() - start > 1 and sys.stderr.isatty():
            click.echo(f"\r{done} of {len(steps)}", err=True, nl=done == len(steps))


def columns(rows: Sequence[Sequence[object]], align: str = "") -> list[str]:
    """Rows set in columns. `align` has `<` or `>` for each column; the default is `<`."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    sides = align.ljust(len(widths), "<")
    return [
        "  ".join(f"{c:{side}{w}}" for c, side, w in zip(row, sides, widths, strict=True)).rstrip()
        for row in cells
    ]


def percent(chance: float) -> str:
    """A chance that is never shown as impossible or certain unless it is."""
    if 1e-12 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 - 1e-12 else f"{chance:.1%}"


def signed(parts: Iterable[tuple[str, int]]) -> list[str]:
    """Modifiers, one to a line."""
    return [f"  {amount:+3}  {what}" for what, amount in parts]
