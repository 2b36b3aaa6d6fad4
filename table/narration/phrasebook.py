"""The phrases in `phrases/*.yaml`, and the few marks that they are written with.

    {actor}            a slot; {Actor} with a capital; {actor's}; {deed.act} a part of one
    {actor:rolls/roll} the first; or the second, for who is being told or for a number but 1
    {held#die/dice}    a count and its noun; {held/turns/turn} only the word that agrees with it
    {deed@target}      an act or goal, and who is to do it: "help yourself", "your Paradigm"
    {minutes|duration} through one of the narrator's `FILTERS`
    [a {slot}||b]      the first choice whose slots are all filled, or else nothing
    {slot?} {slot!}    in such a choice, nothing; but that slot must be filled, or be empty

A list is a label and then its hint, whose key ends in `.hint`.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...npcs.files.tree import Node
from ...npcs.files.yamlfile import read_yaml

FOLDER = Path(__file__).with_name("phrases")
_GROUP = re.compile(r"\[(.*?)\]")
_SLOT = re.compile(r"\{([\w.]+)(?:@([\w.]+))?('s|[:#/|?!]|)(.*?)\}")


class Slot(NamedTuple):
    path: tuple[str, ...]
    doer: tuple[str, ...]
    is_capital: bool
    mark: str
    forms: tuple[str, ...]


Run = tuple[str | Slot, ...]
Template = list[tuple[bool, list[Run]]]
"""Each stretch: whether it may be left out, and its choices."""


@cache
def phrases() -> dict[str, str]:
    files = sorted(FOLDER.glob("*.yaml"))
    return {key: text for file in files for key, text in _flat(read_yaml(file), "")}


def _flat(node: Node, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(node.value, dict):
        for name, each in node.value.items():
            yield from _flat(each, f"{key}.{name}".strip("."))
    elif isinstance(node.value, list):
        yield from zip((key, f"{key}.hint"), (each.text for each in node.value), strict=True)
    else:
        yield key, node.text


@cache
def template(text: str) -> Template:
    return [
        (True, [_run(each) for each in part.split("||")]) if place % 2 else (False, [_run(part)])
        for place, part in enumerate(_GROUP.split(text))
    ]


def _run(text: str) -> Run:
    pieces = _SLOT.split(text)
    run: list[str | Slot] = [pieces[0]]
    for at in range(1, len(pieces), 5):
        name, doer, mark, forms, after = pieces[at : at + 5]
        path, by = (tuple(each.lower().split(".")) if each else () for each in (name, doer))
        run += [Slot(path, by, name[0].isupper(), mark, tuple(forms.split("/"))), after]
    return tuple(run)
