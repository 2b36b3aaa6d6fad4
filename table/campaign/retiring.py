"""Taking a character out of play, in a way that it can come back from."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import attrs

from ...npcs.graph.fact import Fact
from ...npcs.graph.states import Retired
from ...npcs.graph.ties import Knowable, Mask
from ...npcs.sheets.character import Want
from ...npcs.sheets.faction import Ambition
from ...npcs.world import World
from ..engine.table import Table
from .gm_events import CameBack, LeftStory

T = TypeVar("T")


def retire(table: Table, *names: str) -> None:
    for retired in strike(table.world, names):
        table.world.put(retired)
        table.record(LeftStory(retired.who, ""), only=())


def strike(world: World, names: Sequence[str]) -> list[Retired]:
    """Take names out of the world, but for what others feel about them. Returns what was taken."""
    if not names:
        return []
    naming: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in world.facts():
        if not isinstance(fact, Retired):
            for name in {*fact.address[1:3], *_listed(fact)}:
                naming[name].append(fact)
    struck = []
    for name in names:
        faces = [name, *(mask.toward for mask in world.out(Mask, name))]
        own, mentions = [], []
        # Striking an earlier name may have changed or dropped what was indexed.
        for fact in filter(None, (_current(world, f) for face in faces for f in naming[face])):
            at = fact.address
            if at.who in faces or (at.toward in faces and not isinstance(fact, Knowable)):
                own.append(fact)
                world.drop(fact)
            elif (rest := _without(fact, name)) != fact:
                mentions.append(fact)
                world.put(rest)
        struck.append(Retired(name, tuple(own), tuple(mentions)))
    return struck


def bring_back(table: Table, *returning: Retired) -> None:
    world = table.world
    for retired in returning:
        world.drop(retired)
        world.put(*retired.own)
        table.record(CameBack(retired.who, ""), only=())
    # They were struck in the order of their names, so their mentions go back in the reverse.
    for retired in sorted(returning, key=lambda each: each.who, reverse=True):
        for fact in retired.mentions:
            if _current(world, fact) == _without(fact, retired.who):
                world.put(fact)
    # Their dealings with any who are still retired now wait for those.
    away = world.every(Retired) if returning else []
    world.put(*(fact for each in away for fact in each.own if isinstance(fact, Mask)))
    for was, more in zip(away, strike(world, [each.who for each in away]), strict=True):
        own = {fact.address: fact for fact in (*was.own, *more.own)}
        world.put(Retired(was.who, tuple(own.values()), was.mentions + more.mentions))


def _current(world: World, fact: Fact) -> Fact | None:
    return world.get(type(fact), *fact.address[1:])


def _entry_name(entry: object) -> object:
    """Whom an entry in a list stands or falls with."""
    if isinstance(entry, Ambition):
        return entry.who
    return entry.of if isinstance(entry, Want) else entry


def _listed(value: Any) -> Iterator[str]:
    """The names in every list inside a value."""
    if isinstance(value, tuple):
        for entry in value:
            yield from [name] if isinstance(name := _entry_name(entry), str) else _listed(entry)
    elif attrs.has(type(value)):
        for part in attrs.astuple(value, recurse=False):
            yield from _listed(part)


def _without(value: T, name: str) -> T:
    """A value with this name struck from every list inside it."""
    new: Any = value
    if isinstance(value, tuple):
        new = tuple(_without(entry, name) for entry in value if _entry_name(entry) != name)
    elif attrs.has(kind := type(value)):
        new = kind(**{f.alias: _without(getattr(value, f.name), name) for f in attrs.fields(kind)})
    return new  # type: ignore[no-any-return]
