"""A small variant as an OpenSpiel game, so that OpenSpiel's best response can check `exploit`'s."""

from collections.abc import Sequence
from typing import Any

from attrs import astuple

from ..engine.records import Floats
from ..games.bout import CHANCE, OVER, ROLES
from ..learning.small import Position, SmallGame
from .extra import needs_extra

with needs_extra():
    import pyspiel
    from open_spiel.python.algorithms.best_response import BestResponsePolicy

_PLAYERS = {CHANCE: pyspiel.PlayerId.CHANCE, OVER: pyspiel.PlayerId.TERMINAL}


def spiel_best_response(small: SmallGame, role: int, panel: Sequence[Floats]) -> float:
    """The most that this role can get against one of the panel, by OpenSpiel's reckoning."""
    game = _SmallSpielGame(small, len(panel))
    response = BestResponsePolicy(game, role, _Panel(panel))
    return float(response.value(game.new_initial_state()))


class _Panel:
    def __init__(self, panel: Sequence[Floats]) -> None:
        self._panel = panel

    def action_probabilities(self, state: "_SmallSpielState", player: Any = None) -> Any:
        chances = self._panel[state.history()[0] % len(self._panel)][state.path()[-1].spot]
        return {move: chances[move] for move in state.legal_actions()}


class _SmallSpielGame(pyspiel.Game):  # type: ignore[misc]
    """Its first chance node picks the deal, and the opponent."""

    def __init__(self, small: SmallGame, opponents: int) -> None:
        self.small, self.opponents, kinds = small, opponents, pyspiel.GameType
        kind = pyspiel.GameType(
            *("suasion_small", "Suasion, small", kinds.Dynamics.SEQUENTIAL),
            *(kinds.ChanceMode.EXPLICIT_STOCHASTIC, kinds.Information.IMPERFECT_INFORMATION),
            *(kinds.Utility.GENERAL_SUM, kinds.RewardModel.TERMINAL, len(ROLES), len(ROLES)),
            *(True, False, False, False),
        )
        payoffs = [each for node in small.nodes for each in node.payoffs]
        info = pyspiel.GameInfo(
            num_distinct_actions=len(small.machine.game.moves),
            max_chance_outcomes=len(small.nodes) * opponents,
            num_players=len(ROLES),
            min_utility=min(payoffs),
            max_utility=max(payoffs),
            max_game_length=len(small.nodes),
        )
        super().__init__(kind, info, {})

    def new_initial_state(self) -> "_SmallSpielState":
        return _SmallSpielState(self)


class _SmallSpielState(pyspiel.State):  # type: ignore[misc]
    """It holds only its history, which is all that OpenSpiel then has to copy."""

    def path(self) -> list[Position]:
        game, (first, *ways) = self.get_game(), self.history()
        nodes = [game.small.roots[first // game.opponents]]
        for way in ways:
            nodes.append(nodes[-1].children[way])
        return nodes

    def current_player(self) -> Any:
        mover = self.path()[-1].mover if self.history() else CHANCE
        return _PLAYERS.get(mover, mover)

    def is_terminal(self) -> bool:
        return bool(self.current_player() == pyspiel.PlayerId.TERMINAL)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        starts = range(len(self.get_game().small.roots) * self.get_game().opponents)
        ways = self.path()[-1].children if self.history() else starts
        return [(way, 1 / len(ways)) for way in ways]

    def _legal_actions(self, player: int) -> list[int]:
        return list(self.path()[-1].children)

    def _apply_action(self, action: int) -> None:
        pass

    def returns(self) -> list[float]:
        return list(self.path()[-1].payoffs) if self.is_terminal() else [0.0, 0.0]

    def information_state_string(self, player: int) -> str:
        """Worked out from the bouts, so that it owes nothing to the small game's own spots."""
        recalled = []
        for node, move in zip(self.path(), [*self.history()[1:], None], strict=True):
            if node.mover == player:
                node.bout.see(view := self.get_game().small.machine.game.view(), player)
                recalled.append((astuple(view), list(node.children), move))
        return repr(recalled)

    def __str__(self) -> str:
        return str(self.history())
