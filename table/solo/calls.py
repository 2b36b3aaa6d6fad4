"""What the player can ask of anyone in a campaign, beside what an evening is about."""

from collections.abc import Iterator
from functools import partial

from ...agents import wants
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ..engine.steps import Outcome, Scene
from .asking import Asking
from .menu import Move
from .plot import learn_from_failure
from .stage import Stage


def moves(stage: Stage, is_idle: bool) -> Iterator[Move]:
    """For what has been typed; or, on an idle call, for what the character would want."""
    who, goal = stage.sitting.facing, stage.sitting.matter
    if who and is_idle and not goal:
        deeds = wants.wants_of(stage.known, stage.player, stage.name_of(who))
        goal = next((Goal.task(deed) for deed in deeds if deed.act.node != who), None)
    if who and goal:
        then = partial(_settle, stage, who, goal)
        yield from Asking(stage, who, goal, then).moves(("sway", "debate", "duel"))


def _settle(stage: Stage, who: str, goal: Goal, outcome: Outcome) -> Scene[None]:
    if outcome.won:
        gain = Phrase("page.gain", who=who, goal=goal, way=Quote(outcome.by))
        stage.amend(matter=None, gains=(*stage.sitting.gains, gain))
    elif goal.deed and outcome.ending != "closer":
        learn_from_failure(stage, who, goal.deed)
    yield from ()
