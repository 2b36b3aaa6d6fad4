"""A box that finds anyone as their name is typed."""

from collections.abc import Callable, Iterable

from nicegui import ui

from ...npcs.cast import Cast
from .parts import handler


class Finder(ui.element, component="finder.js"):
    def __init__(self, pick: Callable[[str], object]) -> None:
        super().__init__()
        self.props["people"] = []
        self.on("pick", handler(lambda event: pick(str(event.args))))

    def offer(self, cast: Cast, names: Iterable[str]) -> None:
        people = [[name, cast.sheet(name).concept] for name in names]
        if people != self.props["people"]:
            self.props["people"] = people
