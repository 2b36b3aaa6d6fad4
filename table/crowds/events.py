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
