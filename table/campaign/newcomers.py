"""Character files and rosters, brought into a game that is under way."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve

from ...npcs.files.building import world_facts
from ...npcs.files.exporters.world import world_data
from ...npcs.files.importers.batch import import_files
from ...npcs.files.importers.details import Stamp, identity
from ...npcs.files.schema import written
from ...npcs.files.tree import node_of
from ...npcs.graph.fact import Fact
from ...npcs.graph.states import FactionSheet, Retired, Setting
from ...npcs.graph.ties import Bond, Membership, Secret, Trait
from ...npcs.sheets.character import Character
from ...npcs.sheets.faction import Faction
from ...npcs.sheets.references import Renaming
from ...npcs.sheets.worldfile import WorldFile
from ...npcs.world import World
from ...rules.errors import quoted
from ..engine.table import Table
from .gm_events import JoinedCast
from .opening import checked

TIES = ("intimacies", "failings", "member_of", "bonds")
Holder = TypeVar("Holder", Character, Faction)


def bring_in(table: Table, paths: str | Path | Iterable[str | Path]) -> tuple[list[str], list[str]]:
    """Returns who is new, and what the GM should know. Nothing already true is overwritten.

    What an earlier import gave, and has since been renamed, retired or removed, stays so.
    """
    world = table.world
    imported = import_files(paths, node_of(world_data(world)))
    file, data = checked(imported.loaded).file, imported.data
    named = [sheet["name"] for sheet in data.get("characters", ())]
    stamps = {each.name: Stamp.parse(each.imported) for each in _holders(world) if each.imported}
    renamed = _renamed(world, named, stamps)
    away = {each.who for each in world.every(Retired)}.intersection(named)
    new = [n for n in named if not (world.is_character(n) or n in renamed or n in away)]
    last = stamps | {old: stamps[now] for old, now in renamed.items()}
    sheets = [*data.get("characters", ()), *data.get("factions", ())]
    file = _unseen(file, {s["name"]: last[s["name"]] for s in sheets if s["name"] in last})
    facts = map(Renaming(renamed), world_facts(file)) if renamed else world_facts(file)
    fresh = [fact for fact in facts if not world.current(fact)]
    world.put(*(fact for fact in fresh if fact.address.who not in away))
    was = world.setting
    temperaments = {each.name: each for each in (*file.personalities, *was.personalities)}
    kept = evolve(was, items=file.items | was.items, personalities=tuple(temperaments.values()))
    world.put(Setting(kept))
    marked = (sheet for sheet in sheets if "imported" in sheet)
    _stamp(world, {renamed.get(s["name"], s["name"]): s["imported"] for s in marked})
    for name in new:
        table.record(JoinedCast(name, ""), only=())
    gained = defaultdict[str, list[str]](list)
    for fact in fresh:
        gained[fact.address.who] += filter(None, [_in_words(fact)])
    here = [renamed.get(name, name) for name in named if name not in new and name not in away]
    return new, [
        *(f"{name} gains: {'; '.join(gained[name])}" for name in here if gained[name]),
        *(f"{name} is retired, and stays so." for name in sorted(away)),
        *(f"{old} is already here, as {now}." for old, now in renamed.items()),
        *imported.warnings,
        *imported.review,
        *(f"Left out: {each}" for each in imported.dropped),
        *(f"{name} is already here, with no new tie." for name in here if not gained[name]),
    ]


def _holders(world: World) -> list[Character | Faction]:
    return [*map(world.sheet, world.names()), *world.every_faction()]


def _renamed(world: World, named: list[str], stamps: dict[str, Stamp]) -> dict[str, str]:
    """A sheet's stamp remembers the name that it was imported under."""
    moved = {now: stamp for now, stamp in stamps.items() if not stamp.has(("name",), now)}
    return {
        old: now
        for now, stamp in moved.items()
        for old in named
        if world.is_character(now) and not world.is_character(old) and stamp.has(("name",), old)
    }


def _unseen(file: WorldFile, last: dict[str, Stamp]) -> WorldFile:
    """Without the ties and secrets that an earlier import gave too."""

    def trimmed(holder: Holder) -> Holder:
        if not (stamp := last.get(holder.name)):
            return holder
        ties: dict[str, Any] = {
            key: tuple(
                tie
                for tie in getattr(holder, key)
                if not stamp.has((key, identity(plain := written(tie), key)), plain)
            )
            for key in TIES
            if hasattr(holder, key)
        }
        return evolve(holder, **ties)

    secrets = {
        name: secret
        for name, secret in file.secrets.items()
        if not last.get(secret.about, Stamp()).has(("secrets", name), written(secret))
    }
    # A faction that is only a name comes with its members, or not at all.
    sides = tuple(trimmed(each) for each in file.factions if each != Faction(each.name))
    people = tuple(map(trimmed, file.characters))
    return evolve(file, characters=people, factions=sides, secrets=secrets)


def _stamp(world: World, stamps: dict[str, str]) -> None:
    """Add to what each sheet remembers of its imports."""
    for holder in _holders(world):
        if holder.name in stamps:
            both = Stamp.parse(holder.imported).followed_by(Stamp.parse(stamps[holder.name]), {})
            if isinstance(holder, Character):
                world.put_sheet(evolve(holder, imported=str(both)))
            else:
                world.put(FactionSheet(holder.name, evolve(holder, imported=str(both))))


def _in_words(fact: Fact) -> str:
    if isinstance(fact, Secret):
        return f"the secret {quoted(fact.words)}"
    if isinstance(fact, Membership):
        return f"member of {fact.toward}"
    return str(fact) if isinstance(fact, Trait | Bond) else ""
