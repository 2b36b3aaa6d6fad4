from typing import Any

import click

from ...table.gm.scenes import settle_tasks
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table(campaign_only=True)
@click.argument("name")
def command(sitting: TableCommand, name: str) -> dict[str, Any]:
    """NAME does, puts off or abandons each Task that it has accepted."""
    return {"done": sitting.play(settle_tasks(sitting.table, sitting.world.find(name)))}
