"""The deed library: the stock deeds, and a world's own."""

from functools import cache
from pathlib import Path

from ...rules.words import folded
from ..sheets.deed import StockDeed
from ..sheets.worldfile import WorldFile
from .schema import read
from .yamlfile import read_yaml


@cache
def _stock() -> dict[str, StockDeed]:
    return read(dict[str, StockDeed], read_yaml(Path(__file__).with_name("deeds.yaml")))


def library(file: WorldFile) -> dict[str, StockDeed]:
    """By folded name, the world's own first."""
    own = {folded(name): deed for name, deed in file.deeds.items()}
    return own | _stock() | own if own else _stock()
