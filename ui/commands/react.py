# Apart from the other scenes, which are slower to load.

from ...rules.reaction import HOSTILE, result
from ...table import operations as ops
from ..output import signed
from ..parameters import taking
from ..sitting import TableCommand, at_the_table


@at_the_table()
@taking(ops.react)
def command(sitting: TableCommand, viewer: str, subject: str) -> ops.Reaction:
    sitting.seat.unsaid |= {"roll", "reaction", "insight"}
    felt = sitting.play(ops.react(sitting.table, viewer, subject))
    if not felt.result:
        sees = "sees" if felt.saw_through else "does not see"
        sitting.lines.append(f"{felt.viewer} {sees} through {felt.subject}'s act.")
        return felt
    sums = f"{felt.roll} {felt.modifier:+} = {felt.total}"
    is_raised = felt.result not in (HOSTILE, result(sitting.world.house.reaction, felt.total))
    sums += ", raised because there is no cause for worse" if is_raised else ""
    sitting.lines += [
        f"{felt.viewer} is {felt.result} toward {felt.subject}: {sums}",
        *signed(felt.parts),
        *([f"{felt.viewer} sees through the act."] if felt.saw_through else []),
    ]
    return felt
