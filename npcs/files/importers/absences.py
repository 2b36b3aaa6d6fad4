"""Those whom a roster had when it was last imported, and has no longer."""

from collections.abc import Iterator

from rapidfuzz import fuzz

from ....rules.errors import MOST_LISTED, SuasionError, quoted
from ....rules.words import command_line, unaccented
from .details import Sheet, Stamp

LISTS = frozenset(["roster", "notes", "graphml", "gexf", "gml"])
"""Kinds of file that hold a whole cast."""
MOST_COMPARED = 500
NAMES_ALIKE = 80


class RenamesOffered(SuasionError):
    def __init__(self, renames: dict[str, str]) -> None:
        self.renames = renames
        lines = [
            f"{quoted(new)} looks like {quoted(old)} under a new name. If so, add "
            + command_line(["--rename", f"{old}={new}"])
            for old, new in renames.items()
        ]
        super().__init__("\n".join([*lines, "If not, add --no-renames. Nothing was changed."]))


def likely_renames(
    absent: dict[str, Stamp], arrived: list[Sheet], is_same_list: bool
) -> dict[str, str]:
    """Each old name with its new one. Where much of the cast is absent, more must be alike."""
    is_swap = len(absent) <= len(arrived) and (is_same_list or len(absent) == len(arrived) == 1)
    pairs = []
    for sheet in arrived[:MOST_COMPARED]:
        new = Stamp.parse(sheet.get("imported", "")).prints
        for name, stamp in absent.items():
            shared = len(new & stamp.prints)
            # One print is of the name, and each secret's has the name in it.
            changed = max(len(new), len(stamp.prints)) - shared - 1 - len(sheet["secrets"])
            is_like = shared >= max(3, 3 * changed)
            if is_swap:
                names = fuzz.token_set_ratio(unaccented(name), unaccented(sheet["name"]))
                is_near = changed <= max(1, shared) and (is_same_list or shared > 0)
                is_like = is_like or is_near or names >= NAMES_ALIKE
            if is_like:
                pairs.append((changed - shared, name, sheet["name"]))
    renames: dict[str, str] = {}
    for _, old, name in sorted(pairs):
        if old not in renames and name not in renames.values():
            renames[old] = name
    return renames


def kept(world: str, absent: list[str]) -> Iterator[str]:
    if absent:
        names = ", ".join(absent[:MOST_LISTED]) + ", ..." * (len(absent) > MOST_LISTED)
        yield (
            f"{world}: kept, though not in this roster: {names}. To retire one, delete it there. "
            "If one was renamed, delete the newcomer, and import with --rename OLD=NEW."
        )
