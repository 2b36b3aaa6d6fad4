"""Asking the rules about a crowd: one member of each kind is made a character, and asked."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from typing import Any, Generic, TypeVar

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from ...agents.personality.rules import Decision, Personality
from ...agents.policy import policy_for
from ...agents.skill import SKILLS
from ...npcs.files.building import character_facts
from ...npcs.graph.crowd_facts import Botches, Converts, Failures, Goodwill, Sighting, Weariness
from ...npcs.graph.states import Condition
from ...npcs.graph.ties import Conversation, Impression, Mask, Membership, Rapport
from ...npcs.sheets.character import Character
from ...npcs.sheets.goal import Goal
from ...npcs.terms.members import GRAIN, Members, Numbers, draws
from ...npcs.terms.reaction import see_through_chance
from ...npcs.world import World
from ...rules import chances
from ...rules.debate import Debate
from ...rules.dice import Pool
from ...rules.views import Game
from ..engine.table import Table
from ..scenes.obligations import bring_about
from .resolve import land

T = TypeVar("T")
STAND_IN = "a\N{NO-BREAK SPACE}member"
"""No world file can have this name, since names are read with plain spaces."""
MOST_CODES = 1 << 16


@frozen(eq=False)
class Kinds(Generic[T]):
    """An answer for each kind of member, and the kind of each member."""

    answers: list[T]
    kind: NDArray[np.intp]

    def each(self, part: Callable[[T], int]) -> Numbers:
        """One number from every member's answer."""
        return np.array([part(answer) for answer in self.answers], np.int16).take(self.kind)


def embody(members: Members, number: int, sheet: Character) -> None:
    """Put a member into the world as a character, with the traits that play has changed."""
    members.world.put(*character_facts(sheet))
    # A Paradigm must be destroyed before another is added.
    for change in sorted(members.stored(Converts), key=lambda each: not each.goal.destroy):
        if change.goal.aim != "task" and members.column(change)[number]:
            bring_about(members.world, sheet.name, change.goal)


def recall(members: Members, number: int, name: str) -> None:
    """Give an embodied member its reactions, all that has come of Sway, and its tiredness."""
    world = members.world
    for sighting in world.out(Sighting, members.crowd):
        d20, d10, d100 = (int(dice[number]) for dice in members.reaction_dice(sighting))
        saw_through = d100 <= see_through_chance(world, name, sighting.toward)
        world.put(Impression(name, sighting.toward, d20, d10, saw_through))
    for goodwill in (each for each in members.stored(Goodwill) if world.is_character(each.actor)):
        held = int(members.sway(goodwill.actor)[number])
        world.amend(Rapport, goodwill.actor, name, casual=held, earned=held)
    for kind, tie, field in ((Failures, Conversation, "failures"), (Botches, Rapport, "botched")):
        for failed in (each for each in members.stored(kind) if world.is_character(each.actor)):
            before = getattr(world.of(tie, failed.actor, name), field)
            marks = (failed.pair,) * int(members.column(failed)[number])
            world.amend(tie, failed.actor, name, **{field: before + marks})
    spent = members.column(members.blank(Weariness))
    world.amend(Condition, name, willpower_spent=int(spent[number]))


@contextmanager
def standing_in(members: Members, number: int, with_past: bool = False) -> Iterator[None]:
    start = len(members.world.journal)
    try:
        embody(members, number, members.sheet(number, STAND_IN))
        if with_past:
            recall(members, number, STAND_IN)
        yield
    finally:
        members.world.rewind(start)


def adviser(table: Table, members: Members) -> Callable[..., Decision]:
    """`Table.advise` for any of a bloc."""
    return partial(table.advise, members.crowd, own=table.roster[members.bloc.personality])


def heeded(table: Table, members: Members, game: Game, moves: Sequence[str]) -> list[str]:
    """The features of a view that a member's choice among these moves can depend on."""
    policy, own = table.policy(members.crowd), table.roster[members.bloc.personality]
    chooser = own if policy is SKILLS["normal"] else policy_for(game, policy, own)
    if not isinstance(chooser, Personality):
        return list(game.features)
    rules = chooser.rules[game.name]
    conditions = (each for rule in rules if not rule.moves.isdisjoint(moves) for each in rule.when)
    return sorted({feature for each in conditions for feature in each.features})


def faces_of(world: World, nodes: Sequence[str]) -> set[str]:
    """All that an act on these nodes could be taken for, by one who knew everything."""
    wearers = [mask.who for node in nodes for mask in world.into(Mask, node)]
    people = {*nodes, *wearers}
    return people | {faction for person in people for faction in world.factions(person)}


