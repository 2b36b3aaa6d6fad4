"""How an unattended scene came out, and how much a GM would care."""

from typing import Literal

from attrs import frozen

from ...agents.deeds import gravity
from ...agents.planning.intent import Intent
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS

Heard = Literal["secret", "rumor", "public"]
CARRIED = 10
"""The weight of a cause that has won its crowd."""


@frozen
class Upshot:
    says: Phrase
    weight: float
    """How much a GM would care, from 0 to 10."""
    is_done: bool = False
    heard: Heard = "secret"
    announced: Phrase | None = None
    """What the whole town is told, if no event of the scene has told it."""
    has_gained: bool = False
    """It is not done, but it is no setback."""
    is_final: bool = False
    """It is no use trying this again."""


def said(key: str, intent: Intent, **slots: object) -> Phrase:
    """A phrase that may name the intent's people and its goal."""
    if intent.claim:
        slots["claim"] = intent.claim
    return Phrase(
        key, actor=intent.actor, target=intent.target, other=intent.other, goal=intent.goal, **slots
    )


def sought(intent: Intent) -> Goal | Phrase | None:
    """What the target is asked to do."""
    return said("urge", intent) if intent.kind == "enlist" else intent.goal


def goal_of(intent: Intent) -> Goal:
    assert intent.goal, f"a {intent.kind} has a goal"
    return intent.goal


def deed_of(intent: Intent) -> Deed:
    assert intent.goal and intent.goal.deed, f"a {intent.kind} is about a deed"
    return intent.goal.deed


def weight_of(world: World, deed: Deed) -> float:
    """How much a GM would care that a deed is done."""
    return 2 + 0.8 * gravity(world, deed) - (deed.act.verb not in HOSTILE_VERBS)


def worth(intent: Intent) -> float:
    """How much it matters when a goal comes about."""
    goal = goal_of(intent)
    if intent.aim and not intent.purpose:
        return 8 if intent.aim.kind == "agenda" else min(7, max(4.5, intent.aim.worth or 0))
    if intent.faction:
        return 6
    if goal.deed and goal.deed.act.verb in HOSTILE_VERBS:
        return 6 if goal.deed.act.verb == "betray" else 4.5
    return 4.5 if goal.virtue else 4 if intent.sent_by or intent.kind == "enlist" else 2
