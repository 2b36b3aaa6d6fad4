"""What `show` gives: a character's sheet, a faction's, and the town's offices and absences."""

from typing import Any

from attrs import asdict, evolve, frozen

from ...npcs.files.schema import written
from ...npcs.graph.cast import Cast
from ...npcs.graph.states import FactionSheet
from ...npcs.graph.ties import Membership
from ...npcs.knowledge.outlook import Outlook
from ...npcs.sheets.character import Motivation
from ...npcs.sheets.faction import WAR
from ...npcs.sheets.names import EVERYONE, PARTY
from ...npcs.terms.conditions import related
from ...rules.errors import SuasionError
from ..narration.narrator import say
from .beliefs_held import beliefs
from .cards import (
    aim_in_words,
    in_a_row,
    known_aims,
    paradigm_in_words,
    sheet_rows,
    status_in_words,
)
from .names import find_holder

STANDINGS = ("at war", "hostile", "cool", "neutral", "warm", "allied", "close allies")


@frozen
class Card:
    """All that a sheet shows. Made from an outlook, it holds only what that character knows."""

    name: str
    concept: str
    rows: dict[str, str]


def show(cast: Cast, name: str) -> Card:
    """A character's or faction's sheet: whole, or only as some know it."""
    if cast.get(FactionSheet, name := find_shown(cast, name)):
        return Card(name, "a faction", _faction_rows(cast, name))
    return Card(name, cast.sheet(name).concept, sheet_rows(cast, name))


def find_shown(cast: Cast, typed: str) -> str:
    """A faction by its whole name; or else a character, or a faction by one of its words."""
    if cast.get(FactionSheet, whole := cast.node(typed)):
        return whole
    try:
        return cast.find(typed)
    except SuasionError:
        return find_holder(cast, typed)


def show_town(cast: Cast) -> Card:
    """Who holds each office, and who is not free."""
    offices = cast.setting.offices.items()
    fallen = (each.who for each in cast.every(FactionSheet) if each.faction.dissolved)
    rows = {
        "Offices": in_a_row(f"{name}: {office.holder or 'vacant'}" for name, office in offices),
        "Not free": in_a_row(
            f"{name} is {status}"
            for name in cast.names()
            if (status := status_in_words(cast, name))
        ),
        "Dissolved": in_a_row(fallen),
    }
    return Card(
        cast.setting.title or "The town", "", {key: row for key, row in rows.items() if row}
    )


def _faction_rows(cast: Cast, name: str) -> dict[str, str]:
    faction, traits = cast.faction(name), cast.traits(name)
    aims = in_a_row(aim_in_words(cast, aim) for aim in known_aims(cast, name))
    if faction.dissolved:
        rows = {"Status": "dissolved", "Aims": aims, "Notes": faction.notes}
        return {heading: text for heading, text in rows.items() if text}

    def member(place: Membership) -> str:
        marks = [status_in_words(cast, place.who), "in secret" * (EVERYONE not in place.known_by)]
        return f"{place.who} ({', '.join(filter(None, marks))})" if any(marks) else place.who

    rows = {
        "Leader": faction.leader or "",
        "Members": in_a_row(map(member, cast.into(Membership, name))),
        "Agents": in_a_row(faction.agents),
        "Wealth": str(faction.resources),
        "Influence": str(faction.influence),
        "Standing": in_a_row(
            f"{'the ' * (other == PARTY)}{other}: {STANDINGS[level + WAR]} ({level})"
            for other, level in _standing(cast, name).items()
        ),
        "Intimacies": in_a_row(each for each in traits if each.kind == "intimacy"),
        "Failings": in_a_row(each for each in traits if each.kind == "failing"),
        "Motivation": "" if faction.motivation == Motivation() else str(faction.motivation),
        "Paradigm": paradigm_in_words(faction.paradigm),
        "Hidden": "until heard of" * bool(faction.hidden),
        "Aims": aims,
        "Notes": faction.notes,
    }
    return {heading: text for heading, text in rows.items() if text}


def _standing(cast: Cast, name: str) -> dict[str, int]:
    """The party first. The GM sees it toward every faction, and others only what is plain."""
    standing = cast.faction(name).standing
    if isinstance(cast, Outlook) or cast.is_gone(name):
        return standing
    others = (each for each in cast.faction_names() if each != name)
    whole = dict.fromkeys((PARTY, *others), 0) | standing
    return {other: level for other, level in whole.items() if not cast.is_gone(other)}


def sheets_as_data(cast: Cast, names: list[str], is_whole_town: bool = False) -> dict[str, Any]:
    """Today's values, in the world file's own form where it has one."""
    people, factions = [], []
    for name in names:
        if cast.get(FactionSheet, name):
            faction = cast.faction(name)
            always = {key: getattr(faction, key) for key in ("leader", "resources", "dissolved")}
            always["members"] = [place.who for place in cast.into(Membership, name)]
            always["standing"] = _standing(cast, name)
            factions.append({"name": name} | _as_mapping(written(faction)) | always)
        else:
            sheet = evolve(cast.character(name), items=tuple(related(cast, name, "has")))
            always = {"status": sheet.status, "resources": sheet.resources, "items": sheet.items}
            people.append(_as_mapping(written(sheet)) | always)
    offices = {
        title: {"holder": office.holder} | _as_mapping(written(office), "holder")
        for title, office in cast.setting.offices.items()
        if is_whole_town or office.holder in names
    }
    aims = [
        {
            "who": aim.who,
            "kind": aim.kind,
            "name": aim.name or None,
            "text": say(aim.phrase),
            "state": aim.ending or "open",
            "ended": aim.ended or None,
            "deadline": aim.deadline or None,
        }
        for name in names
        for aim in known_aims(cast, name)
    ]
    heard = {
        name: [*map(asdict, told)]
        for name in names
        if (told := cast.is_character(name) and beliefs(cast, name))
    }
    return {
        "characters": people,
        "factions": factions,
        "offices": offices,
        "aims": aims,
        "beliefs": heard,
    }


def _as_mapping(data: Any, short: str = "name") -> dict[str, Any]:
    return data if isinstance(data, dict) else {short: data}
