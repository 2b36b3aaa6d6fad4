"""How likely a hearer is to believe a claim, part by part."""

from typing import Literal

from ..graph.beliefs import Belief
from ..graph.cast import Cast
from ..graph.ties import Trait
from ..graph.word import credence
from ..knowledge.truth import is_firsthand, shows, truth, wearer_of
from ..sheets.claim import Claim
from ..sheets.phrase import Phrase

LEAST, MOST = 5, 95
"""Nobody is sure to be believed, or not to be."""
Judged = Literal["believed", "doubted", "caught"]
Parts = tuple[tuple[Phrase, int], ...]


def weighing(cast: Cast, hearer: str, speaker: str, claim: Claim) -> Parts:
    """In 100. `speaker` is the face that the hearer sees. Whether it is true plays no part."""
    house, subject = cast.house.claims, claim.who
    felt = (t for t in cast.between(Trait, speaker, subject) if cast.knows(hearer, t.known_by))
    held = (each.claim for each in cast.out(Belief, hearer) if each.is_held)
    is_contrary = shows(cast, claim, hearer) is False or any(map(claim.rules_out, held))
    amounts = {
        "credence": round(100 * credence(cast, hearer, speaker, "claim")),
        # An enemy believes the worst, and a friend the best.
        "leaning": house.leaning * claim.credit * cast.regard(hearer, subject),
        "spite": -house.motive * (claim.credit < 0 and any(t.stance.regard < 0 for t in felt)),
        "interest": -house.motive * bool(claim.asked or (claim.credit > 0 and subject == speaker)),
        "witness": house.witness * (claim.is_denial and claim.toward == speaker != subject),
        "contrary": -house.contrary * is_contrary,
    }
    slots = {"hearer": hearer, "speaker": speaker, "subject": subject}
    return tuple(
        (Phrase(f"weighed.{key}", **slots), amount)
        for key, amount in amounts.items()
        if amount or key == "credence"
    )


def foregone(
    cast: Cast, hearer: str, speaker: str, claim: Claim, liar: str, is_read: bool = False
) -> tuple[Judged, Phrase] | None:
    """How it is taken, and why, if the hearer has no need to weigh it."""

    def because(is_believed: bool, key: str, is_sure: bool = True) -> tuple[Judged, Phrase]:
        refused: Judged = "caught" if is_sure and liar == speaker else "doubted"
        why = Phrase(f"weighed.{key}", hearer=hearer, speaker=speaker)
        return "believed" if is_believed else refused, why

    heard = [each for each in cast.out(Belief, hearer) if each.claim == claim]
    if is_firsthand(cast, hearer, claim) or (liar and hearer == wearer_of(cast, liar)):
        return because(truth(cast, claim, liar), "firsthand")
    if any(each.found == "false" for each in heard):
        return because(False, "disproved", is_sure=is_read)
    if is_read:
        return because(liar != speaker, "read")
    if any(each.is_held for each in heard) or shows(cast, claim, hearer):
        return because(True, "already")
    return None


def with_hunch(cast: Cast, parts: Parts, net: int, is_lie: bool) -> Parts:
    """A test that falls short of the truth still leaves a feeling about it."""
    hunch = cast.house.claims.hunch * net * (-1 if is_lie else 1)
    return (*parts, (Phrase("weighed.hunch"), hunch)) if hunch else parts


def chance_to_believe(cast: Cast, parts: Parts, net: int = 0, is_lie: bool = False) -> int:
    """In 100."""
    total = sum(amount for _, amount in with_hunch(cast, parts, net, is_lie))
    return min(MOST, max(LEAST, total))
