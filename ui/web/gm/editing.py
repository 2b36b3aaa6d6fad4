"""Changing a sheet and its ties."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ....npcs.graph.cast import Cast
from ....npcs.sheets.names import EVERYONE
from ....rules.acts import VIRTUES
from ....rules.ratings import ABILITIES, ATTRIBUTES
from ....rules.words import folded
from ....table import operations as ops
from ..parts import Fields, button, field, forget_typed, form, listed, menu, say, sentence, tag
from ..session import SharedSession


def draw_edit_button(name: str, edit: Callable[[], object]) -> None:
    button("Edit", edit, "corner", data_keep=_unsaved(name))


def draw_editor(session: SharedSession, name: str, close: Callable[[], object]) -> None:
    tag("button.corner", "Done editing", form="sheet", name="done", title="Save and close")
    tag("h2", name)
    _draw_ties(session, name)
    _draw_ratings(session, name, close)
    tag("h3", "Anything else")
    with form(partial(_set_key, session, name), "row", keep=f"key {name}"):
        field("Key", "key", placeholder="mega.wits, side, items", required=True)
        field("Value", "value")
        tag("button", "Set")


def _unsaved(name: str) -> str:
    return f"sheet {name}"


def _set_key(session: SharedSession, name: str, typed: Fields) -> None:
    _save(session, name, {typed["key"]: typed["value"]})
    say(f"{sentence(typed['key'])} is set.")


def _ratings(cast: Cast, name: str) -> dict[str, dict[str, int]]:
    sheet = cast.sheet(name)
    return {
        "Now": {"willpower_left": cast.willpower(name), "dominance": cast.dominance(name)},
        "Attributes": {each: sheet.attribute(each) for each in ATTRIBUTES},
        "Abilities": dict(sheet.abilities),
        "Virtues and the rest": {
            **{each: sheet.rated_virtue(each) for each in VIRTUES},
            **{
                each: getattr(sheet, each)
                for each in ("willpower", "essence", "influence", "level")
            },
        },
    }


def _draw_ratings(session: SharedSession, name: str, close: Callable[[], object]) -> None:
    world = session.world
    sheet, groups = world.sheet(name), _ratings(world, name)
    shown = {key: str(value) for group in groups.values() for key, value in group.items()}
    shown |= {key: getattr(sheet, key).strip() for key in ("concept", "look", "notes")}
    shown["personality"] = folded(sheet.personality)

    def save(typed: Fields) -> None:
        changes = {key: typed[key] for key in shown if typed[key] != shown[key]}
        if typed["ability"]:
            changes[typed["ability"]] = typed["dots"]
        if changes:
            _save(session, name, changes)
            say("The sheet is saved.")
        if "done" in typed:
            close()
        elif not changes:
            say("Nothing was changed.")

    def discard() -> None:
        forget_typed(_unsaved(name))
        close()

    with form(save, "editor", keep=_unsaved(name)).props("id=sheet"):
        for heading, group in groups.items():
            tag("h3", heading)
            with tag("div.ratings"):
                for key, value in group.items():
                    field(_label(key), key, value, type="number", min=0, required=True)
        with tag("div.row"):
            lacking = {each: _label(each) for each in sorted(ABILITIES) if each not in shown}
            menu("Another Ability", "ability", {"": "None"} | lacking)
            field("Dots", "dots", 1, type="number", min=0)
        personalities = ops.personalities(world)
        menu("Personality", "personality", personalities, shown["personality"])
        field("Concept", "concept", sheet.concept)
        field("Look", "look", sheet.look, "textarea")
        field("Notes", "notes", sheet.notes, "textarea")
        with tag("div.saving"):
            tag("span.aside", "Not saved yet")
            button("Discard", discard, "quiet")
            tag("button.main", "Save the sheet")


def _label(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _draw_ties(session: SharedSession, name: str) -> None:
    tag("h3", "Ties")
    with tag("ul.ties"):
        for words, kind, toward in ops.ties_of(session.world, name):
            with tag("li", words):
                remove = partial(_set_tie, session, name, kind, toward, remove=True)
                button("Remove", remove, "quiet", aria_label=f"Remove: {words}")
    with form(partial(_add_tie, session, name), "row", keep=f"tie {name}"):
        menu("New tie", "kind", ops.TIE_KINDS)
        field("Toward", "toward", required=True)
        field("Known to", "known_by", placeholder=f"{EVERYONE}, or names")
        tag("button", "Add the tie")


def _add_tie(session: SharedSession, name: str, typed: Fields) -> None:
    _set_tie(session, name, typed["kind"], typed["toward"], known_by=listed(typed["known_by"]))
    say("The tie is added.")


def _set_tie(session: SharedSession, name: str, kind: str, toward: str, **how: Any) -> None:
    with session.action(f"Edit {name}") as table:
        ops.set_tie(table, name, kind, toward, **how)


def _save(session: SharedSession, name: str, changes: Mapping[str, str]) -> None:
    """All of the changes are made, or none."""
    with session.action(f"Edit {name}") as table:
        ops.set_traits(table, name, changes)
