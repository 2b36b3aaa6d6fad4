"""A person at the table: asked for choices and dice, and told what happens."""

import re
from collections.abc import Callable, Collection, Iterable

from attrs import define

from ...rules.dice import Roll
from ...rules.errors import SuasionError, quoted
from ...table.engine.steps import GM, Choice, Die, Event, Scene, Step, T, Throw
from ...table.engine.table import Table
from .screen import Quit, Row, Screen

Answer = str | Roll | int | None
QUIT = ("quit", "exit", "q")


def option_rows(choice: Choice) -> list[Row]:
    """A choice's menu. The advice, which Enter takes, is starred."""
    return [
        (f"{'*' * (option.key == choice.advice.move)}{number}", option.label, option.hint)
        for number, option in enumerate(choice.options, 1)
    ]


def show_step(screen: Screen, step: Step, named: bool = False) -> None:
    """Put a step to the person. With `named`, say whose it is."""
    if isinstance(step, Choice):
        screen.say(f"{step.who}: {step.question}" if named and step.who else step.question)
        screen.menu(option_rows(step))
        if all(option.key != step.advice.move for option in step.options):
            screen.menu([("*", step.advice.move, "")])
    elif isinstance(step, Die):
        screen.say(f"Roll a d{step.sides} for {step.who}, {step.purpose}. Enter rolls it for you.")
    else:
        screen.say(f"Roll {step.pool} for {step.who}, {step.purpose}.")
        order = " (Mega dice last)" if step.pool.mega else ""
        screen.say(f"Type the faces{order}, =N for N successes, or botch. Enter rolls.", "aside")


def words_for(step: Step) -> list[str]:
    if not isinstance(step, Choice):
        return []
    return [*(option.key for option in step.options), *step.unlisted]


def answer_to(step: Step, typed: str) -> Answer:
    """What was typed, as an answer. Nothing typed takes the advice, or lets the table roll."""
    if isinstance(step, Choice):
        if not typed:
            return step.advice.move
        return (
            step.options[numbered(typed, step.options)].key
            if typed.isdecimal()
            else (step.key_for(typed))
        )
    if not typed:
        return None
    if isinstance(step, Throw):
        return _roll(step, typed)
    # Percentile dice show 00 for 100, and a d10 shows 0 for 10.
    face = (int(typed) or step.sides) if typed.isdecimal() else 0
    if not 1 <= face <= step.sides:
        raise SuasionError(f"this is one d{step.sides}: give 1 to {step.sides}.")
    return face


def numbered(typed: str, options: Collection[object]) -> int:
    """The place in a menu of a typed number."""
    if not 1 <= int(typed) <= len(options):
        raise SuasionError(f"there is no {quoted(typed)} here. Choose 1 to {len(options)}.")
    return int(typed) - 1


def _roll(throw: Throw, typed: str) -> Roll:
    if typed.casefold() == "botch":
        return Roll(0, botch=True)
    if counted := re.fullmatch(r"= ?(\d+)", typed):
        if int(counted[1]) > throw.pool.most:
            raise SuasionError(f"this roll is {throw.pool}: give =0 to ={throw.pool.most}.")
        return Roll(int(counted[1]))
    faces = typed.replace(",", " ").split()
    if len(faces) == 1 and len(typed) == len(throw.pool.each_die):
        faces = list(typed)
    return throw.pool.count([(int(face) or 10) if face.isdecimal() else -1 for face in faces])


def event_lines(event: Event) -> Iterable[tuple[str, str]]:
    """An event's text and its reasons, each with its style."""
    if event.kind == "roll":
        faces = f" [{' '.join(map(str, event.faces))}]" if event.faces else ""
        yield event.text + faces, "roll"
    else:
        yield event.text, "rule"
    if event.why:
        yield f"Why: {event.why}", "why"


@define
class TerminalSeat:
    """Plays one character, and sees only what it sees; or is the GM, and sees everything.

    The GM is asked for the choices of players' characters, and for its own.
    """

    table: Table
    screen: Screen
    who: str = GM
    own_dice: bool = False
    """Ask for physical dice: a player for its own rolls, the GM for all."""
    overrides: bool = False
    """Ask the GM for NPCs' choices as well, with what each NPC would do as the advice."""
    minor: Collection[str] = ()
    """Topics on which the advice is taken without asking."""

    def play(self, scene: Scene[T]) -> T:
        """Run a scene aloud. Leaving it raises `Quit`, and the world is as it was."""
        before: Callable[[Event], None] | None = self.table.listener
        self.table.listener = self.narrate
        try:
            return self.table.play(scene, self)
        finally:
            self.table.listener = before

    def narrate(self, event: Event) -> None:
        if seen := event if self.who == GM else event.seen_by(self.who):
            for text, style in event_lines(seen):
                self.screen.say(text, style)

    def __call__(self, step: Step) -> Answer:
        if not self.is_mine(step):
            return None
        if isinstance(step, Choice) and step.topic in self.minor:
            return step.advice.move
        self.screen.gap()
        show_step(self.screen, step, named=self.who == GM)
        while True:
            typed = self.screen.ask(words=[*words_for(step), "why", "quit"])
            if typed.casefold() in QUIT:
                raise Quit
            if typed.casefold() == "why" and isinstance(step, Choice):
                self.screen.say(f"{step.advice.move}: {step.advice.why}", "why")
                continue
            try:
                return answer_to(step, typed)
            except SuasionError as error:
                self.screen.say(str(error), "error")

    def is_mine(self, step: Step) -> bool:
        if not isinstance(step, Choice):
            return self.own_dice and self.who in (GM, step.who)
        if self.who != GM or step.who == GM:
            return step.who == self.who
        return self.overrides or (self.table.world.sheet(step.who).pc and not self.table.auto)
