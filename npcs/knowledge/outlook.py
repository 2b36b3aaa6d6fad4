"""The one filter between the world and a character: all it knows, and nothing else.

NPCs decide from an outlook, and all that a player is shown comes from one. A rating that the
viewer has not learned reads as an ordinary person's.
"""

from collections.abc import Iterable
from typing import Any

from attrs import asdict

from ..graph.cast import SLOW_TO_CHANGE, Cast, F, T
from ..graph.graph import FactGraph
from ..graph.states import Sheet
from ..graph.ties import Impression, Learned, Mask, Secret
from ..sheets.names import EVERYONE


class Outlook(Cast):
    def __init__(self, world: FactGraph, viewer: str) -> None:
        self.world = world
        self.viewer = viewer
        # One decision asks for the same sheets many times over.
        self._seen: dict[object, Any] = {}
        self._as_of = world.version
        self._eyes: object = viewer

    def get(self, kind: type[F], who: str = "", toward: str = "", key: str = "") -> F | None:
        address, cache = (kind, who, toward, key), self._cache(kind)
        if address not in cache:
            fact = self.world.get(*address)
            cache[address] = fact and fact.seen_by(self)
        seen: F | None = cache[address]
        return seen

    def out(self, kind: type[T], who: str) -> list[T]:
        cache = self._cache(kind)
        if (kind, who) not in cache:
            cache[kind, who] = self._known(self.world.out(kind, who))
        return list(cache[kind, who])

    def into(self, kind: type[T], toward: str) -> list[T]:
        return self._listed(self.world.into(kind, toward))

    def every(self, kind: type[F]) -> list[F]:
        return self._listed(self.world.every(kind))

    @property
    def memo(self) -> dict[object, Any]:
        return self.world.memos[self._eyes]

    @property
    def items(self) -> tuple[str, ...]:
        return self.world.sheet(self.viewer).items

    def has_heard_of(self, who: str) -> bool:
        """Everyone has, of all but a `hidden` character."""
        world = self.world
        sheet = world.get(Sheet, who)
        if not (sheet and sheet.character.hidden) or who == self.viewer:
            return True
        has_met = world.get(Impression, who, self.viewer) or world.get(Learned, self.viewer, who)
        secrets = (*world.out(Secret, who), *world.out(Mask, who))
        return bool(has_met) or any(self.is_among(each.known_by) for each in secrets)

    def is_among(self, known_by: Iterable[str]) -> bool:
        return self.world.knows(self.viewer, known_by)

    def trimmed(self, known_by: tuple[str, ...]) -> tuple[str, ...]:
        """Who else knows a thing is itself not known, unless everyone does."""
        if EVERYONE in known_by:
            return (EVERYONE,)
        return (self.viewer,) if self.is_among(known_by) else ()

    def learned(self, about: str) -> Learned:
        return self.world.of(Learned, self.viewer, about)

    def _cache(self, kind: type) -> dict[object, Any]:
        if kind.__name__ in SLOW_TO_CHANGE:
            return self.memo
        if self._as_of != self.world.version:
            self._as_of, self._seen = self.world.version, {}
        return self._seen

    def _listed(self, facts: Iterable[F]) -> list[F]:
        """A hidden character is in no list, though it can still be met."""
        return [f for f in self._known(facts) if self.has_heard_of(getattr(f, "who", ""))]

    def _known(self, facts: Iterable[F]) -> list[F]:
        return [seen for fact in facts if (seen := fact.seen_by(self))]


class CommonGround(Outlook):
    """What every one of several characters knows: a handout that gives none of them away."""

    def __init__(self, world: FactGraph, viewers: Iterable[str]) -> None:
        super().__init__(world, "")
        self.each = [Outlook(world, name) for name in viewers]
        self._eyes = tuple(outlook.viewer for outlook in self.each)

    @property
    def items(self) -> tuple[str, ...]:
        return ()

    def has_heard_of(self, who: str) -> bool:
        return all(outlook.has_heard_of(who) for outlook in self.each)

    def is_among(self, known_by: Iterable[str]) -> bool:
        knowers = tuple(known_by)
        return all(outlook.is_among(knowers) for outlook in self.each)

    def trimmed(self, known_by: tuple[str, ...]) -> tuple[str, ...]:
        if EVERYONE in known_by:
            return (EVERYONE,)
        return tuple(outlook.viewer for outlook in self.each) if self.is_among(known_by) else ()

    def learned(self, about: str) -> Learned:
        first, *others = (outlook.learned(about) for outlook in self.each)
        common: dict[str, Any] = {}
        for name, value in asdict(first, recurse=False).items():
            theirs = [getattr(other, name) for other in others]
            if isinstance(value, tuple):
                common[name] = tuple(each for each in value if all(each in t for t in theirs))
            elif all(value == each for each in theirs):
                common[name] = value
        common["who"] = self.viewer
        return Learned(**common)
