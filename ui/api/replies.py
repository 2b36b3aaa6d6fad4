"""What comes back from a call that plays: events, and the step that waits for an answer."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from attrs import frozen

from ...npcs.graph.cast import Cast
from ...rules.errors import SuasionError
from ...table.engine.event import Event
from ...table.engine.steps import GM, Choice, Option, Step, Throw
from ...table.operations import Session
from ...table.operations.scenes import Verdict
from ...table.operations.signatures import Help
from ..terminal.seat import answer_to
from .calls import Stale

NOT_NOW = "that cannot be done now. Nothing is saved."
"""All that a character is told, since the reason may name anything in the world."""
StepId = Annotated[str, Help("The `id` of the pending step.")]
Typed = Annotated[
    str | int,
    Help("An option's `key`. For dice: the faces, '=2' for successes, or nothing to roll them."),
]


@frozen
class Pending:
    """A choice or a roll that waits. An empty `who` is the GM."""

    id: str
    kind: Literal["choice", "dice"]
    who: str
    question: str
    topic: str = ""
    options: tuple[Option, ...] = ()
    other_keys: tuple[str, ...] = ()
    suggested: str = ""
    why: str = ""

    @classmethod
    def of(cls, step: Step, id: str, advised: bool) -> "Pending":
        if not isinstance(step, Choice):
            dice = step.pool if isinstance(step, Throw) else f"a d{step.sides}"
            return cls(id, "dice", step.who, f"Roll {dice} {step.purpose}.")
        advice = (step.advice.move, str(step.advice.why)) if advised else ()
        asked = step.who, step.question, step.topic, step.options, step.unlisted
        return cls(id, "choice", *asked, *advice)


@frozen
class Reply:
    result: Any = None
    """Nothing, until the scene is over."""
    events: tuple[Event, ...] = ()
    pending: Pending | None = None
    action: int | None = None
    """Its number in the log, once it is saved."""
    is_waiting: bool = False
    """The scene is not over, whoever it waits for. Only those who have seen some of it are told."""


def introduced(cast: Cast, names: Iterable[str]) -> list[dict[str, str]]:
    return [{"name": name, "concept": cast.sheet(name).concept} for name in names]


def seen(events: Iterable[Event], viewer: str | None) -> tuple[Event, ...]:
    if viewer is None:
        return tuple(events)
    return tuple(seen.in_brief() for each in events if (seen := each.seen_by(viewer)))


def pending_for(session: Session, viewer: str | None = None) -> Pending | None:
    """That another is being asked anything may be a secret, and advice rests on the truth."""
    if not (session.stage and (step := session.step) and viewer in (None, step.who)):
        return None
    return Pending.of(step, session.stage.step_id, advised=viewer is None)


def staged(session: Session, viewer: str | None = None, since: int = 0) -> Reply:
    """How the scene stands, for the GM or for one character."""
    session.keep()
    if not (stage := session.stage):
        return Reply()
    if failure := stage.failure:
        session.clear_stage()
        raise SuasionError(failure if viewer is None else NOT_NOW)
    events = seen(stage.events[since:], viewer)
    result = None if session.step else stage.running.result
    if viewer is None:
        return Reply(result, events, pending_for(session), stage.action.number, bool(session.step))
    own = pending_for(session, viewer)
    is_waiting = bool(own or (session.step and seen(stage.events, viewer)))
    # Its target may never have noticed that anything was wanted.
    won = {"won": result.won} if isinstance(result, Verdict) and result.actor == viewer else None
    return Reply(won, events, own, None, is_waiting)


def answered(session: Session, id: str, typed: str | int, viewer: str | None = None) -> Reply:
    waiting, stage, step = pending_for(session, viewer), session.stage, session.step
    if not (waiting and waiting.id == id and stage and step):
        raise Stale("that step is not waiting. Call pending for the one that is.")
    if isinstance(step, Choice) and typed == "" and viewer is not None:
        raise SuasionError("this is yours to choose. Give an option's key.")
    told = len(stage.events)
    # Leaving an NPC to itself is no ruling of the GM's, and is not logged as one.
    is_left = typed == "" and step.who != GM and not session.world.is_player(step.who)
    session.answer(step, None if is_left else answer_to(step, str(typed).strip()))
    return staged(session, viewer, told)
