"""Exact chances for pools of dice. Index n of a result holds the chance of n successes."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .dice import Die, Pool, net_successes

Chances = NDArray[np.float64]


@lru_cache(maxsize=8)
def _one_die(die: Die) -> Chances:
    return np.bincount(die) / len(die)


@lru_cache(maxsize=4096)
def successes(pool: Pool) -> Chances:
    chances: Chances = np.ones(1)
    for die in pool.each_die:
        chances = np.convolve(chances, _one_die(die))
    chances.flags.writeable = False
    return chances


def botch(pool: Pool) -> float:
    """The chance of no successes, less that of no successes and no 1."""
    blank = np.array([die.count(0) for die in pool.each_die])
    return float(np.prod(blank / 10) - np.prod((blank - 1) / 10))


@lru_cache(maxsize=16384)
def net(attack: Pool, defense: Pool, difficulty: int = 0) -> Chances:
    """Net successes, from 0 to the most that the attack can roll."""
    # A net depends only on the margin between the rolls, so the rule is asked once a margin.
    margins = np.convolve(successes(attack), successes(defense)[::-1])
    nets = [net_successes(n, defense.most, difficulty) for n in range(len(margins))]
    chances: Chances = np.bincount(nets, margins, attack.most + 1).astype(np.float64, copy=False)
    chances.flags.writeable = False
    return chances


def at_least(chances: Chances, needed: int) -> float:
    return float(chances[max(0, needed) :].sum())


def mean(chances: Chances) -> float:
    return float(chances @ np.arange(len(chances)))
