"""A forecast in words, for the terminal and the browser."""

from ..rules.words import capital
from ..table.operations import Forecast, Likelihood

MOST_LISTED = 12
UNLIKELY = 0.05
HEADINGS = {"agenda": "Agendas", "grave": "Grave changes", "": "Other aims"}
WAITING = "Will come to you as hooks"


def sections(ahead: Forecast, whole: bool = False) -> dict[str, list[Likelihood]]:
    found: dict[str, list[Likelihood]] = {name: [] for name in (*HEADINGS.values(), WAITING)}
    for each in ahead.outcomes:
        if not each.chance and each.waits >= UNLIKELY:
            found[WAITING].append(each.as_a_hook(ahead.futures))
        else:
            found[HEADINGS.get(each.kind, HEADINGS[""])].append(each)
    found[WAITING].sort(key=lambda each: -each.chance)
    listed = {heading: some if whole else _worth_reading(some) for heading, some in found.items()}
    return {heading: some for heading, some in listed.items() if some}


def _worth_reading(outcomes: list[Likelihood]) -> list[Likelihood]:
    # An agenda is the GM's own plot, so it is listed whole unless it is very long.
    if outcomes and outcomes[0].kind == "agenda" and len(outcomes) <= 2 * MOST_LISTED:
        return outcomes
    return [e for e in outcomes if e.name or max(e.chance, e.waits) >= UNLIKELY][:MOST_LISTED]


def margin(outcome: Likelihood) -> int:
    return round(50 * (outcome.interval[1] - outcome.interval[0]))


def told(outcome: Likelihood) -> list[str]:
    """What it is, and then what it hangs on."""
    whose = "" if outcome.kind == "grave" else f" (for {outcome.who})"
    when = f", about day {outcome.day}" if outcome.day else ""
    lines = [f"{capital(outcome.text)}{whose}{when}."]
    if step := outcome.turns_on:
        odds = f"{step.if_so:.0%} if so, {step.if_not:.0%} if not"
        lines.append(f"Turns on whether {step.text}: {odds}.")
    elif outcome.awaits and outcome.chance < UNLIKELY:
        lines.append(f"It {outcome.awaits}.")
    if outcome.waits >= UNLIKELY:
        lines.append(f"In {outcome.waits:.0%} it comes to wait for you, as a hook.")
    return lines
