"""Councils, and their chances, from names and goals as a person types them."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Annotated

from attrs import evolve, frozen

from ...npcs.graph.ties import Membership
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import PARTY
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.words import Between, folded
from ..engine.policies import Policies
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.council import CouncilVerdict
from ..scenes.council import council as hold_council
from ..scenes.risks import RatedRisk, once_rated, presumed, rate_goal
from . import signatures as arg
from .names import deed_asked, find_holder, find_named, find_people, goal_sought
from .signatures import Help, operation

Backers = Annotated[Sequence[str], Help("Who speaks for it, petitioner first.", "NAME...")]
Against = Annotated[Sequence[str], Help("Who speaks against it.", "NAME...")]
HelpedBy = Annotated[
    Sequence[str],
    Help("Lends dice to the first player who speaks, or to NAME=SPEAKER.", "NAME..."),
]
Rounds = Annotated[int | None, Between(1, 10), Help("How often each speaks.")]


@frozen
class CouncilOdds:
    win: float
    margin: float
    """The chance is sampled, and within this of the truth 19 times in 20."""
    samples: int
    backers: tuple[str, ...]
    opponents: tuple[str, ...]
    votes: dict[str, float]
    """Each decider's chance of being for it."""
    notes: list[str]


@resumable
@operation
def council(
    table: Table,
    decider: str,
    goal: str | Goal,
    *,
    backers: Backers,
    against: Against = (),
    helped_by: HelpedBy = (),
    rounds: Rounds = None,
    text: arg.Text = "",
    involves: arg.Involves = (),
    danger: arg.Danger = None,
    dice: arg.Dice = 0,
) -> Scene[CouncilVerdict]:
    """Speakers for and against, and one verdict.

    `decider` is a character; or, for a vote, a faction or several names with commas between.
    Witnesses may join in. Give the goal before any list of names.
    """
    world = table.world
    ours, theirs = find_named(world, backers), find_named(world, against)
    if not ours:
        raise SuasionError("nobody speaks for it. Name at least one who does.")
    deciders = _deciders(world, decider, ours[0])
    aim = goal_sought(world, ours[0], deciders[0], goal, involves)
    if aim.deed and (text or danger is not None):
        # Other words may mean another deed than the act alone was taken for.
        is_reworded = text and isinstance(goal, str)
        deed = Deed(aim.deed.act, circle=aim.deed.circle) if is_reworded else aim.deed
        deed = deed_asked(world, ours[0], deciders[0], deed, text, involves, danger=danger)
        aim = evolve(aim, deed=deed)
    helpers = _helpers(world, helped_by, (*ours, *theirs))
    return once_rated(
        rate_goal(table, deciders[0], ours[0], aim),
        lambda aim: hold_council(
            table, deciders, aim, ours, theirs, helpers=helpers, dice=dice, rounds=rounds
        ),
    )


@operation
def council_odds(
    world: World,
    decider: str,
    goal: str | Goal,
    *,
    backers: Backers,
    against: Against = (),
    witnesses: Annotated[Sequence[str], Help("Present too, and may join in.", "NAME...")] = (),
    helped_by: HelpedBy = (),
    rounds: Rounds = None,
    text: arg.Text = "",
    involves: arg.Involves = (),
    danger: arg.Danger = None,
    dice: arg.Dice = 0,
    samples: Annotated[int, Between(10, 10_000), Help("How many councils to play.")] = 200,
    seed: arg.Seed = 0,
    policies: Policies | None = None,
    progress: arg.Progress = iter,
) -> CouncilOdds:
    """The chance that a council grants a goal, sampled by playing it many times."""
    table = Table(world.copy(), seed, policies=policies, auto=True)
    table.onlookers, table.keeps_details = find_people(world, witnesses), False
    wins, ayes = 0, Counter[str]()
    for _ in progress(range(samples)):
        table.world.rewind()
        table.events = []
        scene = council(
            table,
            decider,
            goal,
            backers=backers,
            against=against,
            helped_by=helped_by,
            rounds=rounds,
            text=text,
            involves=involves,
            danger=danger,
            dice=dice,
        )
        verdict = table.play(scene)
        wins += verdict.won
        ayes.update({name: int(is_for) for name, is_for in verdict.votes.items()})
    # Two wins and two losses are added, so that a run of either still has a margin.
    share = (wins + 2) / (samples + 4)
    margin = 1.96 * sqrt(share * (1 - share) / (samples + 4))
    present = (*verdict.backers, *verdict.opponents, *verdict.votes, *table.onlookers)
    has_player = any(map(world.is_player, present))
    notes = ["Players' characters are taken to choose as their personalities would."] * has_player
    for event in (each for each in table.events if isinstance(each, RatedRisk)):
        notes += presumed(world, event.actor, verdict.backers[0], event.deed)[1]
    votes = {name: count / samples for name, count in ayes.items()}
    return CouncilOdds(
        wins / samples, margin, samples, verdict.backers, verdict.opponents, votes, notes
    )


def _deciders(world: World, typed: str, petitioner: str) -> tuple[str, ...]:
    """Of a faction, its leader first, and no member whom a vote would expose to the petitioner."""
    is_one = "," in typed and folded(typed) in map(folded, world.nodes())
    found: list[str] = []
    for part in [typed] if is_one else [*filter(None, map(str.strip, typed.split(",")))] or [typed]:
        if folded(part) == PARTY:
            found += find_people(world, [part])
        elif world.is_character(name := find_holder(world, part)):
            found.append(name)
        else:
            members = filter(world.is_free, (tie.who for tie in world.into(Membership, name)))
            if not (voters := [who for who in members if name in world.factions(who, petitioner)]):
                raise SuasionError(f"{name} has no free member whom {petitioner} knows of.")
            leader = world.faction(name).leader
            found += sorted(voters, key=lambda who: (who != leader, who))
    return tuple(dict.fromkeys(found))


def _helpers(world: World, typed: Sequence[str], speakers: Sequence[str]) -> dict[str, list[str]]:
    usual = next((name for name in speakers if world.sheet(name).pc), speakers[0])
    whom: dict[str, str] = {}
    for each in typed:
        helper, _, named = each.partition("=")
        if (speaker := world.find(named) if named else usual) not in speakers:
            raise SuasionError(f"{speaker} does not speak, so cannot be helped. Name a speaker.")
        whom |= dict.fromkeys(find_named(world, [helper], but=speakers), speaker)
    return {one: [name for name in whom if whom[name] == one] for one in whom.values()}
