"""Paying Willpower."""

from ...npcs.graph.states import Condition, Strain
from ...npcs.terms.pools import volition_due
from ...npcs.world import World
from ...rules.errors import SuasionError
from .event import Event
from .table import Table


class SummonedWill(Event, kind="volition", is_detail=True):
    cost: int


def spend(world: World, who: str, points: int) -> int:
    """Pay as much of a cost as can be paid, and return that. A negative cost regains."""
    most = world.sheet(who).willpower
    before = world.willpower(who)
    after = min(most, max(0, before - points))
    world.amend(Condition, who, willpower_spent=most - after)
    return before - after


def can_act(world: World, who: str) -> bool:
    return world.willpower(who) >= volition_due(world, who)


def summon_will(table: Table, who: str) -> None:
    """A character with no Motivation pays to act at all, once a scene."""
    if not (due := volition_due(table.world, who)):
        return
    if not can_act(table.world, who):
        raise SuasionError(
            f"{who} has no Motivation, and needs {due} Willpower to act. Rest, or find a new one."
        )
    spend(table.world, who, due)
    table.world.amend(Strain, who, volition=True)
    table.record(SummonedWill(who, "", due), only=[who])
