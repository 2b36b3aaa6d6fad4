from functools import partial
from typing import Any

from ...table.operations import council
from ...table.operations.council_telling import in_brief
from ..gm_seat import GMSeat
from ..options import GOAL_HELP
from ..parameters import taking, with_lists
from ..sitting import TableCommand, at_the_table


def tell_in_brief(seat: GMSeat) -> None:
    """Unless the GM rolls or chooses for the NPCs, and so needs each step."""
    if not (seat.own_dice or seat.overrides):
        seat.telling = partial(in_brief, seat.table.world)


@with_lists
@at_the_table(epilog=GOAL_HELP)
@taking(council)
def command(sitting: TableCommand, **given: Any) -> object:
    tell_in_brief(sitting.seat)
    verdict = sitting.play(council(sitting.table, **given))
    sitting.lines.append(str(verdict))
    return verdict
