"""A request for stakes: the table's own machine, played on until every word in it has been tested.

The holder sees what a promise, a threat or a claim seems to be worth, and is paid what it proves
to be. Only the asker knows whether it is lying, and what it would cost to be as good as its word.
"""

from attrs import Factory, define

from ...npcs.graph.word import BREACH, SECOND_HAND
from ...rules import parley as rules
from ...rules.parley import ASKER, LIE, OFFER, PROMISE, TELL, THREATEN, Lever, Parley
from ...rules.views import PARLEY, ParleyView, see_parley
from .bout import CHANCE, MENU_BITS, OVER, Machine, Scales, menu_of, menus_by_decision, rescale
from .keyed_dice import percent, picked
from .parley_imagined import as_asker, as_holder, grudge_of, take_footing

MOST_LEVERS = 8
TALKING, PRESSING, SETTLED = range(3)
PRESSED, PRESSED_PER_PRICE, LEAST_PRESSED = 80, 7, 15
"""The chance in 100 that one who insists gets its way, less so much for each point of the price."""
STRIFE = (0.7, 1.4)
"""What the Sway, debate or duel that follows costs each role. All are means from the table."""
EMPTY_THREAT = 0.5
"""What it costs to be seen to relent, as a share of the grudge that a broken promise leaves."""
DEFIANCE = 3.0
"""What it costs to refuse one's leader, when no trait objects."""
WORTH_SCALES = (0.5, 1.0, 2.0, 4.0)
"""Wider than in the other games, since most of a town's requests are too small to bargain over."""
WORD_SCALES = (1.0, 1.0, 2.0, 4.0, 4.0)
"""How much dearer than in the town it may be for the asker to make its word good."""
_FIRST_MOVES = (rules.REQUEST, rules.REFUSE, rules.KEEP, rules.RELENT)


@define
class WordRecord:
    """The weight of all that the holder knows for one kind of word, and against it."""

    held: float = 1.0
    failed: float = 1.0


def credence(repute: WordRecord) -> float:
    return repute.held / (repute.held + repute.failed)


