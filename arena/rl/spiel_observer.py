"""What OpenSpiel's observers see. As in the arena, a role is shown a game only when it decides."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..games.bout import Machine
from .extra import needs_extra

with needs_extra():
    import pyspiel

UNMADE = -1


class Glimpse(NamedTuple):
    """One decision."""

    role: int
    view: tuple[float, ...]
    menu: int
    move: int = UNMADE


class Observer:
    """With perfect recall it has a row for each decision, and otherwise only the latest view."""

    def __init__(self, machine: Machine, kind: Any, decisions: int) -> None:
        self._machine, self._recalls = machine, kind.perfect_recall
        self._is_private = kind.private_info != pyspiel.PrivateInfoType.NONE
        self._is_own = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._shown = [
            place
            for place, feature in enumerate(machine.game.features.values())
            if (kind.public_info if feature.metadata["open"] else self._is_private)
        ]
        rows, moves = (decisions,) * self._recalls, len(machine.game.moves)
        shapes = {"view": (*rows, len(self._shown))}
        if self._recalls:
            shapes["role"] = decisions, len(machine.roles)
        if self._recalls and self._is_private:
            shapes["legal"] = shapes["move"] = decisions, moves
        ends = np.cumsum([np.prod(shape) for shape in shapes.values()], dtype=int)
        self.tensor = np.zeros(ends[-1], np.float32)
        parts = zip(shapes.items(), np.split(self.tensor, ends[:-1]), strict=True)
        self.dict = {name: part.reshape(shape) for (name, shape), part in parts}

    def _sights(self, state: Any, player: int) -> Sequence[Glimpse]:
        sights = [each for each in state.play.sights if each.role == player or not self._is_own]
        return sights if self._recalls else sights[-1:]

    def set_from(self, state: Any, player: int) -> None:
        self.tensor[:] = 0
        for row, sight in enumerate(self._sights(state, player)):
            self.dict["view"][row if self._recalls else ...] = [sight.view[n] for n in self._shown]
            if "role" in self.dict:
                self.dict["role"][row, sight.role] = 1
            if "move" in self.dict:
                self.dict["legal"][row] = self._machine.menus[sight.menu]
                self.dict["move"][row, sight.move] = sight.move != UNMADE

    def string_from(self, state: Any, player: int) -> str:
        rows = [
            (sight.role, [sight.view[n] for n in self._shown], *(sight[2:] * self._is_private))
            for sight in self._sights(state, player)
        ]
        return f"{player} {rows}" if self._is_own else str(rows)
