"""What a policy is shown, and the moves it may answer with.

One list of named numbers serves personalities' conditions, Python policies and learning. A
feature is private unless marked open; a reason that rests on a private one is kept from others.
"""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any

import attrs
from attrs import define, field, frozen

from . import debate as debating
from . import parley as parleying
from . import sway as swaying
from .debate import Debate, debater
from .dice import penalized
from .duel import Duel, Side, can_burn, damage_pool, is_legal, side_of, wound_penalty
from .parley import Footing, Parley
from .plans import ATTACK, BURN, DEFEND, LONGEST, REJECT, as_shown, count_of, every_plan
from .prices import hesitation_price, willpower_worth
from .sway import Sway


def _feature(means: str, *, is_open: bool = False, words: Mapping[str, int] | None = None) -> Any:
    return field(default=0, metadata={"means": means, "open": is_open, "words": words or {}})


_REGARD = "own feelings toward them"
_TRUST = "how far their promises are believed, in 100"
_FEAR = "own Valor, if they or what they threaten is feared"
_BULLYING = "threats of theirs that are known to have been meant, or given in to"
_BROKEN = "lies and broken promises of theirs that are known, and not made up for"
_OFFER = "for the target, what the offers and promises on the table are worth"
_MENACE = "for the target, the harm threatened, times how far it is believed"


def see_footing(view: Any, footing: Footing) -> None:
    view.regard = footing.regard
    view.trust = footing.trust
    view.fear = footing.fear
    view.bullying = footing.bullying
    view.broken = footing.broken


@define
class DuelView:
    role: int = _feature(
        "aggressor or defender", is_open=True, words={"aggressor": 0, "defender": 1}
    )
    turns_left: int = _feature("turns to go, this one included", is_open=True)
    first: int = _feature("declaring first, and so resolving last", is_open=True)
    their_plan: int = _feature(
        "what they declared, or none", is_open=True, words={"none": 0, **every_plan()}
    )
    their_attacks: int = _feature("attacks that they declared", is_open=True)
    their_defends: int = _feature("attacks that their plan can answer", is_open=True)
    dominance: int = _feature("own Dominance", is_open=True)
    their_dominance: int = _feature("their Dominance", is_open=True)
    max_dominance: int = _feature("own Dominance when unhurt", is_open=True)
    their_max_dominance: int = _feature("theirs when unhurt", is_open=True)
    wounds: int = _feature("own dice lost to low Dominance", is_open=True)
    their_wounds: int = _feature("their dice lost to low Dominance", is_open=True)
    prepared: int = _feature("own prepared dice", is_open=True)
    their_prepared: int = _feature("their prepared dice", is_open=True)
    burned: int = _feature("own bridge is burned", is_open=True)
    their_burned: int = _feature("their bridge is burned", is_open=True)
    dice: int = _feature("own dice for a lone attack, a Mega die counting as two")
    their_dice: int = _feature("the same for them, as far as is known")
    edge: int = _feature("dice less their_dice")
    reach: int = _feature("dice less their dice to answer with, as far as is known")
    threat: int = _feature("their_dice less own dice to answer with")
    power: int = _feature("dice that own hits add to damage, less their soak")
    their_power: int = _feature("the same for them, as far as is known")
    mega: int = _feature("own Mega dice for an attack, which no penalty takes")
    room: int = _feature("dice that may still be prepared")
    quickness: int = _feature("own initiative less theirs, as far as is known")
    secrets: int = _feature("secrets and private Failings left to Ambush with")
    can_burn: int = _feature("Burn Bridges is allowed")
    willpower: int = _feature("own Willpower left")
    stake: float = _feature("what winning the goal is worth")
    bridge: float = _feature("what burning this bridge would cost")


def attack_strength(side: Side) -> int:
    wounds = wound_penalty(side.dominance, side.max_dominance)
    return max(0, side.attack_dice + side.accuracy + side.prepared - wounds) + 2 * side.attack_mega


def defense_strength(side: Side) -> int:
    wounds = wound_penalty(side.dominance, side.max_dominance)
    return penalized(side.defense_dice, wounds) + 2 * side.defense_mega


def _power(attacker: Side, target: Side) -> int:
    # A net as large as the soak keeps clear of the one die that every hit rolls.
    return damage_pool(attacker, target, target.soak) - target.soak


