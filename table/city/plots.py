"""Plots for a generated town: pieces of a world file with blanks, laid over those cast in them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from attrs import define, evolve, field, fields_dict, frozen

from ...npcs.files.schema import read
from ...npcs.files.spelling import Names
from ...npcs.files.tree import Node
from ...npcs.files.yamlfile import read_yaml
from ...npcs.sheets.character import Character
from ...npcs.sheets.faction import Faction
from ...npcs.sheets.worldfile import WorldFile
from ..crowds.town_names import CONTENT

T = TypeVar("T")
_BLANK = re.compile(r"<(\w+)>")


@frozen(eq=False)
class PlotOutline:
    cast: dict[str, str]
    """The trade of each role that is its own."""
    world: Node
    once: bool
    blanks: frozenset[str]

    @classmethod
    def of(cls, node: Node) -> "PlotOutline":
        world = node.at("world")
        cast = read(dict[str, str], node.at("cast"))
        return cls(cast, world, node.at("once").is_filled, frozenset(_BLANK.findall(repr(world))))


@cache
def plots(kind: str) -> dict[str, PlotOutline]:
    found = _written().at(kind)
    named = {kind: found} if "world" in found.entries() else found.entries()
    return {name: PlotOutline.of(each) for name, each in named.items()}


@cache
def _written() -> Node:
    return read_yaml(CONTENT / "plots.yaml")


@define
class Plotted:
    """A town, while plots are laid over it."""

    file: WorldFile
    people: dict[str, Character]
    factions: dict[str, Faction]
    pieces: list[WorldFile] = field(factory=list)
    uses: dict[PlotOutline, int] = field(factory=dict)
    driven: set[str] = field(factory=set)
    """Those whose wants are now a plot's."""

    @classmethod
    def of(cls, file: WorldFile) -> "Plotted":
        return cls(file, {c.name: c for c in file.characters}, {f.name: f for f in file.factions})

    def lay(self, plot: PlotOutline, roles: Mapping[str, str]) -> None:
        for part, node in self._parts(plot, roles):
            self.people[part.name] = _over(self._cleared_for(part), part, node)

    def ground(self, plot: PlotOutline, roles: Mapping[str, str]) -> None:
        """As `lay`, but it takes nothing away, and makes nobody poorer."""
        for part, node in self._parts(plot, roles):
            sheet = self.people[part.name]
            richest = evolve(part, resources=max(part.resources, sheet.resources))
            self.people[part.name] = _over(sheet, richest, node)

    def _parts(
        self, plot: PlotOutline, roles: Mapping[str, str]
    ) -> Iterable[tuple[Character, Node]]:
        """Take in all of a plot but its people, and give those."""
        use = self.uses[plot] = self.uses.get(plot, 0) + 1
        tree = _filled(plot.world, {**roles, "n": f" {use}" if use > 1 else ""})
        names = Names()
        with names.of_play():  # A piece declares nobody.
            piece = read(WorldFile, tree, names)
        self.pieces.append(piece)
        for side, node in zip(piece.factions, tree.at("factions").items(), strict=True):
            self.factions[side.name] = _over(self.factions[side.name], side, node)
        return zip(piece.characters, tree.at("characters").items(), strict=True)

    def _cleared_for(self, part: Character) -> Character:
        """Without what chance gave it that the part would contradict."""
        sheet = self.people[part.name]
        named = {each.toward for each in (*part.intimacies, *part.failings)}
        named |= {bond.toward for bond in part.bonds}
        named |= {want.act.node for want in part.wants}
        wants, drive = sheet.wants, sheet.motivation
        if part.name not in self.driven:
            wants = () if part.wants else tuple(w for w in wants if w.act.node not in named)
            self.driven.update([part.name] * bool(part.wants))
        if drive.act and drive.act.node in named and not part.motivation.act:
            drive = evolve(drive, act=None, text="Come through this with a whole skin")
        return evolve(
            sheet,
            intimacies=tuple(each for each in sheet.intimacies if each.toward not in named),
            failings=tuple(each for each in sheet.failings if each.toward not in named),
            wants=wants,
            motivation=drive,
        )

    def written(self) -> WorldFile:
        named: dict[str, Any] = {
            key: {n: v for each in (self.file, *self.pieces) for n, v in getattr(each, key).items()}
            for key in ("secrets", "items", "places", "offices")
        }
        return evolve(
            self.file,
            characters=tuple(self.people.values()),
            factions=tuple(self.factions.values()),
            events=tuple(event for each in self.pieces for event in each.events),
            **named,
        )


def _filled(node: Node, roles: Mapping[str, str]) -> Node:
    def fill(text: str) -> str:
        return _BLANK.sub(lambda blank: roles[blank[1]], text) if "<" in text else text

    value = node.value
    if isinstance(value, dict):
        value = {fill(key): _filled(each, roles) for key, each in value.items()}
    elif isinstance(value, list):
        value = [_filled(each, roles) for each in value]
    elif value:
        value = fill(value)
    return Node(value, node.file, node.line)


def _over(sheet: T, part: T, written: Node) -> T:
    """Lists and mappings are added to. Anything else that is written replaces what was there."""
    changes: dict[str, Any] = {}
    for key in fields_dict(type(sheet)).keys() & written.entries():  # type: ignore[arg-type]
        old, new = getattr(sheet, key), getattr(part, key)
        if isinstance(old, tuple):
            new = (*old, *(each for each in new if each not in old))
        changes[key] = old | new if isinstance(old, dict) else new
    return evolve(sheet, **changes)  # type: ignore[misc]