@lru_cache(maxsize=4096)
def _shelf(*key: object) -> list[Any]:
    return [None, None]


def remembered(members: Members, goals: Sequence[Goal], *also: object) -> dict[Any, Any]:
    """A place for answers about these goals, shared by blocs that are alike toward them."""
    if not all(goal.virtue or goal.deed for goal in goals):
        return {}
    world, nodes = members.world, nodes_in(goals)
    masks = [mask for node in nodes for mask in world.into(Mask, node)]
    places = [world.out(Membership, name) for name in (*nodes, *(mask.who for mask in masks))]
    bloc, faces, rests_on = members.bloc, faces_of(world, nodes), (world.house, masks, places)
    felt = [
        tuple(f for f in each if f.toward in faces) for each in (bloc.intimacies, bloc.failings)
    ]
    changes = tuple(each.goal for each in members.changes_toward(faces))
    alike = tuple(bloc.ranges.items()), bloc.motivation, bloc.paradigm, bloc.member_of, *felt
    shelf = _shelf(alike, changes, *goals, *also)
    if shelf[0] != rests_on:
        shelf[:] = rests_on, {}
    answers: dict[Any, Any] = shelf[1]
    return answers


def nodes_in(goals: Sequence[Goal]) -> list[str]:
    named = [goal.node for goal in goals if goal.virtue]
    return named + [act.node for goal in goals if goal.deed for act in goal.deed.acts]


def tabulate(
    members: Members,
    columns: Sequence[Numbers],
    ask: Callable[[int], T],
    known: dict[Any, T] | None = None,
    with_past: bool = False,
) -> Kinds[T]:
    """Ask once for each set of members who agree in these columns, unless the answer is `known`.

    `ask` is given a member's number, and finds that member in the world as `STAND_IN`.
    """
    known = {} if known is None else known
    examples, kind = grouped(members.size, columns)
    rows = zip(examples, *(column.take(examples).tolist() for column in columns), strict=True)
    keys = [row[1:] for row in rows]
    for key, number in zip(keys, examples, strict=True):
        if key not in known:
            with standing_in(members, number, with_past):
                known[key] = ask(number)
    return Kinds([known[key] for key in keys], kind)


def grouped(size: int, columns: Sequence[Numbers]) -> tuple[list[int], NDArray[np.intp]]:
    """One member from each set who agree in these columns, and the set that each member is in."""
    code, codes = np.zeros(size, np.intp), 1
    for column in {id(column): column for column in columns}.values():
        width = int(column.max(initial=0)) + 1
        code *= width
        code += column
        codes *= width
        if codes > MOST_CODES:
            seen, code = np.unique(code, return_inverse=True)
            codes = len(seen)
    example = np.full(codes, -1)
    example[code] = np.arange(size)
    return example[example >= 0].tolist(), (np.cumsum(example >= 0) - 1).take(code)


@lru_cache(maxsize=32)
def _table_of(*pools: Pool) -> NDArray[np.uint8]:
    """In a pool's row, each number of successes takes up as much as its chance."""
    edges = [np.rint(np.cumsum(chances.successes(pool)) * GRAIN).astype(int) for pool in pools]
    rows = [np.repeat(np.arange(len(e), dtype=np.uint8), np.diff(e, prepend=0)) for e in edges]
    return np.array(rows, np.uint8).ravel()


class Rolls:
    """Every member rolls the pool of its kind. A roll is one draw, looked up in a table."""

    def __init__(self, pools: Sequence[Pool], kind: NDArray[np.intp]) -> None:
        rows: dict[Pool, int] = {}
        starts = [GRAIN * rows.setdefault(pool, len(rows)) for pool in pools]
        self.table, self.start = _table_of(*rows), np.array(starts, np.intp).take(kind)

    def successes(self, seed: int) -> Numbers:
        return self.table.take(self.start + draws(seed, len(self.start)))

    def against(self, seed: int, attack: int) -> Numbers:
        """The net successes of one attack over each member's defense."""
        # For a table this small, translating bytes is several times as quick as numpy's `take`.
        return np.frombuffer(self.successes(seed).tobytes().translate(nets(attack)), np.uint8)


@cache
def nets(attack: int) -> bytes:
    """Recorded from the machine: an attack's Obligations, by the successes that resist it."""
    landed = (land(Debate(), attack, resisted) for resisted in range(min(256, attack)))
    return bytes(min(255, state.opener.obligations) for state in landed).ljust(256, b"\0")
