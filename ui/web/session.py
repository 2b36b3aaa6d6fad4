"""What all the browsers share: one campaign, and the scene that is being played in it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from attrs import define, field

from ...npcs.sheets.names import EVERYONE
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...table.engine.event import Event
from ...table.engine.policies import Policies, Seated, policies_for, recalled
from ...table.engine.running import Running
from ...table.engine.steps import Choice, Scene, Step
from ...table.engine.table import Table
from ...table.operations import Action, Campaign, Opening, Overtaken, Proposal, Round, note_answer
from ..terminal.seat import Answer

KEPT = "unfinished scene in the browser"
SETTLING = 0.05
"""Seconds before the other screens are drawn, so that whoever clicked is answered first."""


@define(eq=False)
class LiveScene:
    """A scene under way, or just ended."""

    title: str
    people: tuple[str, ...]
    action: Action
    running: Running[Any]
    opening: list[tuple[str, str]] = field(factory=list)
    failure: str = ""
    rounds: list[Round] | None = None
    """Of a speech, those heard so far."""
    audience: set[str] = field(factory=set)
    """The players' characters who have been shown any of it."""

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self.action.table.events)


@define(eq=False)
class Drafting:
    """Days that are drafted and not yet accepted."""

    draft: Proposal | None = None
    is_busy: bool = False
    done: float = 0
    """The part of the days that has been played, while it is busy."""
    remark: str = ""
    vetoed: dict[int, str] = field(factory=dict)


