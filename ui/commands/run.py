import sys
from pathlib import Path

import click

from ...rules.errors import SuasionError, unknown
from ...rules.words import counted
from ...table import operations as ops
from ..digest import as_data, digest, revision_line
from ..options import campaign_argument, json_option, policies_typed, policy_option, seed_option
from ..output import if_slow, report, say
from ..reports import open_campaign

ORDERS = ("why", "veto", "restore", "all", "accept", "quit")


@click.command()
@campaign_argument
@click.option("--days", type=click.IntRange(1, ops.MOST_DAYS), default=7, show_default=True)
@click.option("--why", type=int, multiple=True, metavar="N", help="Explain an event.")
@click.option("--veto", type=int, multiple=True, metavar="N", help="Drop it, and what follows.")
@click.option("--accept", is_flag=True, help="Save the days, as one action that can be undone.")
@click.option("--all", "everything", is_flag=True, help="List the lesser events too.")
@policy_option
@seed_option
@json_option
def command(
    campaign_path: Path,
    days: int,
    why: tuple[int, ...],
    veto: tuple[int, ...],
    accept: bool,
    everything: bool,
    policy: tuple[str, ...],
    seed: int | None,
    as_json: bool,
) -> None:
    """Draft days in which the NPCs and factions act by themselves.

    The draft is the same each time until the campaign changes, so look first, and then run it
    again with --veto and --accept. At a terminal it asks instead.
    """

    with open_campaign(campaign_path) as campaign:
        policies = policies_typed(policy)
        draft = ops.draft_days(campaign, days, seed=seed, policies=policies, progress=if_slow)
        revision = draft.veto(*veto) if veto else None
        reasons = {number: draft.why(number) for number in why}
        last = draft.first_day + days - 1
        span = f"day {last}" if days == 1 else f"days {draft.first_day} to {last}"
        lines = [line for told in reasons.values() for line in (*told, "")]
        lines += digest(draft, everything) if accept or veto or not why else []
        lines += [revision_line(revision)] if revision else []
        if draft.rest and not (everything or why):
            lines.append(f"And {counted(len(draft.rest), 'lesser event')}: see --all.")
        if not (accept or why):
            lines.insert(0, f"Draft of {span}. Nothing is saved until you accept it.")
        if not (accept or as_json or why) and sys.stdin.isatty() and sys.stdout.isatty():
            say(*lines)
            lines, accept = [], _talk_over(draft)
        if accept:
            vetoes = "".join(f" --veto {number}" for number in sorted(draft.vetoes))
            ops.accept_days(campaign, draft, f"run --days {days}{vetoes}")
            lines.append(f"Saved {span} as action {campaign.number}.")
    data = {"accepted": accept, "why": reasons, "revision": revision}
    if as_json or lines:
        report(as_json, as_data(draft) | data if as_json else None, lines)


def _talk_over(draft: ops.Draft) -> bool:
    """Take orders until the draft is accepted or left."""
    say("why N, veto N, restore N, all, accept, quit")
    while True:
        try:
            typed = click.prompt(">", prompt_suffix=" ").replace(",", " ").casefold().split()
        except click.Abort:
            typed = ["quit"]
        if typed == ["accept"]:
            return True
        if typed in (["quit"], ["q"]):
            say("Nothing is saved.")
            return False
        try:
            say(*_obey(draft, *typed or ["all"]))
        except SuasionError as error:
            say(str(error))


def _obey(draft: ops.Draft, order: str, *words: str) -> list[str]:

    if order not in ORDERS:
        raise unknown("order", order, ORDERS)
    if order == "all":
        return digest(draft, everything=True)
    if order in ("accept", "quit"):
        raise SuasionError(f"{order} is for the whole draft. Type it alone.")
    if not (words and all(word.isdecimal() and len(word) < 10 for word in words)):
        raise SuasionError(f"{order} takes the number of an event, as in `{order} 2`.")
    numbers = list(map(int, words))
    if order == "why":
        return [line for number in numbers for line in draft.why(number)]
    revision = draft.veto(*numbers) if order == "veto" else draft.restore(*numbers)
    return [revision_line(revision), *(f" {n} now: {draft[n].text}." for n in revision.changed)]
