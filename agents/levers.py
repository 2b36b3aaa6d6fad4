"""What one character could offer or threaten another with, and what each would make of it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from attrs import evolve

from ..npcs.files.library import Library, library
from ..npcs.graph.bargain import SLOTS, Leverage, bargain_for
from ..npcs.graph.cast import Cast
from ..npcs.graph.holds import tied_to
from ..npcs.graph.ties import Duty, Learned, Possession, Secret
from ..npcs.knowledge.disguises import taken_for
from ..npcs.knowledge.truth import is_lying
from ..npcs.sheets.character import Want
from ..npcs.sheets.claim import Claim
from ..npcs.sheets.deed import Deed, StockDeed, exposing
from ..npcs.sheets.effects import ASKER, NAME
from ..npcs.sheets.goal import Goal
from ..npcs.sheets.names import EVERYONE
from ..npcs.terms.claims import chance_to_believe, weighing
from ..npcs.terms.conditions import faction_of, fillings
from ..npcs.terms.judging import is_serious, judge, toll_for, unable, willpower_due
from ..npcs.terms.leverage import footing
from ..npcs.terms.reaction import attitude
from ..rules import parley as rules
from ..rules.acts import Act
from ..rules.parley import Lever, Parley
from . import tactics, wants
from .deeds import cast_as, particular
from .pretexts import as_claimed, pretexts
from .scruples import keeps
from .worths import can_pay, cost_to, lying_cost, world_of, worth_for, worth_to

MOVES = {"promise": rules.PROMISE, "threat": rules.THREATEN}
MOST_OF_A_KIND = 2
"""An NPC thinks of no more. Whoever types a lever may use any."""
MOST_LISTED = 8
"""Of the claims that anyone weighs, and the harms that a player is given to pick from."""
GRAVE = 8
"""A threat as grave as this is made only if it is typed."""


def blackmail(secret: Secret) -> Deed:
    deed = exposing(secret.who)
    return evolve(deed, text="tell what is known of {name}", exposes=(secret.name,))


def at_hand(known: Cast, asker: str, target: str, deed: Deed) -> list[Leverage]:
    """What an asker might think of, by what it knows."""
    world, sheet, face = world_of(known), known.sheet(asker), taken_for(known, asker, target)
    # An NPC thinks only of people whom one of the two has to do with.
    near = dict.fromkeys((face, *tied_to(world, asker), *tied_to(known, target)))
    secrets = [
        secret
        for secret in (
            world.every(Secret) if sheet.pc else (s for n in near for s in world.out(Secret, n))
        )
        if secret.who != asker and EVERYONE not in secret.known_by
        if world.knows(asker, secret.known_by) and (sheet.pc or not keeps(world, asker, secret))
    ]
    most = None if sheet.pc else MOST_OF_A_KIND
    threats = [blackmail(secret) for secret in secrets if secret.who == face][:1]
    if sheet.pc or not judge(world, asker, [Act("harm", face)]).against_motivation:
        threats += _dreads(known, asker, face) if sheet.pc else ()
    # An NPC does not think of hurting one of its own side.
    is_stranger = {*world.factions(asker)}.isdisjoint(known.factions(face, asker))
    threats += islice(_harms(known, asker, face), MOST_LISTED if sheet.pc else is_stranger)
    gossip = [Leverage(secret=each.name, about=each.who) for each in secrets if each.who != target]
    gossip.sort(key=lambda each: -worth_to(known, target, asker, each))
    return [
        *[Leverage(item=name) for name in sheet.items],
        *_sums(known, asker, deed),
        *gossip[:most],
        *_favors(known, target, asker, deed),
        *[Leverage(threat=each) for each in threats],
        *[
            Leverage(claim=each)
            for each in islice(pretexts(known, asker, target, deed), MOST_LISTED)
        ],
    ]


def dread(victim: str, feared: str) -> Deed:
    return Deed(Act("harm", victim), "bring {name} into it", (Act("help", feared),), about=feared)


def _dreads(known: Cast, who: str, victim: str) -> Iterator[Deed]:
    """To play on each thing that the victim is known to fear."""
    fears = (trait.toward for trait in known.traits(victim) if trait.key == "failing valor")
    return (dread(victim, feared) for feared in fears if feared != known.face_of(who))


def _harms(known: Cast, who: str, victim: str) -> Iterator[Deed]:
    """The worst first, and each made only when it is wanted."""
    roles = cast_as(Act("harm", victim), who)
    for like, stock in _threats(library(world_of(known).setting)):
        if found := next(fillings(known, stock, who, roles), None):
            yield particular(like, stock, found)


@lru_cache(maxsize=4)
def _threats(deeds: Library) -> list[tuple[str, StockDeed]]:
    harms = [e for e in deeds.items() if e[1].act == Act("harm", NAME) and e[1].gravity < GRAVE]
    return sorted(harms, key=lambda each: -each[1].gravity)


def to_be_had(cast: Cast, asker: str, target: str, deed: Deed) -> list[Leverage]:
    """What a target might name as its terms."""
    seen = (each for each in cast.out(Possession, asker) if cast.knows(target, each.known_by))
    items = [Leverage(item=each.item) for each in seen]
    return [*items, *_sums(cast, asker, deed), *_favors(cast, target, asker, deed)]


def _sums(cast: Cast, who: str, deed: Deed) -> list[Leverage]:
    """Nobody pays money to be given money."""
    if max(deed.wealth.get(name, 0) for name in (who, ASKER)) > 0:
        return []
    return [Leverage(wealth=n + 1) for n in range(min(cast.sheet(who).resources, MOST_OF_A_KIND))]


def _favors(cast: Cast, who: str, of: str, deed: Deed) -> list[Leverage]:
    """Not what is owed already, nor what the deed would undo."""
    barred = {deed.act, *deed.act.opposites(), *(d.deed.act for d in cast.between(Duty, of, who))}
    wanted = [
        each
        for each in wants.wants_of(cast, who, of)
        # Another's habits are no payment, unless they are a want by name.
        if each.act not in barred and (isinstance(each, Want) or not each.act.verb.endswith("do"))
    ]
    return [Leverage(promise=each) for each in wanted[:MOST_OF_A_KIND]]


def lever_for(
    cast: Cast, known: Cast, asker: str, target: str, deed: Deed, part: Leverage
) -> Lever:
    slot = part.slots[0]
    if part.claim:
        return _claim_lever(known, asker, target, deed, part.claim)
    cost = cost_to(cast.own(asker), asker, target, part)
    due = cost if part.promise else 0
    if part.threat:
        due = wants.price_of_giving_in(cast.own(asker), asker, Goal.task(part.threat))
    return Lever(
        MOVES.get(slot, rules.OFFER),
        SLOTS.index(slot),
        cost,
        worth_for(cast, target, asker, deed, part),
        worth_for(known, target, asker, deed, part),
        int(can_pay(cast, asker, part)),
        due=due,
    )


def _claim_lever(known: Cast, asker: str, target: str, deed: Deed, claim: Claim) -> Lever:
    """What it is truly worth shows in the price, once it has been told."""
    is_lie = is_lying(known, asker, claim)
    parts = weighing(known, target, known.face_of(asker), claim)
    testing = tactics.presumed_dice(known.sheet(target), tactics.READING_PAIRS)
    guard = tactics.hiding_pool(known.own(asker), asker, known.house.claims.clean_record)
    net = max(0, testing - guard.dice + 1) // 2
    return Lever(
        rules.LIE if is_lie else rules.TELL,
        SLOTS.index("claim"),
        lying_cost(known, asker, target) if is_lie else 0,
        worth_seen=claim_worth(known, asker, target, deed, claim),
        chance=chance_to_believe(known, parts, net, is_lie) / 100,
    )


def claim_worth(cast: Cast, asker: str, target: str, deed: Deed, claim: Claim) -> float:
    """How much nearer it would bring the target, if believed."""
    if claim.is_denial and claim.kind == "member":
        tolls = willpower_due(cast, target, judge(cast, target, deed.acts))
        return sum(tolls.get(trait.name, 0) for trait in cast.feelings(target, [claim.toward]))
    return _gap(cast, target, asker, deed) - _gap(cast, target, asker, as_claimed(deed, claim))


def _gap(cast: Cast, who: str, asker: str, deed: Deed) -> float:
    return wants.price_of_giving_in(cast, who, Goal.task(deed)) - goodwill(cast, who, asker, deed)


def goodwill(cast: Cast, who: str, asker: str, deed: Deed, feeling: str | None = None) -> float:
    """By default, with the reaction that is remembered, or that the asker was last shown."""
    face = taken_for(cast, who, asker)
    sheet = cast.sheet(who)
    judgement = judge(cast, who, deed.acts)
    feeling = feeling or attitude(cast, who, cast.face_of(asker))
    feeling = feeling or cast.of(Learned, asker, who).attitude
    wishes = [sheet.virtue(trait.virtue) for trait in judgement.favored if trait.toward != face]
    wishes += [wants.DRIVE_WORTH] * (judgement.for_motivation or judgement.demanded)
    acts = supposed.acts(deed.acts) if (supposed := cast.supposed(who)) else deed.acts
    wishes += [wants.SELF_INTEREST] * (Act("help", who) in acts)
    return rules.goodwill(
        cast.regard(who, face),
        cast.house.reaction.colors_sway[feeling] if feeling else 0,
        max(wishes, default=0),
        is_serious(deed, judgement),
    )


def _leads(cast: Cast, leader: str, member: str) -> bool:
    factions = (faction_of(cast, name) for name in cast.factions(member))
    return any(faction and faction.leader == leader for faction in factions)


def _set_price(state: Parley, cast: Cast, known: Cast, asker: str, target: str, deed: Deed) -> None:
    """What the deed means to the target, by all that it now believes."""
    goal, judgement = Goal.task(deed), judge(cast, target, deed.acts)
    state.price = wants.price_of_giving_in(cast, target, goal)
    state.goodwill = goodwill(cast, target, asker, deed)
    state.gap_seen = _gap(known, target, asker, deed)
    state.toll = toll_for(cast, target, deed, judgement)
    state.serious = int(is_serious(deed, judgement))
    state.serious_seen = int(is_serious(deed, judge(known, target, deed.acts)))
    state.is_barred = int(bool(unable(cast, target, deed)))
    objects = judgement.tolls or judgement.forbidden
    state.is_owed = int(not objects and _leads(cast, taken_for(cast, target, asker), target))
    state.target = footing(cast, target, asker)


def reprice(
    state: Parley,
    things: list[Leverage],
    cast: Cast,
    known: Cast,
    asker: str,
    target: str,
    deed: Deed,
) -> None:
    """After a claim. One caught in a lie is believed less in all else."""
    _set_price(state, cast, known, asker, target, deed)
    for lever, thing in zip(state.levers, things, strict=True):
        lever.worth = 0 if thing.claim else worth_for(cast, target, asker, deed, thing)


def open_parley(
    cast: Cast, known: Cast, asker: str, target: str, deed: Deed, given: Leverage = Leverage()
) -> tuple[Parley, list[Leverage]]:
    """The machine, and the thing that each of its levers stands for.

    What is `given`, and what this scene has already put on the table, is laid.
    """
    earlier = bargain_for(cast, asker, target, deed)
    laid = (earlier.terms.plus(given) if earlier else given).parts()
    own, named = at_hand(known, asker, target, deed), to_be_had(cast, asker, target, deed)
    things = [*dict.fromkeys((*laid, *own, *named))]
    state = Parley([lever_for(cast, known, asker, target, deed, each) for each in things])
    for lever, thing in zip(state.levers, things, strict=True):
        lever.is_laid, lever.target_knows = int(thing in laid), int(thing in named)
        lever.asker_knows = int(thing in own or thing in laid)
    _set_price(state, cast, known, asker, target, deed)
    state.stake, state.asker = wants.stake(known, asker, deed), footing(cast, asker, target)
    state.debts = sum(duty.kind == "promise" for duty in known.out(Duty, asker))
    return state, things


def falling_due(cast: Cast, duty: Duty) -> Parley:
    """The machine, at the choice of keeping one's word."""
    cost = wants.price_of_giving_in(cast, duty.who, Goal.task(duty.deed))
    state = Parley([Lever(MOVES[duty.kind], due=cost)], asker=footing(cast, duty.who, duty.toward))
    rules.fall_due(state, 0)
    return state
