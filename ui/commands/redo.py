from pathlib import Path

import click

from ...rules.errors import SuasionError
from ..options import json_option
from ..output import report
from ..saving import campaign_argument, count_argument, open_campaign


@click.command()
@campaign_argument
@count_argument
@json_option
def command(campaign_path: Path, count: int, as_json: bool) -> None:
    """Bring back what was undone, with the same dice."""
    with open_campaign(campaign_path) as campaign:
        if not (actions := campaign.redo(count)):
            raise SuasionError("there is nothing to redo. A new action forgets what was undone.")
    data = {"actions": [{"number": number, "title": title} for number, title in actions]}
    report(as_json, data, [f"Redid {number}: {title}" for number, title in actions])
