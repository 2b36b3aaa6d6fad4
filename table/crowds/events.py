"""What can happen before a crowd. The phrases for each are in `narration/phrases/crowds.yaml`."""

from attrs import define

from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import Name
from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event


@define
class CalledOn(Event):
    KIND, LEADS = "move", True
    goal: Goal
    heckler: Name = ""


@define
class Spoke(Event):
    KIND, LEADS = "speech", True
    goal: Goal
    won: int
    size: int
    wavering: int


@define
class LookedOver(Event):
    KIND = "reaction"


@define
class ReadCrowd(Event):
    KIND, TEACHES = "insight", True
    bloc: str
    finding: Phrase


@define
class SwayedCrowd(Event):
    KIND = "sway"
    reached: int
    complied: int
    deed: Deed | None = None


@define
class SteppedOut(Event):
    KIND = "meeting"
    crowd: Name
