"""What follows a social attack: Capitulation, or Hesitation."""

from attrs import evolve

from ...npcs.graph.states import ThisStory
from ...npcs.graph.ties import Duty, Pile, Trait
from ...npcs.sheets.character import Motivation
from ...npcs.sheets.goal import Goal
from ...npcs.terms.judging import pointless, trait_of
from ...npcs.world import World
from ..engine.table import Table
from . import events
from .learning import learn
from .outcomes import achieve


def warn(table: Table, teller: str, pile: Pile) -> None:
    """Tell the target of a subtle attack what is being done to it."""
    if pile.obligations:
        table.world.put(evolve(pile, noticed=True))
    noticed = events.Noticed(teller, pile.toward, pile.who, pile.goal)
    table.record(noticed, in_person=(teller, pile.toward, pile.who))


def impose(table: Table, attacker: str, target: str, goal: Goal) -> None:
    """A goal comes about by Capitulation, and holds until the story ends."""
    world = table.world
    if goal.aim == "task" and goal.deed:
        world.put(Duty(target, attacker, goal.deed))
        return
    bring_about(world, target, goal, known_by=(attacker,))
    if goal.destroy and not goal.virtue:
        learn(world, attacker, target, lost=goal.aim)
    hold_for_the_story(world, target, goal)
    achieve(table, target, goal, attacker)


def hold_for_the_story(world: World, who: str, goal: Goal) -> None:
    world.amend(ThisStory, who, fixed=(*world.of(ThisStory, who).fixed, goal.trait))


def bring_about(world: World, who: str, goal: Goal, known_by: tuple[str, ...] = ()) -> None:
    """Add or destroy the trait that a goal names."""
    if pointless(world, who, goal):
        return
    sheet = world.sheet(who)
    if goal.aim == "paradigm":
        paradigm = goal.paradigm and evolve(goal.paradigm, known_by=known_by)
        world.put_sheet(sheet.with_paradigm(paradigm))
    elif goal.aim == "motivation" and goal.deed:
        new = Motivation(goal.deed.act, goal.deed.text, known_by)
        world.put_sheet(sheet.with_motivations(*sheet.motivations, new))
    elif goal.aim == "motivation":
        kept = [*sheet.motivations]
        kept.remove(next(each for each in kept if not goal.spares(each)))
        world.put_sheet(sheet.with_motivations(*kept))
    elif held := trait_of(world, who, goal):
        world.drop(held)
    elif goal.virtue and (goal.aim == "intimacy" or goal.aim == "failing"):
        newest = max((trait.gained for trait in world.traits(who)), default=0)
        world.put(Trait(who, goal.node, known_by, goal.aim, goal.virtue, gained=newest + 1))
