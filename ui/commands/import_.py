import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...rules.errors import SuasionError
from ...rules.words import counted
from ..busy import busy
from ..options import FILE, json_option
from ..output import report, say

if TYPE_CHECKING:
    from ...npcs.files.importers.updating import Update

MOST_SHOWN = 40


@click.command()
@click.argument("paths", metavar="FILE...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--into", type=FILE, metavar="WORLD", help="Update this world file, keeping your edits."
)
@click.option("--dry-run", is_flag=True, help="With --into, only say what would change.")
@click.option("-o", "--output", type=FILE, help="Write to this file, not to standard output.")
@click.option(
    "--force", is_flag=True, help="Overwrite the output, or with --into, your edits that clash."
)
@click.option("--rename", metavar="OLD=NEW", multiple=True, help="With --into, a row's new name.")
@click.option("--no-renames", is_flag=True, help="With --into, other new names are new people.")
@click.option("--encoding", metavar="NAME", help="Of files not in UTF-8, such as windows-1251.")
@click.option("--pc", is_flag=True, help="These are players' characters.")
@click.option("--template", is_flag=True, help="Write a starter roster instead.")
@json_option
def command(
    paths: tuple[Path, ...],
    into: Path | None,
    dry_run: bool,
    output: Path | None,
    force: bool,
    rename: tuple[str, ...],
    no_renames: bool,
    encoding: str | None,
    pc: bool,
    template: bool,
    as_json: bool,
) -> None:
    """Character files, rosters and lists of ties to a world file.

    Reads CSV, TSV, xlsx, ods, Markdown, a folder of notes, GraphML, GEXF, GML, Pajek (.net),
    Anathema (.ecg), Foundry VTT (.json), Aberrant (.abe) and world files, in any mix.
    """
    from ...npcs.files.importers.batch import import_files
    from ...npcs.files.importers.updating import update_world
    from ...npcs.files.saving import save_file
    from ...npcs.files.textfile import recording
    from ...table.campaign.opening import checked

    if template:
        _write_template(paths, output, force)
        return
    if not paths:
        raise SuasionError("Name the files to import, or get a starter roster with --template.")
    if (into and output) or ((dry_run or rename or no_renames) and not into):
        raise SuasionError("Use either --into, perhaps with --dry-run or --rename, or --output.")
    if into:
        with recording(encoding):
            update = _with_renames(
                partial(update_world, into, paths, force, pc), rename, no_renames
            )
        imported = update.imported
        checked(update.loaded)
        if not dry_run:
            update.save()
        data = {"changes": update.changes}
        lines = update.changes or [f"{into} is up to date."]
    else:
        with busy("Importing"), recording(encoding):
            imported = import_files(paths, pc=pc)
            checked(imported.loaded)
            if output:
                save_file(output, imported.yaml.encode(), force)
        data = imported.data
        lines = [f"Wrote {counted(len(data.get('characters', ())), 'character')} to {output}."]
    review = [] if into else imported.review
    notes = {"review": review, "dropped": imported.dropped, "warnings": imported.warnings}
    if as_json or into or output:
        report(as_json, data | notes, lines)
    else:
        click.echo(imported.yaml, nl=False)
    if not as_json:
        for label, each in zip(("To review", "Dropped", "Check"), notes.values(), strict=True):
            _tell(label, each)


def _with_renames(
    update: Callable[[dict[str, str], bool], "Update"], typed: tuple[str, ...], is_settled: bool
) -> "Update":
    """At a terminal the GM is asked about each likely one. Elsewhere the offer stops the import."""
    from ...npcs.files.importers.absences import RenamesOffered

    renames = {old.strip(): new.strip() for old, _, new in (each.partition("=") for each in typed)}
    if not all([*renames, *renames.values()]):
        raise SuasionError('--rename takes both names. Write it as --rename "Old Name=New Name".')
    try:
        with busy("Importing"):
            return update(renames, not is_settled)
    except RenamesOffered as offer:
        if not (sys.stdin.isatty() and sys.stderr.isatty()):
            raise
        for old, new in offer.renames.items():
            if click.confirm(f"Is {new} the same person as {old}?", default=True, err=True):
                renames[old] = new
    return update(renames, False)


def _write_template(paths: tuple[Path, ...], output: Path | None, force: bool) -> None:
    from ...npcs.files.importers.roster import template
    from ...npcs.files.saving import save_file

    if len(paths) + bool(output) > 1:
        raise SuasionError("--template writes one file. Name one, or none for standard output.")
    if path := next(iter(paths), output):
        save_file(path, template(path.suffix), force)
        say(f"Wrote {path}. Fill it in, then: suasion import {path} -o world.yaml")
    else:
        click.echo(template(".csv").decode("utf-8-sig"), nl=False)


def _tell(label: str, notes: list[str]) -> None:
    for note in notes[:MOST_SHOWN]:
        say(f"{label}: {note}", err=True)
    if len(notes) > MOST_SHOWN:
        say(f"{label}: {len(notes) - MOST_SHOWN:,} more, which --json lists.", err=True)
