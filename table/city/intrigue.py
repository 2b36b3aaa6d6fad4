"""Unattended scenes about secrets: finding them, holding them over someone, and telling all."""

from ...agents import wants
from ...agents.planning.planner import Intent, dirt_phrase
from ...npcs.graph.ties import Knowable, KnownFor, Membership, Secret
from ...npcs.graph.town_facts import Errand, News, Stirred
from ...npcs.sheets.deed import confronting
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import judge
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.duel import duel, prepare_for
from ..scenes.events import Exposed, Learnt
from ..scenes.learning import expose, give_away
from ..scenes.reading import read
from .news import stir
from .pressing import press
from .upshot import Upshot, deed_of, goal_of, said, worth


def _hidden(table: Table, about: str, knower: str) -> list[Knowable]:
    world = table.world
    facts: list[Knowable] = [*world.out(Secret, about), *world.out(Membership, about)]
    return [f for f in facts if EVERYONE not in f.known_by and world.knows(knower, f.known_by)]


def dig(table: Table, intent: Intent) -> Scene[Upshot]:
    actor, target = intent.actor, intent.target
    before, start = _hidden(table, target, actor), len(table.events)
    yield from read(table, actor, target, seeking=["secret"])
    for dirt in _hidden(table, target, actor):
        if dirt not in before:
            return Upshot(said("upshot.watched", intent, dirt=dirt_phrase(dirt)), 6, True)
    for event in table.events[start:]:
        if isinstance(event, Learnt) and event.outcome != "nothing":
            finding = (event.seen_by(actor) or event).finding
            return Upshot(said("upshot.watched", intent, finding=finding), 1)
    return Upshot(said("upshot.watched", intent), 0)


def pump(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, target = table.world, intent.actor, intent.target
    outcome, turn = yield from press(table, intent, deed_of(intent))
    if not outcome.won:
        return turn or Upshot(said("upshot.told nothing", intent), 1)
    for dirt in _hidden(table, intent.other, target):
        if not world.knows(actor, dirt.known_by):
            world.put(dirt.told(actor))
            told = Phrase("found.told", teller=target, hearer=actor, dirt=dirt_phrase(dirt))
            table.record(Learnt(actor, target, told))
            return Upshot(said("upshot.pumped", intent, dirt=dirt_phrase(dirt)), 6, True)
    return Upshot(said("upshot.pumped", intent), 1.5, True)


def leak(table: Table, intent: Intent) -> Scene[Upshot]:
    yield from ()
    world, actor, target = table.world, intent.actor, intent.target
    seen, influence = intent.rests_on[0], world.sheet(target).influence
    dirt = world.get(type(seen), *seen.address[1:])
    assert isinstance(dirt, Knowable)
    if isinstance(dirt, Secret):
        expose(table, actor, dirt)
        for news in world.out(News, target):
            fame = world.get(KnownFor, target, news.toward, news.verb)
            if fame and dirt.name.endswith(str(news.act)):
                world.put(fame.told(EVERYONE))
                stir(table, news, [news.toward])
    else:
        give_away(table, actor, target)
        world.put(dirt.told(EVERYONE), KnownFor(target, dirt.toward, (EVERYONE,)))
        table.record(Exposed(actor, target, dirt_phrase(dirt)), only=[EVERYONE], in_person=[actor])
    world.put(Stirred(target, actor, cause=Phrase("cause.leak")))
    strips = world.sheet(target).influence < influence
    says = said("upshot.leaked", intent, dirt=dirt_phrase(dirt), strips_influence=strips)
    return Upshot(says, 8, True, "public")


def prepare(table: Table, intent: Intent) -> Scene[Upshot]:
    yield from ()
    actor, target, day = intent.actor, intent.target, table.world.calendar.day
    prepare_for(table, actor, target)
    table.world.put(Errand(actor, target, goal_of(intent), intent.why, actor, intent.faction, day))
    return Upshot(said("upshot.prepared", intent), 1)


def blackmail(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, target, deed = table.world, intent.actor, intent.target, deed_of(intent)
    is_willing = wants.is_willing(world, actor, confronting(target))
    if not (is_willing and all(map(world.dominance, (actor, target)))):
        return Upshot(said("upshot.backed off", intent), 0, True)
    is_forbidden = judge(world, target, deed.acts).forbidden
    outcome = yield from duel(table, actor, target, deed)
    if outcome.won:
        world.put(Stirred(target, actor, cause=Phrase("cause.blackmail")))
        return Upshot(said("upshot.blackmailed", intent), max(7, worth(intent)), True)
    return Upshot(said("upshot.defied", intent, is_forbidden=is_forbidden), 5)
