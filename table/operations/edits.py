"""Changing a character or faction by fiat, in the words of the world file."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from attrs import evolve, fields_dict

from ...agents.named_policies import policy_in_world
from ...agents.personality.roster import Roster
from ...npcs.files.building import character_facts, world_facts
from ...npcs.files.roster_columns import FEELINGS, LIST_OF, MEMBER
from ...npcs.files.schema import read, written
from ...npcs.files.spelling import Names
from ...npcs.files.templates import stock_templates
from ...npcs.files.tree import Node, node_of
from ...npcs.files.yamlfile import parse_inline
from ...npcs.graph.cast import Cast, find_name
from ...npcs.graph.fact import Fact
from ...npcs.graph.goal_parsing import parse_goal, parse_node
from ...npcs.graph.states import FactionSheet, Retired, Setting
from ...npcs.graph.ties import Mask, Membership
from ...npcs.knowledge.hearsay import keeping_hidden
from ...npcs.sheets.character import Character
from ...npcs.sheets.faction import Faction
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.worldfile import WorldFile
from ...npcs.terms.judging import pointless
from ...npcs.world import World
from ...rules.acts import VIRTUES
from ...rules.errors import SuasionError, quoted, unknown
from ...rules.ratings import ABILITIES, ATTRIBUTES, known_ability
from ...rules.words import folded, keyword
from ..campaign import gm_events as events
from ..campaign.merging import in_words
from ..engine.table import Table
from ..scenes.cashing import cash_all
from ..scenes.obligations import bring_about
from ..scenes.outcomes import apply
from .claims import set_belief
from .names import declared, find_holder
from .ordaining import NOBODY, effects_of_edit, follow_edit, set_faction_standing, set_holder
from .signatures import operation
from .standings import STANDINGS, set_standing
from .typed_names import TypedNames

Holder = Character | Faction
Value = str | float | list[Any] | dict[str, Any]
"""As it would be typed, or as the plain data that it would stand for."""
Mode = Literal["set", "add", "remove"]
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
TIE_KINDS = (*FEELINGS, MEMBER)
ALIASES = {"wealth": "resources", "place": "at"}
FIXED = ("name", "like", "imported")


@operation
def set_trait(
    table: Table, name: str, trait: str, value: Value, *, mode: Mode = "set", toward: str = ""
) -> None:
    """Override any key of a sheet (charisma, mega.wits, items), or how a character stands now.

    A list can be added to or removed from, and a signed number moves a rating by that much. With
    add or destroy as the trait, the value is the rest of a goal, which comes about at no cost.
    """
    world, key, value = table.world, keyword(trait), _as_typed(value)
    if key in ("add", "destroy"):
        who = world.find(name)
        _decree(table, who, parse_goal(world, who, f"{trait} {value}"))
        return
    if key == "holder" and not toward:
        set_holder(table, name, value)
        return
    who, trait = find_holder(world, name), known_ability(trait, world.setting.abilities)
    if key == "standing" and toward and not world.is_character(who):
        set_faction_standing(table, who, value, toward)
    elif key in STANDINGS and world.is_character(who):
        toward = toward and world.find(toward, key == "reaction")
        change = set_standing(world, who, key, value, toward)
        table.record(events.SetTrait(who, toward, *change), only=())
        if key == "dominance" and not world.dominance(who):
            cash_all(table, who)
    elif key == "believes" and world.is_character(who) and not toward:
        change = set_belief(world, who, value, mode == "remove")
        table.record(events.SetTrait(who, "", *change), only=())
    elif toward:
        raise SuasionError(f"{quoted(trait)} is not toward anyone. Leave that out.")
    else:
        _set_key(table, who, ALIASES.get(key, trait), value, mode)


def _set_key(table: Table, who: str, trait: str, value: str, mode: Mode) -> None:
    world, before = table.world, _whole(table.world, who)
    field, _ = _path(before, trait)
    if field in ("leader", "kept_by") and folded(value) in NOBODY:
        value = ""
    elif field == "standing" and re.fullmatch(r"[-+]?\d+", value) and "." not in trait:
        raise SuasionError("say whom the standing is toward, with --toward FACTION or party.")
    after, change = _edited(table, before, trait, value, mode)
    effects = effects_of_edit(world, before, after, field)
    table.record(events.SetTrait(who, "", *change), only=())
    apply(table, effects)
    # Effects stop at 5 dots of wealth, and the GM need not.
    if field == "resources" or not effects.has_effects:
        now = _whole(world, who)
        with keeping_hidden(world):
            _replace(
                world,
                now,
                evolve(now, **{field: after.resources}) if field == "resources" else after,
            )
    follow_edit(table, who)


def _as_typed(value: Value) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _decree(table: Table, who: str, goal: Goal) -> None:
    if problem := pointless(table.world, who, goal):
        raise SuasionError(problem)
    bring_about(table.world, who, goal)
    table.record(events.Decreed(who, "", goal), only=())


def set_traits(table: Table, name: str, changes: Mapping[str, Value]) -> None:
    """Several at once. What is left of a rating is set last, since the rating may have risen."""
    for trait in sorted(changes, key=lambda each: keyword(each) in STANDINGS):
        set_trait(table, name, trait, changes[trait])


@operation
def set_tie(
    table: Table,
    name: str,
    kind: str,
    toward: str,
    *,
    known_by: Sequence[str] = (),
    remove: bool = False,
) -> None:
    """Add or remove a tie, in a roster's words: loves, hates, member of."""
    world, toward = table.world, parse_node(table.world, toward)
    entry: dict[str, object] = {"known_by": [parse_node(world, each) for each in known_by]}
    if kind == MEMBER:
        key, entry = "member_of", {"faction": toward} | (entry if known_by else {})
    elif kind in FEELINGS:
        key, virtue = FEELINGS[kind]
        entry |= {"toward": toward, "virtue": virtue}
    else:
        raise unknown("tie", kind, TIE_KINDS)
    listed = json.dumps([entry], ensure_ascii=False)
    set_trait(table, name, key, listed, mode="remove" if remove else "add")


