"""What the player can do with anyone: greet, watch, prepare, expose, and change faces."""

from collections.abc import Iterator
from functools import partial

from ...npcs.graph.states import Guise
from ...npcs.graph.ties import KnownFor, Mask, Preparation, Rapport, Scrutiny, Secret
from ...npcs.sheets.character import Motivation, Paradigm
from ...npcs.sheets.names import EVERYONE
from ...npcs.terms.reaction import attitude
from ..engine.steps import Scene
from ..scenes.deeds import face_temptations
from ..scenes.duel import prepare_for
from ..scenes.learning import expose
from ..scenes.meeting import meet
from ..scenes.passing import pass_time
from ..scenes.reading import read
from .menu import Intention, Move
from .prose import mood
from .stage import Stage
from .state import mark

WATCHING, PREPARING, EXPOSING, CHANGING = 15, 20, 15, 5
"""Minutes."""
PRESSING = "confront"
STRIPS = "strips Influence"
LIE_TEST = "may catch a lie"


def greet(stage: Stage, who: str) -> Scene[None]:
    """The player turns to someone, who takes the player's measure or remembers it."""
    world, player = stage.world, stage.player
    stage.amend(facing=who, matter=None)
    if not stage.is_set(mark("seen", who)):
        stage.narrate(portrait(stage, who) or f"You come upon {who}.", "portrait", who)
    is_new = not stage.is_set(mark("met", who, stage.face))
    stage.set(mark("seen", who), mark("met", who, stage.face))
    yield from meet(stage.table, player, who)
    felt = attitude(world, who, stage.face) or "neutral"
    before = stage.sitting.felt.get(who)
    stage.record("felt", who, felt)
    if not is_new and felt != before:
        stage.narrate(f"{who} now seems {mood(felt)} toward you.", "note")
    first = f"as {stage.face}" if f"as {stage.face}" in world.sheet(who).lines else felt
    cue = grievance(stage, who) or (first if is_new else "again")
    stage.narrate("", "greeting", who, cue)
    if visitor := stage.sitting.visitors.get(who):
        stage.record("visitors", who, "")
        stage.narrate(f"{visitor} has been to see {who} before you.", "note")
    for one, other in ((player, who), (who, player)):
        yield from face_temptations(stage.table, one, [other])


def portrait(stage: Stage, who: str) -> str:
    """Nothing, if there is only the name to give."""
    sheet = stage.known.sheet(who)
    if not (sheet.concept or sheet.look):
        return ""
    return f"{who}{f', {sheet.concept}' if sheet.concept else ''}. {sheet.look}".strip()


def press(stage: Stage, who: str) -> None:
    """Being forced is remembered, and is passed on to friends."""
    stage.set(mark("pressed", who))
    fame = stage.world.get(KnownFor, stage.face, who, PRESSING)
    stage.world.put((fame or KnownFor(stage.face, who, verb=PRESSING)).told(who))


def grievance(stage: Stage, who: str) -> str:
    """`grudge` if the player has forced this person, and `heard` if a friend of theirs."""
    world = stage.world
    forced = [
        fame.toward
        for fame in world.out(KnownFor, stage.face)
        if fame.verb == PRESSING and who in fame.known_by
    ]
    if who in forced:
        return "grudge"
    return "heard" if any(world.regard(who, each) > 0 for each in forced) else ""


def remarks(stage: Stage, who: str) -> tuple[str, ...]:
    """What the player knows of the person in front of them."""
    known, sheet = stage.known, stage.known.sheet(who)
    facts = [f"seems {mood(stage.sitting.felt[who])}"] if who in stage.sitting.felt else []
    facts += [str(trait) for trait in known.traits(who)]
    facts += [f"lives by {sheet.paradigm.name}"] * (sheet.paradigm != Paradigm())
    facts += [f"has Influence {sheet.influence}"] * bool(sheet.influence)
    facts += ["is Defeated"] * (stage.world.dominance(who) == 0)
    told = [f"{who} {'; '.join(facts).rstrip('.')}."] if facts else []
    whose = "Motivation" if facts else f"{who}'s Motivation"
    told += [f"{whose}: {str(m).rstrip('.')}." for m in sheet.motivations if m != Motivation()]
    said = [" ".join(told)] if told else []
    held = known.of(Rapport, stage.player, who)
    edges = [f"{held.casual + held.intimate} Sway"] * bool(held.casual + held.intimate)
    edges += ["a secret for an Ambush"] * bool(known.secrets(who, stage.player))
    edges += ["a prepared opening"] * bool(known.get(Preparation, stage.player, who))
    return (*said, *([f"In hand: {', '.join(edges)}."] if edges else []))


def watch(stage: Stage, who: str) -> Scene[object]:
    stage.narrate("", "opening", who, "read")
    # Watching is a scene of its own, with time for anything to come up.
    return read(
        stage.table, stage.player, who, stage.sitting.matter, dice=stage.dice, all_came_up=True
    )


def may_watch(stage: Stage, who: str) -> bool:
    return stage.known.get(Scrutiny, stage.player, who) is None


def watching(who: str, has_claims: bool = False) -> Intention:
    note = LIE_TEST if has_claims else "may turn up a soft spot"
    return Intention("watch", f"Watch {who}", minutes=WATCHING, note=note, people=(who,))


def preparation(stage: Stage, who: str) -> Iterator[Move]:
    def scene() -> Scene[None]:
        prepare_for(stage.table, stage.player, who)
        yield from pass_time(stage.table, "scene")

    if not stage.known.get(Preparation, stage.player, who):
        note = f"+{stage.known.sheet(stage.player).attribute('intelligence')} dice to open a duel"
        label = "Step out and rehearse"
        yield Move(Intention("prepare", label, minutes=PREPARING, note=note, people=(who,)), scene)


def exposures(stage: Stage, who: str) -> Iterator[Move]:
    def scene(name: str) -> Scene[None]:
        if secret := stage.secret(name):
            expose(stage.table, stage.player, secret)
        yield from ()

    secrets = [s for s in stage.known.out(Secret, who) if EVERYONE not in s.known_by]
    for secret in secrets:
        strips = secret.exposed.strips and stage.known.sheet(who).influence
        note = f"{STRIPS}; no Ambush" if strips else "no Ambush after"
        label = f"Make it public: {secret.name}" if len(secrets) > 1 else "Make the secret public"
        intention = Intention(
            f"expose {secret.name}", label, minutes=EXPOSING, note=note, people=(who,)
        )
        yield Move(intention, partial(scene, secret.name))


def disguises(stage: Stage) -> Iterator[Move]:
    def scene(face: str) -> Scene[None]:
        stage.world.amend(Guise, stage.player, persona="" if face == stage.player else face)
        stage.narrate(f"You slip out of sight, and come back as {face}.", outcome="persona")
        stage.amend(felt={})
        yield from pass_time(stage.table, "scene")
        if stage.sitting.facing:
            yield from greet(stage, stage.sitting.facing)

    for face in (stage.player, *(mask.toward for mask in stage.known.out(Mask, stage.player))):
        if face != stage.face:
            intention = Intention(f"become {face}", f"Become {face}", minutes=CHANGING)
            yield Move(intention, partial(scene, face))
