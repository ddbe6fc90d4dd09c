"""The sheets of an XLSX file, as rows of text."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from app.importing.faults import refusal
from policy import limits

NOT_XLSX = "This is not an XLSX or CSV file that can be read. Save it again as one of those."

_DAMAGED = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    ValueError,
    OSError,
)

_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]+)\d+["']""")
_ROW = re.compile(rb"""\sr\s*=\s*["'][A-Za-z]*0*(\d{1,12})""")
_SHARED = re.compile(rb"""t=["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v>(\d{1,12})""")
_SHARED_TEXT = re.compile(rb"<(?:\w+:)?si[\s/>]")
_EMPTY_CELL = re.compile(rb"<c [^<>]*(?:/>|></c>)")
_EMPTY_ROW = re.compile(rb"<row [^<>]*(?:/>|>\s*</row>)")


class Tab(NamedTuple):
    name: str
    hidden: bool
    rows: list[list[str]]


def read_tabs(data: bytes) -> Iterator[Tab]:
    try:
        _measure(zipfile.ZipFile(io.BytesIO(data)))
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            for about in book.sheets_metadata:
                if about.typ == SheetTypeEnum.WorkSheet:
                    hidden = about.visible != SheetVisibleEnum.Visible
                    yield Tab(about.name, hidden, [] if hidden else _rows(book, about.name))
    except _DAMAGED:
        raise refusal(NOT_XLSX) from None


def _measure(archive: zipfile.ZipFile) -> None:
    """Calamine lays a sheet out in full, so a few bytes could ask it for gigabytes."""
    parts = archive.infolist()
    if not any(part.filename.lower().endswith("workbook.xml") for part in parts):
        raise refusal(NOT_XLSX)
    if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
        raise refusal(_too_much_text())
    cells, sizes, uses = 0, {}, Counter[bytes]()
    for part in parts:
        with archive.open(part) as file:
            xml = file.read(part.file_size)  # no more than it declared
        if part.filename.lower().endswith("sharedstrings.xml"):
            sizes = dict(enumerate(map(len, _SHARED_TEXT.split(xml)[1:])))
        elif b"sheetData" in xml:
            filled = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", xml))  # formatting takes no room
            cells += _area(filled, limits.WORKBOOK_CELLS - cells)
            uses.update(_SHARED.findall(xml))
    if sum(sizes.get(int(at), 0) * times for at, times in uses.items()) > limits.WORKBOOK_BYTES:
        raise refusal(_too_much_text())


def _too_much_text() -> str:
    return f"The workbook unpacks to more than {limits.WORKBOOK_BYTES >> 20} MB. Split it."


def _area(xml: bytes, room: int) -> int:
    column = max(set(_CELL.findall(xml)), key=lambda name: (len(name), name), default=b"A")[:4]
    width = sum(26**at * (letter - 64) for at, letter in enumerate(reversed(column.upper())))
    height = max(map(int, set(_ROW.findall(xml))), default=0)
    if width * height > room or height > limits.FILE_ROWS:
        raise refusal(
            f"A sheet reaches column {column.decode()} and row {height}, so it has more than"
            f" {limits.FILE_ROWS:,} rows or {limits.WORKBOOK_CELLS:,} cells."
            " Delete any stray cell, or split the file."
        )
    return width * height


def _rows(book: CalamineWorkbook, name: str) -> list[list[str]]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=True)
    values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    rows = [[cell if isinstance(cell, str) else _text(cell) for cell in row] for row in values]
    room = limits.WORKBOOK_CELLS
    # A cell that is merged down several rows belongs to each of them.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges:
        below = rows[top + 1 : bottom + 1]
        if (room := room - len(below)) < 0:
            raise refusal(NOT_XLSX)
        for row in below:
            if column < len(row) and any(row):
                row[column] = rows[top][column]
    return rows


def _text(cell: object) -> str:
    match cell:
        case float() if cell.is_integer():
            return str(int(cell))
        case datetime():
            return cell.date().isoformat()
        case CellError():
            return cell.value
    return str(cell)
