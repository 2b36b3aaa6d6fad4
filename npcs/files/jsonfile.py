"""JSON to a tree of text. The place of each value is its path, such as `system.essence`."""

import json
from pathlib import Path
from typing import Any

from ...rules.errors import quoted
from .textfile import read_text
from .tree import FileError, Node

MOST_DEPTH = 50
# Numbers stay text, and objects stay pairs so that a duplicate key can be seen.
_DECODER = json.JSONDecoder(object_pairs_hook=tuple, parse_float=str, parse_int=str)


def read_json(path: Path) -> Node:
    try:
        return _tree(_DECODER.decode(read_text(path)), str(path), "", 0)
    except json.JSONDecodeError as error:
        raise FileError(
            f"{path}:{error.lineno}: broken JSON: {error.msg.lower()}, at column {error.colno}. "
            "Mend it, or export the file again from its program."
        ) from None
    except RecursionError:
        raise _too_deep(Node(None, str(path), 1)) from None


def _tree(data: Any, file: str, path: str, depth: int) -> Node:
    node = Node(None, file, path or 1)
    if depth > MOST_DEPTH:
        raise _too_deep(Node(None, file, path[:60]))
    if isinstance(data, tuple):
        node.value = entries = {}
        for key, item in data:
            if key in entries:
                raise node.error(f"duplicate key {quoted(key)}. Keep one of them.")
            entries[key] = _tree(item, file, f"{path}.{key[:40]}".lstrip("."), depth + 1)
    elif isinstance(data, list):
        node.value = [_tree(item, file, f"{path}[{n}]", depth + 1) for n, item in enumerate(data)]
    elif data is not None:
        node.value = str(data).strip() or None
    return node


def _too_deep(node: Node) -> FileError:
    return node.error(f"nested more than {MOST_DEPTH} deep. Export it again from its program.")
