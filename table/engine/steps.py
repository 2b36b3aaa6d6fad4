"""A scene is a generator. It yields each choice and each throw of dice, and is sent the answer.

So one scene serves a terminal, a browser, typed-in dice and unattended play.
"""

from collections.abc import Generator
from typing import Any, TypeVar

from attrs import frozen

from ...agents.personality.rules import Decision
from ...agents.policy_view import PolicyView
from ...npcs.sheets.phrase import Phrase
from ...rules.dice import Pool
from ...rules.errors import SuasionError, unknown
from ...rules.words import capital, folded

T = TypeVar("T")
GM = ""
"""Stands for the GM where a step asks who chooses."""


@frozen
class Option:
    key: str
    label: str
    hint: str = ""


@frozen
class Choice:
    """Answered with a key. All but the advice's full reasons is fit to show to `who`."""

    who: str
    topic: str
    question: str
    options: tuple[Option, ...]
    advice: Decision
    unlisted: tuple[str, ...] = ()
    """More keys that are allowed, too many for a menu."""
    other: str = ""
    """Whom the choice is about."""
    closed: tuple[Option, ...] = ()
    """Moves that are not always allowed, each with what it needs as its hint."""
    view: PolicyView | None = None
    """For a move of one of the games, what a policy would be shown."""

    def key_for(self, typed: str) -> str:
        keys = [*(option.key for option in self.options), *self.unlisted]
        if typed in keys:
            return typed
        # A Virtue to channel, or a rating to read, goes by its name alone too.
        spelled = {_squeezed(key.split()[1]): key for key in self.unlisted if key.count(" ") == 1}
        spelled |= {_squeezed(_in_words(self.topic, key)): key for key in keys}
        spelled |= {_squeezed(key): key for key in keys}
        if key := spelled.get(_squeezed(typed)):
            return key
        for move in self.closed:
            if move.key in folded(typed) and move.key not in keys:
                raise SuasionError(f"{move.label} needs {move.hint}. Choose another.")
        # A key that is a whole sentence is picked by its number.
        raise unknown("choice", typed, dict.fromkeys(key for key in keys if key.count(" ") < 2))

    def label_of(self, key: str) -> str:
        listed = (option.label for option in self.options if option.key == key)
        return next(listed, "") or _in_words(self.topic, key)


def _in_words(topic: str, key: str) -> str:
    """A move that has no label of its own."""
    if topic == "plan":
        return capital(key.replace("+", ", then "))
    return key.removeprefix("rating ").replace("+", " + ").replace("_", " ").title()


def _squeezed(text: str) -> str:
    return folded(text).replace(" ", "").replace("_", "")


@frozen
class Throw:
    """A pool to roll. Answered with a `Roll`."""

    who: str
    purpose: str
    pool: Pool


@frozen
class Die:
    """One die to roll. Answered with its face."""

    who: str
    purpose: str
    sides: int


Step = Choice | Throw | Die
Scene = Generator[Step, Any, T]


@frozen
class Outcome:
    """How an approach ended, for the one who made it."""

    won: bool
    by: str
    ending: str
    minutes: float = 0
    """Time spent on Sway."""
    turns: int = 0
    """Turns spent on a duel or debate."""
    terms: tuple[Phrase, ...] = ()
    """What was on the table when it was won."""
