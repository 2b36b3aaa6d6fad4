"""Matchups between the characters of a world. The stakes are still dealt, and still private."""

from collections.abc import Callable, Iterator

from attrs import evolve

from ...agents import tactics, wants
from ...agents.debate_terms import Arguer, set_against
from ...agents.levers import claim_worth, open_parley
from ...agents.worths import GRUDGE
from ...npcs.graph.word import WordKind, evidence, word_of
from ...npcs.knowledge.disguises import taken_for
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.terms.debate import debate_under, debater_alone
from ...npcs.terms.pools import duelist, usable
from ...npcs.terms.sway import Attempt, open_sway, take_up
from ...npcs.world import World
from ...rules.acts import Act
from ...rules.debate import Debate
from ...rules.duel import BURN_DICE, Duel, Side
from ...rules.equipment import best_of_each_kind
from ...rules.errors import SuasionError
from ...rules.house import House
from ...rules.parley import Lever, best_lever
from ..games import debate, machine_of
from ..games.bout import Bout
from ..games.debate import DebateBout
from ..games.duel import TURNS, DuelBout
from ..games.keyed_dice import MOST_DICE, MOST_EXALTED_DICE, MOST_MEGA, between
from ..games.parley import MOST_LEVERS, ParleyBout, WordRecord
from ..games.sway import SwayBout
from .deals import DealSet

MOST_MATCHUPS = 1000
_WORDS: tuple[WordKind, ...] = ("promise", "threat")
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


def _dearest(world: World, who: str, of: str) -> Deed:
    return next(iter(wants.wants_of(world, who, of)), Deed(Act("help", who)))


def _debate(world: World, blank: DebateBout, attacker: str, defender: str) -> Bout:
    """Over what the attacker most wants of the defender, with the levers that the graph has."""
    goal = Goal.task(_dearest(world, attacker, defender))
    pair = tactics.best_pairs(world.sheet(attacker), tactics.DEBATE_PAIRS, mega_counts=False)[0]
    opener, other = debater_alone(world, attacker), debater_alone(world, defender)
    set_against(world, Arguer(attacker, defender, goal), opener, other, pair)
    _check(
        defender,
        other.defense + other.wits + 2 * world.house.most_wear,
        MOST_EXALTED_DICE - _ROOM // 2,
    )
    opener.has_goal, opener.aware, opener.volition = 1, 1, 0
    return DebateBout(cut_to_fit(evolve(blank.debate, opener=opener, other=other)))


def cut_to_fit(state: Debate) -> Debate:
    for side in (state.opener, state.other):
        side.channels %= 1 << _QUEUE_BITS
        side.finds %= 1 << _QUEUE_BITS
    return state


def _parley(world: World, blank: ParleyBout, asker: str, holder: str) -> Bout:
    return parley_over(world, asker, holder, _dearest(world, asker, holder))


def parley_over(world: World, asker: str, holder: str, deed: Deed) -> ParleyBout:
    """If there are too many levers, the best of each kind come first."""
    state, things = open_parley(world, world.seen_by(asker), asker, holder, deed)
    for lever, thing in zip(state.levers, things, strict=True):
        if thing.claim:
            lever.worth = claim_worth(world, asker, holder, deed, thing.claim)
    numbers = range(len(state.levers))
    best = {best_lever(state, lever.move) for lever in state.levers}
    kept = sorted(numbers, key=lambda n: (n not in best, -state.levers[n].worth))[:MOST_LEVERS]
    spare = [Lever(can_pay=0, asker_knows=0) for _ in range(MOST_LEVERS - len(kept))]
    state.levers = [*(state.levers[number] for number in sorted(kept)), *spare]
    face = taken_for(world, holder, asker)
    promises, threats = (WordRecord(*evidence(world, holder, face, kind)) for kind in _WORDS)
    grudge = GRUDGE * wants.bridge_price(world, asker, holder)
    lies, breaches = (word_of(world, holder, face, kind).owing for kind in ("claim", "promise"))
    return ParleyBout(state, promises, threats, lies, breaches, grudge)


BLANKS: dict[str, Callable[[House], Bout]] = {
    "duel": lambda house: DuelBout(
        Duel(Side(), Side(), TURNS, house.most_actions), prices=house.prices
    ),
    "sway": lambda house: SwayBout(
        evolve(SwayBout().sway, cap=house.sway_cap, prices=house.prices)
    ),
    "debate": lambda house: DebateBout(debate_under(house, debate.TURNS)),
    "parley": lambda house: ParleyBout(),
}
"""For each game, a bout with only a world's house numbers."""
_MATCHUPS: dict[str, Callable[..., Bout]] = {
    "duel": _duel,
    "sway": _sway,
    "debate": _debate,
    "parley": _parley,
}
