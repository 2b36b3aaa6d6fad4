"""What can happen before a crowd. The phrases for each are in `narration/phrases/crowds.yaml`."""

from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import Label, Name
from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event


class CalledOn(Event, kind="move", leads=True):
    goal: Goal
    heckler: Name = ""


class Spoke(Event, kind="speech", leads=True):
    goal: Goal
    won: int
    size: int
    wavering: int
    gained: int | None = None

    @property
    def before(self) -> int:
        """Those of the won whom the speech did not need to move."""
        return 0 if self.gained is None else self.won - self.gained


class Rose(Event, kind="carried"):
    """The actor is a crowd, and the target is who moved it."""

    goal: Goal


class LookedOver(Event, kind="reaction"): ...


class ReadCrowd(Event, kind="insight", teaches=True):
    bloc: Label
    finding: Phrase


class SwayedCrowd(Event, kind="sway"):
    reached: int
    complied: int
    deed: Deed | None = None


class SteppedOut(Event, kind="meeting"):
    crowd: Name
