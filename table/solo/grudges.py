"""How people hold it against the player: they cool, as do those whom they tell, until amends."""

from collections.abc import Iterator
from functools import partial

from ...npcs.graph.beliefs import Belief
from ...npcs.graph.ties import Debt, Impression, KnownFor
from ...npcs.graph.word import Word, broken
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.reaction import attitude
from ..engine.steps import Scene
from ..engine.willpower import spend
from . import doubts
from .menu import Move
from .prose import mood
from .stage import Stage

PRESSING = "confront"
FORCED = ("duel", "threat")
UNDONE = {"lie": ("lie",), "promise": ("promise", "bargain")}
"""For a wrong, the ways of winning that it shows to have been false."""
WRONGED, WARNED = 6, 4
"""What comes off the d20 of a first impression, for a wrong and for word of one."""
FAIR_WORDS = ("request", "bribe", "promise", "claim", "sway")
MAKING_UP = 20
"""Minutes."""
COLD = ("violent", "hostile")


def wrong(stage: Stage, who: str, how: str) -> None:
    """By a duel, a threat, a lie or a broken promise. The first of each is answered in time."""
    if how in FORCED:
        stage.mark("pressed", who)
        fame = stage.world.get(KnownFor, stage.face, who, PRESSING)
        stage.world.put((fame or KnownFor(stage.face, who, verb=PRESSING)).told(who))
    if stage.mark("wronged", who, how, stage.face):
        cool(stage, who, WRONGED)
    if how in UNDONE:
        doubts.revive(stage, who, *UNDONE[how])


def is_wronged(stage: Stage, who: str) -> bool:
    """By the face that the player wears, and since any amends."""
    wrongs = stage.marked("wronged", who)
    return any(f == stage.face and not stage.is_marked("forgiven", who, how) for how, f in wrongs)


def is_distrusted(stage: Stage, who: str) -> bool:
    """They know the player for a liar or an oath-breaker, and make no secret of it."""
    return broken(stage.world, who, stage.face) > 0


def closed_by(stage: Stage, who: str) -> tuple[str, ...]:
    """The ways that are wasted on someone until amends are made."""
    if is_distrusted(stage, who):
        return (*FAIR_WORDS, "threat", "debate")
    return FAIR_WORDS if is_wronged(stage, who) else ()


def amends(stage: Stage, who: str) -> Iterator[Move]:
    """House: it takes 1 Willpower, leaves a debt, and is accepted once in an evening."""
    is_open = closed_by(stage, who) and not stage.marked("forgiven", who)
    if is_open and stage.known.willpower(stage.player):
        line, scene = Phrase("amends", who=who), partial(_make_amends, stage, who)
        yield stage.offer("amends", line, scene, minutes=MAKING_UP, willpower=1)


def _make_amends(stage: Stage, who: str) -> Scene[None]:
    spend(stage.world, stage.player, 1)
    stage.world.put(Debt(stage.player, who))
    words = stage.world.between(Word, who, stage.face)
    stage.world.put(*(each.but(failed=0, heard_failed=0, untold=()) for each in words))
    # They still know that it was false, but it is no longer held against anyone.
    lies = (b for b in stage.world.out(Belief, who) if b.liar == stage.face and b.found == "false")
    stage.world.put(*(each.but(liar="") for each in lies))
    for how in ("before", *(how for how, _ in stage.marked("wronged", who))):
        stage.mark("forgiven", who, how)
    stage.tell("story", "told.forgiven", who=who)
    cool(stage, who, -WARNED)
    yield from ()


def warn(stage: Stage, victim: str, hearer: str) -> None:
    if stage.mark("warned", hearer, victim, stage.face):
        if fame := stage.world.get(KnownFor, stage.face, victim, PRESSING):
            stage.world.put(fame.told(hearer))
        cool(stage, hearer, WARNED)


def cool(stage: Stage, who: str, by: int) -> None:
    """One who has yet to meet the player is cooled on meeting."""
    if not (first := stage.world.get(Impression, who, stage.face)):
        return
    stage.world.put(first.but(d20=min(20, max(1, first.d20 - by))))
    felt = attitude(stage.world, who, stage.face)
    if felt and who == stage.sitting.facing and felt != stage.sitting.felt.get(who, felt):
        stage.record("felt", who, felt)
        stage.note("mood", who=who, mood=mood(felt), is_cooler=by > 0)


def grievance(stage: Stage, who: str) -> str:
    """`grudge` if the player has wronged this person, and `heard` if word of it has come."""
    fame = stage.world.get(KnownFor, stage.face, who, PRESSING)
    is_remembered = fame and who in fame.known_by and not stage.marked("forgiven", who)
    if is_remembered or is_wronged(stage, who):
        return "grudge"
    return "heard" if any(face == stage.face for _, face in stage.marked("warned", who)) else ""


def is_cold(stage: Stage, who: str) -> bool:
    return stage.sitting.felt.get(who) in COLD or bool(grievance(stage, who))
