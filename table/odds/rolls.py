"""What a character's rolls will come to, under the Hesitation that hangs over it."""

from itertools import product

import numpy as np
from attrs import evolve

from ...npcs.graph.cast import Cast
from ...npcs.graph.states import Condition
from ...rules import chances, debate
from ...rules.chances import Chances
from ...rules.dice import Pool
from ...rules.hesitation import Hesitation


def rolls_ahead(cast: Cast, who: str, pool: Pool, rolls: int) -> list[Chances]:
    """Recorded from the machine. A re-roll is taken to fall on the first roll that it can."""
    felt, plain = cast.of(Condition, who).hesitation, chances.successes(pool)
    found: list[Chances] = []
    while len(found) < rolls and felt != Hesitation():
        found.append(kept := np.zeros(len(plain)))
        for first, second in product(range(len(plain)), repeat=2):
            state = debate.Debate(debate.Debater(hesitation=evolve(felt)))
            debate.rolled(state, first)
            if state.first_roll != debate.NO_ROLL:
                debate.rolled(state, second)
            kept[state.kept] += plain[first] * plain[second]
        felt = state.opener.hesitation
    return found + [plain] * (rolls - len(found))


def net_chances(
    cast: Cast, actor: str, pool: Pool, target: str, against: Pool, difficulty: int
) -> Chances:
    if not (cast.get(Condition, actor) or cast.get(Condition, target)):
        return chances.net(pool, against, difficulty)
    rolls = *rolls_ahead(cast, actor, pool, 1), *rolls_ahead(cast, target, against, 1)
    return chances.net_of(rolls[0], rolls[1], difficulty)


def botch_chance(cast: Cast, who: str, pool: Pool) -> float:
    felt, once = cast.of(Condition, who).hesitation, chances.botch(pool)
    again = 1 - float(chances.successes(pool)[0]) if felt.rerolls else 0
    return 1.0 if felt.botches else once * (1 + again)
