"""The libraries of the `rl` extra, and the message if they are missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...rules.errors import missing_extra


@contextmanager
def needs_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        message = missing_extra(str(error.name), "rl")
        raise ModuleNotFoundError(message, name=error.name) from None
