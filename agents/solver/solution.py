"""The duel with open information, solved exactly by working back from its last turn.

A side either keeps to one plan or plays its best: whatever gives it the highest chance to win.
Ambush, Burn Bridges and conceding are left out, because their worth lies outside the duel.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial, reduce
from itertools import product
from math import prod

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from ...rules.chances import Chances
from ...rules.duel import AGGRESSOR, Duel, Side, roll_initiative, side_of
from ...rules.errors import SuasionError
from ...rules.plans import (
    AMBUSH,
    BURN,
    CONCEDE,
    actions_in,
    as_shown,
    count_of,
    every_plan,
    plan_name,
)
from .turn import ROLES, Recorder, Script, drain_chances

__all__ = ["Solution", "best_plans", "drain_chances", "plain_plans", "solve", "win_chance"]

BEST_ACTIONS = 2
# Enough for the largest sheets: Dominance 25 and Intelligence 10 on both sides, for 100 turns.
MOST_POSITIONS = 100_000
MOST_TURNS = 1_000
MOST_DICE = 300
MOST_WORK = 10_000_000
MOST_TABLE_CELLS = 100_000_000
REMEMBERED_CELLS = 5_000_000

Plans = tuple[int | None, int | None]
Progress = Callable[[Sequence[int]], Iterable[int]]


def plain_plans(longest: int) -> tuple[int, ...]:
    """Reject, and every plan of up to so many attack, defend and Prepare actions."""
    plans = every_plan().values()
    return tuple(plan for plan in plans if _is_plain(plan) and actions_in(plan) <= longest)


def win_chance(duel: Duel, plans: Plans = (None, None), progress: Progress = iter) -> float:
    """The aggressor's chance, from the start of a turn. A plan of None is best play."""
    return solve(duel, plans, progress=progress).win_chance(duel)


def solve(
    duel: Duel, plans: Plans = (None, None), longest: int = BEST_ACTIONS, progress: Progress = iter
) -> "Solution":
    """Solve every position of a matchup. Best play chooses among plans of `longest` actions."""
    choices = plain_plans(min(longest, duel.most_actions))
    menus = [choices if plan is None else (_checked(plan, duel),) for plan in plans]
    return Solution(duel, menus, progress)


def best_plans(duel: Duel, longest: int) -> NDArray[np.uint8]:
    """Best play everywhere, by [role, turns left, heard, *position]. Turn 0 is never reached.

    A plan is its place in `plain_plans`. What was heard is one more, or 0 for declaring first.
    """
    plans = plain_plans(longest)
    shape = (len(ROLES), duel.turns_left + 1, len(plans) + 1, *_positions(duel))
    if prod(shape) > MOST_TABLE_CELLS:
        raise SuasionError(
            f"this duel is too large to tabulate: {prod(shape):,} choices, and the limit is "
            f"{MOST_TABLE_CELLS:,}. Use fewer turns or smaller sheets."
        )
    table = np.zeros(shape, np.uint8)

    def note(turns_left: int, values: Callable[[int, int], Chances]) -> None:
        for role, (row, heard) in product(ROLES, enumerate((0, *plans))):
            # In single precision, plans that differ only by rounding tie, and the shortest wins.
            table[role, turns_left, row] = values(role, heard).astype(np.float32).argmax(axis=0)

    Solution(duel, (plans, plans), iter, note)
    return table


