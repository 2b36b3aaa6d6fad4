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
    pairings: Ints,
    questions: Any,
    payoffs: Floats,
) -> tuple[int, int]:
    """Play each game until it ends or needs a move from outside; count each role's questions.

    A game starts from `deals[picks[game]]` unless it is UNDER_WAY, and first makes `moves[game]`.
    If nobody plays from outside then one place in `bouts` serves all, and there may be several
    `pairings` of a book in `firsts` with one in `seconds`. They play a game one after another:
    it stays in the cache, and goes much the same way each time, which the processor foresees.
    """
    question = questions[0, -1]
    asked_first = asked_second = 0
    for game in range(len(moves)):
        pick, given, key, place = picks[game], moves[game], keys[game], min(game, len(bouts) - 1)
        if given == FINISHED:
            continue
        picks[game], moves[game] = UNDER_WAY, FINISHED
        for pairing in range(len(pairings)):
            if pick != UNDER_WAY:
                bouts[place] = deals[pick]
            bout, move = bouts[place], given
            first, second = firsts[pairings[pairing, 0]], seconds[pairings[pairing, 1]]
            while True:
                if move != NO_MOVE:
                    bout.make_move(move)
                while bout.to_move() == CHANCE:
                    bout.take_roll(roll(bout, key))
                role = bout.to_move()
                if role == OVER:
                    break
                book = second if role else first
                question.menu = bout.legal_menu()
                bout.see(question.seen, role)
                if book.plays != BY_RULES:
                    question.luck = policy_luck(bout, key)
                if book.plays == FROM_OUTSIDE:
                    break
                move = choose(book, question)
                book.made[move] += 1
            if role == OVER:
                payoffs[pairing, game, 0] = bout.payoff_of(0)
                payoffs[pairing, game, 1] = bout.payoff_of(1)
            else:
                moves[game], question.game, question.seat = NO_MOVE, game, role
                question.deal = key
                questions[role, asked_second if role else asked_first] = question
                asked_first, asked_second = asked_first + 1 - role, asked_second + role
    return asked_first, asked_second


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
