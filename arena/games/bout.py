"""What the arena asks of a game. A bout is one deal of it, from first move to payoff.

Bouts are attrs classes of numbers. Their methods run as they stand, and also compiled, on numpy
records of the same shape; so they keep to what numba compiles, and take no default arguments.
"""

from functools import cached_property
from typing import Any, Protocol, TypeVar

import numpy as np
from attrs import define, field, frozen
from numpy.typing import NDArray

from ...rules.views import Game

CHANCE, OVER = -1, -2
ROLES = (0, 1)
MENU_BITS = 8
SCALES = (0.5, 1.0, 1.0, 2.0)
"""How much more a thing may matter than it did in the town. Powers of two undo exactly."""
T = TypeVar("T")


class Bout(Protocol):
    def deal_matchup(self, key: int) -> None:
        """Deal the classic set's open facts: dice, time and the like."""

    def deal_traits(self, role: int, key: int) -> None:
        """Deal what is hidden about one side. In mid-game this keeps to what has been shown."""

    def deal_stakes(self, role: int, key: int) -> None:
        """Deal what things are privately worth to one side. A recorded worth is only scaled."""

    def carry_over(self, last: Any) -> None:
        """Take on what the same two would still have of their last round, at the table."""

    def to_move(self) -> int:
        """A role, CHANCE or OVER."""

    def moment(self) -> int:
        """A number for this step, the same in every game that reaches it. It keys the dice."""

    def roll_due(self) -> int:
        """The roll now awaited, as `luck` numbers them."""

    def take_roll(self, result: int) -> None: ...

    def legal_menu(self) -> int:
        """The row of the machine's `menus` that holds the moves now legal."""

    def make_move(self, move: int) -> None: ...

    def see(self, view: Any, role: int) -> None:
        """Fill in the view with what this role knows."""

    def imagine(self, view: Any, menu: int, key: int) -> None:
        """Turn a blank bout into one that might lie behind this view of a decision."""

    def payoff_of(self, role: int) -> float:
        """In Willpower."""


@define
class Scales:
    """What each role's recorded worths have been multiplied by. They are 0 if there are none."""

    first: float = 0.0
    second: float = 0.0


def rescale(scales: Scales, role: int, scale: float) -> float:
    """Give a role a new scale, and return what takes its worths there."""
    if role:
        before, scales.second = scales.second, scale
    else:
        before, scales.first = scales.first, scale
    return scale / before


@frozen(slots=False, eq=False)
class Machine:
    game: Game
    bout: type[Bout]
    menus: NDArray[np.bool_] = field(repr=False)
    """Whether each move is legal, by [menu, move]."""

    @cached_property
    def roles(self) -> tuple[str, ...]:
        return tuple(self.game.features["role"].metadata["words"])

    @cached_property
    def legal(self) -> list[tuple[str, ...]]:
        """The moves of each menu, by name."""
        return [tuple(self.game.moves[move] for move in np.flatnonzero(row)) for row in self.menus]

    @cached_property
    def plain_moves(self) -> NDArray[np.bool_]:
        """The moves that search and reviews try: all but plans of three actions."""
        return np.array([move.count("+") < 2 for move in self.game.moves])


def by_role(one: T, role: int, opponent: T) -> tuple[T, T]:
    """The two in order of roles, when `one` takes this one."""
    return (opponent, one) if role else (one, opponent)


def menu_of(decision: int, first_move: int, legal_moves: int) -> int:
    """From a machine's bit for each legal move."""
    return decision << MENU_BITS | legal_moves >> first_move


def menus_by_decision(game: Game) -> NDArray[np.bool_]:
    """Menus as `menu_of` numbers them."""
    menus = np.zeros((len(game.decisions) << MENU_BITS, len(game.moves)), bool)
    for menu, row in enumerate(menus):
        for place, move in enumerate(game.decisions[menu >> MENU_BITS]):
            row[game.moves.index(move)] = menu >> place & 1
    return menus
