"""Items and secrets as a world file writes them."""

import re
from hashlib import blake2b
from typing import ClassVar, Literal

from attrs import frozen

from ...rules.words import Dots, folded
from .effects import Effects
from .names import LONGEST_NAME, CharacterName, Knower, NodeName


@frozen
class Item:
    """Numbers left out are the text's for that kind. A `thing` is of no use in an argument."""

    SHORT: ClassVar[str] = "kind"
    kind: Literal["clothing", "prop", "influence", "dossier", "thing"] = "thing"
    text: str = ""
    against: tuple[NodeName, ...] = ()
    """The people and factions that it works on; everyone, if none are named."""
    rating: Dots = 1
    """For Influence, the Background."""
    accuracy: Dots | None = None
    damage: Dots | None = None
    soak: Dots | None = None
    known_by: tuple[Knower, ...] = ()
    """Who knows who has it."""


@frozen
class Exposure(Effects):
    """What follows when a secret gets out."""

    strips: Literal["influence"] | None = None
    """It takes the character's Influence."""


@frozen
class WrittenSecret:
    about: CharacterName
    text: str = ""
    known_by: tuple[Knower, ...] = ()
    exposed: Exposure = Exposure()
    reserved: bool = False
    """It never comes out unattended."""


def is_made_from_words(name: str) -> bool:
    return bool(re.fullmatch(r".+'s secret [0-9a-f]{6}", name))


def secret_name(about: str, text: str) -> str:
    """Made from its words, so that those who know one secret are never handed another."""
    digest = blake2b(folded(text).encode(errors="replace"), digest_size=3).hexdigest()
    return f"{' '.join(about.split())[: LONGEST_NAME - 20]}'s secret {digest}"
