"""What lies between undertaking a deed and doing it: a journey, and preparation for a grave one."""

from attrs import evolve

from ...npcs.graph.plans import Plot, Sojourn
from ...npcs.graph.ties import Custody
from ...npcs.graph.town_facts import UNSAID
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ..deeds import days_to_prepare, is_kept_from, is_out_of_reach
from .intent import Intent
from .planner import Planner
from .ways import journey

LONGEST_STAY = 6
"""Days away from home with nothing done."""


def steps_of(mind: Planner, doer: str, deed: Deed) -> tuple[Intent, ...] | None:
    """The doer's own, or None if it could not get there."""
    world, node, stock = mind.town.world, deed.act.node, mind.town.stock_for(deed, doer)
    if is_kept_from(world, deed, stock, doer, mind.me):
        return None
    steps = [Intent("do", doer, node, UNSAID, Goal.task(deed))]
    if days_to_prepare(world, deed, stock):
        steps.insert(0, evolve(steps[0], kind="plot"))
    if is_out_of_reach(world, doer, deed, stock):
        if not (going := journey(mind, doer, node)):
            return None
        steps.insert(0, going)
    return tuple(steps)


def next_in(mind: Planner, plot: Plot) -> Intent | None:
    """What the doer does about a plot today, if anything."""
    world, me, deed = mind.town.world, mind.me, plot.deed
    if is_kept_from(world, deed, stock := mind.town.stock_for(deed, me), me, plot.asker):
        return None
    if is_out_of_reach(world, me, deed, stock):
        step = Intent("journey", me, plot.toward, mind.why("far", who=plot.toward))
    elif not plot.is_laid or plot.ready <= world.calendar.day:
        step = Intent("do" if plot.is_laid else "plot", me, plot.toward, UNSAID, Goal.task(deed))
    else:
        return None
    return evolve(step, rests_on=(plot,), sent_by=plot.asker, storyline=plot.storyline)


def go_home(mind: Planner) -> Intent | None:
    world = mind.town.world
    stay = world.get(Sojourn, mind.me)
    if not stay or world.out(Plot, mind.me) or world.calendar.day < stay.day + LONGEST_STAY:
        return None
    if world.into(Custody, mind.me):
        return None
    return Intent("journey", mind.me, "", mind.why("homesick"), storyline=stay.storyline)
