"""The arena's three games, each a small state machine over the table's rule functions."""

from ...rules.words import one_of
from . import debate, duel, sway
from .bout import Machine

MACHINES = {each.game.name: each for each in (duel.MACHINE, debate.MACHINE, sway.MACHINE)}


def machine_of(game: str) -> Machine:
    return MACHINES[one_of("game", game, MACHINES)]
