"""Rosters and lists of ties: CSV, TSV, Markdown tables, or the sheets of a workbook."""

from collections.abc import Iterator
from pathlib import Path

from ....rules.errors import quoted
from ..markdownfile import tables
from ..roster_columns import FEELINGS
from ..tablefile import (
    FAULTS,
    MOST_TITLE_ROWS,
    Grid,
    Row,
    read_delimited,
    read_workbook,
    table_bytes,
)
from ..textfile import read_text
from ..tree import FileError, Node
from .draft import Cells, FileDraft
from .headings import NODE_KINDS, PLAYER, TIE_HEADINGS, is_personal, meaning, plain, roster_headings
from .rows import Rows, columns_of, put_cell

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOKS)
_TEMPLATE = """\
name,concept,faction,charisma,manipulation,wits,presence,socialize,integrity,willpower,\
loves,loyal to,hates,fears,craves,wants,secret
Ida Marsh,miller,Millers,3,2,2,2,1,2,5,Tom Reed,Millers,,floods,,help Millers,
Tom Reed,toll keeper,Watch,2,3,3,1,2,0,4,Ida Marsh (known to everyone),,Millers,,ale; dice,\
harm Millers,Skims the tolls (known to Ida Marsh)
"""
MOST_COLUMNS = 500
_NAMES = ("name", "label", "id")
_DASHES = "-\N{EN DASH}\N{EM DASH}"
_TOTALS = ("total", "sum", "average")
NO_HEADER = (
    'no row is a header. A roster needs a column called "name", and a list of ties needs who and '
    "toward. `suasion import --template` writes a starter."
)


def read(path: Path) -> FileDraft:
    if path.suffix.casefold() in WORKBOOKS:
        grids = read_workbook(path)
    else:
        text = read_text(path)
        grids = list(tables(text, str(path))) if path.suffix.casefold() == ".txt" else []
        if not any(_fit(grid.rows[0]) for grid in grids):
            grids = [read_delimited(path, text, _fit)]
    draft = FileDraft()
    if not add_tables(draft, grids):
        raise FileError(f"{path}:row 1: {NO_HEADER}")
    return draft


def add_tables(draft: FileDraft, grids: list[Grid], must_be_people: bool = False) -> bool:
    """Returns whether any table had a header."""
    headers = [max(grid.rows[:MOST_TITLE_ROWS], key=_fit, default=[]) for grid in grids]
    fit = [(grid, header) for grid, header in zip(grids, headers, strict=True) if _fit(header)]
    must_be_people |= any(_is_cast(grid, header) and not grid.is_hidden for grid, header in fit)
    for grid, header in zip(grids, headers, strict=True):
        kind = NODE_KINDS.get(plain(grid.title)) if grids[1:] else None
        left_out = ""
        if grid.is_hidden:
            left_out = "is hidden"
        elif not _fit(header):
            left_out = "has no name column"
        elif _is_ties(header):
            draft.ties += _records(draft, grid, header, TIE_HEADINGS, [("who",), ("toward",)])
        elif kind == "thing" or (must_be_people and not kind and _is_other(header)):
            left_out = 'seems not to list people. If it does, title it "Cast"'
        else:
            _read_roster(draft, grid, header, kind or "character")
        if left_out and any(map(any, grid.rows)):
            place = Node(None, grid.file, grid.above and grid.above + 1).place
            draft.dropped.append(f"{place}: the whole table, which {left_out}")
    return bool(fit)


def _is_cast(grid: Grid, header: Row) -> bool:
    is_titled = NODE_KINDS.get(plain(grid.title)) == "character"
    return is_titled or not (_is_ties(header) or _is_other(header))


def _is_other(header: Row) -> bool:
    """`Name, Price, Weight`. A bare list of names, or Gephi's table of nodes, is of people."""
    found = {roster_headings().get(plain(cell)) for cell in header[:MOST_COLUMNS] if cell}
    is_bare = found <= set(_NAMES) or {"id", "label"} <= found
    return not (is_bare or any(map(is_personal, header[:MOST_COLUMNS])))


def template(suffix: str) -> bytes:
    """A starter roster, in the format of this suffix."""
    return table_bytes([line.split(",") for line in _TEMPLATE.splitlines()], suffix)


def _is_ties(row: Row) -> bool:
    found = {TIE_HEADINGS.get(plain(cell)) for cell in row[:MOST_COLUMNS]}
    return found >= {"who", "toward"} and (
        bool(found & {"kind", "type"}) or not any(plain(cell) == "name" for cell in row)
    )


