"""Spreadsheets and delimited text, to rows of text and back."""

import csv
import html
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Container, Iterator
from itertools import islice, product
from pathlib import Path
from typing import Any

from attrs import frozen

from ...rules.errors import SuasionError, quoted
from ...rules.words import tidy
from .hidden_rows import hidden_rows
from .tree import FileError
from .workbook_size import MOST_CELLS, unpacked

DELIMITERS = ",;\t|"
MOST_TITLE_ROWS = 30
_FORMULA = re.compile(r"'*[=+@\t\r-](?!\d*\.?\d*$)")
_WHOLE_NUMBER = re.compile("0|-?[1-9][0-9]{0,8}")
UNCALCULATED = "#UNCALCULATED!"
FAULTS = {UNCALCULATED, "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!"}
"""What stands in a cell whose formula has no value."""
_NO_VALUE = re.compile(
    rb'(<c r="\w+")(?![^<>]*t="str"[^<>]*><f[^<>]*(?:/>|>[^<]*</f>)<v)[^<>]*>'
    rb"<f[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>"
)
_ODS_NO_VALUE = re.compile(rb"<table:table-cell (?![^<>]*value)[^<>]*table:formula=[^<>]*/>")
_ODS_BANNER = re.compile(rb'columns-spanned="(?!1")[^<>]*>\s*<text:p>([^<]*)')
Row = list[str]


@frozen
class Grid:
    file: str
    """With the sheet's name, in a workbook of several."""
    rows: list[Row]
    title: str = ""
    above: int = 0
    """Lines of the file that come before the first row."""
    is_hidden: bool = False
    hidden_rows: Container[int] = ()


def read_delimited(path: Path, text: str, fit: Callable[[Row], int]) -> Grid:
    """The delimiter is the one that gives the row most fit to be a header."""

    def best_fit(delimiter: str) -> int:
        start = _rows(text[:100_000], delimiter, str(path), strict=False)
        return max(map(fit, islice(start, MOST_TITLE_ROWS)), default=0)

    delimiter = max(DELIMITERS, key=best_fit)
    if text.count(delimiter) + text.count("\n") + text.count("\r") > MOST_CELLS:
        raise FileError(
            f"{path}: more than {MOST_CELLS:,} cells. Delete the empty rows, or split the file."
        )
    return Grid(str(path), list(_rows(text, delimiter, str(path))))


def _rows(text: str, delimiter: str, file: str, strict: bool = True) -> Iterator[Row]:
    end = "\0end"  # Reached as a row of its own only if every quote was closed.
    lines = io.StringIO(f"{text}\n{end}", newline="")
    number = 0
    try:
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        for number, row in enumerate(reader, 1):
            if row == [end]:
                return
            if strict and row and row[-1].endswith(end):
                raise FileError(f'{file}:row {number}: a quote is never closed. Add the last ".')
            yield [cell and tidy(_restored(cell)) for cell in row]
    except csv.Error:
        raise FileError(f"{file}:row {number + 1}: a cell never ends. Check its quotes.") from None


def _restored(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def read_workbook(path: Path) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        parts = unpacked(path)
        book = CalamineWorkbook.from_filelike(_with_gaps_marked(parts))
        # The reader gives no merged cells for ods, so its banners are told by their text.
        ods = parts.get("content.xml")
        banners = {tidy(html.unescape(each.decode())) for each in _ODS_BANNER.findall(ods or b"")}
        grids, hidden = [], hidden_rows(parts)
        for about in book.sheets_metadata:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=not ods)
            rows = _sheet_rows(sheet, [] if ods else sheet.merged_cell_ranges, banners)
            file = f"{path}[{about.name}]" if len(book.sheet_names) > 1 else str(path)
            is_hidden = about.visible != SheetVisibleEnum.Visible
            grids.append(Grid(file, rows, about.name, 0, is_hidden, hidden.get(about.name, ())))
    except FileError:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError):
        raise FileError(
            f"{path}: this workbook cannot be read. Save it again, with no password, or as CSV."
        ) from None
    return grids


def _with_gaps_marked(parts: dict[str, bytes]) -> io.BytesIO:
    """A program that writes formulas may not work them out. The reader takes those for blanks."""
    xlsx = rf'\1 t="str"><v>{UNCALCULATED}</v></c>'
    ods = f'<table:table-cell office:value-type="string" office:string-value="{UNCALCULATED}"/>'
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for name, data in parts.items():
            marked = _NO_VALUE.sub(xlsx.encode(), data) if b"<f" in data else data
            archive.writestr(name, _ODS_NO_VALUE.sub(ods.encode(), marked))
    copy.seek(0)
    return copy


def _sheet_rows(sheet: Any, merges: list[Any], banners: set[str]) -> list[Row]:
    cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    rows = [list(map(_text, row)) for row in cells]
    across = {top for (top, left), (_, right) in merges if right > left}
    for y, row in enumerate(rows if across or banners else ()):
        if len(filled := [*filter(None, row)]) == 1 and (y in across or filled[0] in banners):
            rows[y] = [cell and f"# {cell}" for cell in row]
    done: set[tuple[int, int]] = set()
    # A cell merged down several rows, such as a faction, is in each. So is a rating merged across.
    for (top, left), (bottom, right) in merges:
        text = "".join(row[left] for row in rows[top : top + 1] if left < len(row))
        if not text:
            continue
        xs = range(left, min(right + 1, len(rows[top]))) if text.isdigit() else [left]
        for y, x in product(range(top, min(bottom + 1, len(rows))), xs):
            if (y, x) in done:
                break
            done.add((y, x))
            rows[y][x] = text
    return rows


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return tidy(str(getattr(cell, "value", cell)))  # An error such as #DIV/0! has a value.


def table_bytes(rows: list[Row], suffix: str) -> bytes:
    """A CSV, TSV or xlsx file in which all text stays text."""
    if suffix.casefold() == ".xlsx":
        return _workbook_bytes(rows)
    if suffix.casefold() not in (".csv", ".tsv"):
        raise SuasionError(f"a roster is not written as {quoted(suffix)}. Use .csv, .tsv or .xlsx.")
    text = io.StringIO()
    delimiter = "," if suffix.casefold() == ".csv" else "\t"
    csv.writer(text, delimiter=delimiter).writerows(map(_defused, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _defused(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def _workbook_bytes(rows: list[Row]) -> bytes:
    from xlsxwriter import Workbook

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet("Roster"), book.add_format({"bold": True})
        for y, row in enumerate(rows):
            for x, text in enumerate(row):
                if x and _WHOLE_NUMBER.fullmatch(text):
                    sheet.write_number(y, x, int(text))
                elif text and sheet.write_string(y, x, text, None if y else bold):
                    raise SuasionError(f"{quoted(text)} is too long for a cell. Use .csv instead.")
        sheet.freeze_panes(1, 1)
        for x, column in enumerate(zip(*rows[:200], strict=True)):
            sheet.set_column(x, x, min(40, 2 + max(map(len, column))))
    return data.getvalue()
