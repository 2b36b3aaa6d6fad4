"""95% intervals on a mean over deals."""

from math import sqrt
from statistics import NormalDist

from ..engine.records import Floats

FEWEST_DEALS = 30
"""Payoffs are too lumpy for an interval from fewer."""
_Z = NormalDist().inv_cdf(0.975)


def interval(total: float, squares: float, count: int) -> float | None:
    """The half-width, from the sum of the values and the sum of their squares."""
    if count < FEWEST_DEALS:
        return None
    variance = max(0.0, squares - total * total / count) / (count - 1)
    # Student's t, by the first terms of its series; they are good to 0.001 from 30 deals up.
    free = count - 1
    t = _Z + (_Z**3 + _Z) / (4 * free) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * free**2)
    return t * sqrt(variance / count)


def interval_of(values: Floats) -> float | None:
    return interval(float(values.sum()), float((values * values).sum()), len(values))


def is_gain(gains: Floats) -> bool:
    """Whether the mean is above 0 by more than its interval."""
    return verdict(float(gains.mean()), interval_of(gains)) == "better"


def verdict(difference: float, half_width: float | None) -> str:
    if half_width is None or abs(difference) <= half_width + 1e-9:
        return "cannot tell"
    return "better" if difference > 0 else "worse"