@define
class ParleyBout:
    parley: Parley = Factory(lambda: Parley([Lever(can_pay=0) for _ in range(MOST_LEVERS)]))
    promises: WordRecord = Factory(WordRecord)
    threats: WordRecord = Factory(WordRecord)
    claims_doubt: float = 0.0
    promises_doubt: float = 0.0
    """For each kind of word, the weight of those that failed less that of those that held."""
    grudge: float = 0.0
    """What it costs the asker to leave one."""
    scales: Scales = Factory(lambda: Scales(1.0, 1.0))
    word_scale: float = 1.0
    stage: int = TALKING
    is_won: int = 0
    askers_payoff: float = 0.0
    holders_payoff: float = 0.0

    def deal_matchup(self, key: int) -> None:
        """There is no classic parley."""

    def deal_traits(self, role: int, key: int) -> None:
        """They come with the matchup."""

    def deal_stakes(self, role: int, key: int) -> None:
        change = rescale(self.scales, role, picked(key, 0, WORTH_SCALES))
        if role == ASKER:
            self.parley.stake *= change
            before, self.word_scale = self.word_scale, picked(key, 1, WORD_SCALES)
            for number in range(MOST_LEVERS):
                lever = self.parley.levers[number]
                lever.due *= self.word_scale / before
                lever.cost = lever.due if lever.move == PROMISE else lever.cost
        else:
            self.parley.price *= change

    def carry_over(self, last: "ParleyBout") -> None:
        """The holder remembers whose word held, and who has been given in to."""
        self.parley.target.bullying = last.parley.target.bullying
        self.weigh(PROMISE, last.promises.held, last.promises.failed)
        self.weigh(THREATEN, last.threats.held, last.threats.failed)
        # A claim stands or falls by the same good name.
        change = (2 * BREACH + self.doubt()) / (2 * BREACH + last.doubt())
        for number in range(MOST_LEVERS):
            lever = self.parley.levers[number]
            lever.chance = min(1.0, lever.chance * change) if lever.move >= TELL else lever.chance
        self.claims_doubt, self.promises_doubt = last.claims_doubt, last.promises_doubt
        self.parley.target.broken = last.parley.target.broken

    def to_move(self) -> int:
        if self.stage == PRESSING or self.parley.step == rules.TEST:
            return CHANCE
        return OVER if self.parley.step == rules.OVER else rules.to_move(self.parley)

    def moment(self) -> int:
        return 8 * (self.parley.asks if self.stage == TALKING else 0) + self.parley.step

    def roll_due(self) -> int:
        if self.stage == PRESSING:
            less = int(PRESSED_PER_PRICE * max(0.0, rules.net_price(self.parley)))
            return percent(0 if self.parley.is_barred else max(LEAST_PRESSED, PRESSED - less))
        return percent(int(100 * self.parley.levers[self.parley.lever].chance + 0.5))

    def take_roll(self, result: int) -> None:
        parley = self.parley
        if self.stage == PRESSING:
            self.settle(result)
            return
        rules.tested(parley, result > 0)
        # Whether it is believed is plain to see, and after that it can do no more.
        parley.levers[parley.lever].worth_seen *= result
        if parley.levers[parley.lever].move == LIE and not result:
            self.weigh(PROMISE, self.promises.held, self.promises.failed + SECOND_HAND * BREACH)
            self.suspect(BREACH, 0)

    def legal_menu(self) -> int:
        step = self.parley.step
        return menu_of(step, _FIRST_MOVES[step], rules.legal_moves(self.parley))

    def make_move(self, move: int) -> None:
        parley = self.parley
        rules.make_move(parley, move)
        if THREATEN <= move <= LIE:
            self.askers_payoff -= parley.levers[parley.lever].cost
        if self.stage == SETTLED:
            self.answer_for(parley.ending == rules.HELD)
        elif parley.step == rules.OVER and parley.ending == rules.UNSETTLED:
            self.stage = PRESSING
            self.askers_payoff -= STRIFE[0]
            self.holders_payoff -= STRIFE[1]
        elif parley.step == rules.OVER:
            self.settle(1)

    def settle(self, is_won: int) -> None:
        """What was on the table changes hands, and a promise or a threat falls due."""
        parley = self.parley
        self.stage, self.is_won = SETTLED, is_won
        if is_won:
            self.askers_payoff += parley.stake
            self.holders_payoff += parley.goodwill - parley.price
        elif parley.is_owed:
            self.holders_payoff -= DEFIANCE
        for number in range(MOST_LEVERS):
            lever = parley.levers[number]
            if lever.is_laid and lever.move == (PROMISE if is_won else THREATEN):
                rules.fall_due(parley, number)
            elif lever.is_laid and is_won and lever.move == THREATEN:
                parley.target.bullying += 1
            elif lever.is_laid and is_won and lever.move != LIE:
                self.askers_payoff -= lever.cost if lever.move == OFFER else 0.0
                self.holders_payoff += lever.worth

    def answer_for(self, has_held: bool) -> None:
        lever = self.parley.levers[self.parley.lever]
        is_promise = lever.move == PROMISE
        repute = self.promises if is_promise else self.threats
        if has_held:
            self.askers_payoff -= lever.due
            self.holders_payoff += (lever.worth if is_promise else -lever.worth) / credence(repute)
            self.parley.target.bullying += int(not is_promise)
            self.weigh(lever.move, repute.held + 1, repute.failed)
        else:
            self.askers_payoff -= self.grudge * (1.0 if is_promise else EMPTY_THREAT)
            self.weigh(lever.move, repute.held, repute.failed + BREACH)
        if is_promise:
            self.suspect(0, -1 if has_held else BREACH)

    def weigh(self, move: int, held: float, failed: float) -> None:
        """Promises, or threats, are now believed so far."""
        repute = self.promises if move == PROMISE else self.threats
        before, repute.held, repute.failed = credence(repute), held, failed
        for number in range(MOST_LEVERS):
            lever = self.parley.levers[number]
            if lever.move == move:
                lever.worth *= credence(repute) / before
        self.parley.target.trust = round(100 * credence(self.promises))

    def suspect(self, of_claims: float, of_promises: float) -> None:
        self.claims_doubt += of_claims
        self.promises_doubt += of_promises
        self.parley.target.broken = int(self.doubt() / BREACH)

    def doubt(self) -> float:
        """As at the table, a kept promise does not make up for a lie."""
        return max(0.0, self.claims_doubt) + max(0.0, self.promises_doubt)

    def see(self, view: ParleyView, role: int) -> None:
        see_parley(view, self.parley, role)

    def imagine(self, view: ParleyView, menu: int, key: int) -> None:
        parley, step = self.parley, menu >> MENU_BITS
        legal = (menu - (step << MENU_BITS)) << _FIRST_MOVES[step]
        parley.step, parley.asks, self.grudge = step, view.asks, grudge_of(view)
        take_footing(parley.asker if view.role == ASKER else parley.target, view)
        if step == rules.TURN:
            as_asker(parley, view, legal, key)
        elif step == rules.ANSWER:
            as_holder(parley, view, legal, key)
        else:
            word = parley.levers[0]
            word.move, word.due = PROMISE if step == rules.DUE else THREATEN, view.cost
            parley.lever, self.stage = 0, SETTLED
        trust = max(1, min(99, parley.target.trust))
        self.promises.held, self.promises.failed = trust / 50, 2 - trust / 50

    def payoff_of(self, role: int) -> float:
        return self.askers_payoff if role == ASKER else self.holders_payoff


MACHINE = Machine(PARLEY, ParleyBout, menus_by_decision(PARLEY))
