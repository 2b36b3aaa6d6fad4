"""One command's turn at a world file, where nothing is kept, or at a campaign, where all is."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..rules.errors import SuasionError
from ..table.campaign.opening import is_campaign
from .options import FILE
from .output import report, say

if TYPE_CHECKING:
    from ..table.campaign.campaign import Campaign

campaign_argument = click.argument("campaign_path", metavar="CAMPAIGN", type=FILE)
count_argument = click.argument("count", type=click.IntRange(1, 10**9), default=1)


def open_campaign(path: Path) -> "Campaign":
    from ..table.campaign.campaign import Campaign

    if path.is_file() and not is_campaign(path):
        raise SuasionError(
            f"{path} is not a campaign. Start one with `suasion new WORLD CAMPAIGN`, and use that."
        )
    return Campaign.open(path)


def report_steps(as_json: bool, verb: str, actions: list[tuple[int, str]]) -> None:
    """Say which actions were undone or redone."""
    data = {"actions": [{"number": number, "title": title} for number, title in actions]}
    report(as_json, data, [f"{verb} {number}: {title}" for number, title in actions])


def say_not_saved(path: Path) -> None:
    say(f"Not saved: {path} is a world file. `suasion new` starts a campaign.", err=True)
