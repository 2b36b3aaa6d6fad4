"""How each faction's agenda stands."""

from attrs import evolve, frozen

from ...agents.planning.intent import PATIENCE
from ...npcs.graph.aims import Ending, aims_of
from ...npcs.graph.ties import Pile
from ...npcs.sheets.faction import Ambition
from ...npcs.terms.conditions import is_open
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
    is_ripe: bool = True
    """Its conditions hold."""

    @property
    def outcome(self) -> str:
        """Nothing, while it can be worked at."""
        if not (self.is_ripe or self.is_done or self.ending):
            return "waiting on a condition"
        return "done" if self.is_done else OUTCOMES.get(self.ending, self.ending)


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
            found.append(evolve(clock, is_ripe=is_open(world, aim.terms, faction)))
    return found
