"""Search: imagine what might lie behind a view, and try each move in those imagined games.

It is given questions and nothing else, so it cannot see the true state. All moves are tried in
the same imagined games with the same dice, and the worse are dropped round by round.
"""

import logging
from collections.abc import Sequence
from functools import cache, partial

import numpy as np
from attrs import asdict, frozen

from ...agents.personality.roster import BASELINE, EXPERT, Roster
from ...agents.personality.rules import Decision
from ...agents.policy import Chooser, because
from ...rules.views import Game, View
from ..engine import compiled
from ..engine.deals import DealSet
from ..engine.records import Floats, Ints, Records, question_type, to_records
from ..engine.referee import Outsider, Player, play_on
from ..engine.rulebook import rulebook
from ..engine.world_deals import BLANKS
from ..games import MACHINES
from ..games.bout import ROLES, by_role

ROUNDS = ((None, 10), (4, 50), (2, 200))
"""How many moves are still tried, besides the habit, and in how many more imagined games."""
DOUBT = 0.03
"""How much better than its habit a move must seem."""
_QUESTIONS_AT_ONCE = 32
PLAYED_OUT = "I have played it out in my head, and this goes best."

_DICE = {
    *("dice", "their_dice", "defense", "edge", "reach", "threat", "power", "their_power"),
    *("prepared", "their_prepared", "room", "lever", "reading", "wits", "their_successes"),
    *("wear", "offense"),
}
_MOST_DICE = 30
_MOST = {"turns_left": 12, "mega": 5, "channel": 7, "minutes_left": 480, "their_plan": 511}
_MOST_OTHERWISE = 100


class Searcher(Outsider):
    """The expert's habits play its own side of the imagined games, and `sensible` the other.

    In a match it looks no further than the round in hand.
    """

    def __init__(self, deals: DealSet) -> None:
        super().__init__(MACHINES[deals.game])
        self._blank = to_records([deals.blank])
        self._habit, self._opponent = (
            Player(_book(name, deals.game).copy()) for name in (EXPERT, BASELINE)
        )

    def answer(self, questions: Records, bouts: Records) -> Ints:
        moves = self._habit.answer(questions, bouts[:0])
        for role in ROLES:
            rows = np.flatnonzero(questions["seen"]["role"] == role)
            for start in range(0, len(rows), _QUESTIONS_AT_ONCE):
                some = rows[start : start + _QUESTIONS_AT_ONCE]
                moves[some] = self._search(questions[some], moves[some], role)
        return moves

    def _search(self, questions: Records, habits: Ints, role: int) -> Ints:
        is_habit = habits[:, None] == np.arange(self.machine.menus.shape[1])
        tried = self.machine.menus[questions["menu"]] & self.machine.plain_moves | is_habit
        totals, games = np.zeros(tried.shape), 0
        for kept, samples in ROUNDS:
            if kept:
                rivals = np.where(tried & ~is_habit, totals, -np.inf)
                ranks = np.argsort(np.argsort(-rivals, axis=1, kind="stable"), axis=1)
                tried &= (ranks < kept) | is_habit
            totals[tried] += self._payoffs(questions, tried, role, games, samples).sum(axis=1)
            games += samples
        best: Ints = np.where(tried, totals / games + DOUBT * is_habit, -np.inf).argmax(axis=1)
        return best

    def _payoffs(
        self, questions: Records, tried: "np.ndarray", role: int, salt: int, samples: int
    ) -> Floats:
        """By [question and move tried, imagined game]."""
        worlds = np.empty((len(questions), samples), self._blank.dtype)
        keys = np.empty(worlds.shape, np.int64)
        compiled.imagine(worlds, keys, questions, self._blank, salt)
        rows, moves = np.nonzero(tried)
        picks = (rows[:, None] * samples + np.arange(samples)).ravel()
        players = by_role(self._habit, role, self._opponent)
        payoffs = play_on(
            self.machine, players, worlds.ravel(), picks, moves.repeat(samples), keys.ravel()[picks]
        )
        return payoffs[:, role].reshape(-1, samples)


@frozen
class Search:
    """Search for one decision at a time, as the table asks. It does not choose an approach."""

    def decide(self, game: Game, view: View, legal: Sequence[str], chooser: Chooser) -> Decision:
        if game.name not in BLANKS:
            return chooser.personality.decide(game, view, legal)
        if len(legal) == 1:
            return because(legal[0], PLAYED_OUT)
        searcher = Searcher(DealSet("table", game.name, BLANKS[game.name](chooser.house)))
        questions = np.zeros(1, question_type(game))
        questions["seen"] = _within_reach(game, view)
        questions["menu"] = searcher.machine.legal.index(tuple(legal))
        questions["luck"] = chooser.rng.getrandbits(63)
        with compiled.if_compiling(partial(_say_compiling, game.name)):
            move = searcher.answer(questions, questions[:0])[0]
        return because(game.moves[move], PLAYED_OUT)


@cache
def _book(name: str, game: str) -> Records:
    return rulebook(MACHINES[game], Roster()[name].rules[game])


@cache
def _say_compiling(game: str) -> None:
    logging.getLogger("suasion").warning(
        "Compiling search for the %s game. This takes some seconds, the first time only.", game
    )


def _within_reach(game: Game, view: View) -> tuple[float, ...]:
    """The view, cut to what compiled play has tables for. Huge pools shrink in proportion."""
    seen = asdict(view)
    largest = max([_MOST_DICE, *(abs(seen[name]) for name in _DICE & seen.keys())])
    for name, value in seen.items():
        if name in _DICE:
            seen[name] = round(value * _MOST_DICE / largest)
        elif game.features[name].type is int:
            most = _MOST.get(name, _MOST_OTHERWISE)
            seen[name] = max(-most, min(most, value))
    return tuple(seen.values())
