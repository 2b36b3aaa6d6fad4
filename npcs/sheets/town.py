"""Places, offices and timed events as a world file writes them."""

from typing import Annotated, ClassVar, Literal

from attrs import frozen

from ...rules.words import Dots
from .character import Day
from .effects import Effects
from .names import CharacterName, NameOf


@frozen
class Place:
    SHORT: ClassVar[str] = "text"
    text: str = ""
    far: bool = False
    """Reached only by letter, or by a journey."""


@frozen
class Office:
    SHORT: ClassVar[str] = "holder"
    holder: CharacterName | None = None
    appointed_by: Annotated[str, NameOf(("character", "faction", "office"))] | None = None
    """A person, a faction by its leader, or another office by its holder."""
    influence: Dots = 0
    """Its holder has at least this."""
    powers: tuple[str, ...] = ()
    """The stock deeds ask for arrest, fine, banish, outlaw, pardon, dismiss and license."""


@frozen(kw_only=True)
class Occasion(Effects):
    """It happens once, on the first morning that its day has come and its conditions hold."""

    text: str
    day: Day = 1
    name: str = ""
    seen: Literal["public", "secret"] = "public"
    """Whether the players are told its text."""
