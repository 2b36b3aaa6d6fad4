"""Giving a character, faction or ideal another name, everywhere at once."""

from ...npcs.graph.crowd_facts import FirstName
from ...npcs.sheets.references import with_names
from ..engine.event import Event
from ..engine.table import Table


class Renamed(Event, kind="renaming"):
    """The actor is the new name."""

    was: str


def rename(table: Table, old: str, new: str) -> None:
    """The log is not rewritten: whoever reads it past this event applies the change."""
    world = table.world
    if any(crowd.name == old for crowd in world.setting.crowds):
        world.put(world.get(FirstName, old) or FirstName(old, old))
    pairs = [
        (fact, after) for fact in world.facts() if (after := with_names(fact, {old: new})) != fact
    ]
    world.drop(*(before for before, _ in pairs))
    world.put(*(after for _, after in pairs))
    table.record(Renamed(new, "", old, outcome=old), only=())
