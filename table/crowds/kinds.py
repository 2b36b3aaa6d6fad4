"""Asking the rules about a crowd: one member of each kind is made a character, and asked."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Generic, TypeVar

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from ...npcs.files.building import character_facts
from ...npcs.graph.crowd_facts import Converts
from ...npcs.graph.ties import Mask
from ...npcs.sheets.character import Character
from ...npcs.terms.members import GRAIN, Members, Numbers, draws
from ...npcs.world import World
from ...rules import chances
from ...rules.dice import Pool, net_successes
from ..scenes.obligations import bring_about

T = TypeVar("T")
STAND_IN = "\0member"
"""No world file can have this name."""
MOST_CODES = 1 << 16


@frozen(eq=False)
class Kinds(Generic[T]):
    """An answer for each kind of member, and the kind of each member."""

    answers: list[T]
    kind: NDArray[np.intp]

    def each(self, part: Callable[[T], int], dtype: Any = np.int16) -> NDArray[Any]:
        """One number from every member's answer."""
        return np.array([part(answer) for answer in self.answers], dtype).take(self.kind)


def embody(members: Members, number: int, sheet: Character) -> None:
    """Put a member into the world as a character, with the traits that play has changed."""
    members.world.put(*character_facts(sheet))
    # A Paradigm must be destroyed before another is added.
    for change in sorted(members.stored(Converts), key=lambda each: not each.goal.destroy):
        if change.goal.aim != "task" and members.column(change)[number]:
            bring_about(members.world, sheet.name, change.goal)


@contextmanager
def standing_in(members: Members, number: int) -> Iterator[None]:
    start = len(members.world.journal)
    try:
        embody(members, number, members.sheet(number, STAND_IN))
        yield
    finally:
        members.world.rewind(start)


def faces_of(world: World, nodes: Sequence[str]) -> set[str]:
    """All that an act on these nodes could be taken for, by one who knew everything."""
    wearers = [mask.who for node in nodes for mask in world.into(Mask, node)]
    people = {*nodes, *wearers}
    return people | {faction for person in people for faction in world.factions(person)}


def tabulate(members: Members, columns: Sequence[Numbers], ask: Callable[[int], T]) -> Kinds[T]:
    """Ask once for each set of members who agree in these columns.

    `ask` is given a member's number, and finds that member in the world as `STAND_IN`.
    """
    code, codes = np.zeros(members.size, np.intp), 1
    for column in {id(column): column for column in columns}.values():
        width = int(column.max(initial=0)) + 1
        code *= width
        code += column
        codes *= width
        if codes > MOST_CODES:
            seen, code = np.unique(code, return_inverse=True)
            codes = len(seen)
    example = np.full(codes, -1)
    example[code] = np.arange(members.size)
    answers = []
    for number in example[example >= 0].tolist():
        with standing_in(members, number):
            answers.append(ask(number))
    return Kinds(answers, (np.cumsum(example >= 0) - 1).take(code))


@lru_cache(maxsize=64)
def _successes_by_draw(pool: Pool) -> NDArray[np.uint8]:
    """Each number of successes takes up as much of the table as its chance."""
    edges = np.rint(np.cumsum(chances.successes(pool)) * GRAIN).astype(np.int64)
    return np.repeat(np.arange(len(edges), dtype=np.uint8), np.diff(edges, prepend=0))


class Rolls:
    """Every member rolls the pool of its kind. A roll is one draw, looked up in a table."""

    def __init__(self, pools: Sequence[Pool], kind: NDArray[np.intp]) -> None:
        starts = {pool: row * GRAIN for row, pool in enumerate(dict.fromkeys(pools))}
        self.most = max((pool.most for pool in starts), default=0)
        self.table = np.array([_successes_by_draw(pool) for pool in starts], np.uint8).ravel()
        self.start = np.array([starts[pool] for pool in pools], np.intp).take(kind)

    def successes(self, seed: int) -> Numbers:
        return self.table.take(self.start + draws(seed, len(self.start)))

    def against(self, seed: int, attack: int) -> Numbers:
        """The net successes of one attack over each member's defense."""
        net = bytes(min(255, net_successes(attack, n, 0)) for n in range(self.most + 1))
        # For a table this small, translating bytes is several times as quick as numpy's `take`.
        rolled = self.successes(seed).tobytes()
        return np.frombuffer(rolled.translate(net.ljust(256)), np.uint8)


def nets(attack: Numbers, defense: Numbers) -> Numbers:
    """`net_successes` for columns. Difficulty counts as more defense."""
    most = [int(column.max(initial=0)) + 1 for column in (attack, defense)]
    table = [[net_successes(a, d, 0) for d in range(most[1])] for a in range(most[0])]
    return np.array(table, np.int16)[attack, defense]
