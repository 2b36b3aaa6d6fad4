"""The names, trades and causes that towns are made of."""

from functools import cache
from pathlib import Path

from attrs import frozen

from ...npcs.files.schema import read
from ...npcs.files.yamlfile import read_yaml
from ...npcs.sheets.items import Exposure

CONTENT = Path(__file__).parents[1] / "content"
Words = tuple[str, ...]


@frozen
class Trade:
    concepts: Words
    personalities: Words
    wealth: tuple[int, ...]
    """The least and the most."""


@frozen
class Cause:
    """A kind of faction."""

    name: str
    trades: Words
    creed: str
    drive: str
    bloc: str
    cause: str
    rally: str
    favors: Words
    hidden: bool = False


@frozen
class Favor:
    verb: str
    text: str
    needs: str = ""


@frozen
class Skeleton:
    """A secret that anyone might have."""

    text: str
    exposed: Exposure


@frozen
class TownNames:
    given: Words
    family: Words
    town_starts: Words
    town_ends: Words
    places: Words
    looks: Words
    trades: dict[str, Trade]
    vices: Words
    factions: tuple[Cause, ...]
    wants: tuple[Favor, ...]
    drives: dict[str, Words]
    secrets: tuple[Skeleton, ...]

    def name(self, number: int) -> str:
        """A different name for each number. Past the plain ones they are double-barreled."""
        number, first = divmod(number, len(self.given))
        families = []
        while number >= 0:
            number, last = divmod(number, len(self.family))
            families.append(self.family[last])
            number -= 1
        return f"{self.given[first]} {'-'.join(families)}"

    @property
    def plain_names(self) -> int:
        return len(self.given) * len(self.family)


@cache
def town_names() -> TownNames:
    return read(TownNames, read_yaml(CONTENT / "generator.yaml"))
