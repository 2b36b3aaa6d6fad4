"""What can happen to a claim. The phrases are in `narration/phrases/claims.yaml`."""

from typing import Self

from ...npcs.sheets.claim import Claim
from ...npcs.sheets.names import Name
from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event


class Claimed(Event, kind="statement", leads=True, teaches=True):
    """Only the speaker and the GM know that it is a lie, and what that has cost."""

    claim: Claim
    is_lie: bool = False
    paid: int = 0

    @property
    def key(self) -> str:
        claim = self.claim
        if claim.words and claim == Claim("secret", self.actor, words=claim.words):
            return "Claimed.of oneself"
        return "Claimed.quoted" if claim.is_quoted else "Claimed"

    def seen_by(self, viewer: str) -> Self | None:
        seen = super().seen_by(viewer)
        return seen.but(is_lie=False, paid=0) if seen and viewer != self.actor else seen


class RolledBelief(Event, kind="roll", is_detail=True):
    """With a `cause`, the die did not matter."""

    d100: int
    chance: int
    parts: tuple[Phrase, ...]
    cause: Phrase | None = None


class TookClaim(Event, kind="belief"):
    """The target is who made it."""

    claim: Claim


class Inquired(Event, kind="inquiry", leads=True):
    claim: Claim


class FoundOut(Event, kind="belief"):
    claim: Claim


class LieExposed(Event, kind="lie", leads=True):
    """The target is the liar, and the actor has found it out."""

    claim: Claim
    undeceived: tuple[Name, ...] = ()
    """The others who believed it."""

    def seen_by(self, viewer: str) -> Self | None:
        seen = super().seen_by(viewer)
        return seen and seen.but(undeceived=())
