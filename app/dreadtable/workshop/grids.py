"""The cells of a spreadsheet, however it was saved."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterable
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.packs import limits
from dreadtable.packs.faults import BrokenPack, Fault
from dreadtable.packs.sources import opened, read_file
from dreadtable.packs.texts import decoded
from dreadtable.table.words import listed

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs"}
MOST_ABOVE, MOST_COLUMNS = 30, 500  # rows above the headings, and columns in all

Row = tuple[int, list[str]]  # its line, and its cells


class Grid(NamedTuple):
    file: str
    heading: Row
    rows: list[Row]


def heading_of(cell: str) -> str:
    return ".".join(re.sub(r"[\s-]+", "_", part.strip().lower()) for part in cell.split("."))


def read_grid(path: Path, is_known: Callable[[str], bool], sheet: str = "") -> Grid:
    """The headings are the first row with the most names that `is_known`."""
    data = read_file(path, limits.FILE_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0") or b"application/vnd.oasis" in data[:200]:
        raise DreadtableError(f"{path}: this kind of spreadsheet cannot be read. Save it as .xlsx or as CSV.")
    readings = _sheets(path, data) if data.startswith(b"PK\x03\x04") else _separated(path, data)
    scored = {how: _find_heading(rows, is_known) for how, rows in readings.items()}
    best = max((score for score, _ in scored.values()), default=0)
    if not best:
        raise BrokenPack([Fault(str(path), 1, "No row of headings was found. One column should be headed 'name'.")])
    found = {
        how: readings[how][n:] for how, (score, n) in scored.items() if score == best or (score and "sheet" in how)
    }
    found = {how: rows for how, rows in found.items() if heading_of(how) == f"the_sheet_'{heading_of(sheet)}'"} or found
    if all(len(rows[0][1]) == 1 for rows in found.values()) and "commas" in found:  # One column needs no separator.
        found = {"tabs": found["tabs"]} if "tabs" in found else found
    (heading, *rows), *others = found.values()
    if any(other != [heading, *rows] for other in others):
        ways = listed(list(found), "or")
        raise DreadtableError(f"{path}: this is ambiguous: it could be read by {ways}. Save the one you mean as CSV.")
    limits.check_pieces(path, len(rows))
    return Grid(str(path), heading, rows)


def _find_heading(rows: list[Row], is_known: Callable[[str], bool]) -> tuple[int, int]:
    """A row of data may hold such words too, so the first that is mostly headings wins."""
    scores = []
    for _, cells in rows[:MOST_ABOVE]:
        filled = [heading_of(cell) for cell in cells if cell.strip()]
        scores.append(len(set(filter(is_known, filled))))
        if scores[-1] > 1 and (scores[-1] * 2 > len(filled) or "name" in filled):
            return scores[-1], len(scores) - 1
    return (max(scores), scores.index(max(scores))) if scores else (0, 0)


def _filled(rows: Iterable[Row]) -> list[Row]:
    found = []
    for line, cells in rows:
        while cells and not cells[-1].strip():
            cells.pop()
        found += [(line, cells)] * bool(cells)
    return found


def _separated(path: Path, data: bytes) -> dict[str, list[Row]]:
    limits.check_size(path, len(data), limits.TEXT_BYTES)
    text = decoded(path, data)
    if control := re.search(r"[\x00-\x08\x0e-\x1f\x7f]", text):
        line = text.count("\n", 0, control.start()) + 1
        raise BrokenPack([Fault(str(path), line, "This holds a control character, which is not text.")])
    csv.field_size_limit(limits.TEXT_BYTES)
    told = re.match(r'"?sep=(.)"?[^\n]*', text)  # Excel's own hint
    readings = {}
    for separator in [told[1]] if told else SEPARATORS:
        reader = csv.reader(
            io.StringIO(text[told.end() :] if told else text), delimiter=separator, skipinitialspace=True
        )
        rows, line = [], 1
        try:
            for cells in reader:
                rows.append((line, cells))
                line = reader.line_num + 1
        except csv.Error as error:
            raise BrokenPack([Fault(str(path), line, f"This row cannot be read ({error}).")]) from error
        if rows and text.count('"') % 2 and any(cell.count("\n") > 1 for cell in rows[-1][1][-1:]):
            raise BrokenPack([Fault(str(path), rows[-1][0], "A quotation mark here is never closed.")])
        readings[SEPARATORS.get(separator, separator)] = _filled(rows)
    return readings


def _sheets(path: Path, data: bytes) -> dict[str, list[Row]]:
    import openpyxl

    with opened(path) as source:
        if sum(source.sizes.values()) > limits.FILE_BYTES:
            raise limits.TooLarge(path, "a spreadsheet's unpacked size", limits.megabytes(limits.FILE_BYTES))
    found = {}
    try:
        with warnings.catch_warnings(action="ignore"):
            book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
            for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
                sheet.reset_dimensions()
                rows: list[Row] = []
                for line, cells in enumerate(sheet.iter_rows(), 1):
                    rows += _filled([(line, [_text(path, line, cell) for cell in cells[:MOST_COLUMNS]])])
                    limits.check_pieces(path, max(len(rows) - MOST_ABOVE, line // 60))
                found[f"the sheet '{sheet.title}'"] = rows
    except DreadtableError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise DreadtableError(f"{path}: this spreadsheet is damaged, or is not one.") from error
    return found


def _text(path: Path, line: int, cell: Any) -> str:
    """As it was typed. A formula stays text."""
    value = getattr(cell.value, "text", cell.value)
    if isinstance(value, time | timedelta):
        seconds = (
            int(value.total_seconds())
            if isinstance(value, timedelta)
            else (value.hour * 60 + value.minute) * 60 + value.second
        )
        return f"{seconds // 3600}:{seconds // 60 % 60:02}" + f":{seconds % 60:02}" * bool(seconds % 60)
    if isinstance(value, date):
        cause = f"The spreadsheet made a date of cell {cell.coordinate}, so what was typed is ambiguous."
        raise BrokenPack([Fault(str(path), line, f"{cause} Format the cell as text, and type it again.")])
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and value == int(value):
        return str(int(value)).zfill(len(cell.number_format) if set(cell.number_format) == {"0"} else 0)
    return "" if value is None else re.sub(r"(_x000D_|\r)\n?", "\n", str(value))
