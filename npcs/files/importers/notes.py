"""Markdown notes, alone or in a folder such as an Obsidian vault. Properties are roster columns."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from attrs import define

from ....rules.errors import quoted
from ....rules.words import folded
from ...sheets.character import KNOWS
from ..markdownfile import LINK, called, front_matter, tables, target, unmarked
from ..roster_columns import EXPORTED, FEELINGS, RATINGS, joined, shapes
from ..schema import MOST_TEXT, read_each
from ..tablefile import Grid
from ..textfile import read_text
from ..tree import FileError, Node
from .draft import RATED, Cells, FileDraft, Piece
from .headings import BONDS, NODE_KINDS, PLAYER, is_personal, plain, roster_headings
from .roster import NO_HEADER, add_tables
from .rows import Rows, columns_of, placed, put_cell

SUFFIXES = (".md", ".markdown")
MOST_NOTES = 50_000
_TIES = {"faction", "bonds", *FEELINGS, *BONDS}
_IN_TEXT = {*_TIES, *RATINGS, *RATED, "willpower", "concept", "look", "at", "secret", "motivation"}
"""Columns that a line of a note's text may fill, as `Faction:: Eels` or `- loves [[Bo]]` does."""
_FIELD = re.compile(r"[-*>\s]*([^\W\d][\w ]{0,30}?)(?:[*_]*::?[*_]*\s+|\s+(?=\[\[))(.+)")
_DERIVED = re.compile(r"^## (?:Sheet|Ties|From others)\n(?:- .*\n?)*", re.MULTILINE)
_OBSIDIANS = {*map(plain, ("tags", "aliases", "cssclasses", "category", "title", EXPORTED))}


@define
class _Note:
    path: Path
    properties: Node
    text: str
    kind: str | None = None

    @property
    def name(self) -> Node:
        given = (self.properties.at(key) for key in ("name", "title"))
        return next((each for each in given if each.text), Node(self.path.stem, str(self.path), 1))

    @property
    def is_exported(self) -> bool:
        return EXPORTED in self.properties.entries()


def read(path: Path) -> FileDraft:
    notes = read_each(_paths(path), lambda each: _note(each, path))
    vault = _Vault(notes)
    draft = vault.draft
    has_people = any(note.kind == "character" for note in notes)
    # Someone's mother is a person, even if her own note does not say so.
    tied = {name for note in notes if note.kind == "character" for name in vault.tied_to(note)}
    rest = []
    for note in notes:
        if note.is_exported and (world := note.properties.at("world")).entries():
            draft.rest.append(world)
        elif note.kind in ("character", "faction"):
            continue
        elif not add_tables(draft, vault.tables_in(note), note.path != path):
            rest.append(note)
    has_people = has_people or bool(draft.characters or draft.ties)
    if rest and not path.is_dir() and not rest[0].properties.entries():
        raise FileError(f"{path}: {NO_HEADER} For a note about one person, tag it #npc.")
    for note in rest:
        if not note.kind and (note.name.text in tied or not has_people):
            note.kind = "character"
        elif not note.is_exported:
            draft.dropped.append(f"{note.path}: a note that seems not to be about a person")
    vault.add_all()
    return draft


