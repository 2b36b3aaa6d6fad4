"""What the player can ask of anyone in a campaign, beside what an evening is about."""

from collections.abc import Iterator
from functools import partial

from ...agents import wants
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ..engine.steps import Outcome, Scene
from ..engine.willpower import can_act
from . import inquiries, talk
from .asking import Asking
from .menu import Move
from .others import visit
from .plot import learn_from_failure
from .stage import Stage

LISTENING = 15
"""Minutes."""


def asking(stage: Stage, goal: Goal | None) -> Iterator[Move]:
    if goal and (who := stage.sitting.facing):
        then = partial(_settle, stage, who, goal)
        yield from Asking(stage, who, goal, then).moves(("sway", "debate", "duel"))


def moves(stage: Stage) -> Iterator[Move]:
    """On a call between evenings. Until something is typed, it is for what the player wants."""
    if not (who := stage.sitting.facing):
        return
    face = stage.name_of(who)
    deeds = wants.wants_of(stage.known, stage.player, face)
    wanted = (Goal.task(deed) for deed in deeds if face == who or deed.act.node != who)
    yield from asking(stage, stage.sitting.matter or next(wanted, None))
    yield from inquiries.moves(stage, who)
    yield from talk.preparation(stage, who)
    yield from talk.exposures(stage, who)
    if not stage.is_marked("listened", who):
        line = Phrase("listen", who=who)
        yield stage.offer("listen", line, partial(_listen, stage, who), minutes=LISTENING)


def _listen(stage: Stage, who: str) -> Scene[None]:
    stage.mark("listened", who)
    deeds = wants.wants_of(stage.world.seen_by(who), who, stage.player)
    if deeds and can_act(stage.world, who):
        yield from visit(stage, who, stage.player, deeds[0])
    else:
        stage.tell("cue", outcome="idle", who=who)


def _settle(stage: Stage, who: str, goal: Goal, outcome: Outcome) -> Scene[None]:
    if outcome.won:
        gain = Phrase("page.gain", who=who, goal=goal, way=Quote(outcome.by))
        stage.amend(matter=None, gains=(*stage.sitting.gains, gain))
    elif goal.deed and outcome.ending != "closer":
        learn_from_failure(stage, who, goal.deed)
    yield from ()
