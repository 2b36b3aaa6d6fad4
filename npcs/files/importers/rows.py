"""One row of a roster, or one tie, as an entry. Cells come keyed by what their heading means."""

from collections.abc import Collection, Iterator
from typing import Any

from ....rules.acts import Act
from ....rules.errors import SuasionError, quoted, unknown
from ....rules.words import folded, keyword
from ..roster_columns import BLANKS, FEELINGS, MEMBER, NOBODY, RATINGS, Shape, shapes, split
from ..tree import Node, node_of
from ..yamlfile import parse_inline
from .draft import FileDraft, Piece
from .guessing import add_intimacy, add_motivation
from .headings import GUESSED_KINDS, KINDS, plain

Cells = dict[str, Node]
_PLACE = {column: number for number, column in enumerate([*RATINGS, *FEELINGS], 1)}
"""A sheet comes out the same whatever the order of the columns."""
_PROSE = ("secret", "review", "motivation", "wants", "asks", "paradigm", "intimacies")
"""Columns in which a comma is only a comma."""


class Rows:
    """Adds rows to a draft. `names` are those that a comma inside does not split."""

    def __init__(self, draft: FileDraft, names: Collection[str] = ()) -> None:
        self.draft = draft
        self.names = {folded(name) for name in names if "," in name}

    def character(self, cells: Cells, columns: frozenset[str]) -> Piece:
        """If the file's columns lack `wants`, an act is looked for in the `motivation`."""
        entry = Piece(cells.pop("name"), columns=columns)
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

    def tie(self, cells: Cells) -> None:
        """Takes `who`, `toward` and `kind`, and perhaps `known by` and `text`."""
        said = cells["kind"]
        kind = tie_kind(said.text)
        if not kind:
            raise said.error(unknown("kind of tie", said.text, [*FEELINGS, MEMBER]))
        entry = Piece(cells["who"], columns=frozenset())
        toward = cells["toward"]
        keys: dict[str, object] = {}
        if knowers := cells.get("known by"):
            names = [name for name, _ in self._items("known by", knowers)]
            is_secret = folded(knowers.text) == NOBODY
            keys["known_by"] = node_of([] if is_secret else names, knowers.file, knowers.line)
        if kind == MEMBER:
            entry.add("member_of", _at(toward, {"faction": toward} | keys))
        else:
            key, virtue = FEELINGS[kind]
            keys |= {"text": cells["text"]} if "text" in cells else {}
            entry.add(key, _at(toward, {"toward": toward, "virtue": virtue} | keys))
        if plain(said.text) not in KINDS:
            entry.guessed(f'The tie {quoted(said.text)} is read as "{kind} {toward.text}".')
        self.draft.ties.append(entry)

    def _fill(self, entry: Piece, column: str, cell: Node) -> None:
        if column in RATINGS:
            entry.put(*RATINGS[column], cell)
        elif column in FEELINGS:
            key, virtue = FEELINGS[column]
            for text, keys in self._items(column, cell):
                entry.add(key, _at(cell, {"toward": text, "virtue": virtue} | keys))
        elif column == "wants":
            self._want(entry, column, cell)
        elif column == "secret":
            items = self._items(column, cell)
            entry.secrets += [_at(cell, {"text": text or None} | keys) for text, keys in items]
        elif column in ("forbids", "demands"):
            acts = [text for text, _ in self._items(column, cell)]
            entry.put("paradigm", column, _at(cell, acts))
        elif column == "intimacies":
            for text, keys in self._items(column, cell):
                add_intimacy(entry, _at(cell, text), known_by=keys.get("known_by", ()))
        elif column == "failings":
            raise SuasionError("a Failing needs its kind. Use hates, fears, craves or balks at.")
        elif column == "world":
            self.draft.rest.append(parse_inline(cell))
        else:
            self._hold(entry, shapes()[column], column, cell)

    def _hold(self, entry: Piece, shape: Shape, column: str, cell: Node) -> None:
        if shape.is_list:
            for text, keys in self._items(column, cell):
                if keys and not shape.short:
                    raise SuasionError(f"{column} takes only names. Remove what follows them.")
                entry.add(shape.key, _at(cell, _keyed(shape.short, text, keys)))
        elif shape.short:
            [(text, keys), *more] = self._items(column, cell) or [("", {})]
            if more:
                raise SuasionError(
                    f"{column} takes one thing. Put quotes round one with a ; in it."
                )
            for key, value in ({shape.short: text or None} | keys).items():
                entry.put(shape.key, key, _at(cell, value))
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
        items = self._items(column, cell)
        if not all(_is_act(text) for text, _ in items if text):
            add_motivation(entry, cell)
            return
        for text, keys in items[:1]:
            for key, value in ({"act": text or None} | keys).items():
                entry.put("motivation", key, _at(cell, value))
        for text, keys in items[1:]:
            entry.add("wants", _at(cell, {"act": text} | keys))

    def _items(self, column: str, cell: Node) -> list[tuple[str, dict[str, Any]]]:
        with cell.blamed():
            return [
                (piece, keys)
                for text, keys, is_quoted in split(cell.text)
                for piece in ([text] if is_quoted else self._pieces(text, column, cell))
            ]

    def _pieces(self, text: str, column: str, cell: Node) -> Iterator[str]:
        if "," not in text or column in _PROSE or folded(text) in self.names:
            yield text
            return
        pieces = [piece.strip() for piece in text.split(",") if piece.strip()]
        if len(pieces) > 1:
            self.draft.warnings.append(
                f"{cell.place}: {quoted(text)} is read as {len(pieces)} things. "
                "If it is one, put double quotes round it."
            )
        yield from pieces


def tie_kind(said: str) -> str | None:
    """`loves` for `Love`, and as a guess for `friend of`."""
    return KINDS.get(plain(said)) or GUESSED_KINDS.get(plain(folded(said).removesuffix(" of")))


def _keyed(short: str, text: str, keys: dict[str, Any]) -> object:
    return {short: text or None} | keys if keys else text


def _at(cell: Node, value: object) -> Node:
    return node_of(value, cell.file, cell.line)


def _is_act(text: str) -> bool:
    try:
        Act.parse(text)
    except SuasionError:
        return False
    return True
