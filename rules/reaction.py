"""Charisma and reputation in Villains & Vigilantes: how a stranger is taken."""

from fractions import Fraction
from functools import lru_cache

from .house import RESULTS, ReactionTables

REPUTATION_CAP = 10
VIOLENT, HOSTILE = "violent", "hostile"


@lru_cache(maxsize=1 << 12)
def reputation(charisma: int, level: int, awards: float = 0, believer: bool = False) -> int:
    """How big a name is. Halves round to even; only a believer credits more than the cap."""
    exact = Fraction(2 * charisma * level, 100) + Fraction(str(awards))
    if exact < 1:
        return 0
    return round(exact) if believer else min(REPUTATION_CAP, round(exact))


def spread(intelligence: int, training: int = 0) -> int:
    """How far a character can act above or below its real charisma."""
    return max(0, -(-intelligence // 10)) + training


def see_through_chance(viewer_intelligence: int, training: int) -> int:
    """The d100 roll at or under which a viewer sees that the charisma is put on."""
    return min(100, max(0, 3 * viewer_intelligence - 5 * training))


def charisma_modifier(tables: ReactionTables, score: int, grudge: bool, resents: bool) -> int:
    if score < 0:
        return tables.negative_charisma
    if tables.charisma:
        reached = [least for least in tables.charisma if least <= score]
        modifier = tables.charisma[max(reached, default=min(tables.charisma))]
    else:
        steps = (score - tables.average_charisma) // tables.charisma_step
        modifier = min(tables.most_charisma, steps)
    if modifier > 0 and resents:
        return -modifier
    return min(0, modifier) if grudge else modifier


def reputation_sign(regard: int, viewer_side: str, subject_side: str) -> int:
    """By the viewer's regard for the subject or its fame, and failing that by sides."""
    if regard:
        return 1 if regard > 0 else -1
    at_odds = (("good", "evil"), ("evil", "good"), ("neutral", "evil"))
    return -1 if (viewer_side, subject_side) in at_odds else 1


def result(tables: ReactionTables, total: int) -> str:
    """The result for 1d20 plus the modifier."""
    for name in RESULTS[:0:-1]:
        if total >= tables.results[name]:
            return name
    return VIOLENT


def total(tables: ReactionTables, d20: int, modifier: int, is_fond: bool) -> int:
    """House: hostility needs a cause. Without one, a low roll is raised."""
    if modifier <= tables.cause_for_hostility:
        return d20 + modifier
    return max(d20 + modifier, tables.results["neutral" if is_fond else "suspicious"])


def deterred(d10: int, reputation: int, challenger: bool) -> bool:
    """A name for toughness turns violence into hostility, except in those out to make one."""
    return not challenger and d10 <= reputation


def inventing_cost(categories: int, each_extra: int) -> int:
    """Training reaches one category free; a publicity scheme pays for the others."""
    return each_extra * (categories - 1)
