"""Unattended, a deed is not always done as soon as it is agreed to, nor always seen."""

from ...agents.deeds import days_to_prepare, is_out_of_reach, stock_of
from ...npcs.graph.holds import tied_to
from ...npcs.graph.plans import Plot
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.names import EVERYONE
from ..engine.event import Event
from ..engine.table import Table

NOTICED = 5
"""A deed this grave, unless it is done by stealth, is seen by someone who knows its victim."""


class Undertook(Event, kind="undertaking", leads=True):
    """The target, if there is one, asked it."""

    deed: Deed


def undertake(table: Table, who: str, deed: Deed, asker: str = "") -> Plot | None:
    """Put off a deed that takes preparation or a journey, unless it has had them."""
    world, stock, node = table.world, stock_of(table.world, deed), deed.act.node
    days = days_to_prepare(world, deed, stock)
    is_later = days or is_out_of_reach(world, who, deed, stock)
    if not is_later or world.get(Plot, who, node, deed.act.verb):
        return None
    is_laid = not days or (stock is not None and "lawful" in stock.tags)
    ready, known_by = world.calendar.day + days, (asker,) if asker else ()
    world.put(plot := Plot(who, node, known_by, deed, asker, ready, is_laid, table.storyline))
    table.record(Undertook(who, asker, deed), only=[who, *known_by])
    return plot


def onlookers(table: Table, who: str, deed: Deed) -> list[str]:
    """Who sees a deed of the library done, by how such deeds are `seen`."""
    world, stock, node = table.world, stock_of(table.world, deed), deed.act.node
    if not stock or stock.seen == "secret":
        return []
    if stock.seen == "public":
        return [EVERYONE]
    if not world.is_character(node):
        return []
    near = tied_to(world, node) if stock.gravity >= NOTICED else []
    near = [n for n in near if n != who and world.is_free_npc(n)]
    near = [name for name in near if world.region(name) == world.region(node)]
    return [node, *table.rng.sample(near, min(1, len(near)))]
