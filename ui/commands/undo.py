from pathlib import Path

import click

from ...rules.errors import SuasionError
from ..options import json_option
from ..saving import campaign_argument, count_argument, open_campaign, report_steps


@click.command()
@campaign_argument
@count_argument
@json_option
def command(campaign_path: Path, count: int, as_json: bool) -> None:
    """Take back the last action, or the last COUNT."""
    with open_campaign(campaign_path) as campaign:
        if not (actions := campaign.undo(count)):
            raise SuasionError("there is nothing to undo: the campaign is at its start.")
    report_steps(as_json, "Undid", actions)
