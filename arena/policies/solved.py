"""The solver in a tournament. Each matchup is solved once, for every worker and later run."""

import hashlib
import zlib
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...agents import solver
from ...agents.solver.solution import best_plans, plain_plans
from ...npcs.files.saving import save_file
from ...rules.duel import Duel
from ...rules.errors import SuasionError
from ...rules.plans import LONGEST, plan_name
from ..engine.compiled import VERSION, cache_folder
from ..engine.deals import DealSet
from ..engine.records import Ints, Records
from ..engine.referee import Outsider
from ..games.duel import DuelBout

_PLANS = plain_plans(LONGEST)


class Tabulated(Outsider):
    """The solver's moves in open duels. Dozens of matchups are in play at once."""

    def __init__(self, deals: DealSet) -> None:
        super().__init__(deals.machine)
        self._matchups = deals.matchups
        self._moves = np.array([self.machine.game.moves.index(plan_name(each)) for each in _PLANS])
        self._heard = np.zeros(max(_PLANS) + 1, np.intp)
        self._heard[list(_PLANS)] = 1 + np.arange(len(_PLANS))
        self._best: dict[int, NDArray[np.uint8]] = {}

    def answer(self, questions: Records, bouts: Records) -> Ints:
        bouts = bouts[questions["game"]]
        duels, moves = bouts["duel"], np.empty(len(bouts), np.int64)
        heard = self._heard[questions["seen"]["their_plan"]]
        sides = duels["aggressor"], duels["defender"]
        position = (side[name] for name in ("dominance", "prepared") for side in sides)
        places = np.array([duels["actor"], duels["turns_left"], heard, *position])
        for matchup in np.unique(bouts["matchup"]).tolist():
            if matchup not in self._best:
                bout = self._matchups[matchup]
                assert isinstance(bout, DuelBout)
                self._best[matchup] = _solved(bout.duel)
            rows = bouts["matchup"] == matchup
            moves[rows] = self._moves[self._best[matchup][*places[:, rows]]]
        return moves


@cache
def _version() -> bytes:
    files = sorted(Path(solver.__file__).parent.glob("*.py"))
    return VERSION.encode() + b"".join(file.read_bytes() for file in files)


def _solved(duel: Duel) -> NDArray[np.uint8]:
    name = hashlib.sha256(_version() + repr(duel).encode()).hexdigest()[:32]
    path = cache_folder() / "solved" / name
    with suppress(OSError, ValueError, zlib.error):
        table: NDArray[np.uint8] = np.load(BytesIO(zlib.decompress(path.read_bytes())))
        return table
    np.save(file := BytesIO(), table := best_plans(duel, LONGEST))
    # With nowhere to keep it, it is solved again next time.
    with suppress(SuasionError):
        save_file(path, zlib.compress(file.getvalue()), True)
    return table
