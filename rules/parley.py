"""House: a request, as a state machine. It is put plainly or with leverage, and answered.

Leverage only moves the price of giving in. Every function here stays within what numba compiles.
"""

from attrs import Factory, define

ASKER, TARGET = 0, 1
DECISIONS = (
    ("request", "insist", "accept", "offer", "promise", "threaten", "tell", "lie"),
    ("refuse", "comply", "haggle"),
    ("keep", "renege"),
    ("relent", "punish"),
)
REQUEST, INSIST, ACCEPT, OFFER, PROMISE, THREATEN, TELL, LIE = range(8)
REFUSE, COMPLY, HAGGLE, KEEP, RENEGE, RELENT, PUNISH = range(8, 15)
TURN, ANSWER, DUE, CALLED, TEST, OVER = range(6)
UNSETTLED, GRANTED, AGREED, HELD, FAILED = range(5)
NO_LEVER = -1
MOST_ASKS = 3
LEAST_GAP = 1.0
"""What an asker takes to be lacking, at the least, once it has been turned down."""


@define
class Footing:
    """How one side stands toward the other."""

    regard: int = 0
    trust: int = 60
    fear: int = 0
    bullying: int = 0
    broken: int = 0


@define
class Lever:
    """Something to put on the table. Worths are to the target, and as far as it believes."""

    move: int = OFFER
    slot: int = 0
    """It replaces what lies in the same slot, as a larger sum does a smaller."""
    cost: float = 0.0
    worth: float = 0.0
    worth_seen: float = 0.0
    """As the asker reckons it."""
    chance: float = 1.0
    """That a claim will be believed, as the asker reckons it."""
    can_pay: int = 1
    asker_knows: int = 1
    target_knows: int = 0
    """It can name this as its terms."""
    is_laid: int = 0
    due: float = 0.0
    """What it would cost the asker to keep this promise, or to carry out this threat."""


@define
class Parley:
    """First the terms, then the step in hand."""

    levers: list[Lever] = Factory(list)
    stake: float = 0.0
    price: float = 0.0
    """Before any leverage."""
    goodwill: float = 0.0
    gap_seen: float = 0.0
    """The price less the goodwill, as the asker reckons them."""
    toll: int = 0
    serious: int = 0
    serious_seen: int = 0
    is_barred: int = 0
    is_owed: int = 0
    """The asker leads the target's faction, and no trait of the target's objects."""
    debts: int = 0
    asker: Footing = Factory(Footing)
    target: Footing = Factory(Footing)

    step: int = TURN
    asks: int = 0
    lever: int = NO_LEVER
    """The one that was last laid, or that has fallen due."""
    named: int = NO_LEVER
    """The target's own terms."""
    ending: int = UNSETTLED


def to_move(parley: Parley) -> int:
    return TARGET if parley.step == ANSWER else ASKER


def _laid_among(parley: Parley) -> range:
    """The shortest run of levers that has all that are laid. It is seldom longer than one."""
    start = stop = 0
    for number in range(len(parley.levers)):
        start = number if stop == 0 else start
        stop = number + 1 if parley.levers[number].is_laid else stop
    return range(start, stop)


def on_table(parley: Parley, first: int, last: int) -> float:
    """The worth of all that has been laid by the moves from `first` to `last`."""
    worth = 0.0
    for number in _laid_among(parley):
        lever = parley.levers[number]
        if lever.is_laid and first <= lever.move <= last:
            worth += lever.worth
    return worth


def net_price(parley: Parley) -> float:
    """An offer comes off the price of giving in. A threat adds to that of refusing: the same."""
    return parley.price - on_table(parley, OFFER, LIE)


def gap(parley: Parley) -> float:
    """How far the target is from granting it freely."""
    return net_price(parley) - parley.goodwill


def seeming_gap(parley: Parley) -> float:
    left = parley.gap_seen
    for number in _laid_among(parley):
        left -= parley.levers[number].is_laid * parley.levers[number].worth_seen
    return max(left, LEAST_GAP) if parley.asks else left


def added(parley: Parley, number: int, as_seen: bool) -> float:
    """What a lever would add to the table, less what it would replace."""
    lever = parley.levers[number]
    worth = lever.worth_seen if as_seen else lever.worth
    for each in _laid_among(parley):
        other = parley.levers[each]
        if other.is_laid and other.slot == lever.slot:
            worth -= other.worth_seen if as_seen else other.worth
    return worth


def outlay(parley: Parley, number: int) -> float:
    """What the asker would part with on a win, with this lever laid too."""
    lever = parley.levers[number]
    cost = lever.cost if lever.move <= PROMISE else 0.0
    for each in _laid_among(parley):
        other = parley.levers[each]
        if other.is_laid and other.move <= PROMISE and other.slot != lever.slot:
            cost += other.cost
    return cost


