"""What a character has been told, as a sheet shows it."""

from attrs import frozen

from ...npcs.graph.beliefs import Belief
from ...npcs.graph.cast import Cast
from ...npcs.knowledge.outlook import Outlook
from ...npcs.knowledge.truth import is_true
from ...npcs.sheets.phrase import Phrase


@frozen
class Hearsay:
    """A claim as one character has taken it. The last two are for the GM alone."""

    claim: str
    source: str
    taken: str
    found: str
    is_true: bool | None = None
    liar: str | None = None

    def __str__(self) -> str:
        source = f"from {self.source}" if self.source else ""
        found = self.found and str(Phrase(f"hearsay.{self.found}"))
        false = "false" if self.is_true is False and self.found != "false" else ""
        lie = f"{self.liar}'s lie" if self.liar else ""
        notes = ", ".join(filter(None, (source, found, false, lie)))
        return f"{self.claim} ({notes})" if notes else self.claim


def beliefs(cast: Cast, name: str) -> list[Hearsay]:
    """What a character has been told. Only the whole world says which of it is false."""
    name = cast.find(name)
    return [_hearsay(cast, each) for each in cast.out(Belief, name)]


def _hearsay(cast: Cast, belief: Belief) -> Hearsay:
    told = str(belief.claim.phrase), belief.source, belief.taken, belief.found
    if isinstance(cast, Outlook):
        return Hearsay(*told)
    return Hearsay(*told, is_true(cast, belief), belief.liar)
