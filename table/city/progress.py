"""How each faction's agenda stands, and what waits for the GM."""

from attrs import frozen

from ...agents.personality.roster import Roster
from ...agents.planning.agendas import open_ambitions
from ...npcs.graph.ties import Pile
from ...npcs.graph.town_facts import Held
from ...npcs.sheets.faction import Ambition
from ...npcs.world import World
from ..crowds.audience import obligations_needed
from ..crowds.converts import share_won
from ..narration.narrator import say


@frozen
class AgendaClock:
    faction: str
    who: str
    to: str
    reached: float
    needs: float
    unit: str
    """`%` of a crowd, or `Obligations`."""
    is_done: bool


@frozen
class HeldMatter:
    who: str
    toward: str
    text: str
    why: str
    day: int


def held_matters(world: World) -> list[HeldMatter]:
    """What NPCs would do that only the GM may let happen, the oldest first."""
    held = sorted(world.every(Held), key=lambda each: each.day)
    return [HeldMatter(h.who, h.toward, say(h.text), say(h.why), h.day) for h in held]


def clocks(world: World, faction: str) -> list[AgendaClock]:
    pending, roster = open_ambitions(world, faction), Roster(world.setting.personalities)
    crowds = {crowd.name for crowd in world.setting.crowds}

    def progress(item: Ambition) -> tuple[float, float, str]:
        if item.who in crowds:
            return round(100 * share_won(world, item.who, item.goal), 1), item.needs, "%"
        piles = (p.obligations for p in world.into(Pile, item.who) if p.key == str(item.goal))
        personality = roster[world.sheet(item.who).personality]
        needed = obligations_needed(world, item.who, item.goal, personality)
        return max(piles, default=0), needed, "Obligations"

    found = []
    for item in world.faction(faction).agenda:
        if item.who in crowds or world.is_character(item.who):
            reached, needs, unit = progress(item)
            is_done = item not in pending or (item.who in crowds and reached >= needs)
            found.append(
                AgendaClock(
                    faction, item.who, say(item.goal, "plain"), reached, needs, unit, is_done
                )
            )
    return found
