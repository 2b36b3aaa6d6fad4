"""A box that finds anyone as their name is typed, or lists everyone."""

from collections.abc import Callable, Sequence

from nicegui import ui

from ...npcs.graph.cast import Cast
from ...npcs.graph.ties import Mask
from .parts import handler


class Finder(ui.element, component="finder.js"):
    def __init__(self, pick: Callable[[str], object]) -> None:
        super().__init__()
        self.props["people"] = []
        self.on("pick", handler(lambda event: pick(str(event.args))))

    def offer(self, cast: Cast, names: Sequence[str], factions: Sequence[str] = ()) -> None:
        """Each as its name, what it is, and whom picking it opens. A persona opens its wearer."""
        offered = set(names)
        masks = [mask for mask in cast.every(Mask) if mask.who in offered]
        people = [
            *([name, cast.sheet(name).concept, name] for name in names),
            *([mask.toward, f"a persona of {mask.who}", mask.who] for mask in masks),
            *([name, "a faction", name] for name in factions),
        ]
        if people != self.props["people"]:
            self.props["people"] = people
