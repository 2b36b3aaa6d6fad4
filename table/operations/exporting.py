"""A world or campaign, written out in another form."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, get_args

from attrs import frozen

from ...guard import guarding
from ...npcs.files.exporters.world import world_yaml
from ...npcs.files.saving import holds_campaign, save_file, save_folder
from ...npcs.graph.cast import Cast
from ...npcs.knowledge.shown import Shown
from ...rules.errors import SuasionError, quoted
from ..campaign.opening import luck_of, open_world
from ..campaign.sync import guard_source
from .cards import sheet_rows
from .names import known_to
from .signatures import Help, operation

Format = Literal["yaml", "csv", "tsv", "xlsx", "graphml", "svg", "png", "cards", "obsidian"]
_OTHER_SUFFIXES = {"yml": "yaml", "html": "cards", "htm": "cards", "": "obsidian"}


@frozen
class Exported:
    format: str
    data: bytes = b""
    """Empty for a folder of notes."""
    lacks_letters: bool = False
    """Some letters of a picture are in no font on this machine."""


@operation
def export(
    source: str | Path,
    output: Path | str | None = None,
    *,
    form: Annotated[
        Format | None,
        Help("By default OUTPUT's suffix: .html is cards, and none is an Obsidian folder."),
    ] = None,
    viewers: Sequence[str] = (),
    around: Annotated[str, Help("Draw one person or faction and their ties.", "NAME")] = "",
    only: Annotated[Sequence[str], Help("Print just these cards.", "NAME")] = (),
    force: Annotated[bool, Help("Overwrite what is there.")] = False,
) -> Exported:
    """A world or campaign as a world file, roster, graph, picture, cards or linked notes."""
    output = Path(output) if output else None
    kind = form or _form_of(output)
    if (around and kind not in ("svg", "png")) or (only and kind != "cards"):
        raise SuasionError("--around is for a picture (.svg, .png), and --only for cards (.html).")
    if not output and kind in ("xlsx", "png", "obsidian"):
        raise SuasionError(f"{kind} needs somewhere to go. Give an OUTPUT after the world.")
    with guarding():
        cast = known_to(open_world(source), viewers)
        if output and viewers and os.path.isfile(os.path.realpath(output)):
            _guard_sources(Path(source), output)
        if output and kind == "obsidian":
            save_folder(output, _notes(cast, output, is_for_player=bool(viewers)), force)
            return Exported(kind)
        if kind == "yaml":
            made = Exported(kind, world_yaml(cast, None if viewers else luck_of(source)).encode())
        else:
            made = _file(cast, kind, around, only)
        if output:
            save_file(output, made.data, force)
    return made


def _guard_sources(source: Path, output: Path) -> None:
    """A world file does not know its campaigns, so they are looked for where they may well be."""
    folders = {Path.cwd(), source.resolve().parent, output.resolve().parent}
    for path in {source, *(each for folder in folders for each in folder.glob("*"))}:
        if holds_campaign(path):
            guard_source(path)


def _form_of(output: Path | None) -> str:
    suffix = output.suffix[1:].casefold() if output else "yaml"
    if (form := _OTHER_SUFFIXES.get(suffix, suffix)) not in get_args(Format):
        raise SuasionError(
            f"{output}: nothing is exported as {quoted(suffix)}. Use .yaml, .csv, .tsv, .xlsx, "
            ".graphml, .svg, .png, .html or a folder, or give a --format."
        )
    return form


def _notes(cast: Cast, folder: Path, is_for_player: bool) -> dict[str, bytes]:
    from ...npcs.files.exporters.obsidian import check_no_leftovers, obsidian_notes

    notes = obsidian_notes(cast, sheet_rows)
    if is_for_player:
        check_no_leftovers(folder, notes)
    return {path: text.encode() for path, text in notes.items()}


def _file(cast: Cast, form: str, around: str, only: Sequence[str]) -> Exported:
    if form == "graphml":
        from ...npcs.files.exporters.graphml import graphml_bytes

        return Exported(form, graphml_bytes(cast))
    if form == "cards":
        from ...npcs.files.exporters.cards import cards_html

        met = cast.personas_met if isinstance(cast, Shown) else []
        names = list(map(cast.find, only)) or [*cast.names(), *met]
        return Exported(form, cards_html(cast, sheet_rows, names).encode())
    if form in ("svg", "png"):
        from ...npcs.files.exporters.picture import picture

        drawn = picture(cast, form, around or None)
        return Exported(form, drawn.data, drawn.lacks_letters)
    from ...npcs.files.exporters.roster import roster_rows
    from ...npcs.files.tablefile import table_bytes

    return Exported(form, table_bytes(roster_rows(cast), f".{form}"))
