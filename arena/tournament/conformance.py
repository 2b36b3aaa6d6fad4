"""A check that a policy keeps to what the arena asks of it, for its author to run."""

from collections.abc import Iterator
from contextlib import closing, suppress

import numpy as np
from attrs import frozen

from ...rules.words import counted
from ..engine.records import Ints, Records
from ..engine.referee import Forfeit, Player
from ..games.bout import ROLES, by_role
from ..policies.host import Host
from ..policies.players import seat
from .pairings import Lineup, Tournament

OPPONENTS = ("random", "sensible")
UNREPEATABLE = (
    "answered the same view in two ways, so its results would not repeat. Draw chance only from "
    "rng, not from random or numpy, and keep a match's memory in a class."
)
LEAKS = (
    "It changes {} from one match to the next, so its results would depend on who plays which "
    "deals. Make it a class, and keep what it remembers on self."
)
GLANCED_DEALS = 100
Heard = tuple[tuple[int, int], Records, Records, Ints]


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
    heard: list[Heard] = []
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
        leaks = _leaks(lineup[0], heard)
    yield (repeats := _repeats(tournament, heard))
    if repeats.passed and leaks:
        yield leaks


def _leaks(player: Player, heard: list[Heard]) -> Check | None:
    """Put the same questions again. A cache is full by now, so whatever changes is a tally."""
    if not isinstance(player, Host):
        return None
    before = player.holdings()
    with suppress(Forfeit):
        for _, questions, bouts, _ in heard:
            again = questions.copy()
            again["batch"] *= -1
            player.answer(again, bouts)
        changed = [name for name, now in player.holdings().items() if before.get(name) != now]
        if not changed:
            return Check("forgets", True, "It carries nothing from one match to the next.")
        return Check("forgets", False, LEAKS.format(" and ".join(changed[:3])))
    return Check("forgets", False, LEAKS.format("something"))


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


def _repeats(tournament: Tournament, heard: list[Heard]) -> Check:
    """Put the same questions to a fresh copy, in the opposite order. A match keeps its own."""
    fresh = seat(tournament.players[0].policy, tournament.deal_set, tournament.patience)
    with closing(fresh):
        for pair, questions, bouts, moves in heard if fresh.remembers else reversed(heard):
            backward = questions[::-1].copy()
            if not isinstance(fresh, Host):
                backward["game"] = np.arange(len(moves))[::-1]
            try:
                differs = np.flatnonzero(fresh.answer(backward, bouts)[::-1] != moves)
            except Forfeit as forfeit:
                differs = np.flatnonzero(questions["game"] == forfeit.game)
            if len(differs):
                text = f"It {UNREPEATABLE}"
                return Check("repeats", False, text, pair, int(questions["game"][differs[0]]))
    return Check("repeats", True, "The same view and rng always gave the same move.")
