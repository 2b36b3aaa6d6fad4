"""What a solo game tells its player, beside the scenes' own events. Phrases are in `solo.yaml`."""

from ...npcs.sheets.deed import Deed
from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event


class Told(Event):
    """The target is the player. With nothing that it `says`, it only cues a line or a lesson."""

    says: Phrase | None = None
    as_kind: str = "story"
    """`prose.yaml` has the styles, cues and lessons of each kind."""

    @property
    def kind(self) -> str:
        return self.as_kind


class Sought(Event, kind="opening", leads=True):
    """An NPC goes after an act of the plot. The outcome is the way that it takes."""

    deed: Deed
