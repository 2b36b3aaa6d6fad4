"""Aberrant's Sway: one roll buys points, and points buy acts."""

from .duel import BURNED_DIFFICULTY

DAY_MINUTES = 240
TIME_TABLE = ((DAY_MINUTES, 0), (60, 1), (30, 2), (10, 3), (5, 4), (1, 5))
"""Minutes taken, and the difficulty of being that quick."""
EXTENSIONS = {"once": 0, "scene": 1, "session": 2, "story": 5}
MOST_ARMOR = 5
REFUSAL_COST = 1
ACT_COST = 1


def time_difficulty(minutes: float) -> int:
    """Ruling: between two rows of the table the harder one applies."""
    for least, difficulty in TIME_TABLE:
        if minutes >= least:
            return difficulty
    return TIME_TABLE[-1][1]


def retry_difficulty(failures_same_pair: int, failures_other_pairs: int) -> int:
    return 2 * failures_same_pair + failures_other_pairs


def bridge_difficulty(burned: bool) -> int:
    return BURNED_DIFFICULTY if burned else 0


def objection(highest_virtue: int, against_motivation: bool) -> int:
    """House: the armor that a demand meets in the target's own traits."""
    return MOST_ARMOR if against_motivation else min(MOST_ARMOR, highest_virtue)


def strength(influence: int, actor_influence: int) -> int:
    """House: the armor of bargaining from the stronger position."""
    return min(MOST_ARMOR, max(0, influence - actor_influence))


def intimate_threshold(willpower: int) -> int:
    """Casual Sway to earn, in all, before Intimate Sway can be tried."""
    return 2 * willpower


def held_after(held: int, net: int, willpower: int, cap_per_willpower: int) -> int:
    return max(held, min(held + net, cap_per_willpower * willpower))


def act_price(extension: int, unfaced_armor: int) -> int:
    """Ruling: an act that the attempt did not name pays for its armor in points."""
    return ACT_COST + extension + unfaced_armor


def left_after_demand(held: int, price: int, refused: bool) -> int:
    """Ruling: a refusal cancels the act's own point, and the actor keeps the rest."""
    return held - (ACT_COST if refused else price)


def casual_can_buy(serious: bool, extension: int) -> bool:
    return not serious and extension <= EXTENSIONS["scene"]
