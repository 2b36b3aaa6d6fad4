"""How someone may answer a request, by each personality that fits what they have answered so far.

The player can reckon a price closely. What is hidden is the sort of person who is weighing it.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...agents.personality.roster import BASELINE, Roster, bundled_names
from ...rules import parley
from ...rules.chances import Chances
from ...rules.parley import Parley
from ...rules.views import PARLEY, ParleyView, see_parley
from .stage import Stage

TEMPERS = {name: 3 if name == BASELINE else 1 for name in bundled_names()}
"""How common each personality is taken to be."""
MISJUDGED = {-1.5: 0.08, -0.5: 0.1, 0: 0.55, 0.5: 0.07, 1: 0.1, 3: 0.1}
"""How often hidden traits put the price so much higher than it seems, in Willpower."""
OUT_OF_CHARACTER = 0.005
"""Any answer is possible, since a world may have personalities of its own."""
SOME_FAVOR = 1
"""Nearly everyone has something to ask in return, known to the player or not."""
ANSWERS = ("refuse", "comply", "haggle")


class Put(NamedTuple):
    """A request as the player takes it to look from the other side: part of a `ParleyView`."""

    gap: float
    price: float
    offer: float
    menace: float
    terms: float
    toll: float
    serious: float
    owed: float
    regard: float


def as_put(state: Parley, regard: int) -> Put:
    see_parley(view := ParleyView(), state, parley.TARGET)
    view.regard, view.terms = regard, max(view.terms, SOME_FAVOR)
    return Put(*(round(float(getattr(view, name)), 2) for name in Put._fields))


@lru_cache(maxsize=4096)
def _fits(put: Put, answer: str) -> Chances:
    """Whether it would be given: a row for each personality, and a column for each misjudgment."""
    views = []
    for more in MISJUDGED:
        true = put._replace(gap=put.gap + more, price=put.price + more, toll=put.toll + (more >= 1))
        views.append(ParleyView(role=parley.TARGET, asks=1, **true._asdict()))
    tempers = (Roster()[name] for name in TEMPERS)
    fits = [[one.decide(PARLEY, view, ANSWERS).move == answer for view in views] for one in tempers]
    return np.where(fits, 1.0, OUT_OF_CHARACTER)


class Answers:
    """An answer about anything says who they are. One about this matter also says what it costs."""

    def __init__(self, stage: Stage, who: str, matter: str) -> None:
        self.stage, self.who, self.matter = stage, stage.name_of(who), matter
        unheard = np.tile([*MISJUDGED.values()], (len(TEMPERS), 1))
        heard: dict[str, Chances] = {}
        for _, about, answer, *put in stage.marked("answered", self.who):
            heard[about] = heard.get(about, unheard) * _fits(Put(*map(float, put)), answer)
        weights = heard.pop(matter, unheard) * np.array([*TEMPERS.values()])[:, None]
        for other in heard.values():
            weights = weights * other.sum(axis=1, keepdims=True)
        self.weights = weights / weights.sum()

    def chance_of_yes(self, put: Put) -> float:
        return float((self.weights * _fits(put, "comply")).sum())

    def hear(self, put: Put, answer: str) -> None:
        number = len(self.stage.marked("answered", self.who))
        self.stage.mark("answered", self.who, number, self.matter, answer, *put)
