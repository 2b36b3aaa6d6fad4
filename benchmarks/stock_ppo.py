"""The peer for `exploit`: sb3-contrib's MaskablePPO, with its own network, on the arena's stepper.

It is given what anyone would give it: many games at once, scaled observations, large batches and
no discount. With the library's defaults it would take far fewer steps in the time.
"""

import time

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.vec_env import VecEnv, VecNormalize

from suasion.arena.engine.referee import Outsider
from suasion.arena.policies.learned import views_of
from suasion.arena.rl.stepper import Stepper

GAMES = 192
SETTINGS = {"n_steps": 32, "batch_size": 512, "n_epochs": 4, "gamma": 1.0, "learning_rate": 1e-3}


class Games(VecEnv):
    """One role, with an equal share of the games against each of a panel."""

    render_mode = None

    def __init__(self, game, role, panel):
        self.steppers = [Stepper(game, GAMES // len(panel), role, each) for each in panel]
        first = self.steppers[0]
        self.role = first.deal_set.machine.roles.index(role)
        views = spaces.Box(-np.inf, np.inf, (len(first.features),), np.float32)
        super().__init__(first.size * len(panel), views, spaces.Discrete(len(first.moves)))

    def every(self, field):
        return np.concatenate([getattr(turn, field) for turn in self.turns])

    def reset(self):
        self.turns = [each.reset(1000 + number) for number, each in enumerate(self.steppers)]
        return self.every("observations")

    def step_async(self, actions):
        shares = np.split(actions, len(self.steppers))
        self.turns = [each.step(share) for each, share in zip(self.steppers, shares, strict=True)]

    def step_wait(self):
        rewards, infos = self.every("rewards")[:, self.role], [{} for _ in range(self.num_envs)]
        return self.every("observations"), rewards, self.every("done"), infos

    def env_method(self, method_name, *args, **named):
        return self.every({"action_masks": "masks"}[method_name])

    def get_attr(self, attr_name, indices=None):
        return [None] * self.num_envs

    def env_is_wrapped(self, wrapper_class, indices=None):
        return [False] * self.num_envs

    def set_attr(self, attr_name, value, indices=None):
        raise NotImplementedError

    def close(self):
        for each in self.steppers:
            each.close()


class Until(BaseCallback):
    def __init__(self, seconds):
        super().__init__()
        self.end = time.process_time() + seconds

    def _on_step(self):
        return time.process_time() < self.end


class TrainedPPO(Outsider):
    """PPO after so many CPU-seconds in one role. It then makes its likeliest move."""

    def __init__(self, machine, role, panel, seconds):
        super().__init__(machine)
        torch.set_num_threads(1)
        self.games = VecNormalize(Games(machine.game.name, role, panel), gamma=1.0)
        self.model = MaskablePPO("MlpPolicy", self.games, seed=1, device="cpu", **SETTINGS)
        self.model.learn(10**12, Until(seconds))

    def answer(self, questions, bouts):
        views = self.games.normalize_obs(views_of(self.machine, questions))
        legal = self.machine.menus[questions["menu"]]
        return self.model.predict(views, deterministic=True, action_masks=legal)[0]
