"""All that a GM can write up, by kind and name, with today's values as a world file has them."""

from typing import Any

import attrs
from attrs import evolve, frozen

from ...npcs.files.library import library
from ...npcs.files.schema import default_of, keys_of, written
from ...npcs.files.spelling import Names
from ...npcs.files.templates import stock_templates
from ...npcs.files.tree import Node
from ...npcs.graph.cast import Cast, find_name
from ...npcs.graph.states import FactionSheet, Retired
from ...npcs.graph.ties import Membership, Possession, Secret
from ...npcs.sheets.character import Character
from ...npcs.sheets.crowd import Crowd
from ...npcs.sheets.faction import Faction
from ...npcs.sheets.items import Item, WrittenSecret
from ...npcs.sheets.names import NODES, PARTY, CharacterName
from ...npcs.sheets.town import Office, Place
from ...npcs.world import World
from ...rules.errors import SuasionError, quoted
from ...rules.words import folded
from .names import declared, find_holder
from .signatures import ENTRY_KINDS, EntryKind, operation


@frozen(slots=False)
class FactionEntry(Faction):
    members: tuple[CharacterName, ...] = ()


@frozen
class ItemEntry(Item):
    held_by: tuple[CharacterName, ...] = ()


@frozen
class Ideal:
    """An ideal or a practice is only a name."""


SHAPES: dict[EntryKind, type] = {
    "character": Character,
    "faction": FactionEntry,
    "crowd": Crowd,
    "secret": WrittenSecret,
    "item": ItemEntry,
    "office": Office,
    "place": Place,
    "ideal": Ideal,
}


@operation
def entries(cast: Cast, kind: EntryKind) -> dict[str, str]:
    """The name of each character, faction, secret or other entry, with a few words about it."""
    file = cast.setting
    match kind:
        case "character":
            return {name: cast.sheet(name).concept for name in cast.names()}
        case "faction":
            return {each.who: each.faction.leader or "" for each in cast.every(FactionSheet)}
        case "crowd":
            return {crowd.name: f"{crowd.size:,} people" for crowd in file.crowds}
        case "secret":
            return {secret.name: secret.words for secret in cast.every(Secret)}
        case "item":
            return {name: item.text for name, item in file.items.items()}
        case "office":
            return {name: office.holder or "vacant" for name, office in file.offices.items()}
        case "place":
            return {name: place.text for name, place in file.places.items()}
    named = declared(cast)
    return {name: "" for name in cast.nodes() if name not in named}


@operation
def entry(cast: Cast, kind: EntryKind, name: str) -> dict[str, Any]:
    """Today's values, under the world file's keys. A key that is left out has its default."""
    kind, name = find_entry(cast, name, kind)
    return {"name": name, **in_full(value_of(cast, kind, name))}


def find_entry(cast: Cast, typed: str, kind: EntryKind | None = None) -> tuple[EntryKind, str]:
    """With no kind, a whole name comes before one word of a character's or a faction's."""
    if kind == "character" or (not kind and cast.is_character(typed)):
        return "character", cast.find(typed)
    if kind:
        return kind, find_name(kind, typed, list(entries(cast, kind)))
    for kinds in (ENTRY_KINDS[:2], ENTRY_KINDS[2:-1]):
        found = [(k, name) for k in kinds for name in entries(cast, k) if _is(name, typed)]
        if len(found) > 1:
            either = " or the ".join(each for each, _ in found)
            raise SuasionError(f"{quoted(typed)} could be the {either}. Say which, with --kind.")
        if found:
            return found[0]
    who = find_holder(cast, typed)
    return "character" if cast.is_character(who) else "faction", who


def unused_name(world: World, kind: EntryKind, typed: str, old: str = "") -> str:
    """Tidied. A new entry may take a name that others so far only have feelings about."""
    taken = {*entries(world, kind)}
    if kind in NODES:
        taken |= {*declared(world)}
        taken |= {*world.nodes(), *world.graph} if old else set()
        typed = typed if old else world.node(typed)
    names = Names()
    names.declare(kind, typed, Node(None))
    [name] = names.of(kind)
    if kind in NODES and folded(name) == PARTY:
        raise SuasionError(f"{quoted(name)} is kept for the players' party. Choose another name.")
    away = world.every(Retired)
    secrets = [fact.name for each in away for fact in each.own if isinstance(fact, Secret)]
    faces = [face for each in away for face in each.faces]
    if folded(name) in map(folded, faces if kind in NODES else secrets if kind == "secret" else ()):
        raise SuasionError(f"{quoted(name)} was retired. Undo that, or choose another name.")
    if name == old or folded(name) in map(folded, taken - {old}):
        raise SuasionError(f"{quoted(name)} is already a name. Choose another.")
    return name


def _is(name: str, typed: str) -> bool:
    return folded(name) == folded(typed)


def value_of(cast: Cast, kind: EntryKind, name: str) -> Any:
    """As one of `SHAPES`."""
    file = cast.setting
    match kind:
        case "character":
            return cast.character(name)
        case "faction":
            members = tuple(tie.who for tie in cast.into(Membership, name))
            return reshaped(cast.faction(name), FactionEntry, members=members)
        case "crowd":
            return next(crowd for crowd in file.crowds if crowd.name == name)
        case "secret":
            it = secret_called(cast, name)
            text = it.words if it.deed else it.text
            return WrittenSecret(it.who, text, it.known_by, it.exposed, it.reserved)
        case "item":
            holders = tuple(who for who in cast.names() if name in cast.sheet(who).items)
            item = reshaped(file.items[name], ItemEntry, held_by=holders)
            seen = filter(None, (cast.get(Possession, who, who, name) for who in holders))
            knowers = tuple(dict.fromkeys(who for each in seen for who in each.known_by))
            return evolve(item, known_by=knowers) if holders else item
        case "office":
            return file.offices[name]
        case "place":
            return file.places[name]
    return Ideal()


def secret_called(cast: Cast, name: str) -> Secret:
    return next(secret for secret in cast.every(Secret) if secret.name == name)


def reshaped(value: Any, shape: type, **more: Any) -> Any:
    """The same values, in a class that has a few fields more or fewer."""
    shared = attrs.fields_dict(shape).keys() & attrs.fields_dict(type(value)).keys()
    return shape(**{name: getattr(value, name) for name in shared} | more)


def in_full(value: Any) -> Any:
    """As `written`, but no block is shortened to its one key."""
    if isinstance(value, tuple):
        return [in_full(each) for each in value]
    if not attrs.has(kind := type(value)) or hasattr(kind, "parse"):
        return written(value)
    return {
        key: in_full(part)
        for key, field, _ in keys_of(kind)
        if (part := getattr(value, field.name)) != default_of(field)
    }


def keys_with_defaults(shape: type) -> dict[str, tuple[Any, Any]]:
    """Each key of one of `SHAPES`, or of a block inside one, with its annotation and default."""
    return {key: (hint, default_of(field)) for key, field, hint in keys_of(shape)}


def stock_names(cast: Cast) -> dict[str, list[str]]:
    """The deeds and templates that an entry can be like, and the powers that deeds ask for."""
    deeds = library(cast.setting)
    asked = [clause for deed in deeds.values() for clause in deed.when]
    return {
        "deed": sorted(deeds),
        "template": sorted(stock_templates() | cast.setting.templates),
        "power": sorted({clause.name for clause in asked if clause.test == "can"}),
    }
