"""Each faction's part of each crowd: today, and as it has been."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...npcs.graph.crowd_facts import Converts
from ...npcs.graph.states import FactionSheet
from ...npcs.graph.town_facts import Poll
from ...npcs.sheets.goal import Goal
from ...npcs.terms.members import Mask, Members, blocs_of
from ...npcs.world import World
from ...rules.acts import CLOSE_ASSOCIATES, VIRTUES, Act
from ..engine.table import Table
from .converts import credited, part_of, won_to

POLLS_KEPT = 104
FOND = [virtue for virtue in VIRTUES if ("intimacy", virtue) in CLOSE_ASSOCIATES]


def support(world: World, crowd: str, faction: str) -> float:
    """The part of a crowd that is in a faction, holds it dear, or does as it has asked."""
    return _support(blocs_of(world, crowd), faction)


def supporters(world: World, only: str = "") -> dict[tuple[str, str], float]:
    """By faction and crowd. `only` is one crowd's name."""
    crowds = [
        blocs_of(world, each.name) for each in world.setting.crowds if only in ("", each.name)
    ]
    return {
        (faction.who, blocs[0].crowd): _support(blocs, faction.who)
        for blocs in crowds
        for faction in world.every(FactionSheet)
    }


def take_poll(world: World, crowd: str = "", days_ago: int = 0) -> None:
    """Note how support stands as a day ends. An earlier day's reading is only filled in."""
    day = world.calendar.day - days_ago
    for (faction, among), share in supporters(world, crowd).items():
        readings = _readings(world, faction, among)
        if max(readings) < day + (not days_ago):
            days, shares = zip(*(readings | {day: round(share, 4)}).items(), strict=True)
            world.put(Poll(faction, among, days[-POLLS_KEPT:], shares[-POLLS_KEPT:]))


@contextmanager
def polled(table: Table, crowd: str) -> Iterator[None]:
    """Around a change to a crowd at the table. Unattended, only each week's end is noted."""
    if not table.unattended:
        take_poll(table.world, crowd, days_ago=1)
    yield
    if not table.unattended:
        take_poll(table.world, crowd)


def support_history(world: World) -> dict[tuple[str, str], dict[int, float]]:
    """For each faction and crowd, the faction's share as days ended. Day 0 is the start."""
    today = world.calendar.day
    return {
        pair: _readings(world, *pair) | {today: share} for pair, share in supporters(world).items()
    }


def _readings(world: World, faction: str, crowd: str) -> dict[int, float]:
    if poll := world.get(Poll, faction, crowd):
        return dict(zip(poll.days, poll.shares, strict=True))
    blocs = blocs_of(world, crowd)
    written = sum(
        each.size
        for each in blocs
        if any(place.faction == faction for place in each.bloc.member_of)
        or any(felt.toward == faction and felt.virtue in FOND for felt in each.bloc.intimacies)
    )
    return {0: round(written / max(1, sum(each.size for each in blocs)), 4)}


def _support(blocs: list[Members], faction: str) -> float:
    world, crowd = blocs[0].world, blocs[0].crowd
    goals = [Goal("intimacy", virtue=virtue, node=faction) for virtue in FOND]
    goals.append(Goal.task(Act("help", faction)))
    written = world.faction(faction)
    causes = {e.goal.contested for e in written.agenda if e.who == crowd and not e.goal.destroy}

    def backing(members: Members) -> Mask:
        backs = members.present & any(place.faction == faction for place in members.bloc.member_of)
        for goal in goals:
            backs |= won_to(members, goal)
        # A member won to a cause counts for the faction of whoever won that member.
        for won in (each for each in members.stored(Converts) if each.goal.contested in causes):
            for speaker, theirs in credited(members, won).items():
                if speaker in written.agents or faction in world.factions(speaker):
                    backs |= theirs
        return backs

    return part_of(blocs, backing)
