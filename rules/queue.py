"""A short list of small numbers in one integer, which is all that compiled play can hold."""

from collections.abc import Sequence

BITS = 4
MOST = (1 << BITS) - 1


def queued(numbers: Sequence[int]) -> int:
    return sum(min(MOST, number) << BITS * place for place, number in enumerate(numbers))


def head(queue: int) -> int:
    """0 once it is empty."""
    return queue & MOST


def rest(queue: int) -> int:
    return queue >> BITS
