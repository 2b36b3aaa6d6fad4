"""What resists a goal in a debate, and what a framing takes off."""

from collections.abc import Iterable

UNFRAMED, ON_TRAITS, ON_MOTIVATION, ON_PARADIGM = range(4)


def circle(stated: int, against_motivation: bool, forbidden: bool) -> int:
    """Ruling: a Task's circle is raised to fit what it goes against."""
    return 3 if forbidden else max(stated, 2 if against_motivation else 1)


def defense_against_gain(willpower: int, virtue: int) -> int:
    """Against adding an Intimacy and, by ruling, destroying a Failing."""
    return max(0, willpower - virtue)


def base_defense(tier: int, willpower: int, essence: int, virtue: int, all_virtues: int) -> int:
    """Against every other goal, from the highest relevant Virtue or the sum of them all."""
    if tier == 1:
        return virtue
    return willpower + virtue if tier == 2 else essence + willpower + all_virtues


def framed_virtues(tier: int, ratings: Iterable[int]) -> int:
    """Ruling: one Virtue a tier counts, the highest first. Give each Virtue's rating once."""
    return sum(sorted(ratings, reverse=True)[:tier])


def framing(framed_on: int, tier: int, base: int, willpower: int, virtues: int) -> int:
    """Dice that an argument takes off the defense, when what it is framed on favors the goal."""
    if framed_on == ON_TRAITS:
        return virtues
    if framed_on == ON_MOTIVATION:
        return base if tier == 1 else willpower
    return base if framed_on == ON_PARADIGM and tier < 3 else 0


def defense(base: int, taken_off: int, subtle: bool, wits: int) -> int:
    """Ruling: the base stops at 0, and Wits against a subtle attack come on top."""
    return max(0, base - taken_off) + (wits if subtle else 0)


def willpower_for_paradigm(willpower: int, lacks_motivation: bool) -> int:
    """With nothing to strive for, Willpower does not defend a Paradigm."""
    return 0 if lacks_motivation else willpower
