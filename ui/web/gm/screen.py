"""The GM's page: a bar across the top, and one tab at a time under it."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from nicegui import ui

from ....npcs.graph.states import Calendar
from ....rules.time import SPANS, Span
from ....table.operations import end
from ..parts import Panel, button, say, tabs, tag
from ..served import Served
from ..session import SharedSession
from .factions import Factions
from .links import Links
from .log import Log, undo
from .now import Now
from .people import People
from .speech import Speeches
from .week import Week
from .world import WriteUp

WITH_A_STAGE = ("Now", "People", "Speech")


class Tab(Protocol):
    element: ui.element

    def show(self) -> None: ...


class GMPage:
    def __init__(self, session: SharedSession, served: Served) -> None:
        self.session = session
        with tag("div.page.gm"):
            with tag("header.top"):
                # page.js gives it its address.
                tag("a.home", "\N{LEFTWARDS ARROW}", aria_label="Campaigns")
                self.title = Panel("h1")
                self.nav = Panel("nav.tabs", aria_label="Screens")
                self.clock = Panel("div.clock")
            with tag("div.body") as self.body:
                self.people = People(session)
        self.tabs: dict[str, Callable[[], Tab]] = {
            "Now": partial(Now, session),
            "People": lambda: self.people,
            "Speech": partial(Speeches, session),
            "Week": partial(Week, session, partial(self._go, "Now")),
            "Factions": partial(Factions, session),
            "World": partial(WriteUp, session),
            "Log": partial(Log, session),
            "Players": partial(Links, session, served),
        }
        self.opened: dict[str, Tab] = {"People": self.people}
        """A tab is made when it is first opened, since every element slows every click."""
        asked = ui.context.client.request.query_params.get("tab", "")
        first = "Now" if session.world.names() else "World"
        self.current = asked if asked in self.tabs else first

    def draw(self) -> None:
        world, stage = self.session.world, self.session.stage
        # A scene that is over leaves the screen once it has been undone, or play has gone on.
        if stage and stage.head not in (None, self.session.campaign.head):
            self.session.clear_stage()
        self.title.show(tag, "span", world.setting.title or "Suasion")
        self.nav.show(tabs, tuple(self.tabs), self.current, self._go)
        is_waiting = bool(self.session.step) and self.current not in WITH_A_STAGE
        self.clock.show(self._draw_clock, world.calendar, is_waiting)
        if self.current not in self.opened:
            with self.body:
                self.opened[self.current] = self.tabs[self.current]()
        for name, tab in self.opened.items():
            tab.element.visible = name == self.current
        self.opened[self.current].show()

    def catch_up(self) -> None:
        self.draw()
        self.people.settle()

    def _go(self, name: str) -> None:
        self.current = name
        ui.navigate.history.replace(f"?tab={name}")
        ui.run_javascript('document.querySelector(".body").scrollTop = 0')

    def _draw_clock(self, now: Calendar, is_waiting: bool) -> None:
        if is_waiting:
            button("A scene is waiting", partial(self._go, "Now"), "main")
        with tag("details.menu"):
            today = self.session.world.setting.calendar.day(now.day)
            tag("summary", f"D{today[1:]}, session {now.session}")
            with tag("div"):
                for span in SPANS:
                    button(f"End the {span}", partial(self._end, span), "quiet")
        button("Undo", partial(undo, self.session), "quiet")

    def _end(self, span: Span) -> None:
        with self.session.action(f"The {span} ends") as table:
            table.play(end(table, span))
        self.session.clear_stage()
        say(f"The {span} is over.")
