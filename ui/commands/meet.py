from typing import Any

import click

from ...table.operations import meet_member, written
from ..parameters import words_argument
from ..sheets import sheet_lines
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table()
@words_argument("who")
@click.option("--bloc", default="", help="Pick from this bloc of the crowd.")
@click.option("--name", default="", help="Call them this.")
def command(sitting: TableCommand, who: str, bloc: str, name: str) -> dict[str, Any]:
    """Make a member of a crowd a character, who keeps all that has happened to them.

    WHO is a member whom a speech has named, or a crowd to pick anyone from.
    """

    met = meet_member(sitting.table, who, bloc, name)
    sitting.lines += sheet_lines(sitting.world, met)
    return {"character": written(sitting.world.character(met))}
