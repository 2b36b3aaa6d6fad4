"""The tab that a session is run from: the graph or the scene, and beside it whoever is picked."""

from functools import partial

from ....npcs.graph.states import FactionSheet
from ....table.operations import Card, Lens, show
from ..finder import Finder
from ..parts import Panel, button, tabs, tag
from ..session import SharedSession
from ..sheet import draw_card
from .arrivals import Arrivals
from .forms.editor import Editor, unsaved
from .graph import Graph
from .pair import Together
from .stage import StageView


class People:
    def __init__(self, session: SharedSession) -> None:
        self.session = session
        self.picked = session.stage.people[:2] if session.stage else ()
        """Who acts, and then on whom."""
        self.opened = ""
        """Whose sheet is shown. With none, a pair is shown together."""
        self.is_editing = False
        with tag("div.people") as self.element:
            self.stage = StageView(session)
            self.graph = Graph(session.world, self.pick)
            with tag("aside.side"):
                self.finder = Finder(self._found)
                self.slots = Panel("div.slots")
                self.together = Together(session)
                self.sheet = Panel("section.card", aria_label="Sheet")
                self.editor = Editor(session, self._edited)
                self.arrivals = Arrivals(session, self.pick)

    def pick(self, name: str) -> None:
        """The first pick opens a sheet, the second makes a pair, and the third starts afresh."""
        name = self.session.world.find(name)
        is_second = len(self.picked) == 1 and name not in self.picked
        self._choose((*self.picked, name) if is_second else (name,))

    def _found(self, name: str) -> None:
        if self.session.world.get(FactionSheet, name):
            self._choose(())
            self.graph.look_through(Lens(faction=name))
        else:
            self.pick(name)

    def _choose(self, picked: tuple[str, ...]) -> None:
        self.picked, self.opened, self.is_editing = picked, "", False
        if self.session.stage and not self.session.step:
            self.session.clear_stage()

    def show(self) -> None:
        session, world = self.session, self.session.world
        self.picked = tuple(filter(world.is_character, self.picked))
        self.stage.element.visible = session.stage is not None
        self.graph.element.visible = session.stage is None
        self.arrivals.element.visible = not self.picked
        self.stage.show()
        self.graph.show(self.picked)
        opened = self.opened if self.opened in self.picked else ""
        if not opened and self.picked and (len(self.picked) == 1 or session.step):
            opened = self.picked[-1]
        self.slots.show(self._draw_slots, self.picked, opened, bool(session.step))
        if self.picked and not opened:
            self.together.show(*self.picked)
        else:
            self.together.hide()
        if opened and not self.is_editing:
            self.sheet.show(self._draw_sheet, show(world, opened))
        else:
            self.sheet.hide()
        if opened and self.is_editing:
            self.editor.show("character", opened)
        else:
            self.editor.hide()

    def settle(self) -> None:
        """The work that grows with the cast, done after the click has been answered."""
        if not self.session.step:
            self.graph.redraw()
        world = self.session.world
        self.finder.offer(world, world.names(), world.faction_names())

    def _draw_slots(self, picked: tuple[str, ...], opened: str, in_scene: bool) -> None:
        if not picked:
            tag("p.aside", "Pick someone for their sheet, and a second for the odds between them.")
            return
        with tag("nav.segments", aria_label="Picked"):
            if len(picked) == 2 and not in_scene:
                here = None if opened else "page"
                button("Together", partial(self._open, ""), "tab", aria_current=here)
            tabs(picked, opened, self._open)
            if len(picked) == 1:
                tag("span.aside", "and whom?")
        if len(picked) == 2:
            button("Swap", partial(self._choose, picked[::-1]), "quiet")
        button("Clear", partial(self._choose, ()), "quiet")

    def _open(self, name: str) -> None:
        self.opened, self.is_editing = name, False

    def _edited(self, name: str, closes: bool) -> None:
        """It may have been renamed."""
        self.picked = tuple(name if each == self.editor.name else each for each in self.picked)
        self.opened, self.is_editing = name, not closes

    def _draw_sheet(self, card: Card) -> None:
        edit = partial(setattr, self, "is_editing", True)
        button("Edit", edit, "corner", data_keep=unsaved("character", card.name))
        draw_card(card)
