"""What many futures show: each outcome's chance, its day, and the step that it turns on."""

from collections.abc import Sequence
from math import exp, lgamma, sqrt

import numpy as np
from attrs import evolve, frozen
from numpy.typing import NDArray

from ...npcs.graph.aims import Aim, every_aim
from ...npcs.graph.fact import Address
from ...npcs.graph.hooks import is_waiting
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.conditions import secret_named
from ...npcs.world import World
from ..narration.narrator import say
from .futures import Future, Milestone, waiting
from .progress import awaited

Z = 1.96
GRAVE = ("dead", "captive", "dissolved")
LEAST_GAP = 0.15
"""A step that moves a chance by less is not worth a GM's reading."""
FLUKES = 0.01
"""How often an outcome may be said to turn on a step that has nothing to do with it."""
MOSTLY = 0.75
NEVER = 0


@frozen
class TurningPoint:
    text: str
    name: str | None
    chance: float
    """Of the step itself."""
    if_so: float
    if_not: float


@frozen
class Likelihood:
    text: str
    kind: str
    """`agenda`, `want`, what else an aim came of, or `grave` for a death, a capture or a fall."""
    who: str
    """Whose aim it is, or who would suffer it."""
    name: str | None
    chance: float
    interval: tuple[float, float]
    """Of 95%."""
    day: int | None
    """In the middle one of the futures in which it happens."""
    turns_on: TurningPoint | None
    waits: float = 0
    """The chance that it does not happen, but a step toward it is held for the GM."""
    awaits: str = ""
    """What keeps it from beginning today, in words."""

    def as_a_hook(self, futures: int) -> "Likelihood":
        """For what cannot happen unattended, the chance that matters is that of its waiting."""
        interval = wilson(round(self.waits * futures), futures)
        text = say(Phrase("forecast.whether", it=Quote(self.text)))
        return evolve(self, text=text, chance=self.waits, interval=interval, waits=0)


@frozen
class Forecast:
    first_day: int
    days: int
    futures: int
    seed: int
    outcomes: tuple[Likelihood, ...]
    """The likeliest first."""


def likelihoods(world: World, futures: Sequence[Future]) -> dict[Milestone, Likelihood]:
    """Each aim that is open in the world, and each grave change that any future has."""
    aims = {aim.address: aim for aim in every_aim(world)}
    reached = (each for future in futures for each in future)
    # An aim that is only taken up in some future shows by what it changes. From a cluster an
    # address may come back as a plain tuple, so it is the changes that are picked out.
    rows: list[Milestone] = [*aims]
    rows += dict.fromkeys(each for each in reached if isinstance(each[0], Clause))
    days = np.array([[future.get(row, NEVER) for future in futures] for row in rows], np.int32)
    found: dict[Milestone, Likelihood] = {}

    def told(row: Milestone) -> tuple[str, str | None]:
        if isinstance(row, Address):
            return say(_coming_about(aims[row])), aims[row].name or None
        clause, is_so = row
        if secret := clause.kind == "secret" and secret_named(world, clause.name):
            says = Phrase("forecast.secret", who=clause.who, about=secret.who, it=secret.phrase)
            return say(says), None
        return say(clause.phrase(is_so)), None

    for row, when in zip(rows, days, strict=True):
        if isinstance(row, Address):
            kind, who = aims[row].kind, row.who
        elif row[1] and row[0].test == "is" and row[0].name in GRAVE:
            kind, who = "grave", row[0].who
        else:
            continue
        (text, name), happens, turn = told(row), when != NEVER, None
        if (step := turning_point(when, days)) is not None:
            took = days[step] != NEVER
            shares = (float(each.mean()) for each in (took, happens[took], happens[~took]))
            turn = TurningPoint(*told(rows[step]), *shares)
        count = int(happens.sum())
        day = int(np.sort(when[happens])[count // 2]) if count else None
        chance, interval = count / len(futures), wilson(count, len(futures))
        held = isinstance(row, Address) and waiting(row)
        waits = sum(held in each and row not in each for each in futures) / len(futures)
        if isinstance(row, Address) and is_waiting(world, aims[row]):
            waits = 1 - chance
        awaits = awaited(world, aims[row]) if isinstance(row, Address) else ""
        found[row] = Likelihood(text, kind, who, name, chance, interval, day, turn, waits, awaits)
    return found


def _coming_about(aim: Aim) -> Phrase:
    until = tuple(each.phrase() for each in aim.until)
    return Phrase("forecast.aim", of=aim.of, goal=aim.goal, until=until)


def wilson(count: int, among: int) -> tuple[float, float]:
    """An interval that stays honest when something always or never happened."""
    middle = (count + Z * Z / 2) / (among + Z * Z)
    half = Z * sqrt(count * (among - count) / among + Z * Z / 4) / (among + Z * Z)
    return max(0, round(middle - half, 4)), min(1, round(middle + half, 4))


def turning_point(when: NDArray[np.int32], steps: NDArray[np.int32]) -> int | None:
    """The row of `steps` that best tells the futures with an outcome from the rest.

    Each holds a day for every future. Only an earlier step counts, and only beyond chance.
    """
    happens, took, among = when != NEVER, steps != NEVER, len(when)
    count, taken, both = int(happens.sum()), took.sum(axis=1), (took & happens).sum(axis=1)
    varies = (taken > 0) & (taken < among)
    if count in (0, among):
        return None
    gap = both / np.maximum(taken, 1) - (count - both) / np.maximum(among - taken, 1)
    leads = (took & happens & (steps < when)).sum(axis=1) >= MOSTLY * both
    # What prevents an outcome is seldom in one future with it, so it goes by their usual days.
    is_sooner = steps.sum(axis=1) / np.maximum(taken, 1) < when[happens].mean()
    could = varies & (np.abs(gap) >= LEAST_GAP) & np.where(gap > 0, leads, is_sooner)
    if not could.any():
        return None
    # Of steps that split the futures alike, the first row is taken, and aims come first.
    best = int(np.argmax(np.round(could * gap**2 * taken * (among - taken), 6)))
    luck = _by_luck(int(both[best]), int(taken[best]), count, among, gap[best] > 0)
    return best if 2 * luck * int(varies.sum()) < FLUKES else None


def _by_luck(both: int, taken: int, count: int, among: int, is_more: bool) -> float:
    """Fisher's exact test: the chance of an overlap as far out as this, were they unrelated."""
    least, most = max(0, taken + count - among), min(taken, count)
    overlaps = range(both, most + 1) if is_more else range(least, both + 1)
    every_way = _log_ways(among, taken)
    ways = (_log_ways(count, n) + _log_ways(among - count, taken - n) for n in overlaps)
    return sum(exp(each - every_way) for each in ways)


def _log_ways(among: int, chosen: int) -> float:
    return lgamma(among + 1) - lgamma(chosen + 1) - lgamma(among - chosen + 1)
