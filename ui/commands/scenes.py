"""Scenes, and single steps of them."""

from ...rules.reaction import HOSTILE, result
from ...table import operations as ops
from ..options import ACT_HELP, GOAL_HELP
from ..output import signed
from ..parameters import taking
from ..sitting import TableCommand, at_the_table, table_command

CHANGE_HELP = "GOAL is as for `debate`, but no Task and no new Failing."

ask = table_command(ops.ask, epilog=ACT_HELP)
attack = table_command(ops.attack, epilog=GOAL_HELP)
cash = table_command(ops.cash, "obligations", campaign_only=True)
change = table_command(ops.change, "changed", witnessed=False, epilog=CHANGE_HELP)
debate = table_command(ops.debate, epilog=GOAL_HELP)
demand = table_command(ops.demand, "answer", epilog=ACT_HELP)
duel = table_command(ops.duel, epilog=ACT_HELP)
prepare = table_command(ops.prepare, campaign_only=True, witnessed=False)
read = table_command(ops.read, "learned")
say = table_command(ops.say, campaign_only=True)
sway = table_command(ops.sway)
task = table_command(ops.settle_tasks, "done", campaign_only=True)
train = table_command(ops.train, campaign_only=True)
warn = table_command(ops.warn, campaign_only=True)


@at_the_table()
@taking(ops.tempt)
def tempt(sitting: TableCommand, name: str, thing: str) -> None:
    sitting.play(ops.tempt(sitting.table, name, thing))
    if not sitting.table.events:
        who = sitting.world.find(name)
        sitting.lines.append(f"{who} feels no pull toward {thing}.")


@at_the_table()
@taking(ops.react)
def react(sitting: TableCommand, viewer: str, subject: str) -> ops.Reaction:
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
