"""Networks that copy a policy which is too slow to play millions of rollouts itself."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from ...agents.master.network import Numbers, chances
from ..engine.deals import DealSet
from ..engine.referee import Player, Witness, play
from ..games.bout import ROLES, by_role
from ..policies.learned import NetworkPolicy, views_of
from .fitting import BATCH, Fitter
from .practice import blank_networks, fresh_deals, joined

STEPS, RATE = 1500, 0.01


def stand_in(
    deal_set: DealSet, player: Player, foes: Sequence[Player], deals: int, rng: np.random.Generator
) -> Player:
    """It learns the chance of each move, from so many deals against these foes."""
    machine, witness = deal_set.machine, Witness(deal_set.machine, player)
    for foe, role in product(foes, ROLES):
        dealt = fresh_deals(deal_set, -(-deals // len(foes)), rng)
        play(machine, by_role(witness, role, foe), *dealt)
    copy = NetworkPolicy(machine, blank_networks(deal_set, foes, rng), spread=1)
    if not witness.heard:
        return copy
    questions = joined([each[0] for each in witness.heard])
    moves = np.concatenate([each[2] for each in witness.heard])
    views, legal = views_of(machine, questions), machine.menus[questions["menu"]]
    for role, network in enumerate(copy.networks):
        own, fitter = questions["seen"]["role"] == role, Fitter(machine.game, network)
        _copy(fitter, network.inputs(views[own]), legal[own], moves[own], rng)
    return copy


def _copy(
    fitter: Fitter, inputs: Numbers, legal: Numbers, moves: Numbers, rng: np.random.Generator
) -> None:
    for step in range(STEPS if len(moves) else 0):
        rows = rng.integers(len(moves), size=BATCH)
        activity = fitter.network.activity(inputs[rows])
        pull = -chances(np.where(legal[rows], activity[-1], -np.inf), 1).astype(np.float32)
        pull[np.arange(BATCH), moves[rows]] += 1
        fitter.step(activity, pull, RATE * (1 - step / STEPS))
