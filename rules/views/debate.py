"""What each side of a debate is shown."""

from attrs import define

from .. import debate as debating
from ..debate import Debate, debater
from ..prices import hesitation_price, willpower_worth
from .features import BROKEN, BULLYING, FEAR, MENACE, OFFER, REGARD, TRUST, feature, see_footing


@define
class DebateView:
    role: int = feature("attacker or defender", is_open=True, words={"attacker": 0, "defender": 1})
    turns_left: int = feature("turns to go, this one included", is_open=True)
    obligations: int = feature("the pile toward the goal in question", is_open=True)
    hesitation: float = feature("what that pile would cost the defender, cashed", is_open=True)
    has_read: int = feature("the attacker has made its reading", is_open=True)
    dice: int = feature("own dice for the roll in question")
    their_dice: int = feature("for the defender, the attacker's dice, as far as is known")
    defense: int = feature("the defender's dice with no framing, as far as is known")
    lever: int = feature("dice off for the best known framing; for the defender, the latest")
    guesses: int = feature("untried framings that might take some off")
    last: int = feature(
        "the attacker's latest appeal: argue, frame, guess, insinuate or none",
        words={"none": 0, "argue": 1, "frame": 2, "guess": 3, "insinuate": 4},
    )
    wear: int = feature("dice that the defender would add if that appeal came again")
    offense: int = feature("dice that the defender adds for wrong guesses", is_open=True)
    reading: int = feature("own dice to read them less theirs to hide, as far as is known")
    wits: int = feature("dice that the defender adds against a subtle attack, as far as is known")
    subtle: int = feature("the latest attack is a subtle one")
    noticed: int = feature("the defender knows that it is being worked on")
    stake: float = feature("what the goal is worth to the attacker; 0 for a reading's roll")
    price: float = feature("what giving in would cost the defender")
    face: float = feature("what walking out would cost one who is being argued with")
    willpower: int = feature("own Willpower left")
    willpower_worth: float = feature("what the next point of it is worth")
    channel: int = feature("dice that channeling a Virtue would add")
    their_successes: int = feature("for the defender's roll, the successes that it must match")
    regard: int = feature(REGARD)
    trust: int = feature(TRUST)
    fear: int = feature(FEAR)
    bullying: int = feature(BULLYING)
    broken: int = feature(BROKEN)
    offer: float = feature(OFFER)
    menace: float = feature(MENACE)
    counter_stake: float = feature("for the defender, its own goal's worth; 0 if it only listens")
    counter_pile: int = feature("the Obligations toward the defender's own goal", is_open=True)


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
    view.face = me.face
    view.willpower = me.willpower
    view.willpower_worth = willpower_worth(me.willpower, prices.willpower, prices.last_willpower)
    view.channel = debating.next_channel(me)
    view.their_successes = (
        debate.successes - attacker.difficulty if is_striving and not attacks else 0
    )
    see_footing(view, me.footing)
    view.offer = 0.0 if attacks else defender.offer
    view.menace = 0.0 if attacks else defender.menace
    view.counter_stake = me.stake if not attacks and debating.can_argue(me) else 0.0
    view.counter_pile = defender.obligations
