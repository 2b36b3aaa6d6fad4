"""Places, offices and timed events as a world file writes them."""

from typing import ClassVar

from attrs import frozen

from ...rules.words import Dots
from .character import Day
from .effects import Effects, Party
from .names import CharacterName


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
    appointed_by: Party | None = None
    """A person, or a faction by its leader."""
    influence: Dots = 0
    """Its holder has at least this."""
    powers: tuple[str, ...] = ()
    """What a deed may ask with `can`, such as arrest, pardon, dismiss or license."""


@frozen(kw_only=True)
class Occasion(Effects):
    """It happens once, on the first morning that its day has come and its conditions hold."""

    text: str
    day: Day = 1
    name: str = ""
