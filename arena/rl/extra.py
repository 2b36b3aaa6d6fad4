"""The libraries of the `rl` extra, and the message if they are missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"{error.name} is not installed: pip install 'suasion[rl]'"
        raise ModuleNotFoundError(message, name=error.name) from None
