"""How well an NPC plays at the table. Nothing here is compiled, so nobody waits."""

from collections.abc import Sequence
from random import Random
from typing import Literal, get_args

from ..rules.duel import Duel
from ..rules.views import Game, View
from .personality import Decision, Personality

Skill = Literal["easy", "normal", "hard"]
SKILLS: tuple[Skill, ...] = get_args(Skill)


def decide(
    personality: Personality,
    skill: Skill,
    game: Game,
    view: View,
    legal: Sequence[str],
    rng: Random,
    duel: Duel | None = None,
) -> Decision:
    """A move and its reasons. `duel` holds the other side as the one deciding believes it to be."""
    return personality.decide(game, view, legal)
