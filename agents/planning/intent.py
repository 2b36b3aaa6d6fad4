"""What an NPC means to do with a scene."""

from functools import cache
from typing import Literal

from attrs import frozen

from ...npcs.graph.aims import Aim
from ...npcs.graph.fact import Fact
from ...npcs.graph.plans import Headway
from ...npcs.graph.ties import Knowable, Secret
from ...npcs.graph.town_facts import UNSAID
from ...npcs.graph.turns import Turn
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import inset
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.world import World

Kind = Literal[
    "ask", "lean", "enlist", "dig", "pump", "leak", "prepare", "blackmail", "rally", "warn",
    "change", "indulge", "settle", "court", "sound", "train", "rumor", "do", "order", "plot",
    "journey", "search", "petition", "quit", "turn", "slander", "gossip", "verify",
]  # fmt: skip
IN_PERSON = (
    "ask", "lean", "enlist", "dig", "pump", "prepare", "blackmail", "warn", "court", "sound",
    "petition", "slander", "gossip", "verify",
)  # fmt: skip
PATIENCE = 4
"""Tries at one matter before it is let lie."""


@frozen(slots=False)
class Intent:
    kind: Kind
    actor: str
    target: str
    why: Phrase
    goal: Goal | None = None
    other: str = ""
    """A third party: whom a go-between is to see, whose secret is sought, a heckler."""
    faction: str = ""
    """On whose behalf."""
    rests_on: tuple[Fact, ...] = ()
    """What the actor must know of for this to make sense."""
    sent_by: str = ""
    by_letter: bool = False
    aim: Aim | None = None
    """What this is a step toward."""
    storyline: str = ""
    plan: tuple[Phrase, ...] = ()
    """The steps still to come, each a sentence with no full stop."""
    purpose: Phrase | None = None
    """What it is a means to, to follow "to"."""
    headway: Headway | None = None
    claim: Claim | None = None
    turn: Turn | None = None

    @property
    def matter(self) -> str:
        if self.turn:
            return self.turn.kind
        if self.kind in ("ask", "lean", "rally") and self.goal:
            return self.goal.contested
        if (self.is_own or self.kind == "order") and self.goal and (deed := self.goal.deed):
            how = deed.like or stable_hash(deed.text)
            return f"{self.kind} {deed.act.verb} {inset(deed.act.node)} by {how}"
        return f"{self.kind} {self.other}".strip()

    @property
    def is_own(self) -> bool:
        """Its deed is the actor's to do, and the target is whom it is done to."""
        return self.kind in ("do", "plot")


def reasons(*parts: Phrase) -> Phrase:
    said = tuple(each for each in parts if each is not UNSAID)
    return Phrase("why.all", parts=said) if said else UNSAID


@cache
def wording(key: str) -> str:
    """The text of a deed that only a scene asks for."""
    return str(Phrase(f"deed.{key}", name=Quote("{name}")))


def dirt_phrase(dirt: Knowable) -> Phrase:
    """A secret, or a secret place in a faction."""
    if isinstance(dirt, Secret):
        return dirt.phrase
    return Phrase("secret.member", who=dirt.who, faction=dirt.toward)


def is_possible(world: World, intent: Intent) -> bool:
    """Only the free are asked for anything, the far only in writing, and nothing about the dead."""
    target, goal = intent.target, intent.goal
    about = goal.about if goal else ""
    if (about and world.is_gone(about) and not (goal and goal.destroy)) or world.is_gone(target):
        return False
    if intent.faction and not world.is_free(intent.faction):
        return False
    if intent.kind == "order" or intent.by_letter:
        return world.is_free(target)
    if intent.kind in IN_PERSON:
        return world.is_free(target) and world.region(target) == world.region(intent.actor)
    return True
