"""Dealings with someone in disguise are kept under its true name, which must not be shown."""

from collections.abc import Iterator
from typing import TypeVar

from attrs import evolve, frozen

from ..graph.fact import Address, Change, Fact, net_changes
from ..graph.graph import FactGraph
from ..graph.states import Sheet
from ..graph.ties import Knowable, Mask
from ..graph.town_facts import Unseen
from ..sheets.character import Motivation, Paradigm
from ..sheets.names import EVERYONE, Name
from ..sheets.references import with_names

Drive = TypeVar("Drive", Motivation, Paradigm)


@frozen
class Veil(Unseen):
    """From a character to one whom it has met as a persona."""

    persona: Name = ""
    changes: tuple[Change, ...] = ()
    """Each fact about the wearer that those meetings changed, with how it was before them."""

    @property
    def key(self) -> str:
        return self.persona

    def is_lifted(self, world: FactGraph) -> bool:
        """Only by finding out. To delete the persona tells nobody whose it was."""
        mask = world.get(Mask, self.toward, self.persona)
        return mask is not None and world.knows(self.who, mask.known_by)

    def seeming(self, world: FactGraph) -> Iterator[tuple[Address, Fact | None]]:
        """Each of those facts, with what the viewer is shown in its place."""
        for at, change in net_changes(self.changes).items():
            was = change.before
            now = world.get(type(was or change.after), *at[1:])  # type: ignore[type-var]
            if at.who == self.toward and isinstance(now, Sheet):
                yield at, self._unread(world, now, was)
            elif at.who == self.toward and isinstance(now, Knowable):
                knew = isinstance(was, Knowable) and world.knows(self.who, was.known_by)
                yield at, now if knew or EVERYONE in now.known_by else None
            elif now or not change.after:
                yield at, was or self.covering(now)

    def covering(self, fact: Fact | None) -> Fact | None:
        return with_names(fact, {self.toward: self.persona}, conceal=True)

    def _unread(self, world: FactGraph, now: Sheet, was: Fact | None) -> Sheet:
        """Less the Motivations and the Paradigm that were learned of the persona."""
        sheet, old = now.character, was.character if isinstance(was, Sheet) else None
        drives = old.drives if old else ()
        knew = [evolve(d, known_by=()) for d in drives if world.knows(self.who, d.known_by)]

        def unread(drive: Drive) -> Drive:
            private = evolve(drive, known_by=())
            return drive if private in knew or EVERYONE in drive.known_by else private

        sheet = evolve(sheet, paradigm=unread(sheet.paradigm))
        return Sheet(now.who, sheet.with_motivations(*map(unread, sheet.motivations)))


def draw_veil(world: FactGraph, viewer: str, wearer: str, persona: str, since: int) -> None:
    """Hide from a viewer what has changed about a wearer since that place in the journal."""
    news, blank = net_changes(world.journal[since:]), Veil(viewer, wearer, persona)
    # It is drawn again at each step of a scene, from how it was at the start.
    old = news[at].before if (at := blank.address) in news else world.get(Veil, *at[1:])
    veil = old if isinstance(old, Veil) else blank
    changes = net_changes(veil.changes)
    for at, change in news.items():
        was, now = change.before, change.after
        if at.kind == Veil.__name__:
            continue
        if wearer in (at.who, at.toward):
            changes[at] = Change(changes.get(at, change).before, now)
        elif at.who == viewer and veil.covering(was) == was and veil.covering(now) != now:
            changes[at] = Change(None, now)
    world.put(veil.but(changes=tuple(c for c in changes.values() if c.before or c.after)))