def gain(parley: Parley, number: int, lacking: float) -> float:
    """What the asker expects of a lever. Half of what is lacking will seldom do."""
    lever = parley.levers[number]
    share = min(1.0, max(0.0, added(parley, number, True)) / max(lacking, LEAST_GAP))
    # An offer is paid only on a win. A threat or a lie costs either way.
    sunk = lever.cost if lever.move > PROMISE else 0.0
    return lever.chance * share * share * (parley.stake - outlay(parley, number)) - sunk


def can_lay(lever: Lever) -> bool:
    return lever.can_pay > 0 and lever.asker_knows > 0 and lever.is_laid == 0


def best_of(parley: Parley, move: int, lacking: float) -> tuple[int, float]:
    """The best lever for a move and its gain, given the `seeming_gap`."""
    best, most = NO_LEVER, 0.0
    for number in range(len(parley.levers)):
        if parley.levers[number].move == move and can_lay(parley.levers[number]):
            expected = gain(parley, number, lacking)
            if best == NO_LEVER or expected > most:
                best, most = number, expected
    return best, most


def best_lever(parley: Parley, move: int) -> int:
    return best_of(parley, move, seeming_gap(parley))[0]


def can_name(parley: Parley, number: int) -> bool:
    return parley.levers[number].target_knows > 0 and added(parley, number, False) > 0


def _has_terms(parley: Parley) -> bool:
    for number in range(len(parley.levers)):  # noqa: SIM110 - numba compiles no generator
        if can_name(parley, number):
            return True
    return False


def own_terms(parley: Parley) -> int:
    """The least that would close the gap for the target, or failing that the most."""
    best, most, lacking = NO_LEVER, 0.0, gap(parley)
    for number in range(len(parley.levers)):
        if can_name(parley, number):
            worth = added(parley, number, False)
            if best == NO_LEVER or lacking <= worth < most or most < min(lacking, worth):
                best, most = number, worth
    return best


def legal_moves(parley: Parley) -> int:
    """A bit for each move that may be made now."""
    if parley.step == DUE:
        return 1 << KEEP | 1 << RENEGE
    if parley.step == CALLED:
        return 1 << RELENT | 1 << PUNISH
    if parley.step == ANSWER:
        if parley.is_barred:
            return 1 << REFUSE
        return 1 << REFUSE | 1 << COMPLY | int(_has_terms(parley)) << HAGGLE
    moves = 1 << INSIST | int(parley.asks == 0) << REQUEST
    if parley.named != NO_LEVER:
        moves |= int(parley.levers[parley.named].can_pay > 0) << ACCEPT
    if parley.asks < MOST_ASKS:
        for number in range(len(parley.levers)):
            moves |= int(can_lay(parley.levers[number])) << parley.levers[number].move
    return moves


def make_move(parley: Parley, move: int) -> None:
    if move == REQUEST:
        put(parley)
    elif move == ACCEPT:
        lay(parley, parley.named)
        _end(parley, AGREED)
    elif OFFER <= move <= LIE:
        use(parley, best_lever(parley, move))
    elif move in (REFUSE, HAGGLE):
        turn_down(parley, own_terms(parley) if move == HAGGLE else NO_LEVER)
    elif move in (INSIST, COMPLY):
        _end(parley, GRANTED if move == COMPLY else UNSETTLED)
    else:
        _end(parley, HELD if move in (KEEP, PUNISH) else FAILED)


def lay(parley: Parley, number: int) -> None:
    for each in range(len(parley.levers)):
        if parley.levers[each].slot == parley.levers[number].slot:
            parley.levers[each].is_laid = int(each == number)
    parley.lever = number


def use(parley: Parley, number: int) -> None:
    """Ask again with one more lever. A claim waits to be believed or not, and there is only one."""
    lay(parley, number)
    if parley.levers[number].move >= TELL:
        parley.step = TEST
        for each in range(len(parley.levers)):
            parley.levers[each].can_pay &= int(parley.levers[each].move < TELL)
    else:
        put(parley)


def tested(parley: Parley, is_believed: bool) -> None:
    if not is_believed:
        parley.levers[parley.lever].worth = 0.0
    put(parley)


def put(parley: Parley) -> None:
    parley.asks, parley.step = parley.asks + 1, ANSWER


def turn_down(parley: Parley, named: int) -> None:
    """With the target's own terms, or with none. An asker who could only insist has done so."""
    parley.named, parley.step = named, TURN
    if legal_moves(parley) == 1 << INSIST:
        _end(parley, UNSETTLED)


def fall_due(parley: Parley, number: int) -> None:
    """The time has come for a promise, or a threat has been called."""
    parley.lever = number
    parley.step = DUE if parley.levers[number].move == PROMISE else CALLED


def _end(parley: Parley, ending: int) -> None:
    parley.step, parley.ending = OVER, ending


def goodwill(regard: int, reaction: int, inclination: int, serious: bool) -> float:
    """What a target would bear for nothing. Liking, as Casual Sway, buys only what is minor."""
    liking = regard + reaction
    return ((min(0, liking) if serious else liking) + inclination) / 2
