"""What play has changed that a sheet cannot say, as a world file writes it under `now`."""

import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import attrs
from attrs import field, frozen

from ...rules.errors import SuasionError, quoted
from ..graph.cast import Cast
from ..graph.crowd_facts import Botches, Column, Converts, Departed, Goodwill, Wavering, Weariness
from ..graph.fact import About, Address, Change, Fact, net_changes
from ..graph.states import Calendar, Condition, Guise, Sheet, ThisStory, Unnamed
from ..graph.ties import (
    BurnedBridge,
    Contest,
    Duty,
    Impression,
    Knowable,
    KnownFor,
    Learned,
    Pile,
    Rapport,
    Standoff,
)
from ..graph.town_facts import Errand, Memory, News, Pursuit, Stirred
from ..knowledge.veils import Veil
from ..sheets.crowd import MOST_MEMBERS
from ..sheets.names import NODES, CharacterName, Knower, Name, NameOf, SecretName
from ..sheets.worldfile import WorldFile
from .spelling import Names
from .tree import Node

MOST_UNPACKED = 100 * MOST_MEMBERS
_SOMEONE = ("character", "persona", "faction", "crowd")
ABOUT_ANYTHING = (KnownFor, News)
"""Ties that may lead to an ideal or a practice."""
LISTS: dict[str, type[About]] = {
    "conditions": Condition,
    "guises": Guise,
    "this_story": ThisStory,
    "sway": Rapport,
    "burned_bridges": BurnedBridge,
    "obligations": Pile,
    "duties": Duty,
    "contests": Contest,
    "standing_duels": Standoff,
    "learned": Learned,
    "impressions": Impression,
    "pursuits": Pursuit,
    "errands": Errand,
    "stirred": Stirred,
    "news": News,
    "crowds_won": Converts,
    "crowds_wavering": Wavering,
    "crowds_swayed": Goodwill,
    "crowds_botched": Botches,
    "crowds_weary": Weariness,
    "crowds_met": Departed,
}
"""The kinds of fact that are written just as they are. What lasts only a scene is left out."""


_VEILED = {"sway": Rapport, "obligations": Pile, "learned": Learned, "impressions": Impression}


@frozen
class WrittenVeil:
    """What `who` knows or owes only of a persona, and how it had stood with the wearer."""

    who: CharacterName
    toward: CharacterName
    persona: Name
    hides: tuple[Memory, ...] = ()
    sway: tuple[Rapport, ...] = ()
    obligations: tuple[Pile, ...] = ()
    learned: tuple[Learned, ...] = ()
    impressions: tuple[Impression, ...] = ()

    @classmethod
    def of(cls, veil: Veil, cast: Cast) -> "WrittenVeil":
        def is_needed(was: Fact | None) -> bool:
            if isinstance(was, Knowable):
                return was.who == veil.toward and not cast.knows(veil.who, was.known_by)
            return was is None or isinstance(was, (Sheet, *_VEILED.values()))

        changes = {at: c for at, c in net_changes(veil.changes).items() if is_needed(c.before)}
        before: dict[str, Any] = {
            key: tuple(c.before for c in changes.values() if isinstance(c.before, kind))
            for key, kind in _VEILED.items()
        }
        hides = tuple(Memory(*at) for at in changes)
        return cls(veil.who, veil.toward, veil.persona, hides, **before)

    def veil(self, facts: Mapping[Address, Fact]) -> Veil:
        before = {fact.address: fact for key in _VEILED for fact in getattr(self, key)}
        places = (Address(*attrs.astuple(each)) for each in self.hides)
        changes = (Change(before.get(at), facts.get(at)) for at in places)
        return Veil(
            self.who, self.toward, self.persona, tuple(c for c in changes if c.before or c.after)
        )


@frozen
class Present:
    calendar: Calendar = Calendar()
    conditions: tuple[Condition, ...] = ()
    guises: tuple[Guise, ...] = ()
    this_story: tuple[ThisStory, ...] = ()
    sway: tuple[Rapport, ...] = ()
    burned_bridges: tuple[BurnedBridge, ...] = ()
    obligations: tuple[Pile, ...] = ()
    duties: tuple[Duty, ...] = ()
    contests: tuple[Contest, ...] = ()
    standing_duels: tuple[Standoff, ...] = ()
    learned: tuple[Learned, ...] = ()
    impressions: tuple[Impression, ...] = ()
    pursuits: tuple[Pursuit, ...] = ()
    errands: tuple[Errand, ...] = ()
    stirred: tuple[Stirred, ...] = ()
    news: tuple[News, ...] = ()
    crowds_won: tuple[Converts, ...] = ()
    crowds_wavering: tuple[Wavering, ...] = ()
    crowds_swayed: tuple[Goodwill, ...] = ()
    crowds_botched: tuple[Botches, ...] = ()
    crowds_weary: tuple[Weariness, ...] = ()
    crowds_met: tuple[Departed, ...] = ()
    rumors: tuple[KnownFor, ...] = ()
    """What someone is known for, but only to some."""
    veils: tuple[WrittenVeil, ...] = ()
    unnamed: tuple[Unnamed, ...] = ()
    used_secrets: dict[SecretName, tuple[Knower, ...]] = field(factory=dict)
    gained: dict[CharacterName, dict[str, int]] = field(factory=dict)
    """The order in which play gave each character its new traits, since the newest fade first."""

    def facts(self) -> Iterator[Fact]:
        if self.calendar != Calendar():
            yield self.calendar
        for key in (*LISTS, "rumors", "unnamed"):
            yield from getattr(self, key)

    def check(self, tree: Node, names: Names) -> None:
        """The facts' own classes say nothing of names or bounds, so those are checked here."""
        room = MOST_UNPACKED
        with tree.at("calendar").blamed():
            _check_counts(self.calendar)
        for key in (*LISTS, "rumors"):
            for fact, node in zip(getattr(self, key), tree.at(key).items(), strict=True):
                with node.blamed():
                    _check_counts(fact)
                    _check_name(fact.who, _SOMEONE, names, node)
                    if isinstance(fact, Column):
                        room -= _unpacked_size(fact, min(room, MOST_MEMBERS))
                    if isinstance(fact, Guise) and fact.persona:
                        _check_name(fact.persona, ("persona",), names, node)
                    if hasattr(fact, "toward"):
                        kinds = NODES if isinstance(fact, ABOUT_ANYTHING) else _SOMEONE
                        _check_name(fact.toward, kinds, names, node)


@frozen
class PlayedWorld(WorldFile):
    """A world file that `export` wrote in the course of a campaign."""

    now: Present = Present()


def _check_name(name: str, kinds: tuple[str, ...], names: Names, node: Node) -> None:
    spelled = names.resolve(NameOf(kinds, "ideal" if "ideal" in kinds else ""), name, node)
    if spelled != name:
        raise SuasionError(f"{quoted(name)} is {quoted(spelled)} elsewhere. Spell it so here too.")


def _unpacked_size(column: Column, most: int) -> int:
    unpacker = zlib.decompressobj()
    with suppress(zlib.error):
        size = len(unpacker.decompress(column.packed, most + 1))
        if unpacker.eof and size <= most:
            return size
    raise SuasionError("packed is damaged or too large. Export it again, or remove this entry.")


def _check_counts(fact: Any) -> None:
    for name, value in attrs.asdict(fact, recurse=False).items():
        if attrs.has(type(value)):
            _check_counts(value)
        elif isinstance(value, int) and value < 0 and name != "d20":  # A GM may move that anywhere.
            raise SuasionError(f"{name} is {value}. Use 0 or more.")
