"""Character files and rosters, brought into a game that is under way."""

from collections.abc import Iterable
from pathlib import Path

from attrs import evolve

from ...npcs.files.building import world_facts
from ...npcs.files.exporters.world import world_data
from ...npcs.files.importers.batch import import_files
from ...npcs.files.tree import node_of
from ...npcs.graph.states import Setting
from ..engine.table import Table
from .gm_events import JoinedCast
from .opening import checked


def bring_in(table: Table, paths: str | Path | Iterable[str | Path]) -> tuple[list[str], list[str]]:
    """Returns who is new, and what the GM should know. Nothing already true is overwritten."""
    world = table.world
    imported = import_files(paths, node_of(world_data(world)))
    file = checked(imported.loaded).file
    named = [sheet["name"] for sheet in imported.data.get("characters", ())]
    new = [name for name in named if not world.is_character(name)]
    world.put(*[fact for fact in world_facts(file) if not world.get(type(fact), *fact.address[1:])])
    was = world.setting
    temperaments = {each.name: each for each in (*file.personalities, *was.personalities)}
    kept = evolve(was, items=file.items | was.items, personalities=tuple(temperaments.values()))
    world.put(Setting(kept))
    for name in new:
        table.record(JoinedCast(name, ""), only=())
    return new, [
        *(
            f"{name} is already here, so only new ties are taken."
            for name in named
            if name not in new
        ),
        *imported.warnings,
        *imported.review,
        *(f"Left out: {each}" for each in imported.dropped),
    ]
