"""Playing one of a world's possible futures, in whatever process is asked to."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from attrs import astuple

from ...npcs.graph.aims import Aim
from ...npcs.graph.fact import Address, Change, Fact
from ...npcs.graph.hooks import Held
from ...npcs.graph.ties import Secret
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.names import EVERYONE
from ...npcs.world import World
from ..consequences.events import Changed
from ..engine.event import Event
from ..engine.table import Table
from .days import Days

Milestone = Address | tuple[Clause, bool]
"""An aim that is won or `waiting`, or something that comes to be so or no longer so."""
Future = dict[Milestone, int]
"""The day on which each was first reached."""
_ONE_AT_A_TIME = threading.Lock()
"""A cluster's worker may have several threads, and crowds keep answers for the whole process."""


class Futures:
    """A worker. Each future begins from the same facts, so none depends on those before it."""

    def __init__(self, facts: Sequence[Fact], days: int) -> None:
        self.facts, self.days = facts, days

    def start(self) -> None:
        """There is nothing to warm up."""

    def play(self, seed: int) -> Future:
        """The days that `run` drafts with this seed."""
        world, reached = World(self.facts), Future()
        days = Days(table := Table(world, seed, unattended=True))
        table.keeps_details = False
        with _ONE_AT_A_TIME:
            for _ in range(self.days):
                day, changes, events = world.calendar.day, len(world.journal), len(table.events)
                days.pass_day()
                for milestone in _milestones(world.journal[changes:], table.events[events:]):
                    reached.setdefault(milestone, day)
        return reached

    def close(self) -> None:
        """Nor anything to put away."""


def waiting(aim: Address) -> Address:
    """The milestone of a step toward an aim being held for the GM."""
    return aim._replace(kind=Held.__name__)


def _milestones(journal: Sequence[Change], events: Sequence[Event]) -> Iterator[Milestone]:
    for before, after in ((change.before, change.after) for change in journal):
        if isinstance(after, Aim) and after.ending == "won":
            yield after.address
        elif isinstance(after, Held) and after.aim:
            yield waiting(Address(*astuple(after.aim)))
        elif isinstance(after, Secret) and isinstance(before, Secret) and not after.deed:
            for name in (each for each in after.known_by if each not in before.known_by):
                test, who = ("exposed", "") if name == EVERYONE else ("knows", name)
                yield Clause(test, after.name, who), True
    for event in events:
        if isinstance(event, Changed) and not event.amount:
            yield event.clause, event.is_so


@cache
def version() -> str:
    """A future depends on nearly every rule, and on the content too."""
    root, digest = Path(__file__).parents[2], hashlib.sha256()
    for folder in ("rules", "npcs", "agents", "table"):
        files = (each for each in (root / folder).rglob("*") if each.suffix in (".py", ".yaml"))
        for file in sorted(files, key=Path.as_posix):
            digest.update(file.read_text("utf-8").encode())
    return digest.hexdigest()
