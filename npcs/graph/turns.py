"""How the town answers and moves on, with no scene played."""

from attrs import field, frozen

from ...rules.acts import Act
from ..sheets.clause import Clause
from ..sheets.effects import Effects
from ..sheets.names import Name
from ..sheets.phrase import Phrase
from .aims import Aim
from .fact import About, Fact
from .town_facts import UNSAID, News, Unseen


@frozen
class Turn(Unseen):
    """A turn of events, decided and yet to come about: at once at the table, or else that night."""

    kind: str = ""
    says: Phrase = UNSAID
    """A sentence with no full stop."""
    why: Phrase = UNSAID
    effects: Effects = Effects()
    """It comes about only while their conditions hold."""
    aims: tuple[Aim, ...] = ()
    """Those that are taken up, and those that end."""
    facts: tuple[Fact, ...] = ()
    """What the language of effects cannot say, such as a new faction's sheet."""
    follows: tuple[Fact, ...] = ()
    """Whatever last changed one of these is its cause."""
    weight: float = 4
    is_public: bool = False
    storyline: str = ""
    faction: Name = ""

    @property
    def key(self) -> str:
        return self.kind


@frozen
class Grudge(Unseen):
    """The last wrong that a person or a faction has laid at another's door."""

    act: Act = Act("harm", "")
    done: int = 0
    """The day of the deed, which is answered once however often it is heard of."""
    day: int = 0
    blows: int = 1
    """How many wrongs have gone back and forth, with this one."""
    storyline: str = ""
    cost: dict[Name, int] = field(factory=dict, hash=False)
    """What a faction's standing fell by, and toward whom."""
    latest_cost: dict[Name, int] = field(factory=dict, hash=False)
    """The part of that which is owed to this wrong, and comes back if it proves a lie."""


@frozen
class Mystery(Unseen):
    """From the victim of a wrong to its doer, whom nobody concerned has yet named."""

    news: News = News("", "")
    seeker: Name = ""


@frozen
class Since(About):
    """When play made something so, which time may undo."""

    clause: Clause = Clause("", "")
    day: int = 0
    storyline: str = ""

    @property
    def key(self) -> str:
        return f"{self.clause.test} {self.clause.name}".strip()

    def seen_by(self, outlook: object) -> None:
        return None


@frozen
class Usual(About):
    """Someone's `wealth` or `influence` before play moved it, toward which it drifts."""

    what: str = "wealth"
    dots: int = 0

    @property
    def key(self) -> str:
        return self.what

    def seen_by(self, outlook: object) -> None:
        return None
