"""The events of a format-1 log."""

from typing import Self

from ...npcs.sheets.phrase import Phrase
from ..engine.event import Event
from ..narration.narrator import say


class Retold(Event):
    """All that was kept is its sentence, in which the names are now references."""

    as_kind: str
    says: Phrase
    thrown: tuple[int, ...] = ()
    grounds: Phrase | None = None
    """Stands for reasons that name someone."""
    open_grounds: Phrase | None = None

    @property
    def why(self) -> str:
        return say(self.grounds) if self.grounds else super().why

    @property
    def open_why(self) -> str:
        return say(self.open_grounds) if self.open_grounds else super().open_why

    def seen_by(self, viewer: str) -> Self | None:
        seen = super().seen_by(viewer)
        return seen.but(grounds=seen.open_grounds) if seen and viewer != self.actor else seen

    @property
    def kind(self) -> str:
        return self.as_kind

    @property
    def faces(self) -> tuple[int, ...]:
        return self.thrown


class RetoldDetail(Retold, is_detail=True):
    @property
    def key(self) -> str:
        return Retold.__name__
