"""The relationship graph, with its filters."""

from collections.abc import Callable, Sequence

from attrs import asdict, evolve
from nicegui import ui

from ....npcs.graph.states import FactionSheet
from ....npcs.world import World
from ....table.operations import TIES, Chart, Lens, chart
from ..parts import Fields, Panel, form, handler, menu, tag

REACHES = {"": "Any", "1": "1 step", "2": "2 steps", "3": "3 steps"}


class Drawing(ui.element, component="graph.js"):
    """The chart is sent by a call, so that picking someone does not send it all again."""


ui.echart  # noqa: B018  NiceGUI serves the library that graph.js imports once this is looked up.


class Graph:
    def __init__(self, world: World, pick: Callable[[str], object]) -> None:
        self.world, self.pick = world, pick
        self.lens = Lens()
        self._picked: Sequence[str] = ()
        self._drawn: object = None
        self._chart: Chart | None = None
        self._charts: dict[Lens, Chart] = {}
        """The last through each lens, so that people are found where they were left."""
        with tag("section.graph", aria_label="Relationships") as self.element:
            self.filters = Panel("div")
            self.drawing = Drawing().on("pick", handler(lambda event: self._click(str(event.args))))

    def show(self, picked: Sequence[str]) -> None:
        if picked != self._picked:
            self._follow(next(iter(self._picked), ""), next(iter(picked), ""))
            self._picked, self.drawing.props["picked"] = picked, list(picked)
        factions = tuple(sheet.who for sheet in self.world.every(FactionSheet))
        center = self.lens.around or next(iter(picked), "")
        self.filters.show(self._draw_filters, self.lens, factions, center)

    def look_through(self, lens: Lens) -> None:
        self.lens = lens
        self.redraw()

    def redraw(self) -> None:
        if self._drawn != (now := (self.lens, self.world.version)):
            self._drawn, latest = now, chart(self.world, self.lens, self._charts.get(self.lens))
            if latest != self._chart:
                self._chart = self._charts[self.lens] = latest
                self.drawing.run_method("show", asdict(latest), repr(self.lens))

    def _follow(self, last: str, name: str) -> None:
        """A lens on a person goes with the first pick, and no lens keeps that pick out of sight."""
        if self.lens.around and self.lens.around == last:
            self.look_through(evolve(self.lens, around=name, steps=self.lens.steps if name else 1))
        elif name and self._chart and name not in self._chart.spots:
            self.look_through(Lens())
            if name not in self._chart.spots:
                self.look_through(Lens(around=name))

    def _draw_filters(self, lens: Lens, factions: tuple[str, ...], center: str) -> None:
        with form(self._filter, "row.filters", on="change"):
            menu("Tie", "tie", {"": "All"} | {tie: tie for tie in TIES}, lens.tie)
            menu("Faction", "faction", {"": "All"} | {f: f for f in factions}, lens.faction)
            if center:
                menu(
                    f"Distance from {center}", "steps", REACHES, str(lens.steps) * bool(lens.around)
                )

    def _filter(self, chosen: Fields) -> None:
        steps = chosen.get("steps", "")
        around = self.lens.around or next(iter(self._picked), "") if steps else ""
        self.look_through(Lens(chosen["tie"], chosen["faction"], around, int(steps or 1)))

    def _click(self, name: str) -> None:
        """A faction or an ideal has no sheet to open, so the graph closes in on it, or out."""
        if self.world.is_character(name):
            self.pick(name)
        elif self.world.get(FactionSheet, name):
            self.look_through(Lens(faction="" if self.lens.faction == name else name))
        else:
            self.look_through(Lens(around="" if self.lens.around == name else name))
