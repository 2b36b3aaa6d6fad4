"""Search: imagine what might lie behind a view, and try each move in those imagined games.

It is given questions and nothing else, so it cannot see the true state. All moves are tried in
the same imagined games with the same dice, and the worse are dropped round by round.
"""

import numpy as np

from ..engine import compiled
from ..engine.deals import DealSet
from ..engine.records import Floats, Ints, Records, to_records
from ..engine.referee import Outsider, Player, play_on
from ..games.bout import ROLES

ROUNDS = ((None, 10), (4, 50), (2, 200))
"""How many moves are still tried, besides the habit, and in how many more imagined games."""
DOUBT = 0.03
"""How much better than its habit a move must seem."""
_QUESTIONS_AT_ONCE = 32


class Searcher(Outsider):
    def __init__(self, deals: DealSet, habit: Player, opponent: Player) -> None:
        """`habit` plays its own side of the imagined games, and `opponent` the other."""
        super().__init__(deals.machine)
        self._blank = to_records([deals.blank])
        self._habit, self._opponent = habit, opponent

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
        players = (self._opponent, self._habit) if role else (self._habit, self._opponent)
        payoffs = play_on(
            self.machine, players, worlds.ravel(), picks, moves.repeat(samples), keys.ravel()[picks]
        )
        return payoffs[:, role].reshape(-1, samples)
