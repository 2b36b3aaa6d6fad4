"""The table: a world, the dice, and a record of what happens."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any, Generic, TypeVar

from ...agents import skill as skills
from ...agents.personality.roster import Roster
from ...agents.personality.rules import Decision, Personality, Why
from ...npcs.knowledge.disguises import SOMEONE, disguise_of, unheard_of
from ...npcs.knowledge.veils import draw_veil
from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ...rules.dice import Roll
from ...rules.duel import Duel
from ...rules.errors import SuasionError
from ...rules.views import Game, View
from .event import Event, Retold
from .steps import Choice, Die, Option, Scene, Step, T, Throw

E = TypeVar("E", bound=Event)
Seat = Callable[[Step], str | Roll | int | None]
"""Answers the steps that a person is there for, and None to leave one to the table."""


class PlayerNeeded(SuasionError):
    """A player's character has a choice to make, and nobody is there to make it."""


class Table:
    def __init__(
        self,
        world: World,
        seed: int | None = None,
        *,
        skill: skills.Skill = "normal",
        auto: bool = False,
        unattended: bool = False,
    ) -> None:
        self.world = world
        self.seed = secrets.randbelow(10**9) if seed is None else seed
        self.rng = Random(self.seed)
        self.skill = skill
        self.auto = auto
        """Players' characters choose by their personalities too."""
        self.unattended = unattended
        """Time is kept by whoever runs the table, not by the scenes on it."""
        self.onlookers: tuple[str, ...] = ()
        """Who is present, beside those in a scene."""
        self.events: list[Event] = []
        self.listener: Callable[[Event], None] | None = None
        self.roster = Roster(world.setting.personalities)
        self.voice = ""
        """The narrator's, for the questions that are put."""
        self.is_watched = True
        """Someone may want to answer the steps. If not, a scene need not stop at them."""
        self.keeps_details = True
        """If not, rolls and the like go unrecorded. The same dice can tell them later."""
        self.causes: tuple[int, ...] = ()
        """The events that the next one follows from."""

    def play(self, scene: Scene[T], seat: Seat | None = None) -> T:
        """Run a scene to its end. If it fails or is broken off, the world is left as it was."""
        was_watched, self.is_watched = self.is_watched, seat is not None
        try:
            running = Running(self, scene)
            try:
                while running.step:
                    running.answer(seat(running.step) if seat else None)
            except BaseException:
                running.abandon()
                raise
        finally:
            self.is_watched = was_watched
        return running.result

    def is_played(self, who: str) -> bool:
        """Whether a person chooses for this character."""
        return bool(who) and not self.auto and self.world.sheet(who).pc

    def default_answer(self, step: Step) -> str | Roll | int:
        if isinstance(step, Throw):
            return step.pool.roll(self.rng)
        if isinstance(step, Die):
            return self.rng.randint(1, step.sides)
        if self.is_played(step.who):
            raise PlayerNeeded(
                f"{step.who} is a player's character, and must choose: {step.question}"
            )
        return step.advice.move

    @contextmanager
    def keyed(self, *key: object) -> Iterator[None]:
        """Dice that depend on the seed and this key alone, and not on what was rolled before."""
        before, self.rng = self.rng, Random(":".join(map(str, (self.seed, *key))))
        try:
            yield
        finally:
            self.rng = before

    def personality(self, who: str) -> Personality:
        return self.roster[self.world.sheet(who).personality]

    def advise(
        self,
        who: str,
        game: Game,
        view: View,
        legal: Sequence[str],
        duel: Callable[[], Duel] | None = None,
    ) -> Decision:
        skill = "normal" if self.world.sheet(who).pc else self.skill
        return skills.decide(self.personality(who), skill, game, view, legal, self.rng, duel)

    def present(self, *names: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*names, *self.onlookers)))

    def record(
        self,
        event: E,
        decision: Decision | None = None,
        *,
        only: Iterable[str] | None = None,
        in_person: Iterable[str] | None = None,
    ) -> E:
        """All who are present see it, unless `only` some do.

        Those named `in_person`, by default the actor and target, go by the faces that they wear.
        """
        if event.IS_DETAIL and not self.keeps_details:
            return event
        world, actor = self.world, event.actor
        both = (actor, event.target) if actor and event.target else (actor or event.target,)
        witnesses = self.present(*both) if only is None else tuple(only)
        # A player who takes the advice need not share its reasons.
        if decision and not self.is_played(actor):
            event.reasons, event.open_reasons = decision.why, decision.open_why
        people = both if in_person is None else in_person
        worn = [each for name in people if (each := disguise_of(world, name))]
        if world.hidden:
            worn += unheard_of(world, event, actor, witnesses)
        event.witnesses, event.disguises, event.day = witnesses, tuple(worn), world.calendar.day
        event.number, event.causes = len(self.events) + 1, event.causes or self.causes
        if event.LEADS:
            self.causes = (event.number,)
        self.events.append(event)
        if self.listener:
            self.listener(event)
        return event

    def tell(
        self,
        kind: str,
        actor: str,
        target: str,
        text: str,
        *,
        outcome: str = "",
        decision: Decision | None = None,
        only: Iterable[str] | None = None,
        in_person: Iterable[str] | None = None,
    ) -> None:
        event = Retold(actor, target, kind, Phrase.parse(text), outcome=outcome)
        self.record(event, decision, only=only, in_person=in_person)


class Running(Generic[T]):
    """A scene taken a step at a time. `step` is None once it has a `result`."""

    result: T

    def __init__(self, table: Table, scene: Scene[T]) -> None:
        self.table, self.scene = table, scene
        self.step: Step | None = None
        self._start = len(table.world.journal), len(table.events)
        self._send(None)

    def answer(self, answer: str | Roll | int | None = None) -> None:
        """A wrong answer is refused, and the step still waits."""
        step = self.step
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
        self._send(answer)

    def abandon(self) -> None:
        """Take back all that the scene has done."""
        self.scene.close()
        self.step, self.table.causes = None, ()
        self.table.world.rewind(self._start[0])
        del self.table.events[self._start[1] :]

    def _send(self, answer: Any) -> None:
        try:
            self.step = self.scene.send(answer)
        except StopIteration as end:
            self.step, self.result = None, end.value
            self.table.causes = ()
            self._veil_disguises()
        except BaseException:
            self.abandon()
            raise

    def _veil_disguises(self) -> None:
        world = self.table.world
        fooled = {
            (name, worn.wearer, worn.persona)
            for event in self.table.events[self._start[1] :]
            for worn in event.disguises
            for name in event.witnesses
            if worn.persona != SOMEONE
            and worn.fools(name)
            and world.is_character(name)
            and world.sheet(name).pc
        }
        for viewer, wearer, persona in sorted(fooled):
            draw_veil(world, viewer, wearer, persona, since=self._start[0])


def choose(
    who: str,
    topic: str,
    question: str,
    options: Iterable[Option],
    advice: Decision,
    other: str = "",
    unlisted: Sequence[str] = (),
    closed: Sequence[Option] = (),
) -> Scene[Decision]:
    """Ask, unless there is only one answer. The reasons are kept only if the advice is taken."""
    listed = tuple(options)
    key = listed[0].key
    if len(listed) + len(unlisted) > 1:
        key = yield Choice(
            who, topic, question, listed, advice, tuple(unlisted), other, tuple(closed)
        )
    return advice if key == advice.move else Decision(key)


def because(move: str, reason: str = "") -> Decision:
    """Advice that needs no personality. The reason is the character's own."""
    return Decision(move, Why((reason,) if reason else ()))
