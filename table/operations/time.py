"""Time passing, with nobody acting."""

from typing import Annotated

from ...npcs.graph.states import Calendar
from ...rules.time import Span
from ...rules.words import Between
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.passing import pass_time
from . import signatures as arg
from .signatures import operation


@resumable
@operation
def end(
    table: Table,
    span: Span,
    count: Annotated[int, Between(1, 1000)] = 1,
    *,
    progress: arg.Progress = iter,
) -> Scene[Calendar]:
    """End a scene, day, session or story, with all that fades and heals. Nobody acts meanwhile."""
    for _ in progress(range(count)):
        yield from pass_time(table, span)
    return table.world.calendar
