"""Any mix of files to one checked world.

An importer is a module of this package with `SUFFIXES` and `read(path) -> Draft`.
"""

from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from attrs import frozen

from ..loading import Loaded, load_tree
from ..nodes import FileError, node_of
from ..schema import written
from .draft import Draft


@frozen
class Imported:
    loaded: Loaded
    data: dict[str, Any]
    dropped: list[str]


def importers() -> dict[str, Callable[[Path], Draft]]:
    """The reader of each file suffix."""
    names = (found.name for found in iter_modules([str(Path(__file__).parent)]))
    modules = (import_module(f".{name}", __package__) for name in names)
    return {suffix: each.read for each in modules for suffix in getattr(each, "SUFFIXES", ())}


def import_files(paths: Iterable[Path]) -> Imported:
    readers = importers()
    entries = []
    for path in paths:
        if path.suffix.casefold() not in readers:
            raise FileError(f"{path}: unknown kind of file. Use one of: {', '.join(readers)}.")
        entries += readers[path.suffix.casefold()](path).characters
    loaded = load_tree(node_of({"characters": [entry.node() for entry in entries]}))
    dropped = [f"{each.name.value}: {', '.join(each.dropped)}" for each in entries if each.dropped]
    return Imported(loaded, written(loaded.file), dropped)
