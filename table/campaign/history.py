"""What a campaign remembers of each action."""

from attrs import evolve, frozen

from ..steps import Event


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
        seen = []
        for event in self.events:
            # One who acted knows its own reasons, so its account is the fullest.
            for viewer in sorted(viewers, key=lambda name: name != event.actor):
                if account := event.seen_by(viewer):
                    seen.append(account)
                    break
        return evolve(self, title="", events=tuple(seen)) if seen else None
