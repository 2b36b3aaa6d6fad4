"""What a speech is, and what each pile of Obligations would make of each member of a crowd."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from ...agents import tactics
from ...agents.personality.rules import Decision
from ...npcs.graph.cast import Cast
from ...npcs.graph.crowd_facts import Converts, Wavering, Weariness
from ...npcs.graph.ties import Scrutiny
from ...npcs.sheets.goal import Goal
from ...npcs.terms.members import Members, Numbers, blocs_of
from ...npcs.terms.pools import attack_pool
from ...rules.acts import VIRTUES
from ...rules.debate import ATTACKS_IN_WRITING
from ...rules.dice import Pool
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ...rules.views import DEBATE
from ..engine.checks import check_two
from ..engine.table import Table
from .converts import won_to
from .kinds import STAND_IN, Kinds, Rolls, adviser, faces_of, heeded, nodes_in, remembered, tabulate
from .resolve import ANSWERS, FOOTING, Resolve, resolve_of

UNMOVED, WAVERING, GAINED, LOST, HELD, ABSENT = VERDICTS = range(6)
PERSONAL = {"wits", "willpower", "willpower_worth", "channel", "face", "their_dice", "has_read"}
PERSONAL |= FOOTING
"""The features of a member's view that rest on more than the goal and how it feels about that."""


@frozen
class Voice:
    """A speaker or a heckler. With no pair it uses its best."""

    name: str
    pair: Pair | None = None
    frame: tuple[str, ...] = ()
    dice: int = 0

    def using(self, cast: Cast) -> Pair:
        return (
            self.pair
            or tactics.best_pairs(cast.sheet(self.name), tactics.DEBATE_PAIRS, mega_counts=False)[0]
        )

    def pool(self, cast: Cast) -> Pool:
        if self.using(cast).ability in ATTACKS_IN_WRITING:
            raise SuasionError("Linguistics attacks only in writing. Speak with Performance.")
        return attack_pool(cast, self.name, self.using(cast), self.dice)


@frozen
class Speech:
    crowd: str
    speaker: Voice
    goal: Goal
    heckler: Voice | None = None
    rounds: int | None = None
    turnout: float = 1
    """The part of the crowd that comes to listen."""

    @property
    def sides(self) -> list[tuple[Voice, Goal]]:
        heckling = [(self.heckler, self.goal.opposite)] if self.heckler else []
        return [(self.speaker, self.goal), *heckling]

    def length(self, cast: Cast) -> int:
        most = cast.house.speech_rounds
        if self.rounds is not None and not 1 <= self.rounds <= most:
            raise SuasionError(f"a speech is 1 to {most} attacks. Give fewer rounds.")
        return self.rounds or most


@frozen
class Tally:
    """`won`, `wavering` and `unmoved` add up to `size`. In odds they are averages.

    Where the goal is to destroy a trait, only those who held it are counted.
    """

    bloc: str
    size: int
    won: float
    wavering: float
    unmoved: float
    gained: float
    """Of the won, those whom this speech moved."""
    lost: float
    """Those who were won before, until the heckler took them."""


