"""Which handing-over made each character a player's.

A tenure outlasts a rename, and ends when the GM takes the character back. It is noted with the
action, so it is right whichever program made the change, and whether or not a server was running.
"""

from ...npcs.graph.fact import Fact, net_changes
from ...npcs.graph.states import Sheet
from ..engine.table import Table
from .renaming import Renamed

TENURES = "tenures"
"""A note of each name with its tenure. One who has been a player's from the start has none."""


def handovers(table: Table) -> dict[str, str | None]:
    """Each name that has become a player's character's, with its old name if it is only renamed."""
    changes = net_changes(
        each for each in table.world.journal if _is_sheet(each.before, each.after)
    )
    was = {at.who for at, change in changes.items() if _is_players(change.before)}
    now = {at.who for at, change in changes.items() if _is_players(change.after)}
    if not now:
        return {}
    first: dict[str, str] = {}
    for event in table.events:
        if isinstance(event, Renamed):
            first[event.actor] = first.pop(event.was, event.was)
    found = {name: old if (old := first.get(name, name)) in was else None for name in sorted(now)}
    return {name: old for name, old in found.items() if old != name}


def after(tenures: dict[str, str], handed: dict[str, str | None], revision: int) -> dict[str, str]:
    """No two actions have one revision, even if the first is undone."""
    return tenures | {
        name: tenures.get(old, old) if old else f"{name}\n{revision}"
        for name, old in handed.items()
    }


def _is_sheet(before: Fact | None, now: Fact | None) -> bool:
    return isinstance(before or now, Sheet)


def _is_players(fact: Fact | None) -> bool:
    return isinstance(fact, Sheet) and fact.character.pc
