"""A scene on screen: what has happened, and the step that waits for an answer."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from operator import eq
from typing import Any

from ...table.engine.event import Event
from ...table.engine.steps import Choice, Die, Option, Step, Throw
from ..terminal.screen import LONGEST_ANSWER
from ..terminal.seat import Answer, answer_to
from .parts import button, field, form, menu, tag

Reply = Callable[[Answer], object]
HEADLINES = ("answer", "reaction", "insight", "defeat", "deed")
LONGEST_MENU = 12
"""More moves than this are typed, since every element slows every click."""


class Feed:
    """Only what is new is drawn, an element a line, so that a long scene is no slower."""

    def __init__(self, draw: Callable[[Any], object], label: str) -> None:
        with tag("div.feed", role="log", aria_label=label, tabindex=0):
            self._list = tag("div.lines")
        self._draw = draw
        self._shown: Sequence[object] = ()

    def show(self, lines: Sequence[object]) -> None:
        kept = sum(takewhile(bool, map(eq, lines, self._shown)))
        if kept:
            for stale in self._list.default_slot.children[kept:]:
                stale.delete()
        elif self._shown:
            self._list.clear()
        with self._list:
            for line in lines[kept:]:
                self._draw(line)
        self._shown = lines


def draw_event(event: Event, is_brief: bool = False) -> None:
    """In brief, it has the reasons for a move, and not what else was weighed."""
    style = "roll" if event.kind in ("roll", "override", "choice") else ""
    with tag(f"p.event.{style}.{'headline' * (event.kind in HEADLINES)}", event.text):
        if event.faces:
            tag("span.faces", " ".join(map(str, event.faces)))
        if why := " ".join(event.reasons.reasons) if is_brief else event.why:
            tag("span.why", why)


def draw_step(step: Step, reply: Reply, advised: bool = False, is_ours: bool = True) -> None:
    """The advice rests on what only the GM may know, so it is shown only if asked for.

    Enter never rolls dice that are someone else's to roll.
    """
    if isinstance(step, Choice):
        _draw_choice(step, reply, advised)
    else:
        _draw_dice(step, reply, is_ours)


def draw_option(
    number: int, label: str, hint: str, take: Callable[[], object], why: str | None = None
) -> None:
    """With a `why`, even an empty one, this is the suggestion, which Enter takes."""
    is_advised = why is not None
    kind = "option.advised" if is_advised else "option"
    with button("", take, kind, data_key=number, data_first=is_advised or None):
        tag("kbd", number if number < 10 else "", aria_hidden="true")
        tag("b", label)
        if is_advised:
            tag("em.badge", "Suggested")
        if hint:
            tag("span.hint", hint)
        if why:
            tag("span.why", why)


def _draw_choice(choice: Choice, reply: Reply, advised: bool) -> None:
    tag("h3.question", choice.question)
    options, advice = list(choice.options), choice.advice
    if advised and all(option.key != advice.move for option in options):
        options.insert(0, Option(advice.move, choice.label_of(advice.move)))
    with tag("div.options"):
        for number, option in enumerate(options, 1):
            why = str(advice.why) if advised and option.key == advice.move else None
            draw_option(number, option.label, option.hint, partial(reply, option.key), why)
    if others := [key for key in choice.unlisted if all(key != o.key for o in choice.options)]:
        with form(lambda typed: reply(choice.key_for(typed["key"][:LONGEST_ANSWER])), "row"):
            if len(others) <= LONGEST_MENU:
                menu("Or another", "key", {key: choice.label_of(key) for key in others})
            else:
                example = choice.label_of(others[len(others) // 2])
                field("Or another", "key", placeholder=example, required=True)
            tag("button", "Choose")


def _draw_dice(step: Throw | Die, reply: Reply, is_ours: bool) -> None:
    if isinstance(step, Throw):
        dice, label = str(step.pool), "Or type the faces" + ", Mega last" * bool(step.pool.mega)
        example = "7 3 10 \N{HORIZONTAL ELLIPSIS}"
    else:
        dice, label, example = f"a d{step.sides}", "Or type the face", f"1 to {step.sides}"
    tag("h3.question", f"Roll {dice} {step.purpose}.")
    with form(lambda typed: reply(answer_to(step, typed["dice"][:LONGEST_ANSWER])), "row"):
        button("Roll", partial(reply, None), "main" * is_ours, data_first=is_ours or None)
        field(label, "dice", placeholder=example, required=True, data_digits=True)
        tag("button", "Use these")
        if isinstance(step, Throw):
            tag("p.hint", "You can also type =2 for two successes, or botch.")