class Session:
    def __init__(self, campaign: Campaign, policies: Policies | None = None) -> None:
        self.campaign, self._policies = campaign, policies_for(campaign.world, policies or {})
        self.stage: LiveScene | None = None
        self.drafting: Drafting | None = None
        self.types_all_dice = False
        """The GM is asked for NPCs' dice, as players are for theirs."""
        self.party_looks_on = False
        self.taken_back: set[str] = set()
        """Those who saw part of a scene that did not stand, and have yet to be told."""
        self.watchers: list[Callable[[], None]] = []
        self.connected: list[str | None] = []
        """The character of each page that is open. The GM's has none."""
        self._pending: asyncio.Task[None] | None = None

    @property
    def world(self) -> World:
        return self.campaign.world

    @property
    def step(self) -> Step | None:
        return self.stage.running.step if self.stage else None

    @property
    def party(self) -> list[str]:
        return [name for name in self.world.names() if self.is_player(name)]

    @property
    def policies(self) -> Seated:
        return self._policies.still_in(self.world)

    def is_player(self, name: str) -> bool:
        return self.world.is_character(name) and self.world.sheet(name).pc

    def changed(self) -> None:
        if not self._pending:
            self._pending = asyncio.create_task(self._tell_watchers())

    async def _tell_watchers(self) -> None:
        await asyncio.sleep(SETTLING)
        self._pending = None
        for watcher in self.watchers:
            asyncio.get_running_loop().call_soon(watcher)

    def poll(self) -> None:
        """Catch up with a terminal. Trouble with the file is told at the next action."""
        with suppress(SuasionError):
            if self.stage and self.step:
                try:
                    self.stage.action.check(self.stage.people)
                except Overtaken as error:
                    self._fail(self.stage, error)
            if self.campaign.refresh():
                self.changed()

    @contextmanager
    def changing(self) -> Iterator[Campaign]:
        """The campaign, for a change between scenes."""
        if self.step:
            raise SuasionError("a scene is under way. Finish it or take it back first.")
        try:
            yield self.campaign
        finally:
            self.changed()

    @contextmanager
    def action(self, title: str) -> Iterator[Table]:
        with self.changing() as campaign, campaign.action(title, policies=self.policies) as table:
            yield table

    def start(
        self,
        title: str,
        people: tuple[str, ...],
        scene: Callable[[Table], Scene[Any]],
        opening: Opening = (),
    ) -> LiveScene:
        """The `opening` answers the first choices of the first of the people."""
        with self.changing() as campaign:
            action = campaign.begin(title, policies=self.policies)
        try:
            action.table.onlookers = tuple(self.party) if self.party_looks_on else ()
            running = Running(action.table, scene(action.table))
        except BaseException:
            action.abandon()
            raise
        self.stage = LiveScene(title, people, action, running, list(opening))
        self._advance(self.stage)
        return self.stage

    def take_up(self) -> None:
        """Go on with the scene that was under way when the server last stopped."""
        if not (kept := self.campaign.kept(KEPT)):
            return
        rounds: list[Round] = []
        hearing = {"each_round": rounds.append} if "speech" in kept.scene.call.keywords else {}
        # A scene that only lacks its policy is not dropped.
        policies = recalled("the unfinished scene", self.world, kept.policies, self.policies)
        action = self.campaign.begin(kept.title, policies=policies)
        try:
            running = action.take_up(kept, KEPT, **hearing)
        except SuasionError as error:
            self._drop(action)
            raise SuasionError(f"The unfinished scene, {kept.title}, is dropped: {error}") from None
        self.stage = LiveScene(kept.title, kept.leads, action, running)
        self.stage.rounds = rounds if hearing else None
        self._note_audience(self.stage)

    def _drop(self, action: Action) -> None:
        action.abandon()
        with suppress(SuasionError):
            self.campaign.forget_scene(KEPT)

    def answer(self, step: Step, answer: Answer) -> None:
        """Of two who answer one step, the first counts."""
        if not self.stage or step is not self.step:
            return
        if answer is not None:
            note_answer(self.stage.action.table, step, answer)
        self._advance(self.stage, answer)

    def play_on(self) -> None:
        """Take every NPC's own advice, until a player is needed."""
        if self.stage and self.step:
            self._advance(self.stage, unasked=True)

    def clear_stage(self) -> None:
        """A scene that has not ended is taken back whole."""
        if self.stage and self.step:
            self.taken_back |= self.stage.audience
        if self.stage:
            self._drop(self.stage.action)
        self.stage = None
        self.changed()

    def _advance(self, stage: LiveScene, *given: Answer, unasked: bool = False) -> None:
        running = stage.running
        try:
            for answer in given:
                running.answer(answer)
            while step := running.step:
                if isinstance(step, Choice) and (key := _opening_key(stage, step)):
                    running.answer(key)
                elif self._needs_nobody(step, unasked):
                    running.answer(None)
                else:
                    break
            if running.step:
                self._note_audience(stage)
                stage.action.keep(KEPT, stage.people)
            else:
                stage.action.commit()
        except SuasionError as error:
            self._fail(stage, error)
        finally:
            if not running.step:
                stage.action.abandon()
            self.changed()

    def _note_audience(self, stage: LiveScene) -> None:
        shown = {name for event in stage.action.table.events for name in event.witnesses}
        shown |= {step.who} if (step := stage.running.step) else set()
        stage.audience = set(self.party if EVERYONE in shown else filter(self.is_player, shown))
        self.taken_back -= stage.audience

    def _fail(self, stage: LiveScene, error: SuasionError) -> None:
        # It may name anything in the world, so it is kept for the GM's screen alone.
        stage.failure = str(error)
        self._drop(stage.action)
        self.taken_back |= stage.audience
        self.changed()

    def _needs_nobody(self, step: Step, unasked: bool) -> bool:
        if self.is_player(step.who):
            return False
        return unasked or not (isinstance(step, Choice) or self.types_all_dice)


def _opening_key(stage: LiveScene, choice: Choice) -> str:
    """The next of the opening's answers. Once the actor is asked anything else, the rest lapse."""
    if not stage.opening or choice.who != stage.people[0]:
        return ""
    topic, key = stage.opening.pop(0)
    keys = [*(option.key for option in choice.options), *choice.unlisted]
    if topic == choice.topic and key in keys:
        return key
    stage.opening.clear()
    return ""
