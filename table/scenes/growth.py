"""Changing one's own traits."""

from ...npcs.graph.states import ThisStory
from ...npcs.sheets.character import Motivation
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import pointless
from ...rules.acts import motivation_change_cost, paradigm_change_cost
from ...rules.dice import EXALTED, Pool
from ...rules.errors import SuasionError
from ..engine.rolling import effort, opposed
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from ..engine.willpower import spend, summon_will
from . import events
from .deeds import count_virtue
from .obligations import bring_about
from .passing import pass_time

FAILING_COST = 1


@resumable
def change_self(table: Table, who: str, goal: Goal) -> Scene[bool]:
    """Give a scene to changing a trait, or a day if it is the Paradigm. True if it takes.

    Adding a Motivation or a Paradigm replaces the old.
    """
    world, sheet = table.world, table.world.sheet(who)
    _check(table, who, goal)
    if goal.aim not in sheet.lost:
        summon_will(table, who)
    cost, dice = 0, None
    if goal.aim == "failing":
        cost = FAILING_COST
    elif goal.aim == "motivation":
        cost, dice = motivation_change_cost(sheet.willpower), sheet.willpower
    elif goal.aim == "paradigm":
        cost, dice = paradigm_change_cost(world.willpower(who)), sheet.essence
    if cost > world.willpower(who):
        raise SuasionError(f"that takes {cost} Willpower, and {who} has too little. Rest first.")
    spend(world, who, cost)
    succeeds = True
    if goal.aim == "failing" and goal.virtue:
        dice = yield from count_virtue(table, who, goal.virtue, is_needed=True)
    if dice is not None:
        purpose = Phrase("for.changing")
        pool, bought = yield from effort(table, who, purpose, Pool(dice, die=EXALTED), [who])
        rolled = yield from opposed(table, who, purpose, pool, [who], bought, is_opposed=False)
        succeeds = rolled.successes > 0
    if succeeds:
        if goal.aim == "motivation":
            world.put_sheet(sheet.with_motivations())
        elif goal.aim == "paradigm":
            world.put_sheet(sheet.with_paradigm(None))
        bring_about(world, who, goal)
    outcome = "success" if succeeds else "failure"
    table.record(events.Grew(who, "", goal, outcome=outcome), only=[who])
    if not table.unattended:
        yield from pass_time(table, "day" if goal.aim == "paradigm" else "scene")
    return succeeds


def _check(table: Table, who: str, goal: Goal) -> None:
    is_replaced = goal.aim in ("motivation", "paradigm")
    if goal.aim == "task" or (goal.aim == "failing" and not goal.destroy):
        raise SuasionError("only others can give a Task or a Failing. Choose another change.")
    if is_replaced and goal.destroy:
        raise SuasionError(f"a {goal.aim.title()} is changed by taking another: add {goal.aim} ...")
    if not is_replaced and (problem := pointless(table.world, who, goal)):
        raise SuasionError(problem)
    # What was destroyed may be replaced at once; a character cannot go without for a story.
    is_lost = goal.aim in table.world.sheet(who).lost
    if goal.trait in table.world.of(ThisStory, who).fixed and not is_lost:
        raise SuasionError(f"{who} gave way on that in this story. It holds until the story ends.")


def complete_motivation(table: Table, who: str, next_motivation: Motivation) -> None:
    """A Motivation that has been achieved gives way to a new one, at no cost."""
    sheet = table.world.sheet(who)
    if not sheet.motivations:
        raise SuasionError(f"{who} has no Motivation to complete. Take one up instead.")
    table.world.put_sheet(sheet.with_motivations(next_motivation, *sheet.motivations[1:]))
    table.record(events.Fulfilled(who, "", next_motivation.phrase, outcome="success"), only=[who])
