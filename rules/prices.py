"""What things are worth to an NPC, in Willpower. Nothing in the texts makes anyone give in."""

from .hesitation import botches, row

MOST_WEALTH = 5


def hesitation_price(obligations: int, rows: tuple[float, ...], botch: float) -> float:
    this = row(obligations)
    return botch * botches(obligations) + (rows[this - 1] if this else 0.0)


def willpower_worth(left: int, ordinary: float, last: float) -> float:
    """The worth of the next point spent: the fewer are left, the dearer it is."""
    return max(ordinary, last / max(1, left))


def giving_in_price(tier: int, willpower_cost: int, danger: int) -> float:
    return tier + willpower_cost + danger


def wealth_worth(least: int, most: int) -> float:
    """Of the dots between two ratings. Each is worth less than the one before."""
    worth = 0.0
    for dot in range(max(0, least), min(most, MOST_WEALTH)):
        worth += 5 - 0.75 * dot
    return worth
