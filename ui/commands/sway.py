from typing import Any

import click

from ...npcs.graph.ties import Rapport
from ...rules.ratings import Pair
from ...rules.time import parse_minutes
from ...table.gm.scenes import deed_asked, sway_once
from ..deeds import two_arguments, using_option
from ..options import dice_option
from ..sitting import TableCommand, at_the_table


@click.command()
@at_the_table()
@two_arguments
@using_option
@click.option("--time", default="day", show_default=True, help="Time taken: 10m, 1h, day.")
@click.option("--intimate", is_flag=True, help="Try for Intimate Sway.")
@click.option("--demand", multiple=True, metavar="ACT", help="Face this act's armor: 'harm Pell'.")
@click.option("--armor", type=click.IntRange(0, 100), default=0, help="More armor, set by hand.")
@click.option(
    "--item", "items", multiple=True, metavar="NAME", help="Invoke an item, or influence."
)
@click.option("--their-influence", "against_influence", is_flag=True, help="The target's position.")
@click.option(
    "--trade-mega", "mega_traded", type=click.IntRange(0, 5), default=0, help="Mega dots."
)
@dice_option
def command(
    sitting: TableCommand,
    actor: str,
    target: str,
    using: str | None,
    time: str,
    demand: tuple[str, ...],
    **how: Any,
) -> dict[str, Any]:
    """One roll for Sway over TARGET, to spend with `demand`."""
    world, (actor, target) = sitting.world, sitting.two(actor, target)
    how["minutes"] = parse_minutes(time)
    how["demand"] = tuple(deed_asked(world, actor, target, act) for act in demand)
    pair = Pair.parse(using) if using else None
    net = sitting.play(sway_once(sitting.table, actor, target, pair, **how))
    held = world.of(Rapport, actor, target)
    return {"net": net, "casual": held.casual, "intimate": held.intimate}
