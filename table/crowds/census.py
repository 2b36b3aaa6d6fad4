"""A crowd as it stands today."""

from collections.abc import Iterator

import numpy as np
from attrs import frozen

from ...npcs.graph.crowd_facts import Converts, Goodwill, Wavering
from ...npcs.terms.members import Mask, Members, blocs_of
from ...npcs.world import World
from ...rules.acts import STANCES
from .converts import feelings_in, won_to


@frozen
class Census:
    bloc: str
    size: int
    counts: tuple[tuple[str, int], ...]
    """What is true of some members, and of how many."""


def census(world: World, crowd: str) -> list[Census]:
    """Each bloc's size, and how many of it hold each feeling or have been won."""
    found = []
    for members in blocs_of(world, crowd):
        present = members.present
        counts = ((text, int(np.count_nonzero(who & present))) for text, who in _truths(members))
        size = int(np.count_nonzero(present))
        found.append(Census(members.bloc.name, size, tuple(each for each in counts if each[1])))
    return found


def _truths(members: Members) -> Iterator[tuple[str, Mask]]:
    for goal in dict.fromkeys([*feelings_in(members), *(c.goal for c in members.stored(Converts))]):
        text = f"has agreed to {goal.words}"
        if goal.virtue and not goal.destroy and (goal.aim == "intimacy" or goal.aim == "failing"):
            text = f"{STANCES[goal.aim, goal.virtue].says} {goal.node}"
        yield text, won_to(members, goal)
    for doubt in members.stored(Wavering):
        yield f"wavers over {doubt.speaker}'s call to {doubt.goal.words}", members.column(doubt) > 0
    for goodwill in members.stored(Goodwill):
        yield f"is under {goodwill.actor}'s Sway", members.sway(goodwill.actor) > 0
