"""The small choices that go with a move: which pair, which framing, what to read for."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from ..npcs.graph.cast import Cast
from ..npcs.graph.word import broken
from ..npcs.knowledge.disguises import taken_for
from ..npcs.sheets.character import Character
from ..npcs.sheets.goal import Goal
from ..npcs.terms.defense import unframed
from ..npcs.terms.judging import MOTIVATION, PARADIGM, judged_as
from ..npcs.terms.pools import reading_pool
from ..rules import reading
from ..rules.acts import STANCES
from ..rules.dice import Pool, eased
from ..rules.ratings import ABILITIES, ATTRIBUTES, Pair


class Pairs(tuple[Pair, ...]):
    """A fixed list, quick to use as a key."""

    __hash__ = object.__hash__


def _pairs(*names: Pair | str) -> Pairs:
    return Pairs(Pair.parse(str(name)) for name in names)


DEBATE_PAIRS = _pairs(
    *("charisma+presence", "appearance+presence", "charisma+performance"),
    *("manipulation+performance", "manipulation+socialize", "perception+socialize"),
)
LETTER_PAIRS = _pairs(
    "charisma+linguistics", "manipulation+linguistics", "intelligence+linguistics"
)
SOCIAL_PAIRS = _pairs(
    *DEBATE_PAIRS,
    *("charisma+command", "manipulation+subterfuge", "charisma+intimidation"),
    *("appearance+intimidation", "manipulation+intimidation", "charisma+etiquette"),
    *("appearance+seduction", "appearance+style", "wits+rapport", "manipulation+streetwise"),
    *("manipulation+interrogation", "charisma+perform", "intelligence+bureaucracy"),
)
COMEBACK_PAIRS = _pairs(*SOCIAL_PAIRS, "wits+integrity", "wits+subterfuge", "wits+presence")
READING_PAIRS = _pairs(*(Pair("perception", ability) for ability in reading.READS_WITH))
FORCE_PAIRS = _pairs("strength+brawl", "dexterity+melee", "dexterity+martial_arts", "wits+war")
STEALTH_PAIRS = _pairs("dexterity+stealth", "wits+larceny", "manipulation+subterfuge")
HIDING_PAIRS = _pairs(*(Pair(*pair) for pair in product(reading.HIDES_BY, reading.HIDES_WITH)))

MEGA_WORTH = 2.25
"""A Mega die's successes, in ordinary dice."""
FAILURE_WORTH = 2.5
"""The further point of difficulty for repeating a failed pair, in dice."""
PRESUMED_DICE = 5
FAVOR_WORTH = 1.5
"""Dice that a personality gives up to use an Ability that it favors."""


@cache
def every_pair() -> tuple[str, ...]:
    return tuple(str(Pair(*pair)) for pair in product(ATTRIBUTES, ABILITIES))


def best_pairs(
    sheet: Character,
    pairs: Sequence[Pair],
    favors: tuple[str, ...] = (),
    failed: tuple[Pair, ...] = (),
    mega_counts: bool = True,
) -> list[Pair]:
    """The best first. A pair that has failed is worth less, as Sway makes it harder."""
    key = pairs, favors, failed, mega_counts
    if key in sheet.memo:
        return [*sheet.memo[key]]
    worths: dict[tuple[str, str], tuple[float, bool, int, int]] = {}
    for place, pair in enumerate(pairs):
        used = sheet.stand_ins.get(pair.ability, pair.ability)
        trained = sheet.abilities.get(used, 0)
        dice: float = sheet.attribute(pair.attribute) + trained
        dice += MEGA_WORTH * sheet.mega.get(pair.attribute, 0) if mega_counts else 0
        dice += FAVOR_WORTH if trained and pair.ability in favors else 0
        dice -= FAILURE_WORTH * failed.count(sheet.rolled_as(pair)) if failed else 0
        worth = dice, used == pair.ability, trained, -place
        if worth >= worths.get((pair.attribute, used), worth):
            worths[pair.attribute, used] = worth
    ranked = [pairs[-worth[-1]] for worth in sorted(worths.values(), reverse=True)]
    # An Aberrant roll may use any pair, so it goes by the name that is on the sheet.
    sheet.memo[key] = [*map(sheet.rolled_as, ranked)] if mega_counts and sheet.stand_ins else ranked
    return [*sheet.memo[key]]


