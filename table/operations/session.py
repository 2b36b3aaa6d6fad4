"""A campaign that stays open, and the one scene that is being played in it.

The browser, HTTP and MCP all play through this. The scene is kept in the campaign at each wait,
so it outlives the program, and two programs on one campaign see the same scene.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from attrs import define, field

from ...npcs.sheets.names import EVERYONE
from ...npcs.world import World
from ...rules.dice import Roll
from ...rules.errors import SuasionError
from ..campaign.action import Action, Asking, KeptScene, Overtaken
from ..campaign.campaign import Campaign
from ..crowds.speech import Round
from ..engine.event import Event
from ..engine.policies import Policies, Seated, policies_for, recalled
from ..engine.running import Running
from ..engine.steps import GM, Choice, Scene, Step
from ..engine.table import Table
from ..solo.choices import is_minor
from .answers import note_answer
from .ways import Opening

KEPT = "unfinished scene on stage"


@define(eq=False)
class LiveScene:
    """A scene under way, or just ended."""

    title: str
    people: tuple[str, ...]
    action: Action
    running: Running[Any]
    asking: Asking
    opening: list[tuple[str, str]] = field(factory=list)
    failure: str = ""
    rounds: list[Round] | None = None
    """Of a speech, those heard so far."""
    audience: set[str] = field(factory=set)
    """The players' characters who have been shown any of it."""
    earlier: list[KeptScene] = field(factory=list)
    """How it stood before each answer."""
    is_kept: bool = True
    """Whether the campaign's file has it as it now waits."""
    head: int | None = None
    """Where it left the campaign's history, once it is saved."""

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self.action.table.events)

    @property
    def step_id(self) -> str:
        return self.action.kept.mark if self.action.kept else f"{id(self.running.step):x}"


