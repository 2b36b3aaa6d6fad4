"""A sheet as separate details, so that a second import can tell whose change each one is.

A sheet's `imported` holds the kinds of file that it came from and a fingerprint of each detail
that they gave. A detail in the world with no fingerprint there is the GM's own.
"""

import json
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from functools import cache
from hashlib import blake2b
from typing import Any

from attrs import frozen

from ....rules.words import folded
from ...sheets.character import KNOWS
from ..roster_columns import Shape, column_of, shapes

Sheet = dict[str, Any]
"""A character or faction in the plain form of a world file, with its secrets under `secrets`."""
Where = tuple[str, ...]
Details = dict[Where, Any]
_PRINT = 4
_JSON = json.JSONEncoder(sort_keys=True)


@frozen
class Stamp:
    sources: frozenset[str] = frozenset()
    prints: frozenset[str] = frozenset()

    @classmethod
    def of(cls, sources: frozenset[str], details: Details) -> "Stamp":
        return cls(sources, frozenset(_fingerprint(*detail) for detail in details.items()))

    @classmethod
    def parse(cls, text: str) -> "Stamp":
        sources, _, prints = "".join(text.split()).partition("/")
        pieces = (prints[n : n + _PRINT] for n in range(0, len(prints), _PRINT))
        return cls(frozenset(filter(None, sources.split("+"))), frozenset(pieces))

    def __str__(self) -> str:
        return f"{'+'.join(sorted(self.sources))}/{''.join(sorted(self.prints))}"

    def followed_by(self, now: "Stamp", replaced: Details) -> "Stamp":
        """With what only earlier files gave still remembered."""
        earlier = self.prints - Stamp.of(frozenset(), replaced).prints
        return Stamp(self.sources | now.sources, earlier | now.prints)

    def has(self, where: Where, value: object) -> bool:
        return _fingerprint(where, value) in self.prints


@frozen
class Reimport:
    """One detail that an import changes, or would have changed but for the GM's own."""

    where: Where
    old: Any
    new: Any
    is_held: bool = False

    @property
    def column(self) -> str:
        """Where a roster has it, which is also the plainest word for it."""
        value = self.new if self.old is None else self.old
        return column_of(self.where[0], value if isinstance(value, dict) else self.where[-1])

    def __str__(self) -> str:
        old, new = _words(self.old), _words(self.new)
        if self.is_held:
            return f"{self.column} is {new} in the file; your {old} is kept"
        if self.old is None:
            return f"{self.column} {new}, added"
        return f"{self.column} {old}" + (", removed" if self.new is None else f" -> {new}")


def details_of(sheet: Sheet) -> Details:
    details: Details = {}
    for key, value in sheet.items():
        shape = _shape(key)
        if shape.is_list:
            details |= {(key, identity(item, key)): item for item in value}
        elif shape.is_mapping:
            parts = value if isinstance(value, dict) else {shape.short: value}
            details |= {(key, inner): part for inner, part in parts.items()}
        elif key != "imported":
            details[key,] = value
    return details


def sheet_of(details: Details) -> Sheet:
    sheet: Sheet = {}
    for (key, *inner), value in details.items():
        if not inner:
            sheet[key] = value
        elif _shape(key).is_list:
            sheet.setdefault(key, []).append(value)
        else:
            sheet.setdefault(key, {})[inner[0]] = value
    return sheet


def identity(item: Any, key: str) -> str:
    """What makes an item of a list the same item, whatever else about it changes."""
    if key == "bonds":
        bond = item if isinstance(item, dict) else {"toward": item}
        return folded(f"{bond.get('kind', KNOWS)}: {bond['toward']}")
    if not isinstance(item, dict):
        return folded(item)
    names = [_shape(key).short] if _shape(key).short else ["toward", "virtue"]
    return folded(" ".join(item.get(name, "") for name in (*names, "of")))


def revisions(
    ours: Details, theirs: Details, last: Stamp, now: Stamp, columns: frozenset[str] | None
) -> Iterator[Reimport]:
    """What the files changed since `last`.

    A detail is gone only if the kinds of file that gave it are all here, with a place for it.
    """
    for where, new in theirs.items():
        old = ours.get(where)
        if old != new and where != ("name",) and not last.has(where, new):
            yield Reimport(where, old, new, old is not None and not last.has(where, old))
    for where, old in ours.items() if now.sources >= last.sources else ():
        if where not in theirs and last.has(where, old):
            gone = Reimport(where, old, None)
            if columns is None or gone.column in columns:
                yield gone


def _fingerprint(where: Where, value: object) -> str:
    text = value if isinstance(value, str | int) else _JSON.encode(value)
    said = f"{where[0]} {where[-1]} {text}".casefold()
    return urlsafe_b64encode(blake2b(said.encode(), digest_size=3).digest()).decode()


@cache
def _shape(key: str) -> Shape:
    others = Shape(key, is_list=key == "agents", is_mapping=key == "secrets")
    return next((shape for shape in shapes().values() if shape.key == key), others)


def _words(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(
            _words(each) for key, each in value.items() if key not in ("virtue", "about")
        )
    return ", ".join(map(_words, value)) if isinstance(value, list) else str(value)
