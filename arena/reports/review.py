"""The decisions that cost a policy most.

Each decision in a sample of its games is tried again with every other move, on the same fresh dice.
Half of the deals pick, for each move, the alternative and the condition under which it gains most.
The other half measure that gain, so that luck in the picking is not reported as a mistake.
"""

from collections.abc import Iterator, Mapping

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from ...rules.views import Game
from ..engine.records import Floats, Ints, Records
from ..engine.referee import Player, play_on
from ..games.bout import ROLES, Machine, by_role
from ..tournament.intervals import is_gain
from ..tournament.pairings import Lineup
from .hindsight import Instead, finishers, hindsight

REVIEWED_DEALS, MOST_DEALS = 300, 5000
FURTHER = 10
"""How many times as many deals a second look takes."""
RETRIES = 2
MOST_MISTAKES = 3
LEAST_COST = 0.005
_CUTS = 8
_EXAMPLES_TRIED = 32


@frozen
class Mistake:
    move: str
    role: str
    when: str
    """A condition as a personality writes it, or nothing."""
    better: str
    cost: float
    """In payoff a game."""
    pair: tuple[int, int]
    deal: int
    instead: Instead
    """With `pair` and `deal`, a decision that shows it."""


@frozen
class Review:
    deals: int
    mistakes: list[Mistake]
    """The dearest first."""


@frozen
class Decisions:
    """A policy's decisions in one role, a row to each."""

    questions: Records
    bouts: Records
    moves: Ints
    opponents: Ints
    numbers: Ints
    """Which of the role's decisions in its game each one is, from 1."""
    gains: Floats
    """What each other move would have gained, by [decision, move]."""


def review(lineup: Lineup, place: int, deals: int, is_worse: bool) -> Review:
    """A policy that is known to be worse gets a second look, if the first finds nothing."""
    found = _mistakes(lineup, place, deals)
    # Counted in deals and not in seconds, so that the same seed gives the same results.
    further = min(FURTHER * min(deals, REVIEWED_DEALS), lineup.tournament.deals)
    if found or not is_worse or further <= deals:
        return Review(deals, found)
    return Review(further, _mistakes(lineup, place, further))


def _mistakes(lineup: Lineup, place: int, deals: int) -> list[Mistake]:
    found = [
        mistake
        for role in ROLES
        if (decisions := retried(lineup, place, role, deals))
        for move in np.unique(decisions.moves)
        if (mistake := _mistake(lineup, place, decisions, role, move, deals))
    ]
    return sorted(found, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES]


def retried(
    lineup: Lineup,
    place: int,
    role: int,
    deals: int,
    others: NDArray[np.bool_] | None = None,
    stand_ins: Mapping[int, Player] | None = None,
) -> Decisions | None:
    """`others` are the moves to try, and `stand_ins` who plays on for each place."""
    tournament, deal_set = lineup.tournament, lineup.tournament.deal_set
    machine, dealt = deal_set.machine, deal_set.deal(tournament.seed, np.arange(deals))
    others, parts = machine.plain_moves if others is None else others, []
    for opponent in tournament.panel:
        pair = by_role(place, role, opponent)
        quick = [stand_ins[each] for each in pair] if stand_ins else finishers(lineup, pair)
        decided = np.zeros(deals, np.int64)
        for questions, bouts, moves in lineup.watch(place, role, lineup[opponent], dealt).heard:
            tried = machine.menus[questions["menu"]] & others
            gains = _gains(machine, quick, role, questions, bouts, moves, tried)
            decided[questions["game"]] += 1
            whose = np.full(len(moves), opponent), decided[questions["game"]]
            parts.append((questions[["seen", "menu", "game"]], bouts, moves, *whose, gains))
    return Decisions(*map(np.concatenate, zip(*parts, strict=True))) if parts else None