class Session:
    KEEPS_AT_ONCE = True
    """If not, a waiting scene is kept at the next `poll`, so that no answer waits for the disk."""

    def __init__(self, campaign: Campaign, policies: Policies | None = None) -> None:
        self.campaign, self._policies = campaign, policies_for(campaign.world, policies or {})
        self.stage: LiveScene | None = None
        self.types_all_dice = False
        """The GM is asked for NPCs' dice, as players are for theirs."""
        self.party_looks_on = False
        self.taken_back: set[str] = set()
        """Those who saw part of a scene that did not stand, and have yet to be told."""
        self._looked = campaign.others_writes()

    @property
    def world(self) -> World:
        return self.campaign.world

    @property
    def step(self) -> Step | None:
        return self.stage.running.step if self.stage else None

    @property
    def is_on_stage(self) -> bool:
        """Whether a scene is under way, or has ended with nothing done or undone since."""
        return bool(self.step or (self.stage and self.stage.head == self.campaign.head))

    @property
    def party(self) -> list[str]:
        return self.world.players()

    @property
    def policies(self) -> Seated:
        return self._policies.still_in(self.world)

    def changed(self) -> None:
        """Called after each change, for a front end with screens to draw again."""

    def poll(self) -> None:
        """Catch up with other programs. Trouble with the file is told at the next action."""
        self.keep()
        with suppress(SuasionError):
            if (writes := self.campaign.others_writes()) == self._looked:
                return
            self._looked, stage = writes, self.stage
            waiting = stage.action.kept if stage and self.step else None
            theirs = self.campaign.kept(KEPT)
            is_same = (theirs and theirs.mark) == (waiting and waiting.mark)
            if not is_same and (waiting or not self.step):
                if stage:
                    stage.action.abandon()
                self.stage = None
                self.take_up()
            elif stage and self.step:
                try:
                    stage.action.check(stage.people)
                except Overtaken as error:
                    self._fail(stage, error)
            self.campaign.refresh()
            self.changed()

    def keep(self) -> None:
        if (stage := self.stage) and self.step and not stage.is_kept:
            stage.is_kept = True
            try:
                stage.action.keep(KEPT, stage.people, asking=stage.asking)
            except SuasionError as error:
                self._fail(stage, error)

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
    def action(self, title: str, seed: int | None = None) -> Iterator[Table]:
        with (
            self.changing() as campaign,
            campaign.action(title, seed, policies=self.policies) as table,
        ):
            yield table

    def start(
        self,
        title: str,
        people: tuple[str, ...],
        scene: Callable[[Table], Scene[Any]],
        opening: Opening = (),
        asking: Asking = Asking(),
        seed: int | None = None,
    ) -> LiveScene:
        """The `opening` answers the first choices of the first of the people."""
        with self.changing() as campaign:
            action = campaign.begin(title, seed, policies=self.policies)
        try:
            action.table.onlookers = tuple(self.party) if self.party_looks_on else ()
            running = Running(action.table, scene(action.table))
        except BaseException:
            action.abandon()
            raise
        self.stage = LiveScene(title, people, action, running, asking, list(opening))
        self._advance(self.stage)
        return self.stage

    def take_up(self) -> None:
        """Go on with the scene that was under way when a program last stopped."""
        if kept := self.campaign.kept(KEPT):
            self._resume(kept)

    def answer(self, step: Step, answer: str | Roll | int | None) -> None:
        """Of two who answer one step, the first counts."""
        self.keep()
        if not (stage := self.stage) or step is not self.step:
            return
        if answer is not None:
            note_answer(stage.action.table, step, answer)
        stage.earlier += filter(None, [stage.action.kept])
        self._advance(stage, answer)

    def play_on(self) -> None:
        """Take every NPC's own advice, until a player or a ruling is needed."""
        self.keep()
        if (stage := self.stage) and self.step:
            stage.earlier += filter(None, [stage.action.kept])
            self._advance(stage, unasked=True)

    @property
    def can_step_back(self) -> bool:
        return bool(self.stage and self.stage.earlier and self.is_on_stage)

    def step_back(self) -> None:
        """Take back the last answer, even one that ended the scene. The dice will be the same."""
        if not (self.stage and self.can_step_back):
            raise SuasionError("there is no answer to take back.")
        old, self.stage = self.stage, None
        old.action.abandon()
        if old.head is not None and old.action.number:
            self.campaign.undo()
        stage = self._resume(old.earlier.pop())
        stage.earlier = old.earlier
        stage.action.keep(KEPT, stage.people, asking=stage.asking)
        self.changed()

    def clear_stage(self) -> None:
        """A scene that has not ended is taken back whole."""
        if self.stage and self.step:
            self.taken_back |= self.stage.audience
            self._drop(self.stage.action)
        self.stage = None
        self.changed()

    def _resume(self, kept: KeptScene) -> LiveScene:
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
        self.stage = LiveScene(kept.title, kept.leads, action, running, kept.asking)
        self.stage.rounds = rounds if hearing else None
        self._note_audience(self.stage)
        return self.stage

    def _drop(self, action: Action) -> None:
        action.abandon()
        with suppress(SuasionError):
            self.campaign.forget_scene(KEPT)

    def _advance(
        self, stage: LiveScene, *given: str | Roll | int | None, unasked: bool = False
    ) -> None:
        running = stage.running
        try:
            for answer in given:
                running.answer(answer)
            while step := running.step:
                if isinstance(step, Choice) and (
                    key := _opening_key(stage, step) or _unasked_key(stage.asking, step)
                ):
                    running.answer(key)
                elif not self._needs_someone(step, stage.asking, unasked):
                    running.answer(None)
                else:
                    break
            if running.step:
                self._note_audience(stage)
                stage.is_kept = False
                if self.KEEPS_AT_ONCE:
                    self.keep()
            else:
                stage.action.commit()
                stage.head = self.campaign.head
        except SuasionError as error:
            self._fail(stage, error)
        finally:
            if not running.step:
                stage.action.abandon()
            self.changed()

    def _note_audience(self, stage: LiveScene) -> None:
        shown = {name for event in stage.action.table.events for name in event.witnesses}
        shown |= {step.who} if (step := stage.running.step) else set()
        stage.audience = set(
            self.party if EVERYONE in shown else filter(self.world.is_player, shown)
        )
        self.taken_back -= stage.audience

    def _fail(self, stage: LiveScene, error: SuasionError) -> None:
        # It may name anything in the world, so it is kept for the GM alone.
        stage.failure = str(error)
        self._drop(stage.action)
        self.taken_back |= stage.audience
        self.changed()

    def _needs_someone(self, step: Step, asking: Asking, unasked: bool) -> bool:
        if self.world.is_player(step.who) or step.who in asking.seated:
            return isinstance(step, Choice) or asking.players_dice
        if not isinstance(step, Choice):
            return self.types_all_dice and not unasked
        return asking.rulings if step.who == GM else asking.npcs and not unasked


def _unasked_key(asking: Asking, choice: Choice) -> str:
    if choice.topic == "effort" and not asking.effort:
        return "save"
    return choice.advice.move if is_minor(choice) and not asking.details else ""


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
