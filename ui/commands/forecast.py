from functools import partial
from typing import Annotated

from ...rules.words import Between, counted
from ...table import operations as ops
from ...table.operations.signatures import Help, Scheduler, Seed, Workers
from ..output import if_slow, say
from ..reports import Shown, on_campaign

MOST_LISTED = 12
UNLIKELY = 0.05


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
    lines, listed = (
        [f"If the party does nothing until day {last} ({counted(futures, 'future')}):"],
        0,
    )
    for heading, outcomes in _sections(ahead).items():
        if not whole:
            # An agenda is the GM's own plot, so it is listed whole unless it is very long.
            likely = [e for e in outcomes if e.name or max(e.chance, e.waits) >= UNLIKELY]
            is_short = (
                outcomes and outcomes[0].kind == "agenda" and len(outcomes) <= 2 * MOST_LISTED
            )
            outcomes = outcomes if is_short else likely[:MOST_LISTED]
        lines += ["", heading, *(line for each in outcomes for line in _lines(each))] * bool(
            outcomes
        )
        listed += len(outcomes)
    if rest := len(ahead.outcomes) - listed:
        lines += ["", f"And {counted(rest, 'less likely outcome')}: see --all."]
    return ahead, lines if ahead.outcomes else [
        *lines,
        "Nobody has an aim, and nothing grave happens.",
    ]


def _sections(ahead: ops.Forecast) -> dict[str, list[ops.Likelihood]]:
    headings = {"agenda": "Agendas", "grave": "Grave changes", "": "Other aims"}
    sections: dict[str, list[ops.Likelihood]] = {heading: [] for heading in headings.values()}
    for each in ahead.outcomes:
        sections[headings.get(each.kind, headings[""])].append(each)
    return sections


def _lines(outcome: ops.Likelihood) -> list[str]:
    margin = round(50 * (outcome.interval[1] - outcome.interval[0]))
    text = outcome.text[:1].upper() + outcome.text[1:]
    whose = "" if outcome.kind == "grave" else f" (for {outcome.who})"
    when = f", about day {outcome.day}" if outcome.day else ""
    lines = [f"{outcome.chance:5.0%} ±{margin:<2}  {text}{whose}{when}."]
    if step := outcome.turns_on:
        odds = f"{step.if_so:.0%} if so, {step.if_not:.0%} if not"
        lines.append(f"{'':11}Turns on whether {step.text}: {odds}.")
    if outcome.waits >= UNLIKELY:
        lines.append(f"{'':11}In {outcome.waits:.0%} it comes to wait for you, as a hook.")
    return lines
