from typing import Any

import click

from ...table.gm.scenes import cash_in, goal_sought
from ..deeds import two_arguments, words_argument
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table(campaign_only=True, rolls=False)
@two_arguments
@words_argument("goal", required=False)
def command(sitting: TableCommand, actor: str, target: str, goal: str) -> dict[str, Any]:
    """Turn ACTOR's Obligations over TARGET into Hesitation: one goal's, or all."""
    actor, target = sitting.two(actor, target)
    aim = goal_sought(sitting.world, actor, target, goal) if goal else None
    return {"obligations": cash_in(sitting.table, actor, target, aim)}
