from pathlib import Path

import click

from ...rules.words import counted
from ...table.operations import new_campaign
from ..options import campaign_argument, json_option, seed_option, world_argument
from ..output import report


@click.command()
@world_argument
@campaign_argument
@seed_option
@json_option
def command(world_path: Path, campaign_path: Path, seed: int | None, as_json: bool) -> None:
    """Start a campaign, which then goes wherever a WORLD does."""

    with new_campaign(world_path, campaign_path, seed) as campaign:
        characters = len(campaign.world.names())
    data = {"campaign": str(campaign_path), "seed": campaign.seed, "characters": characters}
    line = f"Started {campaign_path}: {counted(characters, 'character')}, seed {campaign.seed}."
    report(as_json, data, [line])
