"""Networks as a player: `master`, and whatever is being learned."""

from collections.abc import Iterator, Sequence

import numpy as np

from ...agents.master.network import Network, Numbers, drawn
from ...agents.master.saved import REMAKE, SPREAD, mastery_of
from ...rules.errors import SuasionError
from ..engine.records import Ints, Records
from ..engine.referee import Outsider
from ..games.bout import Machine

_AT_ONCE = 1024
"""Few enough to stay in the processor's cache."""


def views_of(machine: Machine, questions: Records, kind: type = np.float32) -> Numbers:
    """A row of features for each question."""
    views: Numbers = questions["ints"].astype(kind)
    fractional = [feature.type is float for feature in machine.game.features.values()]
    views[:, fractional] = questions["floats"][:, fractional]
    return views


class NetworkPolicy(Outsider):
    """With no `spread` it makes the move that scores best, and never mixes."""

    def __init__(self, machine: Machine, networks: Sequence[Network], spread: float = 0) -> None:
        super().__init__(machine)
        self.networks, self.spread, self.is_quick = networks, spread, True

    def parts(self, questions: Records) -> Iterator[tuple[int, Ints, Numbers, Numbers]]:
        """Some questions of one role at a time: the role, their rows, views and legal moves."""
        views = views_of(self.machine, questions, self.networks[0].layers[0].dtype.type)
        roles, menus = questions["seen"]["role"], questions["menu"]
        for role in range(len(self.networks)):
            rows = np.flatnonzero(roles == role)
            for start in range(0, len(rows), _AT_ONCE):
                some = rows[start : start + _AT_ONCE]
                yield role, some, views[some], self.machine.menus[menus[some]]

    def answer(self, questions: Records, bouts: Records) -> Ints:
        moves = np.empty(len(questions), np.int64)
        for role, rows, views, legal in self.parts(questions):
            scores = self.networks[role].scores(views, legal)
            if self.spread:
                draws = (questions["luck"][rows, None] >> 31) / (1 << 32)
                moves[rows] = drawn(scores, self.spread, draws)[:, 0]
            else:
                moves[rows] = scores.argmax(axis=1)
        return moves


def master_of(machine: Machine) -> NetworkPolicy:
    if not (mastery := mastery_of(machine.game)):
        name = machine.game.name
        raise SuasionError(f"master was not made for this {name}. Run {REMAKE} --game {name}.")
    return NetworkPolicy(machine, mastery.networks, SPREAD)
