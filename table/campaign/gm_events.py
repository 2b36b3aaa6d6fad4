"""What a GM rules or edits. The phrases for each are in `narration/phrases/gm.yaml`."""

from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import Label, Name
from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event


class Awarded(Event, kind="award"):
    points: float
    is_loss: bool
    audience: Label
    earned_by: str = ""


class NotUnderstood(Event, kind="ruling"):
    """A deed's words fit nothing in the library, so nobody is helped or harmed by it."""


class SharedSecret(Event, kind="telling", teaches=True):
    hearers: tuple[Name, ...]
    secret: Phrase

    @property
    def is_own(self) -> bool:
        return self.actor == self.secret.slots.get("who")


class SetTrait(Event, kind="ruling"):
    """The values are as a world file would write them."""

    trait: str
    before: str
    after: str


class Rewrote(Event, kind="ruling"):
    """Of an entry that is not a character. With no trait, it is added, or else `is_removed`."""

    what: str
    label: Label
    trait: str = ""
    before: str = ""
    after: str = ""
    is_removed: bool = False


class SetHolder(Event, kind="ruling"):
    """With no actor, the office is left vacant."""

    office: Label


class Decreed(Event, kind="ruling"):
    goal: Goal


class Synced(Event, kind="sync"):
    """The outcome is whose side was taken: `file` or `play`."""

    subject: Phrase
    change: Phrase


class WalkedOn(Event, kind="arrival"): ...


class JoinedCast(Event, kind="arrival"): ...


class LeftStory(Event, kind="retirement"): ...


class CameBack(Event, kind="retirement"): ...


class ChoseByHand(Event, kind="choice"):
    """A player's choice; or with no actor, the GM's own."""

    taken: str


class ChoseForNPC(Event, kind="override"):
    taken: str
    advised: str


class RolledByHand(Event, kind="override"): ...


class Hooked(Event, kind="hook", leads=True):
    """What the GM has done about a hook, a veto or a secret. With no outcome, it is played."""

    says: Phrase