def see_duel(view: DuelView, duel: Duel, role: int, them: Side) -> None:
    """`them` is the other side as this one knows it."""
    me = side_of(duel, role)
    # Worked out before the view is written to, so that compiled code can share the common parts.
    shown = as_shown(them.plan)
    wounds = wound_penalty(me.dominance, me.max_dominance)
    their_wounds = wound_penalty(them.dominance, them.max_dominance)
    dice, their_dice = attack_strength(me), attack_strength(them)
    defense, their_defense = defense_strength(me), defense_strength(them)

    view.role = role
    view.turns_left = duel.turns_left
    view.first = int(role != duel.faster)
    view.their_plan = shown
    view.their_attacks = count_of(shown, ATTACK) + count_of(shown, BURN)
    view.their_defends = LONGEST if shown == REJECT else count_of(shown, DEFEND)
    view.dominance = me.dominance
    view.their_dominance = them.dominance
    view.max_dominance = me.max_dominance
    view.their_max_dominance = them.max_dominance
    view.wounds = wounds
    view.their_wounds = their_wounds
    view.prepared = me.prepared
    view.their_prepared = them.prepared
    view.burned = me.burned
    view.their_burned = them.burned
    view.dice = dice
    view.their_dice = their_dice
    view.edge = dice - their_dice
    view.reach = dice - their_defense
    view.threat = their_dice - defense
    view.power = _power(me, them)
    view.their_power = _power(them, me)
    view.mega = me.attack_mega
    view.room = me.intelligence - me.prepared
    view.quickness = me.initiative - them.initiative
    view.secrets = me.secrets
    view.can_burn = int(can_burn(me))
    view.willpower = me.willpower
    view.stake = me.stake
    view.bridge = me.bridge


@define
class SwayView:
    role: int = _feature("actor or target", is_open=True, words={"actor": 0, "target": 1})
    minutes_left: int = _feature("time left to talk", is_open=True)
    sway: int = _feature("points that the actor holds", is_open=True)
    failures: int = _feature("the actor's failed attempts this scene", is_open=True)
    refusals: int = _feature("acts that the target has refused this scene", is_open=True)
    acts_left: int = _feature("acts that may still be asked for, as far as is known")
    dice: int = _feature("the actor's dice, a Mega die counting as two")
    defense: int = _feature("the target's dice to resist with, as far as is known")
    hour_worth: float = _feature("what an hour is worth to the actor")
    stake: float = _feature("what the actor's best remaining act is worth to it")
    price: float = _feature("what the act now demanded would cost the target")
    willpower: int = _feature("own Willpower left")
    willpower_worth: float = _feature("what the next point of it is worth")
    regard: int = _feature(_REGARD)
    trust: int = _feature(_TRUST)
    fear: int = _feature(_FEAR)
    bullying: int = _feature(_BULLYING)
    broken: int = _feature(_BROKEN)
    offer: float = _feature(_OFFER)
    menace: float = _feature(_MENACE)


def see_sway(view: SwayView, sway: Sway, role: int) -> None:
    acts, prices = role == swaying.ACTOR, sway.prices
    # The target does not know how many acts the actor has in mind, and fears the most.
    acts_left = swaying.open_requests(sway) if acts else swaying.MOST_REQUESTS - sway.answered
    dearest = swaying.dearest(sway) if acts else swaying.NO_REQUEST
    is_asked = not acts and sway.step == swaying.ANSWER
    willpower = sway.actors_willpower if acts else sway.willpower
    view.role = role
    view.minutes_left = int(sway.minutes_left)
    view.sway = sway.casual + sway.intimate
    view.failures = sway.failures
    view.refusals = sway.refusals
    view.acts_left = acts_left - int(sway.step == swaying.ANSWER)
    view.dice = sway.dice + 2 * sway.mega
    view.defense = sway.defense_seen if acts else sway.defense + 2 * sway.defense_mega
    view.hour_worth = sway.hour_worth if acts else 0.0
    view.stake = 0.0 if dearest == swaying.NO_REQUEST else sway.requests[dearest].worth
    view.price = sway.requests[sway.asked].price if is_asked else 0.0
    view.willpower = willpower
    view.willpower_worth = willpower_worth(willpower, prices.willpower, prices.last_willpower)
    see_footing(view, sway.actor if acts else sway.target)
    view.offer = sway.requests[sway.asked].offer if is_asked else 0.0
    view.menace = sway.requests[sway.asked].menace if is_asked else 0.0


