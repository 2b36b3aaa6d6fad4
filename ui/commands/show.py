from pathlib import Path

import click

from ...npcs.cast import Cast
from ...npcs.schema import written
from ...table.opening import open_world
from ..options import json_option, world_argument
from ..output import report
from ..sheets import sheet_lines


@click.command()
@world_argument
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--as", "viewer", metavar="NAME", help="Only what this character knows.")
@json_option
def command(world_path: Path, names: tuple[str, ...], viewer: str | None, as_json: bool) -> None:
    """Character sheets, whole or as one character knows them."""
    world = open_world(world_path)
    cast: Cast = world.seen_by(world.find(viewer)) if viewer else world
    shown = [cast.find(name) for name in names] or cast.names()
    if as_json:
        report(True, {"characters": [written(cast.character(name)) for name in shown]}, [])
    else:
        report(False, None, ["\n\n".join("\n".join(sheet_lines(cast, name)) for name in shown)])
