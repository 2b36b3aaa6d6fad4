"""What comes back on the player within the evening: lies found out, debts, reprisals and offers."""

from collections.abc import Iterator
from functools import partial

from ...agents import wants
from ...agents.planning.lies import who_would_know
from ...npcs.graph.bargain import Leverage
from ...npcs.graph.beliefs import Belief
from ...npcs.graph.ties import Duty, Secret
from ...npcs.knowledge.disguises import as_it_began
from ...npcs.sheets.deed import WORDS_ALONE, Deed
from ...npcs.sheets.effects import Effects
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.leverage import fear_of
from ...rules.acts import Act
from ...rules.words import folded
from ..engine.steps import Scene
from ..engine.willpower import can_act
from ..scenes.approach import open_ways
from ..scenes.duel import duel
from ..scenes.request import RequestScene
from ..scenes.tasks import settle_task
from ..scenes.verifying import verify
from ..scenes.word import tell_friends
from . import doubts
from .effects import apply
from .grudges import WARNED, cool, is_wronged, warn, wrong
from .ledger import as_made
from .menu import Move
from .plot import accomplish, deed_of, open_acts
from .stage import Stage
from .talk import receive

KEEPING, HINDRANCE, AMENDS = 30, 40, 20
"""Minutes: to do as one said, to be held up by someone's people, and to beg pardon."""
STUMBLES = 1 / 3
"""The chance each hour that the truth comes out of a story that nobody can be asked about."""
BOLD = 2
"""The Valor that it takes to come looking for the player."""


def reckon(stage: Stage) -> Scene[str]:
    """An hour's worth. Returns the player's visitor, if there is one."""
    if not stage.sitting.moves:
        return ""
    doubts.reopen(stage)
    caller = yield from _check_stories(stage)
    _spread_word(stage)
    for step in (_retaliate, _call_in, _make_offer):
        caller = caller or (yield from step(stage))
    return caller


def _check_stories(stage: Stage) -> Scene[str]:
    """Whoever has had a story from the player asks about it, or stumbles on the truth."""
    world, cast = stage.world, stage.cast
    for belief in world.every(Belief):
        who, claim = belief.who, belief.claim
        is_open = belief.source == stage.face and not belief.found and who in cast
        is_open &= belief.day == world.calendar.day  # A campaign gives an old lie its own evening.
        if not is_open or world.current(belief) != belief:
            continue
        informant = next((n for n in who_would_know(world.seen_by(who), belief) if n in cast), "")
        if informant and stage.mark("looked into", who, claim.matter):
            found = yield from verify(stage.table, who, claim, informant)
        elif not informant and stage.table.rng.random() < STUMBLES:
            found = yield from verify(stage.table, who, claim, has_proof=True)
        else:
            continue
        if found == "exposed" and belief.liar == stage.face:
            receive(stage, who, "found out", claim=claim)
            wrong(stage, who, "lie")
            return who
    return ""


def _allies(stage: Stage, victim: str) -> list[str]:
    """Those who care for someone, and those of its factions who have nothing against it."""
    world, sides = stage.world, {*stage.world.factions(victim)}
    return [
        name
        for name in stage.cast
        if name != victim and world.regard(name, victim) + bool(sides & {*world.factions(name)}) > 0
    ]


def _spread_word(stage: Stage) -> None:
    tell_friends(stage.table)
    for victim, *_ in stage.marked("wronged"):
        for hearer in _allies(stage, victim) if is_wronged(stage, victim) else ():
            warn(stage, victim, hearer)


def _retaliate(stage: Stage) -> Scene[str]:
    """Each who is wronged strikes back once, by the strongest means that it has."""
    world, cast = stage.world, stage.cast
    for victim, *_ in stage.marked("wronged"):
        if not is_wronged(stage, victim) or victim not in cast or not stage.mark("avenged", victim):
            continue
        _complain(stage, victim)
        text = stage.say("amends", about="{name}")
        amends = Deed(Act("help", victim), text, serious=True, like=WORDS_ALONE)
        known = (s for s in world.out(Secret, stage.player) if world.knows(victim, s.known_by))
        able = (n for n in (victim, *_allies(stage, victim)) if _dares(stage, n, amends))
        if secret := next(
            (s for s in known if EVERYONE not in s.known_by and not s.reserved), None
        ):
            stage.tell("story", "told.tells all", about=victim)
            apply(stage, Effects(exposes=(secret.name,)), victim)
        elif champion := next(able, ""):
            receive(stage, champion, "avenges", about="" if victim == champion else victim)
            if (yield from duel(stage.table, champion, stage.player, amends)).won:
                stage.tell("story", "told.backed down")
                stage.spend(AMENDS)
            return champion
        elif world.influence(victim) or world.factions(victim):
            stage.tell("story", "told.hinders", about=victim, minutes=HINDRANCE)
            stage.spend(HINDRANCE)
            return victim
    return ""


