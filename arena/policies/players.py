"""Policies as they are named on a command line, and the players that they become."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from attrs import frozen

from ...agents.named_policies import ALWAYS, MASTER, SEARCH, SOLVER, Named, is_yaml, policy_named
from ...agents.personality.roster import Roster, games_of
from ...agents.personality.rules import Personality, Rule
from ...agents.policy import Chooser, Policy
from ...agents.scripts import Script
from ...agents.skill import SKILLS
from ...rules.duel import Duel
from ...rules.errors import SuasionError
from ...rules.views import DUEL, Game
from ...rules.words import folded
from ..engine.deals import DealSet
from ..engine.records import Ints, Records, from_record
from ..engine.referee import Outsider, Player, play
from ..engine.rulebook import AT_RANDOM, blank_book, fits, rulebook
from ..games.bout import Machine
from .host import PATIENCE, Host
from .learned import master_of
from .personality_yaml import temperament_of
from .search import Searcher
from .solved import Tabulated


@frozen
class Entrant:
    """A policy, in a form that can be sent to a worker."""

    name: str
    policy: Named
    typed: str
    """What names it on a command line."""
    own_games: tuple[str, ...] = ()
    """Those that a personality's own rules serve, leaving aside the rules that it inherits."""

    def misfit(self, game: str) -> Iterator[str]:
        """A warning, if the wrong game seems to have been chosen for it."""
        if self.own_games and game not in self.own_games:
            served = " and ".join(self.own_games)
            yield f"None of {self.name}'s own rules apply to --game {game}. They are for {served}."

    def rules_in(self, game: Game) -> tuple[Rule, ...]:
        return self.policy.rules[game.name] if isinstance(self.policy, Personality) else ()


def entrant(typed: str, deals: DealSet, roster: Roster | None = None) -> Entrant:
    """The policy with this name or at this path. A Python file is not run until it is seated."""
    roster = roster or Roster()
    policy = policy_named(typed, roster, [deals.machine.game])
    if isinstance(policy, Script):
        return Entrant(policy.function or Path(policy.path).stem, policy, typed)
    if isinstance(policy, Personality):
        if policy.name.startswith(ALWAYS):
            return Entrant(policy.name, policy, policy.name)
        if is_yaml(typed):
            return Entrant(policy.name, policy, typed, _own_games(typed, roster))
        return Entrant(folded(typed), policy, folded(typed), _own_games(typed, roster))
    if policy in SKILLS:
        raise SuasionError(f"{policy} is how well a character plays at the table. Name a policy.")
    if policy == SOLVER and not deals.is_open:
        raise SuasionError("solver plays only duels with nothing hidden. Use --game duel --open.")
    if policy == MASTER:
        master_of(deals.machine)
    return Entrant(policy, policy, policy)


def _own_games(typed: str, roster: Roster) -> tuple[str, ...]:
    rules = temperament_of(typed, roster).rules
    return tuple(dict.fromkeys(game for rule in rules for game in games_of(rule)))


def seat(policy: Named, deals: DealSet, patience: float = PATIENCE) -> Player:
    machine = deals.machine
    if isinstance(policy, Script):
        if "built_in" in policy.source and SEARCH in policy.source:
            # Compiled in the policy's own process, it would be taken for a hang.
            play(machine, [Searcher(deals)] * 2, *deals.deal(0, np.arange(1)))
        return Host(machine, policy, patience)
    if isinstance(policy, Personality):
        rules = policy.rules[machine.game.name]
        return Player(rulebook(machine, rules)) if fits(rules) else Reader(machine, policy)
    if policy == SEARCH:
        return Searcher(deals)
    if policy == MASTER:
        return master_of(machine)
    return Tabulated(deals) if policy == SOLVER else Player(blank_book(machine, AT_RANDOM))


class Reader(Outsider):
    """Plays a policy as the table does. It serves a personality too long for a rulebook."""

    def __init__(self, machine: Machine, personality: Personality, policy: Policy | None = None):
        super().__init__(machine)
        self._personality, self._policy = personality, policy or personality
        self._fired = 0

    @property
    def fired(self) -> int:
        return self._fired

    def clear_counts(self) -> None:
        super().clear_counts()
        self._fired = 0

    def answer(self, questions: Records, bouts: Records) -> Ints:
        game, moves = self.machine.game, []
        for question in questions:
            view, legal = game.view(*question["seen"].item()), self.machine.legal[question["menu"]]
            duel = partial(_duel_behind, question, bouts) if game is DUEL else None
            chooser = Chooser(self._personality, Random(int(question["luck"])), duel=duel)
            moves.append(game.moves.index(self._policy.decide(game, view, legal, chooser).move))
            for number, rule in enumerate(self._personality.rules[game.name]):
                if not rule.moves.isdisjoint(legal) and rule.fires(view):
                    self._fired |= 1 << number
        return np.array(moves)


def _duel_behind(question: np.void, bouts: Records) -> Duel:
    bouts = bouts["now"] if "now" in (bouts.dtype.names or ()) else bouts
    return from_record(Duel, bouts[question["game"]]["duel"])
