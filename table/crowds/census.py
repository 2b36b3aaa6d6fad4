"""A crowd as it stands today."""

from collections.abc import Iterator

import numpy as np
from attrs import frozen

from ...npcs.graph.crowd_facts import Converts, Goodwill, Wavering
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.members import Mask, Members, blocs_of
from ...npcs.world import World
from ..narration.narrator import say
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
        counts = ((say(it), int(np.count_nonzero(who & present))) for it, who in _truths(members))
        size = int(np.count_nonzero(present))
        found.append(Census(members.bloc.name, size, tuple(each for each in counts if each[1])))
    return found


def felt(kind: str, virtue: str, toward: str) -> Phrase:
    return Phrase(f"trait.{kind} {virtue}", toward=toward)


def _truths(members: Members) -> Iterator[tuple[Phrase, Mask]]:
    for goal in dict.fromkeys([*feelings_in(members), *(c.goal for c in members.stored(Converts))]):
        says = Phrase("crowd.agreed", goal=goal)
        if goal.virtue and not goal.destroy:
            says = felt(goal.aim, goal.virtue, goal.node)
        yield says, won_to(members, goal)
    for doubt in members.stored(Wavering):
        says = Phrase("crowd.wavering", speaker=doubt.speaker, goal=doubt.goal)
        yield says, members.column(doubt) > 0
    for goodwill in members.stored(Goodwill):
        yield Phrase("crowd.swayed", actor=goodwill.actor), members.sway(goodwill.actor) > 0
