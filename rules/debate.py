"""The Exalted draft's social combat, as a state machine whose next step is a decision or a roll.

Every function here stays within what numba compiles, so that tournaments play these same rules.
"""

from attrs import Factory, define

from .defense import defense
from .dice import net_successes
from .hesitation import (
    Hesitation,
    blunted,
    botches_outright,
    must_roll_again,
    suffer,
    willpower_lost,
)
from .house import House, Prices
from .parley import Footing
from .queue import head, rest

ATTACKS_ALOUD = ("presence", "performance", "socialize")
ATTACKS_IN_WRITING = ("linguistics",)

OPENER, OTHER = 0, 1
DECISIONS = (
    ("argue", "frame", "guess", "insinuate", "read", "leave"),
    ("save", "channel", "buy"),
    ("refuse", "capitulate"),
    ("press", "cash"),
)
ARGUE, FRAME, GUESS, INSINUATE, READ, LEAVE = range(6)
SAVE, CHANNEL, BUY, REFUSE, CAPITULATE, PRESS, CASH = range(6, 13)
TURN, EFFORT, ANSWER, REFUSED, ROLL, VIRTUE, INSIGHT, CASHING, OVER = range(9)
"""The first four are the `DECISIONS`. Each of the next four has a function that goes on from it:
`rolled`, `count_virtue`, `end_reading` and `cash`."""
ATTACK, DEFENSE, READING, HIDING = range(4)
UNDECIDED, CAPITULATION, BROKEN_OFF, OUT_OF_TIME, LEFT_STANDING = range(5)
NO_ROLL = NO_APPEAL = -1


@define
class Debater:
    """First what it brings, then what the other takes that to be, then how it stands."""

    has_goal: int = 0
    dice: int = 0
    difficulty: int = 0
    defense: int = 0
    """Against the other's goal, with no framing."""
    idle_virtues: int = 0
    """With no Paradigm, those that it could pay to count in its defense."""
    wits: int = 0
    reading: int = 0
    hiding: int = 0
    lever: int = 0
    """Dice that its best known framing takes off."""
    guesses: int = 0
    finds: int = 0
    """A queue of the dice that each guess will take off."""
    stake: float = 0.0
    price: float = 0.0
    face: float = 0.0
    offer: float = 0.0
    menace: float = 0.0
    """What the other has put on the table. Both are already off the price."""
    footing: Footing = Factory(Footing)

    dice_seen: int = 0
    defense_seen: int = 0
    wits_seen: int = 0
    hiding_seen: int = 0
    lever_seen: int = 0
    """What it takes its own lever to be worth."""

    willpower: int = 0
    volition: int = 0
    """Willpower due before it can act at all."""
    channels: int = 0
    """A queue of the dice that each channeling will add."""
    hesitation: Hesitation = Factory(Hesitation)
    aware: int = 0
    has_read: int = 0
    obligations: int = 0
    """Those that it holds over the other."""
    noticed: int = 0
    """The other knows of those Obligations."""
    subtle: int = 0
    taken_off: int = 0
    last: int = NO_APPEAL
    """The appeal of its latest turn, as the move that would make it again."""
    wear: int = 0
    """Dice that the other would add, were it made again now."""
    offense: int = 0
    """Dice that the other adds for its wrong guesses."""
    stiffened: int = 0
    """What those two added against its latest attack."""


@define
class Debate:
    opener: Debater = Factory(lambda: Debater(has_goal=1, aware=1))
    other: Debater = Factory(Debater)
    turns_left: int = House().debate_turns
    break_off_turn: int = House().break_off_turn
    in_writing: int = 0
    is_single: int = 0
    """It is one attack, after which the pile is left standing."""
    in_council: int = 0
    """It is made openly, and is not answered until all have spoken."""
    prices: Prices = Prices()
    appeal_wear: int = House().appeal_wear
    offense: int = House().offense
    most_wear: int = House().most_wear

    step: int = TURN
    turn: int = 1
    speaker: int = OPENER
    """Whose turn it is."""
    attacker: int = OPENER
    """Whose goal is in question."""
    actor: int = OPENER
    """Who decides or rolls now."""
    rolling: int = ATTACK
    pool: int = 0
    bought: int = 0
    virtues_asked: int = 0
    first_roll: int = NO_ROLL
    """Kept while Hesitation has it rolled again."""
    kept: int = 0
    """What the latest roll came to."""
    successes: int = 0
    """The attacker's, and then the net."""
    ending: int = UNDECIDED


def debater(debate: Debate, role: int) -> Debater:
    return debate.opener if role == OPENER else debate.other


def notices(subtle: bool, net: int) -> bool:
    return not subtle or net == 0


def can_argue(side: Debater) -> bool:
    return side.has_goal > 0 and side.willpower >= side.volition


