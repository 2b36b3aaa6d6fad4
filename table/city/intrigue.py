"""Unattended scenes about secrets: finding them, holding them over someone, and telling all."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from ...agents import wants
from ...agents.planning.intent import Intent, dirt_phrase
from ...agents.planning.lies import would_lie
from ...agents.scruples import keeps, objects
from ...npcs.graph.beliefs import Belief
from ...npcs.graph.states import Guise
from ...npcs.graph.ties import Knowable, KnownFor, Mask, Membership, Scrutiny, Secret
from ...npcs.graph.town_facts import News, Pursuit, Stirred
from ...npcs.knowledge.disguises import wearing
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.deed import confronting, exposing
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import MOTIVATION, judge
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.claims import state
from ..scenes.duel import duel, prepare_for
from ..scenes.events import Exposed, Learnt
from ..scenes.learning import bring_up, expose, give_away
from ..scenes.persuade import persuade
from ..scenes.reading import buy_insights, read
from .lies import denounce
from .pressing import errand
from .upshot import Upshot, deed_of, said, worth

VIGIL = 4
"""House: the dice that each day of watching someone adds to a reading."""


def _hidden(table: Table, about: str, knower: str) -> list[Knowable]:
    world = table.world
    facts: list[Knowable] = [*world.out(Secret, about), *world.out(Membership, about)]
    return [f for f in facts if EVERYONE not in f.known_by and world.knows(knower, f.known_by)]


def _deny(table: Table, speaker: str, asker: str, about: str) -> Belief | None:
    """Asked outright, it says that there is nothing to tell. An honest one will only not say."""
    world = table.world
    is_true = all(world.knows(asker, each.known_by) for each in _hidden(table, about, speaker))
    if is_true or would_lie(world, speaker, table.personality(speaker)):
        return state(table, speaker, asker, Claim("secret", about, is_denial=True), not is_true)[0]
    return None


@contextmanager
def masked(table: Table, who: str, victim: str, is_dirty: bool = True) -> Iterator[str]:
    """Dirty work is done under a persona that the victim cannot see behind. Gives its name."""
    world, before = table.world, table.world.of(Guise, who).persona
    masks = (m.toward for m in world.out(Mask, who) if not world.knows(victim, m.known_by))
    worn = before or (next(masks, "") if is_dirty else "")
    with wearing(world, who, worn) if worn else nullcontext():
        yield worn


def sound(table: Table, intent: Intent) -> Scene[Upshot]:
    """The talk is steered to what the target lives for, so that is not at double the price."""
    bring_up(table.world, intent.actor, intent.target, MOTIVATION)
    start = len(table.events)
    yield from read(table, intent.actor, intent.target, seeking=[MOTIVATION, "nature"])
    finding = _finding(table, intent.actor, start)
    return Upshot(said("upshot.sounded", intent, finding=finding), 1.5 if finding else 0)


def _finding(table: Table, reader: str, start: int) -> Phrase | None:
    found = (e for e in table.events[start:] if isinstance(e, Learnt) and e.outcome != "nothing")
    return next(((event.seen_by(reader) or event).finding for event in found), None)


def dig(table: Table, intent: Intent) -> Scene[Upshot]:
    actor, target = intent.actor, intent.target
    before, start = _hidden(table, target, actor), len(table.events)
    # Watching has turned up nothing, so this time it asks.
    if past := table.world.get(Pursuit, actor, target, intent.matter):
        _deny(table, target, actor, target)
    yield from read(
        table, actor, target, seeking=["secret", "truth"], dice=VIGIL * (1 + bool(past))
    )
    for dirt in _hidden(table, target, actor):
        if dirt not in before:
            return Upshot(said("upshot.watched", intent, dirt=dirt_phrase(dirt)), 6, True)
    finding = _finding(table, actor, start)
    return Upshot(said("upshot.watched", intent, finding=finding), 1 if finding else 0)


def pump(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, target = table.world, intent.actor, intent.target
    known = _hidden(table, intent.other, target)
    is_loyal = objects(world, target, exposing(intent.other))
    # Gossip is coaxed out of someone, and is worth no duel.
    if is_loyal or not (yield from persuade(table, actor, target, deed_of(intent))).won:
        return (yield from _put_off(table, intent))
    for dirt in known:
        if not (world.knows(actor, dirt.known_by) or keeps(world, target, dirt)):
            world.put(dirt.told(actor))
            told = Phrase("found.told", teller=target, hearer=actor, dirt=dirt_phrase(dirt))
            table.record(Learnt(actor, target, told))
            return Upshot(said("upshot.pumped", intent, dirt=dirt_phrase(dirt)), 6, True)
    return Upshot(said("upshot.pumped", intent), 1.5, True)


def _put_off(table: Table, intent: Intent) -> Scene[Upshot]:
    """An informant who will not talk pleads ignorance, and the asker weighs that."""
    world, actor, target = table.world, intent.actor, intent.target
    if not (told := _deny(table, target, actor, intent.other)):
        return Upshot(said("upshot.told nothing", intent), 1)
    if world.get(Scrutiny, actor, target):
        yield from buy_insights(table, actor, target, ["truth"])
    else:
        yield from read(table, actor, target, seeking=["truth"])
    is_lie = bool(told.liar)
    is_caught = is_lie and world.current(told) != told
    says = said("upshot.denied", intent, is_lie=is_lie, is_caught=is_caught)
    return Upshot(says, 4 if is_caught else 2 if is_lie else 1)


def leak(table: Table, intent: Intent) -> Scene[Upshot]:
    seen = intent.rests_on[0]
    if not table.world.current(seen):
        return (yield from denounce(table, intent))
    with masked(table, intent.actor, intent.target) as persona:
        return _leak(table, intent, persona)


def _leak(table: Table, intent: Intent, persona: str) -> Upshot:
    world, actor, target = table.world, intent.actor, intent.target
    seen, influence = intent.rests_on[0], world.sheet(target).influence
    dirt = world.current(seen)
    assert isinstance(dirt, Knowable)
    if isinstance(dirt, Secret):
        expose(table, actor, dirt)
        for news in world.out(News, target):
            fame = world.get(KnownFor, target, news.toward, news.verb)
            if fame and dirt.name.endswith(str(news.act)):
                world.put(fame.told(EVERYONE))
    else:
        give_away(table, actor, target)
        world.put(dirt.told(EVERYONE), KnownFor(target, dirt.toward, (EVERYONE,)))
        table.record(Exposed(actor, target, dirt_phrase(dirt)), only=[EVERYONE], in_person=[actor])
        world.put(Stirred(target, persona or actor, cause=Phrase("cause.leak")))
    strips = world.sheet(target).influence < influence
    says = said(
        "upshot.leaked", intent, dirt=dirt_phrase(dirt), strips_influence=strips, persona=persona
    )
    return Upshot(says, 8, True, "public")


def prepare(table: Table, intent: Intent) -> Scene[Upshot]:
    yield from ()
    prepare_for(table, intent.actor, intent.target)
    table.world.put(errand(table, intent, intent.actor, intent.target))
    return Upshot(said("upshot.prepared", intent), 1, True)


def blackmail(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, target, deed = table.world, intent.actor, intent.target, deed_of(intent)
    is_willing = wants.is_willing(world, actor, confronting(target))
    if not (is_willing and all(map(world.dominance, (actor, target)))):
        return Upshot(said("upshot.backed off", intent), 0, True)
    is_forbidden = judge(world, target, deed.acts).forbidden
    with masked(table, actor, target) as persona:
        outcome = yield from duel(table, actor, target, deed)
    if outcome.won:
        world.put(Stirred(target, persona or actor, cause=Phrase("cause.blackmail")))
        return Upshot(
            said("upshot.blackmailed", intent, persona=persona), max(7, worth(intent)), True
        )
    return Upshot(said("upshot.defied", intent, is_forbidden=is_forbidden, persona=persona), 5)
