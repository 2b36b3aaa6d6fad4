"""Small changes to a YAML file that leave its comments and layout as they are."""

import re
from textwrap import indent
from typing import Any

import yaml

from ...rules.words import keyword
from .yamlfile import dump_inline, dump_yaml

Marked = Any
"""A node of PyYAML's own, which knows where it starts and ends."""
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]|\\Z")


class YamlEdit:
    """Edits are gathered against the text as it was, and made together."""

    def __init__(self, text: str) -> None:
        """The text must have passed `parse_yaml`, which enforces the limits."""
        self.text = text
        self.root: Marked = yaml.compose(text, yaml.CBaseLoader)
        self._starts = [0, *(end.end() for end in _LINE_END.finditer(text))]
        self._edits: list[tuple[int, int, int, str]] = []

    def edited(self) -> str:
        newline = "\r\n" if "\r\n" in self.text else "\n"
        pieces, at = [], 0
        for start, end, _, text in sorted(self._edits, key=lambda edit: edit[:3]):
            pieces += [self.text[at:start], text.replace("\n", newline)]
            at = max(at, end)
        return "".join([*pieces, self.text[at:]])

    def set(self, mapping: Marked, key: str, value: object) -> None:
        """Give a key a new value, or with None take it out."""
        pair = next((p for p in mapping.value if keyword(p[0].value) == keyword(key)), None)
        if pair is None:
            if value is not None:
                self.extend(mapping, {key: value})
        elif value is None and not mapping.flow_style and self._starts_its_line(pair[0]):
            self._cut(*pair)
        elif is_block(pair[1]) and not mapping.flow_style:
            text = _indented(dump_yaml({pair[0].value: value}), pair[0].start_mark.column)
            self._put(self._at(pair[0].start_mark), self._end(pair[1]), text.lstrip(" "))
        else:
            self.replace(pair[1], value)

    def replace(self, node: Marked, value: object) -> None:
        start, end = self._at(node.start_mark), self._end(node)
        self._put(start, end, " " * (start == end) + dump_inline(value))

    def remove(self, item: Marked) -> None:
        """Take an item out of a list that is written as a block."""
        self._cut(item, item)

    def extend(self, node: Marked, more: Any, key: str = "") -> None:
        """Add to the end of the list or mapping that is under this key."""
        last = node.value and (node.value[-1][1] if isinstance(more, dict) else node.value[-1])
        if node.flow_style:
            at = self._end(last) if last else self._end(node) - 1
            is_first = not last and all(edit[0] != at for edit in self._edits)
            self._put(at, at, ("" if is_first else ", ") + dump_inline(more)[1:-1])
            return
        block = dump_yaml(more, "characters" if key == "characters" else "")
        column = self._column(node)
        at = self._line_end(self._end(last))
        # What goes deeper must come first, where several blocks end on one line.
        self._edits.append(
            (at, at, -column - isinstance(more, list), f"\n{_indented(block, column)}")
        )

    def _column(self, block: Marked) -> int:
        if isinstance(block, yaml.MappingNode):
            return int(block.value[0][0].start_mark.column)
        return int(block.start_mark.column)

    def _cut(self, first: Marked, last: Marked) -> None:
        start = self._starts[first.start_mark.line]
        start -= 2 if self.text.endswith("\r\n", 0, start) else 1
        self._put(max(start, 0), self._line_end(self._end(last)), "")

    def _put(self, start: int, end: int, text: str) -> None:
        self._edits.append((start, end, -1000, text))

    def _starts_its_line(self, node: Marked) -> bool:
        return not self.text[self._starts[node.start_mark.line] : self._at(node.start_mark)].strip()

    def _at(self, mark: Any) -> int:
        return min(self._starts[mark.line] + int(mark.column), len(self.text))

    def _end(self, node: Marked) -> int:
        """Where its last value ends, which is before any comments that follow."""
        while is_block(node):
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        start, end = self._at(node.start_mark), self._at(node.end_mark)
        return start + len(self.text[start:end].rstrip())

    def _line_end(self, at: int) -> int:
        found = _LINE_END.search(self.text, at)
        return found.start() if found else at


def is_block(node: Marked) -> bool:
    return isinstance(node, yaml.CollectionNode) and not node.flow_style


def child(mapping: Marked, key: str) -> Marked:
    """What is under a key, or None."""
    pairs = mapping.value if isinstance(mapping, yaml.MappingNode) else []
    return next((value for name, value in pairs if keyword(name.value) == keyword(key)), None)


def _indented(block: str, column: int) -> str:
    return indent(block.rstrip("\n"), " " * column)
