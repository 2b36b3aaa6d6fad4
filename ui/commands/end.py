from typing import Any

import attrs
import click

from ...rules.time import SPANS, Span
from ...table.scenes.passing import pass_time
from ..output import if_slow
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table(campaign_only=True, witnessed=False)
@click.argument("span", type=click.Choice(SPANS, case_sensitive=False))
@click.argument("count", type=click.IntRange(1, 1000), default=1)
def command(sitting: TableCommand, span: Span, count: int) -> dict[str, Any]:
    """End a scene, day, session or story, with all that fades and heals.

    Nobody acts meanwhile; `run` is for days in which the town does.
    """
    sitting.seat.unsaid.add("roll")
    for _ in if_slow(range(count)):
        sitting.play(pass_time(sitting.table, span))
    now = sitting.world.calendar
    sitting.lines.append(
        f"It is day {now.day}: scene {now.scene}, session {now.session}, story {now.story}."
    )
    return attrs.asdict(now)