class Solution:
    """The worth of every position of one matchup, with any number of its turns left."""

    def __init__(
        self,
        duel: Duel,
        menus: Sequence[tuple[int, ...]],
        progress: Progress,
        note: Callable[[int, Callable[[int, int], Chances]], None] | None = None,
    ) -> None:
        """`note` is shown each turn's values, by role and plan heard, while they are at hand."""
        self.menus = tuple(menus)
        """The plans that the aggressor and the defender choose among."""
        shape = _positions(duel)
        self._recorder = Recorder(duel, shape)
        self._scripts: dict[tuple[int, int], list[Script]] = {}
        # A policy asks about the same turn and plan in game after game, at different positions.
        answers_kept = REMEMBERED_CELLS // (prod(shape) * max(map(len, menus)))
        self._remembered = lru_cache(answers_kept)(self._values_in_turn)
        self.chances: Chances = np.zeros((duel.turns_left + 1, *shape))
        """The aggressor's chance before initiative, by [turns left, *position]."""
        self.chances[:, 1:, 0] = 1
        leads = _lead_chance(duel)
        for turns_left in progress(range(1, duel.turns_left + 1)):
            turn = _Turn(self.chances[turns_left - 1])
            leading, trailing = (self._before_declaring(turn, slower=1 - role) for role in ROLES)
            living = (leads * leading + (1 - leads) * trailing)[1:, 1:]
            self.chances[turns_left, 1:, 1:] = living
            if note:
                note(turns_left, partial(self._values, turn))

    def win_chance(self, duel: Duel) -> float:
        """The aggressor's chance, from the start of a turn."""
        return min(1.0, float(self.chances[duel.turns_left][_position(duel)]))

    def plan_values(self, duel: Duel) -> dict[int, float]:
        """The chance to win that each plan gives the side now declaring."""
        heard = as_shown(side_of(duel, 1 - duel.actor).plan)
        values = self._remembered(duel.turns_left, duel.actor, heard)[:, *_position(duel)]
        return dict(zip(self.menus[duel.actor], values.tolist(), strict=True))

    def best_plan(self, duel: Duel) -> int:
        """Of equally good plans, the shortest."""
        values = self.plan_values(duel)
        return max(values, key=values.__getitem__)

    def _values_in_turn(self, turns_left: int, role: int, heard: int) -> Chances:
        return self._values(_Turn(self.chances[turns_left - 1]), role, heard)

    def _values(self, turn: "_Turn", role: int, heard: int) -> Chances:
        if heard:
            found = [turn.before(script) for script in self._replies(role, heard)]
        else:
            found = [self._after_declaring(turn, role, plan) for plan in self.menus[role]]
        return np.array(found) if role == AGGRESSOR else 1 - np.array(found)

    def _before_declaring(self, turn: "_Turn", slower: int) -> Chances:
        options = (self._after_declaring(turn, slower, plan) for plan in self.menus[slower])
        return _chosen(slower, options)

    def _after_declaring(self, turn: "_Turn", slower: int, plan: int) -> Chances:
        if (slower, plan) not in turn.declared:
            scripts = dict.fromkeys(self._replies(1 - slower, plan))
            turn.declared[slower, plan] = _chosen(1 - slower, map(turn.before, scripts))
        return turn.declared[slower, plan]

    def _replies(self, faster: int, heard: int) -> list[Script]:
        if (faster, heard) not in self._scripts:
            if not _is_plain(heard):
                raise _not_plain(heard)
            scripts = [self._recorder.script(faster, heard, plan) for plan in self.menus[faster]]
            self._scripts[faster, heard] = scripts
        return self._scripts[faster, heard]


class _Turn:
    """Chances part of the way through one turn. Scripts that end alike share the work."""

    def __init__(self, after: Chances) -> None:
        self._known: dict[Script, Chances] = {(): after}
        self.declared: dict[tuple[int, int], Chances] = {}
        """Once the slower role has declared a plan."""

    def before(self, script: Script) -> Chances:
        if (found := self._known.get(script)) is None:
            found = self._known[script] = script[0](self.before(script[1:]))
        return found


def _chosen(role: int, options: Iterable[Chances]) -> Chances:
    return reduce(np.maximum if role == AGGRESSOR else np.minimum, options)


def _lead_chance(duel: Duel) -> float:
    """The chance that the aggressor is the faster."""
    trial, leads = evolve(duel), 0
    rolls = list(product(range(1, 11), range(1, 11), range(2)))
    for roll in rolls:
        roll_initiative(trial, *roll)
        leads += trial.faster == AGGRESSOR
    return leads / len(rolls)


def _position(duel: Duel) -> tuple[int, int, int, int]:
    aggressor, defender = duel.aggressor, duel.defender
    return aggressor.dominance, defender.dominance, aggressor.prepared, defender.prepared


def _positions(duel: Duel) -> tuple[int, ...]:
    """The shape of an array over positions, if the duel is small enough to solve."""
    sides = (duel.aggressor, duel.defender)
    shape = (
        *(side.max_dominance + 1 for side in sides),
        *(max(side.prepared, side.intelligence) + 1 for side in sides),
    )
    if (dice := max(map(_dice_brought, sides))) > MOST_DICE:
        raise SuasionError(
            f"this duel is too large to solve exactly: one side brings {dice:,} dice to a roll, "
            f"and the limit is {MOST_DICE}. Use fewer extra dice."
        )
    if prod(shape) > MOST_POSITIONS:
        raise SuasionError(
            f"this duel is too large to solve exactly: Dominance and prepared dice make "
            f"{prod(shape):,} positions, and the limit is {MOST_POSITIONS:,}. Use smaller sheets."
        )
    if duel.turns_left > (most := min(MOST_TURNS, MOST_WORK // prod(shape))):
        raise SuasionError(
            f"this duel is too long to solve exactly: the limit for these sheets is {most:,} "
            "turns. Use fewer."
        )
    return shape


def _dice_brought(side: Side) -> int:
    attack = side.attack_dice + side.attack_mega + side.accuracy
    return max(attack, side.defense_dice + side.defense_mega, side.ability + side.damage)


def _is_plain(plan: int) -> bool:
    return not any(count_of(plan, action) for action in (AMBUSH, BURN, CONCEDE))


def _not_plain(plan: int) -> SuasionError:
    return SuasionError(
        f"exact odds do not cover the plan {plan_name(plan)}. "
        "Use reject, or attack, defend and prepare joined by +."
    )


def _checked(plan: int, duel: Duel) -> int:
    if not _is_plain(plan):
        raise _not_plain(plan)
    if actions_in(plan) > duel.most_actions:
        raise SuasionError(
            f"the plan {plan_name(plan)} has too many actions. "
            f"This world allows {duel.most_actions}."
        )
    return plan
