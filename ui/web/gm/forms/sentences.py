"""Conditions and effects as sentences with blanks to pick, and back."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from attrs import frozen

Data = dict[str, Any]
"""A block of a world file, a control, or what a form holds."""
_BLANK = re.compile(r"\{(\w+)\}")


@cache
def wording() -> Data:
    found: Data = yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text("utf-8"))
    return found


@frozen
class Sentence:
    group: str
    says: str
    key: str = ""
    clause: str = ""

    @property
    def blanks(self) -> list[Data]:
        return [wording()["controls"][name] for name in _BLANK.findall(self.says)]

    def control(self) -> Data:
        """Its words and blanks, by turns."""
        label = _BLANK.sub(lambda blank: wording()["controls"][blank[1]]["called"], self.says)
        words = _BLANK.split(self.says)[::2]
        return {"group": self.group, "label": label, "words": words, "blanks": self.blanks}

    def read(self, clause: str) -> list[str] | None:
        found = re.fullmatch("(.+?)".join(map(re.escape, self.clause.split("{}"))), clause)
        return [*found.groups()] if found and all(map(_fits, self.blanks, found.groups())) else None


def _fits(blank: Data, word: str) -> bool:
    return word.isdigit() if blank["type"] == "number" else word in blank.get("options", [word])


@cache
def sentences(kind: str) -> list[Sentence]:
    """The `effects` or the `conditions`."""
    return [Sentence(group, **each) for group, some in wording()[kind].items() for each in some]


def keys_of_rows(kind: str, key: str) -> list[str]:
    """Those of a block that its sentences stand for."""
    return list(dict.fromkeys(each.key or key for each in sentences(kind)))


def rows_of(kind: str, key: str, block: Data) -> list[Data]:
    """Each as the number of its sentence, and what is in its blanks."""
    rows = []
    for held in keys_of_rows(kind, key):
        fitting = [(n, each) for n, each in enumerate(sentences(kind)) if (each.key or key) == held]
        # The one with the most words of its own is the one that is meant.
        fitting.sort(key=lambda pair: -len(pair[1].clause))
        for blanks in _paths(block.get(held, [])):
            read = ((n, each.read(blanks[0]) if each.clause else blanks) for n, each in fitting)
            rows.append(next({"says": n, "blanks": found} for n, found in read if found))
    return rows


def _paths(value: Any) -> Iterator[list[Any]]:
    if isinstance(value, dict):
        yield from ([key, *rest] for key, inside in value.items() for rest in _paths(inside))
    else:
        yield from ([each] for each in (value if isinstance(value, list) else [value]))


def block_of(kind: str, key: str, rows: list[Data]) -> Data:
    block: Data = {}
    for row in rows:
        sentence, blanks = sentences(kind)[row["says"]], row["blanks"]
        held = sentence.key or key
        if sentence.clause or len(blanks) == 1:
            block.setdefault(held, []).append((sentence.clause or "{}").format(*blanks))
            continue
        inside = block.setdefault(held, {})
        for name in blanks[:-2]:
            inside = inside.setdefault(name, {})
        name, value = blanks[-2:]
        inside[name] = inside.get(name, 0) + value if isinstance(value, int) else value
    return block
