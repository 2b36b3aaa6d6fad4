"""What happens in a council."""

from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import Name
from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event


class Convened(Event, kind="council", leads=True):
    """Before a vote there is no target."""

    goal: Goal
    voters: tuple[Name, ...] = ()


class TookSide(Event, kind="side"):
    """The outcome is `for`, `against` or `silent`."""


class WasDrawn(Event, kind="cause", is_detail=True):
    pulls: tuple[Phrase, ...]


class Pleaded(Event, kind="move", leads=True):
    frame: Phrase | None
    is_against: bool


class Tipped(Event, kind="obligations"):
    """The target's pile, once the two sides' have canceled."""

    net: int
    in_favor: int
    opposed: int


class Voted(Event, kind="vote"):
    in_favor: bool


class GaveVerdict(Event, kind="verdict", leads=True):
    goal: Goal


class Counted(Event, kind="verdict", leads=True):
    is_carried: bool
    ayes: int
    voters: int


class StoodByVerdict(Event, kind="verdict"):
    pass


class Helped(Event, kind="help"):
    dice: int
