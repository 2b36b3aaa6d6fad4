"""The top level of a world file."""

from functools import cached_property
from typing import Annotated

from attrs import field, frozen

from ...rules.errors import SuasionError
from ...rules.house import House
from ...rules.words import Between, folded
from .almanac import Almanac
from .character import Ability, Character
from .crowd import Crowd, Template
from .deed import StockDeed
from .faction import Faction
from .items import Item, WrittenSecret
from .names import Audience, ItemName, NodeName, SecretName
from .personality import Temperament
from .scenario import PlotAct, Scenario
from .town import Occasion, Office, Place

FORMAT = 2
"""It differs from 1 only under `now`, so only a file with that says so."""


@frozen(slots=False)
class WorldFile:
    format: Annotated[int, Between(1, 10**6)] = 1
    """It is 2 where `export` has written `now`."""
    title: str = ""
    include: tuple[str, ...] = ()
    """Other world files, by path from this one."""
    characters: tuple[Character, ...] = ()
    """Only a name is needed. What is left out is an ordinary person's."""
    factions: tuple[Faction, ...] = ()
    templates: dict[str, Template] = field(factory=dict)
    crowds: tuple[Crowd, ...] = ()
    newcomers: tuple[str, ...] = ()
    """Names for those who come to town or step out of a crowd, used before the stock ones."""
    ideals: tuple[NodeName, ...] = ()
    """Ideals and practices need no listing, unless one looks like a slip for another name."""
    audiences: tuple[Audience, ...] = ()
    """Your own, if one looks like a slip for another."""
    abilities: dict[str, Ability] = field(factory=dict)
    """The world's own names for Abilities, each with the known one that it is rolled as."""
    secrets: dict[SecretName, WrittenSecret] = field(factory=dict)
    items: dict[ItemName, Item] = field(factory=dict)
    places: dict[str, Place] = field(factory=dict)
    offices: dict[str, Office] = field(factory=dict)
    deeds: dict[str, StockDeed] = field(factory=dict)
    """Added to the library. One with the name of a stock deed replaces it."""
    calendar: Almanac = Almanac()
    events: tuple[Occasion, ...] = ()
    scenario: Scenario | None = None
    acts: dict[str, PlotAct] = field(factory=dict)
    personalities: tuple[Temperament, ...] = ()
    """Your own, written in place or as paths."""
    house: House = House()
    """Suasion's own numbers. Give only those that you change."""

    @property
    def is_apart(self) -> bool:
        return self.scenario is not None and self.scenario.IS_APART

    def __attrs_post_init__(self) -> None:
        if self.format > FORMAT:
            raise SuasionError(
                f"this is format {self.format}, and this Suasion reads up to {FORMAT}. Upgrade it."
            )

    @cached_property
    def far_places(self) -> dict[str, str]:
        """Each one's name, by its folded name."""
        return {folded(name): name for name, place in reversed(self.places.items()) if place.far}
