"""Adding people: a walk-on by name, or character files and rosters dropped in."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from nicegui import events, ui

from ....rules.errors import SuasionError
from ....rules.words import counted
from ....table.operations import add_character, bring_in, importers
from ..gate import LARGEST_UPLOAD
from ..parts import Fields, Panel, field, form, handler, say, tag
from ..session import SharedSession

MOST_FILES = 200
MOST_REMARKS = 40
ROOM = LARGEST_UPLOAD - MOST_FILES * 1000
"""For the files themselves, less what a form wraps round each."""
LIMIT = f"{LARGEST_UPLOAD // 2**20} MB"


class Arrivals:
    def __init__(self, session: SharedSession, pick: Callable[[str], object]) -> None:
        self.session, self.pick = session, pick
        with tag("section.card", aria_label="Add people") as self.element:
            tag("h3", "Add people")
            with form(self._walk_on, "row"):
                field("A walk-on's name", "name", required=True)
                tag("button", "Add")
            self._respond = handler(self._bring_in)
            with tag("div.drop"):
                tag("b", "Drop character files or a roster here")
                tag("span.aside", f"{' '.join(sorted(importers()))}, up to {LIMIT}")
                self.upload = ui.upload(
                    multiple=True,
                    auto_upload=True,
                    max_total_size=ROOM,
                    max_files=MOST_FILES,
                    on_multi_upload=self._receive,
                    on_rejected=lambda: say(
                        f"Send up to {MOST_FILES} files, {LIMIT} in all.", "refusal"
                    ),
                )
                self.upload.add_slot(
                    "header", '<label>Choose files<q-uploader-add-trigger tabindex="0"/></label>'
                )
            self.report = Panel("div.report", role="status")

    def _walk_on(self, typed: Fields) -> None:
        with self.session.action(f"Add {typed['name']}") as table:
            name = add_character(table, typed["name"])
        self.pick(name)

    async def _receive(self, sent: events.MultiUploadEventArguments) -> None:
        files = [(file.name, await file.read()) for file in sent.files]
        self.upload.reset()
        self._respond(files)

    def _bring_in(self, files: list[tuple[str, bytes]]) -> None:
        with tempfile.TemporaryDirectory() as folder:
            try:
                paths = _written(Path(folder), files)
                with self.session.action(f"Import {', '.join(p.name for p in paths[:3])}") as table:
                    new, remarks = bring_in(table, paths)
                heading = f"{counted(len(new), 'newcomer')}: {', '.join(new[:12]) or 'nobody'}"
            except SuasionError as error:
                heading, remarks = "Nothing was added.", str(error).splitlines()
        self.report.show(_draw_report, heading, [r.replace(folder + os.sep, "") for r in remarks])


def _written(folder: Path, files: list[tuple[str, bytes]]) -> list[Path]:
    """The importers read from disk. A name from a browser is trusted only for its last part."""
    paths = []
    for name, data in files:
        path = folder / Path(name.replace("\\", "/")).name
        try:
            with path.open("xb") as file:
                file.write(data)
        except (OSError, ValueError):
            raise SuasionError(
                f"{name}: this name is taken or cannot be used. Rename it."
            ) from None
        paths.append(path)
    return paths


def _draw_report(heading: str, remarks: list[str]) -> None:
    tag("b", heading)
    for remark in remarks[:MOST_REMARKS]:
        tag("p.aside", remark)
    if remarks[MOST_REMARKS:]:
        tag("p.aside", f"And {len(remarks) - MOST_REMARKS} more. Guesses are on each sheet too.")
