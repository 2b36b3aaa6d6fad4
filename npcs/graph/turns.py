"""How the town answers and moves on, with no scene played."""

from attrs import frozen

from ...rules.acts import Act
from ..sheets.effects import Effects
from ..sheets.names import Name
from ..sheets.phrase import Phrase
from .aims import Aim
from .fact import Fact
from .town_facts import UNSAID, Unseen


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
