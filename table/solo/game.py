"""A solo game, taken a step at a time by a terminal, a browser or a bot."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from attrs import define, evolve

from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.scenario import Ending
from ...npcs.world import World
from ...rules.dice import Roll
from ...rules.errors import SuasionError
from ...rules.words import folded
from ..engine.event import Event
from ..engine.policies import Policies
from ..engine.running import Running
from ..engine.saved import Call, Outdated, SavedScene
from ..engine.steps import Choice, Scene, Step
from ..engine.table import Table
from . import epilogue
from .campaign import SoloCampaign
from .choices import SPARRING, answer_meant, as_shown, is_minor
from .evening import Evening
from .grammar import is_command
from .menu import Intention, Move, Situation, Status, key_meant
from .mystery import puzzles
from .prose import Line, Storyteller
from .saga import Saga
from .sentences import understand
from .stage import Stage
from .state import Level, Sitting
from .talk import remarks

if TYPE_CHECKING:
    from .saves import Save

Answer = str | Roll | int | None
BEGIN, END, ALL = "begin", "end", "all"


@define
class Preferences:
    detail: bool = False
    """Ask about every pair, item and pile, and list all that a reading can buy."""
    own_dice: bool = False
    """Ask for the player's rolls."""
    reveal: bool = False
    """Give NPCs' private reasons too. It spoils their secrets."""


def seat(world: World, player: str, level: Level = "normal", dice: int = 0) -> World:
    """Make a world ready for a game with this player."""
    world.put_sheet(evolve(world.sheet(player), pc=True))
    world.put(Sitting(player, level, dice))
    world.journal.clear()
    return world


