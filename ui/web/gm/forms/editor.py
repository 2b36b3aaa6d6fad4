"""The form of one entry. It is filled in within the browser, and saved as one action."""

from collections.abc import Callable
from functools import cache
from typing import Any

from nicegui import ui

from .....rules.errors import SuasionError
from .....rules.words import capital
from .....table import operations as ops
from .....table.operations.entry_values import unused_name
from ...parts import handler, say
from ...session import SharedSession
from .controls import every_sentence, form_of, names_to_pick
from .mistakes import Path, at_fault
from .sentences import Data, wording
from .values import COINED, controls_of, fates, fields_of, rebased, today, with_blanks


def unsaved(kind: str, name: str) -> str:
    """What the browser keeps a form's typing under."""
    return f"sheet {kind} {name}"


def _new_name(changes: Data, otherwise: str) -> str:
    return str(changes["name"][1]).strip() if "name" in changes else otherwise


@cache
def _layout(kind: ops.EntryKind) -> Data:
    words = wording()["forms"][kind]
    return {
        "kind": kind,
        "one": words["one"],
        "name": words.get("name", "Name"),
        "retiring": words["retiring"],
        "sections": [*map(with_blanks, form_of(kind))],
        "sentences": every_sentence(),
    }


class Editor(ui.element, component="editor.js"):
    def __init__(self, session: SharedSession, done: Callable[[str, bool], object]) -> None:
        """`done` is told the entry's name, if it still has one, and whether to close."""
        super().__init__()
        self.session, self.done = session, done
        self.kind: ops.EntryKind = "character"
        self.name = ""
        self._as_of: object = None
        for event, act in (("save", self._save), ("retire", self._retire)):
            self.on(event, handler(act, lambda why: self.run_method("refuse", why)))
        self.on("close", handler(lambda _: done(self.name, True)))

    def show(self, kind: ops.EntryKind, name: str) -> None:
        """With no name, one that is yet to be added."""
        world, storage = self.session.world, self.client.storage
        # Two forms of one entry would each keep its typing over the other's.
        if (other := storage.get("editor", self)) is not self:
            other.hide()
        storage["editor"] = self
        if self._as_of != (as_of := (kind, name, id(world), world.version)):
            self.kind, self.name, self._as_of = kind, name, as_of
            self.props["entry"] = {
                "keep": unsaved(kind, name),
                "isNew": not name,
                "fates": fates(world, name),
                "layout": _layout(kind),
                "today": today(world, kind, name),
                "names": names_to_pick(world, kind),
            }

    def hide(self) -> None:
        if self._as_of:
            self._as_of = self.props["entry"] = None

    def _begin(self, title: str) -> ops.Action:
        with self.session.changing() as campaign:
            return campaign.begin(title, lock=True, policies=self.session.policies)

    def _called(self, changes: Data) -> str:
        return "a secret" if self.kind == "secret" else self.name or _new_name(changes, "")

    def _save(self, event: Any) -> None:
        keep, changes = event.args["keep"], event.args["changes"]
        if keep != unsaved(self.kind, self.name):
            return  # A second tap, once the first has renamed it.
        action = self._begin(f"{'Edit' if self.name else 'Add'} {self._called(changes)}")
        try:
            with action:
                name = self._write(action, changes)
        except SuasionError as error:
            why = str(error).removeprefix(f"{self._called(changes)}: ")
            self.run_method("refuse", capital(why), self._blame(changes, str(error)))
            return
        self.run_method("saved", keep)
        say("Saved." if action.number else "Nothing was changed.")
        self.done(name, event.args["closes"])

    def _write(self, action: ops.Action, changes: Data) -> str:
        """Each change is what a control held and what it holds now. Gives the entry's name."""
        kind, name, table = self.kind, self.name, action.table
        new_name, now = _new_name(changes, name), today(table.world, kind, name)
        held = {key: rebased(was, typed, now[key]) for key, (was, typed) in changes.items()}
        for other_kind, other in held.pop(COINED, ()):
            if other not in ops.entries(table.world, other_kind):
                ops.add_entry(table, other_kind, other)
        fields = fields_of(controls_of(kind), held)
        secrets, _ = fields.pop("secrets", None), fields.pop("name", None)
        if name:
            ops.edit_entry(table, kind, name, fields)
        else:
            name = new_name = ops.add_entry(table, kind, new_name, fields)
        if secrets is not None:
            self._keep_secrets(action, name, now["secrets"], secrets)
        if new_name != name:
            name = ops.rename(self.session.campaign, action, name, new_name, kind=kind)
        return name

    def _blame(self, changes: Data, refusal: str) -> Path:
        def fails(held: Data) -> bool:
            action = self._begin("A trial")
            try:
                self._write(action, {key: (changes[key][0], held[key]) for key in held})
            except SuasionError as error:
                return str(error) == refusal
            finally:
                action.abandon()
            return False

        held = {key: typed for key, (_, typed) in changes.items()}
        try:
            if "name" in held and (self.kind != "secret" or held["name"].strip()):
                unused_name(self.session.world, self.kind, held["name"], self.name)
        except SuasionError as error:
            if str(error) == refusal:
                return ["name"]
        return at_fault(controls_of(self.kind), held, fails)

    def _keep_secrets(
        self, action: ops.Action, who: str, had: list[Data], rows: list[Data]
    ) -> None:
        for name in sorted({each["name"] for each in had} - {row.get("name") for row in rows}):
            ops.retire(self.session.campaign, action, name, kind="secret")
        for row in rows:
            write = ops.edit_entry if "name" in row else ops.add_entry
            write(action.table, "secret", row.pop("name", ""), row | {"about": who})

    def _retire(self, event: Any) -> None:
        if event.args == unsaved(self.kind, self.name):
            with self._begin(f"Retire {self._called({})}") as action:
                ops.retire(self.session.campaign, action, self.name, kind=self.kind)
            self.run_method("saved", event.args)
            say(f"{capital(self._called({}))} is out of the story. Undo takes that back.")
            self.done("", True)
