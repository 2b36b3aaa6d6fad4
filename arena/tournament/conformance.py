"""A check that a policy keeps to what the arena asks of it, for its author to run."""

from collections.abc import Iterator
from contextlib import closing

import numpy as np
from attrs import frozen

from ...rules.words import counted
from ..engine.records import Ints, Records
from ..engine.referee import Forfeit
from ..games.bout import ROLES, by_role
from ..policies.players import seat
from .pairings import Lineup, Tournament

OPPONENTS = ("random", "sensible")
UNREPEATABLE = (
    "answered the same view in two ways, so its results would not repeat. Draw chance only from "
    "rng, not from random or numpy, and keep nothing between calls: games are interleaved."
)
GLANCED_DEALS = 100


@frozen
class Check:
    name: str
    passed: bool
    text: str
    pairing: tuple[int, int] | None = None
    """With `deal`, the game that shows a failure."""
    deal: int = 0


def conform(tournament: Tournament) -> Iterator[Check]:
    """Try the tournament's first policy against its panel. The first failure ends the checks."""
    deal_set, machine = tournament.deal_set, tournament.deal_set.machine
    dealt = deal_set.deal(tournament.seed, np.arange(tournament.deals))
    heard: list[tuple[tuple[int, int], Records, Records, Ints]] = []
    with closing(Lineup(tournament)) as lineup:
        lineup[0]
        yield Check("loads", True, f"{tournament.players[0].name} loads.")
        for role in ROLES:
            decisions = 0
            for opponent in tournament.panel:
                pair = by_role(0, role, opponent)
                try:
                    witness = lineup.watch(0, role, lineup[opponent], dealt)
                except Forfeit as forfeit:
                    yield Check(machine.roles[role], False, forfeit.reason, pair, forfeit.game)
                    return
                heard += [(pair, *each) for each in witness.heard]
                decisions += sum(len(moves) for *_, moves in witness.heard)
            text = f"As {machine.roles[role]} it made {counted(decisions, 'move')}, all legal."
            yield Check(machine.roles[role], True, text)
    yield _repeats(tournament, heard)


def seems_repeatable(lineup: Lineup, place: int) -> bool:
    """A quick look, fit for every tournament: does it play a few games twice in the same way?"""
    tournament, deal_set = lineup.tournament, lineup.tournament.deal_set
    dealt = deal_set.deal(tournament.seed, np.arange(min(GLANCED_DEALS, tournament.deals)))
    chance = seat("random", deal_set)

    def moves() -> list[list[int]]:
        witnesses = (lineup.watch(place, role, chance, dealt) for role in ROLES)
        return [made.tolist() for each in witnesses for *_, made in each.heard]

    try:
        return moves() == moves()
    except Forfeit:
        # These are not the tournament's games, so a fault in them proves nothing of the kind.
        lineup.unseat(place)
        return True


def _repeats(
    tournament: Tournament, heard: list[tuple[tuple[int, int], Records, Records, Ints]]
) -> Check:
    """Put the same questions to a fresh copy, in the opposite order."""
    fresh = seat(tournament.players[0].policy, tournament.deal_set, tournament.patience)
    with closing(fresh):
        for pair, questions, bouts, moves in reversed(heard):
            backward = questions[::-1].copy()
            backward["game"] = np.arange(len(moves))[::-1]
            try:
                differs = np.flatnonzero(fresh.answer(backward, bouts)[::-1] != moves)
            except Forfeit as forfeit:
                differs = np.array([forfeit.game])
            if len(differs):
                text = f"It {UNREPEATABLE}"
                return Check("repeats", False, text, pair, int(questions["game"][differs[0]]))
    return Check("repeats", True, "The same view and rng always gave the same move.")