class SoloGame:
    """While `step` waits, `answer` it. Otherwise `do` one of the `situation`'s intentions."""

    def __init__(
        self,
        world: World,
        seed: int | None = None,
        save: "Save | None" = None,
        preferences: Preferences | None = None,
        past: Sequence[Event] = (),
        policies: Policies | None = None,
    ) -> None:
        """The world is one that `seat` has made ready, or a save's, with its `past`."""
        if not (sitting := world.get(Sitting)):
            raise SuasionError("nobody is playing in this world. Seat a player first.")
        self.table = Table(world, seed, skill=sitting.level, policies=policies, auto=True)
        self.table.soloist = sitting.player
        self.stage = Stage(self.table)
        is_campaign = world.has(Saga) or not world.setting.scenario
        self.mode = SoloCampaign(self.stage) if is_campaign else Evening(self.stage)
        self.save, self.preferences = save, preferences or Preferences()
        self.player, self.seed = sitting.player, self.table.seed
        self._turn: Running[None] | None = None
        self._told = 0
        self._marks: list[tuple[int, int]] = []
        self._menu: tuple[int, list[Move]] = (-1, [])
        self.table.events = list(past)
        self._retell(len(self.table.events))
        if unfinished := save and save.unfinished():
            self._take_up(unfinished.title, unfinished.scene)
        elif not self.table.events:
            self._open(BEGIN, self.mode.begin())
            self._carry_on()

    @property
    def ending(self) -> Ending | None:
        ending = self.stage.sitting.ending
        return epilogue.summing_up(self.stage, saga) if ending and (saga := self.saga) else ending

    @property
    def saga(self) -> Saga | None:
        """How the campaign stands, if this is one."""
        return self.mode.saga if isinstance(self.mode, SoloCampaign) else None

    @property
    def best_score(self) -> int:
        return epilogue.best_score(self.stage, self.saga) if self.saga else self.mode.best_score

    @property
    def is_evening(self) -> bool:
        return self.table.world.setting.scenario is not None

    @property
    def step(self) -> Step | None:
        """The choice or the roll that the player is wanted for."""
        step = self._turn.step if self._turn else None
        if isinstance(step, Choice) and step.who == self.player:
            return as_shown(step, self.is_evening, self.preferences.detail)
        return step

    @property
    def status(self) -> Status:
        known, player = self.stage.known, self.player
        return Status(
            self.mode.time,
            self.mode.here,
            self.stage.minutes_left if self.is_evening else None,
            self.stage.scenario.clock.deadline,
            known.willpower(player),
            known.sheet(player).willpower,
            known.dominance(player),
            known.max_dominance(player),
        )

    def situation(self) -> Situation:
        stage, who = self.stage, self.stage.sitting.facing
        intentions = tuple(move.intention for move in self._moves())
        said = [stage.say("dressed", face=stage.face)] * (stage.face != self.player)
        said += remarks(stage, who) if who else ()
        said += self.mode.remarks({each.act for each in intentions})
        aims, asked = self.mode.aims(), tuple(puzzles(stage))
        return Situation(self.status, stage.name_of(who), tuple(said), intentions, aims, asked)

    def do(self, command: str) -> None:
        """An intention's key, enough of its words to tell it by, a typed command, or a sentence."""
        self._begin(command)
        self._carry_on()

    def meant(self, command: str) -> Intention:
        """What `do` would take these words for."""
        return self._move_for(command).intention

    def answer(self, answer: Answer = None) -> None:
        """None takes the advice, or lets the table roll. A wrong answer is refused.

        In a debate or a duel, `all` takes the advice until it is over.
        """
        if not (self._turn and (step := self.step)):
            raise SuasionError("nothing is being asked. Choose what to do.")
        if folded(str(answer)) == ALL and isinstance(step, Choice) and step.topic in SPARRING:
            while self._is_sparring(step.other):
                self.answer()
            return
        if isinstance(step, Choice):
            answer = step.advice.move if answer is None else answer_meant(step, str(answer))
        self._send(answer)
        self._carry_on()

    def _is_sparring(self, other: str) -> bool:
        step = self.step
        return isinstance(step, Choice) and step.topic in SPARRING and step.other in ("", other)

    def undo(self) -> bool:
        """Take back the move under way, or else the last. The dice will fall as they did."""
        if not self.stage.sitting.moves:
            return False
        if self.stage.is_marked("staked", self.stage.sitting.moves):
            raise SuasionError("a guess cannot be taken back, now that you know how it came out.")
        if self._turn:
            self._abandon()
        elif self.save:
            self.save.undo()
            self.table.events = self.save.events()
        else:
            changes, events = self._marks.pop()
            self.table.world.rewind(changes)
            del self.table.events[events:]
        self._retell(len(self.table.events))
        return True

    def news(self) -> list[Line]:
        """What has happened since this was last asked."""
        events, self._told = self.table.events[self._told :], len(self.table.events)
        lines = [line for event in self._seen(events) for line in self._teller.tell(event)]
        if isinstance(step := self.step, Choice):
            lines += self._teller.teach("choice", step.topic)
        return lines

    def reworded(self, event: Event) -> str:
        return self.stage.narrator.say(event)

    def story(self, is_summary: bool = False) -> list[Line]:
        """All that has happened."""
        teller = Storyteller(self.stage, is_summary)
        return [line for event in self._seen(self.table.events) for line in teller.tell(event)]

    def witnessed(self, start: int = 0) -> list[Event]:
        return list(self._seen(self.table.events[start:]))

    def _seen(self, events: list[Event]) -> Iterator[Event]:
        for event in events:
            if seen := event.seen_by(self.player):
                yield seen.but(reasons=event.reasons) if self.preferences.reveal else seen

    def _retell(self, count: int) -> None:
        """Bring the storyteller up to here in silence, so that it does not repeat itself."""
        self._teller, self._told = Storyteller(self.stage), count
        for event in self._seen(self.table.events[:count]):
            list(self._teller.tell(event))

    def _moves(self) -> list[Move]:
        if self._turn or self.ending:
            return []
        if self._menu[0] != self.table.world.version:
            self._menu = self.table.world.version, list(self.mode.moves())
        return self._menu[1]

    def further(self) -> tuple[Intention, ...]:
        """What the menu's lines lead on to. Each can be done at once, by its key."""
        return tuple(move.intention for move in self._further().values())

    def _further(self) -> dict[str, Move]:
        return {folded(each.intention.key): each for move in self._moves() for each in move.more()}

    def _move_for(self, command: str) -> Move:
        if folded(command) == END:
            return self.stage.offer(END, Phrase(END), self._end)
        moves = {move.intention.key: move for move in self._moves()}
        if found := moves.get(command) or self._further().get(folded(command)):
            return found
        labels = {key: move.intention.label for key, move in moves.items()}
        try:
            key = key_meant(command, labels, self.stage.name_of(self.stage.sitting.facing))
        except SuasionError:
            # Words that fit several lines may yet be a sentence: `ask about Dorn`.
            if len(command.split()) == 1:
                raise
            key = None
        if key:
            return moves[key]
        if self.saga and is_command(command):
            return self.mode.typed(command)
        return understand(self.mode, self._moves(), command)

    def _end(self) -> Scene[None]:
        self.mode.finish()
        yield from ()

    def _begin(self, command: str, saved: SavedScene | None = None) -> None:
        if self._turn or self.ending:
            raise SuasionError("answer first, or undo." if self._turn else "the game is over.")
        move = self._move_for(command)
        self._open(move.intention.key, self._played(move), saved, move.typed)

    def _played(self, move: Move) -> Scene[None]:
        stage, intention = self.stage, move.intention
        began = stage.sitting.minute
        self.mode.before(intention.kind)
        stage.amend(moves=stage.sitting.moves + 1, minute=began + intention.minutes)
        yield from move.scene()
        if not self.ending:
            yield from self.mode.after(began, intention.kind)

    def _open(
        self, key: str, scene: Scene[None], saved: SavedScene | None = None, typed: str = ""
    ) -> None:
        """The dice depend on the seed and the moment, so undoing a move does not reroll it."""
        table, minute = self.table, self.stage.sitting.minute
        moment = f"{table.world.calendar.day}:{minute}" if self.saga else minute
        table.rng = Random(f"{self.seed}:{moment}:{key}")
        command = typed or key
        if self.save:
            self.save.begin(command)
        self._marks.append((len(table.world.journal), len(table.events)))
        try:
            self._turn = (
                Running.resume(table, saved, scene)
                if saved
                else Running(table, scene, Call(command))
            )
        except SuasionError:
            self._abandon()
            raise

    def _take_up(self, command: str, saved: SavedScene) -> None:
        """Under a later release the move may go otherwise. It is then played from its start."""
        with suppress(SuasionError):
            try:
                self._begin(command, saved)
            except Outdated:
                self._begin(command)
        if self._turn:
            self._carry_on()

    def _send(self, answer: Answer) -> None:
        if turn := self._turn:
            try:
                turn.answer(answer)
            except SuasionError:
                if not turn.step:
                    self._abandon()
                raise

    def _carry_on(self) -> None:
        """Play on until the player is wanted, or the move is over and saved."""
        while step := self.step:
            if not self._is_asked(step):
                self._send(step.advice.move if isinstance(step, Choice) else None)
                continue
            if self.save and self.stage.sitting.moves:
                self.save.keep_unfinished(self.table)
            return
        self._turn = None
        if self.save:
            self.save.commit(self.table.events[self._marks.pop()[1] :])

    def _abandon(self) -> None:
        if self._turn:
            self._turn.abandon()
        self._turn = None
        self._marks.pop()
        self._retell(min(self._told, len(self.table.events)))
        if self.save:
            self.save.abandon()

    def _is_asked(self, step: Step) -> bool:
        if step.who != self.player:
            return False
        if not isinstance(step, Choice):
            return self.preferences.own_dice
        return len(step.options) > 1 and (self.preferences.detail or not is_minor(step))
