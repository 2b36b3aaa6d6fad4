from typing import Any

import click

from ...table.gm.scenes import deed_asked
from ...table.scenes.duel import duel
from ..deeds import (
    ACT_HELP,
    deed_options,
    marks,
    turns_option,
    two_arguments,
    using_option,
    words_argument,
)
from ..options import dice_option
from ..sitting import TableCommand, at_the_table


@click.command(epilog=ACT_HELP)
@at_the_table()
@two_arguments
@words_argument("act", required=False)
@using_option
@click.option("--against", metavar="PAIR", help="The defender's pair.")
@turns_option
@deed_options
@dice_option
def command(
    sitting: TableCommand,
    actor: str,
    target: str,
    act: str,
    using: str | None,
    against: str | None,
    turns: int | None,
    dice: int,
    **given: Any,
) -> dict[str, Any]:
    """A duel of Dominance, to make TARGET do something."""
    actor, target = sitting.two(actor, target)
    deed = deed_asked(sitting.world, actor, target, act, **marks(sitting.world, **given))
    sitting.seat.will_use(actor, using)
    sitting.seat.will_use(target, against)
    outcome = sitting.play(duel(sitting.table, actor, target, deed, turns, dice=dice))
    return sitting.conclude(outcome, actor, target, str(deed))
