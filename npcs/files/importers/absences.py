"""Those whom a roster had when it was last imported, and has no longer."""

from collections.abc import Iterator

from ....rules.errors import MOST_LISTED, SuasionError, quoted
from .details import Sheet, Stamp

ROSTER = "roster"
LEAST_ALIKE = 4
"""Details that two rows must share, and most of the new one, to look like one person."""


def lost_rows(
    world: str, absent: dict[str, Stamp], arrived: list[Sheet], rows: list[Sheet]
) -> Iterator[str]:
    """A warning for those who are gone. A row that seems only to be renamed stops the import."""
    absent = {name: stamp for name, stamp in absent.items() if ROSTER in stamp.sources}
    if not (absent and any(ROSTER in _stamp(sheet).sources for sheet in rows)):
        return
    for sheet in arrived[:MOST_LISTED]:
        new = _stamp(sheet).prints
        for name, stamp in absent.items():
            if len(new & stamp.prints) >= max(LEAST_ALIKE, 0.75 * len(new)):
                raise SuasionError(
                    f"{quoted(sheet['name'])} looks like {quoted(name)} under a new name. If so, "
                    f"change the name in {world} too, and import again. If not, import the rows "
                    "of both. Nothing was changed."
                )
    names = ", ".join([*absent][:MOST_LISTED]) + ", ..." * (len(absent) > MOST_LISTED)
    yield f"{world}: kept, though not in this roster: {names}. To retire one, delete it there."


def _stamp(sheet: Sheet) -> Stamp:
    return Stamp.parse(sheet.get("imported", ""))