def _paths(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [
        each
        for each in path.rglob("*")
        if each.suffix.casefold() in SUFFIXES and each.is_file()
        if not any(_is_machinery(part) for part in each.relative_to(path).parts)
    ]
    if len(found) > MOST_NOTES:
        raise FileError(f"{path}: more than {MOST_NOTES:,} notes. Name a folder inside it.")
    return sorted(found)


def _is_machinery(name: str) -> bool:
    return name.startswith(".") or plain(name.lstrip("_0123456789 -")) == "template"


def _note(path: Path, root: Path) -> _Note:
    """Its kind goes by its type, its tags, its folder, or else its properties."""
    properties, text = front_matter(read_text(path), str(path))
    said = [properties.at(key).text for key in ("type", "kind", "category")]
    tags = [each.text for key in ("tags", "tag") for each in properties.at(key).items()]
    is_table = not properties.entries() and any(tables(text, str(path)))
    folders = [] if is_table else path.relative_to(root).parts[:-1]
    kind = _kind(said) or _kind(tags) or _kind(folders[::-1], nearest=True)
    kind = kind or _kind(re.findall(r"(?<!\S)#([\w/-]+)", text))
    if not (kind or is_table) and root.is_dir() and _kind([root.name]) != "thing":
        kind = _kind([root.name])
    if not kind and any(map(is_personal, properties.entries())):
        kind = "character"
    return _Note(path, properties, text, kind)


def _kind(said: Iterable[str], nearest: bool = False) -> str | None:
    """Someone may also be tagged `quest` or `faction/eels`, so a word for a person counts most."""
    words = (word.lstrip("_0123456789 .-") for each in said for word in re.split("[/,#]", each))
    kinds = [kind for word in words if (kind := NODE_KINDS.get(plain(word)))]
    return "character" if "character" in kinds and not nearest else next(iter(kinds), None)


class _Vault:
    def __init__(self, notes: list[_Note]) -> None:
        self.notes, self.draft = notes, FileDraft()
        self.rows = Rows(self.draft, [note.name.text for note in notes])
        self.columns = columns_of(roster_headings()) - {"wants"}
        aliases = ((n, alias.text) for n in notes for alias in n.properties.at("aliases").items())
        self.by_link = {folded(alias): note for note, alias in aliases}
        self.by_link |= {folded(note.path.stem): note for note in notes}

    def tied_to(self, note: _Note) -> Iterator[str]:
        for key, value in note.properties.entries().items():
            if roster_headings().get(plain(key)) in (*BONDS, "loves", "hates", "fears"):
                yield from map(self._name, LINK.finditer(_flat(value)))

    def tables_in(self, note: _Note) -> list[Grid]:
        return list(tables(note.text, str(note.path), self._name))

    def add_all(self) -> None:
        for note in self.notes:
            if note.kind in ("character", "faction"):
                self._add(note)
            elif note.kind:
                self.draft.things.add(folded(note.name.text))

    def _add(self, note: _Note) -> None:
        cells: Cells = {"name": note.name, "kind": Node(note.kind)}
        more = Piece(note.name)
        linked = {note.name.text}
        for key, value in note.properties.entries().items():
            column = roster_headings().get(plain(key), PLAYER)
            linked.update(map(self._name, LINK.finditer(_flat(value))))
            if (
                plain(key) in _OBSIDIANS
                or column in ("name", "id", "label", "kind")
                or not value.items()
            ):
                continue
            if column == PLAYER or (column == "bonds" and value.entries()):
                self._bond(more, key, value)
            elif any(each.entries() for each in value.items()) and column in shapes():
                more.set(shapes()[column].key, value)  # Written as in a world file.
            else:
                put_cell(cells, column, placed(value, self._cell(_flat(value), column, note)))
        prose = self._prose(note, cells, linked, more)
        if prose := "\n".join(filter(None, [cells.get("notes", Node(None)).text, prose])):
            cells["notes"] = placed(note.name, prose[:MOST_TEXT])
            if prose[MOST_TEXT:]:
                self.draft.dropped.append(f"{note.path}: the text after {MOST_TEXT:,} characters")
        self.rows.add(cells, self.columns | columns_of(note.properties.entries()), more.keys)

    def _prose(self, note: _Note, cells: Cells, linked: set[str], more: Piece) -> str:
        """The text less its fields. A link in it is the GM's own, so the bond is not public."""
        kept: list[str] = []
        text = _DERIVED.sub(lambda part: _derived(part[0], note), note.text)
        for number, line in enumerate(text.split("\n"), 1):
            field = _FIELD.fullmatch(line)
            column = roster_headings().get(plain(field[1])) if field else None
            if field and column in _IN_TEXT and (column in FEELINGS or column not in cells):
                cell = unmarked(self._cell(field[2], column, note))
                put_cell(cells, column, Node(cell or None, str(note.path), number))
                linked.update(map(self._name, LINK.finditer(line)))
            elif kept or (line.strip() and not line.startswith("# ")):
                kept.append(line)
        for link in LINK.finditer(text := "\n".join(kept)):
            if self._is_someone(link) and (name := self._name(link)) not in linked:
                linked.add(name)
                more.add("bonds", {"toward": name, "kind": KNOWS, "known_by": []})
        return LINK.sub(self._name, text).strip()

    def _bond(self, more: Piece, key: str, value: Node) -> None:
        """A property of the GM's own that links to people, such as `blackmails`."""
        for inner, each in value.entries().items():
            self._bond(more, inner, each)
        links = [link for link in LINK.finditer(_flat(value)) if self._is_someone(link)]
        for link in links:
            ends = {"who": more.name, "toward": placed(value, self._name(link))}
            self.draft.ties.append(ends | {"kind": placed(value, key.replace("_", " "))})
        if not (links or value.entries()):
            self.draft.unread[f"the property {quoted(key)}"] += 1

    def _cell(self, text: str, column: str, note: _Note) -> str:
        def named(link: re.Match[str]) -> str:
            if note.is_exported and (column not in _TIES or '"' in text):
                return link[0]  # A name or a text that only looks like a link.
            return joined([(self._name(link), {})]) if column in _TIES else self._name(link)

        if column in _TIES and not note.is_exported:
            text = re.sub(r"(?<=\]\])(?:,| and|, and)? *(?=\[\[)", "; ", text)
        return LINK.sub(named, text)

    def _name(self, link: re.Match[str]) -> str:
        note = self.by_link.get(folded(target(link)))
        return note.name.text if note else called(link)

    def _is_someone(self, link: re.Match[str]) -> bool:
        note = self.by_link.get(folded(target(link)))
        return bool(note and note.kind == "character")


def _derived(section: str, note: _Note) -> str:
    """What `export` wrote for the eye is blanked where the properties or other notes have it."""
    is_twice = note.is_exported or section.startswith("## From")
    lines = re.sub(r"Now:\*\* Willpower \d+/(\d+).*", r"Willpower:** \1", section)
    return "\n" * section.count("\n") if is_twice else lines[lines.index("\n") :]


def _flat(value: Node) -> str:
    """A property as a cell. YAML takes an unquoted `[[Link]]` for a list in a list."""
    if not isinstance(value.value, list):
        return value.text
    [first, *others] = value.items() or [Node(None)]
    if not others and isinstance(first.value, list) and all(e.text for e in first.items()):
        return f"[[{', '.join(each.text for each in first.items())}]]"
    return "\n".join(map(_flat, value.items()))
