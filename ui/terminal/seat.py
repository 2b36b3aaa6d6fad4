"""A step put to a person at a terminal, and what they type as its answer."""

import re
from collections.abc import Iterable, Sequence

from ...rules.dice import Roll
from ...rules.errors import SuasionError, quoted
from ...table.engine.event import Event
from ...table.engine.steps import Choice, Die, Step, T, Throw
from .screen import Row, Screen

Answer = str | Roll | int | None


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
            screen.menu([("*", step.label_of(step.advice.move), "")])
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
        return numbered(typed, step.options).key if typed.isdecimal() else step.key_for(typed)
    if not typed:
        return None
    if isinstance(step, Throw):
        return _roll(step, typed)
    # Percentile dice show 00 for 100, and a d10 shows 0 for 10.
    face = (int(typed) or step.sides) if typed.isdecimal() else 0
    if not 1 <= face <= step.sides:
        raise SuasionError(f"this is one d{step.sides}: give 1 to {step.sides}.")
    return face


def numbered(typed: str, options: Sequence[T]) -> T:
    """What a typed number picks from a menu."""
    if not 1 <= int(typed) <= len(options):
        raise SuasionError(f"there is no {quoted(typed)} here. Choose 1 to {len(options)}.")
    return options[int(typed) - 1]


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


def event_lines(event: Event, text: str = "") -> Iterable[tuple[str, str]]:
    """An event's text and its reasons, each with its style."""
    if event.kind == "roll":
        faces = f" [{' '.join(map(str, event.faces))}]" if event.faces else ""
        yield (text or event.text) + faces, "roll"
    else:
        yield text or event.text, "rule"
    if event.why:
        yield f"Why: {event.why}", "why"
