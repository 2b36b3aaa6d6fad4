"""Who in a crowd has been won to what, and how they drift back."""

from collections.abc import Callable

import numpy as np
from attrs import evolve

from ...npcs.graph.crowd_facts import Converts
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.terms.members import Mask, Members, blocs_of
from ...npcs.world import World
from ...rules.acts import CLOSE_ASSOCIATES, VIRTUES, Act
from ...rules.dice import EXALTED, Pool
from .kinds import Rolls


def opposite(goal: Goal) -> Goal:
    """What a heckler argues for."""
    if goal.deed:
        act = goal.deed.act.opposites()[0]
        return evolve(goal, deed=Deed(act, circle=goal.deed.circle))
    return evolve(goal, destroy=not goal.destroy, paradigm=None, involves=())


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
        return ~members.converted(opposite(goal)) if is_written != goal.destroy else won
    if goal.aim == "motivation" and goal.deed and bloc.motivation.act == goal.deed.act:
        return ~members.converted(Goal("motivation", destroy=True))
    return won


def convert(members: Members, goal: Goal, who: Mask, speaker: str) -> None:
    """These members Capitulate. For those once won the other way, a trait just goes back."""
    if not who.any():
        return
    undone = who & members.converted(opposite(goal))
    release(members, opposite(goal), undone)
    gained = who & ~undone if goal.virtue else who
    members.store(
        members.blank(Converts, goal=goal, speaker=speaker), members.converted(goal) | gained
    )


def release(members: Members, goal: Goal, who: Mask) -> None:
    named = members.blank(Converts, goal=goal)
    if who.any() and (fact := members.world.get(Converts, members.crowd, key=named.key)):
        members.store(fact, members.converted(goal) & ~who)


def drift_back(members: Members, seed: int) -> None:
    """House: each changed member rolls that Virtue, and may return to its authored self."""
    needed = members.world.house.return_successes
    for change in members.stored(Converts):
        dots = members.rating(change.goal.virtue or "conviction")
        pools = [Pool(dice, die=EXALTED) for dice in range(int(dots.max(initial=0)) + 1)]
        rolled = Rolls(pools, dots.astype(np.intp)).successes(stable_hash(seed, change.key))
        release(members, change.goal, rolled >= needed)


def share_won(world: World, crowd: str, *goals: Goal) -> float:
    """The part of a crowd, from 0 to 1, that is won to any of these goals."""
    return _share(world, crowd, lambda members: _won_to_any(members, goals))


def support(world: World, crowd: str, faction: str) -> float:
    """The part of a crowd that is in a faction, holds it dear, or does as it has asked."""
    fond = (virtue for virtue in VIRTUES if ("intimacy", virtue) in CLOSE_ASSOCIATES)
    goals = [Goal("intimacy", virtue=virtue, node=faction) for virtue in fond]
    goals.append(Goal.task(Act("help", faction)))
    written = world.faction(faction)
    causes = [each.goal for each in written.agenda if each.who == crowd and not each.goal.destroy]

    def backing(members: Members) -> Mask:
        # A cause counts for a faction only while the last to win anyone to it is one of its own.
        ours = [
            won.goal
            for won in members.stored(Converts)
            if any(won.goal.contested == cause.contested for cause in causes)
            if won.speaker in written.agents or faction in world.factions(won.speaker)
        ]
        belongs = any(place.faction == faction for place in members.bloc.member_of)
        return _won_to_any(members, (*goals, *ours)) | belongs

    return _share(world, crowd, backing)


def _won_to_any(members: Members, goals: tuple[Goal, ...]) -> Mask:
    won: Mask = np.logical_or.reduce([won_to(members, goal) for goal in goals])
    return won


def _share(world: World, crowd: str, counts: Callable[[Members], Mask]) -> float:
    counted = np.concatenate([counts(each)[each.present] for each in blocs_of(world, crowd)])
    return int(np.count_nonzero(counted)) / max(1, len(counted))
