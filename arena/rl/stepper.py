"""Many games stepped at once, with arrays in and out."""

from collections.abc import Sequence

import numpy as np
from attrs import frozen
from numpy.typing import ArrayLike, NDArray

from ...agents.personality.roster import BASELINE
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.words import one_of
from ..engine.deals import DealSet
from ..engine.loops import FINISHED, NO_MOVE
from ..engine.records import Floats, Ints, Records
from ..engine.referee import Batch, Outsider, Player
from ..games.bout import ROLES, Machine
from ..policies.players import entrant, seat
from .setting import setting

_MOST_REDEALS = 1000


@frozen
class Observed:
    """A row for each game. A game that has just ended already shows the next deal's first view."""

    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    roles: Ints
    """Who is to move."""
    rewards: Floats
    """By [game, role]: the payoffs of a game that has just ended, and otherwise 0."""
    done: NDArray[np.bool_]


class Opponents(Outsider):
    """Several opponents as one. The deal decides who plays it, and the caller is not told."""

    def __init__(self, machine: Machine, players: Sequence[Player]) -> None:
        super().__init__(machine)
        self._players = players

    def answer(self, questions: Records, bouts: Records) -> Ints:
        moves, whose = np.empty(len(questions), np.int64), questions["deal"] % len(self._players)
        for place in np.unique(whose):
            rows = np.flatnonzero(whose == place)
            moves[rows] = self._players[place].answer(questions.take(rows), bouts)
        return moves

    def close(self) -> None:
        for player in self._players:
            player.close()


class Stepper:
    """The caller moves for both roles, or for one `role` against an `opponent` or several."""

    def __init__(
        self,
        game: str | DealSet,
        size: int,
        role: str | None = None,
        opponent: str | Sequence[str] | None = None,
        *,
        world: World | None = None,
    ) -> None:
        if opponent is not None and not role:
            raise SuasionError(
                "an opponent needs you to take one role. Add role, or drop opponent."
            )
        if size < 1:
            raise SuasionError("size is how many games to play at once. Give 1 or more.")
        self.deal_set, roster = setting(game, world)
        machine = self.deal_set.machine
        self.size, self.moves, self.features = size, machine.game.moves, list(machine.game.features)
        self._own = [machine.roles.index(one_of("role", role, machine.roles))] if role else ROLES
        players: list[Player] = [Outsider(machine), Outsider(machine)]
        if role:
            opponent = BASELINE if opponent is None else opponent
            if not (names := [opponent] if isinstance(opponent, str) else opponent):
                raise SuasionError("the panel is empty. Name an opponent or more.")
            named = [entrant(each, self.deal_set, roster) for each in names]
            panel = [seat(each.policy, self.deal_set) for each in named]
            players[1 - self._own[0]] = Opponents(machine, panel) if panel[1:] else panel[0]
        self._batch = Batch(machine, players, size)
        self.reset()

    def reset(self, seed: int = 1) -> Observed:
        """Start again from the first deals that a tournament with this seed would play."""
        self._seed, self._dealt = seed, self.size
        self._deals, self._keys = self.deal_set.deal(seed, np.arange(self.size))
        self._batch.picks[:], self._batch.moves[:] = np.arange(self.size), NO_MOVE
        self._batch.renumber()
        return self._run(was_playing=False)

    def step(self, actions: ArrayLike) -> Observed:
        moves = np.asarray(actions)
        if moves.shape != (self.size,) or moves.dtype.kind not in "iu":
            raise SuasionError(f"give {self.size} whole numbers, an action for each game.")
        in_range = (moves >= 0) & (moves < len(self.moves))
        legal = in_range & self.deal_set.machine.menus[self._menus, moves * in_range]
        if not legal.all():
            game = legal.argmin()
            raise SuasionError(f"action {moves[game]} is illegal in game {game}. See its mask.")
        self._batch.moves[:] = moves
        return self._run(was_playing=True)

    def close(self) -> None:
        for player in self._batch.players:
            player.close()

    def _run(self, was_playing: bool) -> Observed:
        """Go on until every game waits for the caller. A deal that never asks is passed over."""
        batch, rewards = self._batch, np.zeros((self.size, len(ROLES)))
        done = np.zeros(self.size, bool)
        for _ in range(_MOST_REDEALS):
            asked = batch.advance(self._deals, self._keys)
            theirs = [role for role in ROLES if asked[role] and role not in self._own]
            for role in theirs:
                batch.ask(role, asked[role])
            ended = np.flatnonzero(batch.moves == FINISHED)
            if not theirs and not len(ended):
                return self._turn(asked, rewards, done)
            if was_playing:
                first = ended[~done[ended]]
                rewards[first], done[first] = batch.payoffs[first], True
            self._redeal(ended)
        raise SuasionError("this opponent never gives you a decision. Choose another.")

    def _redeal(self, games: Ints) -> None:
        numbers = np.arange(self._dealt, self._dealt + len(games))
        self._deals[games], self._keys[games] = self.deal_set.deal(self._seed, numbers)
        self._batch.picks[games], self._batch.moves[games] = games, NO_MOVE
        self._dealt += len(games)

    def _turn(self, asked: tuple[int, int], rewards: Floats, done: NDArray[np.bool_]) -> Observed:
        roles, self._menus = np.empty(self.size, np.int64), np.empty(self.size, np.int64)
        for role in self._own:
            questions = self._batch.questions[role, : asked[role]]
            roles[questions["game"]], self._menus[questions["game"]] = role, questions["menu"]
        masks = self.deal_set.machine.menus[self._menus]
        return Observed(self._batch.observe(roles), masks, roles, rewards, done)
