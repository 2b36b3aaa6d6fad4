"""Carrying out each kind of intent with the table's ordinary scenes."""

from collections.abc import Callable

from attrs import evolve

from ...agents.planning.agendas import open_ambitions
from ...agents.planning.intent import Intent, Kind
from ...npcs.graph.town_facts import News, Pursuit, Stirred
from ...npcs.sheets.character import Motivation
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ..crowds.audience import Speech, Voice
from ..crowds.carrying import carry
from ..crowds.converts import share_won
from ..crowds.speech import already_heard, kept_from, speak
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.deeds import face_temptations
from ..scenes.events import Did
from ..scenes.growth import change_self, complete_motivation
from ..scenes.meeting import train_acting, train_reputation
from ..scenes.obligations import hold_for_the_story
from ..scenes.outcomes import take_turn
from . import doing, intrigue, lies, pressing
from .brakes import acclaim
from .upshot import CARRIED, Upshot, deed_of, goal_of, said

GAIN = 0.02
"""The part of a crowd that makes a rally worth another."""


def _rally(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, crowd, goal = table.world, intent.actor, intent.target, goal_of(intent)
    if already_heard(world, crowd, goal.contested):
        return Upshot(said("upshot.heard enough", intent), 0)
    faction = world.faction(intent.faction)

    def voice(name: str, aim: Goal) -> Voice:
        return Voice(name, frame=(aim.about,))

    heckler = (
        voice(intent.other, goal.opposite)
        if intent.other and not kept_from(world, intent.other, crowd)
        else None
    )
    agenda = open_ambitions(world, intent.faction)
    needs = [each.needs for each in agenda if (each.who, each.goal) == (crowd, goal)]
    before = share_won(world, crowd, goal)
    if needs and 100 * before >= needs[0]:
        carry(table, crowd, goal, actor)
        return Upshot(said("upshot.already won", intent), 0, True)
    turnout = world.house.turnout * (1 + faction.influence) / 100
    if needs:
        # A cause gathers pace: the nearer it is to what it needs, the nearer its turnout is too.
        turnout += max(0, needs[0] / 100 - turnout) * min(1, before * 100 / needs[0])
    heard = yield from speak(table, Speech(crowd, voice(actor, goal), goal, heckler, None, turnout))
    change = heard.gained - sum(bloc.lost for bloc in heard.blocs)
    if change > 0:
        acclaim(world, world.face_of(actor))
    share = share_won(world, crowd, goal)
    carried = share if needs and 100 * share >= needs[0] else 0
    says = rally = said(
        "upshot.rallied", intent, won=max(0, change), lost=max(0, -change), carried=carried
    )
    if needs and not carried:
        short = min(share, (needs[0] - 1) / 100)  # It is not rounded up to what it lacks.
        says = Phrase("upshot.short of", rally=rally, share=short, needs=needs[0])
    weight = CARRIED if carried else min(6 if needs else 4, 2 + 20 * abs(share - before))
    return Upshot(says, weight, bool(carried), "public", rally, has_gained=share > before + GAIN)


def _change(table: Table, intent: Intent) -> Scene[Upshot]:
    actor, goal = intent.actor, goal_of(intent)
    if goal.deed and any(isinstance(fact, Pursuit) for fact in intent.rests_on):
        complete_motivation(table, actor, Motivation(goal.deed.act))
        return Upshot(said("upshot.fulfilled", intent), 7, True)
    stirred = [fact for fact in intent.rests_on if isinstance(fact, Stirred)]
    if not (yield from change_self(table, actor, goal)):
        return Upshot(said("upshot.unchanged", intent), 1)
    if not goal.destroy:
        # Nobody takes up a feeling and drops it again in the same week.
        hold_for_the_story(table.world, actor, goal)
    if stirred:
        says = said("upshot.changed", intent, cause=stirred[0].cause, asker=actor)
        return Upshot(says, 5 if goal.destroy else 3 if stirred[0].is_grateful else 4, True)
    is_easy = goal.aim == "intimacy"
    weight = 1.5 if is_easy else 3 if goal.virtue else 7
    return Upshot(said("upshot.changed", intent, is_easy=is_easy), weight, True)


def _train(table: Table, intent: Intent) -> Scene[Upshot]:
    yield from ()
    if intent.other:
        train_acting(table, intent.actor, disguise=True)
    else:
        train_reputation(table, intent.actor, ["public"])
    return Upshot(said("upshot.trained", intent), 2, True)


def _indulge(table: Table, intent: Intent) -> Scene[Upshot]:
    start = len(table.events)
    yield from face_temptations(table, intent.actor, [intent.other])
    if any(isinstance(each, Did) and each.deed.act.verb == "do" for each in table.events[start:]):
        return Upshot(said("upshot.indulged", intent), 2)
    return Upshot(said("upshot.abstained", intent), 0.5)


def _rumor(table: Table, intent: Intent) -> Scene[Upshot]:
    """Only the draft's line for it. The night's talk does the rest."""
    yield from ()
    deed = deed_of(intent)
    news = table.world.get(News, intent.actor, deed.act.node, deed.act.verb)
    was_asked = bool(news and news.was_asked)
    says = Phrase("upshot.rumored", target=intent.actor, deed=deed, was_asked=was_asked)
    return Upshot(says, 6, heard="rumor")


def _turn(table: Table, intent: Intent) -> Scene[Upshot]:
    yield from ()
    turn = intent.turn
    assert turn
    take_turn(table, turn)
    if turn.is_public:
        return Upshot(turn.says, turn.weight, True, "public", turn.says)
    return Upshot(turn.says, turn.weight, True)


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
    "court": pressing.court,
    "sound": intrigue.sound,
    "train": _train,
    "settle": pressing.settle,
    "rumor": _rumor,
    "do": doing.do,
    "order": doing.order,
    "plot": doing.plot,
    "journey": doing.journey,
    "search": doing.search,
    "quit": doing.give_up,
    "petition": pressing.plead,
    "turn": _turn,
    "slander": lies.slander,
    "gossip": lies.gossip,
    "verify": lies.check,
}

UNHURRIED = ("court", "sound", "dig", "pump")
"""Groundwork, which is no setback if it turns up nothing."""


def play_step(table: Table, intent: Intent) -> Scene[Upshot]:
    """A scene, noted and told as the step of a plan that it is."""
    upshot = yield from SCENES[intent.kind](table, intent)
    if not (past := intent.headway):
        return upshot
    now = past.but(day=table.world.calendar.day, steps=past.steps + 1)
    if not (upshot.is_done or upshot.has_gained or intent.kind in UNHURRIED):
        now = now.but(setbacks=past.setbacks + 1, whim=table.rng.getrandbits(24))
    table.world.put(now)
    if not intent.purpose:
        return upshot
    return evolve(upshot, says=Phrase("upshot.toward", purpose=intent.purpose, says=upshot.says))
