"""Policies as they are named on a command line, and the players that they become."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from ...agents.personality.roster import Roster, games_of
from ...agents.personality.rules import Personality, Rule
from ...agents.skill import EXPERT
from ...agents.solver.solution import plain_plans, solve
from ...npcs.files.tree import read_text
from ...rules.errors import SuasionError, quoted, unknown
from ...rules.plans import LONGEST, plan_name
from ...rules.views import GAMES, Game
from ...rules.words import folded
from ..engine.deals import DealSet
from ..engine.records import Ints, Records, from_record
from ..engine.referee import Outsider, Player
from ..engine.rulebook import AT_RANDOM, blank_book, fits, rulebook
from ..games.bout import ROLES, Machine
from ..games.duel import DuelBout
from .host import PATIENCE, Host, Script
from .personality_yaml import is_yaml, temperament_of
from .search import Searcher

BuiltIn = Literal["random", "search", "solver"]
BUILT_IN: tuple[BuiltIn, ...] = ("random", "search", "solver")
ALWAYS = "always:"
BASELINE = "sensible"


@frozen
class Entrant:
    """A policy, in a form that can be sent to a worker."""

    name: str
    policy: Personality | Script | BuiltIn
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


def entrant(
    typed: str, deals: DealSet, roster: Roster | None = None, patience: float = PATIENCE
) -> Entrant:
    """The policy with this name or at this path. A Python file is loaded, to see that it loads."""
    roster, plain = roster or Roster(), folded(typed)
    path, _, function = typed.rpartition(":")
    if not path.casefold().endswith(".py"):
        path, function = typed, ""
    if path.casefold().endswith(".py"):
        script = Script(path, read_text(Path(path)), function)
        host = Host(deals.machine, script, patience)
        host.close()
        return Entrant(function or Path(path).stem, script, typed)
    if is_yaml(typed):
        personality = roster.from_file(Path(typed))
        return Entrant(personality.name, personality, typed, _own_games(typed, roster))
    if plain.startswith(ALWAYS):
        moves = plain.removeprefix(ALWAYS).replace(" ", "").split(",")
        personality = constant(deals.machine.game, moves)
        return Entrant(personality.name, personality, personality.name)
    if plain == "solver" and not deals.is_open:
        raise SuasionError("solver plays only duels with nothing hidden. Use --game duel --open.")
    for built_in in BUILT_IN:
        if plain == built_in:
            return Entrant(plain, built_in, plain)
    if plain not in roster.names():
        error = unknown("policy", typed, [*BUILT_IN, *roster.names()])
        raise SuasionError(f"{error} A file of your own ends in .yaml or .py.")
    return Entrant(plain, roster[plain], plain, _own_games(plain, roster))


def _own_games(typed: str, roster: Roster) -> tuple[str, ...]:
    rules = temperament_of(typed, roster).rules
    return tuple(dict.fromkeys(game for rule in rules for game in games_of(rule)))


def constant(game: Game, moves: Sequence[str]) -> Personality:
    """Makes the first of these moves that is legal, or else the first that the game lists."""
    for move in moves:
        if move not in game.moves:
            raise unknown(f"{game.name} move", move, game.moves)
    if len(set(moves)) < len(moves):
        raise SuasionError(f"{quoted(','.join(moves))} has a move twice. Name each once.")
    rules = tuple(
        Rule(f"Always {move}.", (), frozenset([move]), len(moves) - place, False, True)
        for place, move in enumerate(moves)
    )
    return Personality(ALWAYS + ",".join(moves), "", {}, (), dict.fromkeys(GAMES, rules))


def seat(
    policy: Personality | Script | BuiltIn, deals: DealSet, patience: float = PATIENCE
) -> Player:
    machine = deals.machine
    if isinstance(policy, Script):
        return Host(machine, policy, patience)
    if isinstance(policy, Personality):
        rules = policy.rules[machine.game.name]
        return Player(rulebook(machine, rules)) if fits(rules) else Reader(machine, policy)
    if policy == "search":
        return Searcher(deals, seat(Roster()[EXPERT], deals), seat(Roster()[BASELINE], deals))
    return Solver(deals) if policy == "solver" else Player(blank_book(machine, AT_RANDOM))


class Reader(Outsider):
    """Plays a personality as the table does. It serves those too long for a rulebook."""

    def __init__(self, machine: Machine, personality: Personality) -> None:
        super().__init__(machine)
        self._personality = personality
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
            moves.append(game.moves.index(self._personality.decide(game, view, legal).move))
            for number, rule in enumerate(self._personality.rules[game.name]):
                if not rule.moves.isdisjoint(legal) and rule.fires(view):
                    self._fired |= 1 << number
        return np.array(moves)


class Solver(Outsider):
    """Plays an open duel for the highest chance to win against the best reply."""

    def __init__(self, deals: DealSet) -> None:
        super().__init__(deals.machine)
        self._matchups = deals.matchups
        self._heard = {plan: row for row, plan in enumerate((0, *plain_plans(LONGEST)))}
        self._best: dict[int, list[NDArray[np.uint8]]] = {}

    def answer(self, questions: Records, bouts: Records) -> Ints:
        moves = []
        for bout in (from_record(DuelBout, each) for each in bouts[questions["game"]]):
            duel, sides = bout.duel, (bout.duel.aggressor, bout.duel.defender)
            position = (*(side.dominance for side in sides), *(side.prepared for side in sides))
            heard = self._heard[sides[1 - duel.actor].plan]
            moves.append(self._solved(bout.matchup)[duel.actor][duel.turns_left, heard, *position])
        return np.array(moves, np.int64)

    def _solved(self, matchup: int) -> list[NDArray[np.uint8]]:
        """Each role's best move everywhere, which takes far less room than the solution."""
        if matchup not in self._best:
            bout = self._matchups[matchup]
            assert isinstance(bout, DuelBout)
            solution = solve(bout.duel, longest=LONGEST)
            names = self.machine.game.moves
            moves = np.array([names.index(plan_name(plan)) for plan in solution.menus[0]], np.uint8)
            values = (solution.value_table(role, list(self._heard)) for role in ROLES)
            self._best[matchup] = [moves[table.argmax(axis=2)] for table in values]
        return self._best[matchup]
