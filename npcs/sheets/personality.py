"""A personality as it is written, in a file of its own or in a world file."""

from typing import Annotated

from attrs import frozen

from ...rules.views import GAMES
from ...rules.words import Between, OneOf, Price
from .character import Ability


@frozen
class WrittenRule:
    say: str
    do: tuple[str, ...]
    when: tuple[str, ...] = ()
    weight: Annotated[float, Between(-1000, 1000)] = 1
    veto: bool = False
    game: Annotated[str, OneOf("game", tuple(GAMES))] | None = None


@frozen
class Temperament:
    name: str
    extends: str | None = None
    about: str = ""
    give_in: Price | None = None
    """Obligations at which it Capitulates, for each point of price."""
    thrift: Price | None = None
    """How much it makes of its Willpower; 1 is face value."""
    scruple: Price | None = None
    """How much it makes of a burned bridge; 1 is face value."""
    favors: tuple[Ability, ...] | None = None
    rules: tuple[WrittenRule, ...] = ()
