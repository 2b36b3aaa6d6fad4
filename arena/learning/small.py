"""A small variant of any game, laid out whole, so that a best response to it is exact.

It has two matchups and two hands for each role. A roll has two results, and a plan one action. The
policies play as many steps as keep the tree small; then `sensible` ends the game for both, on dice
that are fixed.
"""

import pickle
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any

import numpy as np
from attrs import Factory, astuple, define, frozen

from ...agents.master.network import chances
from ...agents.personality.roster import BASELINE, Roster
from ..engine.deals import DealSet
from ..engine.loops import NO_MOVE
from ..engine.records import Floats, Records, from_record, question_type, to_records
from ..engine.referee import Player, Witness, play, play_on
from ..engine.rulebook import AT_RANDOM
from ..games.bout import CHANCE, OVER, ROLES, Bout, Machine
from ..games.keyed_dice import chances_of, mixed
from ..policies.learned import NetworkPolicy
from ..policies.players import seat

MATCHUPS = HANDS = 2
MOST_NODES = 12_000
TRIES = 16
"""Times that a policy is asked each question, if only its answers can tell how it mixes."""
_LOOKED_AT = 32
_FACES = (0.2, 0.8)
"""How far up a roll's results its two lie."""


@define(eq=False)
class Position:
    bout: Bout
    chance: float
    """That the deal and the dice lead here."""
    lines: tuple[int, ...]
    """For each role, its latest move on the way here, as `SmallGame` numbers those."""
    mover: int = OVER
    spot: int = -1
    children: dict[int, "Position"] = Factory(dict)
    """By the move, or by the result of the roll."""
    payoffs: tuple[float, ...] = ()


@frozen
class Spot:
    """All that a role cannot tell apart, though it recalls each view that it had and each move."""

    role: int
    line: int
    view: tuple[Any, ...]
    menu: int
    bout: Bout
    """One that lies behind it."""


