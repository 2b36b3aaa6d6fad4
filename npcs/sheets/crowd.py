"""Templates and crowds as a world file writes them: sheets whose ratings may be ranges."""

import re
from collections.abc import Callable
from functools import cached_property
from hashlib import blake2b
from typing import Annotated, Any

import attrs
from attrs import field, frozen

from ...rules.acts import Repute, Virtue
from ...rules.errors import SuasionError, quoted
from ...rules.house import Alignment
from ...rules.words import Between, folded, number
from .character import Ability, Attribute, Character, Feeling, Member, Motivation, Paradigm, Want
from .names import Audience, ItemName, NameOf, PersonalityName

MOST_MEMBERS = 10_000_000
MOST_BLOCS = 100
BOUNDS = {
    "attributes": Between(0, 10),
    "mega": Between(0, 5),
    "abilities": Between(0, 10),
    "virtues": Between(1, 5),
    "willpower": Between(1, 10),
    "essence": Between(1, 10),
    "resist_bonus": Between(0, 10),
    "influence": Between(0, 10),
    "level": Between(1, 100),
}
"""The keys of a sheet that take ranges."""
CrowdName = Annotated[str, NameOf(("crowd",))]
_RANGE = re.compile(r"(\d{1,9}) *(?:[-\N{EN DASH}\N{EM DASH}]|\.\.|to) *(\d{1,9})")


def stable_hash(*words: object) -> int:
    """Sixty-four bits that are the same in every run and every release."""
    return int.from_bytes(blake2b("\n".join(map(str, words)).encode(), digest_size=8).digest())


@frozen(order=True)
class Range:
    """A rating, or the least and most that it may be. Each value is as likely as the next."""

    least: int
    most: int

    @classmethod
    def parse(cls, text: str) -> "Range":
        if not (ends := _RANGE.fullmatch(text)):
            only = int(number(text, int, Between(0, 100), "a rating that is not a range like 2-6"))
            return cls(only, only)
        least, most = map(int, ends.groups())
        if least > most:
            raise SuasionError(f"the range {quoted(text)} runs backward. Write {most}-{least}.")
        return cls(least, most)

    def __str__(self) -> str:
        return f"{self.least}-{self.most}" if self.width > 1 else str(self.least)

    @property
    def width(self) -> int:
        return self.most - self.least + 1

    def drawn(self, name: str, rating: str) -> int:
        """A named character's value, which is the same whenever the file is read."""
        return self.least + stable_hash(folded(name), rating) % self.width


@frozen
class Template:
    """What some kind of person is like. What is left out is an ordinary person's."""

    personality: PersonalityName = "sensible"
    concept: str = ""
    look: str = ""
    at: str = ""
    attributes: dict[Attribute, Range] = field(factory=dict)
    mega: dict[Attribute, Range] = field(factory=dict)
    abilities: dict[Ability, Range] = field(factory=dict)
    favored: tuple[Ability, ...] = ()
    willpower: Range | None = None
    essence: Range | None = None
    virtues: dict[Virtue, Range] = field(factory=dict)
    resist_bonus: Range | None = None
    influence: Range | None = None
    items: tuple[ItemName, ...] = ()
    intimacies: tuple[Feeling, ...] = ()
    failings: tuple[Feeling, ...] = ()
    motivation: Motivation = Motivation()
    paradigm: Paradigm = Paradigm()
    nature: str = ""
    demeanor: str = ""
    member_of: tuple[Member, ...] = ()
    wants: tuple[Want, ...] = ()
    side: Alignment = "neutral"
    level: Range | None = None
    known_for: tuple[Repute, ...] = ()
    audience: Audience = "public"
    resents_charisma: bool = False
    challenger: bool = False
    lines: dict[str, tuple[str, ...]] = field(factory=dict)
    notes: str = ""

    def __attrs_post_init__(self) -> None:
        for key, rating, span in self._ranges():
            bounds = BOUNDS[key]
            if span.least < bounds.least or span.most > bounds.most:
                raise SuasionError(
                    f"{rating} is {span}. Keep it from {bounds.least} to {bounds.most}."
                )

    @cached_property
    def ranges(self) -> dict[str, Range]:
        """By the name of the rating: `wits`, `mega wits`, `conviction`, `willpower`."""
        return {rating: span for _, rating, span in self._ranges()}

    def sheet(self, name: str, draw: Callable[[str, Range], int] | None = None) -> Character:
        """One such person. Unless told how to `draw` each rating, the name decides."""
        values: dict[str, Any] = {key: getattr(self, key) for key in _PLAIN_KEYS}
        for key, rating, span in self._ranges():
            value = draw(rating, span) if draw else span.drawn(name, rating)
            if key == rating:
                values[key] = value
            else:
                values.setdefault(key, {})[rating.removeprefix("mega ")] = value
        return Character(name, **values)

    def _ranges(self) -> list[tuple[str, str, Range]]:
        found = []
        for key in BOUNDS:
            if isinstance(held := getattr(self, key), dict):
                found += [(key, rating_name(key, name), span) for name, span in held.items()]
            elif held:
                found.append((key, key, held))
        return found


_PLAIN_KEYS = [key for key in attrs.fields_dict(Template) if key not in BOUNDS]


def rating_name(key: str, name: str) -> str:
    return f"mega {name}" if key == "mega" else name


def _own_first(_: type, fields: list[Any]) -> list[Any]:
    """So that a bloc is written with its name at the top."""
    return sorted(fields, key=lambda each: each.inherited)


@frozen(kw_only=True, field_transformer=_own_first)
class Bloc(Template):
    """A part of a crowd whose members are alike."""

    name: str
    share: Annotated[float, Between(0, 1e9)] | None = None
    """Its size beside the other blocs'. Those with no share split what is left of 100."""


@frozen
class Crowd:
    """In a file a crowd also takes a template's keys, which are handed down to its blocs."""

    name: CrowdName
    size: Annotated[int, Between(0, MOST_MEMBERS)]
    blocs: tuple[Bloc, ...] = ()

    def __attrs_post_init__(self) -> None:
        if len(self.blocs) > MOST_BLOCS:
            raise SuasionError(f"more than {MOST_BLOCS} blocs. Join some.")
        names = [folded(bloc.name) for bloc in self.blocs]
        for bloc in self.blocs:
            if names.count(folded(bloc.name)) > 1:
                raise SuasionError(f"two blocs are called {quoted(bloc.name)}. Rename one.")
        if self.blocs and not any(self._shares()):
            raise SuasionError("every share is 0. Give the blocs shares that add up to 100.")
        for bloc, share in zip(self.blocs, self._shares(), strict=True):
            if bloc.share is None and not share:
                raise SuasionError(f"no share of 100 is left for {quoted(bloc.name)}. Give it one.")

    def sizes(self) -> list[int]:
        """Members in each bloc. They add up to the crowd's size."""
        shares, edges, reached = self._shares(), [0], 0.0
        for share in shares:
            reached += share
            edges.append(round(self.size * reached / sum(shares)))
        return [edges[n + 1] - edges[n] for n in range(len(shares))]

    def _shares(self) -> list[float]:
        given = [bloc.share for bloc in self.blocs if bloc.share is not None]
        rest = max(0, 100 - sum(given)) / max(1, len(self.blocs) - len(given))
        return [rest if bloc.share is None else bloc.share for bloc in self.blocs]