def best_dice(sheet: Character, pairs: Sequence[Pair]) -> int:
    if pairs not in sheet.memo:
        sheet.memo[pairs] = max(map(sheet.dice, pairs))
    dice: int = sheet.memo[pairs]
    return dice


def social_dice(cast: Cast, who: str) -> int:
    return best_dice(cast.sheet(who), DEBATE_PAIRS)


def presumed_dice(sheet: Character, pairs: Sequence[Pair]) -> int:
    """From a sheet known only in part: nobody counts on a stranger being untrained."""
    return max(PRESUMED_DICE, best_dice(sheet, pairs))


def chances_by_trade(pool: Pool, against: Pool, difficulty: int) -> list[float]:
    """The chance of a success with none, one, two... Mega dots traded for less difficulty.

    A point of difficulty is worth more than a Mega die on average, but a long shot needs the die.
    """
    from ..rules import chances  # numpy is slow to load, and few scenes have Mega dice.

    return [
        chances.at_least(
            chances.net(Pool(pool.dice, pool.mega - traded), against, eased(difficulty, traded)), 1
        )
        for traded in range(min(pool.mega, difficulty) + 1)
    ]


def mega_to_trade(pool: Pool, against: Pool, difficulty: int) -> int:
    by_trade = chances_by_trade(pool, against, difficulty)
    return by_trade.index(max(by_trade))


def framings(
    cast: Cast, actor: str, target: str, goal: Goal, known: Cast | None = None
) -> dict[tuple[str, ...], int]:
    """Every framing that could favor a goal, with the dice that `cast` has it take off.

    Those that can be thought of go by what is `known`.
    """
    known = known or cast
    # Nobody has feelings about a whole clause: "tell me where the boat is".
    acts = [
        act
        for act in judged_as(known, target, goal)
        if act.verb != "do" or act.node.count(" ") < 2 or act.node in known.nodes()
    ]
    nodes = tuple(
        dict.fromkeys([node for act in acts for node in cast.stands_for(act.node, actor)])
    )
    resists = unframed(cast, target, goal)
    frames = [*([nodes] if nodes else []), (PARADIGM,), (MOTIVATION,)]
    return {frame: resists.taken_off_by(frame) for frame in frames}


def worth_reading(cast: Cast, target: str, goal: Goal | None) -> list[str]:
    """What to spend a reading's successes on, the most useful first."""
    verbs = {act.verb for act in judged_as(cast, target, goal)} if goal else set()
    levers = [virtue for (_, virtue), stance in STANCES.items() if verbs & set(stance.favors)]
    traits = [f"trait {virtue}" for virtue in dict.fromkeys(levers)]
    return ["subtle", "truth", "secret", *traits, MOTIVATION, "strongest", "virtue", "nature"]


def hiding_pool(cast: Cast, who: str, dice: int = 0) -> Pool:
    guard = best_pairs(cast.sheet(who), HIDING_PAIRS, mega_counts=False)[0]
    return reading_pool(cast, who, guard, dice)


def claiming_pool(cast: Cast, who: str, hearer: str, dice: int = 0) -> Pool:
    """House: nobody looks hard at one whom it has not known to break its word."""
    is_trusted = not broken(cast, hearer, taken_for(cast, hearer, who))
    return hiding_pool(cast, who, dice + cast.house.claims.clean_record * is_trusted)


def testing_pool(cast: Cast, who: str) -> Pool:
    pair = best_pairs(cast.sheet(who), READING_PAIRS, mega_counts=False)[0]
    return reading_pool(cast, who, pair)
