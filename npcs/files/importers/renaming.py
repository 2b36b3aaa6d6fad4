"""Giving characters new names in the text of a world's files. Prose is left alone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml

from ....rules.errors import SuasionError, quoted
from ....rules.words import folded
from ...graph.cast import find_name
from ..loading import Loaded
from ..textfile import read_text
from ..yamledit import Marked, YamlEdit


def renamed_texts(world: Loaded, renames: Mapping[str, str]) -> dict[Path, str]:
    """The new text of each file that names one of them."""
    people = world.names.of("character")
    taken = set(map(folded, world.names.of("character", "persona", "faction", "crowd")))
    news = {find_name("character", old, people): new for old, new in renames.items()}
    for old, new in news.items():
        if folded(new) in taken - {folded(old)}:
            raise SuasionError(f"{quoted(new)} is already a name. Choose another for {old}.")
    uses: defaultdict[str, dict[tuple[object, str], str]] = defaultdict(dict)
    for name, node in world.names.uses:
        so_far = uses.get(node.file, {}).get((node.line, node.text), node.text)
        if name in news and (text := _swapped(so_far, name, news[name])) is not None:
            uses[node.file][node.line, node.text] = text
    texts = {}
    for file, swaps in uses.items():
        edit = YamlEdit(read_text(Path(file)))
        for scalar, line in dict(_scalars(edit.root)).items():
            if (line, scalar.value) in swaps:
                edit.replace(scalar, swaps[line, scalar.value])
        texts[Path(file)] = edit.edited()
    return texts


def _swapped(text: str, old: str, new: str) -> str | None:
    """A name ends any act that it is in, and may begin a claim or a clause."""
    starts = [word.start() for word in re.finditer(r"\S+", text)]
    ending = (text[:at] + new for at in starts if folded(text[at:]) == folded(old))
    opening = (f"{new} {text[at:]}" for at in starts if folded(text[:at]) == folded(old))
    return next(ending, None) or next(opening, None)


def _scalars(node: Marked, line: int = 0) -> Iterator[tuple[Marked, int]]:
    """Each with the line that the tree gives it, which for a key's value is the key's."""
    if isinstance(node, yaml.ScalarNode):
        yield node, line or node.start_mark.line + 1
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _scalars(item)
    else:
        for key, value in node.value:
            yield from _scalars(key)
            yield from _scalars(value, key.start_mark.line + 1)
