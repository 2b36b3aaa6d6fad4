"""What the town has in hand between one unattended day and the next."""

from attrs import frozen

from ...rules.acts import Act
from ..sheets.deed import Deed
from ..sheets.goal import Goal
from ..sheets.names import Keyed, Label, Name
from ..sheets.phrase import Phrase
from .fact import Fact, Tie

UNSAID = Phrase("why.begun")
"""The reason for what no plan began."""


@frozen
class Pursuit(Tie):
    """How a character or faction has fared with someone over one matter, and when."""

    matter: Keyed = ""
    day: int = 0
    tries: int = 0
    is_done: bool = False
    is_written: bool = False
    """How format 1 says that a want or an agenda item is won."""
    why: Phrase = UNSAID
    sent_by: Name = ""
    faction: Name = ""
    storyline: str = ""
    aim: Keyed = ""

    @property
    def key(self) -> str:
        return self.matter


@frozen
class Errand(Tie):
    """A character means to take a goal to someone: for another, or by force for itself."""

    goal: Goal = Goal("task")
    why: Phrase = UNSAID
    sent_by: Name = ""
    faction: Name = ""
    day: int = 0
    storyline: str = ""

    @property
    def key(self) -> str:
        return self.goal.contested


@frozen
class Stirred(Tie):
    """A character has learned what another did, and has yet to take it to heart."""

    LASTS = "story"
    is_grateful: bool = False
    cause: Phrase = Phrase("cause.unknown")
    """To follow "who": `agreed to testify against Pell`."""
    act: Act | None = None
    storyline: str = ""


@frozen
class Unseen(Tie):
    """An edge that only the GM knows of."""

    def seen_by(self, outlook: object) -> None:
        return None


@frozen
class News(Unseen):
    """How far word of a deed has got. Who has heard is on the `KnownFor` between the same two."""

    verb: str = ""
    text: str = ""
    """The deed's own, if it had any."""
    tellers: tuple[Name, ...] = ()
    days_left: int = 0
    heard: int = 0
    was_asked: bool = False
    about: Name = ""
    """Whom the text speaks of, if not the act's node."""
    like: str = ""
    """Which deed of the library it was."""
    asker: Name = ""
    storyline: str = ""
    gravity: int = 2
    item: Label = ""
    """What changed hands."""
    day: int = 0

    @property
    def key(self) -> str:
        return self.verb

    @property
    def act(self) -> Act:
        return Act(self.verb, self.toward)

    @property
    def deed(self) -> Deed:
        return Deed(self.act, self.text, about=self.about or None, like=self.like)


@frozen
class Acclaim(Unseen):
    """A loop on a character: the part of its public reputation that was gained unattended."""

    points: int = 0


@frozen
class Poll(Unseen):
    """From a faction to a crowd: the part of it behind the faction as some days ended."""

    days: tuple[int, ...] = ()
    shares: tuple[float, ...] = ()


@frozen
class Memory:
    kind: str
    who: Name
    toward: Name
    key: Keyed


@frozen
class Memories(Fact):
    """The passing facts that one unattended day made, so that they can be forgotten in time."""

    day: int = 0
    made: tuple[Memory, ...] = ()

    @property
    def key(self) -> str:
        return str(self.day)