def _dares(stage: Stage, who: str, amends: Deed) -> bool:
    world = stage.world
    is_bold = world.sheet(who).virtue("valor") >= BOLD and not fear_of(world, who, stage.player)
    is_willing = is_bold and can_act(world, who) and world.regard(who, stage.face) <= 0
    return is_willing and "duel" in open_ways(stage.table, who, stage.player, amends)


def _complain(stage: Stage, victim: str) -> None:
    """To someone whom the player still needs."""
    needed = (act.by for _, act in open_acts(stage) if not act.wanted_by)
    hearers = [name for name in needed if name != victim and name in stage.cast]
    if hearer := next((n for n in hearers if not stage.marked("warned", n)), ""):
        if stage.known.has_heard_of(hearer):
            is_here = stage.is_with_player(hearer)
            stage.tell("story", "told.complains", about=victim, hearer=hearer, is_here=is_here)
        warn(stage, victim, hearer)


def _owed(stage: Stage) -> list[Duty]:
    return [duty for duty in stage.known.out(Duty, stage.player) if duty.lasts is None]


def dues(stage: Stage) -> Iterator[Move]:
    """What the player owes whoever is at hand, or has threatened them with."""
    for duty in _owed(stage):
        made_to = as_made(stage.world, stage.player, duty).toward
        if duty.toward == (who := stage.sitting.facing) and made_to in (who, stage.name_of(who)):
            line = Phrase(f"due.{duty.kind}", who=duty.toward, deed=duty.deed)
            key = stage.say("act", verb="task", node=duty.deed.act, other=duty.toward)
            yield stage.offer(key, line, partial(_settle, stage, duty))


def _settle(stage: Stage, duty: Duty) -> Scene[None]:
    if (yield from settle_task(stage.table, duty)):
        stage.spend(KEEPING)
    elif duty.kind == "promise" and not stage.world.current(duty):
        wrong(stage, duty.toward, "promise")


def _call_in(stage: Stage) -> Scene[str]:
    """A promise is called in at the second hour to strike after it is made."""
    for duty in _owed(stage):
        who, about = duty.toward, (duty.toward, duty.deed.act.verb, duty.deed.act.node)
        if duty.kind != "promise" or who not in stage.cast or stage.mark("owed", *about):
            continue
        if stage.mark("called in", *about):
            with as_it_began(stage.world, duty):
                receive(stage, who, "calls in")
            yield from _settle(stage, duty)
            if stage.world.current(duty):
                cool(stage, who, WARNED)
            return who
    return ""


def _make_offer(stage: Stage) -> Scene[str]:
    """One who has refused a lesser thing, and bears no grudge, promises it for a favor."""
    world, table, goals = stage.world, stage.table, {*map(folded, stage.scenario.objective)}
    for name, act in list(open_acts(stage)):
        who, deed = act.by, deed_of(stage, act)
        is_refused = stage.is_marked("failed", name) or stage.is_marked("turned down", name)
        is_all = folded(name) in goals and not doubts.standing(stage, act)
        is_barred = is_all or "promise" in act.deaf_to or is_wronged(stage, who)
        if not is_refused or is_barred or who not in stage.cast or not can_act(world, who):
            continue
        wanted = wants.wants_of(world.seen_by(who), who, stage.player)
        favor = next((each for each in wanted if not each.act.verb.endswith("do")), None)
        if not favor or not wants.is_willing(world, who, deed) or not stage.mark("offered", who):
            continue
        receive(stage, who, "second thoughts")
        if (
            yield from RequestScene(table, who, stage.player, favor, Leverage(promise=deed)).once()
        ):
            stage.spend(KEEPING)
            duty = world.get(Duty, who, stage.player, str(deed.act))
            if duty and (yield from settle_task(table, duty)):
                yield from accomplish(stage, name, act, "bargain")
        return who
    return ""
