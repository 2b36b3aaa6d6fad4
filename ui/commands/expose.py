import click

from ...table.gm.rulings import find_people, reveal
from ..deeds import words_argument
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table(campaign_only=True, rolls=False)
@click.argument("teller")
@words_argument("secret")
@click.option("--to", "hearers", multiple=True, metavar="NAME", help="Tell only these; or party.")
def command(sitting: TableCommand, teller: str, secret: str, hearers: tuple[str, ...]) -> None:
    """TELLER makes a secret public, or passes it on."""
    world = sitting.world
    reveal(sitting.table, world.find(teller), secret, find_people(world, hearers))
