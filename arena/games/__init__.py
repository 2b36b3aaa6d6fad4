"""The arena's games, each a small state machine over the table's rule functions."""

from attrs import evolve

from ...rules.words import one_of
from . import debate, duel, parley, sway
from .bout import Machine
from .match import MATCH_OF

MACHINES = {
    each.game.name: each for each in (duel.MACHINE, debate.MACHINE, sway.MACHINE, parley.MACHINE)
}
MATCHES = {name: evolve(each, bout=MATCH_OF[each.bout]) for name, each in MACHINES.items()}


def machine_of(game: str) -> Machine:
    return MACHINES[one_of("game", game, MACHINES)]
