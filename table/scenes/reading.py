"""Reading a person: one roll, and then a choice of what to learn."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from ...agents import tactics
from ...agents.personality.rules import Decision
from ...agents.policy import because
from ...npcs.graph.ties import Scrutiny
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.pools import reading_pool
from ...rules.dice import net_successes
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ..engine.checks import check_two
from ..engine.choosing import Wording, choose
from ..engine.rolling import HIDING, choose_pair, effort, opposed
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from ..engine.willpower import summon_will
from . import events
from .insights import Insights


@resumable
def read(
    table: Table,
    reader: str,
    target: str,
    goal: Goal | None = None,
    *,
    seeking: Sequence[str] = (),
    dice: int = 0,
    all_came_up: bool = False,
    decision: Decision | None = None,
    is_critical: bool = False,
) -> Scene[list[str]]:
    """Returns what was learned. An NPC buys what it is `seeking`, then what serves its goal."""
    check_two(reader, target)
    world = table.world
    if world.get(Scrutiny, reader, target):
        raise SuasionError(f"{reader} has already read {target} in this scene. Try in another.")
    summon_will(table, reader)
    pair = yield from study(table, reader, target, decision)
    purpose, pool = Phrase("for.pair", pair=pair), reading_pool(world, reader, pair, dice)
    pool, bought = yield from effort(table, reader, purpose, pool, [reader])
    rolled = yield from opposed(
        table, reader, purpose, pool, [reader], bought, is_critical=is_critical
    )
    guard = tactics.hiding_pool(world, target)
    hidden = yield from opposed(table, target, HIDING, guard, [reader], is_critical=is_critical)
    net = net_successes(rolled.successes, hidden.successes, 0)
    return (
        yield from end_reading(
            table, Scrutiny(reader, target, net, pair.ability), goal, seeking, all_came_up
        )
    )


def study(table: Table, reader: str, target: str, decision: Decision | None) -> Scene[Pair]:
    table.record(events.Studied(reader, target, outcome="read"), decision)
    return choose_pair(table, reader, target, "reading", tactics.READING_PAIRS, aberrant=False)


def end_reading(
    table: Table,
    scrutiny: Scrutiny,
    goal: Goal | None,
    seeking: Sequence[str] = (),
    all_came_up: bool = False,
) -> Scene[list[str]]:
    reader, target = scrutiny.who, scrutiny.toward
    table.world.put(scrutiny)
    wanted = [*seeking, *tactics.worth_reading(table.world.seen_by(reader), target, goal)]
    learned = yield from buy_insights(table, reader, target, wanted, all_came_up)
    if not learned:
        nothing = Phrase("found.nothing", who=reader, about=target)
        table.record(events.Learnt(reader, target, nothing, outcome="nothing"), only=[reader])
    return learned


def buy_insights(
    table: Table, reader: str, target: str, wanted: Sequence[str] = (), all_came_up: bool = False
) -> Scene[list[str]]:
    """Spend what is left of this scene's reading. A purchase that finds nothing is not made."""
    world, learned = table.world, []
    empty: set[str] = set()
    with_ratings = table.is_watched or any(want.startswith("rating") for want in wanted)
    while successes := (scrutiny := world.of(Scrutiny, reader, target)).successes:
        insights = Insights(table, reader, target, scrutiny.ability, all_came_up)
        offered = insights.costs(with_ratings).items()
        shop = {key: cost for key, cost in offered if cost <= successes and key not in empty}
        best = next((key for want in wanted for key in shop if key.startswith(want)), "done")
        wording = partial(_shop_window, shop, successes)
        decision = yield from choose(
            table, reader, "insight", [*shop, "done"], because(best), target, wording
        )
        if decision.move == "done":
            break
        if found := insights.find(decision.move):
            world.put(evolve(scrutiny, successes=successes - shop[decision.move]))
            learned.append(
                table.record(
                    events.Learnt(reader, target, found, outcome=decision.move), only=[reader]
                )
            )
        else:
            empty.add(decision.move)
            if world.sheet(reader).pc:
                table.record(
                    events.Learnt(reader, target, Phrase("found.empty"), outcome="empty"),
                    only=[reader],
                )
    return [(event.seen_by(reader) or event).text for event in learned]


def _shop_window(shop: dict[str, int], successes: int) -> Wording:
    """Of the ratings only one is listed, to show how they are asked for."""
    options = {}
    for key, cost in shop.items():
        row, _, which = key.partition(" ")
        if row != "rating" or which == "wits":
            options[key] = Phrase(row, which=Quote(which), cost=cost)
    return Wording({"successes": successes}, options | {"done": Phrase("done")})
