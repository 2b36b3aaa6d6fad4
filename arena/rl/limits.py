"""How far a payoff can go, and how long a game can last, over a set of recorded deals."""

from collections.abc import Callable
from typing import Any

import numpy as np
from attrs import frozen

from ...rules.debate import Debater
from ...rules.parley import MOST_ASKS, OFFER, PROMISE, TELL, THREATEN
from ...rules.plans import LONGEST
from ...rules.prices import willpower_worth
from ...rules.queue import head
from ...rules.sway import HURRY, MINUTES, MOST_REQUESTS
from ..games import debate, parley, sway
from ..games.bout import SCALES
from ..games.duel import DuelBout

_MOST = max(SCALES)


@frozen
class Limits:
    """No play goes beyond these, though it may take the rarest dice to come near."""

    least: float
    most: float
    decisions: int
    rolls: int


def limits_of(game: str, bouts: list[Any]) -> Limits:
    least, *others = np.array([_LIMITS[game](bout) for bout in bouts]).T
    most, decisions, rolls = (each.max() for each in others)
    return Limits(float(np.floor(least.min())), float(np.ceil(most)), int(decisions), int(rolls))


def _duel(bout: DuelBout) -> tuple[float, ...]:
    duel, prices = bout.duel, bout.prices
    lost = [
        side.bridge + prices.dominance * side.max_dominance + stake
        for side, stake in ((duel.aggressor, 0), (duel.defender, _MOST * duel.defender.stake))
    ]
    least = -max(lost) - prices.defeat - prices.last_willpower
    rolls = duel.turns_left * (1 + 2 * LONGEST * 3)
    return least, _MOST * duel.aggressor.stake, 2 * duel.turns_left, rolls


def _all_willpower(points: int, prices: Any) -> float:
    worths = (
        willpower_worth(n + 1, prices.willpower, prices.last_willpower) for n in range(points)
    )
    return sum(worths)


def _sway(bout: sway.SwayBout) -> tuple[float, ...]:
    state = bout.sway
    attempts, scale = state.minutes_left // MINUTES[HURRY], max(sway.PRICE_SCALES)
    acts = sum(max(scale * each.price, state.prices.last_willpower) for each in state.requests)
    least = -max(acts, max(sway.HOUR_WORTHS) * state.minutes_left / 60)
    most = _MOST * sum(each.worth for each in state.requests)
    return least, most, attempts + 3 * MOST_REQUESTS + 1, 2 * attempts


def _debate(bout: debate.DebateBout) -> tuple[float, ...]:
    state, prices = bout.debate, bout.debate.prices
    turns, sides = state.turns_left, (state.opener, state.other)

    def hesitation(side: Debater) -> float:
        """The most that it can cause, with every die showing two successes."""
        extra = min(turns, side.willpower) * max(1, 2 * head(side.channels))
        pile = side.obligations + 2 * side.dice * turns + extra
        return side.has_goal * (prices.botch * pile / 10 + turns * max(prices.hesitation))

    least = min(
        -hesitation(foe)
        - max(_MOST * side.price, side.face)
        - _all_willpower(side.willpower, prices)
        for side, foe in (sides, sides[::-1])
    )
    most = max(_MOST * side.stake + debate.SPITE * hesitation(side) for side in sides)
    return least - turns * debate.TURN_PRICE, most, 2 * turns * 5, 2 * turns * 4


def _parley(bout: parley.ParleyBout) -> tuple[float, ...]:
    state, scale = bout.parley, max(parley.WORTH_SCALES)

    def total(move: int, field: str) -> float:
        return sum(max(0, getattr(each, field)) for each in state.levers if each.move == move)

    def dearest(move: int) -> float:
        return max([0, *(each.worth for each in state.levers if each.move == move)])

    spent = sum(each.cost for each in state.levers if each.move != PROMISE)
    spent += max(bout.grudge, max(parley.WORD_SCALES) * max(each.due for each in state.levers))
    harm = dearest(THREATEN) / parley.credence(bout.threats) + parley.DEFIANCE
    yielded = scale * state.price - state.goodwill - min(each.worth for each in state.levers)
    gifts = (
        total(OFFER, "worth") + dearest(TELL) + dearest(PROMISE) / parley.credence(bout.promises)
    )
    most = max(scale * state.stake, state.goodwill + gifts)
    return -max(spent, harm, yielded) - max(parley.STRIFE), most, 2 * MOST_ASKS + 2, 2


_LIMITS: dict[str, Callable[[Any], tuple[float, ...]]] = {
    "duel": _duel,
    "sway": _sway,
    "debate": _debate,
    "parley": _parley,
}
