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
    """Bring back what was undone, with the same dice."""
    with open_campaign(campaign_path) as campaign:
        if not (actions := campaign.redo(count)):
            raise SuasionError("there is nothing to redo. A new action forgets what was undone.")
    report_steps(as_json, "Redid", actions)
