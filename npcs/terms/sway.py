"""The terms of Sway, worked out from the graph."""

from collections.abc import Iterable

from attrs import frozen

from ...rules import sway
from ...rules.dice import Pool
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ...rules.sway import Request, Sway
from ...rules.time import duration
from ..graph.cast import Cast
from ..graph.ties import Conversation, Learned, Rapport
from ..sheets.deed import Deed
from .judging import beyond_sway, is_serious, judge, objection, toll_for
from .leverage import fear_dice
from .pools import INFLUENCE, aberrant_pool, across_bridge, invoked, volition_due
from .reaction import attitude

Parts = tuple[tuple[str, int], ...]
Bits = dict[object, int]
"""The place in a mask of each act and trait that a scene has met."""


@frozen
class Attempt:
    """One try at Sway."""

    pair: Pair
    minutes: float = sway.DAY_MINUTES
    intimate: bool = False
    demand: tuple[Deed, ...] = ()
    """Acts named now, whose armor the roll then faces."""
    items: tuple[str, ...] = ()
    dice: int = 0
    """Charms, stunts, and weapons that the GM allows by hand."""
    armor: int = 0
    """Armor that the GM sets by hand."""
    against_influence: bool = False
    """The target bargains from its position."""
    mega_traded: int = 0

    def __attrs_post_init__(self) -> None:
        if self.minutes < 1:
            raise SuasionError("Sway takes at least a minute. Allow 1m or more, or duel instead.")


@frozen
class Terms:
    pool: Pool
    resistance: Pool
    difficulty: int
    parts: Parts
    """What makes up the difficulty."""
    weapons: Parts
    """What adds to the actor's dice, or takes from them."""


def failures(cast: Cast, actor: str, target: str) -> tuple[Pair, ...]:
    """The attempts that still count against an actor: this scene's, and its botches."""
    rapport = cast.of(Rapport, actor, target)
    this_scene = cast.of(Conversation, actor, target).failures
    return (*this_scene, *rapport.botched, *rapport.botched_for_good)


def request_for(
    cast: Cast, known: Cast, actor: str, target: str, deed: Deed, bits: Bits
) -> Request:
    """An act to ask for, as it is and as it is `known` to be, with no prices."""
    true = judge(cast, target, deed.acts)
    seen = true if known is cast else judge(known, target, deed.acts)
    return Request(
        toll=toll_for(cast, target, deed, true),
        extension=sway.EXTENSIONS["story"] if deed.changes == "belief" else 0,
        is_barred=int(bool(beyond_sway(deed, true))),
        armor=objection(cast, target, true) + deed.danger,
        serious=int(is_serious(deed, true)),
        offends=_mask(bits, deed.act, *true.tolls),
        armor_seen=objection(known, target, seen) + deed.danger,
        serious_seen=int(is_serious(deed, seen)),
        offends_seen=_mask(bits, deed.act, *seen.tolls),
        is_faced=int(deed.act in cast.of(Conversation, actor, target).faced),
    )


def _mask(bits: Bits, *offended: object) -> int:
    mask = 0
    for each in offended:
        mask |= 1 << bits.setdefault(each, len(bits))
    return mask


def open_sway(cast: Cast, known: Cast, actor: str, target: str, deeds: Iterable[Deed]) -> Sway:
    """The machine as these two stand now. `take_up` gives it the actor's dice."""
    held, talk = cast.of(Rapport, actor, target), cast.of(Conversation, actor, target)
    bits: Bits = {}
    resists, seems = resistance(cast, target), resistance(known, target)

    def shut(by: Cast) -> int:
        return (
            _mask(bits, *talk.refused, *judge(by, target, talk.refused).tolls)
            if talk.refused
            else 0
        )

    return Sway(
        [request_for(cast, known, actor, target, deed, bits) for deed in deeds],
        defense=resists.dice,
        defense_mega=resists.mega,
        defense_seen=seems.dice + 2 * seems.mega,
        permanent_willpower=cast.sheet(target).willpower,
        cap=cast.house.sway_cap,
        hour_worth=cast.house.prices.hour,
        prices=cast.house.prices,
        casual=held.casual,
        intimate=held.intimate,
        earned=held.earned,
        intimate_open=int(held.intimate_open),
        failures=len(talk.failures),
        refusals=len(talk.refused),
        shut=shut(cast),
        shut_seen=shut(known),
        willpower=cast.willpower(target),
        actors_willpower=cast.willpower(actor),
        volition=volition_due(cast, actor),
    )


