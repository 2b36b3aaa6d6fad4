"""Policy iteration by rollouts.

At each decision the learner draws a few moves by their scores. If they differ, each is played out
in a copy of the game, all on the same dice, and the scores are moved toward the differences found.
So the work goes to the decisions that are still close.
"""

import time
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from attrs import evolve, frozen

from ...agents.master.network import Network, Numbers, drawn
from ..engine.deals import DealSet
from ..engine.records import Ints, Records
from ..engine.referee import Player, Witness, play, play_on
from ..engine.rulebook import AT_RANDOM, blank_book
from ..games.bout import ROLES, Machine, by_role
from ..policies.learned import NetworkPolicy, views_of
from .fitting import Fitter, batches, blank_network

DRAWS = 3
STRAYS, STRAY_SPREAD = 0.1, 5
"""The share of decisions with a wider spread, so that a move once written off is tried again."""
QUICK_TRIES = 8
"""Sets of dice for each move, when rulebooks play both sides to the end."""
PASSES = 2
ROUND = 1536
"""Deals between one change of the networks and the next."""
_SURVEYED_DEALS = 2000


@frozen
class Pace:
    widest: float
    narrowest: float
    """The spread of the draws, in payoff, at the start of a course and at its end."""
    rate: float


GUIDED, ALONE = Pace(0.7, 0.08, 0.004), Pace(0.25, 0.08, 0.001)


def for_seconds(seconds: float) -> Iterator[float]:
    """The share of so much CPU time that is spent, until it all is."""
    start = time.process_time()
    while (progress := (time.process_time() - start) / seconds) < 1:
        yield progress


def fresh_deals(deal_set: DealSet, count: int, rng: np.random.Generator) -> tuple[Records, Ints]:
    """From a seed of their own, and so apart from those that anything is measured on."""
    return deal_set.deal(int(rng.integers(1 << 62)), np.arange(count))


