"""What a GM rules or edits. The phrases for each are in `narration/phrases/gm.yaml`."""

from attrs import define

from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import Name
from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event


@define
class Awarded(Event):
    KIND = "award"
    points: float
    is_loss: bool
    audience: str
    earned_by: str = ""


@define
class SharedSecret(Event):
    KIND, TEACHES = "telling", True
    hearers: tuple[Name, ...]
    secret: Phrase


@define
class SetTrait(Event):
    """The values are as a world file would write them."""

    KIND = "ruling"
    trait: str
    before: str
    after: str


@define
class Decreed(Event):
    KIND = "ruling"
    goal: Goal


@define
class Synced(Event):
    """The outcome is whose side was taken: `file` or `play`."""

    KIND = "sync"
    subject: Phrase
    change: Phrase


@define
class WalkedOn(Event):
    KIND = "arrival"


@define
class JoinedCast(Event):
    KIND = "arrival"


@define
class LeftStory(Event):
    KIND = "retirement"


@define
class CameBack(Event):
    KIND = "retirement"


@define
class ChoseByHand(Event):
    """A player's choice; or with no actor, the GM's own."""

    KIND = "choice"
    taken: str


@define
class ChoseForNPC(Event):
    KIND = "override"
    taken: str
    advised: str


@define
class RolledByHand(Event):
    KIND = "override"