def _fit(row: Row) -> int:
    """How many of a row's cells are headings, if it could be a header at all."""
    known = TIE_HEADINGS if _is_ties(row) else roster_headings()
    found = [known[plain(cell)] for cell in row[:MOST_COLUMNS] if plain(cell) in known]
    return len(found) if {"who", *_NAMES} & set(found) else 0


def _read_roster(draft: FileDraft, table: Grid, header: Row, kind: str) -> None:
    records = list(_records(draft, table, header, roster_headings(), [_NAMES]))
    if records and _is_total(records[-1]):
        draft.dropped.append(f"{records.pop().popitem()[1].place}: the totals")
    ids, draft.ids = draft.ids, {}  # Each table may number its rows from 1.
    rows = Rows(draft, [cells["name"].text for cells in records if "name" in cells])
    columns = columns_of(header)
    for cells in records:
        rows.add({"kind": Node(kind)} | cells, columns)
    draft.ids |= ids


def _is_heading(row: Row) -> bool:
    """`# Minor`, `-- Docks --` or `The Court:`, alone in its row."""
    text, *others = filter(None, row)
    return not others and (text.startswith(("# ", "##", "--", "==")) or text.endswith(":"))


def _is_total(cells: Cells) -> bool:
    words = [cell.text for cell in cells.values() if any(map(str.isalpha, cell.text))]
    return len(cells) > len(words) == 1 and plain(words[0]) in _TOTALS


def _records(
    draft: FileDraft, table: Grid, header: Row, known: dict[str, str], needed: list[tuple[str, ...]]
) -> Iterator[Cells]:
    """The filled cells of each row, by what their headings mean. It needs one of each group."""
    start = table.rows.index(header) + 1
    columns = _columns(draft, table.file, table.above + start, header, known)
    if "name" in columns.values():
        needed = [("name",)]
    for number, row in enumerate(table.rows[start:], table.above + start + 1):
        if not any(row) or row == header or row[0].startswith("```"):
            continue
        if _is_heading(row):
            draft.dropped.append(f"{table.file}:row {number}: a heading")
            continue
        cells: Cells = {}
        for index, text in enumerate(row):
            if text and index in columns:
                cell = Node(text, table.file, f"row {number}, column {header[index]}")
                if text in FAULTS:
                    raise cell.error(
                        f"the formula here has no value ({text}). Open the file in a spreadsheet, "
                        "mend the formula if need be, and save it."
                    )
                put_cell(cells, columns[index], cell)
            elif text and (index >= len(header) or (index and not header[index])):
                raise FileError(
                    f"{table.file}:row {number}, column {index + 1}: {quoted(text)} has no "
                    "heading. Give the column one, or put quotes round a cell with a comma."
                )
        for group in needed:
            if cells and cells.keys().isdisjoint(group):
                raise FileError(
                    f"{table.file}:row {number}, column {group[0]}: this is empty. "
                    "Fill it in, or delete the row."
                )
        ends = (next(cells[c].text for c in group if c in cells) for group in needed)
        if cells and needed[1:] and not "".join(ends).strip(_DASHES):
            draft.dropped.append(f"{table.file}:row {number}: a tie with only dashes for names")
        elif cells:
            if number in table.hidden_rows:
                draft.warnings.append(
                    f"{table.file}:row {number}: this row is hidden, and is read like the others. "
                    "Delete it to leave it out."
                )
            yield cells


def _columns(
    draft: FileDraft, file: str, top: int, header: Row, known: dict[str, str]
) -> dict[int, str]:
    if any(header[MOST_COLUMNS:]):
        raise FileError(f"{file}:row {top}: more than {MOST_COLUMNS} columns. Delete some.")
    columns: dict[int, str] = {}
    for index, heading in enumerate(header[:MOST_COLUMNS]):
        at = Node(heading, file, f"row {top}, column {index + 1}")
        with at.blamed():
            column = None if heading.startswith("#") else meaning(heading, known)
        rival = next((n for n, taken in columns.items() if taken == column), None)
        if column and rival is not None and column not in FEELINGS:
            raise at.error(
                f"{quoted(heading)} and {quoted(header[rival])}, column {rival + 1}, both mean "
                f"{column}. Join them, or put # before one heading to leave it out."
            )
        if column == PLAYER:
            draft.dropped.append(f"{file}: the players' names")
        elif column:
            columns[index] = column
        elif heading:
            draft.dropped.append(f"{file}: the column {quoted(heading)}")
    return columns
