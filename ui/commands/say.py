import click

from ...table.engine.checks import check_two
from ...table.scenes.learning import state
from ..deeds import two_arguments, words_argument
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table(campaign_only=True, rolls=False)
@two_arguments
@words_argument("text")
@click.option("--lie", is_flag=True)
def command(sitting: TableCommand, actor: str, target: str, text: str, lie: bool) -> None:
    """ACTOR tells TARGET something that a reading in this scene could test."""
    actor, target = sitting.two(actor, target)
    check_two(actor, target)
    state(sitting.table, actor, target, text, is_true=not lie)
