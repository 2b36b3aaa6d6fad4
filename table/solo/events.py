"""What a solo game tells its player, beside the scenes' own events. Phrases are in `solo.yaml`."""

from attrs import define

from ...npcs.sheets.deed import Deed
from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event


@define
class Told(Event):
    """The target is the player. With nothing that it `says`, it only cues a line or a lesson."""

    KIND = "story"
    says: Phrase | None = None

    @property
    def key(self) -> str:
        return "Told"


class Introduced(Told):
    KIND = "intro"


class Befell(Told):
    KIND = "happening"


class Arrived(Told):
    KIND = "arrival"


class Portrayed(Told):
    KIND = "portrait"


class Greeted(Told):
    KIND = "greeting"


class Visited(Told):
    KIND = "visit"


class Requested(Told):
    KIND = "want"


class HeardLead(Told):
    KIND = "lead"


class Noted(Told):
    KIND = "note"


class SlippedOut(Told):
    KIND = "aside"


class Tallied(Told):
    KIND = "tally"


class Cued(Told):
    KIND = "cue"


class Opened(Told):
    KIND = "opening"


class Chose(Told):
    KIND = "choice"


@define
class Sought(Event):
    """An NPC goes after an act of the plot. The outcome is the way that it takes."""

    KIND, LEADS = "opening", True
    deed: Deed
