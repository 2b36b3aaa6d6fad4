"""The arena's games, each a small state machine over the table's rule functions."""

from ...rules.words import one_of
from . import debate, duel, parley, sway
from .bout import Machine

MACHINES = {each.MACHINE.game.name: each.MACHINE for each in (duel, debate, sway, parley)}


def machine_of(game: str) -> Machine:
    return MACHINES[one_of("game", game, MACHINES)]
