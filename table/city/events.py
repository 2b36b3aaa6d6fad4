"""What unattended days add to the log. The phrases are in `narration/phrases/city.yaml`."""

from ...npcs.sheets.deed import Deed
from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event


class Happened(Event):
    """How a whole scene came out. The outcome is the kind of scene."""

    says: Phrase

    @property
    def kind(self) -> str:
        return "news" if self.witnesses else "happening"


class Rumored(Event, kind="news"):
    """The witnesses have heard what the target did."""

    deed: Deed
    was_asked: bool = False
