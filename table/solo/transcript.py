"""A game's story for a screen that shows all of it, without telling it afresh at each move."""

from ..engine.event import Event
from .game import SoloGame
from .prose import Line, Storyteller


class Transcript:
    def __init__(self) -> None:
        self._teller: Storyteller | None = None
        self._told: list[Event] = []
        self._lines: list[Line] = []
        self._whose: object = None

    def of(self, game: SoloGame) -> list[Line]:
        """Only what is new is told, unless something has been taken back."""
        events, whose = game.table.events, (game, game.preferences.reveal)
        if not self._teller or whose != self._whose or events[: len(self._told)] != self._told:
            self._teller, self._whose = Storyteller(game.stage), whose
            self._told, self._lines = [], []
        for event in game.witnessed(len(self._told)):
            self._lines += self._teller.tell(event)
        self._told = list(events)
        return self._lines
