"""How each faction's agenda stands."""

from collections.abc import Sequence

from attrs import evolve, frozen

from ...agents.planning.intent import PATIENCE
from ...npcs.graph.aims import Aim, Ending, aims_named, aims_of
from ...npcs.graph.ties import Pile
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.faction import Ambition
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.conditions import holds, is_open
from ...npcs.world import World
from ..crowds.converts import share_won
from ..crowds.resolve import obligations_needed
from ..engine.table import Table
from ..narration.narrator import say

OUTCOMES = {"late": "out of time", "pointless": "lost its point"}


@frozen
class AgendaClock:
    faction: str
    who: str
    to: str
    reached: float
    needs: float
    """0 for someone whom no pile would move."""
    unit: str
    """`%` of a crowd, or `Obligations`."""
    is_done: bool
    ending: Ending = ""
    waits: str = ""
    """For what, if it cannot begin, or never could."""

    @property
    def outcome(self) -> str:
        """Nothing, while it is under way."""
        return "done" if self.is_done else self.waits or OUTCOMES.get(self.ending, self.ending)


def awaited(world: World, aim: Aim) -> str:
    """What keeps a written aim from beginning, in words; or nothing."""
    if aim.ending not in ("", "pointless") or is_open(world, aim.terms, aim.who):
        return ""

    def worded(clause: Clause) -> Phrase:
        if clause.test == "after" and clause.measure:
            return Phrase("awaits.day", day=clause.measure[0])
        if clause.test:
            return clause.phrase()
        if way := next((each for each in aims_named(world, clause.name) if each.of), None):
            return Phrase("awaits.aim", of=way.of, goal=way.goal)
        return Phrase("awaits.flag", name=Quote(clause.name))

    def those(clauses: Sequence[Clause], is_so: bool) -> tuple[Phrase, ...]:
        plain = (each for each in clauses if not any(each.blanks))
        return tuple(worded(each) for each in plain if holds(world, each, aim.who) == is_so)

    clauses, bars = those(aim.terms.when, False), those(aim.terms.unless, True)
    if aim.ending and not clauses:
        return ""
    return say(Phrase("awaits.in vain" if aim.ending else "awaits", clauses=clauses, bars=bars))


def clocks(world: World, faction: str) -> list[AgendaClock]:
    table = Table(world, 0)
    aims = [aim for aim in aims_of(world, faction, ended_too=True) if aim.kind == "agenda"]
    crowds = {crowd.name for crowd in world.setting.crowds}

    def progress(item: Ambition) -> tuple[float, float, str]:
        if item.who in crowds:
            return round(100 * share_won(world, item.who, item.goal), 1), item.needs, "%"
        piles = [
            (p.obligations, p.who) for p in world.into(Pile, item.who) if p.key == str(item.goal)
        ]
        held, asker = max(piles, default=(0, faction))
        needed = obligations_needed(table, asker, item.who, item.goal, held, PATIENCE)
        return held, needed, "Obligations"

    found = []
    for item, aim in zip(world.faction(faction).agenda, aims, strict=True):
        if item.who in crowds or world.is_character(item.who):
            reached, needs, unit = progress(item)
            is_done = aim.ending == "won" or (not aim.ending and unit == "%" and reached >= needs)
            to = say(item.goal, "plain")
            clock = AgendaClock(faction, item.who, to, reached, needs, unit, is_done, aim.ending)
            found.append(evolve(clock, waits=awaited(world, aim)))
    return found
