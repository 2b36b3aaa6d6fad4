"""Aberrant's Sway, as a state machine: one roll buys points, and points buy acts.

Every function here stays within what numba compiles, so that tournaments play these same rules.
"""

from attrs import Factory, define

from .dice import eased, net_successes
from .duel import BURNED_DIFFICULTY
from .house import House, Prices
from .parley import Footing

DAY_MINUTES = 240
TIME_TABLE = ((DAY_MINUTES, 0), (60, 1), (30, 2), (10, 3), (5, 4), (1, 5))
"""Minutes taken, and the difficulty of being that quick."""
EXTENSIONS = {"once": 0, "scene": 1, "session": 2, "story": 5}
MOST_ARMOR = 5
REFUSAL_COST = 1
ACT_COST = 1
LONGEST_CASUAL = EXTENSIONS["scene"]

ACTOR, TARGET = 0, 1
DECISIONS = (("ask", "linger", "chat", "hurry", "decoy", "leave"), ("comply", "refuse"))
ASK, LINGER, CHAT, HURRY, DECOY, LEAVE, COMPLY, REFUSE = range(8)
MINUTES = (0, 60, 30, 10)
"""By move."""
TURN, ANSWER, ACTOR_ROLL, TARGET_ROLL, OVER = range(5)
UNANSWERED, DONE, REFUSED, SHUT_OUT, SHORT, IMPOSSIBLE, LEFT = range(7)
UNPAID, CASUAL, INTIMATE = range(3)
NO_REQUEST = -1
MOST_REQUESTS = 5
"""That a scene chooses among."""


@define
class Request:
    """An act to ask for: first as it is, then as the actor takes it to be, then how it stands."""

    worth: float = 0.0
    price: float = 0.0
    toll: int = 0
    """Willpower that doing it would cost the target."""
    extension: int = 0
    is_barred: int = 0
    armor: int = 0
    serious: int = 0
    offends: int = 0
    """A bit for each trait that it goes against, and one for the act itself."""

    armor_seen: int = 0
    serious_seen: int = 0
    offends_seen: int = 0

    is_faced: int = 0
    """A successful attempt has met its armor."""
    is_open: int = 1
    offer: float = 0.0
    menace: float = 0.0
    """What lies on the table for it. Both are already off the price."""


@define
class Sway:
    """First the terms, then how the two stand, then the step in hand."""

    requests: list[Request] = Factory(list)
    """The dearest first."""
    asks_left: int = 1
    """The scene ends when `ask` has been answered so many times."""
    dice: int = 0
    mega: int = 0
    trades_mega: int = 0
    hindrance: int = 0
    """The difficulty that comes of who they are to each other."""
    defense: int = 0
    defense_mega: int = 0
    defense_seen: int = 0
    permanent_willpower: int = 0
    cap: int = House().sway_cap
    hour_worth: float = 0.0
    prices: Prices = Prices()
    actor: Footing = Factory(Footing)
    target: Footing = Factory(Footing)

    minutes_left: float = 0.0
    casual: int = 0
    intimate: int = 0
    earned: int = 0
    intimate_open: int = 0
    failures: int = 0
    """In this scene."""
    repeats: int = 0
    """Failures that still count, made with the pair now in use."""
    other_failures: int = 0
    refusals: int = 0
    answered: int = 0
    """Requests that are no longer open."""
    shut: int = 0
    shut_seen: int = 0
    """What the refused acts offend."""
    willpower: int = 0
    actors_willpower: int = 0
    volition: int = 0
    """Willpower due before the actor can act at all."""

    step: int = TURN
    minutes: float = 0.0
    is_intimate: int = 0
    named: int = 0
    """How many requests the attempt names, from the dearest that is open."""
    successes: int = 0
    asked: int = 0
    answer: int = UNANSWERED
    ending: int = UNANSWERED


def time_difficulty(minutes: float) -> int:
    """Ruling: between two rows of the table the harder one applies."""
    for least, difficulty in TIME_TABLE:
        if minutes >= least:
            return difficulty
    return TIME_TABLE[-1][1]


def retry_difficulty(failures_same_pair: int, failures_other_pairs: int) -> int:
    return 2 * failures_same_pair + failures_other_pairs


