"""The terms on the table."""

from typing import Self

from attrs import evolve, frozen

from ...rules.acts import Act
from ..sheets.claim import Claim
from ..sheets.deed import Deed
from ..sheets.names import Keyed, Label, Name
from ..sheets.phrase import Phrase, Quote
from .cast import Cast
from .fact import SharedTie, Viewer

SLOTS = ("item", "wealth", "secret", "promise", "threat", "claim")


@frozen(cache_hash=True, slots=False)
class Leverage:
    """What goes with a request: at most one thing of each kind."""

    item: Label = ""
    wealth: int = 0
    secret: Keyed = ""
    promise: Deed | None = None
    threat: Deed | None = None
    claim: Claim | None = None
    about: Name = ""
    """Whose secret it is."""

    def __bool__(self) -> bool:
        return bool(self.slots)

    @property
    def slots(self) -> list[str]:
        return [slot for slot in SLOTS if getattr(self, slot)]

    def parts(self) -> list["Leverage"]:
        return [
            Leverage(**{slot: getattr(self, slot)}, about=self.about if slot == "secret" else "")
            for slot in self.slots
        ]

    def plus(self, other: "Leverage") -> "Leverage":
        more = {slot: getattr(other, slot) for slot in other.slots}
        return evolve(self, **more, about=other.about or self.about)

    def phrases(self, by: str) -> tuple[Phrase, ...]:
        """A secret is told only once it is earned."""
        values: dict[str, object] = {"item": Quote(self.item), "secret": self.about}
        if claim := self.claim:
            upshot = Phrase("terms.upshot", act=claim.act, is_denial=claim.is_denial)
            values["claim"] = upshot if claim.asked else claim.phrase
        return tuple(
            Phrase(f"terms.{slot}", by=by, it=values.get(slot) or getattr(self, slot))
            for slot in self.slots
        )


@frozen
class Bargain(SharedTie):
    """What an asker has put on the table for an act, and what the target makes of it."""

    LASTS = "scene"
    act: Act = Act("do", "")
    terms: Leverage = Leverage()
    offer: float = 0
    menace: float = 0

    @property
    def key(self) -> str:
        return str(self.act)

    def seen_by(self, outlook: Viewer) -> Self | None:
        if outlook.viewer == self.who:
            return self.but(offer=0, menace=0)
        seen = super().seen_by(outlook)
        return seen and seen.but(terms=evolve(self.terms, secret=""))


def bargain_for(cast: Cast, asker: str, target: str, deed: Deed) -> Bargain | None:
    for bargain in cast.out(Bargain, asker):
        if bargain.toward == target and bargain.act == deed.act:
            return bargain
    return None
