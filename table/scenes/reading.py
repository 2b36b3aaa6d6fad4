"""Reading a person: one roll, and then a choice of what to learn."""

from collections.abc import Sequence

from attrs import evolve

from ...agents import tactics
from ...agents.personality.rules import Decision
from ...npcs.graph.ties import Scrutiny
from ...npcs.sheets.goal import Goal
from ...npcs.terms.pools import exalted_pool
from ...rules.dice import Pool, net_successes
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ...rules.words import counted
from ..engine.checks import check_two
from ..engine.rolling import choose_pair, opposed, opposed_with_effort, own_view
from ..engine.steps import Option, Scene
from ..engine.table import Table, because, choose
from ..engine.willpower import summon_will
from .insights import Insights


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
) -> Scene[list[str]]:
    """Returns what was learned. An NPC buys what it is `seeking`, then what serves its goal."""
    check_two(reader, target)
    world = table.world
    if world.get(Scrutiny, reader, target):
        raise SuasionError(f"{reader} has already read {target} in this scene. Try in another.")
    summon_will(table, reader)
    text = f"{reader} studies {target}."
    table.tell("move", reader, target, text, outcome="read", decision=decision)
    pair = yield from choose_pair(
        table, reader, target, "What do you watch for?", tactics.READING_PAIRS, aberrant=False
    )
    guard = tactics.best_pairs(world.sheet(target), tactics.HIDING_PAIRS, mega_counts=False)[0]
    pool, view = _pool(table, reader, pair, dice), own_view(world, reader)
    rolled = yield from opposed_with_effort(
        table, reader, f"for {pair.title}", pool, view, [reader]
    )
    hidden = yield from opposed(
        table, target, "to give nothing away", _pool(table, target, guard), [reader]
    )
    world.put(
        Scrutiny(reader, target, net_successes(rolled.successes, hidden.successes, 0), pair.ability)
    )
    wanted = [*seeking, *tactics.worth_reading(world.seen_by(reader), target, goal)]
    learned = yield from buy_insights(table, reader, target, wanted, all_came_up)
    if not learned:
        text = f"{reader} learns nothing of {target}."
        table.tell("insight", reader, target, text, outcome="nothing", only=[reader])
    return learned


def _pool(table: Table, who: str, pair: Pair, dice: int = 0) -> Pool:
    return exalted_pool(table.world, who, pair, dice, social=pair.ability == "socialize")


def buy_insights(
    table: Table, reader: str, target: str, wanted: Sequence[str] = (), all_came_up: bool = False
) -> Scene[list[str]]:
    """Spend what is left of this scene's reading. A purchase that finds nothing is not made."""
    world, learned = table.world, []
    empty: set[str] = set()
    while successes := (scrutiny := world.of(Scrutiny, reader, target)).successes:
        offered = Insights(table, reader, target, scrutiny.ability, all_came_up).purchases()
        shop = {
            each.key: each for each in offered if each.cost <= successes and each.key not in empty
        }
        if not shop:
            break
        options = [Option(k, p.label, str(p.cost)) for k, p in shop.items() if p.label]
        options.append(Option("done", "Nothing more"))
        best = next((key for want in wanted for key in shop if key.startswith(want)), "done")
        question = f"You have {counted(successes, 'success', 'successes')} to spend on {target}."
        unlisted = [key for key, each in shop.items() if not each.label]
        decision = yield from choose(
            reader, "insight", question, options, because(best), target, unlisted
        )
        if decision.move == "done":
            break
        purchase = shop[decision.move]
        if found := purchase.find():
            world.put(evolve(scrutiny, successes=successes - purchase.cost))
            learned.append(found)
            table.tell("insight", reader, target, found, outcome=purchase.key, only=[reader])
        else:
            empty.add(purchase.key)
            if world.sheet(reader).pc:
                text = "There is nothing of the kind to find, so that costs nothing."
                table.tell("insight", reader, target, text, outcome="empty", only=[reader])
    return learned
