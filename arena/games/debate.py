"""A debate for stakes: the table's own machine, with a lever to find and a price on each end.

One of several candidate framings may be a trait that the defender really has. The roles are
named for how the debate opens: a defender with a goal of its own attacks in its turn, and one with
none only stays (`argue`) or walks out (`leave`).
"""

from attrs import Factory, define

from ...rules import debate as rules
from ...rules import queue
from ...rules.debate import OPENER, OTHER, Debate, Debater, debater
from ...rules.defense import base_defense
from ...rules.prices import hesitation_price, willpower_worth
from ...rules.reading import COSTS
from ...rules.views import DEBATE, DebateView, see_debate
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
from .keyed_dice import between, exalted, picked

TURNS = 6
TURN_PRICE = 0.15
SPITE = 0.25
"""The attacker's share of the price of the Hesitation that it causes."""
STAKES = (1.5, 6.0, 15.0)
PRICES = (1.0, 2.0, 5.0, 10.0)
FACES = (1.0, 3.0, 6.0)
CANDIDATES = (2.0, 8.0, 8.0)
LEVER_COST = COSTS["trait"]
_FIRST_MOVES = (rules.ARGUE, rules.SAVE, rules.REFUSE, rules.PRESS)


@define
class DebateBout:
    debate: Debate = Factory(lambda: Debate(turns_left=TURNS))
    openers_payoff: float = 0.0
    others_payoff: float = 0.0
    scales: Scales = Factory(Scales)

    def deal_matchup(self, key: int) -> None:
        opener, other = self.debate.opener, self.debate.other
        willpower, virtue = between(key, 0, 3, 6), between(key, 1, 1, 3)
        other.defense = other.defense_seen = base_defense(2, willpower, 1, virtue, virtue)
        opener.dice = opener.dice_seen = between(key, 2, 5, 10)
        other.wits = other.wits_seen = between(key, 3, 1, 3)
        opener.reading = between(key, 4, 4, 11)
        other.hiding = other.hiding_seen = other.wits + between(key, 5, 0, 2)
        opener.guesses = int(picked(key, 6, CANDIDATES))

    def deal_traits(self, role: int, key: int) -> None:
        side, opener = debater(self.debate, role), self.debate.opener
        side.willpower = between(key, 0, 2, 6)
        _give_virtue(side, between(key, 1, 1, 5))
        if role == OTHER and opener.guesses and not opener.lever:
            lever = between(key, 2, 4, 6) if between(key, 3, 1, 4) > 1 else 0
            opener.finds = lever << queue.BITS * between(key, 4, 0, opener.guesses - 1)

    def deal_stakes(self, role: int, key: int) -> None:
        side = debater(self.debate, role)
        if self.scales.first:
            change = rescale(self.scales, role, picked(key, 5, SCALES))
            side.stake *= change
            side.price *= change
        elif role == OPENER:
            side.stake = picked(key, 5, STAKES)
        else:
            side.price, side.face = picked(key, 6, PRICES), picked(key, 7, FACES)

    def carry_over(self, last: "DebateBout") -> None:
        """A lever that was found stays known, and a guess that was tried is not tried again."""
        for role in range(2):
            side, was = debater(self.debate, role), debater(last.debate, role)
            side.lever, side.lever_seen = was.lever, was.lever_seen
            side.guesses, side.finds, side.channels = was.guesses, was.finds, was.channels
            has_lost = last.debate.ending == rules.CAPITULATION and last.debate.actor == role
            side.footing.bullying = was.footing.bullying + int(has_lost and was.menace > 0)

    def to_move(self) -> int:
        if self.debate.step <= rules.REFUSED:
            return self.debate.actor
        return OVER if self.debate.step == rules.OVER else CHANCE

    def moment(self) -> int:
        debate = self.debate
        place = 2 * debate.step + debate.actor
        if debate.step == rules.ROLL:
            place = 2 * (debate.step + debate.rolling) + int(debate.first_roll != rules.NO_ROLL)
        return 32 * debate.turn + 16 * debate.attacker + place

    def roll_due(self) -> int:
        return exalted(rules.dice_to_roll(self.debate))

    def take_roll(self, result: int) -> None:
        rules.rolled(self.debate, result)
        self.go_on()

    def legal_menu(self) -> int:
        step = self.debate.step
        return menu_of(step, _FIRST_MOVES[step], rules.legal_moves(self.debate))

    def make_move(self, move: int) -> None:
        debate, prices = self.debate, self.debate.prices
        role, side = debate.actor, debater(debate, debate.actor)
        if move == rules.LEAVE:
            self.pay(role, side.face)
        elif debate.step == rules.TURN and role == debate.attacker:
            self.pay(role, TURN_PRICE)
        elif move in (rules.CHANNEL, rules.BUY):
            self.pay(role, willpower_worth(side.willpower, prices.willpower, prices.last_willpower))
        elif move == rules.CAPITULATE:
            self.pay(role, side.price)
            self.pay(1 - role, -debater(debate, 1 - role).stake)
        rules.make_move(debate, move)
        self.go_on()

    def go_on(self) -> None:
        """Through the steps that are neither a move nor a roll."""
        debate, prices = self.debate, self.debate.prices
        while rules.VIRTUE <= debate.step < rules.OVER:
            side = debater(debate, debate.attacker)
            if debate.step == rules.VIRTUE:
                rules.count_virtue(debate, False, debate.pool)
            elif debate.step == rules.INSIGHT:
                while side.guesses and debate.successes >= LEVER_COST:
                    rules.try_guess(side)
                rules.end_reading(debate)
            else:
                price = hesitation_price(side.obligations, prices.hesitation, prices.botch)
                self.pay(1 - debate.attacker, price)
                self.pay(debate.attacker, -SPITE * price)
                rules.cash(debate)

    def pay(self, role: int, price: float) -> None:
        if role == OPENER:
            self.openers_payoff -= price
        else:
            self.others_payoff -= price

    def see(self, view: DebateView, role: int) -> None:
        see_debate(view, self.debate, role)

    def imagine(self, view: DebateView, menu: int, key: int) -> None:
        debate, opener, other = self.debate, self.debate.opener, self.debate.other
        self.deal_matchup(between(key, 10, 0, 1 << 30))
        debate.step, debate.actor = menu >> MENU_BITS, view.role
        debate.speaker = view.role if debate.step == rules.TURN else OPENER
        may_leave = debate.step == rules.TURN and menu >> rules.LEAVE & 1
        debate.turn = max(TURNS + 1 - view.turns_left, debate.break_off_turn if may_leave else 1)
        debate.turns_left = view.turns_left
        opener.obligations, opener.has_read = view.obligations, view.has_read
        opener.subtle, opener.noticed, other.aware = view.subtle, view.noticed, view.noticed
        opener.lever = opener.lever_seen = opener.taken_off = view.lever
        opener.last = view.last + rules.NO_APPEAL
        opener.wear, opener.offense = view.wear, view.offense
        other.defense = other.defense_seen = view.defense
        other.wits = other.wits_seen = view.wits
        if view.role == OPENER:
            opener.guesses = min(view.guesses, int(CANDIDATES[-1]))
        for role in range(2):
            self.deal_traits(role, between(key, 11 + role, 0, 1 << 30))
            self.deal_stakes(role, key)
        me = debater(debate, view.role)
        me.willpower, me.face, debate.pool = view.willpower, view.face, view.dice
        _give_virtue(me, view.channel)
        if view.role == OTHER:
            opener.dice = opener.dice_seen = view.their_dice
            other.price = view.price
            debate.rolling, debate.successes = rules.DEFENSE, view.their_successes
            opener.stiffened = max(0, view.dice - rules.resistance(debate) + opener.stiffened)
            return
        if debate.step == rules.EFFORT and not view.stake:
            debate.rolling, opener.reading = rules.READING, view.dice
        else:
            opener.dice, opener.stake = view.dice, view.stake
            opener.stiffened = view.offense + max(0, view.wear - debate.appeal_wear)
            opener.reading = max(0, other.hiding + view.reading)
        other.hiding = other.hiding_seen = opener.reading - view.reading

    def payoff_of(self, role: int) -> float:
        return self.openers_payoff if role == OPENER else self.others_payoff


def _give_virtue(side: Debater, dots: int) -> None:
    """One to channel, once a dot."""
    side.channels = 0
    for _ in range(dots):
        side.channels = side.channels << queue.BITS | dots


MACHINE = Machine(DEBATE, DebateBout, menus_by_decision(DEBATE))
