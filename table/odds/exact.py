"""The GM's calculator: exact chances, with no rolls and nobody spending Willpower."""

from collections.abc import Callable, Iterable, Sequence

from attrs import frozen

from ...npcs.graph.cast import Cast
from ...npcs.sheets.deed import confronting
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.defense import Argument, defense
from ...npcs.terms.judging import pointless, toll_for, unable
from ...npcs.terms.pools import across_bridge, attack_pool, duelist, invoked
from ...npcs.terms.reaction import reaction_chances, see_through_chance, standing
from ...npcs.terms.sway import Attempt, terms
from ...npcs.world import World
from ...rules.debate import ATTACKS_IN_WRITING
from ...rules.dice import EXALTED, Pool
from ...rules.duel import Duel
from ...rules.errors import SuasionError
from ...rules.plans import parse_plan
from ...rules.ratings import Pair
from ...rules.words import keyword
from ..engine.checks import check_two, check_undefeated
from ..narration.narrator import say
from .rolls import botch_chance, net_chances

Parts = tuple[tuple[str, int], ...]


@frozen
class SwayOdds:
    difficulty: int
    sway: list[float]
    """The chance of 0, 1, 2... points."""
    botch: float
    pool: str
    resistance: str
    parts: Parts
    notes: list[str]


@frozen
class DuelOdds:
    win: float
    """The aggressor's chance."""
    turns: int
    notes: list[str]


@frozen
class DebateOdds:
    defense: int
    obligations: list[float]
    """The chance of 0, 1, 2..."""
    tier: int
    pool: str
    parts: Parts
    notes: list[str]


@frozen
class ReactionOdds:
    modifier: int
    reputation: int
    results: dict[str, float]
    parts: Parts
    notes: list[str]


def sway_odds(cast: Cast, actor: str, target: str, attempt: Attempt) -> SwayOdds:
    check_two(actor, target)
    met = terms(cast, actor, target, attempt)
    return SwayOdds(
        met.difficulty,
        net_chances(cast, actor, met.pool, target, met.resistance, met.difficulty).tolist(),
        botch_chance(cast, actor, met.pool),
        str(met.pool),
        str(met.resistance),
        met.parts,
        [*_dice_note(met.weapons), *_stand_ins(cast, (actor, attempt.pair))],
    )


def duel_odds(
    cast: Cast,
    aggressor: str,
    defender: str,
    using: Pair,
    against: Pair,
    plans: tuple[str, str] = ("best", "best"),
    turns: int | None = None,
    items: Sequence[str] = (),
    their_items: Sequence[str] = (),
    dice: int = 0,
    progress: Callable[[Sequence[int]], Iterable[int]] = iter,
) -> DuelOdds:
    """Each plan is one for every turn, or `best`."""
    from ...agents.solver.solution import win_chance

    check_two(aggressor, defender)
    check_undefeated(cast, aggressor, defender)
    gear = invoked(cast, aggressor, defender, items)
    their_gear = invoked(cast, defender, aggressor, their_items)
    duel = Duel(
        duelist(cast, aggressor, defender, using, gear, dice),
        duelist(cast, defender, aggressor, against, their_gear),
        turns_left=turns or cast.house.duel_turns,
        most_actions=cast.house.most_actions,
    )
    ours, theirs = (None if keyword(plan) == "best" else parse_plan(plan) for plan in plans)
    notes = _stand_ins(cast, (aggressor, using), (defender, against))
    duel.aggressor.willpower -= min(
        duel.aggressor.willpower, _toll(cast, aggressor, defender, notes)
    )
    if None in (ours, theirs):
        notes.append("Best is among Reject and plans of one or two actions; it leaves out a third.")
    return DuelOdds(win_chance(duel, (ours, theirs), progress), duel.turns_left, notes)


def debate_odds(
    cast: Cast,
    actor: str,
    target: str,
    using: Pair,
    goal: Goal,
    argument: Argument = Argument(),
    dice: int = 0,
) -> DebateOdds:
    check_two(actor, target)
    notes = _stand_ins(cast, (actor, using))
    _toll(cast, actor, target, notes)
    if goal.paradigm and isinstance(cast, World) and cast.sheet(target).has_paradigm:
        cast = cast.copy()
        cast.put_sheet(cast.sheet(target).with_paradigm(None))
        notes.append("This assumes the old Paradigm destroyed, so that Virtues count as 0.")
    if problem := pointless(cast, target, goal):
        if goal.destroy:
            raise SuasionError(f"{problem} Choose another goal.")
        notes.append(problem)
    resists = defense(cast, target, goal, argument)
    if goal.aim == "task" and goal.deed and resists.tier > goal.deed.circle:
        notes.append(f"The Task is raised to circle {resists.tier} by what it goes against.")
    if argument.frame and resists.base and not resists.taken_off:
        notes.append("The framing takes off nothing: no such trait favors this goal.")
    pool = attack_pool(cast, actor, using, dice)
    if using.ability in ATTACKS_IN_WRITING:
        notes.append("Linguistics attacks only in writing.")
    if difficulty := across_bridge(cast, actor, target):
        notes.append(f"A burned bridge adds {difficulty} to the difficulty.")
    net = net_chances(cast, actor, pool, target, Pool(resists.dice, die=EXALTED), difficulty)
    return DebateOdds(resists.dice, net.tolist(), resists.tier, str(pool), resists.parts, notes)


def reaction_odds(cast: Cast, viewer: str, subject: str) -> ReactionOdds:
    check_two(viewer, subject)
    stands = standing(cast, viewer, subject)
    notes = []
    if through := see_through_chance(cast, viewer, subject):
        real = standing(cast, viewer, subject, sees_through=True).modifier
        notes.append(
            f"{viewer} sees through the act {through}% of the time, and then has {real:+}."
        )
    results = reaction_chances(cast, viewer, subject)
    return ReactionOdds(
        stands.modifier,
        stands.reputation,
        results,
        tuple((say(what), n) for what, n in stands.parts),
        notes,
    )


def _toll(cast: Cast, actor: str, target: str, notes: list[str]) -> int:
    """The Willpower that it takes to start, which is added to the notes."""
    deed = confronting(cast.face_of(target))
    if (cost := toll_for(cast, actor, deed)) or unable(cast, actor, deed):
        notes.append(unable(cast, actor, deed) or f"It costs {actor} {cost} Willpower to {deed}.")
    return cost


def _dice_note(weapons: Parts) -> list[str]:
    listed = ", ".join(f"{what} {dice:+}" for what, dice in weapons)
    return [f"The dice include: {listed}."] if weapons else []


def _stand_ins(cast: Cast, *rolls: tuple[str, Pair]) -> list[str]:
    used = [(who, pair, cast.sheet(who).rolled_as(pair)) for who, pair in rolls]
    return [
        say(Phrase("StoodIn", actor=who, ability=Quote(pair.ability), used=Quote(other.ability)))
        for who, pair, other in used
        if other != pair
    ]
