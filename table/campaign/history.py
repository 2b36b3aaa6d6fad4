"""What a campaign remembers of each action."""

from collections.abc import Iterable, Iterator

from attrs import evolve, frozen

from ...npcs.sheets.names import SOMEONE
from ...npcs.sheets.references import with_names
from ..engine.event import Event
from .renaming import Renamed

EVENTS_A_PAGE = 40


@frozen
class Entry:
    """What happened in one action on one day."""

    number: int
    title: str
    day: int
    session: int
    events: tuple[Event, ...]

    def seen_by(self, *viewers: str) -> "Entry | None":
        """What any of these characters witnessed. The title is the GM's, and may tell too much."""
        # A shared account must not unmask one of them, so it is then that of those who are fooled.
        for disguise in (worn for event in self.events for worn in event.disguises):
            if disguise.persona == SOMEONE:
                continue
            viewers = tuple(filter(disguise.fools, viewers)) or viewers
        seen = []
        for event in self.events:
            # One who acted knows its own reasons, so its account is the fullest.
            for viewer in sorted(viewers, key=lambda name: name != event.actor):
                if account := event.seen_by(viewer):
                    seen.append(account)
                    break
        return evolve(self, title="", events=tuple(seen)) if seen else None

    def in_brief(self) -> "Entry":
        return evolve(self, events=tuple(each.in_brief() for each in self.events))


def in_todays_names(newest_first: Iterable[Entry]) -> Iterator[Entry]:
    """Each renaming that is passed on the way back applies to all that came before it."""
    names: dict[str, str] = {}
    for entry in newest_first:
        events = []
        for event in reversed(entry.events):
            events.append(
                with_names(event, names) if names and not isinstance(event, Renamed) else event
            )
            if isinstance(event, Renamed):
                names[event.was] = names.get(event.actor, event.actor)
        yield evolve(entry, events=tuple(reversed(events)))


def concerning(entries: Iterable[Entry], name: str) -> Iterator[Entry]:
    """Only what a character did, or had done to it."""
    for entry in entries:
        if events := tuple(each for each in entry.events if name in (each.actor, each.target)):
            yield evolve(entry, events=events)


def a_page(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Whole entries, until there is enough to read."""
    room = EVENTS_A_PAGE
    for entry in entries:
        yield entry
        if (room := room - 1 - len(entry.events)) <= 0:
            return
