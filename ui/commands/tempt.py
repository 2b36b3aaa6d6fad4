import click

from ...table.operations import tempt
from ..parameters import taking
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table()
@taking(tempt)
def command(sitting: TableCommand, name: str, thing: str) -> None:
    sitting.play(tempt(sitting.table, name, thing))
    if not sitting.table.events:
        who = sitting.world.find(name)
        sitting.lines.append(f"{who} feels no pull toward {thing}.")
