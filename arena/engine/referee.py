"""Runs a batch of games between two players, and puts to each the decisions that are its own."""

from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ..games.bout import ROLES, Machine
from ..games.match import Match
from . import compiled
from .loops import NO_MOVE
from .records import Floats, Ints, Records, question_type, record_type
from .rulebook import FROM_OUTSIDE, RULEBOOK, blank_book

_BATCHES = count(1)
_PAIRINGS_AT_ONCE = 128
_PAIRING = np.dtype([(name, "i4") for name in ("number", "first", "second", "move", "run_before")])


class Forfeit(Exception):
    """A policy crashed, hung or moved illegally, in one of the games of a batch."""

    def __init__(self, reason: str, game: int, role: int, details: str = "") -> None:
        super().__init__(reason, game, role, details)
        self.reason, self.game, self.role, self.details = reason, game, role, details


class Player:
    """A policy, ready to play. This one decides inside the compiled loop, from its rulebook."""

    def __init__(self, book: Records) -> None:
        self.book = book
        self.is_outside = bool(book["plays"][0] == FROM_OUTSIDE)
        self.is_quick = not self.is_outside
        """It can play a position out many times over."""
        self.remembers = False
        """Its moves depend on what it has seen earlier in the match."""

    @property
    def fired(self) -> int:
        """A bit for each of its rules that has fired."""
        return int(self.book["fired"][0])

    def clear_counts(self) -> None:
        self.book["made"] = self.book["fired"] = 0

    def answer(self, questions: Records, bouts: Records) -> Ints:
        """A move for each question. Only a player of open information may look at `bouts`."""
        moves = np.empty(len(questions), np.int64)
        compiled.answer(self.book, questions, moves)
        return moves

    def close(self) -> None:
        """Release whatever the player holds."""


class Outsider(Player):
    """A player for whom the compiled loop stops."""

    def __init__(self, machine: Machine) -> None:
        super().__init__(blank_book(machine, FROM_OUTSIDE))
        self.machine = machine


class Witness(Outsider):
    """Passes on a player's moves, and keeps the games as they stood."""

    def __init__(self, machine: Machine, player: Player) -> None:
        super().__init__(machine)
        self._player = player
        self.heard: list[tuple[Records, Records, Ints]] = []

    def answer(self, questions: Records, bouts: Records) -> Ints:
        moves = self._player.answer(questions, bouts)
        self.heard.append((questions.copy(), bouts[questions["game"]], moves))
        return moves


class Batch:
    """So many games under way. `loops.advance` says what the arrays hold."""

    def __init__(self, machine: Machine, players: Sequence[Player], size: int) -> None:
        self.machine, self.players = machine, players
        waiting = size if any(player.is_outside for player in players) else 1
        self.picks = np.arange(size)
        self.moves = np.full(size, NO_MOVE)
        self.bouts = np.empty(waiting, record_type(machine.bout))
        self.questions = np.zeros((len(ROLES), waiting + 1), question_type(machine.game))
        self.payoffs = np.zeros((size, len(ROLES)))
        self._pairings = np.zeros(1, _PAIRING)
        self.renumber()

    def renumber(self) -> None:
        """No policy will remember anything of the games so far."""
        self.questions["batch"] = next(_BATCHES)

    def advance(self, deals: Records, keys: Ints) -> tuple[int, int]:
        first, second = self.players
        asked: tuple[int, int] = compiled.advance(
            *(deals, self.picks, keys, self.moves, self.bouts),
            *(first.book, second.book, self._pairings, self.questions, self.payoffs[None]),
        )
        return asked

    def ask(self, role: int, asked: int) -> None:
        """Have an outside player answer its questions."""
        questions, player = self.questions[role, :asked], self.players[role]
        if issubclass(self.machine.bout, Match):
            questions["rounds_played"] = self.bouts["rounds_played"][questions["game"]]
        moves = player.answer(questions, self.bouts)
        self.moves[questions["game"]] = moves
        made = np.bincount(moves)
        player.book["made"][0, : len(made)] += made

    def observe(self, roles: Ints) -> NDArray[np.float32]:
        """What one role sees in each game, as a row of its view's features."""
        rows = np.empty((len(roles), len(self.machine.game.features)), np.float32)
        compiled.observe(self.bouts, roles, self.players[0].book, self.questions, rows)
        return rows

    def finish(self, deals: Records, keys: Ints) -> Floats:
        """Play every game out. The payoffs are by [game, role]."""
        while any(asked := self.advance(deals, keys)):
            for role in ROLES:
                if asked[role]:
                    self.ask(role, asked[role])
        return self.payoffs


class Shelf:
    """Players who decide by rulebook, kept side by side so that many pairings are one batch."""

    def __init__(self, machine: Machine, players: Sequence[Player]) -> None:
        self._machine, self._players = machine, players
        self._books = np.empty(len(players), RULEBOOK)
        for place, player in enumerate(players):
            self._books[place], player.book = player.book[0], self._books[place : place + 1]

    def play(
        self, pairings: Sequence[Sequence[Player]], deals: Records, keys: Ints
    ) -> Iterator[Floats]:
        """Each pairing's payoffs, by [game, role]."""
        for start in range(0, len(pairings), _PAIRINGS_AT_ONCE):
            pairs = enumerate(pairings[start : start + _PAIRINGS_AT_ONCE])
            rows = [(number, *map(self._players.index, pair), 0, 0) for number, pair in pairs]
            batch = Batch(self._machine, pairings[start], len(keys))
            # Rows that lay a power of two apart would crowd each other out of the cache.
            payoffs = np.empty((len(rows), len(keys) | 4, len(ROLES)))
            compiled.advance(
                *(deals, batch.picks, keys, batch.moves, batch.bouts.repeat(len(rows))),
                *(self._books, self._books, np.array(rows, _PAIRING), batch.questions, payoffs),
            )
            yield from payoffs[:, : len(keys)]


def play(machine: Machine, players: Sequence[Player], deals: Records, keys: Ints) -> Floats:
    return Batch(machine, players, len(keys)).finish(deals, keys)


def play_on(
    machine: Machine,
    players: Sequence[Player],
    bouts: Records,
    picks: Ints,
    moves: Ints,
    keys: Ints,
) -> Floats:
    """Payoffs from making `moves[n]` in a copy of `bouts[picks[n]]`, and playing it out."""
    batch = Batch(machine, players, len(keys))
    batch.picks[:], batch.moves[:] = picks, moves
    return batch.finish(bouts, keys)
