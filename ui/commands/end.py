from typing import Any

from ...table.operations import end
from ..output import if_slow
from ..parameters import taking
from ..sitting import TableCommand, at_the_table


@at_the_table(
    campaign_only=True, witnessed=False, epilog="`run` is for days in which the town acts."
)
@taking(end)
def command(sitting: TableCommand, **given: Any) -> object:
    sitting.seat.unsaid.add("roll")
    now = sitting.play(end(sitting.table, **given, progress=if_slow))
    today = sitting.table.world.setting.calendar.day(now.day)
    sitting.lines.append(
        f"It is {today}: scene {now.scene}, session {now.session}, story {now.story}."
    )
    return now
