from typing import Any

import click

from ...table.gm.scenes import goal_sought
from ...table.scenes.approach import counter_goal
from ...table.scenes.debate import debate
from ..deeds import GOAL_HELP, turns_option, two_arguments, words_argument
from ..options import dice_option
from ..sitting import TableCommand, at_the_table


@click.command(epilog=GOAL_HELP)
@at_the_table()
@two_arguments
@words_argument("goal", required=False)
@click.option("--counter", metavar="GOAL", help="What TARGET argues back for.")
@click.option("--written", is_flag=True, help="By an exchange of letters.")
@turns_option
@dice_option
def command(
    sitting: TableCommand,
    actor: str,
    target: str,
    goal: str,
    counter: str | None,
    written: bool,
    turns: int | None,
    dice: int,
) -> dict[str, Any]:
    """Social attacks in turn, until one side gives in or breaks off."""
    world, table, (actor, target) = sitting.world, sitting.table, sitting.two(actor, target)
    aim = goal_sought(world, actor, target, goal)
    reply = goal_sought(world, target, actor, counter) if counter else None
    if not (reply or world.sheet(target).pc):
        reply = counter_goal(table, target, actor)
    scene = debate(table, actor, target, aim, reply, turns, dice=dice, written=written)
    return sitting.conclude(sitting.play(scene), actor, target, aim.words)
