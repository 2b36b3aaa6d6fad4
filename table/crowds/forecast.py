"""The odds of a speech, with nobody spending Willpower."""

from functools import reduce

import numpy as np
from attrs import frozen

from ...npcs.sheets.crowd import stable_hash
from ...npcs.terms.members import GRAIN, Mask, draws
from ...npcs.world import World
from ...rules.chances import Chances, net_of, successes
from ..engine.table import Table
from ..odds.rolls import rolls_ahead
from .audience import GAINED, HELD, Audience, Speech, Tally
from .kinds import nets

REHEARSALS = 2000
MOST_SAMPLED = 800
"""Members who hear each rehearsal."""


@frozen
class Forecast:
    blocs: tuple[Tally, ...]
    """Exact averages."""
    shares: tuple[float, ...]
    """The part of the crowd won in each rehearsal, from worst to best."""

    def chance_of(self, share: float) -> float:
        return sum(each >= share for each in self.shares) / len(self.shares)

    def percentile(self, percent: int) -> float:
        return self.shares[len(self.shares) * percent // 100]


def forecast(at: World | Table, speech: Speech) -> Forecast:
    """Every member hears the same rolls, so the spread is wide. It is found by rehearsing.

    Given a table and not only its world, the crowd chooses by the policy that it has there.
    """
    table = at if isinstance(at, Table) else Table(at, 0)
    world, audience = table.world, Audience(table, speech)
    attacks = [
        rolls_ahead(world, voice.name, voice.pool(world), speech.length(world))
        for voice, _ in speech.sides
    ]
    most = max(sum(map(len, rolls)) for rolls in attacks) + int(audience.pile.max(initial=0))
    verdicts = audience.verdicts(most)
    blocs = audience.tallies(verdicts, _expected(audience, attacks, most))
    shares = _rehearsed(audience, attacks, np.isin(verdicts, (GAINED, HELD)))
    return Forecast(blocs, tuple(np.sort(shares).tolist()))


def _expected(audience: Audience, attacks: list[list[Chances]], most: int) -> Chances:
    """How many members of each row of `verdicts` end with each pile, on average."""
    weights = np.zeros((3 * len(audience.kinds), 2 * most + 1))
    counts = np.bincount(audience.code * 256 + audience.pile)
    for place in np.flatnonzero(counts).tolist():
        code, earlier = divmod(place, 256)
        ours, *theirs = (
            reduce(np.convolve, [net_of(roll, successes(resolve.defense)) for roll in rolls])
            for rolls, resolve in zip(attacks, audience.kinds[code // 3], strict=True)
        )
        against = theirs[0] if theirs else np.ones(1)
        odds, least = np.convolve(ours, against[::-1]), most + earlier + 1 - len(against)
        weights[code, least : least + len(odds)] += counts[place] * odds
    return weights


def _rehearsed(audience: Audience, attacks: list[list[Chances]], is_won: Mask) -> Chances:
    """The part of the crowd that is won in each rehearsal."""
    present = np.flatnonzero(audience.present)
    if not (heard := min(MOST_SAMPLED, len(present))):
        return np.zeros(REHEARSALS)
    # Evenly spaced, so that each bloc has its share, and a small crowd hears it whole.
    spaced = np.arange(heard) * len(present) // heard
    sample = present[(spaced + np.arange(REHEARSALS)[:, None]) % len(present)]
    pile = audience.pile[sample]
    for side, rolls in enumerate(attacks):
        defenses = audience.rolls(side, audience.kind[sample].ravel())
        for number, roll in enumerate(rolls):
            drawn = draws(stable_hash(side, number), REHEARSALS) / GRAIN
            rolled = np.searchsorted(np.cumsum(roll), drawn, "right").tolist()
            resisted = defenses.successes(stable_hash(number, side, 0)).reshape(sample.shape)
            pairs = zip(rolled, resisted, strict=True)
            net = b"".join(row.tobytes().translate(nets(attack)) for attack, row in pairs)
            (np.subtract if side else np.add)(
                pile, np.frombuffer(net, np.uint8).reshape(pile.shape), out=pile
            )
    shares: Chances = is_won[audience.code[sample], pile + is_won.shape[1] // 2].mean(axis=1)
    return shares
