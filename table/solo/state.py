"""How a solo game stands. It is one fact in the world, so that saving and undoing cover it."""

from typing import Literal

from attrs import field, frozen

from ...npcs.graph.fact import Fact
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import Keyed, Name
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.scenario import Ending

Level = Literal["easy", "normal", "hard"]


@frozen
class Difficulty:
    """Beside these, NPCs play with the skill of the same name."""

    dice: int
    """Added to the player's rolls."""
    pace: float
    """Multiplies the time that it takes to get from place to place."""
    tries: int
    """How often an NPC goes after one thing."""


DIFFICULTIES: dict[Level, Difficulty] = {
    "easy": Difficulty(dice=2, pace=0.6, tries=1),
    "normal": Difficulty(dice=0, pace=1, tries=2),
    "hard": Difficulty(dice=-1, pace=1.35, tries=3),
}


@frozen
class Sitting(Fact):
    player: Name = ""
    level: Level = "normal"
    dice: int = 0
    """From Charms and stunts."""
    moves: int = 0
    minute: int = 0
    scenes: int = 0
    """Only a format 1 save counts them."""
    seats: dict[Name, str] = field(factory=dict)
    """Where each of the cast is, in an evening of a campaign. The rest of the town is away."""
    facing: Name = ""
    matter: Goal | None = None
    """What the player is asking for, that is no act of the scenario's."""
    flags: tuple[str, ...] = ()
    """What the player has witnessed, and all those of a format 1 save. The rest are the world's."""
    marks: tuple[tuple[Name, ...], ...] = ()
    """The game's own: each is a word in capitals, and then whom or what it is about."""
    heard: dict[str, Name] = field(factory=dict)
    """Each lead, and who told it."""
    won: dict[str, Keyed] = field(factory=dict)
    """Each act that the player has brought about, and by what way."""
    gains: tuple[Phrase, ...] = ()
    """The same for what has no name."""
    tries: dict[str, int] = field(factory=dict)
    felt: dict[Name, str] = field(factory=dict)
    """How each person last seemed to take the player."""
    visitors: dict[Name, Name] = field(factory=dict)
    """Who has been to see each person, since the player last did."""
    ending: Ending | None = None