def blank_networks(
    deal_set: DealSet, players: Sequence[Player], rng: np.random.Generator
) -> list[Network]:
    """One for each role, made for the views that these players and `random` come to."""
    machine = deal_set.machine
    everyone = [*players, Player(blank_book(machine, AT_RANDOM))]
    witnesses = [Witness(machine, each) for each in everyone]
    for pair in product(witnesses, repeat=2):
        play(machine, pair, *fresh_deals(deal_set, _SURVEYED_DEALS // len(everyone), rng))
    views = np.concatenate([views_of(machine, each[0]) for w in witnesses for each in w.heard])
    roles = views[:, list(machine.game.features).index("role")]
    return [blank_network(machine.game, views[roles == role], rng) for role in ROLES]


def pliable(network: Network) -> Network:
    """A copy to go on learning with, in quicker and rougher numbers."""
    lows, highs, *layers = (
        each.astype(np.float32) for each in (network.lows, network.highs, *network.layers)
    )
    return evolve(network, lows=lows, highs=highs, layers=layers)


class _Explorer(NetworkPolicy):
    """Makes the first of its draws, and keeps the decisions at which they differed."""

    def __init__(
        self, machine: Machine, networks: Sequence[Network], spread: float, rng: np.random.Generator
    ) -> None:
        super().__init__(machine, networks, spread)
        self._rng = rng
        self.close_calls: list[tuple[Numbers, ...]] = []

    def answer(self, questions: Records, bouts: Records) -> Ints:
        moves, games = np.empty(len(questions), np.int64), questions["game"]
        for role, rows, views, legal in self.parts(questions):
            strays = self._rng.random((len(rows), 1)) < STRAYS
            spreads = (self.spread * np.where(strays, STRAY_SPREAD, 1)).astype(np.float32)
            scores = self.networks[role].scores(views, legal)
            draws = drawn(scores, spreads, self._rng.random((len(rows), DRAWS)))
            moves[rows] = draws[:, 0]
            draws.sort(axis=1)
            close = np.flatnonzero(draws[:, 0] != draws[:, -1])
            kept = np.full(len(close), role), views[close], draws[close]
            self.close_calls.append((*kept, bouts.take(games[rows[close]])))
        return moves


class Learner:
    def __init__(
        self, deal_set: DealSet, networks: Sequence[Network], rng: np.random.Generator
    ) -> None:
        self.deal_set, self._rng = deal_set, rng
        self.player = NetworkPolicy(deal_set.machine, [pliable(each) for each in networks])
        self._fitters = [Fitter(deal_set.machine.game, each) for each in self.player.networks]

    def practice(
        self, opponents: Sequence[tuple[Player, int]], progress: float, guide: Player | None = None
    ) -> None:
        """Play so many deals against each opponent, in both roles, and learn from them.

        As `progress` goes from 0 to 1 it strays less, and learns in smaller steps. A `guide` plays
        the games out in its place: a rulebook does that ten times as fast, which suits a beginner.
        """
        pace = GUIDED if guide else ALONE
        spread = pace.widest * (pace.narrowest / pace.widest) ** progress
        lessons = [
            self._lesson(explorer, by_role(guide or self.player, seat, opponent), seat)
            for (opponent, deals), seat in product(opponents, ROLES)
            if (explorer := self._explored(opponent, deals, seat, spread)).close_calls
        ]
        for role, fitter in enumerate(self._fitters if lessons else ()):
            views, moves, payoffs = (
                np.concatenate([lesson[part][lesson[0] == role] for lesson in lessons])
                for part in (1, 2, 3)
            )
            inputs = fitter.network.inputs(views)
            for rows in batches(len(inputs), PASSES, self._rng):
                activity = fitter.network.activity(inputs[rows])
                pull = _pull(activity[-1], moves[rows], payoffs[rows])
                fitter.step(activity, pull, pace.rate * (1 - progress))

    def _explored(self, opponent: Player, deals: int, seat: int, spread: float) -> _Explorer:
        machine, rng = self.deal_set.machine, self._rng
        explorer = _Explorer(machine, self.player.networks, spread, rng)
        play(machine, by_role(explorer, seat, opponent), *fresh_deals(self.deal_set, deals, rng))
        return explorer

    def _lesson(self, explorer: _Explorer, players: Sequence[Player], seat: int) -> list[Numbers]:
        """For each close call: the role, the view, the moves drawn and what each of them paid."""
        *columns, bouts = zip(*explorer.close_calls, strict=True)
        roles, views, moves = map(np.concatenate, columns)
        is_new = np.diff(moves, axis=1, prepend=-1) > 0
        tries = 1 if any(player.is_outside for player in players) else QUICK_TRIES
        picks, keys = np.nonzero(is_new)[0], self._rng.integers(1 << 63, size=(len(moves), tries))
        games = picks.repeat(tries), moves[is_new].repeat(tries), keys[picks].ravel()
        payoffs = play_on(self.deal_set.machine, players, joined(bouts), *games)
        paid = payoffs[:, seat].reshape(-1, tries).mean(axis=1)
        return [roles, views, moves, paid[is_new.cumsum() - 1].reshape(moves.shape)]


def joined(parts: Sequence[Records]) -> Records:
    """As bytes, since numpy would copy records a field at a time and might drop their padding."""
    return np.concatenate([part.view(np.uint8) for part in parts]).view(parts[0].dtype)


def _pull(scores: Numbers, moves: Numbers, payoffs: Numbers) -> Numbers:
    """How much more each move paid than it scored, beside the others that were drawn with it."""
    places = np.arange(len(moves))[:, None] * scores.shape[1] + moves
    errors = payoffs - scores.ravel()[places]
    errors -= errors.mean(axis=1, keepdims=True)
    pull = np.bincount(places.ravel(), errors.ravel(), scores.size)
    return pull.astype(np.float32).reshape(scores.shape)
