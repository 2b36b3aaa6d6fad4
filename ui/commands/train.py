import click

from ...table.gm.rulings import TRAININGS, train
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table(campaign_only=True, rolls=False)
@click.argument("name")
@click.argument("aim", type=click.Choice(TRAININGS, case_sensitive=False))
@click.argument("audiences", nargs=-1, metavar="[AUDIENCE]...")
def command(sitting: TableCommand, name: str, aim: str, audiences: tuple[str, ...]) -> None:
    """Spend a level's training, as a character or a persona.

    It goes on reputation with some audiences, on an act that is harder to see through (disguise),
    or on one that is further from the truth (spread).
    """
    train(sitting.table, sitting.world.find(name, personas=True), aim, audiences)
