"""The solver as a policy. It is loaded only when a duel needs it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from attrs import astuple, evolve, frozen

from ...rules.duel import Duel, Side, side_of
from ...rules.errors import SuasionError
from ...rules.plans import plan_name
from ...rules.views import Game, View
from ..personality.rules import Decision
from ..policy import THOUGHT_THROUGH, Chooser, because

if TYPE_CHECKING:
    from .solution import Solution

_TURNS_SOLVED = 10


@frozen
class Solver:
    """Plays a duel for the highest chance to win, on what the character believes of its foe."""

    def decide(self, game: Game, view: View, legal: Sequence[str], chooser: Chooser) -> Decision:
        if chances := win_chances(chooser, legal):
            return because(max(chances, key=chances.__getitem__), THOUGHT_THROUGH)
        return chooser.personality.decide(game, view, legal)


def win_chances(chooser: Chooser, moves: Sequence[str]) -> dict[str, float]:
    """For each plain plan among these moves; or for none, where the solver has no answer."""
    if not chooser.duel:
        return {}
    duel = chooser.duel()
    fresh = {
        "dominance": 1,
        "willpower": 0,
        "secrets": 0,
        "knows_trait": 0,
        "prepared": 0,
        "plan": 0,
        "stake": 0,
        "bridge": 0,
    }
    aggressor, defender = (astuple(evolve(side_of(duel, role), **fresh)) for role in range(2))
    near = evolve(duel, turns_left=min(duel.turns_left, _TURNS_SOLVED))
    try:
        values = _solved(aggressor, defender, duel.most_actions).plan_values(near)
    except SuasionError:
        return {}
    return {name: chance for plan, chance in values.items() if (name := plan_name(plan)) in moves}


@lru_cache(maxsize=8)
def _solved(aggressor: tuple[int, ...], defender: tuple[int, ...], most_actions: int) -> "Solution":
    from .solution import solve

    return solve(
        Duel(Side(*aggressor), Side(*defender), _TURNS_SOLVED, most_actions), longest=most_actions
    )
