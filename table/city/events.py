"""What unattended days add to the log. The phrases are in `narration/phrases/city.yaml`."""

from attrs import define

from ...npcs.sheets.deed import Deed
from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event


@define
class Happened(Event):
    """How a whole scene came out. The outcome is the kind of scene."""

    says: Phrase

    @property
    def kind(self) -> str:
        return "news" if self.witnesses else "happening"


@define
class Rumored(Event):
    """The witnesses have heard what the target did."""

    KIND = "news"
    deed: Deed
