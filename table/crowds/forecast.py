"""The odds of a speech, with nobody spending Willpower."""

from functools import reduce

import numpy as np
from attrs import frozen

from ...agents.personality.roster import Roster
from ...npcs.sheets.crowd import stable_hash
from ...npcs.terms.members import Numbers
from ...npcs.world import World
from ...rules import chances
from ...rules.chances import Chances
from ...rules.dice import Pool
from .audience import Audience, Resolve, Speech, audiences
from .kinds import Rolls, nets

REHEARSALS = 2000
MOST_SAMPLED = 400
"""Members of each bloc who hear each rehearsal."""


@frozen
class Expected:
    bloc: str
    size: int
    won: float
    wavering: float
    unmoved: float


@frozen
class Forecast:
    blocs: tuple[Expected, ...]
    """Exact averages."""
    shares: tuple[float, ...]
    """The part of the crowd won in each rehearsal, from worst to best."""

    def chance_of(self, share: float) -> float:
        return sum(each >= share for each in self.shares) / len(self.shares)

    def percentile(self, percent: int) -> float:
        return self.shares[len(self.shares) * percent // 100]


def forecast(world: World, speech: Speech) -> Forecast:
    """Every member hears the same rolls, so the spread is wide. It is found by rehearsing."""
    pools, length = [voice.pool(world) for voice, _ in speech.sides], speech.length(world)
    heard = audiences(world, speech, Roster(world.setting.personalities))
    blocs = tuple(_expected(audience, pools, length) for audience in heard)
    takes = np.zeros(REHEARSALS, np.intp)
    attacks = [
        [Rolls([pool], takes).successes(stable_hash(side, number)) for number in range(length)]
        for side, pool in enumerate(pools)
    ]
    won = sum((_rehearsed(audience, attacks) for audience in heard), np.zeros(REHEARSALS))
    size = max(1, sum(bloc.size for bloc in blocs))
    return Forecast(blocs, tuple(np.sort(won / size).tolist()))


def _expected(audience: Audience, pools: list[Pool], length: int) -> Expected:
    present = audience.present
    codes = (audience.kinds.kind * 256 + audience.pile) * 2 + audience.already
    won = wavering = 0.0
    for code, count in zip(*np.unique(codes[present], return_counts=True), strict=True):
        (kind, earlier), already = divmod(int(code) // 2, 256), code % 2
        resolves = audience.kinds.answers[kind]
        piles, odds = _pile_chances(resolves, pools, length)
        piles = piles + earlier
        if already:
            won += count * (odds[piles > -resolves[1].gives_in_at].sum() if pools[1:] else 1)
        else:
            won += count * odds[piles >= resolves[0].gives_in_at].sum()
            wavering += count * odds[(piles > 0) & (piles < resolves[0].gives_in_at)].sum()
    size = int(np.count_nonzero(present))
    name = audience.members.bloc.name
    return Expected(name, size, float(won), float(wavering), max(0.0, float(size - won - wavering)))


def _pile_chances(
    resolves: tuple[Resolve, ...], pools: list[Pool], length: int
) -> tuple[Numbers, Chances]:
    """Each size that a member's pile can end at, less the heckler's, and the chance of it."""
    ours, *theirs = (
        reduce(np.convolve, [chances.net(pool, resolve.defense)] * length)
        for pool, resolve in zip(pools, resolves, strict=True)
    )
    against = theirs[0] if theirs else np.ones(1)
    return np.arange(1 - len(against), len(ours)), np.convolve(ours, against[::-1])


def _rehearsed(audience: Audience, attacks: list[list[Numbers]]) -> Chances:
    """How many of a bloc are won in each rehearsal."""
    present, name = np.flatnonzero(audience.present), audience.members.bloc.name
    if not len(present):
        return np.zeros(REHEARSALS)
    # Taking them in turn gives every member the same weight, and a small bloc hears it whole.
    sample = np.resize(present, (REHEARSALS, min(MOST_SAMPLED, len(present))))
    pile = audience.pile[sample].astype(np.int16)
    for side, rolls in enumerate(attacks):
        defenses = audience.rolls(side, audience.kinds.kind[sample].ravel())
        for number, successes in enumerate(rolls):
            resisted = defenses.successes(stable_hash(name, side, number)).reshape(sample.shape)
            pile += (-1 if side else 1) * nets(successes[:, None], resisted)
    kept = pile > -audience.gives_in_at(1)[sample] if attacks[1:] else True
    won = np.where(audience.already[sample], kept, pile >= audience.gives_in_at(0)[sample])
    counts: Chances = won.mean(axis=1) * len(present)
    return counts
