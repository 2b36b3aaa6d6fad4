from pathlib import Path

import click

from ...table.operations import beliefs, known_to, open_world, written
from ..options import json_option, viewers_option, world_argument
from ..output import report
from ..sheets import sheet_lines


@click.command()
@world_argument
@click.argument("names", nargs=-1, metavar="[NAME]...")
@viewers_option
@json_option
def command(
    world_path: Path, names: tuple[str, ...], viewers: tuple[str, ...], as_json: bool
) -> None:
    """Character sheets, whole or as one character knows them."""
    cast = known_to(open_world(world_path), viewers)
    shown = [cast.find(name) for name in names] or cast.names()
    if as_json:
        heard = {name: told for name in shown if (told := beliefs(cast, name))}
        sheets = [written(cast.character(name)) for name in shown]
        report(True, {"characters": sheets, "beliefs": heard}, [])
    else:
        report(False, None, ["\n\n".join("\n".join(sheet_lines(cast, name)) for name in shown)])
