"""What the environments share: the deals that they are made with, and what an action is."""

import operator
from collections.abc import Sequence
from typing import Any

from ...agents.personality.roster import Roster
from ...npcs.world import World
from ...rules.errors import SuasionError, quoted
from ..engine.deals import DealSet, standard
from ..engine.world_deals import from_world

UNDEALT = "no game is under way. Call reset first."


def action_of(given: Any, moves: Sequence[str]) -> int:
    try:
        action = operator.index(given)
    except TypeError:
        action = -1
    if 0 <= action < len(moves):
        return action
    raise SuasionError(
        f"{quoted(given)} is not an action. Give a move's place in env.moves, from 0 to "
        f'{len(moves) - 1}, such as env.moves.index("{moves[0]}").'
    )


def setting(game: str | DealSet, world: World | None) -> tuple[DealSet, Roster]:
    if world is None:
        return standard(game) if isinstance(game, str) else game, Roster()
    if not isinstance(world, World):
        raise SuasionError('world takes a World. Pass suasion.open_world("yours.yaml").')
    if not isinstance(game, str):
        raise SuasionError("these deals are already made. Name a game, or drop world.")
    return from_world(world, game, "the world"), Roster(world.setting.personalities)
