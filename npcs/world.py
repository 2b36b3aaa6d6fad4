"""A world: the graph of what is true, and each character's outlook on it."""

from collections.abc import Iterable

from .graph.fact import Fact
from .graph.graph import FactGraph
from .knowledge.outlook import Outlook


class World(FactGraph):
    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        super().__init__(facts)
        self._outlooks: dict[str, Outlook] = {}

    def seen_by(self, viewer: str) -> Outlook:
        self.sheet(viewer)
        return self._outlooks.get(viewer) or self._outlooks.setdefault(
            viewer, Outlook(self, viewer, True)
        )
