"""A folder of Markdown notes for Obsidian, linked as the people in them are.

A character's properties are its roster columns, and the index has the rest, for `import`.
"""

import re
from collections.abc import Collection, Iterable
from itertools import count
from pathlib import Path

from ....rules.errors import SuasionError
from ....rules.words import folded
from ...graph.cast import Cast
from ...graph.ties import Mask
from ...sheets.character import Motivation, Paradigm
from ..roster_columns import EXPORTED, FEELINGS
from ..yamlfile import dump_yaml
from .cards import SheetRows
from .roster import cells_of, uncelled
from .tie_graph import Web, web_of
from .world import world_data

FOLDERS = {
    "character": "People",
    "persona": "People",
    "faction": "Factions",
    "crowd": "Factions",
    "ideal": "Ideals",
}
INDEX = "Cast"
_LINKED = ("Intimacies", "Failings", "Member of", "Bonds", "Personas", "Sway")
"""Headings of a sheet that the links replace."""
_UNSAFE = re.compile(r'[\\/:*?"<>|#^\[\]`$%]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_MARKUP = re.compile(r"[\\`*_\[\]#|~=$%^!]")


def obsidian_notes(cast: Cast, rows: SheetRows) -> dict[str, str]:
    """The text of each note, by its path in the folder."""
    web = web_of(cast)
    web.add_edges_from((m.who, m.toward, "also goes as") for m in cast.every(Mask))
    stems = _stems(web)
    data = world_data(cast)
    cells = {row["name"]: {"wants": ""} | row for row in cells_of(data)}
    notes = {}
    index: dict[str, list[str]] = {}
    for name, kind in web.nodes(data="kind"):
        facts = rows(cast, name) if kind == "character" else {}
        if kind == "character":
            facts = {"Concept": cast.sheet(name).concept} | facts
        elif kind == "faction":
            facts = _faction_rows(cast, name)
        # Obsidian keeps `tags` for itself.
        own = {"sheet tags" if key == "tags" else key: v for key, v in cells.get(name, {}).items()}
        about: dict[str, object] = {"tags": [kind], "name": name, **own}
        if stems[name] != name:
            about["aliases"] = [name]
        notes[f"{FOLDERS[kind]}/{stems[name]}.md"] = _page(
            about, name, _body(web, name, facts, stems)
        )
        index.setdefault(FOLDERS[kind], []).append(f"[[{stems[name]}]]")
    sections = (line for folder, links in index.items() for line in _section(folder, links))
    notes[f"{INDEX}.md"] = _page({"world": uncelled(data)}, cast.setting.title or INDEX, sections)
    return notes


def check_no_leftovers(folder: Path, notes: Collection[str]) -> None:
    """For a player's folder, where a note from an earlier export could give something away."""
    for kind in sorted(set(FOLDERS.values())):
        for path in (folder / kind).glob("*.md"):
            if f"{kind}/{path.name}" not in notes:
                raise SuasionError(
                    f"{path} is not part of this export, and may tell what the player does not "
                    "know. Remove it, or export to a new folder."
                )


def _page(properties: dict[str, object], title: str, lines: Iterable[str]) -> str:
    front = dump_yaml(properties | {EXPORTED: 1})
    return "\n".join([f"---\n{front}---", f"# {_text(title)}", *lines, ""])


def _body(web: Web, name: str, facts: dict[str, str], stems: dict[str, str]) -> list[str]:
    own = [
        f"{_text(kind)} [[{stems[toward]}]]{_aside(tie)}"
        for _, toward, kind, tie in web.out_edges(name, keys=True, data=True)
    ]
    others = [
        f"[[{stems[who]}]]: {_text(kind)} {_text(name)}"
        for who, _, kind in web.in_edges(name, keys=True)
    ]
    sheet = [f"**{k}:** {_text(text)}" for k, text in facts.items() if text and k not in _LINKED]
    return [*_section("Sheet", sheet), *_section("Ties", own), *_section("From others", others)]


def _faction_rows(cast: Cast, name: str) -> dict[str, str]:
    faction = cast.faction(name)
    return {
        "Influence": str(faction.influence or ""),
        "Motivation": "" if faction.motivation == Motivation() else str(faction.motivation),
        "Paradigm": "" if faction.paradigm == Paradigm() else faction.paradigm.name,
        "Agents": ", ".join(faction.agents),
        "Agenda": "; ".join(f"{each.who} to {each.goal.words}" for each in faction.agenda),
        "Notes": faction.notes,
    }


def _aside(tie: dict[str, object]) -> str:
    knowers = tie.get("known_by")
    known = f"known to {', '.join(knowers)}" if isinstance(knowers, tuple) and knowers else ""
    secrecy = known or ("in secret" if knowers == () and tie["kind"] not in FEELINGS else "")
    said = "; ".join(str(part) for part in (tie.get("text"), tie.get("points"), secrecy) if part)
    return f" ({_text(said)})" if said else ""


def _section(heading: str, items: list[str]) -> list[str]:
    return ["", f"## {heading}", *(f"- {item}" for item in items)] if items else []


def _stems(names: Iterable[str]) -> dict[str, str]:
    """A file name for each name, which is safe and unique on any system."""
    stems: dict[str, str] = {}
    tries = {folded(INDEX): count(2)}
    for name in names:
        plain = " ".join(_UNSAFE.sub(" ", name).split()).encode()[:200].decode(errors="ignore")
        plain = plain.strip(". ") or "unnamed"
        stem = plain = f"_{plain}" if _RESERVED.match(plain) else plain
        while folded(stem) in tries:
            stem = f"{plain} {next(tries[folded(plain)])}"
        tries[folded(stem)] = count(2)
        stems[name] = stem
    return stems


def _text(text: str) -> str:
    """A user's text, which Markdown and HTML will show as it is."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return " ".join(_MARKUP.sub(r"\\\g<0>", escaped).split())
