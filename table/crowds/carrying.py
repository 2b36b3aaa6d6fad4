"""A cause that has won enough of a crowd is carried, and then counts as a person's deed does."""

from collections.abc import Iterator

from attrs import evolve

from ...agents.deeds import complete, meant, stock_of
from ...npcs.graph.aims import Aim, aims_about
from ...npcs.graph.crowd_facts import Carried
from ...npcs.knowledge.bare_deeds import without_terms
from ...npcs.sheets.deed import WORDS_ALONE, Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.terms.conditions import dots, faction_of, related
from ...npcs.world import World
from ...rules.acts import Act
from ..engine.table import Table
from ..scenes.deeds import become_known
from ..scenes.outcomes import achieve
from . import events
from .converts import share_won

MOST = 50
"""The percentage that carries a cause which is nobody's aim."""
SPENT = 0.1
"""With less of a crowd still for it, a cause that was carried in an earlier week can be again."""
ENMITIES = ("is at odds with", "opposes", "hates")


def forget_if_spent(world: World, crowd: str, goal: Goal) -> None:
    past = world.get(Carried, crowd, key=goal.contested)
    is_old = past and world.calendar.day - past.day >= world.house.days_a_story
    if past and is_old and share_won(world, crowd, goal) < SPENT:
        world.drop(past)


def carry(table: Table, crowd: str, goal: Goal, speaker: str, share: float | None = None) -> None:
    """If enough are won, or this `share` of them, it is done. What follows happens once."""
    world = table.world
    about = aims_about(world, goal.about)
    aims = [aim for aim in about if aim.of == crowd and aim.goal.contested == goal.contested]
    is_new = not world.get(Carried, crowd, key=goal.contested)
    is_act = goal.aim == "task" and goal.deed and not goal.deed.act.is_passing_up
    if not (aims or (is_new and is_act)) or (goal.deed and goal.deed.like == WORDS_ALONE):
        return
    percent = 100 * (share_won(world, crowd, goal) if share is None else share)
    reached = [aim for aim in aims if percent >= (aim.needs or MOST)]
    if not (reached if aims else percent >= MOST):
        return
    world.put(Carried(crowd, goal.contested, world.calendar.day))
    table.record(events.Rose(crowd, speaker, goal), only=[EVERYONE])
    storyline = table.storyline
    # An aim that has ended lends a cause its words, but not its effects a second time.
    for done in [aim.goal for aim in reached] or [without_terms(goal)]:
        if is_new and done.aim == "task" and done.deed:
            done, is_new = (
                Goal.task(_with_effects(table, crowd, done.deed, speaker, reached)),
                False,
            )
        achieve(table, crowd, done, speaker, percent)
    table.storyline = storyline


def _with_effects(table: Table, crowd: str, deed: Deed, speaker: str, aims: list[Aim]) -> Deed:
    """A practice such as `strike` names nobody, so it falls on an enemy of those behind it."""
    world = table.world
    table.storyline = table.storyline or next((aim.story for aim in aims), "")
    deed, act = complete(world, deed, crowd, speaker), deed.act
    if act.verb == "do" and not deed.has_effects:
        sides = [*(aim.who for aim in aims), *world.factions(speaker), speaker]
        if not (victim := next(_victims(world, sides), "")):
            return deed
        act = Act("harm", victim)
        blows = (
            meant(world, Deed(act, words, like=deed.like), crowd)
            for words in (str(deed), deed.act.node)
        )
        if not (blow := next((each for each in blows if each.has_effects), None)):
            return deed
        deed = evolve(deed, like=blow.like, **blow.terms())
    if act.verb != "do" and act.node != speaker and (stock := stock_of(world, deed)):
        # It is laid at the speaker's door, for those who care to answer.
        blamed = Deed(act, stock.text, like=deed.like) if act != deed.act else deed
        become_known(table, world.face_of(speaker), act, blamed, "", [EVERYONE])
    return deed


def _victims(world: World, sides: list[str]) -> Iterator[str]:
    """Their enemies; or failing those, whichever faction has most to lose."""
    foes = [foe for side in sides for test in ENMITIES for foe in related(world, side, test)]
    others = sorted(
        world.faction_names(),
        key=lambda name: (-dots(world, name, "wealth"), -dots(world, name, "influence"), name),
    )
    for name in (*foes, *others):
        is_npc = not world.sheet(name).pc if world.is_character(name) else faction_of(world, name)
        if is_npc and name not in sides and name not in world.hidden and not world.is_gone(name):
            yield name
