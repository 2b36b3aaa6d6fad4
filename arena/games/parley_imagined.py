"""A parley that might lie behind a view. A view only sums levers up, so each kind gets just one."""

from ...rules import parley as rules
from ...rules.parley import ACCEPT, COMPLY, LIE, OFFER, PROMISE, TELL, THREATEN, Footing, Parley
from ...rules.views import ParleyView
from .keyed_dice import between, picked

# What is usual in a town.
GRUDGE, LYING, BELIEVED = 2.0, 0.5, 0.45
_STAKES = (2.0, 4.0, 5.0, 6.0, 10.0)
_OFFERS = (0.5, 1.0, 2.0, 4.0, 8.0)
_PROMISES = (1.0, 1.0, 2.0, 4.0, 4.0)
_THREATS = (3.0, 4.0, 8.0, 16.0, 16.0)
_MISJUDGED = (-1.0, -0.5, 0.0, 0.5, 2.0)
_MARGINS = (1.0, 1.0, 1.25, 1.5, 2.0)
_TERMS, _LAID, _MENACE = 5, 6, 7
_LITTLE = 1e-6


def grudge_of(view: ParleyView) -> float:
    """A friend's costs more, and an enemy's less."""
    return GRUDGE * (0.5 if view.regard < 0 else 2.0 if view.regard >= 3 else 1.0)


def take_footing(footing: Footing, view: ParleyView) -> None:
    footing.regard, footing.trust, footing.fear = view.regard, view.trust, view.fear
    footing.bullying, footing.broken = view.bullying, view.broken


def _blank_levers(parley: Parley, key: int) -> None:
    """One of each move, and then the holder's terms and what is on the table. None is at hand."""
    for number in range(len(parley.levers)):
        lever, move = parley.levers[number], OFFER + number
        if number >= _TERMS:
            move = THREATEN if number == _MENACE else between(key, number, OFFER, PROMISE)
        lever.move, lever.slot = move, number
        if move == OFFER:
            lever.cost = picked(key, 10 + number, _OFFERS)
        elif move == PROMISE:
            lever.cost = lever.due = picked(key, 10 + number, _PROMISES)
        elif move == THREATEN:
            lever.cost, lever.due = GRUDGE, picked(key, 10 + number, _THREATS)
        else:
            lever.cost, lever.chance = LYING if move == LIE else 0.0, BELIEVED


def as_asker(parley: Parley, view: ParleyView, legal: int, key: int) -> None:
    """Each lever is as cheap or as strong as it must be, to have the gain that is seen."""
    _blank_levers(parley, key)
    parley.stake, parley.debts, parley.gap_seen = view.stake, view.debts, view.gap
    parley.serious = parley.serious_seen = view.serious
    parley.price = max(view.gap + picked(key, 0, _MISJUDGED), 0.5 if view.asks else -1.0)
    lacking = max(view.gap, rules.LEAST_GAP)
    gains = view.offer_gain, view.promise_gain, view.threat_gain, view.tell_gain, view.lie_gain
    for number in range(_TERMS):
        lever, gain = parley.levers[number], gains[number]
        # After the last asking a lever is still seen, though it may not be laid.
        is_seen = gain != 0 or (lever.move == THREATEN and view.cost != 0)
        lever.can_pay = legal >> lever.move & 1 | int(is_seen)
        if lever.move <= PROMISE:
            lever.cost = min(lever.cost, view.stake - gain) if gain > 0 else view.stake - gain
            lever.due = lever.cost if lever.move == PROMISE else 0.0
            lever.target_knows = lever.can_pay & between(key, 20 + number, 0, 1)
            odds = gain / max(_LITTLE, view.stake - lever.cost) if gain > 0 else 1.0
        else:
            lever.cost = max(-gain, min(lever.cost, view.stake - gain))
            odds = (gain + lever.cost) / max(_LITTLE, view.stake)
        lever.chance = min(1.0, max(odds, BELIEVED)) if lever.move >= TELL else 1.0
        share = (odds / lever.chance) ** 0.5
        margin = picked(key, 30 + number, _MARGINS) if share > 1 - _LITTLE else 1.0
        lever.worth = lever.worth_seen = lacking * share * margin
    parley.levers[THREATEN - OFFER].due = view.cost
    if view.accept_gain or legal >> ACCEPT & 1:
        terms, parley.named = parley.levers[_TERMS], _TERMS
        terms.move, terms.cost, terms.worth = OFFER, view.stake - view.accept_gain, lacking
        terms.can_pay, terms.asker_knows, terms.target_knows = legal >> ACCEPT & 1, 0, 1


def as_holder(parley: Parley, view: ParleyView, legal: int, key: int) -> None:
    """A claim that it has believed is in the price, and is taken to be true."""
    _blank_levers(parley, key)
    parley.stake, parley.is_barred = picked(key, 0, _STAKES), 1 - (legal >> COMPLY & 1)
    parley.price, parley.goodwill = view.price + view.offer + view.menace, view.price - view.gap
    parley.gap_seen = parley.price - parley.goodwill
    parley.toll, parley.is_owed = view.toll, view.owed
    parley.serious = parley.serious_seen = view.serious
    worths = 2.75, 1.0, 2.8, 0.0, 0.0, view.terms, view.offer, view.menace
    for number in range(len(parley.levers)):
        lever = parley.levers[number]
        lever.worth = lever.worth_seen = worths[number]
        lever.can_pay = int(lever.worth != 0)
        lever.is_laid = lever.can_pay if number >= _LAID else 0
        lever.target_knows = int(number == _TERMS)
        if lever.move == OFFER:
            lever.cost = lever.worth * picked(key, 30 + number, _MARGINS)
    # There is one threat on the table at a time.
    parley.levers[THREATEN - OFFER].slot = _MENACE
