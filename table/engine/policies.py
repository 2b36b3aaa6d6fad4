"""Seating policies at the table, and lending the built-in ones to a Python policy."""

from collections.abc import Callable, Mapping
from functools import cache
from random import Random

from ...agents.named_policies import RANDOM, SEARCH, SOLVER, Named, policy_named
from ...agents.personality.roster import BASELINE, Roster
from ...agents.policy import AtRandom, Chooser, Policy, policy_for
from ...agents.policy_view import PolicyView
from ...agents.scripts import Function, InProcess, Reasoned, Script
from ...agents.skill import SKILLS
from ...agents.solver.playing import Solver
from ...npcs.graph.cast import Cast, find_name
from ...rules.errors import SuasionError, quoted
from ...rules.views import GAMES

Policies = Mapping[str, Policy | str | Function]
"""By a character's or a crowd's name: a policy, its name or path as typed, or a plain function."""
_BY_WORD: dict[str, Policy] = {**SKILLS, RANDOM: AtRandom(), SOLVER: Solver()}


def policies_for(world: Cast, given: Policies) -> dict[str, Policy]:
    """By each one's full name. A Python file is run now, to see that it loads."""
    roster, seated = Roster(world.setting.personalities), {}
    names = [*world.names(), *(crowd.name for crowd in world.setting.crowds)]
    for typed, policy in given.items():
        name = typed if typed in names else find_name("character or crowd", typed, names)
        if world.is_character(name) and world.sheet(name).pc:
            raise SuasionError(
                f"{name} is a player's character, and no policy chooses for one. Name an NPC."
            )
        if name in seated:
            raise SuasionError(f"{name} is given two policies. Keep one.")
        if isinstance(policy, str):
            policy = ready(policy_named(policy, roster))
        elif not isinstance(policy, Policy):
            if not callable(policy):
                raise SuasionError(f"{quoted(policy)} is no policy. Give a name or a function.")
            policy = InProcess.of(policy)
        seated[name] = policy
    return seated


def ready(named: Named) -> Policy:
    if isinstance(named, Script):
        return InProcess.loaded(named)
    if named == SEARCH:
        # There is one search, and it runs on the arena's compiled games.
        from ...arena.policies.search import Search

        return Search()
    return _BY_WORD[named] if isinstance(named, str) else named


@cache
def built_in(name: str) -> Callable[[PolicyView, Random], str]:
    """A policy to call from your own: `built_in("tactician")(view, rng)` is its move.

    `sensible` plays any game that it does not.
    """
    named = policy_named(name, Roster())
    if named in (SOLVER, "hard"):
        raise SuasionError(
            f"{name} works from both duelists' sheets, which a view does not hold. Call search."
        )
    policy, sensible = ready(named), Roster()[BASELINE]

    def move_of(view: PolicyView, rng: Random) -> str:
        game = GAMES[view.game]
        numbers = game.view(*view.as_numbers())  # type: ignore[arg-type]
        decision = policy_for(game, policy, sensible).decide(
            game, numbers, view.legal, Chooser(sensible, rng)
        )
        move = Reasoned(decision.move)
        move.decision = decision
        return move

    return move_of
