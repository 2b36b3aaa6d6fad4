"""Taking a character out of play, in a way that it can come back from."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from typing import Any, TypeVar

import attrs

from ...npcs.graph.aims import Aim
from ...npcs.graph.fact import Fact
from ...npcs.graph.states import Retired
from ...npcs.graph.ties import Custody, Knowable, Mask, Secret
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
from .relabelling import Relabelling

T = TypeVar("T")
SEATS = ("leader", "holder", "appointed_by")


def retire(table: Table, *names: str, sparing: Collection[str] = ()) -> None:
    for retired in strike(table.world, names, sparing):
        table.world.put(retired)
        table.record(LeftStory(retired.who, ""), only=())


def strike(world: World, names: Sequence[str], sparing: Collection[str] = ()) -> list[Retired]:
    """Take names out of the world, but for what others feel about them. Returns what was taken.

    Their secrets go from others' effects too, but for those that it is `sparing`.
    """
    if not names:
        return []
    naming: defaultdict[object, list[Fact]] = defaultdict(list)
    for fact in world.facts():
        if not isinstance(fact, Retired):
            named = names_in(fact) if isinstance(fact, Aim) else ()
            for name in {*fact.address[1:3], *named, *_listed(fact)}:
                naming[name].append(fact)
    struck = []
    for name in names:
        was = world.get(Retired, name) or Retired(name)
        own = {f.address: f for f in (*was.own, *world.out(Mask, name), *world.out(Secret, name))}
        mentions, faces = list(was.mentions), Retired(name, tuple(own.values())).faces
        secrets = [each for each in _secrets(own.values()) if each not in sparing]
        # Striking an earlier name may have changed or dropped what was indexed.
        found = (world.current(fact) for key in (*faces, *secrets) for fact in naming[key])
        for fact in filter(None, found):
            if _is_own(fact, faces) or not (rest := _struck(fact, faces, secrets)):
                own[fact.address] = fact
                world.drop(fact)
            elif rest != fact:
                mentions.append(fact)
                world.put(rest)
        struck.append(Retired(name, tuple(own.values()), tuple(mentions)))
    return struck


def bring_back(table: Table, *returning: Retired) -> None:
    world = table.world
    for retired in returning:
        world.drop(retired)
        world.put(*retired.own)
        table.record(CameBack(retired.who, ""), only=())
    # They were struck in the order of their names, so their mentions go back in the reverse.
    for retired in sorted(returning, key=lambda each: each.who, reverse=True):
        for fact in reversed(retired.mentions):
            if now := world.current(fact):
                world.put(_restored(fact, _struck(fact, retired.faces, _secrets(retired.own)), now))


def keep_away(world: World) -> None:
    """Whatever has since come to speak of the retired now waits for their return."""
    away = [each.who for each in world.every(Retired)]
    world.put(*strike(world, away, _secrets(world.every(Secret))))


def _secrets(facts: Iterable[Fact]) -> list[str]:
    return [fact.name for fact in facts if isinstance(fact, Secret)]


def _struck(fact: Fact, faces: list[str], secrets: list[str]) -> Fact | None:
    rest: Iterable[Fact] = [reduce(_without, faces, fact)]
    for secret in secrets:
        rest = Relabelling("secret", secret).of(rest)
    return next(iter(rest), None)


def _restored(was: Any, struck: Any, now: Any) -> Any:
    """What was struck goes back into each part that play has not changed since."""
    if now == struck or was == struck:
        return was if now == struck else now
    if isinstance(now, tuple):
        stubs = [each for each in struck if each not in was]
        if all(each in now for each in stubs):
            back = [each for each in was if each in now or each not in struck]
            return (*back, *(each for each in now if each not in (*back, *stubs)))
    elif isinstance(now, dict):
        parts = {key: _restored(was.get(key), struck.get(key), now.get(key)) for key in was | now}
        return {key: part for key, part in parts.items() if part is not None}
    elif attrs.has(kind := type(now)) and type(was) is type(struck) is kind:
        sides = (
            (f.alias, (getattr(v, f.name) for v in (was, struck, now))) for f in attrs.fields(kind)
        )
        return kind(**{key: _restored(*values) for key, values in sides})
    return now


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
    if isinstance(value, Clause):
        yield value.name
    elif isinstance(value, tuple):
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
