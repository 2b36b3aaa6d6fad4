"""One row of a roster, one node of a graph or one note, as a character or a faction."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from ....rules.acts import Act
from ....rules.errors import SuasionError, quoted
from ....rules.words import folded, keyword
from ..roster_columns import (
    BLANKS,
    FEELINGS,
    NOBODY,
    RATINGS,
    SECRECY,
    SECRETLY,
    Shape,
    shapes,
    split,
)
from ..tree import Node, node_of
from ..yamlfile import parse_inline
from .draft import RATED, Cells, FileDraft, Piece
from .guessing import add_intimacy, add_motivation
from .headings import BONDS, NODE_KINDS, STATUSES, plain, roster_headings

_PLACE = {column: number for number, column in enumerate([*RATINGS, *FEELINGS], 1)}
"""A sheet comes out the same whatever the order of the columns."""
_PROSE = ("secret", "review", "motivation", "wants", "asks", "paradigm", "intimacies")
"""Columns in which a comma is only a comma."""
_TIES = {"faction", "bonds", *BONDS, *FEELINGS}
_OF_FACTIONS = {"name", "notes", "influence", "hidden", "motivation", "bonds", *BONDS, *FEELINGS}
_COMMA = re.compile(rf",(?![^()\[\]]{{0,99}}[)\]]| *{SECRECY} *(?:,|$))", re.IGNORECASE)
_RATING = re.compile(r"([^\W\d][\w ]{0,30}?):? (\d+) *(?:[,;\n]\s*|$)")
_NAMED_TIE = re.compile(r"([^():]{1,60}?) ?\(([^()]+)\)|([^():]{1,30}): ([^():]{1,60})")
"""`Bo (brother)` or `brother: Bo`."""
_NO_NAMES = ("yes", "no", "true", "false", "x", "y", "n", "unknown", "dead", "deceased")
MOST_DOTS, MOST_WORDS = 10, 4


class Rows:
    """Adds rows to a draft. `names` are those that a comma inside does not split."""

    def __init__(self, draft: FileDraft, names: Collection[str] = ()) -> None:
        self.draft = draft
        self.names = {folded(name) for name in names if "," in name}
        self._labels: set[str] = set()

    def add(self, cells: Cells, columns: frozenset[str], keys: Cells | None = None) -> None:
        """It needs a `name`, a `label` or an `id`. Its `kind` may make it a faction, or nobody.

        `keys` are any that it has in the form of a world file.
        """
        own, label, said = (cells.pop(column, None) for column in ("id", "label", "kind"))
        name = cells.get("name") or label or own
        assert name
        if own:
            if own.text in self.draft.ids:
                raise own.error(f"the id {quoted(own.text)} is used twice. Change one.")
            if folded(name.text) in self._labels:
                self.draft.warnings.append(
                    f"{name.place}: {quoted(name.text)} is used twice, so this one has its id too."
                )
                name = placed(name, f"{name.text} ({own.text})")
            self._labels.add(folded(name.text))
            self.draft.ids[own.text] = name
        cells["name"] = name
        kind = NODE_KINDS.get(plain(said.text)) if said else "character"
        if kind == "thing":
            self.draft.things.add(folded(name.text))
        elif kind == "faction":
            self.draft.unread.update(f"a faction's {each}" for each in cells.keys() - _OF_FACTIONS)
            own_cells = {column: cells[column] for column in cells if column in _OF_FACTIONS}
            self.draft.factions.append(self._piece(own_cells, columns, keys))
        else:
            if not kind:
                self.draft.unread["a character's type"] += 1
            self.draft.characters.append(self._piece(cells, columns, keys))

    def _piece(self, cells: Cells, columns: frozenset[str], keys: Cells | None) -> Piece:
        """If the file's columns lack `wants`, an act is looked for in the `motivation`."""
        entry = Piece(cells.pop("name"), keys or {}, columns=columns)
        prose = cells.pop("motivation", None)
        for column, cell in sorted(cells.items(), key=lambda pair: _PLACE.get(pair[0], 0)):
            if cell.text in BLANKS and not (column in shapes() and shapes()[column].is_text):
                continue
            try:
                self._fill(entry, column, cell)
            except SuasionError:
                with cell.blamed(entry.name.text):
                    raise
        if prose and "wants" in columns:
            entry.put("motivation", "text", prose)
        elif prose and prose.text not in BLANKS:
            self._want(entry, "motivation", prose)
        return entry

    def _fill(self, entry: Piece, column: str, cell: Node) -> None:
        if column in RATINGS:
            if column in ("charisma", "intelligence") and _is_score(cell.text):
                raise SuasionError(
                    f"{column} is {quoted(cell.text)}. Use a whole number of dots, from 0 to "
                    f'{MOST_DOTS}. For scores such as 3 to 18, head the column "{column} score".'
                )
            entry.put(*RATINGS[column], cell)
        elif column in BONDS or column == "bonds":
            for text, keys in self.items(column, cell):
                self._bond(entry, column, placed(cell, text), keys)
        elif column in RATED and not _RATING.sub("", cell.text):
            for trait, dots in _RATING.findall(cell.text):
                entry.rate(column, trait, placed(cell, dots))
        elif column in FEELINGS:
            key, virtue = FEELINGS[column]
            for text, keys in self.items(column, cell):
                entry.add(key, placed(cell, {"toward": text, "virtue": virtue} | keys))
        elif column == "wants":
            self._want(entry, column, cell)
        elif column == "secret":
            items = self.items(column, cell)
            entry.secrets += [placed(cell, {"text": text or None} | keys) for text, keys in items]
        elif column in ("forbids", "demands"):
            acts = [text for text, _ in self.items(column, cell)]
            entry.put("paradigm", column, placed(cell, acts))
        elif column == "intimacies":
            for text, keys in self.items(column, cell):
                add_intimacy(entry, placed(cell, text), known_by=keys.get("known_by", ()))
        elif column == "status" and plain(cell.text) in STATUSES:
            entry.set(column, placed(cell, STATUSES[plain(cell.text)]))
        elif _is_unlike_ours(column, cell.text):
            entry.dropped.append(f"{quoted(cell.text)} under {column}")
        elif column == "failings":
            raise SuasionError("a Failing needs its kind. Use hates, fears, craves or balks at.")
        elif column == "world":
            self.draft.rest.append(parse_inline(cell))
        else:
            self._hold(entry, shapes()[column], column, cell)

    def _bond(self, entry: Piece, column: str, said: Node, keys: dict[str, Any]) -> None:
        """Other games' lists have prose under `bonds` or `knows`, and counts under `children`."""
        if column == "bonds" and "kind" in keys:
            entry.add("bonds", placed(said, {"toward": said} | keys))
        elif column == "bonds" and (named := _NAMED_TIE.fullmatch(said.text)):
            tie = {"toward": named[1] or named[4], "kind": named[2] or named[3]}
            if "known_by" in keys:
                tie["known by"] = "; ".join(keys["known_by"]) or NOBODY
            self.draft.ties.append({"who": entry.name} | placed(said, tie).entries())
        elif _is_name(said.text, entry.name.text):
            kind = {} if column == "bonds" else {"kind": column}
            entry.add("bonds", placed(said, {"toward": said} | kind | keys))
            self.draft.mentions.append(said)
        else:
            entry.dropped.append(f"{quoted(said.text)} under {column}, which is no name")

    def _hold(self, entry: Piece, shape: Shape, column: str, cell: Node) -> None:
        if shape.is_list:
            for text, keys in self.items(column, cell):
                if keys and not shape.short:
                    raise SuasionError(f"{column} takes only names. Remove what follows them.")
                entry.add(shape.key, placed(cell, _keyed(shape.short, text, keys)))
        elif shape.short:
            [(text, keys), *more] = self.items(column, cell) or [("", {})]
            if more:
                raise SuasionError(
                    f"{column} takes one thing. Put quotes round one with a ; in it."
                )
            for key, value in ({shape.short: text or None} | keys).items():
                entry.put(shape.key, key, placed(cell, value))
        elif shape.is_mapping:
            written = parse_inline(cell)
            if shape.key == "reputation" and written.text:
                written.value = {"public": cell}
            if not isinstance(written.value, dict):
                raise SuasionError(f"{column} takes names and values. Write it as {{name: 2}}.")
            for key, value in written.value.items():
                entry.put(shape.key, keyword(key) if shape.key == "training" else key, value)
        else:
            entry.set(shape.key, cell)

    def _want(self, entry: Piece, column: str, cell: Node) -> None:
        """The first is the Motivation, and any others are things to ask of people."""
        items = self.items(column, cell)
        if not all(_is_act(text) for text, _ in items if text):
            add_motivation(entry, cell)
            return
        for text, keys in items[:1]:
            for key, value in ({"act": text or None} | keys).items():
                entry.put("motivation", key, placed(cell, value))
        for text, keys in items[1:]:
            entry.add("wants", placed(cell, {"act": text} | keys))

    def items(self, column: str, cell: Node) -> list[tuple[str, dict[str, Any]]]:
        """Each thing that a cell lists, with its other keys."""
        try:
            listed = list(split(cell.text))
        except SuasionError as error:
            raise cell.error(error) from None
        found = []
        for text, keys, is_quoted in listed:
            if is_quoted or column in _PROSE or folded(text) in self.names:
                found.append((text, keys))
                continue
            for piece in self._pieces(text, cell) if "," in text else [text]:
                bare = SECRETLY.sub("", piece) if column in _TIES else piece
                found.append((bare, keys if bare == piece else {"known_by": []} | keys))
        return found

    def _pieces(self, text: str, cell: Node) -> list[str]:
        pieces = [piece.strip() for piece in _COMMA.split(text) if piece.strip()]
        if len(pieces) > 1:
            self.draft.warnings.append(
                f"{cell.place}: {quoted(text)} is read as {len(pieces)} things. "
                "If it is one, put double quotes round it."
            )
        return pieces


