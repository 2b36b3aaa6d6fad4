"""What play has changed that a sheet cannot say, as a world file writes it under `now`.

It is whatever the rest of the file would not rebuild, so a new kind of fact needs nothing here.
"""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated, Any, TypeVar

import attrs
from attrs import frozen

from ...rules.errors import SuasionError, quoted
from ...rules.words import Between, keyword
from ..graph.aims import Aim
from ..graph.crowd_facts import Column
from ..graph.fact import Address, Fact
from ..graph.hooks import Numbered, PutOff, Veto
from ..graph.states import Guise
from ..graph.ties import KnownFor
from ..graph.town_facts import News
from ..sheets.crowd import MOST_MEMBERS
from ..sheets.names import NODES, Name, NameOf
from ..sheets.worldfile import WorldFile
from .fact_keys import FIRST_KEYS, kind_at
from .schema import read, read_each, written
from .spelling import Names
from .tree import Node, node_of

File = TypeVar("File", bound=WorldFile)
ON_SHEETS = "on_sheets"
FORMAT_1_KEYS = ("gained", "used_secrets")
SOMEONE = ("character", "persona", "faction", "crowd")
ABOUT_ANYTHING = (KnownFor, News, Aim, Veto, PutOff, Numbered)
"""Ties that may lead to an ideal or a practice."""


@frozen
class Luck:
    """With the same seed, the next action's dice follow from how many came before it."""

    seed: Annotated[int, Between(0, 2**63)]
    actions: Annotated[int, Between(0, 10**9)] = 0


@frozen
class Present:
    facts: tuple[Fact, ...] = ()
    on_sheets: tuple[tuple[Fact, tuple[str, ...]], ...] = ()
    """Some fields of a fact that a sheet has. If that is edited out, they go with it."""
    others: tuple[Name, ...] = ()
    """Those that facts are about who have no sheet, such as the retired."""
    dice: Luck | None = None

    def over(self, authored: Iterable[Fact]) -> Iterator[Fact]:
        more = {fact.address: {n: getattr(fact, n) for n in some} for fact, some in self.on_sheets}
        yield from (f.but(**more[f.address]) if f.address in more else f for f in authored)
        yield from self.facts

    def as_data(self) -> dict[str, Any]:
        data = {"dice": written(self.dice), "others": list(self.others)}
        data[ON_SHEETS] = _listed(self.on_sheets)
        whole = _listed((fact, None) for fact in self.facts)
        return whole | {key: each for key, each in data.items() if each}


@frozen
class PlayedWorld(WorldFile):
    """A world file that `export` wrote in the course of a campaign."""

    now: Present = Present()


def recast(file: WorldFile, kind: type[File], **more: Any) -> File:
    return kind(**{each.name: getattr(file, each.name) for each in attrs.fields(WorldFile)} | more)


def difference(true: Iterable[Fact], authored: Iterable[Fact], named: set[str]) -> Present:
    rebuilt = {fact.address: fact for fact in authored}
    whole, parts = [], []
    for fact in true:
        if (was := rebuilt.get(fact.address)) is None:
            whole.append(fact)
        elif was != fact:
            parts.append((fact, tuple(_telling_fields(fact, was))))
    others = {name for fact in whole for name in ends(fact)} - named
    return Present(tuple(whole), tuple(parts), tuple(sorted(others)))


def ends(fact: Fact) -> list[str]:
    """Those whom a fact is about, who are expected to be someone."""
    return [name for name in fact.address[1 : 2 if type(fact) in ABOUT_ANYTHING else 3] if name]


def _telling_fields(fact: Fact, was: Fact) -> Iterator[str]:
    """Those that differ, and those that say which fact it is."""
    for each in attrs.fields(type(fact)):
        name, default = each.name, each.default
        blanked = fact.but(**{name: default}) if isinstance(default, str | int) else fact
        is_needed = default is attrs.NOTHING or blanked.address != fact.address
        if is_needed or getattr(fact, name) != getattr(was, name):
            yield name


def _listed(entries: Iterable[tuple[Fact, tuple[str, ...] | None]]) -> dict[str, Any]:
    lists: dict[str, Any] = {}
    for fact, some in entries:
        [(key, data)] = written(fact).items()
        if some:  # Even one at its default, which `written` leaves out.
            data = {n: data[n] if n in data else written(getattr(fact, n)) for n in some}
        if any(fact.address[1:]):
            lists.setdefault(key, []).append(data)
        else:
            lists[key] = data
    return lists


def read_present(tree: Node, names: Names) -> Present:
    """The facts' own classes say little of names or bounds, so those are checked here."""
    own: dict[str, Any] = {"dice": Luck, "others": tuple[Name, ...]}
    with names.of_play():
        given = {k: read(h, tree.at(k), names) for k, h in own.items() if tree.at(k).value}
        whole = _entries(tree, names, (*own, ON_SHEETS, *FORMAT_1_KEYS))
        parts = _entries(tree.at(ON_SHEETS), names) + _entries(_of_format_1(tree, names), names)
    room, seen = 100 * MOST_MEMBERS, dict[Address, Node]()
    for fact, node in whole:
        with node.blamed():
            if (first := seen.setdefault(fact.address, node)) is not node:
                raise SuasionError(f"this is also at {first.place}. Keep one of them.")
            for name in {*ends(fact)} - {*given.get("others", ())}:
                _check_name(name, SOMEONE, names, node)
            if isinstance(fact, ABOUT_ANYTHING):
                names.resolve(NameOf(NODES, "ideal"), fact.toward, node)
            if isinstance(fact, Guise) and fact.persona:
                _check_name(fact.persona, ("persona",), names, node)
            if isinstance(fact, Column):
                room -= _unpacked_size(fact, min(room, MOST_MEMBERS))
            if type(fact).__name__ in FIRST_KEYS:
                _check_counts(fact)
    some = [(fact, tuple(map(keyword, node.entries()))) for fact, node in parts]
    return Present(tuple(fact for fact, _ in whole), tuple(some), **given)


def _entries(tree: Node, names: Names, but: tuple[str, ...] = ()) -> list[tuple[Fact, Node]]:
    if not isinstance(tree.value, dict | None):
        raise tree.error("this takes kinds of fact. Write it as sway: [...].")
    lists = [(kind_at(k, n, but), n) for k, n in tree.entries().items() if keyword(k) not in but]
    typed = [(kind, each) for kind, node in lists for each in node.items()]
    return read_each(typed, lambda each: (read(*each, names, exactly=True), each[1]))


def _of_format_1(tree: Node, names: Names) -> Node:
    """Its two keys for what is now `on_sheets`."""
    traits = [
        node_of(
            dict(zip(("kind", "virtue", "toward"), trait.split(" ", 2), strict=False))
            | {"who": who, "gained": order},
            order.file,
            order.line,
        )
        for who, gained in tree.at("gained").entries().items()
        for trait, order in gained.entries().items()
    ]
    secrets = []
    for name, users in tree.at("used_secrets").entries().items():
        about = names.declared_at("secret", name, users).at("about")
        who = names.resolve(NameOf(NODES), about.text, about)
        used = {"who": who, "toward": who, "name": name, "used_by": users}
        secrets.append(node_of(used, users.file, users.line))
    return node_of({"trait": traits, "secret": secrets})


def _check_name(name: str, kinds: tuple[str, ...], names: Names, node: Node) -> None:
    if (spelled := names.resolve(NameOf(kinds), name, node)) != name:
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
