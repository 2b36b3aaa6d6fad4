"""Sway against the clock: win points, and spend them on acts before the target's will runs out.

The actor has five acts to ask for, and only it knows which one a demand is for. Only the target
knows what each would cost it, and how much Willpower it has left to refuse with.
"""

from attrs import define

from ...agents.prices import willpower_worth
from ...rules import sway as rules
from ...rules.dice import net_successes
from ...rules.house import House, Prices
from ...rules.views import SWAY, SWAY_MINUTES, SwayView
from .bout import CHANCE, MENU_BITS, OVER, Machine, menus_by_decision, offer
from .keyed_dice import aberrant, between, picked

ACTOR, TARGET = 0, 1
ASK, LINGER, CHAT, HURRY, DECOY, LEAVE, COMPLY, REFUSE = range(len(SWAY.moves))
TURN, ANSWER, ACTOR_ROLL, TARGET_ROLL, DONE = range(5)

WORTHS = (1.0, 1.0, 2.0, 3.0, 5.0)
COSTS = (0.5, 1.0, 2.0, 3.0, 5.0)
HOUR_WORTHS = (0.25, 0.75, 2.0)
MINUTES = tuple(SWAY_MINUTES.get(move, 0) for move in SWAY.moves)


@define
class SwayBout:
    dice: int = 0
    mega: int = 0
    defense: int = 0
    defense_mega: int = 0
    permanent_willpower: int = 0
    sway_cap: int = House().sway_cap

    minutes_left: int = 120
    sway: int = 0
    failures: int = 0
    refusals: int = 0
    least: int = 0
    best: int = len(WORTHS) - 1
    """The acts still to be asked for run from `least` to `best`."""
    willpower: int = 0
    costs: int = 0
    """The key that gives each act its cost."""

    step: int = TURN
    attempts: int = 0
    minutes: int = 0
    successes: int = 0
    worth: float = 0.0
    price: float = 0.0
    hour_worth: float = 0.0
    actors_payoff: float = 0.0
    targets_payoff: float = 0.0
    prices: Prices = Prices()

    def deal_matchup(self, key: int) -> None:
        self.dice = between(key, 0, 8, 13)
        self.defense = self.permanent_willpower = between(key, 1, 3, 5)
        self.minutes_left = 30 * between(key, 2, 2, 5)

    def deal_traits(self, role: int, key: int) -> None:
        if role == TARGET:
            self.willpower = max(0, between(key, 0, 1, 3) - self.refusals)
        else:
            others = self.acts_remaining() - 1
            self.best = between(key, 3, others, len(WORTHS) - 1)
            self.least = self.best - others

    def deal_stakes(self, role: int, key: int) -> None:
        if role == ACTOR:
            self.hour_worth = picked(key, 1, HOUR_WORTHS)
        else:
            self.costs = between(key, 2, 0, 1 << 30)

    def to_move(self) -> int:
        if self.step == TURN or self.step == ANSWER:
            return ACTOR if self.step == TURN else TARGET
        return OVER if self.step == DONE else CHANCE

    def moment(self) -> int:
        acts = self.acts_remaining() if self.step <= ANSWER else 0
        return 64 * self.attempts + 8 * acts + self.step

    def roll_due(self) -> int:
        if self.step == ACTOR_ROLL:
            return aberrant(self.dice, self.mega)
        return aberrant(self.defense, self.defense_mega)

    def take_roll(self, result: int) -> None:
        if self.step == ACTOR_ROLL:
            self.successes = result
            self.step = TARGET_ROLL
            return
        difficulty = rules.time_difficulty(self.minutes) + rules.retry_difficulty(self.failures, 0)
        net = net_successes(self.successes, result, difficulty)
        self.sway = rules.held_after(self.sway, net, self.permanent_willpower, self.sway_cap)
        self.failures += int(net == 0)
        self.attempts += 1
        self.begin_turn()

    def legal_menu(self) -> int:
        if self.step == ANSWER:
            return ANSWER << MENU_BITS | offer(COMPLY, COMPLY, True) | offer(REFUSE, COMPLY, True)
        menu = offer(ASK, ASK, self.can_demand()) | offer(LEAVE, ASK, True)
        for move in range(LINGER, HURRY + 1):
            menu |= offer(move, ASK, MINUTES[move] <= self.minutes_left)
        return menu | offer(DECOY, ASK, self.can_demand() and self.acts_remaining() > 1)

    def make_move(self, move: int) -> None:
        if move == LEAVE:
            self.step = DONE
        elif move in (ASK, DECOY):
            self.make_demand(move == DECOY)
        elif move in (COMPLY, REFUSE):
            self.answer_demand(move == REFUSE)
        else:
            self.minutes = MINUTES[move]
            self.minutes_left -= self.minutes
            self.actors_payoff -= self.hour_worth * self.minutes / 60
            self.step = ACTOR_ROLL

    def make_demand(self, is_decoy: bool) -> None:
        act = self.least if is_decoy else self.best
        self.least += int(is_decoy)
        self.best -= int(not is_decoy)
        self.worth, self.price = WORTHS[act], picked(self.costs, act, COSTS)
        self.step = ANSWER
        if self.willpower < rules.REFUSAL_COST:
            self.answer_demand(False)

    def answer_demand(self, refused: bool) -> None:
        self.sway = rules.left_after_demand(self.sway, rules.act_price(0, 0), refused)
        if refused:
            self.targets_payoff -= self.next_willpower()
            self.willpower -= rules.REFUSAL_COST
            self.refusals += 1
        else:
            self.actors_payoff += self.worth
            self.targets_payoff -= self.price
        self.begin_turn()

    def begin_turn(self) -> None:
        can_go_on = self.can_demand() or self.minutes_left >= MINUTES[HURRY]
        self.step = TURN if can_go_on and self.acts_remaining() else DONE

    def can_demand(self) -> bool:
        return self.sway >= rules.act_price(0, 0)

    def acts_remaining(self) -> int:
        return self.best - self.least + 1

    def next_willpower(self) -> float:
        return willpower_worth(self.willpower, self.prices.willpower, self.prices.last_willpower)

    def see(self, view: SwayView, role: int) -> None:
        acts = role == ACTOR
        view.role = role
        view.minutes_left = self.minutes_left
        view.sway = self.sway
        view.failures = self.failures
        view.refusals = self.refusals
        view.acts_left = self.acts_remaining()
        view.dice = self.dice + 2 * self.mega
        view.defense = self.defense + 2 * self.defense_mega
        view.hour_worth = self.hour_worth if acts else 0.0
        view.stake = WORTHS[self.best] if acts and view.acts_left else 0.0
        view.price = self.price if not acts and self.step == ANSWER else 0.0
        view.willpower = 0 if acts else self.willpower
        view.willpower_worth = 0.0 if acts else self.next_willpower()

    def imagine(self, view: SwayView, menu: int, key: int) -> None:
        self.step = menu >> MENU_BITS
        self.minutes_left, self.sway = view.minutes_left, view.sway
        self.failures, self.refusals = view.failures, view.refusals
        self.dice = view.dice
        self.defense = self.permanent_willpower = view.defense
        if view.role == ACTOR:
            self.hour_worth = view.hour_worth
            while WORTHS[self.best] > view.stake:
                self.best -= 1
        else:
            self.willpower, self.price = view.willpower, view.price
        self.least = self.best - view.acts_left + 1
        self.deal_traits(1 - view.role, key)
        self.deal_stakes(1 - view.role, key)
        self.deal_stakes(TARGET, key)

    def payoff_of(self, role: int) -> float:
        return self.actors_payoff if role == ACTOR else self.targets_payoff


MACHINE = Machine(SWAY, SwayBout, menus_by_decision(SWAY))
