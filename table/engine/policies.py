"""Seating policies at the table, and lending the built-in ones to a Python policy."""

import shlex
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from random import Random

from ...agents.master.playing import Master
from ...agents.named_policies import MASTER, RANDOM, SEARCH, SOLVER, Named, is_file, policy_named
from ...agents.personality.roster import BASELINE, Roster
from ...agents.policy import AtRandom, Chooser, Policy, policy_for
from ...agents.policy_view import PolicyView
from ...agents.scripts import Function, InProcess, Reasoned, Script
from ...agents.skill import SKILLS
from ...agents.solver.playing import Solver
from ...npcs.graph.cast import Cast, find_name
from ...rules.errors import SuasionError, printable, quoted
from ...rules.views import GAMES

Policies = Mapping[str, Policy | str | Path | Function]
"""By a character's or a crowd's name: a policy, its name or path as typed, or a plain function."""
_BY_WORD: dict[str, Policy] = {**SKILLS, RANDOM: AtRandom(), SOLVER: Solver(), MASTER: Master()}


class Seated(dict[str, Policy]):
    """Policies that are ready to choose, by each one's full name."""

    def __init__(self) -> None:
        self.typed: dict[str, str] = {}
        """What a save remembers of each. It is empty for one that was a Python object."""

    def still_in(self, world: Cast) -> "Seated":
        """Less any whose NPC has since left or gone to a player."""
        left = Seated()
        for name in filter(partial(_is_npc, world), self):
            left[name], left.typed[name] = self[name], self.typed.get(name, "")
        return left


class PolicyWanted(SuasionError):
    """Something saved was made with policies that only the user may seat again."""

    def __init__(self, what: str, missing: dict[str, str]) -> None:
        made = ", ".join(f"{typed or 'a Python policy'} for {n}" for n, typed in missing.items())
        again = flags({name: typed or "FILE" for name, typed in missing.items()})
        other = flags(dict.fromkeys(missing, "normal"))
        super().__init__(
            printable(
                f"{what} was made with {made}, and no file is run unless you name it. "
                f"Give{again} again. To go on without, name another policy, as in{other}."
            )
        )
        self.missing = missing


def flags(typed: Mapping[str, str]) -> str:
    """To put at the end of a command."""
    return "".join(f" --policy {shlex.quote(f'{n}={each}')}" for n, each in typed.items() if each)


def recalled(what: str, world: Cast, typed: Mapping[str, str], given: Policies | None) -> Seated:
    """Those given now, and for the other NPCs those that `what` was made with."""
    seated = policies_for(world, given or {})
    left = {
        name: each for name, each in typed.items() if name not in seated and _is_npc(world, name)
    }
    if missing := {name: each for name, each in left.items() if not each or is_file(each)}:
        raise PolicyWanted(what, missing)
    seated.update(policies_for(world, left))
    seated.typed |= left
    return seated


def _is_npc(world: Cast, name: str) -> bool:
    if world.is_character(name):
        return not world.sheet(name).pc
    return any(crowd.name == name for crowd in world.setting.crowds)


def policies_for(world: Cast, given: Policies) -> Seated:
    """A Python file is run now, to see that it loads."""
    roster, seated = Roster(world.setting.personalities), Seated()
    before = given.typed if isinstance(given, Seated) else {}
    names = [*world.names(), *(crowd.name for crowd in world.setting.crowds)]
    for typed, each in given.items():
        policy = str(each) if isinstance(each, Path) else each
        name = typed if typed in names else find_name("character or crowd", typed, names)
        if world.is_player(name):
            raise SuasionError(
                f"{name} is a player's character, and no policy chooses for one. Name an NPC."
            )
        if name in seated:
            raise SuasionError(f"{name} is given two policies. Keep one.")
        seated.typed[name] = policy if isinstance(policy, str) else before.get(typed, "")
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
    if named == SOLVER:
        raise SuasionError(
            f"{name} works from both duelists' sheets, which a view does not hold. Call master."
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
