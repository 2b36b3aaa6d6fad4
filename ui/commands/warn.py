import click

from ...table.gm.scenes import tip_off
from ..deeds import two_arguments
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table(campaign_only=True, rolls=False)
@two_arguments
@click.option("--of", "attacker", metavar="NAME", help="The attacker, if ACTOR only guesses it.")
def command(sitting: TableCommand, actor: str, target: str, attacker: str | None) -> None:
    """ACTOR tells TARGET of a subtle attack on it."""
    named = sitting.world.find(attacker) if attacker else None
    tip_off(sitting.table, *sitting.two(actor, target), named)
