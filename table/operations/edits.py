"""Changing one thing by fiat, as a GM would type it."""

import json
import re
from collections.abc import Mapping
from typing import Any, Literal

from attrs import evolve, fields_dict

from ...agents.personality.roster import Roster
from ...npcs.files.roster_columns import FEELINGS
from ...npcs.files.tree import Node
from ...npcs.files.yamlfile import parse_inline
from ...npcs.graph.cast import Cast
from ...npcs.graph.goal_parsing import parse_goal
from ...npcs.sheets.goal import Goal
from ...npcs.terms.judging import pointless
from ...rules.errors import SuasionError, quoted
from ...rules.ratings import known_ability
from ...rules.words import folded, keyword
from ..campaign import gm_events as events
from ..campaign.merging import in_words
from ..engine.table import Table
from ..scenes.obligations import bring_about
from .claims import set_belief
from .entry_values import SHAPES, find_entry, value_of
from .ordaining import NOBODY, set_faction_standing, set_holder
from .revising import identity, joined, revise, soundly
from .signatures import EntryKind, Kind, operation
from .standings import STANDINGS
from .writing_up import ALIASES, changes_in, path_of, rating, set_now, tell_change, write_up

Value = str | float | list[Any] | dict[str, Any]
"""As it would be typed, or as the plain data that it would stand for."""
Mode = Literal["set", "add", "remove"]
FEELING_KEYS = FEELINGS
"""For each feeling in a roster's words, the key that lists it on a sheet, and its Virtue."""


@operation
def set_trait(
    table: Table,
    name: str,
    trait: str,
    value: Value,
    *,
    mode: Mode = "set",
    toward: str = "",
    kind: Kind = None,
) -> None:
    """Override any key of an entry (charisma, mega.wits, items), or how a character stands now.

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
    kind, who = find_entry(world, name, kind)
    trait = known_ability(trait, world.setting.abilities)
    if key == "standing" and toward and kind == "faction":
        set_faction_standing(table, who, value, toward)
    elif key in STANDINGS and kind == "character":
        set_now(table, who, key, value, toward)
    elif key == "believes" and kind == "character" and not toward:
        change = set_belief(world, who, value, mode == "remove")
        table.record(events.SetTrait(who, "", *change), only=())
    elif toward:
        raise SuasionError(f"{quoted(trait)} is not toward anyone. Leave that out.")
    else:
        _set_key(table, kind, who, trait, value, mode)


def _set_key(table: Table, kind: EntryKind, who: str, trait: str, value: str, mode: Mode) -> None:
    before = value_of(table.world, kind, who)
    field, part = path_of(before, trait)
    old, dots = getattr(before, field), rating(before, field, part)
    if field in ("leader", "kept_by", "appointed_by") and folded(value) in NOBODY:
        value = ""
    elif field == "standing" and re.fullmatch(r"[-+]?\d+", value) and not part:
        raise SuasionError("say whom the standing is toward, with --toward FACTION or party.")
    elif dots is not None and re.fullmatch(r"[-+]\d{1,4}", value):
        value = str(dots + int(value))
    if mode != "set" and not isinstance(old, tuple):
        raise SuasionError(f"{quoted(trait)} is not a list of its own. Give its whole value.")
    given = _node(type(before), trait, value)
    new = changes_in(table.world, before, {trait: given}, loosely=True).get(field, old)
    if mode == "add":
        new = joined((*old, *new))
    elif mode == "remove":
        gone = set(map(identity, new))
        if missing := gone - set(map(identity, old)):
            raise SuasionError(f"{who} has no {quoted(min(missing))} among its {field}.")
        new = tuple(each for each in old if identity(each) not in gone)
    change = field, in_words(old), in_words(new)
    if dots is not None:
        now = rating(evolve(before, **{field: new}), field, part)
        change = ALIASES.get(keyword(trait), keyword(trait)), str(dots), str(now)
    with soundly(table):
        tell_change(table, kind, who, change)
        revise(table, kind, who, {field: new})


def _node(shape: type, trait: str, typed: str) -> Node:
    """Brackets are YAML, but for where only prose can stand."""
    field = fields_dict(shape).get(keyword(trait))
    is_prose = (field and field.type is str) or keyword(trait).endswith((".text", ".name"))
    is_yaml = typed.startswith(("[", "{")) and not is_prose
    return parse_inline(Node(typed)) if is_yaml else Node(typed or None)


def _as_typed(value: Value) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _decree(table: Table, who: str, goal: Goal) -> None:
    if problem := pointless(table.world, who, goal):
        raise SuasionError(problem)
    bring_about(table.world, who, goal)
    table.record(events.Decreed(who, "", goal), only=())


def personalities(cast: Cast) -> list[str]:
    """Those that a character in this world can be given."""
    return list(Roster(cast.setting.personalities).names())


def add_character(
    table: Table,
    name: str,
    traits: Mapping[str, Value] | None = None,
    like: str = "",
    kind: EntryKind = "character",
) -> str:
    """Bring on a walk-on NPC, ordinary or `like` a template or a character. Returns its name."""
    typed = {keyword(trait): _as_typed(value) for trait, value in (traits or {}).items()}
    belief = typed.pop("believes", "")
    fields = {trait: _node(SHAPES[kind], trait, value) for trait, value in typed.items()}
    name = write_up(table, kind, name, fields | ({"like": like} if like else {}), loosely=True)
    if belief:
        set_belief(table.world, name, belief)
    return name
