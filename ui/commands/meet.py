from typing import Annotated, Any

from ...table.operations import meet_member, written
from ...table.operations.signatures import Help
from ..sheets import sheet_lines
from ..sitting import TableCommand, at_the_table


@at_the_table()
def command(
    sitting: TableCommand,
    who: str,
    *,
    bloc: Annotated[str, Help("Pick from this bloc of the crowd.")] = "",
    name: Annotated[str, Help("Call them this.")] = "",
) -> dict[str, Any]:
    """Make a member of a crowd a character, who keeps all that has happened to them.

    WHO is a member whom a speech has named, or a crowd to pick anyone from.
    """
    met = meet_member(sitting.table, who, bloc, name)
    sitting.lines += sheet_lines(sitting.world, met)
    return {"character": written(sitting.world.character(met))}