def columns_of(headings: Iterable[str]) -> frozenset[str]:
    """The parts of a sheet that a file with these headings speaks of."""
    found = (roster_headings().get(plain(heading), "") for heading in headings)
    return frozenset("bonds" if column in BONDS else column for column in found)


def put_cell(cells: Cells, column: str, cell: Node) -> None:
    """Two headings may mean one feeling, as `enemies` and `rivals` do."""
    if column in cells and column in FEELINGS and cells[column].text not in BLANKS:
        more = "" if cell.text in BLANKS else cell.text
        cell = placed(cell, f"{cells[column].text}\n{more}")
    cells[column] = cell


def _keyed(short: str, text: str, keys: dict[str, Any]) -> object:
    return {short: text or None} | keys if keys else text


def placed(cell: Node, value: object) -> Node:
    return node_of(value, cell.file, cell.line)


def _is_name(text: str, beside: str) -> bool:
    words = text.removeprefix("the ").split()
    is_lowly = (
        not words or not words[0][0].isalpha() or (words[0].islower() and not beside.islower())
    )
    return not is_lowly and len(words) <= MOST_WORDS and folded(text) not in _NO_NAMES


def _is_unlike_ours(column: str, text: str) -> bool:
    """Other games' lists use these headings for rank, gold pieces and prose."""
    if column == "resources":
        return not (text.isdecimal() and len(text) < 3 and int(text) <= MOST_DOTS)
    return column == "status" or (column == "debts" and not text.startswith("{"))


def _is_score(text: str) -> bool:
    return text.isdecimal() and len(text) < 4 and int(text) > MOST_DOTS


def _is_act(text: str) -> bool:
    try:
        Act.parse(text)
    except SuasionError:
        return False
    return True
