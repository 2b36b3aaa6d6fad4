"""How aims end: won by a deed or by how things stand, foiled, late or pointless."""

import re
from collections.abc import Iterable, Iterator

from ...agents.deeds import gravity
from ...npcs.graph.aims import WRITTEN, Aim, Ending, aims_about, aims_named, every_aim
from ...npcs.graph.states import Flag
from ...npcs.graph.ties import Duty, Pile
from ...npcs.graph.town_facts import Errand
from ...npcs.sheets.deed import WORDS_ALONE, Deed
from ...npcs.sheets.goal import Goal
from ...npcs.terms.conditions import holds
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS
from ...rules.words import folded
from ..engine.table import Table
from .events import AimEnded


def met_by(world: World, doer: str, goal: Goal, asker: str = "") -> list[Aim]:
    """The open aims that are won if this is done, whoever brought it about."""
    aims = aims_about(world, goal.about)
    aims = [aim for aim in aims if not aim.until and aim.of in ("", doer)]
    if not goal.deed:
        return [aim for aim in aims if str(aim.goal) == str(goal)]
    return [aim for aim in aims if _is_met(world, aim, goal.deed, doer, asker)]


def _is_met(world: World, aim: Aim, done: Deed, doer: str, asker: str) -> bool:
    if not (sought := aim.goal.deed) or done.like == WORDS_ALONE != sought.like:
        return False
    if sought.text or sought.like or sought.has_effects:
        is_same = folded(sought.text) == folded(done.text) or (
            sought.like and sought.like == done.like
        )
        return bool(is_same) and sought.act == done.act and bool(aim.of or aim.who in (doer, asker))
    verbs = (
        HOSTILE_VERBS
        if aim.kind not in WRITTEN and sought.act.verb == "harm"
        else (sought.act.verb,)
    )
    is_theirs = aim.of or aim.who in (doer, asker, *world.factions(doer))
    return bool(is_theirs) and done.act.verb in verbs and gravity(world, done) >= aim.gravity


def end(table: Table, aim: Aim, ending: Ending) -> None:
    world, day = table.world, table.world.calendar.day
    world.put(aim.but(ending=ending, ended=day))
    if ending == "won" and aim.name:
        world.put(Flag(folded(aim.name), day))
    if aim.of:
        begun: list[Pile | Errand] = [*world.into(Pile, aim.of), *world.into(Errand, aim.of)]
        same = (each for each in begun if _is_same(each.goal, aim.goal))
        world.drop(*(each for each in same if ending == "won" and not world.sheet(each.who).pc))
    table.record(AimEnded(aim.who, "", aim.phrase, aim.story, outcome=ending), only=())


def _is_same(one: Goal, other: Goal) -> bool:
    texts = {goal.deed.text for goal in (one, other) if goal.deed}
    return one.contested == other.contested and len(texts - {""}) < 2


def review(table: Table, aims: Iterable[Aim]) -> None:
    """End those of these that are over."""
    world = table.world
    for aim in aims:
        if ending := _ending(world, aim):
            end(table, aim, ending)


def named_in(world: World, goal: Goal | None) -> Iterator[str]:
    """Those whom a deed's words name in passing, by a word that is in nobody else's name."""
    text = goal.deed.text if goal and goal.deed else ""
    for word in filter(str.istitle, re.findall(r" (\w{3,})\b(?!['\u2019])", text)):
        if len(bearers := [name for name in world.names() if word in name.split()]) == 1:
            yield bearers[0]


def overtake(table: Table, dead: str) -> None:
    """What was written or sworn of the living is moot: "marry her before the Duke can".

    Not so what has effects of its own, or waits for something, which may be this very death.
    """
    world = table.world
    world.drop(*[duty for duty in world.every(Duty) if _needs_alive(world, duty, dead)])
    if any(dead in event.status for event in world.setting.events):
        return
    for aim in (each for each in every_aim(world) if each.kind in WRITTEN):
        is_meant = aim.terms.has_effects or any(each.test != "after" for each in aim.terms.when)
        if not is_meant and dead in named_in(world, aim.goal):
            end(table, aim, "pointless")


def _needs_alive(world: World, duty: Duty, name: str) -> bool:
    """To poison the Duke does, and a threat to tell him. A promise to avenge him does not."""
    deed = duty.deed
    if deed.act.node == name:
        return duty.lasts is None and (deed.has_effects or deed.act.verb in HOSTILE_VERBS)
    opening = Goal.task(Deed(deed.act, " ".join(deed.text.split()[:3])))
    return duty.kind == "threat" and name in named_in(world, opening)


def _ending(world: World, aim: Aim) -> Ending:
    if aim.until and all(holds(world, clause, aim.who) for clause in aim.until):
        return "won"
    if world.is_gone(aim.who) or (aim.of and world.is_gone(aim.of)):
        return "foiled"
    if world.is_gone(aim.toward):
        return "foiled" if aim.goal.deed and aim.goal.deed.act.verb == "help" else "pointless"
    if aim.deadline and world.calendar.day > aim.deadline:
        return "late"
    # A flag is never unset, so one that bars it does so for good.
    if any(not each.test and holds(world, each) for each in aim.terms.unless):
        return "foiled"
    # The dead come to nothing more.
    if any(
        each.who and world.is_gone(each.who) and not holds(world, each) for each in aim.terms.when
    ):
        return "pointless"
    awaited = [each.name for each in aim.terms.when if not each.test and not holds(world, each)]
    for flag in awaited:
        ways = aims_named(world, flag)
        if ways and all(each.ending for each in ways):
            return "pointless"
    return ""
