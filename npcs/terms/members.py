"""A bloc's members as columns of numbers.

Ratings are never stored: they follow from the names of the crowd and the bloc, and a member keeps
them when the crowd grows. Only what play changes is kept, in the facts of `crowd_facts`.
"""

import zlib
from collections.abc import Collection
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import numpy as np
from attrs import evolve, frozen
from numpy.typing import NDArray

from ...rules.ratings import ORDINARY_VIRTUE
from ...rules.time import CASUAL_FADE_A_DAY
from ..graph.cast import find_name
from ..graph.crowd_facts import Column, Converts, Departed, FirstName, Goodwill, Sighting
from ..sheets.character import Character
from ..sheets.crowd import Bloc, Crowd, Range, stable_hash
from ..sheets.goal import Goal
from ..world import World

C = TypeVar("C", bound=Column)
Numbers = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
GRAIN = 1 << 16
"""A draw is one of this many, all equally likely."""


def draws(seed: int, count: int) -> NDArray[np.uint16]:
    """Raw bits, because numpy keeps only those the same from one release to the next."""
    raw = np.random.PCG64(seed).random_raw((count + 3) // 4)
    return raw.astype("<u8", copy=False).view("<u2")[:count]


@lru_cache(maxsize=4096)
def _draw(seed: int, number: int) -> int:
    """One of `draws`, since most of a member's ratings are wanted for that member alone."""
    raw = int(np.random.PCG64(seed).advance(number // 4).random_raw())
    return (raw >> 16 * (number % 4)) % GRAIN


@lru_cache(maxsize=32)
def evenly(seed: int, count: int, span: Range) -> NDArray[np.uint8]:
    scaled = draws(seed, count).astype(np.uint32) * span.width // GRAIN
    values = scaled.astype(np.uint8) + np.uint8(span.least)
    values.flags.writeable = False
    return values


def crowd_named(world: World, typed: str) -> Crowd:
    """The crowd meant by a name, or by a word that only it has."""
    crowds = {crowd.name: crowd for crowd in world.setting.crowds}
    return crowds[find_name("crowd", typed, list(crowds))]


def blocs_of(world: World, crowd: str) -> list["Members"]:
    found = crowd_named(world, crowd)
    sized = zip(found.blocs, found.sizes(), strict=True)
    return [Members(world, found.name, bloc, size) for bloc, size in sized]


@frozen(slots=False, eq=False)
class Members:
    world: World
    crowd: str
    bloc: Bloc
    size: int
    """With those who have been met, who keep their places so that nobody else's moves."""

    @cached_property
    def first_name(self) -> str:
        return self.world.of(FirstName, self.crowd).was or self.crowd

    @cached_property
    def _unpacked(self) -> dict[bytes, Numbers]:
        return {}

    @property
    def present(self) -> Mask:
        return np.logical_not(self.column(self.blank(Departed)))

    def rating(self, name: str, ordinary: int = ORDINARY_VIRTUE) -> Numbers:
        span = self.bloc.ranges.get(name, Range(ordinary, ordinary))
        if span.width == 1:
            return np.full(self.size, span.least, np.uint8)
        return evenly(stable_hash(self.first_name, self.bloc.name, name), self.size, span)

    def varying(self, *names: str) -> list[Numbers]:
        """Those of these ratings in which members differ."""
        spans = {name: self.bloc.ranges.get(name) for name in names}
        return [self.rating(name) for name, span in spans.items() if span and span.width > 1]

    def sheet(self, number: int, name: str) -> Character:
        """One member as the world file has it."""

        def draw(rating: str, span: Range) -> int:
            drawn = _draw(stable_hash(self.first_name, self.bloc.name, rating), number)
            return span.least + drawn * span.width // GRAIN

        return self.bloc.sheet(name, draw)

    def reaction_dice(self, sighting: Sighting) -> list[Numbers]:
        """Each member's d20, d10 and d100."""
        return [
            evenly(stable_hash(sighting.seed, self.bloc.name, sides), self.size, Range(1, sides))
            for sides in (20, 10, 100)
        ]

    def blank(self, kind: type[C], **fields: Any) -> C:
        """Names one of this bloc's columns."""
        return kind(self.crowd, self.bloc.name, **fields)

    def stored(self, kind: type[C]) -> list[C]:
        ours = (self.crowd, self.bloc.name)
        return [fact for fact in self.world.every(kind) if (fact.who, fact.bloc) == ours]

    def column(self, named: Column) -> Numbers:
        """The numbers now stored at a column's address, or zeroes."""
        fact = self.world.get(type(named), named.who, key=named.key)
        packed = fact.packed if fact else b""
        if packed not in self._unpacked:
            # The world file may have changed the crowd's size since.
            plain = (packed and zlib.decompress(packed)).ljust(self.size, b"\0")
            self._unpacked[packed] = np.frombuffer(plain, np.uint8, self.size)
        return self._unpacked[packed]

    def store(self, named: Column, values: Numbers | Mask) -> None:
        if not values.any():
            self.world.drop(named)
            return
        small = values if values.dtype == bool else np.minimum(values, 255)
        packer = zlib.compressobj(1, strategy=zlib.Z_HUFFMAN_ONLY)
        packed = packer.compress(small.astype(np.uint8).tobytes()) + packer.flush()
        self.world.put(evolve(named, packed=packed))

    def converted(self, goal: Goal) -> Mask:
        return self.column(self.blank(Converts, goal=goal)) > 0

    def sway(self, actor: str) -> Numbers:
        """The Casual Sway that an actor holds today."""
        named = self.blank(Goodwill, actor=actor)
        fact = self.world.get(Goodwill, self.crowd, key=named.key) or named
        faded = min(255, CASUAL_FADE_A_DAY * (self.world.calendar.day - fact.day))
        return np.maximum(self.column(named).astype(np.int16) - faded, 0)

    def changes_toward(self, nodes: Collection[str]) -> list[Converts]:
        """Those of play's changes to members' sheets that can bear on these nodes."""
        changes = (each for each in self.stored(Converts) if each.goal.aim != "task")
        return [each for each in changes if not each.goal.virtue or each.goal.node in nodes]

    def bearing_on(self, nodes: Collection[str]) -> list[Numbers]:
        """The columns that decide how members feel about these nodes."""
        changes = self.changes_toward(nodes)
        feelings = (*self.bloc.intimacies, *self.bloc.failings)
        virtues = {each.virtue for each in feelings if each.toward in nodes}
        virtues |= {each.goal.virtue for each in changes if each.goal.virtue}
        return [*map(self.column, changes), *self.varying(*sorted(virtues))]
