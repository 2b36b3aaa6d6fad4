from typing import Any

import click

from ...rules.sway import EXTENSIONS
from ...table.gm.scenes import deed_asked
from ...table.scenes.sway import demand
from ..deeds import ACT_HELP, deed_options, marks, two_arguments, words_argument
from ..sitting import TableCommand, at_the_table


@click.command(epilog=ACT_HELP)
@at_the_table()
@two_arguments
@words_argument("act")
@click.option("--lasts", type=click.Choice(list(EXTENSIONS)), default="once", show_default=True)
@click.option("--extension", type=click.IntRange(0, 100), default=0, help="Your price for longer.")
@deed_options
@click.option("--changes", type=click.Choice(["belief", "demeanor", "nature", "personality"]))
@click.option("--self-harm", is_flag=True, default=None, help="The act harms the one who does it.")
def command(
    sitting: TableCommand,
    actor: str,
    target: str,
    act: str,
    lasts: str,
    extension: int,
    **given: Any,
) -> dict[str, Any]:
    """Spend Sway to have TARGET do something."""
    actor, target = sitting.two(actor, target)
    deed = deed_asked(sitting.world, actor, target, act, **marks(sitting.world, **given))
    return {"answer": sitting.play(demand(sitting.table, actor, target, deed, lasts, extension))}
