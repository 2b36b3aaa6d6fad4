"""Giving a character, faction or ideal another name, everywhere at once."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar

import attrs
from attrs import evolve

from ...rules.words import name_changer
from ..engine.steps import Event
from ..engine.table import Table

T = TypeVar("T")
RENAMING = "renaming"
"""The kind of event whose actor is the new name and whose outcome is the old."""


class Renaming:
    def __init__(self, old: str, new: str, others: Iterable[str] = ()) -> None:
        """`others` are the rest of the names, so that one which contains the old is left alone."""
        self.old, self.new = old, new
        self._prose = name_changer(old, new, (*others, new))
        # A name alone, or at the end of a key such as `intimacy valor NAME`.
        self._in_key = re.compile(rf"(?:[a-z0-9]+ )*{re.escape(old)}")

    def in_value(self, value: T) -> T:
        """A fact, or any part of one."""
        new: Any = value
        if isinstance(value, str):
            if value.endswith(self.old) and self._in_key.fullmatch(value):
                new = self._prose(value)
        elif isinstance(value, tuple):
            new = tuple(map(self.in_value, value))
        elif isinstance(value, dict):
            new = {self.in_value(key): self.in_value(item) for key, item in value.items()}
        elif attrs.has(kind := type(value)):
            parts = {f.alias: self.in_value(getattr(value, f.name)) for f in attrs.fields(kind)}
            new = kind(**parts)
        return new  # type: ignore[no-any-return]

    def in_event(self, event: Event) -> Event:
        if event.kind == RENAMING:
            return event
        words = {field: self._prose(getattr(event, field)) for field in ("text", "why", "open_why")}
        return evolve(self.in_value(event), **words)  # type: ignore[arg-type]


def rename(table: Table, old: str, new: str) -> Renaming:
    """The log is not rewritten: whoever reads it past this event applies the change."""
    world = table.world
    renaming = Renaming(old, new, world.nodes())
    pairs = [(fact, after) for fact in world.facts() if (after := renaming.in_value(fact)) != fact]
    world.drop(*(before for before, _ in pairs))
    world.put(*(after for _, after in pairs))
    table.tell(RENAMING, new, "", f"{old} is now {new}.", outcome=old, only=())
    return renaming
