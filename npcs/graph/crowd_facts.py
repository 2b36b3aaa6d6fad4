"""What play has done to a crowd. Each fact holds one packed number for every member of a bloc."""

from typing import Annotated, ClassVar

from attrs import frozen

from ...rules.ratings import Pair
from ...rules.time import Span
from ...rules.words import Between
from ..sheets.goal import Goal
from ..sheets.names import Keyed, Name
from .fact import About, SharedTie


@frozen
class Column(About):
    """`who` is the crowd."""

    bloc: str = ""
    packed: bytes = b""

    @property
    def key(self) -> str:
        return self.bloc


@frozen
class Converts(Column):
    """The members who have Capitulated to a goal, and not yet gone back."""

    goal: Goal = Goal("task")
    speaker: Name = ""
    """Who won all those that no `Credit` has."""

    @property
    def key(self) -> str:
        return f"{self.bloc}: {self.goal.contested}"


@frozen
class Credit(Column):
    """Those of a goal's converts whom a later speaker won."""

    goal: Goal = Goal("task")
    speaker: Name = ""

    @property
    def key(self) -> str:
        return f"{self.bloc}: {self.speaker}: {self.goal.contested}"


@frozen
class Wavering(Column):
    """A speaker's Obligations over those who have not given in."""

    LASTS = "story"
    goal: Goal = Goal("task")
    speaker: Name = ""

    @property
    def key(self) -> str:
        return f"{self.bloc}: {self.speaker}: {self.goal.contested}"


@frozen
class Goodwill(Column):
    """An actor's Casual Sway, as it stood on `day`."""

    LASTS = "story"
    actor: Name = ""
    day: int = 0

    @property
    def key(self) -> str:
        return f"{self.bloc}: {self.actor}"


@frozen
class Failures(Column):
    """How often an actor's Sway has failed with one pair."""

    LASTS: ClassVar[Span] = "scene"
    actor: Name = ""
    pair: Pair = Pair("charisma", "presence")

    @property
    def key(self) -> str:
        return f"{self.bloc}: {self.actor}: {self.pair}"


@frozen
class Botches(Failures):
    LASTS = "story"


@frozen
class Weariness(Column):
    """Willpower spent. House: a crowd has it all back by morning."""

    LASTS = "day"


@frozen
class Departed(Column):
    """The members who have been met, and are characters now."""


@frozen
class FirstName(About):
    """What a renamed crowd was called at first. Its members' ratings still follow from that."""

    was: str = ""


@frozen
class Carried(About):
    """A crowd has acted on a cause, and will not again while that lasts."""

    over: Keyed = ""
    day: int = 0

    @property
    def key(self) -> str:
        return self.over


@frozen
class StoodOut(About):
    """A member whom a speech has named. `who` is the crowd."""

    LASTS = "story"
    bloc: str = ""
    number: int = 0
    name: Name = ""

    @property
    def key(self) -> str:
        return self.name


@frozen
class Sighting(SharedTie):
    """A crowd has reacted to someone. Every member's dice follow from the seed."""

    seed: Annotated[int, Between(0, 2**64)] = 0
