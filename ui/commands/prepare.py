import click

from ...table.engine.checks import check_two
from ...table.scenes.duel import prepare_for
from ..deeds import two_arguments
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table(campaign_only=True, rolls=False, witnessed=False)
@two_arguments
def command(sitting: TableCommand, actor: str, target: str) -> None:
    """ACTOR gives this scene to preparing for a duel with TARGET in the next."""
    actor, target = sitting.two(actor, target)
    check_two(actor, target)
    prepare_for(sitting.table, actor, target)
