"""Adding and editing entries, whose fields are read just as a world file's are."""

from collections.abc import Callable, Mapping
from typing import Any

import attrs
from attrs import evolve, fields_dict

from ...npcs.files.schema import read, written
from ...npcs.files.templates import expand_templates, stock_templates
from ...npcs.files.tree import node_of
from ...npcs.graph.cast import Cast, find_name
from ...npcs.sheets.character import Character
from ...npcs.sheets.crowd import Crowd
from ...npcs.sheets.items import WrittenSecret, secret_name
from ...npcs.sheets.names import NODES
from ...npcs.world import World
from ...rules.acts import VIRTUES
from ...rules.errors import SuasionError, unknown
from ...rules.ratings import ABILITIES, ATTRIBUTES
from ...rules.words import keyword
from ..campaign import gm_events as events
from ..campaign.merging import in_words
from ..engine.table import Table
from ..scenes.cashing import cash_all
from .entry_values import SHAPES, FactionEntry, find_entry, in_full, unused_name, value_of
from .revising import joined, put_entry, revise, soundly
from .signatures import EntryKind, operation
from .standings import STANDINGS, set_standing
from .typed_names import TypedNames

SHORTHANDS: dict[str, str] = {
    name: field
    for field, names in {
        "abilities": ABILITIES,
        "virtues": VIRTUES,
        "attributes": ATTRIBUTES,
    }.items()
    for name in names
}
RATINGS = (
    *("attributes", "mega", "abilities", "favored", "virtues", "willpower", "essence"),
    *("personality", "scores", "side", "level", "audience"),
)
"""What a walk-on takes from a character that it is like."""
ALIASES = {"wealth": "resources", "place": "at"}
FIXED = ("name", "like", "imported")
RATED: dict[str, Callable[[Character, Any], int]] = {
    "attributes": Character.attribute,
    "abilities": lambda sheet, name: sheet.abilities.get(name, 0),
    "virtues": Character.rated_virtue,
    "mega": lambda sheet, name: sheet.mega.get(name, 0),
}


@operation
def add_entry(
    table: Table, kind: EntryKind, name: str, fields: Mapping[str, Any] | None = None
) -> str:
    """Add a character, faction, secret or other entry, by the world file's keys. Gives its name."""
    return write_up(table, kind, name, fields or {})


def write_up(
    table: Table, kind: EntryKind, name: str, fields: Mapping[str, Any], loosely: bool = False
) -> str:
    world, fields = table.world, {keyword(key): each for key, each in fields.items()}
    if kind == "secret" and not name.strip():
        name = secret_name(*(node_of(fields.get(key)).text for key in ("about", "text")))
    name = unused_name(world, kind, name)
    fields.pop("name", None)
    with soundly(table):
        put_entry(world, kind, name, _blank(world, kind, name, fields))
        if kind != "crowd":
            changes = changes_in(world, value_of(world, kind, name), fields, loosely)
            revise(table, kind, name, changes, is_new=True)
        if kind == "character":
            table.record(events.WalkedOn(name, ""))
        else:
            table.record(events.Rewrote("", "", kind, name), only=())
    return name


def _blank(world: World, kind: EntryKind, name: str, fields: dict[str, Any]) -> Any:
    """The least that is an entry, so that the rest of its fields can speak of it."""
    if kind == "character":
        like = node_of(fields.pop("like", None)).text
        return _like(world, Character(name), like) if like else Character(name)
    if kind == "crowd":
        put_entry(world, kind, name, Crowd(name, 0))
        return _crowd(world, name, fields)
    if kind == "secret":
        return read(WrittenSecret, node_of({"about": fields.get("about")}), TypedNames(world))
    return FactionEntry(name) if kind == "faction" else SHAPES[kind]()


@operation
def edit_entry(table: Table, kind: EntryKind, name: str, fields: Mapping[str, Any]) -> None:
    """Change some keys of an entry, as `entry` gives them. A key with no value gets its default."""
    world = table.world
    kind, name = find_entry(world, name, kind)
    fields = {keyword(key): each for key, each in fields.items() if (key, each) != ("name", name)}
    now = {key: fields.pop(key) for key in STANDINGS if key in fields and kind == "character"}
    before = value_of(world, kind, name)
    with soundly(table):
        changes = changes_in(world, before, fields)
        for field, new in changes.items():
            for change in _differences(before, field, new):
                tell_change(table, kind, name, change)
        revise(table, kind, name, changes)
        for key, value in now.items():
            set_now(table, name, key, node_of(value).text)


