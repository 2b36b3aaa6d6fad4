"""How a solo campaign stands: the evenings that have been played, and the one in hand."""

from typing import ClassVar

from attrs import field, frozen

from ...npcs.graph.fact import Fact
from ...npcs.graph.town_facts import Memory
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.names import Name
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.scenario import PlotAct, Scenario

FEWEST, MOST = 8, 12
"""Evenings, where the player has not said how many."""


@frozen(kw_only=True)
class TownScenario(Scenario):
    """An evening that is cut from a storyline."""

    IS_APART: ClassVar[bool] = False


@frozen(kw_only=True)
class RealAct(PlotAct):
    """One that is a deed of the town's, with all that follows from it there."""

    deed: Deed
    doubts: dict[str, Name] = field(factory=dict)
    """What must be got past first, and whom each concerns."""


@frozen
class Threat:
    doer: Name
    deed: Deed
    asker: Name = ""
    is_due: bool = False
    """It is carried out this week, unless the player spends the evening on it."""


@frozen
class Matter:
    """What an evening can be about: getting `who` to do a deed. `evenings.yaml` has the kinds."""

    kind: str
    who: Name
    deed: Deed
    friend: Name = ""
    """For whose sake, or at whose bidding."""
    rival: Name = ""
    threat: Threat | None = None
    aim: Memory | None = None
    storyline: str = ""
    claim: Claim | None = None
    """The player's lie that it comes of."""
    weight: float = 0

    @property
    def likeness(self) -> tuple[str, str]:
        return self.deed.text, self.deed.about or self.deed.act.node


@frozen
class PastEvening:
    title: Phrase
    objective: Phrase
    cast: tuple[Name, ...]
    day: int
    matter: Matter | None = None
    """None for a written scenario that led into the campaign."""
    ending: Phrase | None = None
    """None while it is being played."""
    way: str = ""
    """How it was won, if it was."""


@frozen
class Saga(Fact):
    length: int = 0
    """With none, the player chooses when to have it out with the adversary."""
    adversary: Name = ""
    evenings: tuple[PastEvening, ...] = ()
    passed_over: tuple[Matter, ...] = ()
    """The threats that were due, and that the player let be for the evening in hand."""

    @property
    def tonight(self) -> PastEvening | None:
        return next((each for each in self.evenings[-1:] if not each.ending), None)

    @property
    def over(self) -> tuple[PastEvening, ...]:
        return tuple(each for each in self.evenings if each.ending)

    @property
    def last_number(self) -> int:
        return self.length or MOST

    @property
    def heat(self) -> float:
        """From 0 at the first evening to 1 at the last."""
        return min(1, len(self.over) / max(1, (self.length or FEWEST) - 1))