class Audience:
    """A whole crowd, bloc after bloc. In a pile, the heckler's Obligations count as below 0."""

    def __init__(self, table: Table, speech: Speech) -> None:
        if speech.heckler:
            check_two(speech.speaker.name, speech.heckler.name)
        self.blocs, sides = blocs_of(table.world, speech.crowd), speech.sides
        self.won = (GAINED,) if speech.goal.destroy else (GAINED, HELD)
        self.counted = (*self.won, WAVERING, UNMOVED, *(() if speech.goal.destroy else (LOST,)))
        """The verdicts of those who have a place in a tally."""
        self.kinds: list[tuple[Resolve, ...]] = []
        """What each kind of member puts up against the speaker, and against any heckler."""
        self._minds: list[tuple[Callable[..., Decision], Resolve, list[bool]]] = []
        """For each view that a policy can tell from the rest: whether piles of 1, 2... win."""
        rows: dict[object, int] = {}
        mind_of, bloc_of, columns = [], [], []
        for place, members in enumerate(self.blocs):
            kinds = _resolves(members, sides, heeded(table, members, DEBATE, ANSWERS))
            earlier = members.blank(Wavering, goal=speech.goal, speaker=speech.speaker.name)
            already, pile = won_to(members, speech.goal), members.column(earlier)
            columns.append((kinds.kind + len(self.kinds), already, members.present, pile))
            self.kinds += kinds.answers
            bloc_of += [place] * len(kinds.answers)
            for resolve in chain(*kinds.answers):
                mind_of.append(rows.setdefault((members.bloc.personality, resolve.seen), len(rows)))
                if len(rows) > len(self._minds):
                    self._minds.append((adviser(table, members), resolve, []))
        self._mind_of = np.array(mind_of, np.intp).reshape(-1, len(sides))
        self._first_total = len(VERDICTS) * np.array(bloc_of, np.intp).repeat(3)[:, None]
        self.kind, already, self.present, pile = map(np.concatenate, zip(*columns, strict=True))
        self.pile: Numbers = pile.astype(np.int16)
        """What is left standing from the speaker's earlier speeches."""
        self.code: Numbers = self.kind.astype(np.int32) * 3 + np.where(
            self.present, already, np.uint8(2)
        )
        """A member's row in `verdicts`."""

    def rolls(self, side: int, kind: NDArray[np.intp]) -> Rolls:
        return Rolls([resolves[side].defense for resolves in self.kinds], kind)

    def verdicts(self, most: int) -> Numbers:
        """What becomes of each kind, unwon, won or absent, at each pile from `-most` to `most`."""
        for advise, resolve, answers in self._minds:
            answers += (resolve.gives_in(n + 1, advise) for n in range(len(answers), most))
        rows = [answers[:most] for *_, answers in self._minds]
        gives_in = np.array(rows, bool).reshape(len(rows), most)[self._mind_of]
        table = np.empty((len(self.kinds), 3, 2 * most + 1), np.uint8)
        table[:] = [[UNMOVED], [HELD], [ABSENT]]
        table[:, 0, most + 1 :] = np.where(gives_in[:, 0], GAINED, WAVERING)
        if gives_in.shape[1] > 1:
            table[:, 1, :most] = np.where(gives_in[:, 1, ::-1], LOST, HELD)
        return table.reshape(-1, 2 * most + 1)

    def tallies(self, verdicts: Numbers, members: NDArray[Any]) -> tuple[Tally, ...]:
        """Given how many members there are at each place in `verdicts`."""
        places, size = (verdicts + self._first_total).ravel(), len(VERDICTS) * len(self.blocs)
        sums = np.bincount(places, members.ravel(), size).astype(members.dtype)
        totals, found = sums.reshape(-1, len(VERDICTS)).tolist(), []
        for each, total in zip(self.blocs, totals, strict=True):
            won, size = (sum(total[n] for n in these) for these in (self.won, self.counted))
            parts = won, total[WAVERING], max(0, size - won - total[WAVERING])
            found.append(Tally(each.bloc.name, round(size), *parts, total[GAINED], total[LOST]))
        return tuple(found)


def _resolves(
    members: Members, sides: list[tuple[Voice, Goal]], features: Sequence[str]
) -> Kinds[tuple[Resolve, ...]]:
    world, goals = members.world, [goal for _, goal in sides]

    def ask(_: int) -> tuple[Resolve, ...]:
        readers = (v.name for v, _ in sides if world.get(Scrutiny, v.name, members.crowd))
        world.put(*(Scrutiny(name, STAND_IN) for name in readers))
        return tuple(resolve_of(world, v.name, STAND_IN, g, v.frame, features) for v, g in sides)

    columns = _deciding(members, goals)
    if PERSONAL.isdisjoint(features):
        known = remembered(members, goals, *(voice.frame for voice, _ in sides), *features)
        return tabulate(members, columns, ask, known)
    columns += members.bearing_on(faces_of(world, [voice.name for voice, _ in sides]))
    columns += [*members.varying("wits", "willpower"), members.column(members.blank(Weariness))]
    strongest = np.maximum.reduce([members.rating(virtue) for virtue in VIRTUES])
    return tabulate(members, [*columns, strongest], ask, with_past=True)


def _deciding(members: Members, goals: list[Goal]) -> list[Numbers]:
    """The columns that a defense against these goals can depend on. The fewer, the quicker."""
    world, bloc = members.world, members.bloc
    if not all(goal.virtue or goal.deed for goal in goals):
        return [
            *members.bearing_on(world.nodes()),
            *members.varying("willpower", "essence", *VIRTUES),
        ]
    nodes = faces_of(world, nodes_in(goals))
    ratings: list[str] = [goal.virtue or "conviction" for goal in goals]
    is_driven = bloc.motivation.act or bloc.paradigm.forbids or bloc.paradigm.demands
    is_plain = all(goal.aim == "task" and goal.deed and goal.deed.circle == 1 for goal in goals)
    changed = {each.goal.aim for each in members.stored(Converts)}
    if is_driven or not is_plain or changed & {"motivation", "paradigm"}:
        ratings += ["willpower", "essence"]
    return [*members.bearing_on(nodes), *members.varying(*ratings)]
