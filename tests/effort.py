"""How many cases a test tries. The profiles are in `conftest.py`, and `.ci/run` uses `full`."""

from math import ceil

from hypothesis import settings

SHARE = settings().max_examples / 40  # Of the full profile's.
IS_FULL = SHARE >= 1


def some(count):
    """All of this many seeds or samples in a full run, and a fifth in a quick one."""
    return ceil(count * SHARE)


def within(tolerance):
    """For the mean of `some` samples, as many standard errors wide as in a full run."""
    return tolerance / min(SHARE, 1) ** 0.5
