from pathlib import Path

import click

from ..options import FILE
from ..output import say


@click.command()
@click.argument("paths", metavar="FILE...", nargs=-1, type=FILE)
def command(paths: tuple[Path, ...]) -> None:
    """Character files and rosters to a world file."""
    from ...npcs.importers.batch import import_files
    from ...npcs.yamlfile import dump_yaml

    imported = import_files(paths)
    click.echo(dump_yaml(imported.data), nl=False)
    say(*(f"Dropped from {each}" for each in imported.dropped), err=True)
