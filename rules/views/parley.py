"""What each side of a request is shown."""

from attrs import define

from .. import parley as parleying
from ..parley import NO_LEVER, Footing, Parley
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
    # Each side's sums come before the view is written to, so that compiled code can share parts.
    if role != parleying.ASKER:
        _see_as_holder(view, parley)
    elif parley.step in (parleying.DUE, parleying.CALLED):
        # A word falls due after the scene, when the request itself is past.
        _begin(view, parleying.ASKER, 0, parley.asker)
        view.cost = parley.levers[parley.lever].due
    else:
        _see_as_asker(view, parley)


def _see_as_holder(view: ParleyView, parley: Parley) -> None:
    gap, price = parleying.gap(parley), parleying.net_price(parley)
    offer = parleying.on_table(parley, parleying.OFFER, parleying.PROMISE)
    menace = parleying.on_table(parley, parleying.THREATEN, parleying.THREATEN)
    named = parleying.own_terms(parley)
    terms = 0.0 if named == NO_LEVER else parleying.added(parley, named, False)

    _begin(view, parleying.TARGET, parley.asks, parley.target)
    view.gap, view.price, view.offer, view.menace, view.terms = gap, price, offer, menace, terms
    view.toll, view.serious, view.owed = parley.toll, parley.serious, parley.is_owed


def _see_as_asker(view: ParleyView, parley: Parley) -> None:
    gap, threat = parleying.seeming_gap(parley), NO_LEVER
    accepting = offering = promising = threatening = telling = lying = 0.0
    if parley.step == parleying.TURN:
        if parley.named != NO_LEVER:
            accepting = parley.stake - parleying.outlay(parley, parley.named)
        offering = parleying.best_of(parley, parleying.OFFER, gap)[1]
        promising = parleying.best_of(parley, parleying.PROMISE, gap)[1]
        threat, threatening = parleying.best_of(parley, parleying.THREATEN, gap)
        telling = parleying.best_of(parley, parleying.TELL, gap)[1]
        lying = parleying.best_of(parley, parleying.LIE, gap)[1]

    _begin(view, parleying.ASKER, parley.asks, parley.asker)
    view.gap, view.serious = gap, parley.serious_seen
    view.stake, view.debts = parley.stake, parley.debts
    view.accept_gain, view.offer_gain, view.promise_gain = accepting, offering, promising
    view.threat_gain, view.tell_gain, view.lie_gain = threatening, telling, lying
    view.cost = 0.0 if threat == NO_LEVER else parley.levers[threat].due


def _begin(view: ParleyView, role: int, asks: int, footing: Footing) -> None:
    """What both sides have, and 0 for the rest."""
    view.role, view.asks = role, asks
    see_footing(view, footing)
    view.toll = view.serious = view.owed = view.debts = 0
    view.gap = view.price = view.offer = view.menace = view.terms = view.stake = view.cost = 0.0
    view.accept_gain = view.offer_gain = view.promise_gain = 0.0
    view.threat_gain = view.tell_gain = view.lie_gain = 0.0
