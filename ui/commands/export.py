from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...rules.errors import SuasionError, quoted
from ..options import json_option, viewers_option, world_argument
from ..output import report, say

if TYPE_CHECKING:
    from ...npcs.graph.cast import Cast

FORMATS = ("yaml", "csv", "tsv", "xlsx", "graphml", "svg", "png", "cards", "obsidian")
_OTHER_SUFFIXES = {"yml": "yaml", "html": "cards", "htm": "cards", "": "obsidian"}


@click.command()
@world_argument
@click.argument("output", required=False, type=click.Path(path_type=Path))
@click.option(
    "--format",
    "form",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="The default goes by OUTPUT's suffix: .html is cards, and none is an Obsidian folder.",
)
@viewers_option
@click.option("--around", metavar="NAME", help="Draw one person or faction and their ties.")
@click.option("--only", metavar="NAME", multiple=True, help="Print just these cards.")
@click.option("--force", is_flag=True, help="Overwrite what is there.")
@json_option
def command(
    world_path: Path,
    output: Path | None,
    form: str | None,
    viewers: tuple[str, ...],
    around: str | None,
    only: tuple[str, ...],
    force: bool,
    as_json: bool,
) -> None:
    """A world or campaign as a world file, roster, graph, picture, cards or linked notes.

    Without OUTPUT, it goes to standard output.
    """
    from ...npcs.files.exporters.world import world_data
    from ...npcs.files.saving import save_file, save_folder
    from ...table.campaign.opening import is_campaign, open_world
    from ...table.gm.rulings import known_to

    form = form or _form_of(output)
    if (around and form not in ("svg", "png")) or (only and form != "cards"):
        raise SuasionError("--around is for a picture (.svg, .png), and --only for cards (.html).")
    if not output and (form in ("xlsx", "png", "obsidian") or (as_json and form != "yaml")):
        raise SuasionError(f"{form} needs somewhere to go. Give an OUTPUT after the world.")
    if output and output.resolve() == world_path.resolve():
        raise SuasionError(f"{output} is the world being exported. Choose another name.")
    if output and is_campaign(output):
        raise SuasionError(
            f"{output} is for a campaign, which export never writes. Choose another."
        )
    cast = known_to(open_world(world_path), viewers)
    if not output and as_json:
        report(True, world_data(cast), [])
    elif not output:
        click.echo(_file(cast, form, around, only).decode("utf-8-sig"), nl=False)
    else:
        if form == "obsidian":
            save_folder(output, _notes(cast, output, is_for_player=bool(viewers)), force)
        else:
            save_file(output, _file(cast, form, around, only), force)
        report(as_json, {"output": str(output), "format": form}, [f"Wrote {output}."])


def _form_of(output: Path | None) -> str:
    suffix = output.suffix[1:].casefold() if output else "yaml"
    if (form := _OTHER_SUFFIXES.get(suffix, suffix)) not in FORMATS:
        raise SuasionError(
            f"{output}: nothing is exported as {quoted(suffix)}. Use .yaml, .csv, .tsv, .xlsx, "
            ".graphml, .svg, .png, .html or a folder, or give a --format."
        )
    return form


def _notes(cast: "Cast", folder: Path, is_for_player: bool) -> dict[str, bytes]:
    from ...npcs.files.exporters.obsidian import check_no_leftovers, obsidian_notes
    from ..sheets import sheet_rows

    notes = obsidian_notes(cast, sheet_rows)
    if is_for_player:
        check_no_leftovers(folder, notes)
    return {path: text.encode() for path, text in notes.items()}


def _file(cast: "Cast", form: str, around: str | None, only: tuple[str, ...]) -> bytes:
    if form == "yaml":
        from ...npcs.files.exporters.world import world_yaml

        return world_yaml(cast).encode()
    if form == "graphml":
        from ...npcs.files.exporters.graphml import graphml_bytes

        return graphml_bytes(cast)
    if form == "cards":
        from ...npcs.files.exporters.cards import cards_html
        from ..sheets import sheet_rows

        return cards_html(cast, sheet_rows, list(map(cast.find, only)) or cast.names()).encode()
    if form in ("svg", "png"):
        from ...npcs.files.exporters.picture import picture

        drawn = picture(cast, form, around)
        if drawn.lacks_letters:
            say("Some letters are in no font here. Install Noto Sans CJK, or use .svg.", err=True)
        return drawn.data
    from ...npcs.files.exporters.roster import roster_rows
    from ...npcs.files.tablefile import table_bytes

    return table_bytes(roster_rows(cast), f".{form}")
