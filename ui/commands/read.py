from typing import Any

import click

from ...table.gm.scenes import study
from ..deeds import two_arguments, using_option
from ..options import dice_option
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table()
@two_arguments
@click.option("--for", "seeking", multiple=True, metavar="WHAT", help="Such as secret, motivation.")
@click.option("--came-up", is_flag=True, help="The scene touched on it, so prices are not doubled.")
@using_option
@dice_option
def command(
    sitting: TableCommand,
    actor: str,
    target: str,
    seeking: tuple[str, ...],
    came_up: bool,
    using: str | None,
    dice: int,
) -> dict[str, Any]:
    """ACTOR studies TARGET, or spends what is left of this scene's reading."""
    actor, target = sitting.two(actor, target)
    sitting.seat.will_use(actor, using)
    return {"learned": sitting.play(study(sitting.table, actor, target, seeking, dice, came_up))}
