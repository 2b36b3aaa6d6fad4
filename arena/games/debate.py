"""A debate over one goal: find the lever, pile up Obligations, and see who breaks.

One of several candidate framings may be a trait that the defender really has. The defender has
no goal of its own, so its turn is only to stay (`argue`) or to walk out (`leave`).
"""

from attrs import Factory, define

from ...agents.prices import hesitation_price, willpower_worth
from ...rules import debate as rules
from ...rules.dice import net_successes
from ...rules.hesitation import willpower_lost
from ...rules.house import House, Prices
from ...rules.reading import COSTS
from ...rules.views import DEBATE, DebateView
from .bout import CHANCE, MENU_BITS, OVER, Machine, menus_by_decision, offer
from .keyed_dice import between, exalted, picked

ATTACKER, DEFENDER = 0, 1
ARGUE, FRAME, GUESS, INSINUATE, READ, LEAVE = range(6)
SAVE, CHANNEL, BUY, REFUSE, CAPITULATE, PRESS, CASH = range(6, len(DEBATE.moves))
TURN, EFFORT, ANSWER, REFUSED, ATTACK_ROLL, DEFENSE_ROLL, READING_ROLL, HIDING_ROLL, DONE = range(9)

TURNS = 6
TURN_PRICE = 0.15
SPITE = 0.25
"""The attacker's share of the price of the Hesitation that it causes."""
STAKES = (1.5, 6.0, 15.0)
PRICES = (1.0, 2.0, 5.0, 10.0)
FACES = (1.0, 3.0, 6.0)
CANDIDATES = (2.0, 8.0, 8.0)
LEVER_COST = COSTS["trait"]


@define
class Debater:
    willpower: int = 0
    virtue: int = 0
    """The dots that it would channel."""
    channels: int = 0
    effort: int = SAVE
    payoff: float = 0.0


