from typing import Any

import click

from ...rules.time import parse_minutes
from ...table.gm.scenes import deed_asked
from ...table.scenes.approach import approach
from ..deeds import ACT_HELP, deed_options, marks, two_arguments, words_argument
from ..options import dice_option
from ..sitting import TableCommand, at_the_table


@click.command(epilog=ACT_HELP)
@at_the_table()
@two_arguments
@words_argument("act", required=False)
@click.option("--time", default="day", show_default=True, help="The time there is: 30m, 2h, day.")
@deed_options
@dice_option
def command(
    sitting: TableCommand, actor: str, target: str, act: str, time: str, dice: int, **given: Any
) -> dict[str, Any]:
    """ACTOR goes to TARGET for something, and chooses how to get it.

    With no ACT, an NPC asks for what it most wants.
    """
    actor, target = sitting.two(actor, target)
    deed = deed_asked(sitting.world, actor, target, act, **marks(sitting.world, **given))
    outcome = sitting.play(approach(sitting.table, actor, target, deed, parse_minutes(time), dice))
    return sitting.conclude(outcome, actor, target, str(deed))
