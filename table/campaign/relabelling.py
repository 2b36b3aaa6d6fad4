"""Renaming or removing an item, a secret, an office or a place: names that are not nodes."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, TypeVar, get_args

import attrs
from attrs import evolve, frozen

from ...npcs.files.schema import keys_of
from ...npcs.graph.aims import Aim
from ...npcs.graph.fact import Fact
from ...npcs.graph.ties import Possession, Secret
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.names import NameOf
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.scenario import PRICES, Price
from ...npcs.world import World
from ...rules.words import folded

T = TypeVar("T")
UNMARKED = {
    "item": ("item", "items", "their_items"),
    "secret": ("secret", "reveals"),
    "office": ("offices",),
    "place": ("at", "moves", "places"),
}
"""The fields that hold each kind of name, besides those whose annotation says so."""


@frozen
class Relabelling:
    kind: str
    old: str
    new: str = ""
    """With none it is struck out, but from a `when`, which would then hold too soon."""

    def of(self, facts: Iterable[Fact]) -> Iterator[Fact]:
        return filter(None, map(self._fact, facts))

    def is_in(self, world: World) -> bool:
        return any(self._fact(fact) != fact for fact in world.facts())

    def apply(self, world: World) -> None:
        pairs = [(fact, after) for fact in world.facts() if (after := self._fact(fact)) != fact]
        world.drop(*(before for before, _ in pairs))
        world.put(*(after for _, after in pairs if after))

    def _fact(self, fact: Fact) -> Fact | None:
        after = self(fact)
        if self.kind == "secret" and isinstance(after, Secret) and after.name == self.old:
            return after.but(name=self.new) if self.new else None
        if isinstance(fact, Aim) and not self.new and any(map(self._speaks_of, fact.until)):
            return None
        return None if isinstance(after, Possession) and not after.item else after

    def __call__(self, value: T, is_label: bool = False) -> T:
        new: Any = value
        if isinstance(value, str):
            new = self.new if is_label and self._is_it(value) else value
        elif isinstance(value, Clause):
            if self.new and self._speaks_of(value):
                name = self(value.name, value.kind == self.kind)
                new = Clause(value.test, name, self(value.who, self.kind in ("item", "office")))
        elif isinstance(value, Price):
            if self.new and PRICES.get(value.verb) == self.kind and self._is_it(value.name):
                new = Price(value.verb, self.new)
        elif isinstance(value, tuple):
            new = tuple(self(each, is_label) for each in value if not self._goes(each, is_label))
        elif isinstance(value, dict):
            new = {}
            for key, each in value.items():
                is_keyed = is_label and attrs.has(type(each))
                if not self._goes(key, is_keyed):
                    new[self(key, is_keyed)] = self(each, is_label and not is_keyed)
        elif attrs.has(kind := type(value)) and not isinstance(value, Phrase):
            changes = {
                name: after
                for name, holds_one in _fields(kind, self.kind)
                if (before := getattr(value, name)) and (self.new or name != "when")
                if (after := self(before, holds_one)) != before
            }
            if changes.get("appointed_by") == "":
                changes["appointed_by"] = None
            new = evolve(new, **changes) if changes else value
        return new  # type: ignore[no-any-return]

    def _is_it(self, text: str) -> bool:
        return folded(text) == folded(self.old)

    def _speaks_of(self, clause: Clause) -> bool:
        is_subject = self.kind in ("item", "office") and clause.who == self.old
        return is_subject or (clause.kind == self.kind and self._is_it(clause.name))

    def _goes(self, part: object, is_label: bool) -> bool:
        if self.new:
            return False
        if isinstance(part, Clause):
            return self._speaks_of(part)
        return is_label and isinstance(part, str) and self._is_it(part)


@cache
def _fields(owner: type, kind: str) -> list[tuple[str, bool]]:
    """Each field, and whether it holds names of this kind."""

    def is_marked(hint: Any) -> bool:
        is_mark = isinstance(hint, NameOf) and kind in hint.kinds
        return is_mark or any(map(is_marked, get_args(hint)))

    return [(f.name, key in UNMARKED[kind] or is_marked(hint)) for key, f, hint in keys_of(owner)]
