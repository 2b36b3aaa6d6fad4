"""Whether bluffing matters: `master` as asker, beside the best that never or always bluffs.

A bluff is a lie, a promise that is broken, or a threat that is dropped. Each rival starts from
`master`'s networks, and learns against the panel alone with its other moves barred.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import sys
from types import SimpleNamespace

import numpy as np
from arena_quality import ROSTER, met, shown
from attrs import evolve
from timing import row

from suasion.arena.engine.deals import standard
from suasion.arena.engine.referee import play
from suasion.arena.learning.practice import Learner, for_seconds
from suasion.arena.policies.players import seat
from suasion.arena.tournament.intervals import is_gain
from suasion.arena.tournament.pairings import PANEL

SECONDS = float(sys.argv[1]) if sys.argv[1:] else 20
DEALS = standard("parley")
MACHINE, HOLDERS = DEALS.machine, [seat(ROSTER[name], DEALS) for name in PANEL]


def among(*moves):
    return np.isin(MACHINE.game.moves, moves)


def never():
    return MACHINE.menus & ~among("lie", "renege", "relent")


def always():
    """It opens with a lie, a promise or a threat whenever it has one, and makes nothing good."""
    menus, bluffs = MACHINE.menus & ~among("keep", "punish"), among("lie", "promise", "threaten")
    menus[(menus @ among("request")) & (menus @ bluffs)] &= bluffs
    return menus


def best_within(menus):
    barred = SimpleNamespace(machine=evolve(MACHINE, menus=menus), deal=DEALS.deal)
    learner = Learner(barred, seat("master", DEALS).networks, np.random.default_rng(1))
    for progress in for_seconds(SECONDS):
        learner.practice([(holder, 256) for holder in HOLDERS], progress)
    return learner.player


def paid(asker):
    dealt = DEALS.deal(1, np.arange(20_000))
    return np.mean([play(MACHINE, (asker, each), *dealt)[:, 0] for each in HOLDERS], axis=0)


if __name__ == "__main__":
    ours = paid(master := seat("master", DEALS))
    made = master.book["made"][0, : len(MACHINE.game.moves)] / len(ours) / len(HOLDERS)
    row("master's bluffs in a game", f"{made[among('lie', 'renege', 'relent')].sum():.2f}")
    for rival in (never, always):
        gains = ours - paid(best_within(rival()))
        what = f"master over the best that {rival.__name__} bluffs"
        row(what, shown(gains), "", "", met(is_gain(gains), "above 0"))