def ties_of(cast: Cast, name: str) -> list[tuple[str, str, str]]:
    """Each tie that `set_tie` could remove: in words, and then its kind and whom it is toward."""
    kinds, who = {held: kind for kind, held in FEELINGS.items()}, cast.find(name)
    felt = [(str(t), kinds[LIST_OF[t.kind], t.virtue], t.toward) for t in cast.traits(who)]
    return felt + [(f"{MEMBER} {t.toward}", MEMBER, t.toward) for t in cast.out(Membership, who)]


def personalities(cast: Cast) -> list[str]:
    """Those that a character in this world can be given."""
    return list(Roster(cast.setting.personalities).names())


def add_character(
    table: Table, name: str, traits: Mapping[str, Value] | None = None, like: str = ""
) -> str:
    """Bring on a walk-on NPC, ordinary or `like` a template or a character. Returns its name."""
    world = table.world
    taken = [*declared(world), *(each.who for each in world.every(Retired))]
    if folded(name) in map(folded, taken):
        raise SuasionError(f"{quoted(name)} is already a name. Choose another.")
    # A name that others already have feelings about keeps its spelling.
    names = Names()
    names.declare("character", world.node(name), Node(None))
    blank = Character(names.of("character")[0])
    world.put_sheet(blank)
    sheet = _like(world, blank, like) if like else blank
    for trait, value in (traits or {}).items():
        if keyword(trait) == "believes":
            set_belief(world, sheet.name, _as_typed(value))
        else:
            sheet, _ = _edited(table, sheet, trait, _as_typed(value), "set")
    _replace(world, blank, sheet)
    table.record(events.WalkedOn(sheet.name, ""))
    return sheet.name


def _like(cast: Cast, blank: Character, model: str) -> Character:
    templates = stock_templates() | cast.setting.templates
    found = find_name("template or character", model, [*templates, *cast.names()])
    if found in templates:
        return templates[found].sheet(blank.name)
    return evolve(blank, **{field: getattr(cast.sheet(found), field) for field in RATINGS})


def _whole(cast: Cast, who: str) -> Holder:
    return cast.character(who) if cast.is_character(who) else cast.faction(who)