def _gains(
    machine: Machine,
    players: list[Player],
    role: int,
    questions: Records,
    bouts: Records,
    moves: Ints,
    tried: NDArray[np.bool_],
) -> Floats:
    rows = np.arange(len(moves))
    tried[rows, moves] = True
    picks, others = np.nonzero(tried)
    values = np.zeros(tried.shape)
    for retry in range(RETRIES):
        keys = questions["luck"][picks] ^ (retry + 1)
        values[tried] += play_on(machine, players, bouts, picks, others, keys)[:, role] / RETRIES
    return np.where(tried, values - values[rows, moves, None], 0)


def _mistake(
    lineup: Lineup, place: int, decisions: Decisions, role: int, move: int, deals: int
) -> Mistake | None:
    machine, games = lineup.tournament.deal_set.machine, len(ROLES) * len(lineup.tournament.panel)
    rows = np.flatnonzero(decisions.moves == move)
    questions, gains = decisions.questions[rows], decisions.gains[rows]
    texts, holding = zip(*conditions(machine.game, questions["seen"]), strict=True)
    holds, is_picking = np.array(holding), questions["game"] % 2 == 0
    picking, picked = holds[:, is_picking].astype(np.float64), gains[is_picking]
    surely = picking @ picked - np.sqrt(picking @ picked**2)
    condition, better = np.unravel_index(surely.argmax(), surely.shape)

    measured = gains[:, better] * (holds[condition] & ~is_picking)
    by_deal = np.bincount(questions["game"], measured, deals)[1::2] / games
    if not len(by_deal) or not is_gain(by_deal) or (cost := by_deal.mean()) < LEAST_COST:
        return None
    likeliest = rows[np.argsort(-measured, kind="stable")[: np.count_nonzero(measured > 0)]]
    row = example(lineup, place, decisions, role, likeliest, (move, int(better)))
    names, role_name = machine.game.moves, machine.roles[role]
    return Mistake(
        *(names[move], role_name, texts[condition], names[better], round(float(cost), 3)),
        by_role(place, role, int(decisions.opponents[row])),
        int(decisions.questions["game"][row]),
        Instead(role_name, int(decisions.numbers[row]), names[better]),
    )


def example(
    lineup: Lineup, place: int, decisions: Decisions, role: int, rows: Ints, moves: tuple[int, int]
) -> int:
    """The row that best shows a mistake: dear on any dice, and dear in a game that was lost."""
    tournament, merits = lineup.tournament, {}
    for opponent in np.unique(decisions.opponents[rows]).tolist():
        tried = rows[decisions.opponents[rows] == opponent][:_EXAMPLES_TRIED]
        keys = tournament.deal_set.deal(tournament.seed, decisions.questions["game"][tried])[1]
        pair = by_role(place, role, opponent)
        seen = hindsight(lineup, pair, role, decisions.bouts[tried], keys, moves)
        for row, payoff, otherwise, gains in zip(
            tried.tolist(), seen.payoffs, seen.otherwise, seen.gains, strict=True
        ):
            shown = min(gains.mean(), otherwise - payoff)
            merits[row] = is_gain(gains), otherwise > payoff, payoff <= 0, shown
    best: int = max(merits, key=merits.__getitem__)
    return best


def conditions(game: Game, views: Records) -> Iterator[tuple[str, NDArray[np.bool_]]]:
    """Ways to part these views by one feature, after the empty condition that holds for all."""
    yield "", np.ones(len(views), bool)
    for name, feature in game.features.items():
        column = np.ascontiguousarray(views[name])
        if words := feature.metadata["words"]:
            values = np.unique(column)
            present = ((word, number) for word, number in words.items() if number in values)
            yield from ((f"{name} == {word}", column == number) for word, number in present)
            continue
        cuts = np.unique(np.quantile(column, np.linspace(0, 1, _CUTS + 1), method="lower"))
        for cut in cuts:
            yield f"{name} <= {cut:g}", column <= cut
            yield f"{name} >= {cut:g}", column >= cut
