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
    is_due: bool = False
    """It goes against the player this week, unless the evening is spent on it."""

    @property
    def is_last(self) -> bool:
        return self.kind in ("topple", "yield")

    @property
    def objective(self) -> Phrase:
        return Phrase("campaign.objective", target=self.who, deed=self.deed)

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
    owing: tuple[Name, ...] = ()
    owed: tuple[Name, ...] = ()
    """Whom the player owed as it began, and who owed the player."""
    duped: tuple[Name, ...] = ()
    """Who acted on an old lie in it."""
    turned_on: tuple[Phrase, ...] = ()
    """The favors and lies from before, by which it was won."""


@frozen
class Saga(Fact):
    length: int = 0
    """With none, the player chooses when to have it out with the adversary."""
    adversary: Name = ""
    evenings: tuple[PastEvening, ...] = ()
    passed_over: tuple[Matter, ...] = ()
    """What was due, and that the player let be for the evening in hand."""
    on_offer: tuple[Matter, ...] = ()
    """This week's evenings as they were first shown, once the player has done something else."""

    @property
    def tonight(self) -> PastEvening | None:
        return next((each for each in self.evenings[-1:] if not each.ending), None)

    @property
    def over(self) -> tuple[PastEvening, ...]:
        return tuple(each for each in self.evenings if each.ending)

    @property
    def doubters(self) -> set[str]:
        """Those who have acted on a lie once, and will not again unless it is borne out."""
        found = set[str]()
        for each in self.over:
            if each.way and each.matter and each.matter.kind == "cover":
                found.discard(each.matter.friend)
            found.update(each.duped)
        return found

    @property
    def last_number(self) -> int:
        return self.length or MOST

    @property
    def is_late(self) -> bool:
        """House: in the second half there are fewer roads, more doubts, and more at stake."""
        return self.heat > 0.5

    @property
    def heat(self) -> float:
        """From 0 at the first evening to 1 at the last."""
        return min(1, len(self.over) / max(1, (self.length or FEWEST) - 1))
