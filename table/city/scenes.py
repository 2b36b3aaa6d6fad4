"""Carrying out each kind of intent with the table's ordinary scenes."""

from collections.abc import Callable

from ...agents.planning.agendas import open_ambitions
from ...agents.planning.planner import Intent, Kind
from ...npcs.graph.town_facts import Stirred
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ..crowds.audience import Speech, Voice
from ..crowds.converts import opposite, share_won
from ..crowds.speech import already_heard, speak
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.deeds import face_temptations
from ..scenes.growth import change_self
from ..scenes.obligations import hold_for_the_story
from . import intrigue, pressing
from .brakes import acclaim
from .upshot import CARRIED, Upshot, goal_of
from .wording import plainly


def _rally(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, crowd, goal = table.world, intent.actor, intent.target, goal_of(intent)
    if already_heard(world, crowd, goal.contested):
        return Upshot(f"{actor} finds that {crowd} have heard enough for one day", 0)
    faction = world.faction(intent.faction)

    def voice(name: str, aim: Goal) -> Voice:
        return Voice(name, frame=(aim.deed.act.node if aim.deed else aim.node,))

    heckler = voice(intent.other, opposite(goal)) if intent.other else None
    agenda = open_ambitions(world, intent.faction)
    needs = [each.needs for each in agenda if (each.who, each.goal) == (crowd, goal)]
    before = share_won(world, crowd, goal)
    if needs and 100 * before >= needs[0]:
        return Upshot(f"{actor} finds that {crowd} need no urging to {plainly(goal)}", 0, True)
    turnout = world.house.turnout * (1 + faction.influence) / 100
    if needs:
        # A cause gathers pace: the nearer it is to what it needs, the nearer its turnout is too.
        turnout += max(0, needs[0] / 100 - turnout) * min(1, before * 100 / needs[0])
    heard = yield from speak(table, Speech(crowd, voice(actor, goal), goal, heckler, None, turnout))
    change = heard.gained - sum(bloc.lost for bloc in heard.blocs)
    text = f"{actor} calls on {crowd} to {plainly(goal)}"
    if change > 0:
        acclaim(world, actor)
        text += f", and wins {change:,}" + f" over {intent.other}'s heckling" * bool(heckler)
    elif heckler:
        text += f", but {intent.other} shouts them down"
        text += f" and turns {-change:,} the other way" * (change < 0)
    else:
        text += ", but nobody is moved"
    is_carried = bool(needs) and 100 * heard.share >= needs[0]
    text += f". That makes {heard.share:.0%}: it is carried" * is_carried
    table.tell("news", actor, crowd, f"{text}.", outcome="rally", only=[EVERYONE])
    if is_carried:
        return Upshot(text, CARRIED, True, "public")
    if needs:
        text += f": {heard.share:.0%} of the {needs[0]:g}% needed"
    return Upshot(text, min(7, 3 + 20 * abs(heard.share - before)), heard="public")


def _change(table: Table, intent: Intent) -> Scene[Upshot]:
    actor, goal = intent.actor, goal_of(intent)
    stirred = [fact for fact in intent.rests_on if isinstance(fact, Stirred)]
    if not (yield from change_self(table, actor, goal)):
        return Upshot(f"{actor} tries and fails to {plainly(goal)}", 1)
    if not goal.destroy:
        # Nobody takes up a feeling and drops it again in the same week.
        hold_for_the_story(table.world, actor, goal)
    if stirred:
        text = f"{actor} resolves to {plainly(goal)}, who {stirred[0].cause}"
        return Upshot(text, 5 if goal.destroy else 3 if stirred[0].is_grateful else 4, True)
    if goal.aim == "intimacy":
        return Upshot(f"{actor} is ready to {plainly(goal)}", 1.5, True)
    return Upshot(f"{actor} manages to {plainly(goal)}", 3 if goal.virtue else 7, True)


def _indulge(table: Table, intent: Intent) -> Scene[Upshot]:
    start = len(table.events)
    yield from face_temptations(table, intent.actor, [intent.other])
    if any(event.outcome == f"do {intent.other}" for event in table.events[start:]):
        return Upshot(f"{intent.actor} gives in to {intent.other}", 2)
    return Upshot(f"{intent.actor} keeps away from {intent.other}, with an effort", 0.5)


SCENES: dict[Kind, Callable[[Table, Intent], Scene[Upshot]]] = {
    "ask": pressing.ask,
    "enlist": pressing.enlist,
    "lean": pressing.lean,
    "warn": pressing.give_warning,
    "dig": intrigue.dig,
    "pump": intrigue.pump,
    "leak": intrigue.leak,
    "prepare": intrigue.prepare,
    "blackmail": intrigue.blackmail,
    "rally": _rally,
    "change": _change,
    "indulge": _indulge,
    "settle": pressing.settle,
}
