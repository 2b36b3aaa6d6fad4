"""Unattended scenes about secrets: finding them, holding them over someone, and telling all."""

from ...agents.planning.planner import Intent
from ...npcs.graph.ties import Knowable, KnownFor, Membership, Secret
from ...npcs.graph.town_facts import Errand, News, Stirred
from ...npcs.sheets.names import EVERYONE
from ...npcs.terms.judging import judge
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.approach import approach
from ..scenes.duel import duel, prepare_for
from ..scenes.learning import expose
from ..scenes.reading import read
from .news import stir
from .upshot import Upshot, deed_of, goal_of, worth


def _hidden(table: Table, about: str, knower: str) -> list[Knowable]:
    world = table.world
    facts: list[Knowable] = [*world.out(Secret, about), *world.out(Membership, about)]
    return [f for f in facts if EVERYONE not in f.known_by and world.knows(knower, f.known_by)]


def _said(dirt: Knowable) -> str:
    return str(dirt).rstrip(".") if isinstance(dirt, Secret) else f"{dirt.who} is in {dirt.toward}"


def dig(table: Table, intent: Intent) -> Scene[Upshot]:
    actor, target = intent.actor, intent.target
    before = _hidden(table, target, actor)
    learned = yield from read(table, actor, target, seeking=["secret"])
    for dirt in _hidden(table, target, actor):
        if dirt not in before:
            return Upshot(f"{actor} watches {target}, and learns a secret: {_said(dirt)}", 6, True)
    found = f": {learned[0].rstrip('.')}" if learned else ", and learns nothing"
    return Upshot(f"{actor} watches {target}{found}", 1 if learned else 0)


def pump(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, target, about = table.world, intent.actor, intent.target, intent.other
    outcome = yield from approach(table, actor, target, deed_of(intent))
    if not outcome.won:
        return Upshot(f"{actor} asks {target} about {about}, and is told nothing", 1)
    for dirt in _hidden(table, about, target):
        if not world.knows(actor, dirt.known_by):
            world.put(dirt.told(actor))
            table.tell("insight", actor, target, f"{target} tells {actor}: {_said(dirt)}.")
            return Upshot(f"{actor} gets a secret out of {target}: {_said(dirt)}", 6, True)
    return Upshot(f"{actor} gets {target} talking about {about}, but hears nothing new", 1.5, True)


def leak(table: Table, intent: Intent) -> Scene[Upshot]:
    yield from ()
    world, actor, target = table.world, intent.actor, intent.target
    seen = intent.rests_on[0]
    dirt = world.get(type(seen), *seen.address[1:])
    assert isinstance(dirt, Knowable)
    text, influence = f"{actor} makes it public: {_said(dirt)}", world.sheet(target).influence
    if isinstance(dirt, Secret):
        expose(table, actor, dirt)
        text += f". {target} loses all Influence" * (world.sheet(target).influence < influence)
        for news in world.out(News, target):
            fame = world.get(KnownFor, target, news.toward, news.verb)
            if fame and str(news.act) == dirt.name:
                world.put(fame.told(EVERYONE))
                stir(table, news, [news.toward])
    else:
        world.put(dirt.told(EVERYONE), KnownFor(target, dirt.toward, (EVERYONE,)))
        table.tell("exposure", actor, target, f"{text}.", only=[EVERYONE])
    world.put(Stirred(target, actor, cause="made their secret public"))
    return Upshot(text, 8, True, "public")


def prepare(table: Table, intent: Intent) -> Scene[Upshot]:
    yield from ()
    actor, target, day = intent.actor, intent.target, table.world.calendar.day
    prepare_for(table, actor, target)
    table.world.put(Errand(actor, target, goal_of(intent), intent.why, actor, intent.faction, day))
    return Upshot(f"{actor} prepares to blackmail {target}", 1)


def blackmail(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, target, deed = table.world, intent.actor, intent.target, deed_of(intent)
    if not all(map(world.dominance, (actor, target))):
        return Upshot(f"{actor} thinks better of blackmailing {target}", 0, True)
    is_forbidden = judge(world, target, deed.acts).forbidden
    outcome = yield from duel(table, actor, target, deed)
    if outcome.won:
        world.put(Stirred(target, actor, cause="stooped to blackmail"))
        return Upshot(f"{actor} blackmails {target}, who will {deed}", max(7, worth(intent)), True)
    reason = "never" if is_forbidden else "not"
    return Upshot(f"{actor} tries blackmail, but {target} will {reason} {deed}", 5)
