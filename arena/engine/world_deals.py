"""Matchups between the characters of a world. The stakes are still dealt, and still private."""

from collections.abc import Callable, Iterator

from attrs import evolve

from ...agents import tactics, wants
from ...agents.debate_terms import Arguer, set_against
from ...npcs.sheets.goal import Goal
from ...npcs.terms.debate import debate_under, debater_alone
from ...npcs.terms.pools import duelist, usable
from ...npcs.terms.sway import Attempt, open_sway, take_up
from ...npcs.world import World
from ...rules.acts import Act
from ...rules.duel import BURN_DICE, Duel, Side
from ...rules.equipment import best_of_each_kind
from ...rules.errors import SuasionError
from ...rules.house import House
from ..games import debate, machine_of
from ..games.bout import Bout
from ..games.debate import DebateBout
from ..games.duel import TURNS, DuelBout
from ..games.keyed_dice import MOST_DICE, MOST_EXALTED_DICE, MOST_MEGA, between
from ..games.sway import SwayBout
from .deals import DealSet

MOST_MATCHUPS = 1000
_QUEUE_BITS = 28
"""As much of a queue as a record holds."""
_ROOM = 20
"""Dice left clear for channeling, and for what search imagines of the other side."""


def from_world(world: World, game: str, name: str, most: int = MOST_MATCHUPS) -> DealSet:
    """Every ordered pair of characters, or a fixed sample of them if there are too many."""
    game = machine_of(game).game.name
    pairs = list(_pairs(world.names(), most))
    if not pairs:
        raise SuasionError(f"{name} has fewer than two characters. Add some, or drop --world.")
    blank = BLANKS[game](world.house)
    matchups = tuple(_MATCHUPS[game](world, blank, one, other) for one, other in pairs)
    labels = tuple(f"{one} takes on {other}." for one, other in pairs)
    return DealSet(name, game, blank, matchups, labels)


def _pairs(names: list[str], most: int) -> Iterator[tuple[str, str]]:
    count = len(names) * (len(names) - 1)
    for sample in range(min(count, most)):
        # One pair from each of equal runs, so that none comes twice.
        start, stop = (count * n // min(count, most) for n in (sample, sample + 1))
        one, other = divmod(between(0, sample, start, stop - 1), len(names) - 1)
        yield names[one], names[other + (other >= one)]


def _check(who: str, dice: int, most: int) -> None:
    if dice > most:
        raise SuasionError(
            f"{who} could roll {dice} dice at once, and the arena's limit is {most}. "
            "Use a world with smaller ratings and equipment."
        )


def _side(world: World, who: str, against: str) -> Side:
    pair = tactics.best_pairs(world.sheet(who), tactics.SOCIAL_PAIRS)[0]
    side = duelist(world, who, against, pair, best_of_each_kind(usable(world, who, against)))
    attack = side.attack_dice + side.accuracy + side.intelligence + BURN_DICE + 3 * MOST_MEGA
    _check(who, attack + 1 + side.ability + max(0, side.damage), MOST_DICE - _ROOM)
    _check(who, side.soak, MOST_DICE - _ROOM)
    return evolve(side, dominance=side.max_dominance, burned=0, prepared=0)


def _duel(world: World, blank: DuelBout, one: str, other: str) -> Bout:
    aggressor, defender = _side(world, one, other), _side(world, other, one)
    return evolve(blank, duel=evolve(blank.duel, aggressor=aggressor, defender=defender))


def _sway(world: World, blank: SwayBout, actor: str, target: str) -> Bout:
    pair = tactics.best_pairs(world.sheet(actor), tactics.SOCIAL_PAIRS)[0]
    sway = open_sway(world, world.seen_by(actor), actor, target, ())
    take_up(sway, world, actor, target, Attempt(pair))
    sway.requests, sway.asks_left = blank.sway.requests, blank.sway.asks_left
    sway.minutes_left, sway.volition = blank.sway.minutes_left, 0
    return SwayBout(sway)


def _debate(world: World, blank: DebateBout, attacker: str, defender: str) -> Bout:
    """Over what the attacker most wants of the defender, with the levers that the graph has."""
    goal = Goal.task(next(iter(wants.wants_of(world, attacker, defender)), Act("help", attacker)))
    pair = tactics.best_pairs(world.sheet(attacker), tactics.DEBATE_PAIRS, mega_counts=False)[0]
    opener, other = debater_alone(world, attacker), debater_alone(world, defender)
    set_against(world, Arguer(attacker, defender, goal), opener, other, pair)
    _check(
        defender,
        other.defense + other.wits + 2 * world.house.most_wear,
        MOST_EXALTED_DICE - _ROOM // 2,
    )
    opener.has_goal, opener.aware, opener.volition = 1, 1, 0
    for side in (opener, other):
        side.channels %= 1 << _QUEUE_BITS
    return DebateBout(evolve(blank.debate, opener=opener, other=other))


BLANKS: dict[str, Callable[[House], Bout]] = {
    "duel": lambda house: DuelBout(
        Duel(Side(), Side(), TURNS, house.most_actions), prices=house.prices
    ),
    "sway": lambda house: SwayBout(
        evolve(SwayBout().sway, cap=house.sway_cap, prices=house.prices)
    ),
    "debate": lambda house: DebateBout(debate_under(house, debate.TURNS)),
}
_MATCHUPS: dict[str, Callable[..., Bout]] = {"duel": _duel, "sway": _sway, "debate": _debate}