def _differences(before: Any, field: str, new: Any) -> list[tuple[str, str, str]]:
    """Ratings are told one by one, as `set` tells them."""
    old = getattr(before, field)
    if not (isinstance(before, Character) and field in RATED):
        return [(field, in_words(old), in_words(new))]
    after, prefix = evolve(before, **{field: new}), "mega." if field == "mega" else ""
    dots = {key: [rating(each, field, key) for each in (before, after)] for key in (*old, *new)}
    return [(prefix + key, str(was), str(now)) for key, (was, now) in dots.items() if was != now]


def rating(holder: Any, field: str, part: str) -> int | None:
    """The present value of a rating in dots, or None for any other key."""
    if part and isinstance(holder, Character):
        return RATED[field](holder, part) if field in RATED else None
    value = getattr(holder, field)
    return value if type(value) is int and field != "shown_charisma" else None


def changes_in(
    world: World, before: Any, fields: Mapping[str, Any], loosely: bool = False
) -> dict[str, Any]:
    """Those of the fields that differ, read as a world file's would be."""
    shape, names = type(before), TypedNames(world, loosely)
    paths = {key: path_of(before, key) for key in fields}
    needed = (each.name for each in attrs.fields(shape) if each.default is attrs.NOTHING)
    given = {field: written(getattr(before, field)) for field in needed}
    for key, (field, part) in paths.items():
        parts = given.get(field) or in_full(getattr(before, field)) if part else {}
        given[field] = {**parts, part: fields[key]} if part else fields[key]
    if isinstance(before, Crowd):
        after = _crowd(world, before.name, {"blocs": in_full(before.blocs)} | given)
    else:
        after = read(shape, node_of(given), names)
    for slip in names.near_misses(["ideal", "faction", "audience"]):
        raise slip
    found = {field: getattr(after, field) for field, _ in paths.values()}
    found = {field: joined(new) if type(new) is tuple else new for field, new in found.items()}
    return {field: new for field, new in found.items() if new != getattr(before, field)}


def _crowd(world: World, name: str, fields: Mapping[str, Any]) -> Crowd:
    """It may be `like` a template, and so may its blocs."""
    crowd, templates = node_of({**fields, "name": name}), written(world.setting.templates)
    expand_templates(node_of({"templates": templates, "crowds": [crowd]}), {})
    return read(Crowd, crowd, TypedNames(world))


def set_now(table: Table, who: str, key: str, value: str, toward: str = "") -> None:
    """One of the `STANDINGS`."""
    world = table.world
    toward = toward and world.find(toward, key == "reaction")
    change = set_standing(world, who, key, value, toward)
    table.record(events.SetTrait(who, toward, *change), only=())
    if key == "dominance" and not world.dominance(who):
        cash_all(table, who)


def tell_change(table: Table, kind: EntryKind, name: str, change: tuple[str, str, str]) -> None:
    if kind in NODES:
        table.record(events.SetTrait(name, "", *change), only=())
    else:
        table.record(events.Rewrote("", "", kind, name, *change), only=())


def _like(cast: Cast, blank: Character, model: str) -> Character:
    templates = stock_templates() | cast.setting.templates
    found = find_name("template or character", model, [*templates, *cast.names()])
    if found in templates:
        return templates[found].sheet(blank.name)
    return evolve(blank, **{field: getattr(cast.sheet(found), field) for field in RATINGS})


def path_of(holder: Any, trait: str) -> tuple[str, str]:
    field, _, part = ALIASES.get(keyword(trait), keyword(trait)).partition(".")
    known = [name for name in fields_dict(type(holder)) if name not in FIXED]
    is_person = isinstance(holder, Character)
    if field == "name":
        raise SuasionError("a name is changed with `rename`, or in the world file and then `sync`.")
    if is_person and field in SHORTHANDS and field not in known:
        return SHORTHANDS[field], field
    if field not in known:
        raise unknown("trait", field, [*known, *((*STANDINGS, *SHORTHANDS) if is_person else ())])
    value = getattr(holder, field)
    if part and not (isinstance(value, dict) or hasattr(value, "__attrs_attrs__")):
        raise SuasionError(f"{field} has no parts. Give its whole value.")
    return field, part
