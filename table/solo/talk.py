"""What the player can do with anyone: greet, watch, prepare, expose, and change faces."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from ...npcs.graph.beliefs import Belief
from ...npcs.graph.states import Guise
from ...npcs.graph.ties import (
    Mask,
    Preparation,
    Rapport,
    Scrutiny,
    Secret,
    Trait,
)
from ...npcs.knowledge.disguises import as_told_to
from ...npcs.sheets.character import Character, Paradigm
from ...npcs.sheets.deed import exposing
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.judging import toll_for, unable
from ...npcs.terms.reaction import attitude
from ...rules.words import folded
from ..engine.steps import Scene
from ..scenes.deeds import face_temptations
from ..scenes.duel import prepare_for
from ..scenes.learning import expose
from ..scenes.meeting import meet
from ..scenes.passing import pass_time
from ..scenes.reading import read
from .grudges import COLD, WARNED, cool, grievance
from .menu import Move
from .prose import mood
from .stage import Stage, quote

WATCHING, PREPARING, EXPOSING, CHANGING, INTERRUPTION = 15, 20, 15, 5, 10
"""Minutes."""
WARY = (*COLD, "suspicious")


def greet(stage: Stage, who: str) -> Scene[None]:
    """The player turns to someone, who takes the player's measure or remembers it."""
    world, player = stage.world, stage.player
    stage.amend(facing=who, matter=None)
    portray(stage, who)
    is_new = stage.mark("met", who, stage.face)
    yield from meet(stage.table, player, who)
    if is_new and grievance(stage, who) == "heard":
        cool(stage, who, WARNED)
    felt = attitude(world, who, stage.face) or "neutral"
    before = stage.sitting.felt.get(who)
    stage.record("felt", who, felt)
    if not is_new and felt != before:
        stage.note("mood", who=who, mood=mood(felt), is_cooler=False)
    first = f"as {stage.face}" if f"as {stage.face}" in world.sheet(who).lines else felt
    if first == felt and felt not in WARY and stage.known.regard(who, stage.face) < 0:
        first = "smooth"
    again = "again warily" if felt in WARY else "again"
    usual = first if stage.mark("greeted", who, stage.face) else again
    stage.tell("greeting", outcome=grievance(stage, who) or usual, who=who)
    if visitor := stage.sitting.visitors.get(who):
        stage.record("visitors", who, "")
        stage.note("forestalled", who=who, other=visitor)
    for one, other in ((player, who), (who, player)):
        yield from face_temptations(stage.table, one, [other])


def portray(stage: Stage, who: str, is_named: bool = False) -> None:
    """On first sight. One who `is_named` already needs none, if there is only the name to give."""
    stage.hear_of(who)
    looks = _looks(stage, who)
    if stage.mark("seen", who) and (any(looks.values()) or not is_named):
        stage.tell("portrait", "told.portrait", who=who, **looks)


def receive(stage: Stage, visitor: str, errand: str = "", **slots: Any) -> None:
    """Someone comes to the player, which takes a little of the player's time."""
    stage.hear_of(visitor)
    slots |= {"is_here": visitor == stage.sitting.facing}
    slots |= {"has_come": not stage.is_with_player(visitor)}
    stage.tell("visit", f"told.{errand or 'visit'}", who=visitor, **slots)
    portray(stage, visitor, is_named=True)
    stage.spend(INTERRUPTION)


def _looks(stage: Stage, who: str) -> dict[str, Any]:
    sheet = as_told_to(stage.world, stage.player, stage.known.sheet(who))
    is_plain = stage.name_of(who) == who
    return {"concept": quote(sheet.concept), "look": quote(sheet.look)} if is_plain else {}


def turning(stage: Stage, line: str, who: str, scene: Callable[[str], Scene[None]]) -> Move:
    words = Phrase(line, who=who, concept=_looks(stage, who).get("concept"))
    return stage.offer(f"talk {stage.name_of(who)}", words, partial(scene, who))


