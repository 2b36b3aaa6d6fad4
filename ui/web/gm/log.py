"""What has happened, the latest first, with undo."""

from functools import partial
from itertools import groupby, islice

from attrs import evolve, frozen

from ....rules.words import capital
from ....table import operations as ops
from ....table.operations import EVENTS_A_PAGE, Entry
from ..parts import Panel, button, form, say, tag, tick
from ..scene import draw_event
from ..session import SharedSession

PAGE = 15


@frozen
class Reading:
    """How much of the log is open."""

    actions: int = PAGE
    number: int | None = None
    """The action that is open: the latest until one is chosen, and 0 for none."""
    day: int = 0
    lines: int = EVENTS_A_PAGE
    rolls: bool = False
    undoing: tuple[int, int] | None = None
    """The action to go back before, and the revision at which that was asked."""


class Log:
    def __init__(self, session: SharedSession) -> None:
        self.session = session
        self.panel = Panel("div.stack")
        self.element = self.panel.element
        self.reading = Reading()
        self._read: tuple[object, list[list[Entry]]] = None, []

    def show(self) -> None:
        self.panel.show(self._draw, self.reading, as_of=self.session.campaign.revision)

    def _turn_to(self, reading: Reading) -> None:
        self.reading = reading

    def _actions(self, most: int) -> list[list[Entry]]:
        """The latest first, each with its days in order."""
        campaign = self.session.campaign
        if self._read[0] != (now := (campaign.revision, most)):
            with campaign.looking_back() as entries:
                actions = islice(groupby(entries, lambda entry: entry.number), most)
                self._read = now, [list(days)[::-1] for _, days in actions]
        return self._read[1]

    def _draw(self, reading: Reading) -> None:
        actions = self._actions(reading.actions)
        with tag("header"):
            tag("h2", "The log")
            with form(lambda on: self._turn_to(evolve(reading, rolls="rolls" in on)), on="change"):
                tick("Show the rolls", "rolls", reading.rolls)
            button("Redo", partial(redo, self.session))
        if not actions:
            tag("p.aside", "Nothing has happened yet.")
        opened = self.session.campaign.number if reading.number is None else reading.number
        for days in actions:
            self._draw_action(reading, days, days[0].number == opened)
        if len(actions) == reading.actions:
            earlier = evolve(reading, actions=reading.actions + PAGE)
            button("Show earlier", partial(self._turn_to, earlier))

    def _draw_action(self, reading: Reading, days: list[Entry], is_open: bool) -> None:
        first, last, campaign = days[0], days[-1], self.session.campaign
        toggled = Reading(reading.actions, 0 if is_open else first.number, rolls=reading.rolls)
        since, asked = campaign.number - first.number + 1, (first.number, campaign.revision)
        go_back = partial(undo, self.session, since, campaign.revision)
        when = f"Day {first.day}" if first is last else f"Events on days {first.day} to {last.day}"
        with tag("section.card.entry"):
            with tag("header"):
                with button("", partial(self._turn_to, toggled), "title", aria_expanded=is_open):
                    tag("b", capital(first.title))
                    tag("span.aside", f"{when}, session {first.session}")
                if since == 1:
                    button("Undo this", go_back, "quiet")
                else:
                    ask = partial(self._turn_to, evolve(reading, undoing=asked))
                    button(f"Undo the last {since}", ask, "quiet")
            if reading.undoing == asked:
                with tag("header.confirm", role="alert"):
                    tag("p", "Undo this and all above it? Redo works until the next action.")
                    button("Keep them", partial(self._turn_to, evolve(reading, undoing=None)))
                    button(f"Undo {since} actions", go_back, "main")
            if is_open:
                self._draw_days(reading, days)

    def _draw_days(self, reading: Reading, days: list[Entry]) -> None:
        entry = next((each for each in days if each.day == reading.day), days[0])
        if len(days) > 1:
            with tag("nav.segments", aria_label="Days"):
                for each in days:
                    turn = partial(
                        self._turn_to, evolve(reading, day=each.day, lines=EVENTS_A_PAGE)
                    )
                    here = "page" if each is entry else None
                    button(f"Day {each.day}", turn, "tab", aria_current=here)
        events = [event for event in entry.events if reading.rolls or event.kind != "roll"]
        for event in events[: reading.lines]:
            draw_event(event)
        if left := len(events[reading.lines :]):
            more = evolve(reading, lines=reading.lines + EVENTS_A_PAGE)
            button(f"Show more ({left:,} left)", partial(self._turn_to, more), "quiet")


def undo(session: SharedSession, count: int = 1, as_of: int | None = None) -> None:
    with session.changing() as campaign:
        campaign.refresh()
        if as_of not in (None, campaign.revision):
            return say("The log has moved on. Look again before you undo.", "refusal")
        undone = ops.undo(campaign, count)
    session.clear_stage()
    return say(f"Undone: {'; '.join(each.title for each in undone)}")


def redo(session: SharedSession) -> None:
    with session.changing() as campaign:
        say(f"Redone: {ops.redo(campaign)[0].title}")
