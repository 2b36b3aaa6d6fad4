"""A faction as a world file writes it."""

from typing import ClassVar

from attrs import frozen

from ..rules.words import Dots
from .character import Feeling, Motivation, Paradigm
from .names import CharacterName, FactionName


@frozen
class Faction:
    SHORT: ClassVar[str] = "name"
    name: FactionName
    intimacies: tuple[Feeling, ...] = ()
    failings: tuple[Feeling, ...] = ()
    motivation: Motivation = Motivation()
    paradigm: Paradigm = Paradigm()
    agents: tuple[CharacterName, ...] = ()
    influence: Dots = 0
    notes: str = ""