@define
class DebateBout:
    attacker: Debater = Factory(Debater)
    defender: Debater = Factory(Debater)
    dice: int = 0
    defense: int = 0
    wits: int = 0
    reading: int = 0
    hiding: int = 0
    break_off_turn: int = House().break_off_turn

    lever: int = 0
    """Dice that the one true framing takes off, or 0 if there is none."""
    wrong_guesses: int = 0
    """How many guesses come before the true one."""
    guesses: int = 0
    known_lever: int = 0
    has_read: int = 0

    step: int = TURN
    actor: int = ATTACKER
    turn: int = 1
    taken_off: int = 0
    subtle: int = 0
    noticed: int = 0
    successes: int = 0
    obligations: int = 0
    stake: float = 0.0
    price: float = 0.0
    face: float = 0.0
    prices: Prices = Prices()

    def deal_matchup(self, key: int) -> None:
        willpower, virtue = between(key, 0, 3, 6), between(key, 1, 1, 3)
        self.defense = rules.base_defense(2, willpower, 1, virtue, virtue)
        self.dice = between(key, 2, 5, 10)
        self.wits = between(key, 3, 1, 3)
        self.reading, self.hiding = between(key, 4, 4, 11), self.wits + between(key, 5, 0, 2)
        self.guesses = int(picked(key, 6, CANDIDATES))

    def deal_traits(self, role: int, key: int) -> None:
        debater = self.debater_in(role)
        debater.willpower = between(key, 0, 2, 6)
        debater.virtue = debater.channels = between(key, 1, 1, 5)
        if role == DEFENDER and self.guesses:
            self.lever = between(key, 2, 4, 6) if between(key, 3, 1, 4) > 1 else 0
            self.wrong_guesses = between(key, 4, 0, self.guesses - 1)

    def deal_stakes(self, role: int, key: int) -> None:
        if role == ATTACKER:
            self.stake = picked(key, 5, STAKES)
        else:
            self.price, self.face = picked(key, 6, PRICES), picked(key, 7, FACES)

    def debater_in(self, role: int) -> Debater:
        return self.attacker if role == ATTACKER else self.defender

    def to_move(self) -> int:
        if self.step <= REFUSED:
            return self.actor
        return OVER if self.step == DONE else CHANCE

    def moment(self) -> int:
        return 32 * self.turn + 2 * self.step + (self.actor if self.step <= REFUSED else 0)

    def roll_due(self) -> int:
        if self.step >= READING_ROLL:
            return exalted(self.reading if self.step == READING_ROLL else self.hiding)
        role = ATTACKER if self.step == ATTACK_ROLL else DEFENDER
        debater = self.debater_in(role)
        return exalted(self.dice_of(role) + (debater.virtue if debater.effort == CHANNEL else 0))

    def dice_of(self, role: int) -> int:
        if role == ATTACKER:
            return self.dice
        return rules.defense(self.defense, self.taken_off, self.subtle > 0, self.wits)

    def take_roll(self, result: int) -> None:
        if self.step == ATTACK_ROLL or self.step == READING_ROLL:
            self.successes = result + int(self.attacker.effort == BUY)
            self.step += 1
            return
        net = net_successes(self.successes, result + int(self.defender.effort == BUY), 0)
        self.attacker.effort = self.defender.effort = SAVE
        if self.step == HIDING_ROLL:
            if net >= LEVER_COST:
                self.known_lever, self.guesses = self.lever, 0
            self.defenders_turn()
            return
        self.noticed |= int(rules.notices(self.subtle > 0, net))
        self.obligations += net
        if net:
            self.step, self.actor = ANSWER, DEFENDER
        else:
            self.defenders_turn()

    def legal_menu(self) -> int:
        if self.step == EFFORT:
            can_channel = self.debater_in(self.actor).channels > 0
            moves = offer(SAVE, SAVE, True) | offer(BUY, SAVE, True)
            return EFFORT << MENU_BITS | moves | offer(CHANNEL, SAVE, can_channel)
        if self.step != TURN:
            return self.step << MENU_BITS | 0b11
        may_leave = rules.may_break_off(self.turn, self.break_off_turn, True)
        moves = offer(ARGUE, ARGUE, True) | offer(LEAVE, ARGUE, may_leave)
        if self.actor == ATTACKER:
            moves |= offer(FRAME, ARGUE, self.known_lever > 0) | offer(INSINUATE, ARGUE, True)
            moves |= offer(GUESS, ARGUE, self.guesses > 0) | offer(READ, ARGUE, not self.has_read)
        return moves

    def make_move(self, move: int) -> None:
        if move == LEAVE:
            self.defender.payoff -= self.face if self.actor == DEFENDER else 0.0
            self.end_debate()
        elif self.step == TURN and self.actor == DEFENDER:
            self.next_turn()
        elif self.step == TURN:
            self.attackers_move(move)
        elif self.step == EFFORT:
            self.make_effort(move)
        elif move == CAPITULATE:
            self.attacker.payoff += self.stake
            self.defender.payoff -= self.price
            self.step = DONE
        elif move == REFUSE:
            self.step, self.actor = REFUSED, ATTACKER
        else:
            if move == CASH:
                self.cash_obligations()
            self.defenders_turn()

    def attackers_move(self, move: int) -> None:
        self.attacker.payoff -= TURN_PRICE
        if move == READ:
            self.has_read = 1
            self.step = READING_ROLL
            return
        if move == GUESS:
            self.guesses -= 1
            if self.lever and self.wrong_guesses == 0:
                self.known_lever, self.guesses = self.lever, 0
            self.wrong_guesses -= 1
        self.taken_off = 0 if move == ARGUE else self.known_lever
        self.subtle = int(move == INSINUATE)
        self.noticed |= 1 - self.subtle
        self.ask_effort(ATTACKER)

    def ask_effort(self, role: int) -> None:
        """Nobody is asked who has no Willpower, or has not noticed anything to resist."""
        if role == ATTACKER and self.attacker.willpower:
            self.step, self.actor = EFFORT, ATTACKER
        elif self.noticed and self.defender.willpower:
            self.step, self.actor = EFFORT, DEFENDER
        else:
            self.step = ATTACK_ROLL

    def make_effort(self, move: int) -> None:
        debater = self.debater_in(self.actor)
        debater.effort = move
        if move != SAVE:
            debater.payoff -= self.next_willpower_of(self.actor)
            debater.willpower -= 1
            debater.channels -= int(move == CHANNEL)
        if self.actor == ATTACKER:
            self.ask_effort(DEFENDER)
        else:
            self.step = ATTACK_ROLL

    def defenders_turn(self) -> None:
        may_leave = rules.may_break_off(self.turn, self.break_off_turn, self.noticed > 0)
        if may_leave and self.turn < TURNS:
            self.step, self.actor = TURN, DEFENDER
        else:
            self.next_turn()

    def next_turn(self) -> None:
        self.turn += 1
        self.step, self.actor = TURN, ATTACKER
        if self.turn > TURNS:
            self.end_debate()

    def end_debate(self) -> None:
        self.cash_obligations()
        self.step = DONE

    def cash_obligations(self) -> None:
        """Lost Willpower is felt at once. Hesitation's other effects count only by their price."""
        self.defender.payoff -= self.pile_price()
        self.attacker.payoff += SPITE * self.pile_price()
        self.defender.willpower = max(0, self.defender.willpower - willpower_lost(self.obligations))
        self.obligations = 0

    def pile_price(self) -> float:
        return hesitation_price(self.obligations, self.prices.hesitation, self.prices.botch)

    def next_willpower_of(self, role: int) -> float:
        left = self.debater_in(role).willpower
        return willpower_worth(left, self.prices.willpower, self.prices.last_willpower)

    def see(self, view: DebateView, role: int) -> None:
        me, attacks = self.debater_in(role), role == ATTACKER
        view.role = role
        view.turns_left = TURNS + 1 - self.turn
        view.obligations = self.obligations
        view.hesitation = self.pile_price()
        view.has_read = self.has_read
        view.dice = self.dice_of(role)
        view.their_dice = 0 if attacks else self.dice
        view.defense = self.defense
        view.lever = self.known_lever
        view.guesses = self.guesses
        view.reading = self.reading - self.hiding if attacks else 0
        view.wits = self.wits
        view.subtle = self.subtle
        view.noticed = self.noticed
        view.stake = self.stake if attacks else 0.0
        view.price = 0.0 if attacks else self.price
        view.face = 0.0 if attacks else self.face
        view.willpower = me.willpower
        view.willpower_worth = self.next_willpower_of(role)
        view.channel = me.virtue if me.channels else 0

    def imagine(self, view: DebateView, menu: int, key: int) -> None:
        self.deal_matchup(between(key, 10, 0, 1 << 30))
        self.step, self.actor = menu >> MENU_BITS, view.role
        self.turn = TURNS + 1 - view.turns_left
        self.obligations, self.has_read = view.obligations, view.has_read
        self.defense, self.wits = view.defense, view.wits
        self.subtle, self.noticed = view.subtle, view.noticed
        self.guesses = view.guesses
        self.lever = self.known_lever = self.taken_off = view.lever
        for role in range(2):
            self.deal_traits(role, between(key, 11 + role, 0, 1 << 30))
            self.deal_stakes(role, key)
        me = self.debater_in(view.role)
        me.willpower = view.willpower
        me.virtue = me.channels = view.channel
        if view.role == ATTACKER:
            self.dice, self.stake = view.dice, view.stake
            self.hiding = max(self.hiding, -view.reading)
            self.reading = self.hiding + view.reading
        else:
            self.dice, self.price, self.face = view.their_dice, view.price, view.face
            self.taken_off = view.defense + view.subtle * view.wits - view.dice

    def payoff_of(self, role: int) -> float:
        return self.debater_in(role).payoff


MACHINE = Machine(DEBATE, DebateBout, menus_by_decision(DEBATE))
