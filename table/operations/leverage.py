"""Leverage, as it is typed."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from ...agents.cues import openings, words_of
from ...agents.levers import blackmail
from ...agents.worths import can_pay
from ...npcs.files.claim_parsing import parse_claim
from ...npcs.graph.bargain import Leverage
from ...npcs.graph.cast import Cast, find_name
from ...npcs.graph.ties import Secret
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.names import EVERYONE
from ...rules.acts import VERBS
from ...rules.errors import SuasionError, quoted
from ...rules.words import counted, folded
from .names import deed_asked, find_secret
from .signatures import Help

Offers = Annotated[Sequence[str], Help("An item, '2 wealth' or a secret, paid on a win.", "THING")]
Promise = Annotated[str | Deed, Help("A deed to be done in return.", "ACT")]
Threat = Annotated[str | Deed, Help("A deed, or a secret to tell, if they refuse.", "ACT")]
Assertion = Annotated[str | Claim, Help("Something said with it: 'it would help Wick'.", "CLAIM")]
TELLING = ("tell", "expose", "reveal", "publish", "report", "leak", "spread", "announce", "out")
UNTELLING = "about been everyone from have that their them they this what when with your"


def leverage_typed(
    cast: Cast,
    actor: str,
    target: str,
    deed: Deed,
    offers: Sequence[str] = (),
    promise: str | Deed = "",
    threat: str | Deed = "",
    claim: str | Claim = "",
) -> Leverage:
    if claim and isinstance(claim, str):
        claim = parse_claim(cast, claim, actor, target, deed)
    terms = Leverage(
        claim=claim if isinstance(claim, Claim) else None,
        promise=deed_asked(cast, target, actor, _as_heard(promise)) if promise else None,
        threat=_threat(cast, actor, target, threat) if threat else None,
    )
    for part in (_offer(cast, actor, typed) for typed in offers):
        if part.slots[0] in terms.slots:
            raise SuasionError("offer one item, one sum and one secret at the most.")
        terms = terms.plus(part)
    return terms


def leverage_held(cast: Cast, actor: str, target: str) -> tuple[list[str], list[str]]:
    """What the actor has to offer, and to hold over the target, in words that can be typed."""
    sheet = cast.sheet(actor)
    secrets = [
        each
        for each in cast.every(Secret)
        if EVERYONE not in each.known_by
        and can_pay(cast, actor, Leverage(secret=each.name, about=each.who))
    ]
    sums = [f"{dots} wealth" for dots in range(1, sheet.resources + 1)]
    # A comma would part two offers, and a part of a secret will do.
    news = [max(each.text.split(","), key=len).strip() for each in secrets if each.who != target]
    return [*sheet.items, *sums, *news], [each.text for each in secrets if each.who == target]


def _offer(cast: Cast, actor: str, typed: str) -> Leverage:
    sheet = cast.sheet(actor)
    if dots := re.fullmatch(r"(\d{1,3}) (?:dots? of )?wealth", folded(typed)):
        if not 1 <= int(dots[1]) <= sheet.resources:
            mend = (
                f"Offer from 1 to {sheet.resources}" if sheet.resources else "Offer something else"
            )
            raise SuasionError(f"{actor} has {counted(sheet.resources, 'dot')} of wealth. {mend}.")
        return Leverage(wealth=int(dots[1]))
    with suppress(SuasionError):
        return Leverage(item=find_name("item", typed, list(sheet.items)))
    is_item = folded(typed) in map(folded, cast.setting.items)
    if not is_item and (secret := _secret(cast, actor, typed)):
        return Leverage(secret=secret.name, about=secret.who)
    things = ", ".join([*sheet.items, *["'1 wealth'"] * bool(sheet.resources)])
    mend = f"Offer {things} or a secret" if things else "Offer a secret, or promise a deed"
    raise SuasionError(f"{actor} has no {quoted(typed)} to offer. {mend}.")


def _as_heard(typed: str | Deed) -> str | Deed:
    """A promise or a threat is said to `you`, who would ask for it or dread it as `me`."""
    if isinstance(typed, Deed):
        return typed
    swaps = {"you": "me", "him": "me", "your": "my", "his": "my", "my": "their"}
    return " ".join(swaps.get(word, word) for word in typed.split())


def _threat(cast: Cast, actor: str, target: str, typed: str | Deed) -> Deed:
    is_act = isinstance(typed, Deed) or folded(typed).startswith(tuple(f"{v} " for v in VERBS))
    if not is_act:
        words = _alluded_to(cast, actor, target, str(typed)) or str(typed)
        if secret := _secret(cast, actor, words):
            return blackmail(secret)
    heard = _as_heard(typed)
    return deed_asked(cast, actor if heard == typed else target, actor, heard)


def _alluded_to(cast: Cast, actor: str, target: str, typed: str) -> str:
    """The name of the target's secret that a threat to tell has most words of, if one has."""
    if {verb for verb, _ in openings(typed)}.isdisjoint(TELLING):
        return ""
    names = {stem for name in cast.names() for stem in _stems(name)}
    said = _stems(typed.strip().partition(" ")[2]) - names - _stems(UNTELLING)
    shared = {
        each.name: len(said & _stems(f"secret {each.name} {each.text}"))
        for each in cast.every(Secret)
        if each.who == target
        and EVERYONE not in each.known_by
        and can_pay(cast, actor, Leverage(secret=each.name, about=target))
    }
    best = [name for name, count in shared.items() if count and count == max(shared.values())]
    return best[0] if len(best) == 1 else ""


def _stems(text: str) -> set[str]:
    return {word[:4] for word in words_of(text) if len(word) >= 4}


def _secret(cast: Cast, actor: str, typed: str) -> Secret | None:
    """One that could be told, if the words mean any."""
    try:
        secret = find_secret(cast, typed) if typed.strip() else None
    except SuasionError:
        return None
    if secret and not can_pay(cast, actor, Leverage(secret=secret.name, about=secret.who)):
        raise SuasionError(f"{actor} does not know that secret. Have someone tell them first.")
    if secret and EVERYONE in secret.known_by:
        raise SuasionError("that secret is already out. Use something else.")
    return secret
