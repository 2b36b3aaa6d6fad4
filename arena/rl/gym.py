"""One role of a game as a Gymnasium environment, against any of the arena's policies."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.views import Game
from ..engine.deals import DealSet
from ..games import machine_of
from .extra import needs_extra
from .setting import UNDEALT, action_of
from .stepper import Stepper

with needs_extra():
    import gymnasium
    from gymnasium import spaces

Observation = NDArray[np.float32]
ILLEGAL_REWARD = -20.0
_FARTHEST = 1e6


def view_space(game: Game) -> Any:
    return spaces.Box(-_FARTHEST, _FARTHEST, (len(game.features),), np.float32)


class SoloEnv(gymnasium.Env[Observation, np.int64]):
    """The reward is the payoff, at the end. An action outside the mask ends the game at a loss."""

    def __init__(
        self,
        game: str | DealSet = "duel",
        role: str | None = None,
        opponent: str | Sequence[str] | None = None,
        *,
        world: World | None = None,
    ) -> None:
        machine = machine_of(game) if isinstance(game, str) else game.machine
        self._stepper = Stepper(game, 1, role or machine.roles[0], opponent, world=world)
        self._turn, self._is_playing = self._stepper.reset(), False
        self.moves, self.features = self._stepper.moves, self._stepper.features
        self.observation_space = view_space(machine.game)
        self.action_space = spaces.Discrete(len(self.moves))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._turn = self._stepper.reset(int(self.np_random.integers(1 << 62)))
        self._is_playing = True
        return self._turn.observations[0], self._info()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_playing:
            raise SuasionError(UNDEALT)
        move, last = action_of(action, self.moves), self._turn.observations[0].copy()
        if not self.action_masks()[move]:
            self._is_playing = False
            return last, ILLEGAL_REWARD, True, False, self._info() | {"illegal": True}
        turn = self._turn = self._stepper.step([move])
        reward, done = float(turn.rewards[0, turn.roles[0]]), bool(turn.done[0])
        self._is_playing = not done
        return last if done else turn.observations[0], reward, done, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        mask: NDArray[np.bool_] = self._turn.masks[0]
        return mask

    def close(self) -> None:
        self._stepper.close()

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().astype(np.int8)}
