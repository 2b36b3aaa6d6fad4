"""The one filter between the world and a character: all it knows, and nothing else.

NPCs decide from an outlook, and all that a player is shown comes from one. A rating that the
viewer has not learned reads as an ordinary person's.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from .cast import Cast, F, T
from .names import EVERYONE
from .ties import Learned

if TYPE_CHECKING:
    from .world import World


class Outlook(Cast):
    def __init__(self, world: "World", viewer: str) -> None:
        self.world = world
        self.viewer = viewer
        # One decision asks for the same sheets many times over.
        self._seen: dict[object, Any] = {}
        self._as_of = world.version

    def get(self, kind: type[F], who: str = "", toward: str = "", key: str = "") -> F | None:
        address, cache = (kind, who, toward, key), self._fresh()
        if address not in cache:
            fact = self.world.get(*address)
            cache[address] = fact and fact.seen_by(self)
        seen: F | None = cache[address]
        return seen

    def out(self, kind: type[T], who: str) -> list[T]:
        cache = self._fresh()
        if (kind, who) not in cache:
            cache[kind, who] = self._known(self.world.out(kind, who))
        return list(cache[kind, who])

    def into(self, kind: type[T], toward: str) -> list[T]:
        return self._known(self.world.into(kind, toward))

    def every(self, kind: type[F]) -> list[F]:
        return self._known(self.world.every(kind))

    def is_among(self, known_by: Iterable[str]) -> bool:
        return self.world.knows(self.viewer, known_by)

    def trimmed(self, known_by: tuple[str, ...]) -> tuple[str, ...]:
        """Who else knows a thing is itself not known, unless everyone does."""
        if EVERYONE in known_by:
            return (EVERYONE,)
        return (self.viewer,) if self.is_among(known_by) else ()

    def learned(self, about: str) -> Learned:
        return self.world.of(Learned, self.viewer, about)

    def _fresh(self) -> dict[object, Any]:
        if self._as_of != self.world.version:
            self._as_of, self._seen = self.world.version, {}
        return self._seen

    def _known(self, facts: Iterable[F]) -> list[F]:
        return [seen for fact in facts if (seen := fact.seen_by(self))]
