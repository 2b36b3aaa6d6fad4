"""Measures a workbook before it is read.

The reader fills in every cell up to the last, and every use of a repeated text, so that a few
bytes can stand for gigabytes.
"""

import io
import re
import zipfile
from pathlib import Path

from .textfile import read_bytes
from .tree import FileError

MOST_UNPACKED = 64_000_000
MOST_CELLS = 5_000_000
_SHARED = re.compile(rb"<(?:\w+:)?si[\s>/]")
_XLSX_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,7})(\d{1,12})["'][^<>]{0,200}(?<!/)>""")
_XLSX_ROW = re.compile(rb"<(?:\w+:)?row(?=[\s>/])")
_XLSX_ROW_NUMBER = re.compile(rb"""[^<>]*?\sr\s*=\s*["'](\d{1,12})""")
_XLSX_UNPLACED = re.compile(rb"<(?:\w+:)?c(?=[\s>/])(?![^<>]{0,200}\sr\s*=)")
_XLSX_SHARED = re.compile(rb"""["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v>(\d{1,9})<""")
_ODS_PART = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])")
_ODS_REPEAT = re.compile(rb"""[^>]*?-repeated\s*=\s*["'](\d{1,18})""")
_ODS_SPACES = re.compile(rb"""text:c\s*=\s*["'](\d{1,18})""")


def unpacked(path: Path) -> dict[str, bytes]:
    """Its parts by name, once they are known to take little room when read."""
    with zipfile.ZipFile(io.BytesIO(read_bytes(path))) as packed:
        if sum(part.file_size for part in packed.infolist()) > MOST_UNPACKED:
            raise FileError(f"{path}: unpacks to over {MOST_UNPACKED // 10**6} MB. Save it as CSV.")
        parts = {}
        for name in packed.namelist():
            with packed.open(name) as part:
                parts[name] = part.read(MOST_UNPACKED)
        shared = [len(text) for part in parts.values() for text in _SHARED.split(part)[1:]]
        cells = size = 0
        for name, data in parts.items():
            if b"<!ENTITY" in data:
                raise FileError(f"{path}: {name} declares entities. Save it again, or as CSV.")
            for more_cells, more_size in (_xlsx_extent(data, shared), _ods_extent(data)):
                cells, size = cells + more_cells, size + more_size
    if cells > MOST_CELLS or size > MOST_UNPACKED:
        raise FileError(
            f"{path}: spreads over more than {MOST_CELLS:,} cells or {MOST_UNPACKED // 10**6} MB "
            "of text. Clear what lies far below or beside the roster, or save it as CSV."
        )
    return parts


def _xlsx_extent(data: bytes, shared: list[int]) -> tuple[int, int]:
    """The cells in a sheet's rectangle, and the bytes of shared text that they repeat."""
    places = [(column, row) for column, row in _XLSX_CELL.findall(data) if column]
    height = max((int(row) for _, row in places), default=0)
    width = max(map(_column_number, {column for column, _ in places}), default=0)
    # A cell need not give its place, and is then the next in its row.
    for number, row in enumerate(_XLSX_ROW.split(data)[1:], 1):
        if unplaced := len(_XLSX_UNPLACED.findall(row)):
            given = _XLSX_ROW_NUMBER.match(row)
            height, width = max(height, number, int(given[1]) if given else 0), max(width, unplaced)
    used = map(int, _XLSX_SHARED.findall(data))
    return height * width, sum(shared[index] for index in used if index < len(shared))


def _column_number(letters: bytes) -> int:
    return sum(26**n * (code - ord("@")) for n, code in enumerate(reversed(letters.upper())))


def _ods_extent(data: bytes) -> tuple[int, int]:
    _, *parts = _ODS_PART.split(data)
    cells = size = height = width = row = rows = column = 0
    for tag, body in zip(parts[::2], parts[1::2], strict=True):
        times = int(found[1]) if (found := _ODS_REPEAT.match(body)) else 1
        if tag == b"table":
            cells, height, width, row = cells + height * width, 0, 0, 0
        elif tag == b"table-row":
            row, rows, column = row + times, times, 0
        else:
            column += times
            if b"value" in body or b"<text:" in body:
                height, width = row, max(width, column)
                size += (len(body) + sum(map(int, _ODS_SPACES.findall(body)))) * rows * times
    return cells + height * width, size
