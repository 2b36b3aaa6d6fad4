"""Scenes, and single steps of them."""

from ...table import operations as ops
from ..options import ACT_HELP, GOAL_HELP
from ..parameters import taking
from ..sitting import TableCommand, at_the_table, table_command

CHANGE_HELP = "GOAL is as for `debate`, but no Task and no new Failing."

ask = table_command(ops.ask, epilog=ACT_HELP)
attack = table_command(ops.attack, epilog=GOAL_HELP)
cash = table_command(ops.cash, "obligations", campaign_only=True)
change = table_command(ops.change, "changed", witnessed=False, epilog=CHANGE_HELP)
claim = table_command(ops.claim, "taken", epilog=f"CLAIM is {ops.CLAIM_FORMS}.")
debate = table_command(ops.debate, epilog=GOAL_HELP)
demand = table_command(ops.demand, "answer", epilog=ACT_HELP)
duel = table_command(ops.duel, epilog=ACT_HELP)
prepare = table_command(ops.prepare, campaign_only=True, witnessed=False)
read = table_command(ops.read, "learned")
say = table_command(ops.say, campaign_only=True)
sway = table_command(ops.sway)
task = table_command(ops.settle_tasks, "done", campaign_only=True)
train = table_command(ops.train, campaign_only=True)
verify = table_command(ops.verify, "found")
warn = table_command(ops.warn, campaign_only=True)


@at_the_table()
@taking(ops.tempt)
def tempt(sitting: TableCommand, name: str, thing: str) -> None:
    sitting.play(ops.tempt(sitting.table, name, thing))
    if not sitting.table.events:
        who = sitting.world.find(name)
        sitting.lines.append(f"{who} feels no pull toward {thing}.")
