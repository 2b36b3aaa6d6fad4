"""The tab where the world is written up: each kind of entry, and the form of the one picked."""

from functools import partial

from ....rules.words import unaccented
from ....table import operations as ops
from ....table.operations.entry_values import secret_called
from ..parts import Panel, button, handler, tag
from ..session import SharedSession
from .forms.editor import Editor, unsaved
from .forms.sentences import wording

MOST_LISTED = 60
FEW = 12
"""A list no longer than this needs no search."""


class WriteUp:
    def __init__(self, session: SharedSession) -> None:
        self.session, self.sought = session, ""
        self.kind: ops.EntryKind = "character"
        self.opened: str | None = None
        """The entry's name, which is empty for a new one."""
        with tag("div.world") as self.element:
            self.kinds = Panel("nav.segments", aria_label="Kinds")
            with tag("div.listing"):
                self.head = Panel("div.listing-head.field")
                self.listed = Panel("div.listed")
            with tag("div.desk"):
                self.about = Panel("p.aside")
                self.editor = Editor(session, self._done)

    def show(self) -> None:
        kind, entries = self.kind, ops.entries(self.session.world, self.kind)
        if self.opened and self.opened not in entries:
            self.opened = None
        sought = unaccented(self.sought)
        found = [each for each in entries.items() if sought in unaccented(" ".join(each))]
        self.kinds.show(self._draw_kinds, kind)
        self.head.show(self._draw_head, kind, len(entries) > FEW or bool(sought))
        self.listed.show(self._draw_list, kind, found[:MOST_LISTED], len(found), self.opened)
        self.about.element.visible = self.opened is None
        self.about.show(tag, "span", wording()["forms"][kind]["about"])
        if self.opened is None:
            self.editor.hide()
        else:
            self.editor.show(kind, self.opened)

    def _done(self, name: str, closes: bool) -> None:
        self.opened = None if closes else name

    def _go(self, kind: ops.EntryKind) -> None:
        self.kind, self.opened = kind, None
        self.sought = ""
        self.head.hide()

    def _draw_kinds(self, current: str) -> None:
        for kind, words in wording()["forms"].items():
            here = "page" if kind == current else None
            button(words["many"], partial(self._go, kind), "tab", aria_current=here)

    def _draw_head(self, kind: str, is_long: bool) -> None:
        words = wording()["forms"][kind]
        new = partial(self._done, "", False)
        button(f"New {words['one']}", new, "main", data_keep=unsaved(kind, ""))
        if is_long:
            label = f"Search the {words['many'].lower()}"
            tag("input", type="search", placeholder=label, aria_label=label).on(
                "input",
                handler(lambda event: setattr(self, "sought", str(event.args))),
                js_handler="(e) => emit(e.target.value)",
                throttle=0.2,
            )

    def _draw_list(
        self, kind: str, found: list[tuple[str, str]], count: int, opened: str | None
    ) -> None:
        for name, words in found:
            pick, here = partial(self._done, name, False), "true" if name == opened else None
            with button("", pick, data_keep=unsaved(kind, name), aria_current=here):
                title, under = name, words
                if kind == "secret":
                    title, under = words, f"about {secret_called(self.session.world, name).who}"
                tag("b", title)
                tag("span.aside", under)
        if count > len(found):
            tag("p.aside", f"And {count - len(found):,} more. Search to find them.")
        elif not found:
            tag("p.aside", "None is found." if self.sought else "None yet.")