def bridge_difficulty(burned: bool) -> int:
    return BURNED_DIFFICULTY if burned else 0


def objection(highest_virtue: int, against_motivation: bool) -> int:
    """House: the armor that a demand meets in the target's own traits."""
    return MOST_ARMOR if against_motivation else min(MOST_ARMOR, highest_virtue)


def strength(influence: int, actor_influence: int) -> int:
    """House: the armor of bargaining from the stronger position."""
    return min(MOST_ARMOR, max(0, influence - actor_influence))


def intimate_threshold(willpower: int) -> int:
    """Casual Sway to earn, in all, before Intimate Sway can be tried."""
    return 2 * willpower


def held_after(held: int, net: int, willpower: int, cap_per_willpower: int) -> int:
    return max(held, min(held + net, cap_per_willpower * willpower))


def act_price(extension: int, unfaced_armor: int) -> int:
    """Ruling: an act that the attempt did not name pays for its armor in points."""
    return ACT_COST + extension + unfaced_armor


def left_after_demand(held: int, price: int, refused: bool) -> int:
    """Ruling: a refusal cancels the act's own point, and the actor keeps the rest."""
    return held - (ACT_COST if refused else price)


def casual_can_buy(serious: bool, extension: int) -> bool:
    return not serious and extension <= LONGEST_CASUAL


def dearest(sway: Sway) -> int:
    """The request that `ask` is for."""
    for number in range(len(sway.requests)):
        if sway.requests[number].is_open:
            return number
    return NO_REQUEST


def open_requests(sway: Sway) -> int:
    count = 0
    for number in range(len(sway.requests)):
        count += sway.requests[number].is_open
    return count


def decoy(sway: Sway) -> int:
    """The least request that there seems to be Sway enough for, other than the dearest."""
    for number in range(len(sway.requests) - 1, dearest(sway), -1):
        if seems_askable(sway, sway.requests[number]):
            return number
    return NO_REQUEST


def asking_price(request: Request, armor: int) -> int:
    return act_price(request.extension, 0 if request.is_faced else armor)


def paid_from(sway: Sway, request: Request, armor: int, serious: int) -> int:
    price = asking_price(request, armor)
    if casual_can_buy(serious > 0, request.extension) and sway.casual >= price:
        return CASUAL
    return INTIMATE if sway.intimate >= price else UNPAID


def seems_askable(sway: Sway, request: Request) -> bool:
    if not request.is_open or request.offends_seen & sway.shut_seen:
        return False
    return paid_from(sway, request, request.armor_seen, request.serious_seen) != UNPAID


def minutes_for(sway: Sway, move: int) -> int:
    has_all_day = move == LINGER and sway.minutes_left >= 2 * DAY_MINUTES
    return DAY_MINUTES if has_all_day else MINUTES[move]


def legal_moves(sway: Sway) -> int:
    """A bit for each move that may be made now."""
    if sway.step == ANSWER:
        return 1 << COMPLY | 1 << REFUSE
    moves = 1 << LEAVE
    if sway.casual or sway.intimate:
        moves |= int(seems_askable(sway, sway.requests[dearest(sway)])) << ASK
        moves |= int(decoy(sway) != NO_REQUEST) << DECOY
    for move in range(LINGER, HURRY + 1):
        moves |= int(MINUTES[move] <= sway.minutes_left) << move
    return moves


def make_move(sway: Sway, move: int) -> None:
    if move == LEAVE:
        sway.step, sway.ending = OVER, LEFT
    elif move in (ASK, DECOY):
        make_demand(sway, dearest(sway) if move == ASK else decoy(sway))
    elif move in (COMPLY, REFUSE):
        _settle(sway, move == REFUSE)
    else:
        talk(sway, minutes_for(sway, move))


def talk(sway: Sway, minutes: float) -> None:
    """Work toward the dearest request. A serious one is not named until they are close."""
    serious = sway.requests[dearest(sway)].serious_seen > 0
    intimate = serious and sway.intimate_open > 0
    begin_attempt(sway, minutes, intimate, int(intimate or not serious))


def _summon_will(sway: Sway) -> None:
    sway.actors_willpower -= sway.volition
    sway.volition = 0


