"""The games for OpenSpiel. Importing this registers suasion_duel, and the same for each other.

They run the bouts in plain Python, with every roll as a chance node. Three chance nodes make the
deal: one of the standard matchups, and then each role's private hand.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from operator import attrgetter
from typing import Any, ClassVar

import attrs
import numpy as np

from ..engine import towns
from ..engine.records import from_record
from ..games import MACHINES
from ..games.bout import CHANCE, OVER, ROLES, Bout
from ..games.keyed_dice import OUTCOMES, chances_of, mixed
from .extra import needs_extra
from .limits import Limits, limits_of
from .spiel_observer import Glimpse, Observer

with needs_extra():
    import pyspiel

HANDS = 256
DEALING_NODES = 3
_TRIES = 32
_PASSES_FOR = {"ambush": "attack", "lie": "tell", "decoy": "ask", "guess": "frame"}


def _game_type(name: str) -> Any:
    kinds = pyspiel.GameType
    return pyspiel.GameType(
        short_name=f"suasion_{name}",
        long_name=f"Suasion {name}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=len(ROLES),
        min_num_players=len(ROLES),
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    name: ClassVar[str]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        limits = _limits(self.name)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(MACHINES[self.name].game.moves),
            max_chance_outcomes=max(HANDS, OUTCOMES, len(_matchups(self.name))),
            num_players=len(ROLES),
            min_utility=limits.least,
            max_utility=limits.most,
            # A game in Python has this one limit for its chance nodes too.
            max_game_length=max(limits.decisions, limits.rolls + DEALING_NODES),
        )
        super().__init__(_game_type(self.name), info, params or {})

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> Observer:
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(MACHINES[self.name], kind, _limits(self.name).decisions)


class DuelGame(SpielGame):
    name = "duel"


class DebateGame(SpielGame):
    name = "debate"


class SwayGame(SpielGame):
    name = "sway"


class ParleyGame(SpielGame):
    name = "parley"


@attrs.define
class Play:
    """All that a state holds. OpenSpiel copies it for every simulation, so that is made quick."""

    game: str
    bout: Bout
    dealt: int = 0
    sights: tuple[Glimpse, ...] = ()
    """Each decision so far, and any that is now awaited."""

    def __deepcopy__(self, memo: Any) -> "Play":
        return Play(self.game, _copied(self.bout), self.dealt, self.sights)

    @property
    def mover(self) -> int:
        return self.bout.to_move() if self.dealt == DEALING_NODES else CHANCE

    def outcomes(self) -> list[tuple[int, float]]:
        if self.dealt == DEALING_NODES:
            return _outcomes(self.bout.roll_due())
        return _evenly(HANDS if self.dealt else len(_matchups(self.game)))

    def take(self, action: int) -> None:
        if self.dealt == 0:
            self.bout = _copied(_matchups(self.game)[action])
        elif self.dealt < DEALING_NODES:
            self.bout.deal_stakes(self.dealt - 1, mixed(action, 1 + self.dealt))
        elif self.mover == CHANCE:
            self.bout.take_roll(action)
        else:
            self.sights = (*self.sights[:-1], self.sights[-1]._replace(move=action))
            self.bout.make_move(action)
        self.dealt = min(DEALING_NODES, self.dealt + 1)
        self.look()

    def look(self) -> None:
        if (role := self.mover) in ROLES:
            self.sights += (
                Glimpse(role, _seen(self.game, self.bout, role), self.bout.legal_menu()),
            )


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.play = Play(game.name, _copied(_matchups(game.name)[0]))

    def current_player(self) -> Any:
        role = self.play.mover
        return {CHANCE: pyspiel.PlayerId.CHANCE, OVER: pyspiel.PlayerId.TERMINAL}.get(role, role)

    def is_terminal(self) -> bool:
        return self.play.mover == OVER

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.play.outcomes()

    def _legal_actions(self, player: int) -> list[int]:
        return _actions(self.play.game, self.play.bout.legal_menu())

    def _apply_action(self, action: int) -> None:
        self.play.take(int(action))

    def _action_to_string(self, player: int, action: int) -> str:
        return f"chance {action}" if player < 0 else MACHINES[self.play.game].game.moves[action]

    def returns(self) -> list[float]:
        return [self.play.bout.payoff_of(role) if self.is_terminal() else 0.0 for role in ROLES]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        """Another history that this player cannot tell from the true one, played from the start.

        The matchup, the other's hand and its disguised moves are drawn again. The rolls are kept.
        """
        history = self.history()
        for attempt in range(_TRIES if len(history) >= DEALING_NODES else 0):
            # Late in a game few other moves fit the rolls, so the later attempts keep them too.
            if other := self._redrawn(player, sampler, attempt < _TRIES // 2):
                history = other
                break
        state = self.get_game().new_initial_state()
        for action in history:
            state.apply_action(action)
        return state

    def _redrawn(self, player: int, sampler: Callable[[], float], disguises: bool) -> list[int]:
        """Nothing, if the draws do not fit what the player has seen."""

        def one_of(options: Sequence[int]) -> int:
            return options[min(len(options) - 1, int(sampler() * len(options)))]

        game, steps = self.play.game, self.full_history()
        history, play = self.history(), Play(game, self.play.bout)
        history[0] = one_of(_lookalikes(game, player)[history[0]])
        history[2 - player] = one_of(range(HANDS))
        for place, step in enumerate(steps):
            if play.mover != max(CHANCE, step.player):
                return []
            if play.mover in ROLES:
                legal = _actions(game, play.bout.legal_menu())
                if play.mover != player and disguises:
                    alike = [n for n in legal if _looks(game)[n] == _looks(game)[step.action]]
                    history[place] = one_of(alike or [step.action])
                if history[place] not in legal:
                    return []
            elif place >= DEALING_NODES and step.action not in dict(play.outcomes()):
                return []
            play.take(history[place])
        ours, theirs = ([s for s in each.sights if s.role == player] for each in (play, self.play))
        return history if ours == theirs and play.mover == self.play.mover else []

    def __str__(self) -> str:
        return repr(self.play.bout)


def _seen(game: str, bout: Bout, role: int) -> tuple[float, ...]:
    kind: type = MACHINES[game].game.view
    bout.see(view := kind(), role)
    return _values_of(kind)(view)


@cache
def _matchups(game: str) -> list[Bout]:
    return [from_record(MACHINES[game].bout, each) for each in towns.load(MACHINES[game])]


@cache
def _limits(game: str) -> Limits:
    return limits_of(game, _matchups(game))


@cache
def _lookalikes(game: str, role: int) -> list[list[int]]:
    """For each matchup, all that begin with the same view for this role."""
    views = [_seen(game, bout, role) for bout in _matchups(game)]
    groups = defaultdict(list)
    for number, view in enumerate(views):
        groups[view].append(number)
    return [groups[view] for view in views]


@cache
def _looks(game: str) -> list[list[str]]:
    """Each move as the other side takes it."""
    moves = MACHINES[game].game.moves
    return [[_PASSES_FOR.get(part, part) for part in move.split("+")] for move in moves]


@cache
def _evenly(count: int) -> list[tuple[int, float]]:
    return [(outcome, 1 / count) for outcome in range(count)]


@cache
def _outcomes(roll: int) -> list[tuple[int, float]]:
    return [(result, chance) for result, chance in enumerate(chances_of(roll).tolist()) if chance]


@cache
def _actions(game: str, menu: int) -> list[int]:
    return [int(move) for move in np.flatnonzero(MACHINES[game].menus[menu])]


@cache
def _values_of(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*attrs.fields_dict(kind))


def _copied(thing: Any) -> Any:
    if isinstance(thing, list):
        return [_copied(each) for each in thing]
    kind: type = type(thing)
    values = _values_of(kind)(thing)
    return kind(*(v if isinstance(v, int | float | tuple) else _copied(v) for v in values))


for _game in (DuelGame, DebateGame, SwayGame, ParleyGame):
    pyspiel.register_game(_game_type(_game.name), _game)
