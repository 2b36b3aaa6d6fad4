"""How well an NPC plays at the table. Nothing here is compiled, so nobody waits.

At every setting a personality keeps its vetoes, and gives reasons for what it does.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from random import Random
from typing import TYPE_CHECKING, Literal, get_args

from attrs import astuple, evolve

from ..rules.duel import Duel, Side, side_of
from ..rules.errors import SuasionError
from ..rules.plans import plan_name
from ..rules.views import APPROACH, Game, View
from .personality.roster import Roster
from .personality.rules import Decision, Personality, Rule, allowed

if TYPE_CHECKING:
    from .solver.solution import Solution

Skill = Literal["easy", "normal", "hard"]
SKILLS: tuple[Skill, ...] = get_args(Skill)
EXPERT = "tactician"

WHIMS = 0.35
"""How often an easy NPC makes any move that it has a reason for."""
NO_WHIMS = ("burn", "concede", "capitulate")
"""What cannot be taken back is never done on a whim."""
CLOSE_ENOUGH = 0.002
"""The chance to win that a hard NPC gives up to stay in character."""
LOOKED_AHEAD = "I have thought it through to the end."
_TURNS_SOLVED = 10


def decide(
    personality: Personality,
    skill: Skill,
    game: Game,
    view: View,
    legal: Sequence[str],
    rng: Random,
    duel: Callable[[], Duel] | None = None,
) -> Decision:
    """A move and its reasons. `duel` holds the other side as the one deciding believes it to be."""
    if skill == "easy" and rng.random() < WHIMS:
        return _on_a_whim(personality, game, view, legal, rng)
    # Whom to approach, and how, is a matter of character rather than of skill.
    if skill == "hard" and game is not APPROACH:
        decision = _with_care(personality, game, view, legal, duel() if duel else None)
        heard = personality.open_why(game, view, decision.move)
        return evolve(decision, open_why=evolve(heard, reasons=heard.reasons or (LOOKED_AHEAD,)))
    return personality.decide(game, view, legal)


def _on_a_whim(
    personality: Personality, game: Game, view: View, legal: Sequence[str], rng: Random
) -> Decision:
    fired = personality.fired(game, view)
    backed = {move for rule in fired if rule.is_reason for move in rule.moves}
    whims = [
        move
        for move in allowed(fired, legal)
        if move in backed and not any(word in move for word in NO_WHIMS)
    ]
    return personality.decide(game, view, [rng.choice(whims)] if whims else legal)


def _with_care(
    personality: Personality, game: Game, view: View, legal: Sequence[str], duel: Duel | None
) -> Decision:
    """The expert's move within this personality's vetoes, bettered by the solver in a duel."""
    fired = personality.fired(game, view)
    vetoes = tuple(rule for rule in fired if rule.veto)
    expert = evolve(_expert(), rules={game.name: _expert().rules[game.name] + vetoes})
    decision = expert.decide(game, view, legal)
    chances = _win_chances(duel) if duel else {}
    chances = {move: chances[move] for move in allowed(fired, legal) if move in chances}
    # The solver knows nothing of secrets, bridges or the price of going on.
    if decision.move not in chances:
        return decision
    good_enough = max(chances.values()) - CLOSE_ENOUGH
    for choice in (personality.decide(game, view, legal), decision):
        if chances.get(choice.move, -1) >= good_enough:
            return choice
    best = max(chances, key=chances.__getitem__)
    foresight = Rule(LOOKED_AHEAD, (), frozenset([best]), float("inf"), False, True)
    farsighted = evolve(personality, rules={game.name: (foresight, *fired)})
    return farsighted.decide(game, view, legal)


@cache
def _expert() -> Personality:
    return Roster()[EXPERT]


def _win_chances(duel: Duel) -> dict[str, float]:
    """For each plain plan; or for none, if the duel is beyond the solver."""
    fresh = {
        "dominance": 1,
        "willpower": 0,
        "secrets": 0,
        "knows_love": 0,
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
    return {plan_name(plan): chance for plan, chance in values.items()}


@lru_cache(maxsize=8)
def _solved(aggressor: tuple[int, ...], defender: tuple[int, ...], most_actions: int) -> "Solution":
    from .solver.solution import solve

    return solve(
        Duel(Side(*aggressor), Side(*defender), _TURNS_SOLVED, most_actions), longest=most_actions
    )
