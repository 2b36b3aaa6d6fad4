from typing import Any

import click

from ...npcs.terms.defense import Argument, parse_frame
from ...rules.acts import Virtue
from ...rules.ratings import Pair
from ...table.gm.scenes import attack_once, goal_sought
from ...table.scenes.obligations import pile_of
from ..deeds import GOAL_HELP, argument_options, two_arguments, words_argument
from ..options import dice_option
from ..sitting import TableCommand, at_the_table


@click.command(epilog=GOAL_HELP)
@at_the_table()
@two_arguments
@words_argument("goal")
@argument_options
@click.option("--letter", is_flag=True, help="In writing, with Linguistics; the two need not meet.")
@dice_option
def command(
    sitting: TableCommand,
    actor: str,
    target: str,
    goal: str,
    using: str | None,
    frame: tuple[str, ...],
    subtle: bool,
    relevant: tuple[Virtue, ...],
    strike: tuple[Virtue, ...],
    letter: bool,
    dice: int,
) -> dict[str, Any]:
    """One social attack. Its Obligations stand until `cash` or Capitulation."""
    world, (actor, target) = sitting.world, sitting.two(actor, target)
    aim = goal_sought(world, actor, target, goal)
    argument = Argument(parse_frame(world, frame), subtle, relevant, strike)
    pair = Pair.parse(using) if using else None
    gave_in = sitting.play(
        attack_once(sitting.table, actor, target, aim, pair, argument, dice=dice, written=letter)
    )
    return {"capitulated": gave_in, "obligations": pile_of(world, actor, target, aim).obligations}
