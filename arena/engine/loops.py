"""The inner loops of bulk play, for any of the games. `compiled` turns them into machine code."""

from typing import Any

from ..games.bout import CHANCE, OVER, Bout
from ..games.keyed_dice import between, mixed, outcome
from .records import Floats, Ints
from .rulebook import BY_RULES, FROM_OUTSIDE, choose, feature_value

NO_MOVE, FINISHED = -1, -2
UNDER_WAY = -1
_MATCHUP, _DICE, _HANDS = 0, 1, 2


def roll(bout: Bout, key: int) -> int:
    """The result of the roll that a bout is waiting for."""
    return outcome(bout.roll_due(), mixed(key, bout.moment()))


def policy_luck(bout: Bout, key: int) -> int:
    """The key for a policy's own chance, apart from every key for dice."""
    return mixed(key, -1 - bout.moment())


def deal_key(seed: int, number: int) -> int:
    return mixed(mixed(seed, 1), number)


def matchup_of(key: int, matchups: int) -> int:
    return between(key, _MATCHUP, 0, matchups - 1)


def deal(deals: Any, keys: Ints, numbers: Ints, seed: int, matchups: Any, is_classic: bool) -> None:
    """Deal the games with these numbers, and the keys for their dice."""
    for game in range(len(numbers)):
        key = deal_key(seed, numbers[game])
        keys[game] = mixed(key, _DICE)
        deals[game] = matchups[matchup_of(key, len(matchups))]
        bout = deals[game]
        if is_classic:
            bout.deal_matchup(mixed(key, _MATCHUP))
        for role in range(2):
            if is_classic:
                bout.deal_traits(role, mixed(key, _HANDS + role))
            bout.deal_stakes(role, mixed(key, _HANDS + role))


def advance(
    deals: Any,
    picks: Ints,
    keys: Ints,
    moves: Ints,
    bouts: Any,
    firsts: Any,
    seconds: Any,
    pairings: Any,
    questions: Any,
    payoffs: Floats,
) -> tuple[int, int]:
    """Play each game until it ends or needs a move from outside; count each role's questions.

    A game starts from `deals[picks[game]]` unless it is UNDER_WAY, and first makes `moves[game]`.
    With a player outside, each game has its place in `bouts`. With none there may be several
    `pairings` of a book in `firsts` with one in `seconds`, and a place for each. They have the
    same dice, so those whose moves have been the same so far are a run, which shares one bout.
    """
    question = questions[0, -1]
    asked_first = asked_second = 0
    for game in range(len(moves)):
        if moves[game] == FINISHED:
            continue
        key, place = keys[game], min(game, len(bouts) - len(pairings))
        if picks[game] != UNDER_WAY:
            bouts[place] = deals[picks[game]]
        start = 0
        stop = len(pairings)
        for row in range(stop):
            pairings[row].move = moves[game]
        picks[game], moves[game] = UNDER_WAY, FINISHED
        while stop:
            move = pairings[stop - 1].move
            parted = start if stop - start == 1 else _gather(pairings, start, stop, move)
            if parted > start:
                bouts[place + parted] = bouts[place + start]
                pairings[parted].run_before = start
                start = parted
            bout = bouts[place + start]
            if move != NO_MOVE:
                bout.make_move(move)
            while bout.to_move() == CHANCE:
                bout.take_roll(roll(bout, key))
            role = bout.to_move()
            if role == OVER:
                first, second = bout.payoff_of(0), bout.payoff_of(1)
                for row in range(start, stop):
                    payoffs[pairings[row].number, game, 0] = first
                    payoffs[pairings[row].number, game, 1] = second
                stop = start
                start = pairings[stop].run_before
                continue
            question.menu = bout.legal_menu()
            bout.see(question.seen, role)
            for row in range(start, stop):
                book = seconds[pairings[row].second] if role else firsts[pairings[row].first]
                if book.plays != BY_RULES:
                    question.luck = policy_luck(bout, key)
                if book.plays == FROM_OUTSIDE:
                    moves[game], question.game, question.seat = NO_MOVE, game, role
                    question.deal, stop = key, 0
                    questions[role, asked_second if role else asked_first] = question
                    asked_first, asked_second = asked_first + 1 - role, asked_second + role
                else:
                    pairings[row].move = move = choose(book, question)
                    book.made[move] += 1
    return asked_first, asked_second


def _gather(pairings: Any, start: int, stop: int, move: int) -> int:
    """Put those of a run that make this move at its end, and say where they start."""
    for row in range(start, stop - 1):
        one, other = pairings[row], pairings[start]
        if one.move != move:
            one.number, other.number = other.number, one.number
            one.first, other.first = other.first, one.first
            one.second, other.second = other.second, one.second
            one.move, other.move = other.move, one.move
            start += 1
    return start


def answer(books: Any, questions: Any, moves: Ints) -> None:
    for row in range(len(questions)):
        moves[row] = choose(books[0], questions[row])


def observe(bouts: Any, roles: Ints, books: Any, questions: Any, observations: Any) -> None:
    """Each bout's view for one role, as a row of numbers."""
    question = questions[0, -1]
    for game in range(len(bouts)):
        bouts[game].see(question.seen, roles[game])
        for feature in range(observations.shape[1]):
            observations[game, feature] = feature_value(books[0], question, feature)


def imagine(worlds: Any, keys: Ints, questions: Any, blanks: Any, salt: int) -> None:
    """Fill `worlds[question, sample]` with bouts that might lie behind each question."""
    for row in range(len(questions)):
        question = questions[row]
        for sample in range(worlds.shape[1]):
            key = mixed(question.luck, salt + sample)
            worlds[row, sample] = blanks[0]
            worlds[row, sample].imagine(question.seen, question.menu, key)
            keys[row, sample] = mixed(key, -1)
