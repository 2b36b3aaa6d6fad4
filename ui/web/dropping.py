"""A place to drop files, which are on disk for as long as it takes to read them."""

import os
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from nicegui import events, ui

from ...rules.errors import SuasionError
from .parts import Panel, say, tag

MOST_FILES = 200
MOST_REMARKS = 40
Report = tuple[str, Sequence[str]]
"""A heading, and remarks."""


class Drop:
    def __init__(
        self, label: str, kinds: str, most: int, read: Callable[[list[Path]], Awaitable[Report]]
    ) -> None:
        self._read, limit = read, f"{most // 2**20} MB"
        with tag("div.drop"):
            tag("b", label)
            tag("span.aside", f"{kinds}, up to {limit}")
            self._upload = ui.upload(
                multiple=True,
                auto_upload=True,
                # Less what a form wraps round each file.
                max_total_size=most - MOST_FILES * 1000,
                max_files=MOST_FILES,
                on_multi_upload=self._receive,
                on_rejected=lambda: say(
                    f"Send up to {MOST_FILES} files, {limit} in all.", "refusal"
                ),
            )
            self._upload.add_slot(
                "header", '<label>Choose files<q-uploader-add-trigger tabindex="0"/></label>'
            )
        self._report = Panel("div.report", role="status")

    async def _receive(self, sent: events.MultiUploadEventArguments) -> None:
        files = [(file.name, await file.read()) for file in sent.files]
        self._upload.reset()
        with tempfile.TemporaryDirectory() as folder:
            try:
                heading, remarks = await self._read(_written(Path(folder), files))
            except SuasionError as error:
                heading, remarks = "Nothing was added.", str(error).splitlines()
        remarks = [each.replace(folder + os.sep, "") for each in remarks]
        self._report.show(_draw_report, heading, remarks)
        self._upload.client.storage["draw"]()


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
    if heading:
        tag("b", heading)
    for remark in remarks[:MOST_REMARKS]:
        tag("p.aside", remark)
    if remarks[MOST_REMARKS:]:
        tag("p.aside", f"And {len(remarks) - MOST_REMARKS} more. Guesses are on each sheet too.")
