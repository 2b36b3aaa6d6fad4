"""Exact chances for pools of dice. Index n of a result holds the chance of n successes."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .dice import MEGA, Die, Pool, net_successes

Chances = NDArray[np.float64]


@lru_cache(maxsize=1024)
def alike(die: Die, dice: int) -> Chances:
    """Successes on so many dice of one kind. Pools of nearby sizes share their halves."""
    if dice > 1:
        return _kept(np.convolve(alike(die, dice // 2), alike(die, dice - dice // 2)))
    faces = die if dice else (0,)
    return _kept(np.array([faces.count(n) / len(faces) for n in range(max(faces) + 1)]))


@lru_cache(maxsize=4096)
def successes(pool: Pool) -> Chances:
    plain = alike(pool.die, pool.dice)
    return _kept(np.convolve(plain, alike(MEGA, pool.mega))) if pool.mega else plain


def botch(pool: Pool) -> float:
    """The chance of no successes, less that of no successes and no 1."""
    blank = np.array([die.count(0) for die in pool.each_die])
    return float(np.prod(blank / 10) - np.prod((blank - 1) / 10))


@lru_cache(maxsize=16384)
def net(attack: Pool, defense: Pool, difficulty: int = 0) -> Chances:
    """Net successes, from 0 to the most that the attack can roll."""
    return net_of(successes(attack), successes(defense), difficulty)


def net_of(ours: Chances, theirs: Chances, difficulty: int = 0) -> Chances:
    # A net depends only on the margin between the rolls, so the rule is asked once a margin.
    margins = np.convolve(ours, theirs[::-1])
    nets = [net_successes(n, len(theirs) - 1, difficulty) for n in range(len(margins))]
    return _kept(np.bincount(nets, margins, len(ours)).astype(np.float64, copy=False))


def at_least(chances: Chances, needed: int) -> float:
    return float(chances[max(0, needed) :].sum())


def mean(chances: Chances) -> float:
    return float(chances @ np.arange(len(chances)))


def _kept(chances: Chances) -> Chances:
    """A cached result is shared, so no caller may change it."""
    chances.flags.writeable = False
    return chances
