"""The deed library: the stock deeds, and a world's own."""

from functools import cache
from pathlib import Path

from ...rules.words import folded
from ..sheets.deed import StockDeed
from ..sheets.worldfile import WorldFile
from .schema import read
from .yamlfile import read_yaml


class Library(dict[str, StockDeed]):
    """By folded name. It is never changed, so what is worked out from one can be kept."""

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)


_IN_USE: list[tuple[dict[str, StockDeed], Library]] = []
"""For the last few sets of a world's own deeds."""


@cache
def _stock() -> Library:
    return Library(read(dict[str, StockDeed], read_yaml(Path(__file__).with_name("deeds.yaml"))))


def library(file: WorldFile) -> Library:
    """The world's own come first."""
    if not file.deeds:
        return _stock()
    for written, found in _IN_USE:
        if written is file.deeds:
            return found
    own = {folded(name): deed for name, deed in file.deeds.items()}
    _IN_USE[:] = [(file.deeds, found := Library(own | _stock() | own)), *_IN_USE[:3]]
    return found
