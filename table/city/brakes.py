"""The end of an unattended week, and what keeps one side from taking everything."""

from ...agents.planning.planner import PATIENCE
from ...npcs.graph.states import FactionSheet
from ...npcs.graph.ties import Pile
from ...npcs.graph.town_facts import Acclaim, Poll, Pursuit
from ...npcs.sheets.crowd import stable_hash
from ...npcs.terms.members import blocs_of
from ...npcs.world import World
from ..crowds.converts import drift_back, support
from ..engine.table import Table
from ..scenes.meeting import award_reputation
from ..scenes.obligations import cash

POLLS_KEPT = 104


def acclaim(world: World, who: str, points: int = 1) -> None:
    """Public reputation that is gained unattended, and so drops again."""
    award_reputation(world, who, "public", points)
    world.amend(Acclaim, who, who, points=world.of(Acclaim, who, who).points + points)


def supporters(world: World) -> dict[tuple[str, str], float]:
    """Each faction's part of each crowd."""
    return {
        (faction.who, crowd.name): support(world, crowd.name, faction.who)
        for crowd in world.setting.crowds
        for faction in world.every(FactionSheet)
    }


def end_week(table: Table) -> None:
    world, today = table.world, table.world.calendar.day
    for (faction, crowd), share in supporters(world).items():
        poll = world.of(Poll, faction, crowd)
        days, shares = (*poll.days, today), (*poll.shares, round(share, 4))
        world.put(poll.but(days=days[-POLLS_KEPT:], shares=shares[-POLLS_KEPT:]))
    for crowd_sheet in world.setting.crowds:
        for members in blocs_of(world, crowd_sheet.name):
            drift_back(members, stable_hash(table.seed, today, members.crowd))
    for gained in world.every(Acclaim):
        acclaim(world, gained.who, -1)
    for pile in world.every(Pile):
        past = world.get(Pursuit, pile.who, pile.toward, pile.goal.contested)
        is_given_up = past and past.tries >= PATIENCE
        if is_given_up and not any(world.sheet(name).pc for name in (pile.who, pile.toward)):
            cash(table, pile)
