"""Sway for stakes: the table's own machine, with up to five acts to ask for and a clock.

Only the actor knows which act a demand is for. Only the target knows what each would cost it, and
how much Willpower it has left to refuse with.
"""

from attrs import Factory, define

from ...rules import sway as rules
from ...rules.prices import willpower_worth
from ...rules.sway import ACTOR, MOST_REQUESTS, TARGET, Request, Sway
from ...rules.time import CASUAL_FADE_A_DAY
from ...rules.views import SWAY, SwayView, see_sway
from .bout import (
    CHANCE,
    MENU_BITS,
    OVER,
    SCALES,
    Machine,
    Scales,
    menu_of,
    menus_by_decision,
    rescale,
)
from .keyed_dice import aberrant, between, picked

WORTHS = (5.0, 3.0, 2.0, 1.0, 1.0)
COSTS = (0.5, 1.0, 2.0, 3.0, 5.0)
HOUR_WORTHS = (0.25, 0.75, 2.0)
PRICE_SCALES = (0.5, 1.0, 1.0, 4.0)
WILLPOWER_LEFT = (1.0, 1.0, 1.0, 2.0, 3.0, 10.0)
"""The most that a town's target still has, for the day may have worn it down."""


@define
class SwayBout:
    sway: Sway = Factory(
        lambda: Sway([Request(each) for each in WORTHS], MOST_REQUESTS, minutes_left=120)
    )
    attempts: int = 0
    actors_payoff: float = 0.0
    targets_payoff: float = 0.0
    scales: Scales = Factory(Scales)
    shortfalls: int = 0
    """Demands that there was too little Sway for."""

    def deal_matchup(self, key: int) -> None:
        sway = self.sway
        sway.dice = between(key, 0, 8, 13)
        sway.defense = sway.defense_seen = sway.permanent_willpower = between(key, 1, 3, 5)
        sway.minutes_left = 30 * between(key, 2, 2, 5)

    def deal_traits(self, role: int, key: int) -> None:
        if role == TARGET:
            self.sway.willpower = max(0, between(key, 0, 1, 3) - self.sway.refusals)
        else:
            left = rules.open_requests(self.sway)
            self.open_acts(MOST_REQUESTS - 1 - between(key, 3, left - 1, MOST_REQUESTS - 1), left)
            self.sway.actors_willpower = between(key, 4, 2, 6)

    def deal_stakes(self, role: int, key: int) -> None:
        if role == ACTOR:
            self.sway.hour_worth = picked(key, 1, HOUR_WORTHS)
        if self.scales.first:
            change = rescale(self.scales, role, picked(key, 2, PRICE_SCALES if role else SCALES))
            for number in range(MOST_REQUESTS):
                if role == ACTOR:
                    self.sway.requests[number].worth *= change
                else:
                    self.sway.requests[number].price *= change
            if role == TARGET:
                left = int(picked(key, 3, WILLPOWER_LEFT))
                self.sway.willpower = min(left, self.sway.permanent_willpower)
        if role == ACTOR or self.scales.first:
            return
        costs = between(key, 2, 0, 1 << 30)
        for number in range(MOST_REQUESTS):
            self.sway.requests[number].price = picked(costs, MOST_REQUESTS - 1 - number, COSTS)

    def carry_over(self, last: "SwayBout") -> None:
        """Sway that is held lasts, but for a day's fading."""
        sway, was = self.sway, last.sway
        sway.intimate, sway.earned, sway.intimate_open = was.intimate, was.earned, was.intimate_open
        sway.casual = max(0, was.casual - CASUAL_FADE_A_DAY)
        sway.defense_seen = was.defense_seen
        has_yielded = was.ending == rules.DONE and was.requests[was.asked].menace > 0
        sway.target.bullying = was.target.bullying + int(has_yielded)

    def open_acts(self, first: int, count: int) -> None:
        """The act now demanded, if there is one, keeps its price and its end of them."""
        sway, price = self.sway, self.sway.requests[self.sway.asked].price
        sway.asked = first if sway.asked == rules.dearest(sway) else first + count - 1
        if sway.step == rules.ANSWER:
            sway.requests[sway.asked].price = price
        sway.answered = MOST_REQUESTS - count
        for number in range(MOST_REQUESTS):
            sway.requests[number].is_open = int(first <= number < first + count)

    def to_move(self) -> int:
        if self.sway.step <= rules.ANSWER:
            return ACTOR if self.sway.step == rules.TURN else TARGET
        return OVER if self.sway.step == rules.OVER else CHANCE

    def moment(self) -> int:
        step = self.sway.step
        unasked = MOST_REQUESTS - self.sway.answered - int(step == rules.ANSWER)
        return (
            (self.shortfalls << 16)
            + 64 * self.attempts
            + 8 * (unasked if step <= rules.ANSWER else 0)
            + step
        )

    def roll_due(self) -> int:
        return aberrant(rules.dice_to_roll(self.sway), rules.mega_to_roll(self.sway))

    def take_roll(self, result: int) -> None:
        self.attempts += int(self.sway.step == rules.TARGET_ROLL)
        rules.rolled(self.sway, result)

    def legal_menu(self) -> int:
        first = rules.ASK if self.sway.step == rules.TURN else rules.COMPLY
        return menu_of(self.sway.step, first, rules.legal_moves(self.sway))

    def make_move(self, move: int) -> None:
        sway, prices = self.sway, self.sway.prices
        minutes, willpower, sway.answer = sway.minutes_left, sway.willpower, rules.UNANSWERED
        rules.make_move(sway, move)
        self.actors_payoff -= sway.hour_worth * (minutes - sway.minutes_left) / 60
        self.shortfalls += int(sway.answer == rules.SHORT)
        if sway.answer == rules.REFUSED:
            worth = willpower_worth(willpower, prices.willpower, prices.last_willpower)
            self.targets_payoff -= worth
        elif sway.answer == rules.DONE:
            self.actors_payoff += sway.requests[sway.asked].worth
            self.targets_payoff -= sway.requests[sway.asked].price

    def see(self, view: SwayView, role: int) -> None:
        see_sway(view, self.sway, role)

    def imagine(self, view: SwayView, menu: int, key: int) -> None:
        sway = self.sway
        sway.step = menu >> MENU_BITS
        sway.minutes_left, sway.casual = view.minutes_left, view.sway
        sway.failures = sway.repeats = view.failures
        sway.refusals, sway.dice = view.refusals, view.dice
        sway.defense = sway.defense_seen = sway.permanent_willpower = view.defense
        first, left = 0, min(MOST_REQUESTS, view.acts_left + int(sway.step == rules.ANSWER))
        while view.role == ACTOR and WORTHS[first] > view.stake and first + left < MOST_REQUESTS:
            first += 1
        self.open_acts(first, left)
        self.deal_traits(1 - view.role, key)
        self.deal_stakes(1 - view.role, key)
        self.deal_stakes(TARGET, key)
        if view.role == ACTOR:
            sway.hour_worth, sway.actors_willpower = view.hour_worth, view.willpower
            sway.requests[first].worth = view.stake
        else:
            sway.willpower, sway.requests[sway.asked].price = view.willpower, view.price

    def payoff_of(self, role: int) -> float:
        return self.actors_payoff if role == ACTOR else self.targets_payoff


MACHINE = Machine(SWAY, SwayBout, menus_by_decision(SWAY))
