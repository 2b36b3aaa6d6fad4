"""The night's turns of events, each as a happening that the GM can veto."""

from collections.abc import Iterator

from ...agents.caring import spokesman
from ...agents.planning.planner import Intent, Town
from ...npcs.graph.turns import Turn
from ...npcs.terms.conditions import is_open
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.outcomes import take_turn
from .upshot import Upshot


def night_turns(table: Table, town: Town) -> Iterator[Intent]:
    """Each is played, or passed over for good, before the next is thought of."""
    world = table.world
    for turn in world.every(Turn):
        world.drop(turn)
        if world.is_free(turn.who) and is_open(world, turn.effects):
            yield _intent(turn, spokesman(world, turn.who) or turn.who)


def _intent(turn: Turn, actor: str) -> Intent:
    return Intent(
        "turn",
        actor,
        turn.toward if turn.toward != turn.who else "",
        turn.why,
        faction=turn.faction,
        rests_on=turn.follows,
        aim=next((aim for aim in turn.aims if not aim.ending), None),
        storyline=turn.storyline,
        turn=turn,
    )


def play_turn(table: Table, intent: Intent) -> Scene[Upshot]:
    yield from ()
    turn = intent.turn
    assert turn
    take_turn(table, turn)
    if turn.is_public:
        return Upshot(turn.says, turn.weight, True, "public", turn.says)
    return Upshot(turn.says, turn.weight, True)
