"""What an NPC might lie about, and whom it would ask about what it has been told."""

from collections.abc import Iterator

from ...npcs.graph.beliefs import Belief
from ...npcs.graph.cast import Cast
from ...npcs.graph.holds import tied_to
from ...npcs.graph.states import FactionSheet
from ...npcs.graph.ties import Membership
from ...npcs.knowledge.outlook import Outlook
from ...npcs.knowledge.truth import grounds, is_firsthand, is_lying, wearer_of
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.deed import LYING
from ...npcs.terms.claims import chance_to_believe, weighing
from ...npcs.terms.judging import judge
from ..personality.rules import Personality, Rule

TOO_BOLD = 25
"""A lie with a chance in 100 under this is not worth telling."""


def would_lie(cast: Cast, who: str, personality: Personality) -> bool:
    """Not with a personality that rules it out, nor against a trait."""
    lying = judge(cast, who, LYING.acts)
    return _rules_on_lying(personality) is not None and not (lying.tolls or lying.forbidden)


def taste_for_lying(personality: Personality) -> float:
    """The weight that its rules give to a lie. With none, it lies only to cover up."""
    return sum(rule.weight for rule in _rules_on_lying(personality) or ())


def _rules_on_lying(personality: Personality) -> list[Rule] | None:
    rules = [rule for rule in personality.rules["parley"] if "lie" in rule.moves]
    return None if any(rule.veto and not rule.when for rule in rules) else rules


def lies_chance(known: Cast, liar: str, hearer: str, claim: Claim) -> int:
    """In 100, and 0 for one that is no lie, has been tried, or that the hearer must see through."""
    if is_firsthand(known, hearer, claim) or grounds(known, hearer, claim):
        return 0
    if not is_lying(known, liar, claim):
        return 0
    return chance_to_believe(known, weighing(known, hearer, known.face_of(liar), claim))


def slanders(known: Cast, liar: str, hearer: str, foe: str) -> list[tuple[int, Claim]]:
    """Lies that would set the hearer against a foe, each with its chance, the likeliest first.

    The foe has wronged the hearer or what it is known to hold dear, or means to, or is of a side
    that it is against.
    """
    claims, felt = [], known.traits(hearer)
    dear = [t.toward for t in felt if known.is_close(hearer, t.toward) and t.toward != liar]
    for victim in (each for each in (*dear, hearer) if each != foe):
        is_own_side = victim in known.factions(foe, hearer) or known.is_close(foe, victim)
        # People know who has harmed them, though not who has betrayed them.
        if is_own_side or victim != hearer:
            claims.append(Claim("deed", foe, victim, "betray" if is_own_side else "harm"))
    claims.append(Claim("intent", foe, hearer, "harm"))
    sides = (t.toward for t in felt if t.stance.regard < 0 and known.get(FactionSheet, t.toward))
    claims += (Claim("member", foe, side) for side in sides)
    rated = ((lies_chance(known, liar, hearer, claim), claim) for claim in claims)
    return sorted((each for each in rated if each[0] >= TOO_BOLD), key=lambda each: -each[0])


def who_would_know(known: Outlook, belief: Belief) -> Iterator[str]:
    """NPCs not yet asked: those with no reason to lie first, and the source itself last."""
    me, claim = belief.who, belief.claim
    asked = {each.source for each in known.out(Belief, me) if each.claim.matter == claim.matter}
    found = [claim.toward] if claim.kind in ("deed", "debt") else []
    if claim.kind == "member":
        found += (
            each.who for each in known.into(Membership, claim.toward) if each.who != claim.who
        )
    found += [claim.who, *tied_to(known, claim.who)] if claim.who else []
    last = [belief.source] if not belief.found else []
    for face in dict.fromkeys((*(each for each in found if each not in asked), *last)):
        name = wearer_of(known, face)
        if name != me and known.is_free_npc(name):
            yield name
