"""The files that a command has read, which it may therefore not write over."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_read = ContextVar[set[Path] | None]("read", default=None)


@contextmanager
def guarding() -> Iterator[None]:
    """Round every command, and any operation that writes. An inner one is the outer one."""
    token = _read.set(guarded())
    try:
        yield
    finally:
        _read.reset(token)


def guarded() -> set[Path]:
    paths = _read.get()
    return set() if paths is None else paths