@define
class DebateView:
    role: int = _feature("attacker or defender", is_open=True, words={"attacker": 0, "defender": 1})
    turns_left: int = _feature("turns to go, this one included", is_open=True)
    obligations: int = _feature("the pile toward the goal in question", is_open=True)
    hesitation: float = _feature("what that pile would cost the defender, cashed", is_open=True)
    has_read: int = _feature("the attacker has made its reading", is_open=True)
    dice: int = _feature("own dice for the roll in question")
    their_dice: int = _feature("for the defender, the attacker's dice, as far as is known")
    defense: int = _feature("the defender's dice with no framing, as far as is known")
    lever: int = _feature("dice off for the best known framing; for the defender, the latest")
    guesses: int = _feature("untried framings that might take some off")
    last: int = _feature(
        "the attacker's latest appeal: argue, frame, guess, insinuate or none",
        words={"none": 0, "argue": 1, "frame": 2, "guess": 3, "insinuate": 4},
    )
    wear: int = _feature("dice that the defender would add if that appeal came again")
    offense: int = _feature("dice that the defender adds for wrong guesses", is_open=True)
    reading: int = _feature("own dice to read them less theirs to hide, as far as is known")
    wits: int = _feature("dice that the defender adds against a subtle attack, as far as is known")
    subtle: int = _feature("the latest attack is a subtle one")
    noticed: int = _feature("the defender knows that it is being worked on")
    stake: float = _feature("what the goal is worth to the attacker; 0 for a reading's roll")
    price: float = _feature("what giving in would cost the defender")
    face: float = _feature("what walking out would cost the defender")
    willpower: int = _feature("own Willpower left")
    willpower_worth: float = _feature("what the next point of it is worth")
    channel: int = _feature("dice that channeling a Virtue would add")
    their_successes: int = _feature("for the defender's roll, the successes that it must match")
    regard: int = _feature(_REGARD)
    trust: int = _feature(_TRUST)
    fear: int = _feature(_FEAR)
    bullying: int = _feature(_BULLYING)
    broken: int = _feature(_BROKEN)
    offer: float = _feature(_OFFER)
    menace: float = _feature(_MENACE)


def see_debate(view: DebateView, debate: Debate, seat: int) -> None:
    """Either seat may be the attacker: that goes by whose goal is in question."""
    attacker, defender = debater(debate, debate.attacker), debater(debate, 1 - debate.attacker)
    me, attacks, prices = debater(debate, seat), seat == debate.attacker, debate.prices
    is_striving = debate.step == debating.EFFORT and seat == debate.actor
    is_reading = is_striving and debate.rolling == debating.READING
    dice = attacker.dice if attacks else debating.resistance(debate)
    view.role = int(not attacks)
    view.turns_left = debate.turns_left
    view.obligations = attacker.obligations
    view.hesitation = hesitation_price(attacker.obligations, prices.hesitation, prices.botch)
    view.has_read = attacker.has_read
    view.dice = debate.pool if is_striving else dice
    view.their_dice = 0 if attacks else attacker.dice_seen
    view.defense = defender.defense_seen if attacks else defender.defense
    view.lever = attacker.lever_seen if attacks else attacker.taken_off
    view.guesses = attacker.guesses if attacks else 0
    view.last = attacker.last - debating.NO_APPEAL
    view.wear = attacker.wear
    view.offense = attacker.offense
    view.reading = attacker.reading - defender.hiding_seen if attacks else 0
    view.wits = defender.wits_seen if attacks else defender.wits
    view.subtle = attacker.subtle
    view.noticed = defender.aware
    view.stake = attacker.stake if attacks and not is_reading else 0.0
    view.price = 0.0 if attacks else defender.price
    view.face = 0.0 if attacks else defender.face
    view.willpower = me.willpower
    view.willpower_worth = willpower_worth(me.willpower, prices.willpower, prices.last_willpower)
    view.channel = debating.next_channel(me)
    view.their_successes = (
        debate.successes - attacker.difficulty if is_striving and not attacks else 0
    )
    see_footing(view, me.footing)
    view.offer = 0.0 if attacks else defender.offer
    view.menace = 0.0 if attacks else defender.menace


@define
class ApproachView:
    stake: float = _feature("what the act is worth")
    sway_chance: int = _feature("the chance in 100 of enough Sway, as far as is known")
    edge: int = _feature("own duel dice less theirs, as far as is known")
    debate_edge: int = _feature("own debate dice less their defense, as far as is known")
    known: int = _feature("Intimacies and Failings of theirs that are known")
    secrets: int = _feature("secrets of theirs that are known")
    regard: int = _feature(_REGARD)
    willpower: int = _feature("own Willpower left")
    wounds: int = _feature("own dice lost to low Dominance", is_open=True)
    refusals: int = _feature("acts that they have refused this scene", is_open=True)
    trust: int = _feature(_TRUST)
    fear: int = _feature(_FEAR)
    bullying: int = _feature(_BULLYING)
    broken: int = _feature(_BROKEN)


