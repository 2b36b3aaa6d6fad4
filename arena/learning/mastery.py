"""Makes `master` anew: `python -m suasion.arena.learning.mastery`.

It first learns against the personalities, with `tactician` to play its games out. It then plays
them out itself, and also meets itself and a rival that learns only to beat it.
"""

import os
from collections.abc import Sequence

# Threads would only make these small products slower, and this must come before numpy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import click
import numpy as np

from ...agents.master.network import Network
from ...agents.master.saved import SPREAD, save
from ...agents.personality.roster import EXPERT, Roster
from ..engine.deals import DealSet, standard
from ..games import MACHINES
from ..policies.learned import NetworkPolicy
from ..policies.players import seat
from ..tournament.pairings import PANEL
from .practice import Learner, blank_networks, for_seconds

SECONDS = 70
GUIDED_SHARE = 0.35
PANEL_DEALS, OTHER_DEALS, OWN_DEALS, RIVAL_DEALS = 256, 64, 384, 128
"""In each round, against each of the panel, each other personality, itself and its rival."""


def made(deal_set: DealSet, seconds: float, seed: int) -> Sequence[Network]:
    """The networks that come of so much CPU time."""
    rng, roster = np.random.default_rng(seed), Roster()
    cast = {name: seat(roster[name], deal_set) for name in roster.names()}
    people = [(each, PANEL_DEALS if name in PANEL else OTHER_DEALS) for name, each in cast.items()]
    learner = Learner(deal_set, blank_networks(deal_set, [cast[EXPERT]], rng), rng)
    for progress in for_seconds(GUIDED_SHARE * seconds):
        learner.practice(people, progress, cast[EXPERT])
    itself = NetworkPolicy(deal_set.machine, learner.player.networks, SPREAD)
    rival = Learner(deal_set, itself.networks, rng)
    for progress in for_seconds((1 - GUIDED_SHARE) * seconds):
        rival.practice([(itself, 2 * RIVAL_DEALS)], progress)
        learner.practice([*people, (itself, OWN_DEALS), (rival.player, RIVAL_DEALS)], progress)
    return itself.networks


@click.command()
@click.option("--game", "games", multiple=True, type=click.Choice(list(MACHINES)), help="Or all.")
@click.option(
    "--seconds", default=SECONDS, type=click.FloatRange(0.1), help="CPU time for each game."
)
@click.option("--seed", default=1, type=click.IntRange(0))
def main(games: Sequence[str], seconds: float, seed: int) -> None:
    """Make master's networks, and write them over those in agents/master."""
    for game in games or MACHINES:
        deal_set = standard(game)
        click.echo(save(deal_set.machine.game, made(deal_set, seconds, seed), deal_set.name))


if __name__ == "__main__":
    main()
