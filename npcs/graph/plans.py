"""What a plan leaves in the world between its steps."""

from attrs import frozen

from ...rules.acts import Act
from ..sheets.deed import Deed
from ..sheets.names import Keyed, Label, Name
from .aims import Aim
from .fact import About, Tie
from .graph import FactGraph
from .ties import Knowable


@frozen
class Headway(Tie):
    """How far an aim has got. It has the aim's own two ends."""

    aim: Keyed = ""
    by: Name = ""
    """Who took the last step."""
    day: int = 0
    steps: int = 0
    setbacks: int = 0
    whim: int = 0
    """What decides between ways that are about as good. It holds until there is a setback."""

    @property
    def key(self) -> str:
        return self.aim


def headway_of(world: FactGraph, aim: Aim) -> Headway:
    """An aim that is taken up again starts afresh."""
    past = world.get(Headway, aim.who, aim.toward, aim.key)
    return past if past and past.day >= aim.day else Headway(aim.who, aim.toward, aim.key)


def is_urgent(world: FactGraph, aim: Aim) -> bool:
    """House: with less than two weeks to its deadline."""
    return 0 < aim.deadline < world.calendar.day + 14


@frozen
class Plot(Knowable):
    """A deed that someone has undertaken and not yet done. Those who know of it can foil it."""

    deed: Deed = Deed(Act("do", ""))
    asker: Name = ""
    ready: int = 0
    """The first day on which it can be done."""
    is_laid: bool = False
    """The doer has looked over the ground."""
    storyline: str = ""

    @property
    def key(self) -> str:
        return self.deed.act.verb


@frozen
class Sojourn(About):
    """Someone has gone a long way on an errand, and will come back."""

    home: Label = ""
    day: int = 0
    storyline: str = ""
