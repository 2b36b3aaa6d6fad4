"""Learns the classic duel from nothing, by policy gradient on a linear policy. It needs only numpy.

It trains against `random`, and then plays fresh deals against `random` and `sensible`.
"""

import numpy as np

from suasion.arena.engine.deals import classic
from suasion.arena.rl.stepper import Stepper

ROLES = ("aggressor", "defender")
GAMES, STEPS, RATE = 256, 500, 0.02
rng = np.random.default_rng(0)


def inputs(turn):
    """The view, squashed to a common scale, and a constant."""
    return np.c_[np.tanh(turn.observations / 6), np.ones(len(turn.roles))]


def chances(weights, turn):
    scores = np.where(turn.masks, inputs(turn) @ weights, -np.inf)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def train(role):
    games = Stepper(classic("duel"), GAMES, role, opponent="random")
    turn, mine = games.reset(seed=1), ROLES.index(role)
    weights = np.zeros((len(games.features) + 1, len(games.moves)))
    # For each game, the direction that makes the moves made in it so far more likely.
    traces = np.zeros((GAMES, *weights.shape), np.float32)
    for _ in range(STEPS):
        odds = chances(weights, turn)
        actions = (odds.cumsum(axis=1) >= rng.uniform(1e-9, 1 - 1e-9, (GAMES, 1))).argmax(axis=1)
        odds[np.arange(GAMES), actions] -= 1
        traces -= np.float32(inputs(turn))[:, :, None] * np.float32(odds)[:, None, :]
        turn = games.step(actions)
        if turn.done.any():
            payoffs = turn.rewards[turn.done, mine]
            step = np.tensordot(payoffs - payoffs.mean(), traces[turn.done], 1)
            weights += RATE * step / np.sqrt(GAMES)
            traces[turn.done] = 0
    return weights


def payoffs(weights, role, opponent, deals=4000):
    """The learner's mean payoff, and its opponent's, over the first game in each row."""
    games = Stepper(classic("duel"), deals, role, opponent)
    turn, totals, playing = games.reset(seed=2), np.zeros(2), np.ones(deals, bool)
    while playing.any():
        turn = games.step(chances(weights, turn).argmax(axis=1))
        totals += turn.rewards[playing].sum(axis=0)
        playing &= ~turn.done
    return (totals if role == ROLES[0] else totals[::-1]) / deals


if __name__ == "__main__":
    learned = {role: train(role) for role in ROLES}
    for opponent in ("random", "sensible"):
        ours, theirs = np.mean([payoffs(learned[role], role, opponent) for role in ROLES], axis=0)
        print(f"learner {ours:+.2f}, {opponent} {theirs:+.2f}")
