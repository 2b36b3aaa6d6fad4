"""A user's file as a tree of text, each piece remembering where it was written."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Union

from attrs import define

from ...rules.errors import SuasionError
from ...rules.words import keyword

MOST_DEPTH = 20
TOO_DEEP = f"nested more than {MOST_DEPTH} deep. Flatten it."


class FileError(SuasionError):
    """An error that already says where it is."""


@define
class Node:
    """Text, a list, a mapping, or None where nothing was written."""

    value: Union[str, list["Node"], dict[str, "Node"], None]  # noqa: UP007
    file: str = ""
    line: int | str = 0
    """A line number, or any other place in the file, such as a row and column."""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def entries(self) -> dict[str, "Node"]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def is_filled(self) -> bool:
        """Whether it holds anything but blanks, zeroes and false."""
        if isinstance(self.value, list | dict):
            inside = self.value if isinstance(self.value, list) else self.value.values()
            return any(node.is_filled for node in inside)
        return self.text.casefold().strip("0.") not in ("", "false")

    def at(self, key: str, *deeper: str) -> "Node":
        """What is under a key, however its letters are cased; an empty node if nothing is."""
        entries = self.entries()
        found = entries.get(key)
        if found is None:
            others = (node for text, node in entries.items() if keyword(text) == key)
            found = next(others, None) or Node(None, self.file, self.line)
        return found.at(*deeper) if deeper else found

    def items(self) -> list["Node"]:
        """A list's items, less empty ones. A single value is a list of one."""
        items = self.value if isinstance(self.value, list) else [self]
        return [item for item in items if item.value is not None]

    @contextmanager
    def blamed(self, about: str = "") -> Iterator[None]:
        """Give this place to any error inside that has none."""
        try:
            yield
        except FileError:
            raise
        except SuasionError as error:
            raise self.error(error, about) from None

    def error(self, message: object, about: str = "") -> FileError:
        return FileError(": ".join(part for part in (self.place, about, str(message)) if part))


def node_of(data: object, file: str = "", line: int | str = 0, depth: int = 0) -> Node:
    """Plain Python data as a tree, all of it said to be from one place."""
    if isinstance(data, Node):
        return data
    if type(data) is str:
        return Node(data, file, line)
    node = Node(None, file, line)
    if depth > MOST_DEPTH:
        raise node.error(TOO_DEEP)
    if isinstance(data, dict):
        node.value = {str(key): node_of(item, file, line, depth + 1) for key, item in data.items()}
    elif isinstance(data, list | tuple):
        node.value = [node_of(item, file, line, depth + 1) for item in data]
    elif data is not None:
        node.value = str(data)
    return node


@contextmanager
def in_bulk() -> Iterator[None]:
    """Making many objects that all stay, the garbage collector would only search them again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
