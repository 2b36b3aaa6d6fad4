from pathlib import Path
from typing import Literal

import click

from ...table.operations import sync
from ..busy import busily
from ..options import FILE, split_pair
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table(campaign_only=True, rolls=False, witnessed=False)
@click.argument("file", metavar="[WORLD]", type=FILE, required=False)
@click.option("--keep", type=click.Choice(["play", "file"]), help="Settle every conflict so.")
@click.option("--rename", "renames", multiple=True, metavar="OLD=NEW", help="A changed name.")
@click.option("--retire", "retiring", multiple=True, metavar="NAME", help="Removed, not renamed.")
def command(
    sitting: TableCommand,
    file: Path | None,
    keep: Literal["play", "file"] | None,
    renames: tuple[str, ...],
    retiring: tuple[str, ...],
) -> None:
    """Bring edits to the world file into a campaign.

    WORLD is needed only if the file has moved.
    """

    assert sitting.campaign and sitting.action
    names = dict(split_pair("--rename", typed) for typed in renames)
    scene = sync(
        sitting.campaign, sitting.action, file, keep=keep, renames=names, retiring=retiring
    )
    sitting.play(busily("Syncing", scene))
    if not sitting.table.events:
        sitting.lines.append("The campaign already agrees with the file.")
