"""How a roster's columns stand for a character's keys, and how a cell lists things.

    gin (known to Pell, Ash); "dice; loaded" {"text": "cannot pass a game"}

Items part at semicolons, bars and line ends. Each may be quoted, may say who knows of it, and may
end with more of its keys in JSON.
"""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, get_args, get_origin

import attrs

from ...rules.acts import STANCES, VIRTUES, TraitKind, Virtue
from ...rules.errors import SuasionError, quoted
from ...rules.ratings import ABILITIES, ATTRIBUTES
from ..sheets.character import Character
from .schema import keys_of

LIST_OF: dict[TraitKind, str] = {"intimacy": "intimacies", "failing": "failings"}
FEELINGS: dict[str, tuple[str, Virtue]] = {
    stance.says.removeprefix("is "): (LIST_OF[kind], virtue)
    for (kind, virtue), stance in STANCES.items()
}
"""`loves` is a Compassion Intimacy, and so on."""
RATINGS: dict[str, tuple[str, str]] = {
    **{name: ("attributes", name) for name in ATTRIBUTES},
    **{f"mega {name}": ("mega", name) for name in ATTRIBUTES},
    **{name.replace("_", " "): ("abilities", name) for name in ABILITIES},
    **{name: ("virtues", name) for name in VIRTUES},
    **{f"{name} score": ("scores", name) for name in ("charisma", "intelligence")},
}
RENAMED = {"member_of": "faction", "wants": "asks", "secrets": "secret"}
"""Keys whose column has another name. A roster's `wants` is the act of the Motivation."""
MEMBER = "member of"
SWAY, BURNED = "has Sway over", "burned the bridge to"
"""Ties that only play makes."""
NOBODY = "nobody"
EXPORTED = "suasion"
"""The property that marks a note as one that `export` wrote."""

_FEELING: dict[tuple[str, str], str] = {kind: column for column, kind in FEELINGS.items()}
_PART = {part: column for column, part in RATINGS.items()} | {
    ("motivation", "act"): "wants",
    ("paradigm", "forbids"): "forbids",
    ("paradigm", "demands"): "demands",
}

Item = tuple[str, dict[str, Any]]
_GAP = re.compile(r"[\s;|]*")
_KNOWN_TO = r"(?:secret\w*\W+)?(?:only )?known (?:only )?(?:to|by)\b:?([^()\[\]]*)"
_ASIDE = re.compile(rf"[(\[](?:{_KNOWN_TO}|secret)[)\]][^\S\n]*", re.IGNORECASE)
_END = re.compile(rf'[;|\n]|$|\{{"|{_ASIDE.pattern}', re.IGNORECASE)
_QUOTED = re.compile(rf'("(?:[^"\\\n]|\\["\\n])*")[^\S\n]*(?={_END.pattern})', re.IGNORECASE)
_AWKWARD = re.compile(r'[;|,\n"(){}\[\]]')
SECRECY = r"(?:in secret|(?:secret|covert|private)(?:ly)?|hidden|undercover|no ?(?:body|one) knows)"
SECRETLY = re.compile(
    rf"^(?:secretly(?: in| with)? |{SECRECY}(?: member)?: *|secret member of )"
    rf"| ?[(\[{{][^()\[\]{{}}]{{0,30}}\b(?:{SECRECY}|spy|mole)\b[^()\[\]{{}}]{{0,30}}[)\]}}]$"
    rf"|(?:(?: [-\N{{EN DASH}}\N{{EM DASH}}]|[:,]) ?{SECRECY}(?: member)?| secretly| in secret)$",
    re.IGNORECASE,
)
"""The other ways in which people mark a tie as secret."""
BLANKS: tuple[str, ...] = ("", "-", "--", "\N{EN DASH}", "\N{EM DASH}", "?", "??", "???")
BLANKS += ("n/a", "N/A", "none", "None", "NONE", "tbd", "TBD")


@attrs.frozen
class Shape:
    """How a column holds one of a character's keys."""

    key: str
    is_list: bool = False
    is_mapping: bool = False
    is_text: bool = False
    short: str = ""
    """The key that an item's own text stands for, if its items have keys."""


@cache
def shapes() -> dict[str, Shape]:
    """A column for each of a character's keys, so that a roster can hold a whole sheet."""
    found = {}
    for key, _, hint in keys_of(Character):
        is_list = get_origin(hint) is tuple
        item = get_args(hint)[0] if is_list else hint
        is_mapping = get_origin(hint) is dict or (attrs.has(hint) and not hasattr(hint, "parse"))
        shape = Shape(key, is_list, is_mapping, hint is str, getattr(item, "SHORT", ""))
        found[RENAMED.get(key, key.replace("_", " "))] = shape
    return found


def column_of(key: str, part: Any = None) -> str:
    """The column that holds a key, or that part of it: a rating by its name, or a feeling."""
    if key in LIST_OF.values():
        return _FEELING[key, part["virtue"]]
    if isinstance(part, str) and (key, part) in _PART:
        return _PART[key, part]
    return RENAMED.get(key, key.replace("_", " "))


def split(cell: str) -> Iterator[tuple[str, dict[str, Any], bool]]:
    """Each item's text, its other keys, and whether it was quoted."""
    if not _AWKWARD.search(cell):
        yield from [(cell, {}, False)] * bool(cell)
        return
    at = 0
    while (gap := _GAP.match(cell, at)) and (at := gap.end()) < len(cell):
        keys: dict[str, Any] = {}
        if in_quotes := _QUOTED.match(cell, at):
            text, at = json.loads(in_quotes[1], strict=False), in_quotes.end()
        else:
            end = _END.search(cell, at)
            assert end
            text, at = cell[at : end.start()].strip(), end.start()
        if aside := _ASIDE.match(cell, at):
            knowers = re.split("[,;]", aside[1] or "")
            keys["known_by"] = [name.strip() for name in knowers if name.strip()]
            at = aside.end()
        if cell.startswith('{"', at):
            try:
                more, at = json.JSONDecoder().raw_decode(cell, at)
            except (ValueError, RecursionError):
                raise SuasionError(f"{quoted(cell[at:])} is broken JSON. Mend it.") from None
            keys |= more
        if cell[at : at + 200].lstrip(" ")[:1] not in ("", *";|\n\r"):
            raise SuasionError(f"{quoted(cell[at:])} runs on from the item before. Put a ; first.")
        yield text, keys, bool(in_quotes)


def joined(items: list[Item]) -> str:
    """The cell that `split` takes apart into these."""
    return "; ".join(_item(text, dict(keys)) for text, keys in items)


def _item(text: str, keys: dict[str, Any]) -> str:
    is_blank = (text and text in BLANKS) or text.casefold() == NOBODY
    is_awkward = is_blank or _AWKWARD.search(text) or SECRETLY.search(text)
    parts = [json.dumps(text, ensure_ascii=False) if is_awkward else text]
    knowers = keys.get("known_by")
    if knowers is not None and not _AWKWARD.search("".join(knowers)):
        del keys["known_by"]
        parts.append(f"(known to {', '.join(knowers)})" if knowers else "(secret)")
    if keys:
        parts.append(json.dumps(keys, ensure_ascii=False))
    return " ".join(parts).strip()
