"""World files, so that a batch can add to one."""

from pathlib import Path

from ..loading import SUFFIXES, read_tree
from .draft import Draft

__all__ = ["SUFFIXES", "read"]


def read(path: Path) -> Draft:
    return Draft(rest=[read_tree(path)])
