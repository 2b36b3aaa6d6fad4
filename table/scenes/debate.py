"""Starting a debate, or a single social attack."""

from ...agents.debate_terms import Arguer
from ...npcs.graph.ties import Duty
from ...npcs.sheets.goal import Goal
from ...npcs.terms.defense import Argument
from ...npcs.terms.judging import pointless
from ...rules import debate as rules
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ..engine.checks import check_may_contest, check_two, check_unruled, contest, ruled_out
from ..engine.saved import resumable
from ..engine.steps import Outcome, Scene
from ..engine.table import Table
from . import events
from .debate_rolls import SharedRoll
from .debate_turns import DebateScene
from .deeds import confront
from .meeting import meet
from .tasks import settle_task

ENDINGS = {rules.CAPITULATION: "capitulation", rules.BROKEN_OFF: "left", rules.OUT_OF_TIME: "time"}


@resumable
def debate(
    table: Table,
    opener: str,
    other: str,
    goal: Goal,
    counter: Goal | None = None,
    turns: int | None = None,
    *,
    dice: int = 0,
    written: bool = False,
) -> Scene[Outcome]:
    """Each side argues for its goal in turn. With no `counter`, the other only listens."""
    world = table.world
    check_may_contest(world, opener, other, goal.contested)
    confront(table, opener, other)
    world.put(contest(world, opener, other, goal.contested))
    if pointless(world, other, goal):
        table.record(
            events.FoundPointless(other, opener, goal, outcome="impossible"), only=[opener]
        )
        return Outcome(False, "debate", "impossible")
    if not written:
        yield from meet(table, opener, other)
    counter = counter if counter and not pointless(world, opener, counter) else None
    counter = counter if counter and not ruled_out(world, opener, counter.contested) else None
    people = [Arguer(opener, other, goal, dice), Arguer(other, opener, counter)]
    scene = DebateScene(table, people, turns or world.house.debate_turns, written)
    rules.open_debate(scene.state)
    yield from scene.run()
    ending, winner = ENDINGS[scene.state.ending], scene.winner
    won = winner is people[0]
    if winner and winner.goal and winner.goal.aim == "task" and winner.goal.deed:
        task = Duty(winner.foe, winner.name, winner.goal.deed)
        if not (yield from settle_task(table, task)):
            won, ending = False, "promise" if world.current(task) else "abandoned"
    return Outcome(won, "debate", ending, turns=scene.state.turn)


@resumable
def attack(
    table: Table,
    actor: str,
    target: str,
    goal: Goal,
    pair: Pair | None = None,
    argument: Argument | None = Argument(),
    *,
    dice: int = 0,
    written: bool = False,
    turns_left: int = 1,
    shared: SharedRoll | None = None,
) -> Scene[bool]:
    """One social attack. True if the target Capitulates; if not, the pile is left standing.

    The actor chooses its own pair, or its own argument, where that is None.
    """
    check_two(actor, target)
    check_unruled(table.world, target, goal.contested)
    if problem := pointless(table.world, target, goal):
        raise SuasionError(problem)
    if pair and pair.ability in rules.ATTACKS_IN_WRITING and not written:
        raise SuasionError("Linguistics attacks only in writing. Send a letter, or use Presence.")
    confront(table, actor, target)
    if not written:
        yield from meet(table, actor, target)
    people = [
        Arguer(actor, target, goal, dice, pair, argument or Argument()),
        Arguer(target, actor, None),
    ]
    scene = DebateScene(table, people, turns_left, written)
    scene.state.is_single, scene.shared = 1, shared or scene.shared
    if argument:
        yield from scene.attack_with(argument)
    yield from scene.run()
    return scene.winner is not None


def attack_each(
    table: Table,
    actor: str,
    goals: dict[str, Goal],
    pair: Pair | None,
    argument: Argument,
    dice: int = 0,
    written: bool = False,
) -> Scene[list[bool]]:
    """One roll against several people, who each defend and choose, in one another's hearing."""
    roll, gave_in = SharedRoll(), []
    with table.watched_by(table.present(*goals if len(goals) > 1 and not written else ())):
        for target, goal in goals.items():
            using = roll.pair or pair
            scene = attack(
                table, actor, target, goal, using, argument, dice=dice, written=written, shared=roll
            )
            gave_in.append((yield from scene))
    return gave_in
