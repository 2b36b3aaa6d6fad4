"""Commands that sit at no table: each opens a world or a campaign, and reports one operation."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from ..rules.errors import SuasionError
from ..table import operations as ops
from .options import campaign_argument, json_option
from .output import report
from .parameters import taking

Shown = tuple[object, Iterable[str]]
"""A result as JSON, and as lines."""
Show = Callable[[Any, dict[str, Any]], Shown]
"""Is given a result, and the arguments that led to it."""


def open_campaign(path: Path) -> "ops.Campaign":
    if path.is_file() and not ops.is_campaign(path):
        raise SuasionError(
            f"{path} is not a campaign. Start one with `suasion new WORLD CAMPAIGN`, and use that."
        )
    return ops.Campaign.open(path)


def campaign_command(operation: Callable[..., Any], show: Show) -> click.Command:
    @click.command()
    @campaign_argument
    @taking(operation)
    @json_option
    def command(campaign_path: Path, as_json: bool, **given: Any) -> None:
        with open_campaign(campaign_path) as campaign:
            result = operation(campaign, **given)
        report(as_json, *show(result, given))

    return command


def replayed(verb: str) -> Show:
    return lambda done, _: ({"actions": done}, [f"{verb} {a.number}: {a.title}" for a in done])
