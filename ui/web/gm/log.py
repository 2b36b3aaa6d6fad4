"""What has happened, the latest first, with undo."""

from functools import partial

from ....table.campaign.history import Entry
from ..parts import Panel, button, say, sentence, tag
from ..scene import draw_event
from ..session import Session

PAGE = 25


class Log:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.panel = Panel("div.stack")
        self.element = self.panel.element
        self.length = PAGE
        self.opened: tuple[int, int] | None = None

    def show(self) -> None:
        now = self.session.campaign.revision
        self.panel.show(self._draw, self.length, self.opened, as_of=now)

    def _draw(self, length: int, opened: tuple[int, int] | None) -> None:
        entries = self.session.campaign.log(last=length)[::-1]
        with tag("header"):
            tag("h2", "The log")
            button("Redo", partial(redo, self.session))
        if not entries:
            tag("p.aside", "Nothing has happened yet.")
        for entry in entries:
            is_open = (entry.number, entry.day) == opened if opened else entry is entries[0]
            self._draw_entry(entry, is_open)
        if len(entries) == length:
            button("Show earlier", partial(setattr, self, "length", length + PAGE))

    def _draw_entry(self, entry: Entry, is_open: bool) -> None:
        session = self.session
        toggle = partial(setattr, self, "opened", (0, 0) if is_open else (entry.number, entry.day))
        since = session.campaign.number - entry.number + 1
        with tag("section.card.entry"):
            with tag("header"):
                with button("", toggle, "title", aria_expanded=is_open):
                    tag("b", sentence(entry.title))
                    tag("span.aside", f"Day {entry.day}, session {entry.session}")
                label = "Undo this" if since == 1 else f"Undo the last {since}"
                button(label, partial(undo, session, since, session.campaign.revision), "quiet")
            for event in entry.events if is_open else ():
                draw_event(event)


def undo(session: Session, count: int = 1, as_of: int | None = None) -> None:
    with session.changing() as campaign:
        campaign.refresh()
        if as_of not in (None, campaign.revision):
            return say("The log has moved on. Look again before you undo.", "refusal")
        undone = campaign.undo(count)
    session.clear_stage()
    return say(
        f"Undone: {'; '.join(title for _, title in undone)}" if undone else "Nothing to undo."
    )


def redo(session: Session) -> None:
    with session.changing() as campaign:
        redone = campaign.redo()
    say(f"Redone: {redone[0][1]}" if redone else "Nothing to redo.")