def may_break_off(debate: Debate) -> bool:
    """House: nobody leaves at once."""
    return debate.turn >= debate.break_off_turn and not debate.is_single


def next_channel(side: Debater) -> int:
    return 0 if side.hesitation.no_channeling else head(side.channels)


def resistance(debate: Debate) -> int:
    """The defender's dice against the latest attack."""
    attacker, defender = debater(debate, debate.attacker), debater(debate, 1 - debate.attacker)
    dice = defense(defender.defense, attacker.taken_off, attacker.subtle > 0, defender.wits)
    return dice + attacker.stiffened


def legal_moves(debate: Debate) -> int:
    """A bit for each move that may be made now. One who only listens stays by `argue`."""
    side = debater(debate, debate.actor)
    if debate.step == EFFORT:
        return 1 << SAVE | int(next_channel(side) > 0) << CHANNEL | 1 << BUY
    if debate.step != TURN:
        return 1 << REFUSE | 1 << CAPITULATE if debate.step == ANSWER else 1 << PRESS | 1 << CASH
    moves = 1 << ARGUE | int(may_break_off(debate)) << LEAVE
    if debate.actor == debate.attacker:
        may_read = not (side.has_read or debate.in_writing or debate.is_single)
        moves |= int(side.lever_seen > 0) << FRAME | int(side.guesses > 0) << GUESS
        moves |= int(not debate.in_council) << INSINUATE | int(may_read) << READ
    return moves


def open_debate(debate: Debate) -> None:
    """Needed only where the opener may be unable to argue."""
    if not _begin_turn(debate):
        _next_turn(debate)


def make_move(debate: Debate, move: int) -> None:
    side = debater(debate, debate.actor)
    if move == LEAVE:
        _end(debate, BROKEN_OFF)
    elif debate.step == TURN and debate.actor == debate.attacker:
        _take_turn(debate, side, move)
    elif debate.step == EFFORT:
        side.willpower -= int(move != SAVE)
        debate.bought = int(move == BUY)
        if move == CHANNEL:
            debate.pool += head(side.channels)
            side.channels = rest(side.channels)
        debate.step = ROLL
    elif move == CAPITULATE:
        debater(debate, debate.attacker).obligations = 0
        _end(debate, CAPITULATION)
    elif move == REFUSE and debate.turns_left > 1 and not debate.is_single:
        debate.step, debate.actor = REFUSED, debate.attacker
    elif move == CASH:
        debate.step = CASHING
    else:
        _next_turn(debate)


def _take_turn(debate: Debate, side: Debater, move: int) -> None:
    if move == READ:
        side.has_read, side.last, side.wear = 1, NO_APPEAL, 0
        _summon_will(side)
        _begin_roll(debate, READING, side.reading, True)
    elif move == GUESS:
        known = side.lever_seen
        make_appeal(debate, move, try_guess(side))
        if side.lever_seen > known:
            side.last, side.wear = FRAME, min(debate.most_wear, debate.appeal_wear)
    else:
        make_appeal(debate, move, 0 if move == ARGUE else side.lever)


def make_appeal(debate: Debate, appeal: int, taken_off: int) -> None:
    """House: an appeal made twice running wears thin, and an open one that misses gives offense."""
    side, foe = debater(debate, debate.attacker), debater(debate, 1 - debate.attacker)
    worn = side.wear if appeal == side.last else 0
    side.stiffened, side.last = worn + side.offense, appeal
    side.wear = 0 if appeal == GUESS else min(debate.most_wear, worn + debate.appeal_wear)
    if appeal in (FRAME, GUESS) and foe.defense > 0 and taken_off == 0:
        side.offense = min(debate.most_wear, side.offense + debate.offense)
    begin_attack(debate, taken_off, appeal == INSINUATE)


def try_guess(side: Debater) -> int:
    """The dice that the next guess takes off. The best one yet becomes the lever."""
    found = head(side.finds)
    side.guesses, side.finds = side.guesses - 1, rest(side.finds)
    if found > side.lever_seen:
        side.lever = side.lever_seen = found
    return found


def _summon_will(side: Debater) -> None:
    side.willpower -= side.volition
    side.volition = 0


def begin_attack(debate: Debate, taken_off: int, subtle: bool) -> None:
    side = debater(debate, debate.attacker)
    side.taken_off, side.subtle = taken_off, int(subtle)
    debater(debate, 1 - debate.attacker).aware |= int(not subtle)
    _summon_will(side)
    _begin_roll(debate, ATTACK, side.dice, True)


def _begin_roll(debate: Debate, rolling: int, pool: int, may_strive: bool) -> None:
    debate.actor = debate.attacker if rolling in (ATTACK, READING) else 1 - debate.attacker
    debate.rolling, debate.pool, debate.bought = rolling, pool, 0
    debate.step = EFFORT if may_strive and debater(debate, debate.actor).willpower else ROLL


