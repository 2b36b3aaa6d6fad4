"""Keyed chance. A draw depends on its key alone, so every policy can be given the same dice.

A roll is a row of one table of chances, recorded from the rules' own dice.
"""

from itertools import product

import numpy as np

from ...rules.chances import Chances, successes
from ...rules.dice import EXALTED, Pool
from ...rules.duel import goes_first

# Keys have 63 bits, so that Python's integers and the compiled ones agree.
KEY_MASK = (1 << 63) - 1
MOST_DICE, MOST_MEGA, MOST_EXALTED_DICE, MOST_LEAD = 99, 5, 63, 10
OUTCOMES = 128
_EXALTED_ROWS = (MOST_MEGA + 1) * (MOST_DICE + 1)
_INITIATIVE_ROWS = _EXALTED_ROWS + MOST_EXALTED_DICE + 1
_PERCENT_ROWS = _INITIATIVE_ROWS + 2 * MOST_LEAD + 1
_DRAW_BITS, _GUIDE_BITS = 30, 8


def wrapped_product(left: int, right: int) -> int:
    return left * right & KEY_MASK


def mixed(key: int, salt: int) -> int:
    """A new key, by the SplitMix recipe."""
    bits = key ^ wrapped_product(salt, 0x1E3779B97F4A7C15)
    bits = wrapped_product(bits ^ bits >> 30, 0x3F58476D1CE4E5B9)
    bits = wrapped_product(bits ^ bits >> 27, 0x14D049BB133111EB)
    return bits ^ bits >> 31


def between(key: int, salt: int, least: int, most: int) -> int:
    return least + ((mixed(key, salt) >> 31) * (most - least + 1) >> 32)


def picked(key: int, salt: int, options: tuple[float, ...]) -> float:
    return options[between(key, salt, 0, len(options) - 1)]


def aberrant(dice: int, mega: int) -> int:
    return mega * (MOST_DICE + 1) + dice


def exalted(dice: int) -> int:
    return _EXALTED_ROWS + dice


def initiative(lead: int) -> int:
    """The roll whose outcome is the faster role, when the first role's rating leads by so much."""
    return _INITIATIVE_ROWS + MOST_LEAD + max(-MOST_LEAD, min(MOST_LEAD, lead))


def percent(chance: int) -> int:
    """The roll whose outcome is 1 so many times in 100, and otherwise 0."""
    return _PERCENT_ROWS + chance


def outcome(roll: int, key: int) -> int:
    """A luckier key never gives less, whatever the pool, which keeps paired games alike."""
    draw = key >> (63 - _DRAW_BITS)
    found = int(_GUIDE[roll, draw >> (_DRAW_BITS - _GUIDE_BITS)])
    while draw >= _BOUNDS[roll, found]:
        found += 1
    return found


def pool_of(roll: int) -> Pool | None:
    """The dice of a roll, unless it is for initiative or a percentage."""
    if roll < _EXALTED_ROWS:
        mega, dice = divmod(roll, MOST_DICE + 1)
        return Pool(dice, mega)
    return Pool(roll - _EXALTED_ROWS, die=EXALTED) if roll < _INITIATIVE_ROWS else None


def chances_of(roll: int) -> Chances:
    if pool := pool_of(roll):
        plain, mega = Pool(pool.dice, die=pool.die), Pool(0, pool.mega)
        both: Chances = np.convolve(successes(plain), successes(mega))
        return both
    if roll >= _PERCENT_ROWS:
        return np.array([(percent(100) - roll) / 100, (roll - percent(0)) / 100])
    lead = roll - initiative(0)
    rolls = list(product(range(10), range(10), range(2)))
    first = sum(goes_first(ours + lead, lead, theirs, 0, coin) for ours, theirs, coin in rolls)
    return np.array([first / len(rolls), 1 - first / len(rolls)])


# _BOUNDS is each roll's running total of chances; _GUIDE says where in it to start looking.
_BOUNDS = np.full((percent(100) + 1, OUTCOMES), 1 << _DRAW_BITS, np.int32)
_GUIDE = np.zeros((len(_BOUNDS), 1 << _GUIDE_BITS), np.uint8)
for _roll, _bounds in enumerate(_BOUNDS):
    _running = chances_of(_roll).cumsum()[:-1]
    _bounds[: len(_running)] = np.rint(_running * (1 << _DRAW_BITS))
    _starts = np.arange(1 << _GUIDE_BITS) << (_DRAW_BITS - _GUIDE_BITS)
    _GUIDE[_roll] = np.searchsorted(_bounds, _starts, side="right")
