"""A personality as it is written, in a file of its own or in a world file."""

from typing import Annotated

from attrs import field, frozen

from ...rules.views import GAMES
from ...rules.words import Between, OneOf, Price
from .character import Ability

TRIES = (
    *("violent", "sly", "lawful", "coercive", "bold", "greedy", "kind", "generous", "loyal"),
    *("peaceable", "alone", "order", "ask", "lean", "favor", "blackmail", "go between", "journey"),
    *("court", "sound", "petition", "aims", "expose", "dig", "estrange", "mend", "convert"),
    *("indulge", "move on", "befriend", "break", "fulfill", "train", "recruit", "undermine"),
    "rest",
)
"""The tags of deeds, then the ways to have one done, then what to do with a free scene."""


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
    tries: dict[Annotated[str, OneOf("thing to try", TRIES)], Annotated[float, Between(0, 100)]] = (
        field(factory=dict, hash=False)
    )
    """Weights for what it sets about between sessions. 0 is never."""
    rules: tuple[WrittenRule, ...] = ()