def remarks(stage: Stage, who: str) -> Iterator[str]:
    """What the player knows of someone. Nothing known of its wearer is said of a persona."""
    known, player, felt = stage.known, stage.player, stage.sitting.felt.get(who)
    is_plain = stage.name_of(who) == who
    shown = stage.shown
    sheet = shown.sheet(who) if is_plain else Character(who)
    facts = [Phrase("remark.mood", mood=mood(felt))] if felt else []
    facts += stances(shown.traits(who) if is_plain else ())
    facts += [Phrase("remark.paradigm", name=Quote(sheet.paradigm.name))] * (
        sheet.paradigm != Paradigm()
    )
    facts += [Phrase("remark.influence", dots=sheet.influence)] * bool(sheet.influence)
    facts += [Phrase("remark.defeated")] * (stage.world.dominance(who) == 0)
    if facts or drives(sheet):
        yield stage.say("remark.person", who=who, facts=tuple(facts), drives=drives(sheet))
    rapport = known.of(Rapport, player, who)
    edges = {
        "sway": (held := rapport.casual + rapport.intimate),
        "ambush": is_plain and known.secrets(who, player),
        "prepared": known.get(Preparation, player, who),
    }
    if in_hand := tuple(Phrase(f"remark.{key}", held=held) for key in edges if edges[key]):
        yield stage.say("remark.edges", edges=in_hand)


def stances(traits: Iterable[Trait]) -> tuple[Phrase, ...]:
    return tuple(Phrase("remark.trait", stance=t.stance.says, toward=t.toward) for t in traits)


def drives(sheet: Character) -> tuple[Phrase, ...]:
    return tuple(Phrase("remark.drive", aim=m.phrase) for m in sheet.motivations if m.text or m.act)


def watching(stage: Stage, who: str, claims: Mapping[str, Belief]) -> Iterator[Move]:
    """A reading can test the leads that are `claims`, and a lie that is caught stays so."""

    def scene() -> Scene[None]:
        stage.tell("opening", outcome="read", who=who)
        world.put(*claims.values())
        # Watching is a scene of its own, with time for anything to come up.
        yield from read(table, player, who, stage.sitting.matter, dice=stage.dice, all_came_up=True)
        for name, claim in claims.items():
            if world.current(claim) != claim:
                stage.mark("tested", folded(name))
                if claim.liar:
                    stage.mark("caught", folded(name))
        # The notebook keeps the leads.
        world.drop(*claims.values())

    table, world, player = stage.table, stage.world, stage.player
    if stage.known.get(Scrutiny, player, who) is None:
        line = Phrase("watch", who=who, has_claims=bool(claims))
        yield stage.offer("watch", line, scene, minutes=WATCHING, upshot="tests" * bool(claims))


def preparation(stage: Stage, who: str) -> Iterator[Move]:
    def scene() -> Scene[None]:
        prepare_for(stage.table, stage.player, who)
        yield from pass_time(stage.table, "scene")

    if not stage.known.get(Preparation, stage.player, who):
        wit = stage.known.sheet(stage.player).attribute("intelligence")
        yield stage.offer("prepare", Phrase("prepare", who=who, dice=wit), scene, minutes=PREPARING)


def exposures(stage: Stage, who: str) -> Iterator[Move]:
    def scene(name: str) -> Scene[None]:
        if secret := stage.secret(name):
            expose(stage.table, stage.player, secret)
        yield from ()

    secrets = [s for s in stage.known.out(Secret, stage.name_of(who)) if EVERYONE not in s.known_by]
    deed = exposing(stage.name_of(who))
    cost = toll_for(stage.known, stage.player, deed)
    for number, secret in enumerate(() if unable(stage.known, stage.player, deed) else secrets, 1):
        name, strips = secret.name, bool(secret.exposed.strips and stage.known.sheet(who).influence)
        key, which = (f"expose {number}", secret.phrase) if secrets[1:] else ("expose", None)
        line = Phrase("expose", who=who, secret=which, strips=strips)
        terms = {"minutes": EXPOSING, "upshot": "strips" * strips, "willpower": cost}
        yield stage.offer(key, line, partial(scene, name), **terms)


def disguises(stage: Stage) -> Iterator[Move]:
    def scene(persona: str) -> Scene[None]:
        stage.world.amend(Guise, stage.player, persona=persona)
        stage.tell("story", "told.changed", "persona", persona=persona)
        stage.amend(felt={})
        yield from pass_time(stage.table, "scene")
        if stage.sitting.facing:
            yield from greet(stage, stage.sitting.facing)

    for persona in ("", *(mask.toward for mask in stage.known.out(Mask, stage.player))):
        if (face := persona or stage.player) != stage.face:
            line = Phrase("become", persona=persona)
            yield stage.offer(f"become {face}", line, partial(scene, persona), minutes=CHANGING)
