"""Adding people: a walk-on by name, or character files and rosters dropped in."""

from collections.abc import Callable
from pathlib import Path

from ....rules.words import counted
from ....table.operations import add_character, bring_in, importers
from ..dropping import Drop, Report
from ..gate import LARGEST_UPLOAD
from ..parts import Fields, field, form, tag
from ..session import SharedSession

NAMED = 20


class Arrivals:
    def __init__(self, session: SharedSession, pick: Callable[[str], object]) -> None:
        self.session, self.pick = session, pick
        with tag("section.card", aria_label="Add people") as self.element:
            tag("h3", "Add people")
            with form(self._walk_on, "row"):
                field("A walk-on's name", "name", required=True)
                tag("button", "Add")
            kinds = " ".join(sorted(importers()))
            Drop("Drop character files or a roster here", kinds, LARGEST_UPLOAD, self._bring_in)

    def _walk_on(self, typed: Fields) -> None:
        with self.session.action(f"Add {typed['name']}") as table:
            name = add_character(table, typed["name"])
        self.pick(name)

    async def _bring_in(self, paths: list[Path]) -> Report:
        with self.session.action(f"Import {', '.join(p.name for p in paths[:3])}") as table:
            new, remarks = bring_in(table, paths)
        named = ", ".join(new[:NAMED]) + (f" and {len(new) - NAMED:,} more" if new[NAMED:] else "")
        return f"{counted(len(new), 'newcomer')}: {named or 'nobody'}", remarks
