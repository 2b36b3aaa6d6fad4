"""How a solo game stands. It is one fact in the world, so that saving and undoing cover it."""

from typing import Literal

from attrs import field, frozen

from ...npcs.graph.fact import Fact
from ...npcs.sheets.goal import Goal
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
    player: str = ""
    level: Level = "normal"
    dice: int = 0
    """From Charms and stunts."""
    moves: int = 0
    minute: int = 0
    scenes: int = 0
    """In free play, those of today."""
    facing: str = ""
    matter: Goal | None = None
    """In free play, what the player is asking for."""
    flags: tuple[str, ...] = ()
    """Acts done, leads heard, what effects have set, and the game's own `marks`."""
    heard: dict[str, str] = field(factory=dict)
    """Each lead, and who told it."""
    won: dict[str, str] = field(factory=dict)
    """Each thing that the player has brought about, and by what way."""
    tries: dict[str, int] = field(factory=dict)
    felt: dict[str, str] = field(factory=dict)
    """How each person last seemed to take the player."""
    visitors: dict[str, str] = field(factory=dict)
    """Who has been to see each person, since the player last did."""
    ending: Ending | None = None


def mark(what: str, *names: object) -> str:
    """A flag of the game's own. An author's flags are lower case, so they never clash with it."""
    return ":".join(map(str, (what.upper(), *names)))