def begin_attempt(sway: Sway, minutes: float, intimate: bool, named: int) -> None:
    _summon_will(sway)
    sway.minutes, sway.is_intimate, sway.named = minutes, int(intimate), named
    sway.minutes_left -= minutes
    sway.step = ACTOR_ROLL


def armor_faced(sway: Sway) -> int:
    armor, first = 0, dearest(sway)
    for number in range(first, first + sway.named):
        armor = max(armor, sway.requests[number].armor)
    return armor


def _full_difficulty(sway: Sway) -> int:
    retries = retry_difficulty(sway.repeats, sway.other_failures)
    return time_difficulty(sway.minutes) + retries + sway.hindrance + armor_faced(sway)


def mega_traded(sway: Sway) -> int:
    return min(sway.trades_mega, sway.mega, _full_difficulty(sway)) if sway.trades_mega else 0


def difficulty(sway: Sway) -> int:
    return eased(_full_difficulty(sway), mega_traded(sway))


def dice_to_roll(sway: Sway) -> int:
    return sway.dice if sway.step == ACTOR_ROLL else sway.defense


def mega_to_roll(sway: Sway) -> int:
    return sway.mega - mega_traded(sway) if sway.step == ACTOR_ROLL else sway.defense_mega


def rolled(sway: Sway, successes: int) -> None:
    """Take the result of the roll that the scene was waiting for."""
    if sway.step == ACTOR_ROLL:
        sway.successes, sway.step = successes, TARGET_ROLL
        return
    net = sway.successes = net_successes(sway.successes, successes, difficulty(sway))
    # Those dice were rolled in the open.
    sway.defense_seen = sway.defense + 2 * sway.defense_mega
    if net == 0:
        sway.failures += 1
        sway.repeats += 1
    elif sway.is_intimate:
        sway.intimate = held_after(sway.intimate, net, sway.permanent_willpower, sway.cap)
    else:
        sway.casual = held_after(sway.casual, net, sway.permanent_willpower, sway.cap)
        sway.earned += net
        sway.intimate_open |= int(sway.earned >= intimate_threshold(sway.permanent_willpower))
    first = dearest(sway)
    for number in range(first, first + sway.named):
        sway.requests[number].is_faced |= int(net > 0)
    begin_turn(sway)


def make_demand(sway: Sway, number: int) -> None:
    _summon_will(sway)
    request = sway.requests[number]
    sway.asked, sway.answer = number, UNANSWERED
    if request.is_barred:
        _close(sway, IMPOSSIBLE)
    elif request.offends & sway.shut:
        _close(sway, SHUT_OUT)
    elif paid_from(sway, request, request.armor, request.serious) == UNPAID:
        # The answer says what it would take.
        request.armor_seen, request.serious_seen = request.armor, request.serious
        sway.answer = SHORT
        begin_turn(sway)
    elif sway.willpower < REFUSAL_COST:
        _settle(sway, False)
    else:
        sway.step = ANSWER


def _settle(sway: Sway, refused: bool) -> None:
    request = sway.requests[sway.asked]
    price = asking_price(request, request.armor)
    if paid_from(sway, request, request.armor, request.serious) == CASUAL:
        sway.casual = left_after_demand(sway.casual, price, refused)
    else:
        sway.intimate = left_after_demand(sway.intimate, price, refused)
    sway.willpower = max(0, sway.willpower - (REFUSAL_COST if refused else request.toll))
    if refused:
        # A refusal stands for the scene, against that act and any against the same trait.
        sway.refusals += 1
        sway.shut |= request.offends
        sway.shut_seen |= request.offends_seen
    _close(sway, REFUSED if refused else DONE)


def _close(sway: Sway, answer: int) -> None:
    sway.asks_left -= int(sway.asked == dearest(sway))
    sway.requests[sway.asked].is_open = 0
    sway.answer, sway.answered = answer, sway.answered + 1
    if sway.asks_left and dearest(sway) != NO_REQUEST:
        begin_turn(sway)
    else:
        sway.step, sway.ending = OVER, answer


def begin_turn(sway: Sway) -> None:
    """An actor who could do nothing but leave has left."""
    sway.step = TURN
    has_time = MINUTES[HURRY] <= sway.minutes_left
    if dearest(sway) == NO_REQUEST or not (has_time or legal_moves(sway) != 1 << LEAVE):
        sway.step, sway.ending = OVER, LEFT
