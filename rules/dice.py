"""Pools of ten-sided dice, and how their faces are counted."""

from collections.abc import Sequence
from random import Random

from attrs import frozen

from .errors import SuasionError
from .words import counted

# Successes for the faces 1 to 10.
ABERRANT = (0, 0, 0, 0, 0, 0, 1, 1, 1, 1)
MEGA = (0, 0, 0, 0, 0, 0, 2, 2, 2, 3)
EXALTED = (0, 0, 0, 0, 0, 0, 1, 1, 1, 2)
BOTCH_FACE = 1

Die = tuple[int, ...]


@frozen
class Roll:
    successes: int
    botch: bool = False
    faces: tuple[int, ...] = ()

    def __str__(self) -> str:
        return "a botch" if self.botch else counted(self.successes, "success", "successes")


@frozen(cache_hash=True)
class Pool:
    dice: int
    mega: int = 0
    die: Die = ABERRANT

    def __str__(self) -> str:
        dice = counted(self.dice, "die", "dice")
        return f"{dice} and {self.mega} Mega" if self.mega else dice

    @property
    def each_die(self) -> tuple[Die, ...]:
        """The Mega dice come last."""
        return (self.die,) * self.dice + (MEGA,) * self.mega

    @property
    def most(self) -> int:
        return sum(max(die) for die in self.each_die)

    def count(self, faces: Sequence[int]) -> Roll:
        """Read the faces that came up."""
        if len(faces) != self.dice + self.mega or not all(1 <= face <= 10 for face in faces):
            raise SuasionError(f"this roll is {self}: give a face from 1 to 10 for each.")
        return self._read(faces)

    def roll(self, rng: Random) -> Roll:
        return self._read([int(rng.random() * 10) + 1 for _ in range(self.dice + self.mega)])

    def _read(self, faces: Sequence[int]) -> Roll:
        successes = 0
        for place, face in enumerate(faces):
            successes += (self.die if place < self.dice else MEGA)[face - 1]
        return Roll(successes, successes == 0 and BOTCH_FACE in faces, tuple(faces))


def penalized(dice: int, penalty: int) -> int:
    """Ruling: penalties stop at no dice, and leave Mega dice alone."""
    return max(0, dice - penalty)


def net_successes(attack: int, defense: int, difficulty: int) -> int:
    """Ruling: a net of 0 is a failure."""
    return max(0, attack - defense - difficulty)


def eased(difficulty: int, mega_traded: int) -> int:
    """Each Mega dot given up before the roll takes 1 off the difficulty."""
    return max(0, difficulty - mega_traded)
