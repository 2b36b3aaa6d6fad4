from functools import partial
from typing import Any

from ...table.operations import council
from ...table.operations.council_telling import in_brief
from ..options import GOAL_HELP
from ..parameters import taking, with_lists
from ..sitting import TableCommand, at_the_table


@with_lists
@at_the_table(epilog=GOAL_HELP)
@taking(council)
def command(sitting: TableCommand, **given: Any) -> object:
    seat = sitting.seat
    # One who rolls or chooses for the NPCs needs each step.
    if not (seat.own_dice or seat.overrides):
        seat.telling = partial(in_brief, sitting.world)
    verdict = sitting.play(council(sitting.table, **given))
    sitting.lines.append(str(verdict))
    return verdict
