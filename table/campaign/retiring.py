"""Taking a character out of play, in a way that it can come back from."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import attrs

from ...npcs.graph.aims import Aim
from ...npcs.graph.fact import Fact
from ...npcs.graph.states import Retired
from ...npcs.graph.ties import Custody, Knowable, Mask
from ...npcs.sheets.character import Member, Want
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.effects import Effects
from ...npcs.sheets.faction import Ambition, Faction
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.references import names_in
from ...npcs.sheets.town import Occasion
from ...npcs.world import World
from ..engine.table import Table
from .gm_events import CameBack, LeftStory

T = TypeVar("T")
SEATS = ("leader", "holder", "appointed_by")


def retire(table: Table, *names: str) -> None:
    for retired in strike(table.world, names):
        table.world.put(retired)
        table.record(LeftStory(retired.who, ""), only=())


def strike(world: World, names: Sequence[str]) -> list[Retired]:
    """Take names out of the world, but for what others feel about them. Returns what was taken."""
    if not names:
        return []
    naming: defaultdict[object, list[Fact]] = defaultdict(list)
    for fact in world.facts():
        if not isinstance(fact, Retired):
            named = names_in(fact) if isinstance(fact, Aim) else _listed(fact)
            for name in {*fact.address[1:3], *named}:
                naming[name].append(fact)
    struck = []
    for name in names:
        faces = [name, *(mask.toward for mask in world.out(Mask, name))]
        own, mentions = [], []
        # Striking an earlier name may have changed or dropped what was indexed.
        for fact in filter(None, (_current(world, f) for face in faces for f in naming[face])):
            if _is_own(fact, faces):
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


def _is_own(fact: Fact, faces: list[str]) -> bool:
    """Whether it goes with someone who leaves. What others feel and know about them stays."""
    at = fact.address
    if isinstance(fact, Aim):
        until = (name for clause in fact.until for name in _rests_on(clause))
        return not {fact.who, fact.toward, fact.of, *until}.isdisjoint(faces)
    is_kept = isinstance(fact, Knowable) and not isinstance(fact, Custody)
    return at.who in faces or (at.toward in faces and not is_kept)


def _rests_on(entry: object) -> list[object]:
    """Whom an entry in a list stands or falls with."""
    if isinstance(entry, Clause):
        return [entry.who, entry.names_a_node and entry.name]
    if isinstance(entry, Member):
        return [entry.faction]
    if not isinstance(entry, Ambition | Want | Occasion):
        return [entry]
    doer = entry.who if isinstance(entry, Ambition) else isinstance(entry, Want) and entry.of
    return [doer, *(name for clause in entry.when for name in _rests_on(clause))]


def _listed(value: Any) -> Iterator[object]:
    """The names in every list inside a value, in its effects, and in its seats of power."""
    if isinstance(value, tuple):
        for entry in value:
            yield from (name for name in _rests_on(entry) if isinstance(name, str))
            yield from _listed(entry)
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from (key, *_listed(each))
    elif attrs.has(type(value)):
        for field in attrs.fields(type(value)):
            part = getattr(value, field.name)
            yield from [part] if field.name in SEATS else _listed(part)


def _without(value: T, name: str, is_keyed: bool = False) -> T:
    """A value with this name struck from all those places. A mapping may be `keyed` by names."""
    new: Any = value
    if isinstance(value, tuple):
        new = tuple(_without(entry, name) for entry in value if name not in _rests_on(entry))
    elif isinstance(value, dict):
        kept = (key for key in value if not (is_keyed and key == name))
        new = {key: _without(value[key], name, is_keyed) for key in kept}
    elif attrs.has(kind := type(value)) and not isinstance(value, Phrase):
        parts = {field.alias: getattr(value, field.name) for field in attrs.fields(kind)}
        vacated = {seat: None for seat in SEATS if parts.get(seat) == name}
        is_keyed = isinstance(value, Effects | Faction)
        new = kind(**{key: _without(part, name, is_keyed) for key, part in parts.items()} | vacated)
    return new  # type: ignore[no-any-return]
