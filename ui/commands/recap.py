from pathlib import Path

import click

from ...table.gm.retiring import find_witnesses
from ...table.gm.rulings import PARTY
from ..options import json_option
from ..output import report
from ..saving import campaign_argument, open_campaign


@click.command()
@campaign_argument
@click.option("--as", "viewers", multiple=True, metavar="NAME", help="[default: the party]")
@click.option("--session", type=click.IntRange(1), help="[default: the latest that they saw]")
@click.option("--all", "whole", is_flag=True, help="Every session.")
@json_option
def command(
    campaign_path: Path, viewers: tuple[str, ...], session: int | None, whole: bool, as_json: bool
) -> None:
    """Markdown for the players, from only what they witnessed."""
    from ...table.campaign.recap import recap

    with open_campaign(campaign_path) as campaign:
        names = find_witnesses(campaign.world, viewers or [PARTY])
        text = recap(campaign, names, session, whole)
    report(as_json, {"witnesses": names, "markdown": text}, [text])
