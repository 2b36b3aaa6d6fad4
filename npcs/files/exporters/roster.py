"""The cast as a roster, in the columns that `import` reads."""

from collections.abc import Iterable
from math import ceil
from typing import Any

from ...graph.cast import Cast
from ...graph.states import Condition
from ...sheets.character import KNOWS
from ...sheets.items import secret_name
from ..roster_columns import (
    FEELINGS,
    LIST_OF,
    RATINGS,
    Item,
    column_of,
    joined,
    shapes,
)
from ..tablefile import Row
from ..yamlfile import dump_inline
from .world import world_data

Cells = dict[str, str | int]
_BY_NAME = ("items", "places", "offices", "deeds", "abilities")
_NEEDED = (*_BY_NAME, "factions", "crowds", "events", "personalities", "ideals", "audiences")
"""What characters refer to, which a roster carries in its last column."""
_ACTS = ("forbids", "demands")
_FIRST = ("name", "pc", "concept", "faction", *RATINGS, "willpower", "essence", *FEELINGS)
_ORDER = (*_FIRST, "wants", "motivation", "paradigm", "forbids", "demands", "secret", *shapes())


def roster_rows(cast: Cast) -> list[Row]:
    """A header, and a row for each character. Columns that nobody fills are left out."""
    data = world_data(cast)
    rows = cells_of(data)
    for row in rows:
        if cast.get(Condition, name := str(row["name"])):
            row["# willpower left"] = cast.willpower(name)
            row["# dominance left"] = cast.dominance(name)
    for row, piece in zip(rows, _pieces(data, len(rows)), strict=False):
        row["world"] = dump_inline(piece)
    filled = {"name", "wants"}.union(*rows)
    header = [column for column in dict.fromkeys([*_ORDER, *sorted(filled)]) if column in filled]
    return [header, *([str(row.get(column, "")) for column in header] for row in rows)]


def cells_of(data: dict[str, Any]) -> list[Cells]:
    """Each character of a world file's data, with its secrets, by column."""
    secrets: dict[str, dict[str, Any]] = {}
    for name, secret in data.get("secrets", {}).items():
        secrets.setdefault(secret["about"], {})[name] = secret
    return [_cells(each, secrets.get(each["name"], {})) for each in data.get("characters", ())]


def uncelled(data: dict[str, Any]) -> dict[str, Any]:
    """All of a world file's data that `cells_of` leaves out."""
    return {key: each for key, each in data.items() if key not in ("characters", "secrets")}


def _cells(sheet: dict[str, Any], secrets: dict[str, Any]) -> Cells:
    cells: Cells = {}
    listed: dict[str, list[Item]] = {}
    for key, value in sheet.items():
        if key in ("attributes", "mega", "abilities", "virtues", "scores"):
            cells |= {column_of(key, name): dots for name, dots in value.items()}
        elif key in LIST_OF.values():
            for feeling in value:
                column = column_of(key, feeling)
                listed.setdefault(column, []).append(_item(feeling, "toward", "virtue"))
        elif key == "motivation":
            listed["wants"] = [_item(value, "act", "text")]
            cells["motivation"] = value.get("text", "") if isinstance(value, dict) else ""
        elif key == "paradigm":
            listed["paradigm"] = [_item(value, "name", *_ACTS)]
            listed |= {each: [(act, {}) for act in value.get(each, ())] for each in _ACTS}
        elif key == "bonds":  # With its kind, the name is taken as it stands.
            bonds = (_item(bond, "toward") for bond in value)
            listed[key] = [(name, {"kind": KNOWS} | keys) for name, keys in bonds]
        elif (shape := shapes()[column_of(key)]).is_list:
            listed[column_of(key)] = [_item(item, shape.short) for item in value]
        elif key != "imported":
            cells[column_of(key)] = dump_inline(value) if isinstance(value, dict | bool) else value
    listed["secret"] = [
        _item(secret if name == usual else secret | {"name": name}, "text", "about")
        for name, secret in secrets.items()
        if (usual := secret_name(sheet["name"], secret.get("text", "")))
    ]
    cells |= {column: joined(items) for column, items in listed.items()}
    return {column: cell for column, cell in cells.items() if cell != ""}


def _item(value: Any, short: str, *elsewhere: str) -> Item:
    if not isinstance(value, dict):
        return value, {}
    keys = {key: each for key, each in value.items() if key not in (short, *elsewhere)}
    return value.get(short, ""), keys


def _pieces(data: dict[str, Any], rows: int) -> Iterable[dict[str, Any]]:
    """What characters refer to, spread down the rows so that no cell is too long."""
    joined_by = (sheet.get("member_of", ()) for sheet in data.get("characters", ()))
    implied = {_item(place, "faction")[0] for places in joined_by for place in places}
    entries = [
        (key, entry)
        for key in _NEEDED
        for entry in (data[key].items() if key in _BY_NAME and key in data else data.get(key, ()))
        if not (key == "factions" and len(entry) == 1 and entry["name"] in implied)
    ]
    each = ceil(len(entries) / max(1, rows))
    for start in range(0, len(entries), each or 1):
        piece: dict[str, Any] = {}
        for key, entry in entries[start : start + each]:
            piece.setdefault(key, []).append(entry)
        yield {key: dict(found) if key in _BY_NAME else found for key, found in piece.items()}
