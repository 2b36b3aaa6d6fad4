"""The end of an unattended week, and what keeps one side from taking everything."""

from ...agents.planning.intent import PATIENCE
from ...npcs.graph.ties import Pile
from ...npcs.graph.town_facts import Acclaim, Pursuit
from ...npcs.sheets.crowd import stable_hash
from ...npcs.terms.members import blocs_of
from ...npcs.world import World
from ..consequences.effects import award_reputation
from ..crowds.converts import drift_back
from ..crowds.support import take_poll
from ..engine.table import Table
from ..scenes.cashing import cash


def acclaim(world: World, who: str, points: int = 1) -> None:
    """Public reputation that is gained unattended, and so drops again."""
    award_reputation(world, who, "public", points)
    world.amend(Acclaim, who, who, points=world.of(Acclaim, who, who).points + points)


def end_week(table: Table) -> None:
    world, today = table.world, table.world.calendar.day
    for crowd_sheet in world.setting.crowds:
        for members in blocs_of(world, crowd_sheet.name):
            drift_back(members, stable_hash(table.seed, today, members.crowd))
    take_poll(world)
    for gained in world.every(Acclaim):
        acclaim(world, gained.who, -1)
    for pile in world.every(Pile):
        past = world.get(Pursuit, pile.who, pile.toward, pile.goal.contested)
        is_given_up = past and past.tries >= PATIENCE
        if is_given_up and not any(world.sheet(name).pc for name in (pile.who, pile.toward)):
            cash(table, pile)
