"""Who in a crowd has been won to what, and how they drift back."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from ...npcs.graph.crowd_facts import Converts, Credit, Wavering
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.goal import Goal
from ...npcs.terms.members import Mask, Members, blocs_of
from ...npcs.world import World
from ...rules.dice import EXALTED, Pool
from .kinds import Rolls

C = TypeVar("C", Converts, Credit, Wavering)


def feelings_in(members: Members) -> list[Goal]:
    """Each Intimacy and Failing that any member may hold, as the goal that would add it."""
    bloc = members.bloc
    goals = [Goal("intimacy", virtue=each.virtue, node=each.toward) for each in bloc.intimacies]
    goals += [Goal("failing", virtue=each.virtue, node=each.toward) for each in bloc.failings]
    changes = (each.goal for each in members.stored(Converts))
    return goals + [goal for goal in changes if goal.virtue and not goal.destroy]


def won_to(members: Members, goal: Goal) -> Mask:
    """The members for whom a goal has come about, by play or in the world file."""
    won, bloc = members.converted(goal), members.bloc
    if goal.virtue:
        feelings = bloc.intimacies if goal.aim == "intimacy" else bloc.failings
        is_written = any((f.toward, f.virtue) == (goal.node, goal.virtue) for f in feelings)
        return ~members.converted(goal.opposite) if is_written != goal.destroy else won
    if goal.aim == "motivation" and goal.deed and bloc.motivation.act == goal.deed.act:
        return ~members.converted(Goal("motivation", destroy=True))
    return won


def convert(members: Members, goal: Goal, who: Mask, speaker: str) -> None:
    """These members Capitulate. For those once won the other way, a trait just goes back."""
    if not who.any():
        return
    undone = who & members.converted(goal.opposite)
    acts = goal.deed.act.opposites() if goal.aim == "task" and goal.deed else ()
    for contrary in (goal.opposite, *map(Goal.task, acts[1:])):
        release(members, contrary, who)
    _strike(members, Wavering, goal, who)
    gained = who & ~undone if goal.virtue else who
    named = members.blank(Converts, goal=goal, speaker=speaker)
    won = members.world.get(Converts, members.crowd, key=named.key) or named
    members.store(won, members.converted(goal) | gained)
    if won.speaker != speaker:
        credit = members.blank(Credit, goal=goal, speaker=speaker)
        members.store(credit, members.column(credit) | gained)


def credited(members: Members, won: Converts) -> dict[str, Mask]:
    """A goal's converts, by who won them."""
    later = {each.speaker: members.column(each) > 0 for each in _over(members, Credit, won.goal)}
    first = members.column(won) > 0
    for theirs in later.values():
        first &= ~theirs
    return later | {won.speaker: first | later.get(won.speaker, False)}


def release(members: Members, goal: Goal, who: Mask) -> None:
    if who.any():
        _strike(members, Converts, goal, who)
        _strike(members, Credit, goal, who)


def _over(members: Members, kind: type[C], goal: Goal) -> list[C]:
    return [each for each in members.stored(kind) if each.goal.contested == goal.contested]


def _strike(members: Members, kind: type[C], goal: Goal, who: Mask) -> None:
    for fact in _over(members, kind, goal):
        if (column := members.column(fact))[who].any():
            members.store(fact, column * ~who)


def drift_back(members: Members, seed: int) -> None:
    """House: each changed member rolls that Virtue, and may return to its authored self."""
    needed = members.world.house.return_successes
    for change in members.stored(Converts):
        dots = members.rating(change.goal.virtue or "conviction")
        pools = [Pool(dice, die=EXALTED) for dice in range(int(dots.max(initial=0)) + 1)]
        rolled = Rolls(pools, dots.astype(np.intp)).successes(stable_hash(seed, change.key))
        release(members, change.goal, rolled >= needed)


def share_won(world: World, crowd: str, goal: Goal) -> float:
    """The part of a crowd, from 0 to 1, that is won to a goal."""
    return part_of(blocs_of(world, crowd), lambda members: won_to(members, goal))


def part_of(blocs: list[Members], counts: Callable[[Members], Mask]) -> float:
    counted = np.concatenate([counts(each)[each.present] for each in blocs])
    return int(np.count_nonzero(counted)) / max(1, len(counted))
