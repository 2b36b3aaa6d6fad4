"""Starting a duel: the goal, the pairs and the equipment."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from ...agents import wants
from ...agents.deeds import GRAVE, gravity
from ...agents.personality.rules import Decision
from ...agents.policy import because
from ...npcs.graph.ties import Preparation, Standoff
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Quote
from ...npcs.terms.judging import judge
from ...npcs.terms.leverage import footing
from ...npcs.terms.pools import armed, duelist, invoked, usable
from ...rules import duel as rules
from ...rules.duel import Duel, Side
from ...rules.equipment import best_of_each_kind
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ..consequences.revealing import learn_paradigm
from ..engine.checks import check_may_contest, check_undefeated, contest
from ..engine.choosing import Wording, choose
from ..engine.saved import resumable
from ..engine.steps import Outcome, Scene
from ..engine.table import Table
from ..engine.willpower import summon_will
from . import events
from .bargains import give_in
from .deeds import confront
from .duel_turns import ENDINGS, Duelist, DuelScene, choose_pairs
from .meeting import meet


def prepare_for(table: Table, who: str, foe: str) -> None:
    """Give this scene to preparing; a duel in the next one starts with full prepared dice."""
    summon_will(table, who)
    table.world.put(Preparation(who, foe, table.world.calendar.scene))
    table.record(events.Prepared(who, foe), only=[who])


WORTH_A_BRIDGE = 9
"""House: unattended, no bridge is burned over a lesser stake, unless the deed is grave."""


@resumable
def duel(
    table: Table,
    aggressor: str,
    defender: str,
    deed: Deed,
    turns: int | None = None,
    *,
    dice: int = 0,
    decision: Decision | None = None,
    items: Sequence[str] = (),
    their_items: Sequence[str] = (),
    pause: int = 0,
) -> Scene[Outcome]:
    """The aggressor would have the defender do one deed.

    After `pause` turns the duel is left standing. The next one over that deed takes it up.
    """
    world = table.world
    check_undefeated(world, aggressor, defender)
    if standing := world.get(Standoff, aggressor, defender, str(deed.act)):
        world.drop(standing, contest(world, aggressor, defender, deed.act))
    check_may_contest(world, aggressor, defender, deed.act)
    confront(table, aggressor, defender)
    world.put(contest(world, aggressor, defender, deed.act))
    yield from meet(table, aggressor, defender)
    table.record(events.Pressed(aggressor, defender, deed, bool(standing)), decision)
    if judge(world, defender, deed.acts).forbidden:
        learn_paradigm(world, aggressor, defender)
        table.record(events.Balked(defender, aggressor, outcome="impossible"))
        return Outcome(False, "duel", "impossible")
    worth = wants.stake(world, aggressor, deed)
    price = wants.price_of_giving_in(world, defender, Goal.task(deed), aggressor)
    was = standing or Standoff(aggressor, defender)
    people = [
        (
            yield from _take_up_arms(
                table, aggressor, defender, worth, items, was.pairs, was.items, dice
            )
        ),
        (
            yield from _take_up_arms(
                table, defender, aggressor, price, their_items, was.their_pairs, was.their_items
            )
        ),
    ]
    limit = turns or (standing.turns_left if standing else world.house.duel_turns)
    state = Duel(_side(table, people[0]), _side(table, people[1]), limit, world.house.most_actions)
    state.footing = footing(world, aggressor, defender)
    state.their_footing = footing(world, defender, aggressor)
    ours, theirs = state.aggressor, state.defender
    if table.unattended and ours.stake < WORTH_A_BRIDGE and gravity(world, deed) < GRAVE:
        ours.may_burn = theirs.may_burn = 0
    if standing:
        ours.prepared = max(ours.prepared, standing.prepared)
        theirs.prepared = max(theirs.prepared, standing.their_prepared)
    yield from DuelScene(table, state, people).run(pause and limit - pause)
    if state.step != rules.OVER:
        gear, their_gear = (tuple(item.name for item in person.gear) for person in people)
        left = Standoff(aggressor, defender, deed, state.turns_left, ours.prepared, theirs.prepared)
        pairs, their_pairs = ((person.attack, person.defense) for person in people)
        left = left.but(pairs=pairs, their_pairs=their_pairs)
        world.put(left.but(items=gear, their_items=their_gear))
        table.record(events.LeftStanding(aggressor, defender, state.turns_left))
        return Outcome(False, "duel", "standing", turns=pause)
    won = state.winner == rules.AGGRESSOR
    if won:
        give_in(table, defender, deed, aggressor)
    return Outcome(
        won, "duel", ENDINGS[state.ending], turns=min(limit, limit - state.turns_left + 1)
    )


def _take_up_arms(
    table: Table,
    who: str,
    foe: str,
    stake: float,
    items: Sequence[str],
    pairs: tuple[Pair, ...],
    held: tuple[str, ...] | None,
    dice: int = 0,
) -> Scene[Duelist]:
    attack, defense = yield from choose_pairs(table, who, foe, held=pairs)
    gear = invoked(table.world, who, foe, items)
    for name in () if items else held or ():
        with suppress(SuasionError):  # It has been lost since the duel was left standing.
            gear += invoked(table.world, who, foe, [name])
    if not (items or held):
        gear = best_of_each_kind(usable(table.world, who, foe))
    if gear:
        names = tuple(item.name for item in gear)
        advice = (
            because("bare") if held == () and not items else because("invoke", "It can only help.")
        )
        wording = partial(Wording, {"items": tuple(map(Quote, names))})
        moves = ("invoke",) if items else ("invoke", "bare")
        decision = yield from choose(table, who, "equipment", moves, advice, foe, wording)
        if decision.move == "invoke":
            table.record(events.Invoked(who, foe, names))
        else:
            gear = ()
    return Duelist(who, foe, stake, attack, defense, gear, dice)


def _side(table: Table, person: Duelist) -> Side:
    world = table.world
    side = duelist(world, person.name, person.foe, person.attack, person.gear)
    side.stake, side.bridge = person.stake, wants.bridge_price(world, person.name, person.foe)
    if preparation := world.get(Preparation, person.name, person.foe):
        world.drop(preparation)
    return armed(side, world, person.name, person.attack, person.defense, person.dice)
