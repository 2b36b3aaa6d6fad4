from typing import Any

import click

from ...rules.words import Between, number
from ...table.gm.rulings import MOST_AWARDS, award
from ..deeds import TAKES_SIGNED_NUMBERS
from ..sitting import TableCommand, at_the_table


@click.command(context_settings=TAKES_SIGNED_NUMBERS)
@at_the_table(campaign_only=True, rolls=False)
@click.argument("name")
@click.argument("points")
@click.argument("audience", default="public")
@click.option("--for", "why", default="", metavar="TEXT", help="What earned it.")
def command(
    sitting: TableCommand, name: str, points: str, audience: str, why: str
) -> dict[str, Any]:
    """Give a character or persona reputation: 1, 0.5, or -2 to take it away."""
    who = sitting.world.find(name, personas=True)
    amount = number(points, float, Between(-MOST_AWARDS, MOST_AWARDS), "POINTS")
    return {"awards": award(sitting.table, who, amount, audience, why)}
