"""What a deed risks, where its words fit none that the world or the library has."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from attrs import evolve

from ...agents.cues import words_of
from ...agents.policy import because
from ...agents.worths import GRAVE_DANGER, world_of
from ...npcs.graph.aims import written_deeds
from ...npcs.graph.cast import Cast
from ...npcs.graph.goal_parsing import is_a_practice
from ...npcs.sheets.character import Want
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import INDIFFERENT, is_serious
from ..engine.choosing import Wording, choose
from ..engine.event import Event
from ..engine.steps import GM, Scene, T
from ..engine.table import Table
from ..narration.narrator import say

R = TypeVar("R")
DANGERS = {"trifle": 0, "costly": 2, "grave": GRAVE_DANGER}
UNSAID = because("grave", "It is safer to take it for too much than too little.")


class RatedRisk(Event, kind="risk"):
    """The outcome is the GM's answer, or `unsaid`."""

    deed: Deed


def is_unrated(cast: Cast, doer: str, asker: str, deed: Deed) -> bool:
    """A bare act is its verb's plainest deed. Free words could be anything."""
    if deed.serious is not None or isinstance(deed, Want):
        return False
    if not deed.text and (deed.act.verb != "do" or is_a_practice(cast, deed.act.node)):
        return False
    written = written_deeds(world_of(cast), doer, deed.act, asker)
    if any(each.text == deed.text for each in written):
        return False
    # A cue fits only how the words begin, and more may be asked after it.
    if deed.like and "and" in words_of(deed.text or deed.act.node):
        return deed.danger < DANGERS["grave"]
    return not (deed.like or deed.has_effects or deed.danger)


def rated(deed: Deed, risk: str = UNSAID.move) -> Deed:
    serious = risk == "grave" or is_serious(deed, INDIFFERENT)
    return evolve(deed, danger=max(deed.danger, DANGERS[risk]), serious=serious)


def presumed(cast: Cast, doer: str, asker: str, deed: Deed) -> tuple[Deed, list[str]]:
    """For odds, where nobody is asked: the deed, and a note if it has been taken for grave."""
    if not is_unrated(cast, doer, asker, deed):
        return deed, []
    return rated(deed), [say(Phrase("risk presumed", who=doer, deed=deed))]


def rate(table: Table, doer: str, asker: str, deed: Deed) -> Scene[Deed]:
    if not is_unrated(table.world, doer, asker, deed):
        return deed
    wording, before = partial(Wording, {"deed": deed}), len(table.events)
    decision = yield from choose(table, GM, "risk", [*DANGERS], UNSAID, doer, wording)
    # An answer by hand is logged.
    is_said = decision is not UNSAID or len(table.events) > before
    table.record(RatedRisk(doer, "", deed, outcome=decision.move if is_said else "unsaid"), only=())
    return rated(deed, decision.move)


def rate_goal(table: Table, doer: str, asker: str, goal: Goal) -> Scene[Goal]:
    if goal.aim != "task" or not goal.deed:
        return goal
    return evolve(goal, deed=(yield from rate(table, doer, asker, goal.deed)))


def once_rated(rating: Scene[R], scene: Callable[[R], Scene[T]]) -> Scene[T]:
    return (yield from scene((yield from rating)))
