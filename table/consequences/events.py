"""What consequences add to the log. The phrases are in `narration/phrases/consequences.yaml`."""

from ...npcs.sheets.clause import Clause
from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event


class Changed(Event, kind="consequence"):
    """Something about the target is now so, or no longer; or a rating has moved by `amount`."""

    says: Phrase
    clause: Clause
    is_so: bool = True
    amount: float = 0

    @property
    def is_grave(self) -> bool:
        clause = self.clause
        return (
            self.is_so and clause.test == "is" and clause.name in ("dead", "captive", "dissolved")
        )


class AimEnded(Event, kind="aim"):
    """The actor owned it, and the outcome is how it ended."""

    aim: Phrase
    storyline: str = ""


class Turned(Event, kind="aim"):
    """The actor has answered a deed that was done at the table."""

    says: Phrase
    storyline: str = ""


class CameToPass(Event, kind="occasion", leads=True):
    """One of the world file's timed events."""

    says: Phrase
