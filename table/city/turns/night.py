"""What every kind of turn is worked out from."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar
from zlib import crc32

from attrs import frozen

from ....npcs.graph.ties import Membership
from ....npcs.sheets.crowd import stable_hash
from ....npcs.sheets.phrase import Phrase
from ....npcs.world import World
from ....rules.words import folded
from ...engine.table import Table

T = TypeVar("T")


@frozen(slots=False)
class Night:
    """Its dice are keyed by the day and the matter, so that a veto elsewhere does not move them."""

    table: Table
    world: World
    today: int

    @cached_property
    def names_taken(self) -> set[str]:
        """Folded, and as they were when it was first asked."""
        return {*map(folded, self.world.nodes())}

    def is_day_of(self, name: str) -> bool:
        """Each person, faction and office is looked at once a week."""
        week = self.world.house.days_a_story
        return crc32(name.encode(errors="replace")) % week == self.today % week

    def odds(self, in_100: float, *matter: object) -> bool:
        return stable_hash(self.table.seed, self.today, *matter) % 10_000 < 100 * in_100

    def dice(self, *matter: object) -> Random:
        return Random(stable_hash(self.table.seed, self.today, *matter))

    def shuffled(self, things: Sequence[T], *matter: object) -> list[T]:
        return self.dice(*matter).sample(things, len(things))

    def about(self, names: Iterable[str]) -> list[str]:
        return [name for name in dict.fromkeys(names) if self.world.is_free_npc(name)]

    def members(self, faction: str) -> list[str]:
        """The living."""
        places = self.world.into(Membership, faction)
        return [place.who for place in places if not self.world.is_gone(place.who)]


def worded(kind: str, **slots: object) -> tuple[Phrase, Phrase]:
    """What a turn says, and then why."""
    return Phrase(f"turn.{kind}", **slots), Phrase(f"turn for.{kind}", **slots)
