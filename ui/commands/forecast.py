from functools import partial
from typing import Annotated

from ...rules.words import Between, counted
from ...table import operations as ops
from ...table.operations.signatures import Help, Scheduler, Seed, Workers
from ..likely import margin, sections, told
from ..output import if_slow, say
from ..reports import Shown, on_campaign


@on_campaign
def command(
    campaign: ops.Campaign,
    *,
    days: Annotated[int, Between(1, ops.MOST_DAYS), Help("How far to look ahead.")] = 28,
    futures: Annotated[int, Between(1, ops.MOST_FUTURES), Help("How many to play.")] = 200,
    whole: Annotated[bool, Help("List every aim, however unlikely.")] = False,
    seed: Seed = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> Shown:
    """What is likely to happen if the party does nothing. It changes nothing."""
    tell = partial(say, err=True)
    ahead = ops.forecast(
        campaign,
        days,
        futures,
        seed=seed,
        workers=workers,
        scheduler=scheduler,
        progress=if_slow,
        tell=tell,
    )
    last = ahead.first_day + days - 1
    lines = [f"If the party does nothing until day {last} ({counted(futures, 'future')}):"]
    listed = sections(ahead, whole)
    for heading, outcomes in listed.items():
        lines += ["", heading, *(line for each in outcomes for line in _lines(each))]
    if rest := len(ahead.outcomes) - sum(map(len, listed.values())):
        lines += ["", f"And {counted(rest, 'less likely outcome')}: see --all."]
    if not ahead.outcomes:
        lines.append("Nobody has an aim, and nothing grave happens.")
    return ahead, lines


def _lines(outcome: ops.Likelihood) -> list[str]:
    what, *notes = told(outcome)
    return [f"{outcome.chance:5.0%} ±{margin(outcome):<2}  {what}", *(" " * 11 + n for n in notes)]
