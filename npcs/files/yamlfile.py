"""YAML to a tree of text. Scalars stay text, since YAML itself reads `no` as false."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from attrs import define

from ...rules.errors import quoted
from .textfile import read_text
from .tree import MOST_DEPTH, TOO_DEEP, FileError, Node

MOST_REPEATED = 200_000
"""Values that aliases may add to a file."""
_EMPTY = ("", "~", "null", "Null", "NULL")
_TEXT_TAG = "tag:yaml.org,2002:str"
_ALWAYS_BLOCKS = ("", "characters", "review")
_RESOLVER: Any = yaml.resolver.Resolver()
_MAPPING_STARTS = [yaml.MappingStartEvent(None, None, True, flow_style=f) for f in (False, True)]
_LIST_STARTS = [yaml.SequenceStartEvent(None, None, True, flow_style=f) for f in (False, True)]
_MAPPING_END, _LIST_END = yaml.MappingEndEvent(), yaml.SequenceEndEvent()


@define
class _Open:
    """A list or mapping whose end has not been reached."""

    node: Node
    anchor: str | None
    values_before: int
    depth: int = 1
    key: Node | None = None


def read_yaml(path: Path) -> Node:
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, file: str) -> Node:
    try:
        return _Builder(file).build(text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting" in str(error.problem):  # The parser looks ahead, and can reach its own limit.
            raise FileError(f"{file}:{line}: {TOO_DEEP}") from None
        begun = f" (begun on line {error.context_mark.line + 1})" if error.context_mark else ""
        raise FileError(
            f"{file}:{line}: broken YAML: {error.problem}{begun}. Check the brackets, indent "
            "with spaces rather than tabs, and put quotes round text that has a colon in it."
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise FileError(f"{file}:{line}: {error.reason}. Save the file as plain text.") from None


def parse_inline(cell: Node) -> Node:
    """YAML inside a cell of some other file, all of it said to be at that cell."""
    waiting = [tree := parse_yaml(cell.text, cell.place)]
    while waiting:
        node = waiting.pop()
        node.file, node.line = cell.file, cell.line
        waiting += node.value if isinstance(node.value, list) else node.entries().values()
    return tree


def dump_yaml(data: object, under: str = "") -> str:
    """Blocks, with the innermost lists and mappings on a line, as people write world files."""
    return yaml.emit(
        _document(data, False, under), None, yaml.CSafeDumper, width=100, allow_unicode=True
    )


def dump_inline(data: object) -> str:
    """One value on one line."""
    text: str = yaml.emit(
        _document([data], True, ""), None, yaml.CSafeDumper, width=-1, allow_unicode=True
    )
    return text.strip()[1:-1]


def _document(data: object, inline: bool, under: str) -> list[yaml.Event]:
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _add_events(events, data, inline, under)
    return [*events, yaml.DocumentEndEvent(), yaml.StreamEndEvent()]


def _add_events(events: list[yaml.Event], data: object, inline: bool, under: str) -> None:
    if not isinstance(data, dict | list):
        events.append(_scalar(data))
        return
    inside = data.values() if isinstance(data, dict) else data
    is_flat = {dict, list}.isdisjoint(map(type, inside))
    flow = inline or not data or (is_flat and under not in _ALWAYS_BLOCKS)
    if isinstance(data, dict):
        events.append(_MAPPING_STARTS[flow])
        for key, value in data.items():
            events.append(_scalar(key))
            _add_events(events, value, flow, key)
        events.append(_MAPPING_END)
    else:
        events.append(_LIST_STARTS[flow])
        for value in data:
            _add_events(events, value, flow, under if under == "characters" else "item")
        events.append(_LIST_END)


@lru_cache(maxsize=1 << 12, typed=True)
def _scalar(value: object) -> yaml.ScalarEvent:
    if not isinstance(value, str):
        return yaml.ScalarEvent(None, None, (True, False), json.dumps(value))
    # Quoted if another YAML reader would take it for something else, as it would `No`.
    tag = _RESOLVER.resolve(yaml.ScalarNode, value, (True, False))
    style = '"' if "\n" in value else None
    return yaml.ScalarEvent(None, None, (tag == _TEXT_TAG, True), value, style=style)


class _Builder:
    """Works from the parser's events, so that limits apply before anything big is built."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.documents: list[Node] = []
        self.open = [_Open(Node(self.documents), None, 0)]
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = self.repeated = 0

    def build(self, text: str) -> Node:
        event: Any
        for event in yaml.parse(text, Loader=yaml.CBaseLoader):
            kind = type(event)
            node = Node(None, self.file, event.start_mark.line + 1)
            if kind is yaml.ScalarEvent:
                node.value = None if not event.style and event.value in _EMPTY else event.value
                self._begin(node, event)
                self._add(node, event.anchor, 1, 0)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                node.value = {} if kind is yaml.MappingStartEvent else []
                self._check_depth(node, 1)
                self.open.append(_Open(node, event.anchor, self.values))
                self._begin(node, event)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                done = self.open.pop()
                _merge(done.node)
                self._add(done.node, done.anchor, self.values - done.values_before, done.depth)
            elif kind is yaml.AliasEvent:
                self._repeat(node, event.anchor)
        written = [document for document in self.documents if document.value is not None]
        if len(written) > 1:
            raise written[1].error("a second document starts here. Remove the --- above it.")
        return written[0] if written else Node(None, self.file, 1)

    def _begin(self, node: Node, event: Any) -> None:
        self.values += 1
        if event.tag and event.tag != _TEXT_TAG:
            raise node.error(f"the tag {quoted(event.tag)} is not allowed. Remove it, or quote it.")

    def _check_depth(self, node: Node, more: int) -> None:
        if len(self.open) + more > MOST_DEPTH + 1:
            raise node.error(TOO_DEEP)

    def _repeat(self, alias: Node, anchor: str) -> None:
        if anchor not in self.anchors:
            raise alias.error(f"the alias {quoted(anchor)} has no finished anchor above. Add one.")
        node, size, depth = self.anchors[anchor]
        self.values += size
        self.repeated += size
        if self.repeated > MOST_REPEATED:
            raise alias.error(f"aliases repeat more than {MOST_REPEATED:,} values. Use fewer.")
        self._check_depth(alias, depth)
        alias.value = node.value
        self._add(alias, None, size, depth)

    def _add(self, node: Node, anchor: str | None, size: int, depth: int) -> None:
        if anchor:
            self.anchors[anchor] = node, size, depth
        parent = self.open[-1]
        if depth >= parent.depth:
            parent.depth = depth + 1
        inside = parent.node.value
        if isinstance(inside, list):
            inside.append(node)
        elif isinstance(inside, dict) and parent.key is not None:
            # A mistake in a block is easiest found by the line of its key.
            node.line = parent.key.line
            inside[str(parent.key.value)] = node
            parent.key = None
        elif not isinstance(node.value, str):
            raise node.error("a key must be a word or a name. Check the brackets and colons.")
        elif isinstance(inside, dict) and node.value in inside:
            raise node.error(
                f"duplicate key {quoted(node.value)}, first on line {inside[node.value].line}. "
                "Keep one of them."
            )
        else:
            parent.key = node


def _merge(node: Node) -> None:
    """YAML's `<<: *anchor`, which fills in the keys that a mapping leaves out."""
    if isinstance(node.value, dict) and (merged := node.value.pop("<<", None)):
        for source in merged.value if isinstance(merged.value, list) else [merged]:
            if not isinstance(source.value, dict):
                raise merged.error("<< takes the alias of a mapping. Point it at one.")
            node.value = source.value | node.value
