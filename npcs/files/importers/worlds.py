"""World files, so that a batch can add to one."""

from pathlib import Path

from ..loading import SUFFIXES, read_tree
from .draft import FileDraft

__all__ = ["SUFFIXES", "read"]


def read(path: Path) -> FileDraft:
    return FileDraft(rest=[read_tree(path)])
