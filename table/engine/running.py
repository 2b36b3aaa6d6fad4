"""A scene taken a step at a time, which can be saved, resumed and copied.

A generator cannot be saved, so a scene is resumed by playing it again from its start, with the
same dice, answers and advice.
"""

from collections.abc import Callable, Iterable
from copy import copy
from random import Random
from typing import Any, Generic, Protocol

from ...agents.personality.rules import Decision
from ...npcs.graph.fact import Address, Fact, net_changes
from ...npcs.graph.states import Guise
from ...npcs.knowledge.veils import Veil, draw_veil
from ...npcs.sheets.names import SOMEONE
from ...npcs.world import World
from ...rules.dice import Roll
from ...rules.errors import SuasionError
from .event import Event
from .saved import Call, Given, Outdated, SavedScene, digest, restore, state_of
from .steps import Choice, Die, Scene, Step, T

OPTIONS = ("seed", "skill", "auto", "unattended", "onlookers", "voice", "keeps_details")
"""A table's own, which are saved with its scene."""
Seat = Callable[[Step], str | Roll | int | None]
"""Answers the steps that a person is there for, and None to leave one to the table."""
MOST_DIGESTS = 2000
_DIGESTS: dict[Address, tuple[Fact, str]] = {}


class SceneTable(Protocol):
    """What a scene under way needs of its `Table`."""

    world: World
    rng: Random
    events: list[Event]
    listener: Callable[[Event], None] | None
    causes: tuple[int, ...]
    last_met: tuple[str, str]
    is_watched: bool
    unattended: bool
    under_way: list["Running[Any]"]

    def default_answer(self, step: Step) -> str | Roll | int: ...


