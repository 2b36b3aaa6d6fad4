"""Rosters and lists of ties, as CSV, TSV or the sheets of a workbook."""

from collections.abc import Iterator
from pathlib import Path

from ....rules.errors import quoted
from ..tablefile import MOST_TITLE_ROWS, Grid, Row, read_delimited, read_workbook, table_bytes
from ..tree import FileError, Node
from .draft import FileDraft
from .headings import PLAYER, TIE_HEADINGS, meaning, plain, roster_headings
from .rows import Cells, Rows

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
_TIE = ("who", "toward", "kind")


def read(path: Path) -> FileDraft:
    is_workbook = path.suffix.casefold() in WORKBOOKS
    tables = read_workbook(path) if is_workbook else [read_delimited(path, _fit)]
    draft = FileDraft()
    headers = [max(table.rows[:MOST_TITLE_ROWS], key=_fit, default=[]) for table in tables]
    if not any(map(_fit, headers)):
        raise FileError(
            f'{path}:row 1: no row is a header. A roster needs a column called "name", and a list '
            "of ties needs who, toward and kind. `suasion import --template` writes a starter."
        )
    for table, header in zip(tables, headers, strict=True):
        if _is_ties(header):
            _read_ties(draft, table, header)
        elif _fit(header):
            _read_roster(draft, table, header)
        elif any(map(any, table.rows)):
            draft.dropped.append(f"{table.file}: the whole sheet, which has no name column")
    return draft


def template(suffix: str) -> bytes:
    """A starter roster, in the format of this suffix."""
    return table_bytes([line.split(",") for line in _TEMPLATE.splitlines()], suffix)


def _is_ties(row: Row) -> bool:
    found = {TIE_HEADINGS.get(plain(cell)) for cell in row[:MOST_COLUMNS]}
    return found >= {"who", "toward"} and (
        "kind" in found or not any(plain(cell) == "name" for cell in row)
    )


def _fit(row: Row) -> int:
    """How many of a row's cells are headings, if it could be a header at all."""
    known = TIE_HEADINGS if _is_ties(row) else roster_headings()
    found = [known[plain(cell)] for cell in row[:MOST_COLUMNS] if plain(cell) in known]
    return len(found) if {"name", "who"} & set(found) else 0


def _read_roster(draft: FileDraft, table: Grid, header: Row) -> None:
    records = list(_records(draft, table, header, roster_headings(), ("name",)))
    if records and _is_total(records[-1]):
        draft.dropped.append(f"{records.pop()['name'].place}: the totals")
    draft.dropped += [f"{each['name'].place}: a heading" for each in records if _is_heading(each)]
    records = [cells for cells in records if not _is_heading(cells)]
    rows = Rows(draft, [cells["name"].text for cells in records])
    columns = frozenset(roster_headings().get(plain(cell), "") for cell in header)
    draft.characters += [rows.character(cells, columns) for cells in records]


def _is_heading(cells: Cells) -> bool:
    """`# Minor`, `-- Docks --` or `The Court:`, alone in its row."""
    name = cells["name"].text
    return len(cells) == 1 and (name.startswith(("# ", "##", "--", "==")) or name.endswith(":"))


def _is_total(cells: Cells) -> bool:
    others = [cell.text for column, cell in cells.items() if column != "name"]
    is_all_figures = bool(others) and not any(map(str.isalpha, "".join(others)))
    return is_all_figures and plain(cells["name"].text) in ("total", "sum", "average")


def _read_ties(draft: FileDraft, table: Grid, header: Row) -> None:
    records = list(_records(draft, table, header, TIE_HEADINGS, _TIE))
    rows = Rows(draft, [cells["who"].text for cells in records])
    for cells in records:
        rows.tie(cells)


def _records(
    draft: FileDraft, table: Grid, header: Row, known: dict[str, str], needed: tuple[str, ...]
) -> Iterator[Cells]:
    """The filled cells of each row, by what their headings mean."""
    top = table.rows.index(header) + 1
    columns = _columns(draft, table.file, top, header, known)
    for column in needed:
        if column not in columns.values():
            raise FileError(f"{table.file}:row {top}: there is no {column} column. Add one.")
    for number, row in enumerate(table.rows[top:], top + 1):
        if not any(row) or row == header or row[0].startswith("```"):
            continue
        cells = {}
        for index, text in enumerate(row):
            if text and index in columns:
                place = f"row {number}, column {header[index]}"
                cells[columns[index]] = Node(text, table.file, place)
            elif text and (index >= len(header) or (index and not header[index])):
                raise FileError(
                    f"{table.file}:row {number}, column {index + 1}: {quoted(text)} has no "
                    "heading. Give the column one, or put quotes round a cell with a comma."
                )
        for column in needed:
            if cells and column not in cells:
                raise FileError(
                    f"{table.file}:row {number}, column {column}: this is empty. "
                    "Fill it in, or delete the row."
                )
        if cells:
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
        if column and rival is not None:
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
