"""The games as PettingZoo environments, in which the two roles take turns."""

import secrets
from typing import Any

import numpy as np

from ...npcs.world import World
from ...rules.errors import SuasionError
from ..engine.deals import DealSet
from ..engine.loops import NO_MOVE
from ..engine.records import from_record
from ..engine.referee import Batch, Outsider
from ..games.bout import ROLES
from ..reports.narration import standing
from .extra import needs_extra
from .gym import view_space
from .setting import UNDEALT, action_of, setting

with needs_extra():
    from gymnasium import spaces
    from pettingzoo import AECEnv

_DEALT_AT_ONCE = 64


class SuasionEnv(AECEnv):  # type: ignore[misc]
    """The agents are named for the roles. Their rewards are the payoffs, at the end."""

    def __init__(
        self,
        game: str | DealSet = "duel",
        render_mode: str | None = None,
        *,
        world: World | None = None,
    ) -> None:
        super().__init__()
        self.deal_set = setting(game, world)[0]
        machine = self.deal_set.machine
        self.metadata = {
            "name": f"suasion_{machine.game.name}_v1",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = list(machine.roles)
        self.moves, self.features = machine.game.moves, list(machine.game.features)
        self.action_spaces = {role: spaces.Discrete(len(self.moves)) for role in machine.roles}
        self.observation_spaces = {
            role: spaces.Dict(
                observation=view_space(machine.game),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for role in machine.roles
        }
        self._batch = Batch(machine, [Outsider(machine)] * 2, 1)
        self._masks = machine.menus.astype(np.int8)
        self._menus = self._batch.questions["menu"]
        self._roles = {name: np.array([role]) for role, name in enumerate(machine.roles)}
        self._seed, self._dealt = secrets.randbits(62), 0
        self.agents: list[str] = []
        self._mask: Any = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """After a seed, the deals are those of a tournament with that seed, in order."""
        if seed is not None:
            self._seed, self._dealt = int(seed), 0
        place = self._dealt % _DEALT_AT_ONCE
        if not place:
            numbers = np.arange(self._dealt, self._dealt + _DEALT_AT_ONCE)
            self._deals, self._keys = self.deal_set.deal(self._seed, numbers)
        self._dealt += 1
        self._key = self._keys[place : place + 1]
        self._batch.picks[0] = place

        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance(NO_MOVE)

    def step(self, action: Any) -> None:
        if not self.agents:
            raise SuasionError(UNDEALT)
        if self._mask is None:
            self._was_dead_step(action)
        elif self._mask[move := action_of(action, self.moves)]:
            self._advance(move)
        else:
            raise SuasionError(f"action {action} is illegal here. See the action_mask.")

    def observe(self, agent: str) -> dict[str, Any]:
        may_move = self._mask is not None and agent == self.agent_selection
        return {
            "observation": self._batch.observe(self._roles[agent])[0],
            "action_mask": np.array(self._mask) if may_move else np.zeros(len(self.moves), np.int8),
        }

    def render(self) -> str:
        return standing(from_record(self.deal_set.machine.bout, self._batch.bouts[0]))

    def close(self) -> None:
        """It holds nothing."""

    def _advance(self, move: int) -> None:
        self._batch.moves[0] = move
        first, second = self._batch.advance(self._deals, self._key)
        self.agent_selection = self.possible_agents[second]
        self._mask = self._masks[self._menus[second, 0]] if first or second else None
        if self._mask is None:
            for role, agent in zip(ROLES, self.agents, strict=True):
                self.rewards[agent] = float(self._batch.payoffs[0, role])
                self.terminations[agent] = True
            self._accumulate_rewards()