class Running(Generic[T]):
    """`step` is None once it has a `result`."""

    result: T

    def __init__(
        self,
        table: SceneTable,
        scene: Scene[T],
        call: Call | None = None,
        advice: Iterable[Decision] = (),
    ) -> None:
        """A `call` names a scene that is not `resumable`, for a caller that can make it again."""
        self.table, self.scene, self._call = table, scene, call
        self.step: Step | None = None
        self._start = self._reached = len(table.world.journal), len(table.events)
        self._first_dice = self._dice = state_of(table.rng) if table.is_watched else b""
        self._steps: list[Step] = []
        self._answers: list[Given] = []
        self._advice, self._advised = list(advice), 0
        table.under_way.append(self)
        self._send(None)

    def answer(self, answer: str | Roll | int | None = None) -> None:
        """A wrong answer is refused, and the step still waits."""
        step, given = self.step, self._given(answer)
        if step is None:
            raise SuasionError("this scene is over. Start another.")
        if answer is None:
            answer = self.table.default_answer(step)
        elif isinstance(step, Choice):
            answer = step.key_for(str(answer))
        elif isinstance(step, Die):
            if not (isinstance(answer, int) and 1 <= answer <= step.sides):
                raise SuasionError(f"this is one d{step.sides}: give 1 to {step.sides}.")
        elif not (isinstance(answer, Roll) and 0 <= answer.successes <= step.pool.most):
            raise SuasionError(f"this roll is {step.pool}: give 0 to {step.pool.most} successes.")
        self._answers.append(given)
        self._send(answer)

    def finish(self, seat: Seat | None = None) -> T:
        """Play to the end. If it fails or is broken off, the world is left as it was."""
        try:
            while self.step:
                self.answer(seat(self.step) if seat else None)
        except BaseException:
            self.abandon()
            raise
        return self.result

    def abandon(self) -> None:
        """Take back all that the scene has done."""
        self.scene.close()
        self._end()
        self.table.world.rewind(self._start[0])
        del self.table.events[self._start[1] :]

    def advised(self, policy: Callable[[], Decision]) -> Decision:
        """A policy is asked once. When the scene is resumed, what it said stands."""
        if self._advised == len(self._advice):
            self._advice.append(policy())
        self._advised += 1
        return self._advice[self._advised - 1]

    @property
    def is_overtaken(self) -> bool:
        """Something else has changed the world since this scene began to wait."""
        return len(self.table.world.journal) != self._reached[0]

    def saved(self) -> SavedScene:
        """The scene as it waits now. It can be resumed in the world as that was when it began."""
        if not (self.step and self._first_dice):
            raise SuasionError("this scene is waiting for nobody, so there is nothing to save.")
        if self.is_overtaken:
            raise SuasionError("the world was changed in mid-scene, so the scene cannot be saved.")
        table, events = self.table, self.table.events[self._start[1] :]
        names = {name for event in events for name in (event.actor, event.target)}
        names.update(step.who for step in self._steps)
        names.update(step.other for step in self._steps if isinstance(step, Choice))
        people = tuple(sorted(names - {""}))
        return SavedScene(
            self._call or Call.of(self.scene),
            {name: getattr(table, name) for name in OPTIONS},
            self._first_dice,
            (*self._answers, self._given(None)),
            tuple(self._advice),
            people,
            _standing(self._at_start(table.world.among(people)), people),
            self._progress(),
        )

    @classmethod
    def resume(
        cls,
        table: SceneTable,
        saved: SavedScene,
        scene: Scene[Any] | None = None,
        **callbacks: object,
    ) -> "Running[Any]":
        """Go on from a saved scene. The table takes its dice and options, unless it is refused."""
        if _standing(table.world.among(saved.people), saved.people) != saved.began:
            raise Outdated("the time, or someone in this scene, has changed since it began.")
        own = {name: getattr(table, name) for name in (*OPTIONS, "rng", "listener", "is_watched")}
        vars(table).update(saved.options, rng=Random(), listener=None, is_watched=True)
        restore(table.rng, saved.dice)
        running: Running[Any] | None = None
        try:
            scene = scene or saved.call.scene(table, **callbacks)
            running = Running(table, scene, saved.call, saved.advice)
            running._replay(saved)
        except SuasionError as error:
            if running:
                running.abandon()
            vars(table).update(own)
            raise Outdated(f"this scene cannot be played as it was: {error}") from None
        table.listener = own["listener"]
        return running

    def copy(self) -> "Running[T]":
        """The same scene at a table and in a world of its own, to be played on apart."""
        saved, table = self.saved(), copy(self.table)
        table.world = World(self._at_start(self.table.world.facts()))
        table.events = table.events[: self._start[1]]
        table.listener, table.under_way, table.causes, table.last_met = None, [], (), ("", "")
        return self.resume(table, saved)

    def _replay(self, saved: SavedScene) -> None:
        for count, given in enumerate(saved.answers, 1):
            self.table.events += given.asides
            restore(self.table.rng, given.dice)
            if count < len(saved.answers):
                assert isinstance(given.value, str | Roll | int | None)
                self.answer(given.value)
        if self._progress() != saved.reached:
            raise SuasionError("something that it rests on has changed.")

    def _given(self, answer: object) -> Given:
        dice = self._dice and state_of(self.table.rng)
        asides = tuple(self.table.events[self._reached[1] :])
        return Given(answer, b"" if dice == self._dice else dice, asides)

    def _progress(self) -> str:
        # The wording of a question is left out, so that it may change.
        steps = [
            (step.who, step.topic, [each.key for each in step.options], step.view)
            if isinstance(step, Choice)
            else (step.who, step.sides if isinstance(step, Die) else step.pool)
            for step in self._steps
        ]
        return digest((steps, net_changes(self.table.world.journal[self._start[0] :])))

    def _at_start(self, facts: list[Fact]) -> list[Fact]:
        changes = net_changes(self.table.world.journal[self._start[0] :])
        untouched = [fact for fact in facts if fact.address not in changes]
        return untouched + [change.before for change in changes.values() if change.before]

    def _send(self, answer: Any) -> None:
        table = self.table
        try:
            self.step = self.scene.send(answer)
        except StopIteration as end:
            self.result = end.value
            self._end()
            self._veil_disguises()
        except BaseException:
            self.abandon()
            raise
        else:
            self._veil_disguises()
            self._steps.append(self.step)
            self._reached = len(table.world.journal), len(table.events)
            self._dice = self._dice and state_of(table.rng)

    def _end(self) -> None:
        self.step, self.table.causes, self.table.last_met = None, (), ("", "")
        if self in self.table.under_way:
            self.table.under_way.remove(self)

    def _veil_disguises(self) -> None:
        world = self.table.world
        if not (world.has(Guise) or world.has(Veil)):
            return
        fooled = {
            (name, worn.wearer, worn.persona)
            for event in self.table.events[self._start[1] :]
            for worn in event.disguises
            for name in event.witnesses
            if worn.persona != SOMEONE
            and worn.fools(name)
            and world.is_character(name)
            and (world.sheet(name).pc or not self.table.unattended)
        }
        for viewer, wearer, persona in sorted(fooled):
            draw_veil(world, viewer, wearer, persona, since=self._start[0])


def _standing(facts: Iterable[Fact], people: tuple[str, ...]) -> str:
    among = {"", *people}
    placed = ((fact.address, fact) for fact in facts)
    marks = [_digest(at, fact) for at, fact in placed if at.who in among and at.toward in among]
    return digest("".join(sorted(marks)))


def _digest(address: Address, fact: Fact) -> str:
    """Each step of a scene asks about the same facts, and the setting is long."""
    known = _DIGESTS.get(address)
    if not known or known[0] is not fact:
        if len(_DIGESTS) > MOST_DIGESTS:
            _DIGESTS.clear()
        known = _DIGESTS[address] = fact, digest((address, fact))
    return known[1]
