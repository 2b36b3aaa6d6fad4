from typing import Any

import click

from ...npcs.graph.goal_parsing import parse_act
from ...npcs.sheets.deed import Deed
from ...table.scenes.deeds import perform
from ..deeds import ACT_HELP, marks, words_argument
from ..sitting import TableCommand, at_the_table


@click.command(epilog=ACT_HELP)
@at_the_table(campaign_only=True, rolls=False)
@click.argument("name")
@words_argument("act")
@click.option("--text", help="How to say it, after 'to': 'lift the seal'.")
@click.option("--involves", multiple=True, metavar="ACT", help="What it also amounts to.")
@click.option("--for", "asker", metavar="NAME", help="Compelled by this character.")
def command(
    sitting: TableCommand, name: str, act: str, asker: str | None, **given: Any
) -> dict[str, Any]:
    """Log a deed that was role-played, with its cost and what its witnesses make of it."""
    world = sitting.world
    deed = Deed(parse_act(world, act), **marks(world, **given))
    behest = world.find(asker) if asker else ""
    return {"willpower": perform(sitting.table, world.find(name), deed, at_behest_of=behest)}
