"""Questions about the town."""

from typing import Annotated

from attrs import frozen

from ...npcs.graph.cast import Cast
from ...npcs.world import World
from ..city.progress import AgendaClock, clocks
from ..city.questions import Route, routes
from ..city.threads import Thread, threads
from ..crowds.support import support
from ..engine.checks import check_two
from .signatures import Help, Most, operation


@frozen
class FactionStanding:
    name: str
    support: dict[str, float]
    """Its share of each crowd."""
    agenda: list[AgendaClock]


@operation
def reach(
    cast: Cast,
    target: str,
    *,
    start: Annotated[str, Help("Ways for this character.", "NAME")] = "",
    most: Most = 8,
) -> list[Route]:
    """Who can get to `target`, and through whom."""
    target, start = cast.find(target), start and cast.find(start)
    check_two(start, target)
    return routes(cast, target, start or None, most)


@operation
def storylines(
    world: World, *, whole: Annotated[bool, Help("Those that have lately ended too.")] = False
) -> list[Thread]:
    """The storylines under way, the latest to have moved first, with what comes next in each."""
    return [each for each in threads(world, world.calendar.day) if whole or not each.ended]


def factions(world: World) -> list[FactionStanding]:
    """Each faction's following and agenda."""
    crowds = [crowd.name for crowd in world.setting.crowds]
    return [
        FactionStanding(name, {c: support(world, c, name) for c in crowds}, clocks(world, name))
        for name in world.faction_names()
    ]
