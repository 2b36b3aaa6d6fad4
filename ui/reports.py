"""Commands that sit at no table: each opens a world or a campaign, and reports on it."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from ..rules.errors import SuasionError
from ..table import operations as ops
from .options import campaign_argument, json_option, viewers_option, world_argument
from .output import report
from .parameters import wrapped

Shown = tuple[Any, Iterable[str]]
"""A result as JSON, and as lines."""
Report = Callable[..., Shown]


def open_campaign(path: Path) -> "ops.Campaign":
    if path.is_file() and not ops.is_campaign(path):
        raise SuasionError(
            f"{path} is not a campaign. Start one with `suasion new WORLD CAMPAIGN`, and use that."
        )
    return ops.Campaign.open(path)


def on_campaign(body: Report) -> click.Command:
    @campaign_argument
    @json_option
    def command(campaign_path: Path, as_json: bool, **given: Any) -> None:
        with open_campaign(campaign_path) as campaign:
            shown = body(campaign, **given)
        report(as_json, *shown)

    return wrapped(body, command)


def on_world(
    opened: Callable[[Path], object] = ops.open_world, *, viewed: bool = False, **how: Any
) -> Callable[[Report], click.Command]:
    """If it is `viewed`, the body is given only what those named with --as know."""

    def decorate(body: Report) -> click.Command:
        @json_option
        def command(world_path: Path, as_json: bool, viewers: Any = (), **given: Any) -> None:
            world: Any = opened(world_path)
            report(as_json, *body(ops.known_to(world, viewers) if viewers else world, **given))

        shared = viewers_option(command) if viewed else command
        return wrapped(body, world_argument(shared), **how)

    return decorate
