"""The games for OpenSpiel. Importing this registers suasion_duel, suasion_debate and suasion_sway.

They run the bouts in plain Python, with every roll as a chance node. Three chance nodes make the
deal: the open matchup, and then each role's private hand.
"""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Any, ClassVar

import attrs
import numpy as np

from ..games import MACHINES
from ..games.bout import CHANCE, OVER, ROLES, Bout, Machine
from ..games.keyed_dice import chances_of, mixed
from .extra import needs_extra

with needs_extra():
    import pyspiel

DEALS_A_NODE = 256
DEALING_NODES = 3
_FARTHEST_PAYOFF, _LONGEST_GAME = 200.0, 64
_DEALING = [(deal, 1 / DEALS_A_NODE) for deal in range(DEALS_A_NODE)]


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
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    name: ClassVar[str]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        info = pyspiel.GameInfo(
            num_distinct_actions=len(MACHINES[self.name].game.moves),
            max_chance_outcomes=DEALS_A_NODE,
            num_players=len(ROLES),
            min_utility=-_FARTHEST_PAYOFF,
            max_utility=_FARTHEST_PAYOFF,
            max_game_length=_LONGEST_GAME,
        )
        super().__init__(_game_type(self.name), info, params or {})

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        return Observer(MACHINES[self.name], bool(kind) and kind.perfect_recall)


class DuelGame(SpielGame):
    name = "duel"


class DebateGame(SpielGame):
    name = "debate"


class SwayGame(SpielGame):
    name = "sway"


@attrs.define
class Play:
    """All that a state holds. OpenSpiel copies it for every simulation, so that is made quick."""

    game: str
    bout: Bout
    dealt: int = 0
    recalled: tuple[tuple[int, Any, int], ...] = ()
    """The role, the view and the move of each decision so far."""

    def __deepcopy__(self, memo: Any) -> "Play":
        return Play(self.game, _copied(self.bout), self.dealt, self.recalled)

    def seen_by(self, role: int) -> tuple[float, ...]:
        kind: type = MACHINES[self.game].game.view
        self.bout.see(view := kind(), role)
        return _values_of(kind)(view)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.play = Play(game.name, MACHINES[game.name].bout())

    def current_player(self) -> Any:
        role = self.play.bout.to_move() if self.play.dealt == DEALING_NODES else CHANCE
        return {CHANCE: pyspiel.PlayerId.CHANCE, OVER: pyspiel.PlayerId.TERMINAL}.get(role, role)

    def is_terminal(self) -> bool:
        return self.play.bout.to_move() == OVER

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return _DEALING if self.play.dealt < DEALING_NODES else _outcomes(self.play.bout.roll_due())

    def _legal_actions(self, player: int) -> list[int]:
        return _actions(self.play.game, self.play.bout.legal_menu())

    def _apply_action(self, action: int) -> None:
        play, action = self.play, int(action)
        if play.dealt == 0:
            play.bout.deal_matchup(mixed(action, 1))
        elif play.dealt < DEALING_NODES:
            _deal_hand(play.bout, play.dealt - 1, action)
        elif (role := play.bout.to_move()) == CHANCE:
            play.bout.take_roll(action)
        else:
            play.recalled += ((role, play.seen_by(role), action),)
            play.bout.make_move(action)
        play.dealt = min(DEALING_NODES, play.dealt + 1)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"chance {action}" if player < 0 else MACHINES[self.play.game].game.moves[action]

    def returns(self) -> list[float]:
        return [self.play.bout.payoff_of(role) if self.is_terminal() else 0.0 for role in ROLES]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        """A copy with the other role's hand dealt again."""
        state = self.clone()
        _deal_hand(state.play.bout, 1 - player, int(sampler() * DEALS_A_NODE))
        return state

    def __str__(self) -> str:
        return repr(self.play.bout)


class Observer:
    def __init__(self, machine: Machine, recalls: bool) -> None:
        self._recalls = recalls
        self.tensor = np.zeros(0 if recalls else len(machine.game.features), np.float32)
        self.dict = {} if recalls else {"view": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if not self._recalls:
            self.tensor[:] = state.play.seen_by(player)

    def string_from(self, state: SpielState, player: int) -> str:
        play = state.play
        menu = play.bout.legal_menu() if state.current_player() == player else None
        past = [each[1:] for each in play.recalled if self._recalls and each[0] == player]
        return repr([*past, (play.seen_by(player), menu)])


def _deal_hand(bout: Bout, role: int, hand: int) -> None:
    bout.deal_traits(role, mixed(hand, 2 + role))
    bout.deal_stakes(role, mixed(hand, 2 + role))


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


for _game in (DuelGame, DebateGame, SwayGame):
    pyspiel.register_game(_game_type(_game.name), _game)
