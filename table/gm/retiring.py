"""Taking a character out of play, in a way that it can come back from."""

from typing import Any, TypeVar

import attrs
from attrs import frozen

from ...npcs.cast import Cast, find_name
from ...npcs.character import Want
from ...npcs.fact import About, Fact, Tie
from ...npcs.ties import Knowable
from ..table import Table

T = TypeVar("T")


@frozen
class Retired(About):
    """One who has left the story. Its history stays, and so do others' feelings about it."""

    own: tuple[Fact, ...] = ()
    mentions: tuple[Fact, ...] = ()
    """Others' facts as they were when they listed it, as among those who know something."""


def find_anyone(cast: Cast, typed: str) -> str:
    """A character in play or retired."""
    return find_name("character", typed, [*cast.names(), *(r.who for r in cast.every(Retired))])


def retire(table: Table, who: str) -> None:
    world = table.world
    own, mentions = [], []
    for fact in world.facts():
        at = fact.address
        if at.who == who or (at.toward == who and not isinstance(fact, Knowable)):
            own.append(fact)
        elif not isinstance(fact, Retired) and without(fact, who) != fact:
            mentions.append(fact)
    world.drop(*own)
    world.put(*(without(fact, who) for fact in mentions), Retired(who, tuple(own), tuple(mentions)))
    table.tell("retirement", who, "", f"{who} is retired.", only=())


def bring_back(table: Table, retired: Retired) -> None:
    world, who = table.world, retired.who
    world.drop(retired)
    for fact in retired.own:
        ends = (fact.who, fact.toward) if isinstance(fact, Tie) else ()
        absent = next(filter(None, (world.get(Retired, end) for end in ends)), None)
        if absent and not isinstance(fact, Knowable):
            # A dealing between two waits for them both.
            world.put(attrs.evolve(absent, own=(*absent.own, fact)))
        else:
            world.put(fact)
    for fact in retired.mentions:
        if world.get(type(fact), *fact.address[1:]) == without(fact, who):
            world.put(fact)
    for other in world.every(Retired):
        stale = [
            world.get(type(fact), *fact.address[1:]) for fact in retired.own + retired.mentions
        ]
        world.put(*(without(fact, other.who) for fact in stale if fact))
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
