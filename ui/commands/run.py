import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import click

from ...rules.errors import SuasionError, unknown
from ...rules.words import Between, counted
from ...table import operations as ops
from ...table.engine.policies import flags
from ...table.operations.signatures import Help, Seed
from ..digest import as_data, digest, revision_line
from ..options import (
    TypedPolicies,
    json_option,
    policies_typed,
)
from ..output import if_slow, report, say
from ..parameters import typed
from ..reports import open_campaign

ORDERS = ("why", "veto", "restore", "all", "accept", "quit")


@click.command()
@typed
@json_option
def command(
    path: Annotated[Path, Help(form="CAMPAIGN")],
    *,
    days: Annotated[int, Between(1, ops.MOST_DAYS)] = 7,
    explained: Annotated[Sequence[int], Help("Explain an event.", "N")] = (),
    veto: Annotated[Sequence[int], Help("Drop it, and what follows.", "N")] = (),
    lift: Annotated[Sequence[int], Help("Take back a veto of the kept draft.", "N")] = (),
    accept: Annotated[bool, Help("Save the days, as one action that can be undone.")] = False,
    whole: Annotated[bool, Help("List the lesser events too.")] = False,
    policy: TypedPolicies = (),
    seed: Seed = None,
    as_json: bool,
) -> None:
    """Draft days in which the NPCs and factions act by themselves.

    The draft is the same each time until the campaign changes, so look first, and then run it
    again with --veto and --accept. At a terminal it asks instead.
    """
    with open_campaign(path) as campaign:
        policies = ops.draft_policies(campaign, policies_typed(policy))
        draft = ops.draft_days(
            campaign, days, lift=lift, seed=seed, policies=policies, progress=if_slow
        )
        revision = draft.veto(*veto) if veto else None
        reasons = {number: draft.why(number) for number in explained}
        last = draft.first_day + days - 1
        span = campaign.world.setting.calendar.day(draft.first_day, last)
        lines = [line for told in _numbered(reasons) for line in (*told, "")]
        lines += digest(draft, whole) if accept or veto or not reasons else []
        lines += [revision_line(revision)] if revision else []
        if draft.rest and not (whole or reasons):
            lines.append(f"And {counted(len(draft.rest), 'lesser event')}: see --all.")
        if draft.carried and not reasons:
            lines += ["", "Vetoed in the kept draft (--lift N takes one back):"]
            lines += [f" {number}  {each.text}." for number, each in draft.carried.items()]
        if not (accept or reasons):
            lines.insert(0, f"Draft of {span}. Nothing is saved until you accept it.")
        if not (accept or as_json or reasons) and sys.stdin.isatty() and sys.stdout.isatty():
            say(*lines)
            lines, accept = [], _talk_over(draft)
        options = f"--days {days}" + "".join(f" --veto {n}" for n in sorted(draft.vetoes))
        options += "".join(f" --lift {n}" for n in lift)
        unusual = ("" if seed is None else f" --seed {seed}") + flags(policies.typed)
        if accept:
            ops.accept_days(campaign, draft, f"run {options}{flags(policies.typed)}")
            lines.append(f"Saved {span} as action {campaign.number}.")
        elif unusual:
            file = shlex.quote(str(path))
            lines.append(f"To save this draft: suasion run {file} {options}{unusual} --accept")
    data = {"accepted": accept, "why": reasons, "revision": revision}
    if as_json or lines:
        report(as_json, as_data(draft) | data if as_json else None, lines)


def _numbered(reasons: dict[int, list[str]]) -> list[list[str]]:
    """Of several, each says which event it explains."""
    if len(reasons) < 2:
        return list(reasons.values())
    return [[f"{number}  {first}", *rest] for number, (first, *rest) in reasons.items()]


def _talk_over(draft: ops.Draft) -> bool:
    """Take orders until the draft is accepted or left."""
    say("why N, veto N, restore N, all, accept, quit")
    while True:
        try:
            words = click.prompt(">", prompt_suffix=" ").replace(",", " ").casefold().split()
        except click.Abort:
            words = ["quit"]
        if words == ["accept"]:
            return True
        if words in (["quit"], ["q"]):
            say("Nothing is saved.")
            return False
        try:
            say(*_obey(draft, *words or ["all"]))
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
        return [line for told in _numbered({n: draft.why(n) for n in numbers}) for line in told]
    revision = draft.veto(*numbers) if order == "veto" else draft.restore(*numbers)
    return [revision_line(revision), *(f" {n} now: {draft[n].text}." for n in revision.changed)]