class SmallGame:
    """A line is a move at a spot: `1 + spot * moves + move`. Line 0 comes before any move."""

    def __init__(self, deal_set: DealSet, seed: int, most_nodes: int = MOST_NODES) -> None:
        self.machine, self._width = deal_set.machine, len(deal_set.machine.game.moves)
        bouts = list(_dealt(deal_set, seed))
        self.roots = [Position(bout, 1 / len(bouts), (0, 0)) for bout in bouts]
        self.spots: list[Spot] = []
        self._numbers: dict[tuple[Any, ...], int] = {}
        self.nodes, edge = list(self.roots), self.roots
        while 0 < sum(len(self._ways(node.bout)) for node in edge) <= most_nodes - len(self.nodes):
            edge = [child for node in edge for child in self._grown(node)]
            self.nodes += edge
        self._leaves = [node for node in self.nodes if not node.children]
        ends = np.arange(len(self._leaves))
        payoffs = play_on(
            *(self.machine, [seat(Roster()[BASELINE], deal_set)] * 2),
            *(to_records([leaf.bout for leaf in self._leaves]), ends),
            *(np.full(len(ends), NO_MOVE), np.full(len(ends), mixed(seed, 2))),
        )
        for leaf, paid in zip(self._leaves, payoffs.tolist(), strict=True):
            leaf.payoffs = tuple(paid)

    def _ways(self, bout: Bout) -> Sequence[int]:
        if (mover := bout.to_move()) < 0:
            return _faces(bout.roll_due()) if mover == CHANCE else ()
        return self.legal(_narrowed(self.machine, bout.legal_menu()))

    def legal(self, menu: int) -> list[int]:
        return [int(move) for move in np.flatnonzero(self.machine.menus[menu])]

    def _grown(self, node: Position) -> Iterator[Position]:
        ways, packed = self._ways(node.bout), pickle.dumps(node.bout)
        node.mover = role = node.bout.to_move()
        if role in ROLES:
            node.bout.see(view := self.machine.game.view(), role)
            menu = _narrowed(self.machine, node.bout.legal_menu())
            known = role, node.lines[role], astuple(view), menu
            node.spot = self._numbers.setdefault(known, len(self.spots))
            if node.spot == len(self.spots):
                self.spots.append(Spot(*known, node.bout))
        for way in ways:
            child = node.children[way] = Position(pickle.loads(packed), node.chance, node.lines)
            if role == CHANCE:
                child.bout.take_roll(way)
                child.chance /= len(ways)
            else:
                child.bout.make_move(way)
                line = 1 + node.spot * self._width + way
                child.lines = (node.lines[0], line) if role else (line, node.lines[1])
            yield child

    def chances(self, player: Player) -> tuple[Floats, bool]:
        """Of each move, by [spot, move]; and whether they are exact, and not a count of tries."""
        questions = np.zeros(len(self.spots), question_type(self.machine.game))
        questions["seen"] = [spot.view for spot in self.spots]
        questions["menu"] = [spot.menu for spot in self.spots]
        questions["game"] = rows = np.arange(len(questions))
        legal = self.machine.menus[questions["menu"]]
        if player.book["plays"][0] == AT_RANDOM:
            return legal / legal.sum(axis=1, keepdims=True), True
        found = np.zeros(legal.shape)
        if isinstance(player, NetworkPolicy) and player.spread:
            for role, some, views, allowed in player.parts(questions):
                found[some] = chances(player.networks[role].scores(views, allowed), player.spread)
            return found, True
        bouts: Records = to_records([spot.bout for spot in self.spots])
        for attempt in range(TRIES):
            questions["deal"] = attempt
            questions["luck"] = [mixed(attempt, row) for row in range(len(rows))]
            found[rows, player.answer(questions, bouts)] += 1 / TRIES
        return found, bool((found.max(axis=1) == 1).all()) and not player.remembers

    def _reach(self, chances: Floats) -> Floats:
        """For each line, the chance that a policy's own moves follow it."""
        reach = np.concatenate([[1.0], chances.ravel()])
        for spot, row in zip(self.spots, reach[1:].reshape(chances.shape), strict=True):
            row *= reach[spot.line]
        return reach

    def values(self, role: int, own: Floats, panel: Sequence[Floats]) -> tuple[float, float]:
        """What a policy gets in this role against one of the panel, unseen; and the most to get."""
        theirs = np.mean([self._reach(each) for each in panel], axis=0)
        worths = np.zeros(len(theirs))
        for leaf in self._leaves:
            reach = leaf.chance * theirs[leaf.lines[1 - role]]
            worths[leaf.lines[role]] += reach * leaf.payoffs[role]
        payoff, by_spot = float(worths @ self._reach(own)), worths[1:].reshape(own.shape)
        for spot, row in zip(reversed(self.spots), by_spot[::-1], strict=True):
            if spot.role == role:
                worths[spot.line] += row[self.machine.menus[spot.menu]].max()
        return payoff, float(worths[0])


def _contested(deal_set: DealSet, seed: int) -> Records:
    """The seed's first deals, beginning with those in which both roles come to decide."""
    machine, (records, keys) = deal_set.machine, deal_set.deal(seed, np.arange(_LOOKED_AT))
    witnesses = [Witness(machine, seat(Roster()[BASELINE], deal_set)) for _ in ROLES]
    play(machine, witnesses, records, keys)
    first, second = ({n for each in w.heard for n in each[0]["game"].tolist()} for w in witnesses)
    return records.take(sorted(range(_LOOKED_AT), key=lambda n: n not in first & second))


def _dealt(deal_set: DealSet, seed: int) -> Iterator[Bout]:
    records = _contested(deal_set, seed)
    for number, *hands in product(range(MATCHUPS), range(HANDS), range(HANDS)):
        bout = from_record(deal_set.machine.bout, records[number])
        for role, hand in enumerate(hands):
            key = mixed(mixed(seed, number), HANDS * role + hand)
            if deal_set.is_classic:
                bout.deal_traits(role, key)
            bout.deal_stakes(role, key)
        yield bout


@cache
def _faces(roll: int) -> list[int]:
    return sorted(set(np.searchsorted(chances_of(roll).cumsum(), _FACES).tolist()))


@cache
def _narrowed(machine: Machine, menu: int) -> int:
    """The menu with only this one's single actions."""
    single = tuple(move for move in machine.legal[menu] if "+" not in move)
    is_other = single != machine.legal[menu] and single in machine.legal
    return machine.legal.index(single) if is_other else menu