def resistance(cast: Cast, target: str) -> Pool:
    sheet = cast.sheet(target)
    if sheet.resists_with:
        return aberrant_pool(cast, target, sheet.resists_with)
    return Pool(sheet.willpower + sheet.resist_bonus)


def take_up(
    state: Sway, cast: Cast, actor: str, target: str, attempt: Attempt
) -> tuple[Parts, Parts]:
    """Set the terms that go with a pair and its weapons. Returns what hinders, and what helps."""
    feeling = attitude(cast, target, cast.face_of(actor))
    feeling = feeling or cast.of(Learned, actor, target).attitude
    bridge = across_bridge(cast, actor, target)
    # Across a burned bridge, its difficulty is all that their reaction comes to.
    color = cast.house.reaction.colors_sway[feeling] if feeling and not bridge else 0
    gear = invoked(cast, actor, target, attempt.items)
    standing = sum(item.soak for item in gear if item.kind == INFLUENCE)
    influence = cast.influence(target) if attempt.against_influence else 0
    hindrances = (
        ("a burned bridge", bridge),
        (f"a {feeling} reaction", max(0, -color)),
        ("their position", sway.strength(influence, standing)),
        ("armor", attempt.armor),
    )
    weapons = (
        ("by hand", attempt.dice),
        (f"a reaction that is {feeling}", max(0, color)),
        ("their fear", fear_dice(cast, actor, target)),
        *((item.name, item.accuracy) for item in gear),
    )
    pool = aberrant_pool(cast, actor, attempt.pair, sum(dice for _, dice in weapons))
    failed = failures(cast, actor, target)
    state.dice, state.mega, state.trades_mega = pool.dice, pool.mega, attempt.mega_traded
    state.hindrance = sum(amount for _, amount in hindrances)
    state.repeats = failed.count(cast.sheet(actor).rolled_as(attempt.pair))
    state.other_failures = len(failed) - state.repeats
    return hindrances, weapons


def terms(cast: Cast, actor: str, target: str, attempt: Attempt) -> Terms:
    """What the machine would roll for an attempt, and why."""
    state = open_sway(cast, cast, actor, target, attempt.demand)
    hindrances, weapons = take_up(state, cast, actor, target, attempt)
    sway.begin_attempt(state, attempt.minutes, attempt.intimate, len(attempt.demand))
    parts = (
        (f"in {duration(attempt.minutes)}", sway.time_difficulty(attempt.minutes)),
        ("earlier failures", sway.retry_difficulty(state.repeats, state.other_failures)),
        *hindrances[:2],
        ("what is asked", sway.armor_faced(state)),
        *hindrances[2:],
        ("Mega dots traded", -sway.mega_traded(state)),
    )
    return Terms(
        Pool(sway.dice_to_roll(state), sway.mega_to_roll(state)),
        Pool(state.defense, state.defense_mega),
        sway.difficulty(state),
        tuple(part for part in parts if part[1]),
        tuple(part for part in (*weapons, ("low Dominance", -cast.wounds(actor))) if part[1]),
    )


def can_ask(cast: Cast, actor: str, target: str, deed: Deed) -> bool:
    """Whether the Sway now held would pay for an act that has not been refused."""
    held = cast.of(Rapport, actor, target)
    if not (held.casual or held.intimate):
        return False
    state = open_sway(cast, cast, actor, target, [deed])
    return sway.seems_askable(state, state.requests[0])


def is_shut_out(cast: Cast, actor: str, target: str, deed: Deed) -> bool:
    if not cast.of(Conversation, actor, target).refused:
        return False
    state = open_sway(cast, cast, actor, target, [deed])
    return bool(state.requests[0].offends & state.shut)
