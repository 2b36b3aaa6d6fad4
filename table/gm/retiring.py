"""Taking a character out of play, in a way that it can come back from."""

from typing import Any, TypeVar

import attrs
from attrs import frozen

from ...npcs.cast import Cast, find_name
from ...npcs.character import Want
from ...npcs.fact import About, Fact
from ...npcs.ties import Knowable, Mask
from ...npcs.world import World
from ..table import Table

T = TypeVar("T")


@frozen
class Retired(About):
    """One who has left the story. Its history stays, and so do others' feelings about it."""

    own: tuple[Fact, ...] = ()
    mentions: tuple[Fact, ...] = ()
    """Others' facts as they were when they listed it, as among those who know something."""

    @property
    def faces(self) -> list[str]:
        return [self.who, *(fact.toward for fact in self.own if isinstance(fact, Mask))]


def find_anyone(cast: Cast, typed: str) -> str:
    """A character in play or retired."""
    return find_name("character", typed, [*cast.names(), *(r.who for r in cast.every(Retired))])


def retire(table: Table, who: str) -> None:
    table.world.put(strike(table.world, who))
    table.tell("retirement", who, "", f"{who} is retired.", only=())


def strike(world: World, name: str) -> Retired:
    """Take a name out of the world, but for what others feel about it. Returns what was taken."""
    faces = {name, *(mask.toward for mask in world.out(Mask, name))}
    own, mentions = [], []
    for fact in world.facts():
        at = fact.address
        if at.who in faces or (at.toward in faces and not isinstance(fact, Knowable)):
            own.append(fact)
        elif not isinstance(fact, Retired) and without(fact, name) != fact:
            mentions.append(fact)
    world.drop(*own)
    world.put(*(without(fact, name) for fact in mentions))
    return Retired(name, tuple(own), tuple(mentions))


def bring_back(table: Table, retired: Retired) -> None:
    world, who = table.world, retired.who
    world.drop(retired)
    world.put(*retired.own)
    for fact in retired.mentions:
        if world.get(type(fact), *fact.address[1:]) == without(fact, who):
            world.put(fact)
    # Its dealings with any who have retired since now wait for them.
    for other in world.every(Retired):
        world.drop(other)
        world.put(*(fact for fact in other.own if isinstance(fact, Mask)))
        more = strike(world, other.who)
        own = {fact.address: fact for fact in (*other.own, *more.own)}
        world.put(Retired(other.who, tuple(own.values()), other.mentions + more.mentions))
    table.tell("retirement", who, "", f"{who} comes back, just as they left.", only=())


def without(value: T, name: str) -> T:
    """A value with this name struck from every list in it."""
    new: Any = value
    if isinstance(value, tuple):
        kept = (e for e in value if e != name and not (isinstance(e, Want) and e.of == name))
        new = tuple(without(each, name) for each in kept)
    elif attrs.has(kind := type(value)):
        new = kind(**{f.alias: without(getattr(value, f.name), name) for f in attrs.fields(kind)})
    return new  # type: ignore[no-any-return]
