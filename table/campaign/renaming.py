"""Giving a character, faction or ideal another name, everywhere at once."""

from attrs import evolve

from ...npcs.graph.aims import Aim, aims_of, every_aim
from ...npcs.graph.crowd_facts import FirstName
from ...npcs.graph.storyline import Storyline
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
    # An aim's storyline goes by the names in it, so one that has begun is first written down.
    for aim in every_aim(world, ended_too=True):
        if world.get(Storyline, key=aim.story) and with_names(aim, {old: new}).story != aim.story:
            world.put(aim.but(storyline=aim.story))
    pairs = [
        (fact, after) for fact in world.facts() if (after := with_names(fact, {old: new})) != fact
    ]
    world.drop(*(before for before, _ in pairs))
    world.put(*(after for _, after in pairs))
    # A bare cause is worded by its name, so an agenda's item for it now has another key.
    for kept in world.into(Aim, new):
        if kept.kind == "agenda" and (deed := kept.goal.deed) and deed.text == old:
            worded = kept.but(goal=evolve(kept.goal, deed=evolve(deed, text=new)))
            if worded.key in (aim.key for aim in aims_of(world, kept.who, ended_too=True)):
                world.drop(kept)
                world.put(worded)
    table.record(Renamed(new, "", old, outcome=old), only=())
