"""The night's turns of events, each as an intent, so that the GM can veto it."""

from collections.abc import Iterator, Sequence

from ....agents.caring import spokesman
from ....agents.planning.intent import Intent
from ....npcs.graph.fact import Change
from ....npcs.graph.ties import Secret
from ....npcs.graph.turns import Turn
from ....npcs.sheets.names import EVERYONE
from ...engine.table import Table
from ...scenes.outcomes import let_slip
from .ambitions import ambitions, forget_aims
from .bullies import bullies
from .factions import factions, offices
from .feuds import feuds, inquiries
from .lapses import drift, lapses
from .lives import deaths
from .night import Night
from .sides import sides


def _answers(night: Night) -> Iterator[Turn]:
    """To the deeds that were learned of today."""
    for turn in night.world.every(Turn):
        night.world.drop(turn)
        if night.world.is_free(turn.who) and not night.world.is_gone(turn.toward):
            yield turn


SOURCES = (
    inquiries,
    _answers,
    deaths,
    lapses,
    feuds,
    factions,
    offices,
    sides,
    bullies,
    drift,
    ambitions,
)


def night_turns(table: Table, today: Sequence[Change]) -> Iterator[Intent]:
    """Each is played, or passed over, before the next is thought of."""
    world = table.world
    for before, after in ((change.before, change.after) for change in today):
        if isinstance(before, Secret) and isinstance(after, Secret):
            let_slip(table, after, {*after.known_by} - {*before.known_by, EVERYONE})
    night = Night(table, world, world.calendar.day)
    for turn in (turn for source in SOURCES for turn in source(night)):
        yield Intent(
            "turn",
            spokesman(world, turn.who) or turn.who,
            turn.toward if turn.toward != turn.who else "",
            turn.why,
            faction=turn.faction,
            rests_on=turn.follows,
            aim=next((aim for aim in turn.aims if not aim.ending), None),
            storyline=turn.storyline,
            turn=turn,
        )
    forget_aims(night)
