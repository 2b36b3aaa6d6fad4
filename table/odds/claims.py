"""The exact chance that a claim is believed."""

import numpy as np
from attrs import evolve, frozen

from ...agents import tactics
from ...npcs.graph.cast import Cast
from ...npcs.graph.states import Condition
from ...npcs.knowledge.disguises import taken_for
from ...npcs.knowledge.truth import heard_from, is_lying, liar_behind
from ...npcs.sheets.claim import Claim
from ...npcs.terms.claims import chance_to_believe, foregone, weighing
from ...rules import chances
from ...rules.chances import Chances
from ...rules.dice import Pool
from ...rules.errors import SuasionError
from ...rules.hesitation import blunted
from ...rules.reading import COSTS
from ..engine.checks import check_two


@frozen
class ClaimOdds:
    believed: float
    doubted: float
    caught: float
    is_lie: bool
    testing: Pool
    hiding: Pool
    parts: tuple[tuple[str, int], ...]
    notes: tuple[str, ...] = ()


def claim_odds(
    cast: Cast, speaker: str, hearer: str, claim: Claim, is_lie: bool | None = None, dice: int = 0
) -> ClaimOdds:
    check_two(speaker, hearer)
    if cast.sheet(hearer).pc:
        raise SuasionError(f"{hearer} is a player's character, who believes what the player likes.")
    is_lie = is_lying(cast, speaker, claim) if is_lie is None else is_lie
    face = taken_for(cast, hearer, speaker)
    testing = tactics.testing_pool(cast, hearer)
    hiding = tactics.claiming_pool(cast, speaker, hearer, dice)
    nets = chances.net_of(_rolled(cast, hearer, testing), _rolled(cast, speaker, hiding))
    parts = weighing(cast, hearer, face, claim)
    liar = liar_behind(cast, speaker, face, claim, is_lie)
    ways = {"believed": 0.0, "doubted": 0.0, "caught": 0.0}
    for net, share in enumerate(map(float, nets)):
        if known := foregone(cast, hearer, face, claim, liar, net >= COSTS["truth"]):
            ways[known[0]] += share
        else:
            chance = chance_to_believe(cast, parts, net, is_lie) / 100
            ways["believed"] += share * chance
            ways["doubted"] += share * (1 - chance)
    notes = [f"{known[1]}."] if (known := foregone(cast, hearer, face, claim, liar)) else []
    if (before := heard_from(cast, hearer, face, claim)) and before.taken != "heard":
        ways = dict.fromkeys(ways, 0.0) | {before.taken: 1.0}
        notes = [f"{hearer} has already weighed this from {face}."]
    listed = tuple((str(what), amount) for what, amount in parts)
    return ClaimOdds(*ways.values(), is_lie, testing, hiding, listed, tuple(notes))  # type: ignore[call-arg, arg-type]


def _rolled(cast: Cast, who: str, pool: Pool) -> Chances:
    """No goal hangs on a reading, so Hesitation only blunts it."""
    felt, plain = cast.of(Condition, who).hesitation, chances.successes(pool)
    kept = [blunted(evolve(felt), successes) for successes in range(len(plain))]
    return np.bincount(kept, plain).astype(np.float64)