@define
class ParleyView:
    role: int = _feature("asker or target", is_open=True, words={"asker": 0, "target": 1})
    asks: int = _feature("times that the request has been put", is_open=True)
    regard: int = _feature(_REGARD)
    trust: int = _feature(_TRUST)
    fear: int = _feature(_FEAR)
    bullying: int = _feature(_BULLYING)
    broken: int = _feature(_BROKEN)
    gap: float = _feature("the price less the target's goodwill; for the asker, as far as is known")
    price: float = _feature("what giving in would cost the target, less `offer` and `menace`")
    offer: float = _feature(_OFFER)
    menace: float = _feature(_MENACE)
    toll: int = _feature("Willpower that the target's traits would charge")
    serious: int = _feature("the act is a serious one; for the asker, as far as is known")
    owed: int = _feature("the target's leader is asking, and no trait objects")
    terms: float = _feature("what the terms that the target would name are worth to it")
    stake: float = _feature("what the act is worth to the asker")
    accept_gain: float = _feature("the stake less what the target's terms would cost")
    offer_gain: float = _feature("what the asker expects of its best offer, less the cost")
    promise_gain: float = _feature("the same for a promise")
    threat_gain: float = _feature("the same for a threat")
    tell_gain: float = _feature("the same for a claim that it believes")
    lie_gain: float = _feature("the same for one that it does not")
    debts: int = _feature("promises that the asker has yet to keep")
    cost: float = _feature("what it would cost to keep the promise, or carry out the threat")


def see_parley(view: ParleyView, parley: Parley, role: int) -> None:
    asks, named = role == parleying.ASKER, parley.named
    chooses = parley.step == parleying.TURN and asks
    is_due = parley.step in (parleying.DUE, parleying.CALLED) and asks
    terms = parleying.NO_LEVER if asks else parleying.own_terms(parley)
    view.role = role
    view.asks = parley.asks
    see_footing(view, parley.asker if asks else parley.target)
    view.gap = parleying.seeming_gap(parley) if asks else parleying.gap(parley)
    view.price = 0.0 if asks else parleying.net_price(parley)
    view.offer = 0.0 if asks else parleying.on_table(parley, parleying.OFFER, parleying.PROMISE)
    view.menace = (
        0.0 if asks else parleying.on_table(parley, parleying.THREATEN, parleying.THREATEN)
    )
    view.toll = 0 if asks else parley.toll
    view.serious = parley.serious_seen if asks else parley.serious
    view.owed = 0 if asks else parley.is_owed
    view.terms = 0.0 if terms == parleying.NO_LEVER else parleying.added(parley, terms, False)
    view.stake = parley.stake if asks else 0.0
    has_terms = chooses and named != parleying.NO_LEVER
    view.accept_gain = parley.stake - parleying.outlay(parley, named) if has_terms else 0.0
    view.offer_gain = parleying.best_gain(parley, parleying.OFFER) if chooses else 0.0
    view.promise_gain = parleying.best_gain(parley, parleying.PROMISE) if chooses else 0.0
    view.threat_gain = parleying.best_gain(parley, parleying.THREATEN) if chooses else 0.0
    view.tell_gain = parleying.best_gain(parley, parleying.TELL) if chooses else 0.0
    view.lie_gain = parleying.best_gain(parley, parleying.LIE) if chooses else 0.0
    view.debts = parley.debts if asks else 0
    view.cost = parley.levers[parley.lever].cost if is_due else 0.0


View = DuelView | SwayView | DebateView | ApproachView | ParleyView


@frozen(slots=False, eq=False)
class Game:
    """A view and the decisions made from it. Of moves of equal weight, the first listed is made."""

    name: str
    view: type[View]
    decisions: tuple[tuple[str, ...], ...]

    @cached_property
    def moves(self) -> tuple[str, ...]:
        return tuple(move for decision in self.decisions for move in decision)

    @cached_property
    def features(self) -> dict[str, "attrs.Attribute[Any]"]:
        return attrs.fields_dict(self.view)


@cache
def moves_in(game: Game, bits: int) -> tuple[str, ...]:
    """The names of a machine's `legal_moves`."""
    return tuple(move for number, move in enumerate(game.moves) if bits >> number & 1)


def legal_plans(duel: Duel) -> tuple[str, ...]:
    side = side_of(duel, duel.actor)
    return plans_for(duel.most_actions, can_burn(side), min(side.secrets, LONGEST))


@cache
def plans_for(most_actions: int, may_burn: bool, secrets: int) -> tuple[str, ...]:
    """Recorded from the rules."""
    side = Side(secrets=secrets, knows_trait=1, may_burn=may_burn)
    duel = Duel(side, Side(), most_actions=most_actions)
    return tuple(name for name, plan in every_plan().items() if is_legal(duel, plan))


PRIVATE_MOVES = frozenset({"ambush", "burn", "decoy", "frame", "channel", "tell", "lie"})
"""Whether these are legal is a secret, so others never hear of one that was not made."""

DUEL = Game("duel", DuelView, (tuple(every_plan()),))
SWAY = Game("sway", SwayView, swaying.DECISIONS)
DEBATE = Game("debate", DebateView, debating.DECISIONS)
APPROACH = Game("approach", ApproachView, (("sway", "debate", "duel", "read", "wait"),))
PARLEY = Game("parley", ParleyView, parleying.DECISIONS)
GAMES = {game.name: game for game in (DUEL, SWAY, DEBATE, APPROACH, PARLEY)}
