"""How people hold it against the player: they cool, and so do those whom they tell."""

from ...npcs.graph.ties import Impression, KnownFor
from ...npcs.terms.reaction import attitude
from .prose import mood
from .stage import Stage

PRESSING = "confront"
FORCED = ("duel", "threat")
WRONGED, WARNED = 6, 4
"""What comes off the d20 of a first impression, for a wrong and for word of one."""
COLD = ("violent", "hostile")


def wrong(stage: Stage, who: str, how: str) -> None:
    """By a duel, a threat, a lie or a broken promise. The first of each is answered in time."""
    if how in FORCED:
        stage.mark("pressed", who)
        fame = stage.world.get(KnownFor, stage.face, who, PRESSING)
        stage.world.put((fame or KnownFor(stage.face, who, verb=PRESSING)).told(who))
    if stage.mark("wronged", who, how, stage.face):
        cool(stage, who, WRONGED)


def warn(stage: Stage, victim: str, hearer: str) -> None:
    if stage.mark("warned", hearer, victim, stage.face):
        if fame := stage.world.get(KnownFor, stage.face, victim, PRESSING):
            stage.world.put(fame.told(hearer))
        cool(stage, hearer, WARNED)


def cool(stage: Stage, who: str, by: int) -> None:
    """One who has yet to meet the player is cooled on meeting."""
    if not (first := stage.world.get(Impression, who, stage.face)):
        return
    stage.world.put(first.but(d20=max(1, first.d20 - by)))
    felt = attitude(stage.world, who, stage.face)
    if felt and who == stage.sitting.facing and felt != stage.sitting.felt.get(who, felt):
        stage.record("felt", who, felt)
        stage.note("mood", who=who, mood=mood(felt))


def grievance(stage: Stage, who: str) -> str:
    """`grudge` if the player has wronged this person, and `heard` if word of it has come."""
    fame = stage.world.get(KnownFor, stage.face, who, PRESSING)
    if (fame and who in fame.known_by) or _as_this_face(stage, "wronged", who):
        return "grudge"
    return "heard" if _as_this_face(stage, "warned", who) else ""


def _as_this_face(stage: Stage, what: str, who: str) -> bool:
    return any(mark[-1] == stage.face for mark in stage.marked(what, who))


def is_cold(stage: Stage, who: str) -> bool:
    return stage.sitting.felt.get(who) in COLD or bool(grievance(stage, who))
