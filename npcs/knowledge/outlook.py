"""The one filter between the world and a character: all it knows or believes, and nothing else.

NPCs decide from an outlook, and all that a player is shown comes from a `Shown` one.
A rating that the viewer has not learned reads as an ordinary person's.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from ...rules.house import House
from ..graph.beliefs import Supposed
from ..graph.cast import Cast, F, Memo, T
from ..graph.fact import About
from ..graph.graph import FactGraph
from ..graph.states import Calendar, Setting, Sheet
from ..graph.ties import Learned, Membership, Secret, Trait
from ..sheets.character import Character
from ..sheets.names import EVERYONE
from ..sheets.worldfile import WorldFile
from .disguises import put_to_the_face, taken_for
from .hearsay import has_heard


class Outlook(Cast):
    def __init__(self, world: FactGraph, viewer: str, is_lasting: bool = False) -> None:
        """A lasting one keeps its memos in the world, which knows when each is out of date."""
        self.world, self.viewer, self._is_lasting = world, viewer, is_lasting
        self._memos: tuple[int, defaultdict[str, Memo]] = world.version, defaultdict(dict)

    def get(self, kind: type[F], who: str = "", toward: str = "", key: str = "") -> F | None:
        fact = self.world.get(kind, who, toward, key)
        known = fact and fact.seen_by(self)
        if self.viewer in self.world.believers and (supposed := self.supposed(self.viewer)):
            return supposed.one(kind, known, who, toward, key)
        return known

    def supposed(self, who: str) -> Supposed | None:
        """Of another's beliefs, it knows only those that it brought about."""
        if who not in self.world.believers:
            return None
        return self.world.supposed(who) if who == self.viewer else super().supposed(who)

    def sheet(self, name: str) -> Character:
        memo = self.memo(name)
        sheet: Character = memo.get(Sheet) or memo.setdefault(Sheet, super().sheet(name))
        return sheet

    def plainly(self, node: str) -> tuple[str, ...]:
        return self.world.plainly(node)

    def subject_of(self, secret: str) -> str:
        return self.world.subject_of(secret)

    def offices(self, who: str) -> list[str]:
        return self.world.offices(who)

    def influence(self, who: str) -> int:
        """A persona has only what its own sheet shows."""
        is_real = self.world.is_character(who)
        return self.world.influence(who) if is_real else self.sheet(who).influence

    def own(self, who: str) -> Cast:
        return self.world if who == self.viewer else self

    def is_character(self, name: str) -> bool:
        return self.world.is_character(name)

    def out(self, kind: type[T], who: str) -> list[T]:
        if kind is not Trait and kind is not Membership:
            return self._believed(kind, self._known(self.world.out(kind, who)), who)
        if (ties := (memo := self.memo(who)).get(kind)) is None:
            ties = self._believed(kind, self._known(self.world.out(kind, who)), who)
            if ties and kind is Trait and self._is_fooled_by(who):
                return put_to_the_face(self.world, self.viewer, who, ties)
            memo[kind] = ties
        return [*ties]

    def _is_fooled_by(self, who: str) -> bool:
        """A player still remembers the wearer: `Shown` keeps that apart from the persona."""
        world, viewer = self.world, self.viewer
        is_masked = taken_for(world, viewer, who) != who
        return is_masked and world.is_character(viewer) and not world.sheet(viewer).pc

    def into(self, kind: type[T], toward: str) -> list[T]:
        return self._believed(kind, self._listed(self.world.into(kind, toward)), toward=toward)

    def every(self, kind: type[F]) -> list[F]:
        world = self.world
        facts: list[Any] = (
            world.secrets_open_to(self.viewer) if kind is Secret else world.every(kind)
        )
        return self._believed(kind, self._listed(facts))

    def memo(self, who: str) -> Memo:
        if self._is_lasting:
            return self.world.memos[who][self.viewer]
        if self._memos[0] != self.world.version:
            self._memos = self.world.version, defaultdict(dict)
        return self._memos[1][who]

    @property
    def setting(self) -> WorldFile:
        memo = self.memo(self.viewer)
        setting: WorldFile = memo.get(Setting) or memo.setdefault(Setting, super().setting)
        return setting

    @property
    def calendar(self) -> Calendar:
        return self.world.calendar

    @property
    def house(self) -> House:
        return self.world.house

    @property
    def items(self) -> tuple[str, ...]:
        return self.world.sheet(self.viewer).items

    def is_hidden(self, name: str) -> bool:
        return name in self.world.hidden

    def has_heard_of(self, who: str) -> bool:
        return has_heard(self.world, self.viewer, who)

    def is_among(self, known_by: Collection[str]) -> bool:
        return self.world.knows(self.viewer, known_by)

    def trimmed(self, known_by: tuple[str, ...]) -> tuple[str, ...]:
        """Who else knows a thing is itself not known, unless everyone does."""
        if not known_by or EVERYONE in known_by:
            return known_by and (EVERYONE,)
        return (self.viewer,) if self.is_among(known_by) else ()

    def learned(self, about: str) -> Learned:
        return self.world.of(Learned, self.viewer, about)

    def _believed(self, kind: type[F], known: list[F], who: str = "", toward: str = "") -> list[F]:
        supposed = self.viewer in self.world.believers and self.world.supposed(self.viewer)
        return supposed.among(kind, known, who, toward) if supposed else known

    def _listed(self, facts: list[F]) -> list[F]:
        """A hidden character is in no list, though it can still be met."""
        known, hidden = self._known(facts), self.world.hidden
        if not hidden or not known or not isinstance(known[0], About):
            return known
        return [f for f in known if f.who not in hidden or self.has_heard_of(f.who)]  # type: ignore[attr-defined]

    def _known(self, facts: list[F]) -> list[F]:
        return [seen for fact in facts if (seen := fact.seen_by(self))] if facts else []