def _edited(
    table: Table, holder: Any, trait: str, value: str, mode: Mode
) -> tuple[Any, tuple[str, str, str]]:
    """The sheet with one key changed, and that key with its value before and after."""
    field, part = _path(holder, trait)
    old = getattr(holder, field)
    if mode != "set" and not isinstance(old, tuple):
        raise SuasionError(f"{quoted(trait)} is not a list of its own. Give its whole value.")
    if (rating := _rating(holder, field, part)) is not None and re.fullmatch(r"[-+]\d{1,4}", value):
        value = str(rating + int(value))
    is_yaml = value.startswith(("[", "{")) and not isinstance(getattr(old, part, old), str)
    node = parse_inline(Node(value)) if is_yaml else Node(value or None)
    if part:
        kept = written(old)
        if isinstance(kept, str):
            kept = {old.SHORT: kept}
        node = node_of({**(kept or {}), part: node})
    names = TypedNames(table.world)
    new = getattr(read(type(holder), node_of({"name": holder.name, field: node}), names), field)
    for slip in names.near_misses(["ideal", "faction", "audience"]):
        raise slip
    if mode == "add":
        new = (*old, *(each for each in new if each not in old))
    elif mode == "remove":
        gone = set(map(_identity, new))
        if missing := gone - set(map(_identity, old)):
            raise SuasionError(f"{holder.name} has no {quoted(min(missing))} among its {field}.")
        new = tuple(each for each in old if _identity(each) not in gone)
    after = evolve(holder, **{field: new})
    if isinstance(after, Character):
        after = _checked(table, after, field)
    if rating is not None:
        return after, (keyword(trait), str(rating), str(_rating(after, field, part)))
    return after, (field, in_words(old), in_words(new))


def _path(holder: Holder, trait: str) -> tuple[str, str]:
    field, _, part = keyword(trait).partition(".")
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


def _rating(holder: Any, field: str, part: str) -> int | None:
    """The present value of a rating in dots, or None for any other key."""
    if part and isinstance(holder, Character):
        rated: dict[str, Callable[[Any], int]] = {
            "attributes": holder.attribute,
            "abilities": lambda name: holder.abilities.get(name, 0),
            "virtues": holder.rated_virtue,
            "mega": lambda name: holder.mega.get(name, 0),
        }
        return rated[field](part) if field in rated else None
    value = getattr(holder, field)
    return value if type(value) is int and field != "shown_charisma" else None


def _identity(entry: Any) -> str:
    """What tells one entry of a list from the rest, so that it can be removed by that alone."""
    if hasattr(entry, "toward"):
        return f"{entry.virtue if hasattr(entry, 'virtue') else entry.kind} {entry.toward}"
    return str(getattr(entry, getattr(entry, "SHORT", ""), entry))


def _checked(table: Table, sheet: Character, field: str) -> Character:
    sheet.check_acting()
    if field == "personality" and folded(sheet.personality) not in table.roster.names():
        raise unknown("personality", sheet.personality, table.roster.names())
    if field == "policy" and sheet.policy:
        policy_in_world(sheet.policy, table.roster)
    if field == "personas":
        own = {mask.toward for mask in table.world.out(Mask, sheet.name)}
        for name in {each.name for each in sheet.personas} & (declared(table.world).keys() - own):
            raise SuasionError(f"{quoted(name)} is already a name. Choose another.")
    # To be given what play destroyed is to have it again.
    return evolve(sheet, lost=tuple(each for each in sheet.lost if each != field))


def _replace(world: World, before: Holder, after: Holder) -> None:
    """Change only what differs, so that what play has added to the rest is kept."""
    old, new = _facts(before), _facts(after)
    world.drop(*(fact for at, fact in old.items() if at not in new))
    world.put(*(fact for at, fact in new.items() if fact != old.get(at)))
    for member in after.member_of if isinstance(after, Character) else ():
        if not world.get(FactionSheet, member.faction):
            world.put(FactionSheet(member.faction, Faction(member.faction)))


def _facts(holder: Holder) -> dict[object, Fact]:
    if isinstance(holder, Character):
        return {fact.address: fact for fact in character_facts(holder)}
    facts = world_facts(WorldFile(factions=(holder,)))
    return {fact.address: fact for fact in facts if not isinstance(fact, Setting)}
