"""A player's page. `Sight` is all that it is given, and comes only through `seen_by`."""

from functools import partial
from itertools import takewhile

from attrs import define, field

from ...npcs.graph.ties import KnownFor, Membership, Secret, Trait
from ...npcs.knowledge.outlook import Outlook
from ...npcs.knowledge.veils import shown_to
from ...table import operations as ops
from ...table.engine.steps import Event, Step
from .finder import Finder
from .parts import Panel, button, tabs, tag
from .scene import Feed, draw_event, draw_step
from .session import Session
from .sheet import Vitals, draw_card, draw_vitals

TABS = ("Now", "You", "People", "Story")
LATEST_ACTIONS = 5
REMEMBERED_ACTIONS = 40
MOST_LISTED = 60


@define
class Sight:
    """The session as one character has it."""

    _session: Session
    name: str
    _story: tuple[int, list[tuple[int, Event]]] = field(default=(-1, []), init=False)
    _seen: tuple[int, int, set[str]] = field(factory=lambda: (-1, 0, set()), init=False)

    @property
    def known(self) -> Outlook:
        return shown_to(self._session.world, self.name)

    @property
    def step(self) -> Step | None:
        """Only its own. That another is being asked anything may itself be a secret."""
        step = self._session.step
        return step if step and step.who == self.name else None

    def today(self) -> tuple[Event, ...]:
        session = self._session
        day = self.known.calendar.day
        saved = session.campaign.log(self.name, since_day=day, last=LATEST_ACTIONS)
        playing = session.stage.events if session.stage and session.step else ()
        seen = filter(None, (event.seen_by(self.name) for event in playing))
        return (*(event for entry in saved for event in entry.events), *seen)

    def story(self) -> list[tuple[int, Event]]:
        """The latest day first, without the dice."""
        campaign = self._session.campaign
        # One who has seen little has the whole log searched, so that is done once for each change.
        if self._story[0] != campaign.revision:
            entries = campaign.log(self.name, last=REMEMBERED_ACTIONS)
            told = [(e.day, event) for e in entries for event in e.events if event.kind != "roll"]
            self._story = campaign.revision, sorted(told, key=lambda each: -each[0])
        return self._story[1]

    @property
    def saw_scene_taken_back(self) -> bool:
        return self.name in self._session.taken_back

    def move_on(self) -> None:
        self._session.taken_back.discard(self.name)

    def acquaintances(self) -> list[str]:
        """The party, those it has met or has feelings about, and those whose secrets it holds."""
        known, me = self.known, self.name
        names = {tie.toward for tie in known.out(Trait, me)}
        names |= {tie.who for tie in known.into(Trait, me)}
        names |= {*self._session.party, *(secret.who for secret in known.every(Secret))}
        names = {*filter(known.has_heard_of, names), *self._met()}
        return sorted(filter(known.is_character, names - {me}))

    def heard_of(self) -> list[str]:
        """Anyone of whom it knows anything. One whom the GM has yet to bring on is left out."""
        known = self.known
        names = {self.name, *self.acquaintances()}
        names |= {tie.who for kind in (Membership, KnownFor, Trait) for tie in known.every(kind)}
        return sorted(filter(known.is_character, names))

    def _met(self) -> set[str]:
        """All with whom it has had to do, by the faces that they wore."""
        campaign, is_character = self._session.campaign, self.known.is_character
        revision, number, names = self._seen
        if revision != campaign.revision:
            # Only the new actions are read, unless one was undone or someone has been renamed.
            is_later = campaign.revision - revision == campaign.number - number
            if not (is_later and all(map(is_character, names))):
                number, names = 0, set()
            with campaign.looking_back() as entries:
                for entry in takewhile(lambda each: each.number > number, entries):
                    seen = filter(None, (event.seen_by(self.name) for event in entry.events))
                    own = (e for e in seen if self.name in (e.actor, e.target))
                    named = {who for e in own for who in (e.actor, e.target) if who in e.text}
                    names.update(filter(is_character, named))
            self._seen = campaign.revision, campaign.number, names
        return names


class PlayerPage:
    def __init__(self, session: Session, name: str) -> None:
        self.sight = Sight(session, name)
        self._answer, self._is_player = session.answer, session.is_player
        self.current, self.opened = "Now", ""
        with tag("div.page.player") as self.page:
            self.heading = Panel("header.top")
            with tag("div.body"):
                with tag("div.now") as self.now:
                    self.feed = Feed(draw_event, "What you have seen today")
                with tag("div.stack") as self.rest:
                    self.finder = Finder(self._open)
                    self.body = Panel("section.card")
            self.turn = Panel("section.turn", aria_label="Your move", aria_live="polite")
            self.nav = Panel("nav.tabs", aria_label="Screens")

    def draw(self) -> None:
        sight = self.sight
        if not self._is_player(sight.name):
            self.now.visible = self.rest.visible = False
            self.heading.show(tag, "p", "This character is no longer a player's. Ask the GM.")
            self.turn.hide()
            return
        known = sight.known
        self.heading.show(
            _draw_heading, sight.name, known.calendar.day, Vitals.of(known, sight.name)
        )
        self.nav.show(tabs, TABS, self.current, self._go)
        if step := sight.step:
            self.turn.show(self._draw_turn, step, as_of=id(step))
        elif sight.saw_scene_taken_back:
            self.turn.show(self._draw_taken_back)
        else:
            self.turn.hide()
        self.now.visible, self.rest.visible = self.current == "Now", self.current != "Now"
        self.finder.visible = self.current == "People"
        if self.current == "Now":
            self.feed.show(sight.today())
        elif self.current == "You":
            self.body.show(draw_card, ops.show(known, sight.name))
        elif self.current == "Story":
            self.body.show(_draw_story, sight.story())
        elif known.is_character(self.opened):
            self.body.show(self._draw_person, ops.show(known, self.opened))
        else:
            self.finder.offer(known, sight.heard_of())
            listed = sight.acquaintances()[:MOST_LISTED]
            self.body.show(self._draw_people, {name: known.sheet(name).concept for name in listed})

    def _go(self, tab: str) -> None:
        self.current, self.opened = tab, ""

    def _open(self, name: str) -> None:
        self.opened = name if name in self.sight.heard_of() else ""

    def _draw_turn(self, step: Step) -> None:
        tag("p.whose", "Your move")
        draw_step(step, partial(self._answer, step))

    def _draw_taken_back(self) -> None:
        with tag("header"):
            tag("p", "That scene was taken back. Nothing in it happened, and nothing was spent.")
            button("OK", self.sight.move_on)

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


def _draw_story(told: list[tuple[int, Event]]) -> None:
    tag("h2", "The story so far")
    for number, (day, event) in enumerate(told):
        if not number or day != told[number - 1][0]:
            tag("h3", f"Day {day}")
        draw_event(event)
    if not told:
        tag("p.aside", "Nothing yet.")
