"""What a solo game tells its player, beside the scenes' own events. Phrases are in `solo.yaml`."""

from ...npcs.sheets.deed import Deed
from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event


class Told(Event, kind="story"):
    """The target is the player. With nothing that it `says`, it only cues a line or a lesson."""

    says: Phrase | None = None

    @property
    def key(self) -> str:
        return "Told"


class Introduced(Told, kind="intro"): ...


class Befell(Told, kind="happening"): ...


class Arrived(Told, kind="arrival"): ...


class Portrayed(Told, kind="portrait"): ...


class Greeted(Told, kind="greeting"): ...


class Visited(Told, kind="visit"): ...


class Requested(Told, kind="want"): ...


class HeardLead(Told, kind="lead"): ...


class Noted(Told, kind="note"): ...


class SlippedOut(Told, kind="aside"): ...


class Tallied(Told, kind="tally"): ...


class Cued(Told, kind="cue"): ...


class Opened(Told, kind="opening"): ...


class Chose(Told, kind="choice"): ...


class Sought(Event, kind="opening", leads=True):
    """An NPC goes after an act of the plot. The outcome is the way that it takes."""

    deed: Deed
