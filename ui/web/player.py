"""A player's page. All that it shows comes through a `Sight`, or is its own step."""

from functools import partial
from itertools import groupby

from ...table import operations as ops
from ...table.engine.steps import Step
from .finder import Finder
from .parts import Panel, button, tabs, tag
from .scene import Feed, draw_event, draw_step
from .session import SharedSession
from .sheet import Vitals, draw_card, draw_vitals

TABS = ("Now", "You", "People", "Story")
MOST_LISTED = 60


class PlayerPage:
    def __init__(self, session: SharedSession, name: str) -> None:
        self.sight = ops.Sight(session.campaign, name)
        self._session = session
        self.current, self.opened = "Now", ""
        self.bookmarks: list[tuple[int, int]] = []
        """Where each page starts that the story has been turned back to."""
        with tag("div.page.player") as self.page:
            self.heading = Panel("header.top")
            with tag("div.body"):
                with tag("div.now") as self.now:
                    self.feed = Feed(partial(draw_event, is_brief=True), "What you have seen today")
                with tag("div.stack") as self.rest:
                    self.finder = Finder(self._open)
                    self.body = Panel("section.card")
            self.turn = Panel("section.turn", aria_label="Your move", aria_live="polite")
            self.nav = Panel("nav.tabs", aria_label="Screens")

    def draw(self) -> None:
        sight, session = self.sight, self._session
        if not session.world.is_player(sight.name):
            self.now.visible = self.rest.visible = False
            self.heading.show(tag, "p", "This character is no longer a player's. Ask the GM.")
            self.turn.hide()
            return
        known = sight.known
        self.heading.show(
            _draw_heading, sight.name, known.calendar.day, Vitals.of(known, sight.name)
        )
        self.nav.show(tabs, TABS, self.current, self._go)
        # That another is being asked anything may itself be a secret.
        if (step := session.step) and step.who == sight.name:
            self.turn.show(self._draw_turn, step, as_of=id(step))
        elif sight.name in session.taken_back:
            self.turn.show(self._draw_taken_back)
        else:
            self.turn.hide()
        self.now.visible, self.rest.visible = self.current == "Now", self.current != "Now"
        self.finder.visible = self.current == "People"
        if self.current == "Now":
            self.feed.show(
                sight.today(session.stage.events if session.stage and session.step else ())
            )
        elif self.current == "You":
            self.body.show(draw_card, ops.show(known, sight.name))
        elif self.current == "Story":
            self.body.show(self._draw_story, sight.story(*self.bookmarks[-1:]), len(self.bookmarks))
        elif known.is_character(self.opened):
            self.body.show(self._draw_person, ops.show(known, self.opened))
        else:
            self.finder.offer(known, sight.heard_of())
            listed = sight.acquaintances()[:MOST_LISTED]
            self.body.show(self._draw_people, {name: known.sheet(name).concept for name in listed})

    def _go(self, tab: str) -> None:
        self.current, self.opened, self.bookmarks = tab, "", []

    def _open(self, name: str) -> None:
        self.opened = name if name in self.sight.heard_of() else ""

    def _draw_turn(self, step: Step) -> None:
        tag("p.whose", "Your move")
        draw_step(step, partial(self._session.answer, step))

    def _draw_taken_back(self) -> None:
        with tag("header"):
            tag("p", "That scene was taken back. Nothing in it happened, and nothing was spent.")
            button("OK", partial(self._session.taken_back.discard, self.sight.name))

    def _draw_story(self, page: ops.StoryPage, turned: int) -> None:
        tag("h2", "Earlier in the story" if turned else "The story so far")
        for day, told in groupby(page.told, lambda each: each[0]):
            tag("h3", f"Day {day}")
            for _, event in told:
                draw_event(event, is_brief=True)
        if not (page.told or page.earlier):
            tag("p.aside", "Nothing yet.")
        with tag("div.row.pages"):
            if page.earlier:
                button("Earlier", partial(self.bookmarks.append, page.earlier))
            if turned:
                button("Later", self.bookmarks.pop)

    def _draw_people(self, people: dict[str, str]) -> None:
        tag("h2", "People you know")
        for name, concept in people.items():
            with button("", partial(self._open, name), "title"):
                tag("b", name)
                tag("span.aside", concept)
        if not people:
            tag("p.aside", "Nobody yet.")
        elif len(people) == MOST_LISTED:
            tag("p.aside", "The rest are under Everyone.")

    def _draw_person(self, card: ops.Card) -> None:
        button("Back", partial(self._open, ""), "corner")
        draw_card(card)


def _draw_heading(name: str, day: int, vitals: Vitals) -> None:
    with tag("h1", name):
        tag("small", f"Day {day}")
    with tag("div.vitals"):
        draw_vitals(vitals)
