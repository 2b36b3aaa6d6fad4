"""What each side of a request is shown."""

from attrs import define

from .. import parley as parleying
from ..parley import Parley
from .features import BROKEN, BULLYING, FEAR, MENACE, OFFER, REGARD, TRUST, feature, see_footing


@define
class ParleyView:
    role: int = feature("asker or holder", is_open=True, words={"asker": 0, "holder": 1})
    asks: int = feature("times that the request has been put", is_open=True)
    regard: int = feature(REGARD)
    trust: int = feature(TRUST)
    fear: int = feature(FEAR)
    bullying: int = feature(BULLYING)
    broken: int = feature(BROKEN)
    gap: float = feature("the price less the target's goodwill; for the asker, as far as is known")
    price: float = feature("what giving in would cost the target, less `offer` and `menace`")
    offer: float = feature(OFFER)
    menace: float = feature(MENACE)
    toll: int = feature("Willpower that the target's traits would charge")
    serious: int = feature("the act is a serious one; for the asker, as far as is known")
    owed: int = feature("the target's leader is asking, and no trait objects")
    terms: float = feature("what the terms that the target would name are worth to it")
    stake: float = feature("what the act is worth to the asker")
    accept_gain: float = feature("the stake less what the target's terms would cost")
    offer_gain: float = feature("what the asker expects of its best offer, less the cost")
    promise_gain: float = feature("the same for a promise")
    threat_gain: float = feature("the same for a threat")
    tell_gain: float = feature("the same for a claim that it believes")
    lie_gain: float = feature("the same for one that it does not")
    debts: int = feature("promises that the asker has yet to keep")
    cost: float = feature("of making good the word now due; before that, the best threat")


def see_parley(view: ParleyView, parley: Parley, role: int) -> None:
    asks, named = role == parleying.ASKER, parley.named
    chooses = parley.step == parleying.TURN and asks
    is_due = parley.step in (parleying.DUE, parleying.CALLED) and asks
    terms = parleying.NO_LEVER if asks else parleying.own_terms(parley)
    view.role = role
    # A word falls due after the scene, when the request itself is past.
    is_asking = asks and not is_due
    view.asks = 0 if is_due else parley.asks
    see_footing(view, parley.asker if asks else parley.target)
    view.gap = 0.0 if is_due else parleying.seeming_gap(parley) if asks else parleying.gap(parley)
    view.price = 0.0 if asks else parleying.net_price(parley)
    view.offer = 0.0 if asks else parleying.on_table(parley, parleying.OFFER, parleying.PROMISE)
    view.menace = (
        0.0 if asks else parleying.on_table(parley, parleying.THREATEN, parleying.THREATEN)
    )
    view.toll = 0 if asks else parley.toll
    view.serious = 0 if is_due else parley.serious_seen if asks else parley.serious
    view.owed = 0 if asks else parley.is_owed
    view.terms = 0.0 if terms == parleying.NO_LEVER else parleying.added(parley, terms, False)
    view.stake = parley.stake if is_asking else 0.0
    has_terms = chooses and named != parleying.NO_LEVER
    view.accept_gain = parley.stake - parleying.outlay(parley, named) if has_terms else 0.0
    view.debts = parley.debts if is_asking else 0
    word = parley.lever if is_due else parleying.NO_LEVER
    view.offer_gain = view.promise_gain = view.threat_gain = view.tell_gain = view.lie_gain = 0.0
    if chooses:
        view.offer_gain = parleying.best_of(parley, parleying.OFFER, view.gap)[1]
        view.promise_gain = parleying.best_of(parley, parleying.PROMISE, view.gap)[1]
        word, view.threat_gain = parleying.best_of(parley, parleying.THREATEN, view.gap)
        view.tell_gain = parleying.best_of(parley, parleying.TELL, view.gap)[1]
        view.lie_gain = parleying.best_of(parley, parleying.LIE, view.gap)[1]
    view.cost = 0.0 if word == parleying.NO_LEVER else parley.levers[word].due
