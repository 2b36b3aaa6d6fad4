"""Putting an edited entry into the world. Only what differs changes, so play's work is kept."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from attrs import evolve, fields_dict

from ...agents.named_policies import policy_in_world
from ...npcs.files.building import character_facts, world_facts
from ...npcs.files.exporters.world import world_data
from ...npcs.files.loading import load_tree
from ...npcs.files.terms import slips_in
from ...npcs.files.tree import node_of
from ...npcs.graph.aims import WRITTEN, Aim, aims_of
from ...npcs.graph.fact import Fact
from ...npcs.graph.states import FactionSheet, Setting
from ...npcs.graph.storyline import Storyline
from ...npcs.graph.ties import Mask, Possession, Secret
from ...npcs.graph.turns import Usual
from ...npcs.knowledge.hearsay import keeping_hidden
from ...npcs.sheets.character import Character
from ...npcs.sheets.faction import Faction
from ...npcs.sheets.items import Item
from ...npcs.sheets.names import EVERYONE, PARTY
from ...npcs.sheets.worldfile import WorldFile
from ...npcs.world import World
from ...rules.errors import SuasionError, quoted, unknown
from ...rules.words import folded
from ..campaign.merging import keeping_what_is_left
from ..engine.table import Table
from ..scenes.outcomes import apply
from .entry_values import ItemEntry, reshaped, secret_called, value_of
from .names import declared
from .ordaining import effects_of_edit, follow_edit
from .signatures import EntryKind
from .typed_names import TypedNames

ORDAINED = (
    "status",
    "kept_by",
    "resources",
    "members",
    "leader",
    "standing",
    "holder",
    "dissolved",
)
"""The fields that a deed could change, in the order that they are."""
USUAL = {"resources": "wealth", "influence": "influence"}


@contextmanager
def soundly(table: Table) -> Iterator[None]:
    """All or nothing. No edit may leave a condition or an effect that a world file would refuse."""
    world, journaled, told = table.world, len(table.world.journal), len(table.events)
    try:
        yield
        _unlist_ideals(world)
        if slips := _slips(world):
            changes = world.journal[journaled:]
            world.rewind(journaled)
            for slip in sorted(slips - _slips(world)):
                raise SuasionError(slip)
            for change in changes:
                world.drop(*filter(None, [change.before]))
                world.put(*filter(None, [change.after]))
    except SuasionError:
        world.rewind(journaled)
        del table.events[told:]
        raise


def _unlist_ideals(world: World) -> None:
    """One may have turned out to be a person or a faction."""
    file = world.setting
    if file.ideals and (taken := declared(world).keys() & file.ideals):
        world.put(Setting(evolve(file, ideals=tuple(n for n in file.ideals if n not in taken))))


def _slips(world: World) -> set[str]:
    slips = slips_in(world, TypedNames)
    if world.setting.is_apart and not slips:
        from ..solo.checking import check_scenario

        # A scenario is small, and names things in too many ways to ask about each.
        try:
            check_scenario(load_tree(node_of(world_data(world))))
        except SuasionError as error:
            mend = (
                "Change the scenario in the world file first, and `sync`. As it is, it would have"
            )
            return {f"the scenario needs that. {mend} an error: {str(error).splitlines()[0]}"}
    return slips


def revise(
    table: Table, kind: EntryKind, name: str, changes: dict[str, Any], is_new: bool = False
) -> None:
    """Give fields their new values. What a deed could have changed goes through its effects."""
    world = table.world
    if name in changes.get("standing", ()):
        raise SuasionError("a faction has no standing toward itself. Choose another.")
    # A file could not say it of an ideal that only play has spoken of.
    for ideal in sorted({*changes.get("standing", ())} - {PARTY, *world.setting.ideals}):
        if ideal not in declared(world):
            put_entry(world, "ideal", ideal, None)
    aims = aims_of(world, name, ended_too=True) if {"wants", "agenda"} & changes.keys() else []
    # A faction that is to stand again must do so before it can have members or a leader.
    first = ["dissolved"] if changes.get("dissolved") is False else []
    plain = {field: new for field, new in changes.items() if field not in ORDAINED}
    with keeping_hidden(world), keeping_what_is_left(world, name if kind == "character" else ""):
        if plain:
            _store(table, kind, name, **plain)
        for field in dict.fromkeys((*first, *(each for each in ORDAINED if each in changes))):
            before = value_of(world, kind, name)
            effects = effects_of_edit(world, name, field, getattr(before, field), changes[field])
            # What is only being written up is no news.
            is_first = field == "leader" and not getattr(before, field) and world.calendar.day == 1
            is_quiet = is_new or is_first or field == "members"
            apply(table, effects, tell=(lambda _: True) if is_quiet else None)
            # Effects stop at 5 dots of wealth, and the GM need not.
            if field == "resources" or not effects.has_effects:
                _store(table, kind, name, **{field: changes[field]})
    # Time would otherwise bring a rating back to what it was.
    world.drop(*(Usual(name, what) for field, what in USUAL.items() if field in changes))
    _carry_over(world, aims, aims_of(world, name, ended_too=True) if aims else [])
    follow_edit(table, name if kind == "character" else "")


def _store(table: Table, kind: EntryKind, name: str, /, **changes: Any) -> None:
    world, before = table.world, value_of(table.world, kind, name)
    after = evolve(before, **changes)
    if kind == "character":
        _replace(world, before, _checked(table, after, changes))
    elif kind == "faction":
        _replace(world, reshaped(before, Faction), reshaped(after, Faction))
    elif kind == "secret":
        was = secret_called(world, name)
        about = changes.pop("about", was.who)
        world.drop(was)
        now = was.but(who=about, toward=about, **changes)
        world.put(now.but(deed=None, asker="") if "text" in changes else now)
    else:
        put_entry(world, kind, name, after)
        if kind == "item" and {"held_by", "known_by"} & changes.keys():
            _hand_out(world, name, before.held_by, after)


def put_entry(world: World, kind: EntryKind, name: str, value: Any) -> None:
    """One that is new, or that only the setting holds."""
    file = world.setting
    match kind:
        case "character":
            world.put_sheet(value)
        case "faction":
            world.put(FactionSheet(name, reshaped(value, Faction)))
        case "secret":
            world.put(Secret(value.about, value.about, name=name))
        case "crowd":
            crowds = {crowd.name: crowd for crowd in file.crowds} | {name: value}
            file = evolve(file, crowds=tuple(crowds.values()))
            _found(world, (each.faction for bloc in value.blocs for each in bloc.member_of))
        case "item":
            file = evolve(file, items=file.items | {name: reshaped(value, Item)})
        case "office":
            file = evolve(file, offices=file.offices | {name: value})
        case "place":
            file = evolve(file, places=file.places | {name: value})
        case "ideal":
            file = evolve(file, ideals=(*file.ideals, name))
    if file is not world.setting:
        world.put(Setting(file))


def _hand_out(world: World, name: str, had: tuple[str, ...], item: ItemEntry) -> None:
    for who in dict.fromkeys((*had, *item.held_by)):
        sheet, has = world.sheet(who), who in item.held_by
        if has != (who in had):
            rest = tuple(each for each in sheet.items if each != name)
            world.put_sheet(evolve(sheet, items=(*rest, name) if has else rest))
        seen = Possession(who, who, item.known_by, name)
        (world.put if has and item.known_by else world.drop)(seen)


def _checked(table: Table, sheet: Character, fields: Iterable[str]) -> Character:
    sheet.check()
    if "personality" in fields and folded(sheet.personality) not in table.roster.names():
        raise unknown("personality", sheet.personality, table.roster.names())
    if "policy" in fields and sheet.policy:
        policy_in_world(sheet.policy, table.roster)
    if "personas" in fields:
        own = {mask.toward for mask in table.world.out(Mask, sheet.name)}
        for name in {each.name for each in sheet.personas} & (declared(table.world).keys() - own):
            raise SuasionError(f"{quoted(name)} is already a name. Choose another.")
    # To be given what play destroyed is to have it again.
    return evolve(sheet, lost=tuple(each for each in sheet.lost if each not in fields))


def _replace(world: World, before: Character | Faction, after: Character | Faction) -> None:
    old, new = _facts(before), _facts(after)
    world.drop(*(fact for at, fact in old.items() if at not in new))
    for at, fact in new.items():
        if fact != (was := old.get(at)):
            played = was and world.current(fact)
            edited = (n for n in fields_dict(type(fact)) if getattr(fact, n) != getattr(was, n))
            world.put(played.but(**{n: getattr(fact, n) for n in edited}) if played else fact)
    if isinstance(before, Character) and isinstance(after, Character):
        who, items = after.name, world.setting.items
        _found(world, (member.faction for member in after.member_of))
        world.drop(*(Possession(who, who, item=it) for it in before.items if it not in after.items))
        gained = (it for it in after.items if it not in before.items and items[it].known_by)
        world.put(*(Possession(who, who, items[it].known_by, it) for it in gained))


def _found(world: World, factions: Iterable[str]) -> None:
    world.put(*[FactionSheet(n, Faction(n)) for n in factions if not world.get(FactionSheet, n)])


def _facts(holder: Character | Faction) -> dict[object, Fact]:
    if isinstance(holder, Character):
        return {fact.address: fact for fact in character_facts(holder)}
    facts = world_facts(WorldFile(factions=(holder,)))
    return {fact.address: fact for fact in facts if not isinstance(fact, Setting)}


def _carry_over(world: World, before: list[Aim], after: list[Aim]) -> None:
    """A want or an agenda item that is only reworded has fared as it had. More time reopens it."""
    old, new = ({a.address: a for a in aims if a.kind in WRITTEN} for aims in (before, after))
    gone = {(a.of, a.goal.contested): a for at, a in old.items() if at not in new}
    pairs = [(old.get(at) or gone.pop((a.of, a.goal.contested), None), a) for at, a in new.items()]
    late = [
        aim for was, aim in pairs if was and was.ending == "late" and was.deadline != aim.deadline
    ]
    for was, aim in pairs:
        if was:
            # What was given up may have been waiting on a step that now has more time.
            has_hope = late or was.terms.when != aim.terms.when
            is_reopened = aim in late or (was.ending == "pointless" and has_hope)
            is_moved = aim.address not in old and (
                was.ending or world.get(Storyline, key=was.story)
            )
            if is_reopened or is_moved:
                ending, day = ("", 0) if is_reopened else (was.ending, was.ended)
                world.drop(was)
                world.put(aim.but(ending=ending, ended=day, storyline=was.story))
    world.drop(*gone.values())


def joined(items: Iterable[Any]) -> tuple[Any, ...]:
    """A tie that is given twice is one tie, known to all who knew of either."""
    found: dict[str, Any] = {}
    for each in items:
        key = identity(each) if hasattr(each, "known_by") else repr(each)
        if (first := found.setdefault(key, each)) is not each and hasattr(each, "known_by"):
            knowers = tuple(dict.fromkeys((*(first.known_by or ()), *(each.known_by or ()))))
            knowers = (EVERYONE,) if EVERYONE in knowers else knowers
            more = {"text": each.text} if getattr(each, "text", "") else {}
            found[key] = evolve(first, known_by=None if first.known_by is None else knowers, **more)
    return tuple(found.values())


def identity(item: Any) -> str:
    """What tells one item of a list from the rest, so that it can be removed by that alone."""
    if hasattr(item, "toward"):
        return f"{item.virtue if hasattr(item, 'virtue') else item.kind} {item.toward}"
    return str(getattr(item, getattr(item, "SHORT", ""), item))
