from typing import Any

import click

from ...table.operations import add_character
from ..options import split_pair
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table(campaign_only=True, rolls=False)
@click.argument("name")
@click.argument("traits", nargs=-1, metavar="[TRAIT=VALUE]...")
@click.option(
    "--like", default="", metavar="NAME", help="A template, or a character to rate it as."
)
def command(sitting: TableCommand, name: str, traits: tuple[str, ...], like: str) -> dict[str, Any]:
    """Bring on a walk-on NPC, ordinary in all that is not given.

    For instance: add CAMPAIGN "Old Nan" willpower=5 personality=kindly
    """
    given = dict(split_pair("a trait", typed) for typed in traits)
    return {"name": add_character(sitting.table, name, given, like)}