def _begin_defense(debate: Debate, pool: int) -> None:
    """Nobody spends Willpower against an attack that is subtle, or has already failed."""
    attacker, defender = debater(debate, debate.attacker), debater(debate, 1 - debate.attacker)
    may_strive = not attacker.subtle and debate.successes > attacker.difficulty
    _begin_roll(debate, DEFENSE, pool, may_strive)
    if debate.step == EFFORT and debate.virtues_asked < defender.idle_virtues:
        debate.step = VIRTUE


def count_virtue(debate: Debate, pays: bool, pool: int) -> None:
    """`pool` is the defense, with that Virtue in it if it is paid for."""
    debater(debate, debate.actor).willpower -= int(pays)
    debate.virtues_asked += 1
    _begin_defense(debate, pool)


def is_critical(debate: Debate) -> bool:
    return debate.rolling <= DEFENSE


def dice_to_roll(debate: Debate) -> int:
    is_botched = is_critical(debate) and debater(debate, debate.actor).hesitation.botches > 0
    return 0 if is_botched else debate.pool


def rolled(debate: Debate, successes: int) -> None:
    """Take the result of the roll that the debate was waiting for."""
    felt = debater(debate, debate.actor).hesitation
    successes += debate.bought
    if debate.first_roll != NO_ROLL:
        debate.kept = blunted(felt, min(debate.first_roll, successes))
        debate.first_roll = NO_ROLL
    elif botches_outright(felt, is_critical(debate)):
        debate.kept = 0
    elif must_roll_again(felt, is_critical(debate), successes):
        debate.first_roll = successes
        return
    else:
        debate.kept = blunted(felt, successes)
    if debate.rolling == ATTACK:
        attacked(debate, debate.kept)
    elif debate.rolling == READING:
        debate.successes = debate.kept
        _begin_roll(debate, HIDING, debater(debate, 1 - debate.attacker).hiding, False)
    elif debate.rolling == HIDING:
        debate.successes = net_successes(debate.successes, debate.kept, 0)
        debate.step, debate.actor = INSIGHT, debate.attacker
    else:
        _land(debate)


def attacked(debate: Debate, successes: int) -> None:
    """Go on to the defense. An attack on several people brings each the same successes."""
    debate.successes, debate.virtues_asked = successes, 0
    _begin_defense(debate, resistance(debate))


def _land(debate: Debate) -> None:
    attacker, defender = debater(debate, debate.attacker), debater(debate, 1 - debate.attacker)
    net = debate.successes = net_successes(debate.successes, debate.kept, attacker.difficulty)
    # Once seen through, a pile stays seen.
    was_seen = attacker.obligations > 0 and attacker.noticed > 0
    attacker.noticed = int(was_seen or notices(attacker.subtle > 0, net))
    attacker.obligations += net
    defender.aware |= attacker.noticed
    if net and not debate.in_council:
        debate.step = ANSWER
    else:
        _next_turn(debate)


def end_reading(debate: Debate) -> None:
    """Go on, once the reading's `successes` are spent and the reader's terms are brought up."""
    _next_turn(debate)


def cash(debate: Debate) -> None:
    """The attacker's Obligations turn to Hesitation."""
    attacker, defender = debater(debate, debate.attacker), debater(debate, 1 - debate.attacker)
    suffer(defender.hesitation, attacker.obligations)
    defender.willpower = max(0, defender.willpower - willpower_lost(attacker.obligations))
    attacker.obligations = 0
    if debate.ending == UNDECIDED:
        _next_turn(debate)
    else:
        _end(debate, debate.ending)


def _begin_turn(debate: Debate) -> bool:
    """False if the speaker has nothing to decide. Nobody answers what they have not noticed."""
    side, foe = debater(debate, debate.speaker), debater(debate, 1 - debate.speaker)
    debate.step, debate.actor = TURN, debate.speaker
    debate.attacker = debate.speaker if can_argue(side) else 1 - debate.speaker
    has_more_to_hear = foe.has_goal > 0 and (debate.speaker == OPENER or debate.turns_left > 1)
    return side.aware > 0 and (can_argue(side) or (has_more_to_hear and may_break_off(debate)))


def _next_turn(debate: Debate) -> None:
    if debate.is_single:
        _end(debate, LEFT_STANDING)
        return
    while debate.speaker == OPENER or debate.turns_left > 1:
        debate.turn += debate.speaker
        debate.turns_left -= debate.speaker
        debate.speaker = 1 - debate.speaker
        if _begin_turn(debate):
            return
    _end(debate, OUT_OF_TIME)


def _end(debate: Debate, ending: int) -> None:
    """House: the end of a debate cashes what is outstanding."""
    debate.ending, debate.step = ending, OVER
    for role in (OTHER, OPENER):
        if debater(debate, role).obligations and not debate.is_single:
            debate.step, debate.attacker = CASHING, role
