"""The decisions that cost a policy most.

Each decision in a sample of its games is tried again with every other move, on the same fresh dice.
Half of the deals pick, for each move, the alternative and the condition under which it gains most.
The other half measure that gain, so that luck in the picking is not reported as a mistake.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from ..agents.roster import Roster
from ..rules.views import Game
from .games.bout import ROLES, Machine
from .intervals import is_gain
from .players import BASELINE, seat
from .records import Floats, Ints, Records
from .referee import Player, Witness, play, play_on
from .tournament import Lineup

REVIEWED_DEALS = 300
RETRIES = 2
MOST_MISTAKES = 3
LEAST_COST = 0.005
_CUTS = 8


@frozen
class Mistake:
    move: str
    role: str
    when: str
    """A condition as a personality writes it, or nothing."""
    better: str
    cost: float
    """In payoff a game."""
    replay: str


@frozen
class Decisions:
    """A policy's decisions in one role, a row to each."""

    questions: Records
    moves: Ints
    pairings: Ints
    gains: Floats
    """What each other move would have gained, by [decision, move]."""


def mistakes(lineup: Lineup, place: int, deals: int) -> list[Mistake]:
    """The dearest first."""
    machine = lineup.tournament.deal_set.machine
    games = len(ROLES) * len(lineup.tournament.panel)
    found = [
        mistake
        for role in ROLES
        if (decisions := retried(lineup, place, role, deals))
        for move in np.unique(decisions.moves)
        if (mistake := _mistake(machine, decisions, role, move, deals, games))
    ]
    return sorted(found, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES]


def retried(lineup: Lineup, place: int, role: int, deals: int) -> Decisions | None:
    tournament, deal_set = lineup.tournament, lineup.tournament.deal_set
    machine, dealt = deal_set.machine, deal_set.deal(tournament.seed, np.arange(deals))
    stand_in = seat(Roster()[BASELINE], deal_set)
    parts = []
    for opponent in tournament.panel:
        pair = (opponent, place) if role else (place, opponent)
        players = [lineup[each] for each in pair]
        # Only a rulebook is quick enough to play every alternative out.
        finishers = [stand_in if player.is_outside else player for player in players]
        players[role] = witness = Witness(machine, players[role])
        play(machine, players, *dealt)
        for questions, bouts, moves in witness.heard:
            gains = _gains(machine, finishers, role, questions, bouts, moves)
            pairings = np.full(len(moves), tournament.pairings.index(pair))
            parts.append((questions[["seen", "game"]], moves, pairings, gains))
    return Decisions(*map(np.concatenate, zip(*parts, strict=True))) if parts else None


def _gains(
    machine: Machine,
    players: list[Player],
    role: int,
    questions: Records,
    bouts: Records,
    moves: Ints,
) -> Floats:
    rows = np.arange(len(moves))
    tried = machine.menus[questions["menu"]] & machine.plain_moves
    tried[rows, moves] = True
    picks, others = np.nonzero(tried)
    values = np.zeros(tried.shape)
    for retry in range(RETRIES):
        keys = questions["luck"][picks] ^ (retry + 1)
        values[tried] += play_on(machine, players, bouts, picks, others, keys)[:, role] / RETRIES
    return np.where(tried, values - values[rows, moves, None], 0)


def _mistake(
    machine: Machine, decisions: Decisions, role: int, move: int, deals: int, games: int
) -> Mistake | None:
    rows = decisions.moves == move
    questions, gains = decisions.questions[rows], decisions.gains[rows]
    texts, holding = zip(*conditions(machine.game, questions["seen"]), strict=True)
    holds, is_picking = np.array(holding), questions["game"] % 2 == 0
    picking = (holds & is_picking).astype(np.float64)
    surely = picking @ gains - np.sqrt(picking @ gains**2)
    condition, better = np.unravel_index(surely.argmax(), surely.shape)

    measured = gains[:, better] * (holds[condition] & ~is_picking)
    by_deal = np.bincount(questions["game"], measured, deals)[1::2] / games
    if not len(by_deal) or not is_gain(by_deal) or (cost := by_deal.mean()) < LEAST_COST:
        return None
    worst, names = measured.argmax(), machine.game.moves
    replay = f"{decisions.pairings[rows][worst]}:{questions['game'][worst]}"
    found = names[move], machine.roles[role], texts[condition], names[better]
    return Mistake(*found, round(float(cost), 3), replay)


def conditions(game: Game, views: Records) -> Iterator[tuple[str, NDArray[np.bool_]]]:
    """Ways to part these views by one feature, after the empty condition that holds for all."""
    yield "", np.ones(len(views), bool)
    for name, feature in game.features.items():
        column, values = views[name], np.unique(views[name])
        if words := feature.metadata["words"]:
            present = ((word, number) for word, number in words.items() if number in values)
            yield from ((f"{name} == {word}", column == number) for word, number in present)
            continue
        cuts = np.unique(np.quantile(column, np.linspace(0, 1, _CUTS + 1), method="lower"))
        for cut, (sign, compare) in product(
            cuts, (("<=", np.less_equal), (">=", np.greater_equal))
        ):
            yield f"{name} {sign} {cut:g}", compare(column, cut)
