"""Reads the cells of an .xlsx, .xls or .ods workbook, as the text that was typed into them."""

import io
import posixpath
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from fractions import Fraction
from typing import Any
from xml.etree.ElementTree import Element

from dreadtable.errors import DreadtableError
from dreadtable.packs import limits
from dreadtable.packs.formats.safe_xml import parse_xml

MOST_COLUMNS, MOST_LINES = 500, 1_048_576
CURRENCIES = "$€£¥"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text", "style")
)


class Date(str):
    """A cell that the spreadsheet turned into a date. What was typed, perhaps 1-2 or 1/2, cannot be recovered."""


@dataclass
class Sheet:
    name: str
    hidden: bool = False
    rows: dict[int, dict[int, str]] = field(default_factory=dict)  # by line, from 1, then by column, from 0
    merged: list[tuple[range, range]] = field(default_factory=list)  # lines and columns
    pictures: int = 0
    comments: int = 0

    def put(self, file: str, line: int, column: int, text: str) -> None:
        """Stores a cell's text, unless it is blank. `file` is named if the sheet passes a limit."""
        if not text.strip():
            return
        if column >= MOST_COLUMNS:
            raise limits.TooLarge(file, "columns", str(MOST_COLUMNS))
        self.rows.setdefault(line, {})[column] = text
        limits.check_pieces(file, len(self.rows) - 100)  # Allow for rows that are not cards, such as headings.


def is_workbook(data: bytes) -> bool:
    return data.startswith((OLD_EXCEL, b"PK\x03\x04"))


def sheets_of(file: str, data: bytes) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):
            if data.startswith(OLD_EXCEL):
                return list(_xls(file, data))
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(each.file_size for each in archive.infolist()) > limits.FILE_BYTES:
                    raise limits.TooLarge(file, "a spreadsheet's unpacked size", limits.megabytes(limits.FILE_BYTES))
                is_ods = "content.xml" in archive.namelist()
                return list(_ods(file, archive.read("content.xml")) if is_ods else _xlsx(file, data))
    except DreadtableError:
        raise
    except Exception as error:  # The libraries pass on whatever their parsers raise.
        raise DreadtableError(f"{file}: this spreadsheet is damaged, has a password, or is not one.") from error


def _as_text(value: object, number_format: str = "") -> str:
    """A cell's value, as it was probably typed."""
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, date):
        return Date(value.strftime("%Y-%m-%d"))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if priced := _priced(value, number_format):
            return priced
        sign = "+" if value > 0 and number_format.lstrip('"\\').startswith("+") else ""
        return sign + _number(value, re.sub(r'"[^"]*"|\\.|\[[^]]*\]', "", number_format).partition(";")[0])
    return "" if value is None else re.sub(r"(_x000D_|\r)\n?", "\n", str(value))


def _priced(value: float, number_format: str) -> str:
    """The number with its currency sign, or "" if its format has none."""
    pattern = re.sub(r"_.|\[\$", "", number_format.partition(";")[0])  # padding, and the start of a locale
    sign = re.search(f"[{CURRENCIES}]", pattern)
    if not sign:
        return ""
    amount = f"{value:.2f}".removesuffix(".00")
    return f"{amount} {sign[0]}" if re.search(r"[0#]", pattern[: sign.start()]) else sign[0] + amount


def _number(value: float, pattern: str) -> str:
    """Percentages, fractions and leading zeros are kept. Only a number too long to have been typed is rounded."""
    if "/" in pattern and value % 1:
        whole, part = divmod(abs(Fraction(value).limit_denominator(1000)), 1)
        digits = f"{whole} {part}" if whole else str(part)
        return f"-{digits}" if value < 0 else digits
    is_percentage = "%" in pattern
    if is_percentage:
        value *= 100
    if abs(round(value, 6) - value) > 1e-9 and "0" in pattern:
        decimals = re.search(r"\.(0+)", pattern)
        value = round(value, len(decimals[1]) if decimals else 0)
    if is_percentage:
        return f"{value:.12g}%"
    return f"{value:.15g}".zfill(len(pattern) if set(pattern) == {"0"} else 0)


def _xlsx(file: str, data: bytes) -> Iterator[Sheet]:
    """A formula gives the result that was saved with it. One with no saved result was probably meant as text."""
    import openpyxl

    typed, results = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, keep_links=False, data_only=saved)
        for saved in (False, True)
    )
    page: Any
    for page in typed.worksheets:
        sheet, other = Sheet(page.title, page.sheet_state != "visible"), results[page.title]
        page.reset_dimensions()
        other.reset_dimensions()
        for line, (cells, saved) in enumerate(zip(page.iter_rows(), other.iter_rows(), strict=True), 1):
            if line > MOST_LINES:
                raise limits.TooLarge(file, "a sheet's lines", f"{MOST_LINES:,}")
            for column, (cell, result) in enumerate(zip(cells, saved, strict=True)):
                if cell.value is not None:
                    has_result = result.value is not None or result.data_type == "str"  # which may be empty
                    value = result.value if has_result else cell.value
                    sheet.put(file, line, column, _as_text(getattr(value, "text", value), cell.number_format))
        _add_extras(sheet, page, typed)
        yield sheet


def _add_extras(sheet: Sheet, page: Any, book: Any) -> None:
    """Finds merged cells, pictures and comments in the raw XML. openpyxl's fast read-only mode does not give them."""
    from openpyxl.packaging.relationship import get_dependents
    from openpyxl.utils import range_boundaries

    archive, path = book._archive, page._worksheet_path
    for area in re.findall(rb"mergeCell\s+ref=[\"']([A-Z]+[0-9]+:[A-Z]+[0-9]+)", archive.read(path)):
        left, top, right, bottom = (each or 1 for each in range_boundaries(area.decode()))
        sheet.merged.append((range(top, bottom + 1), range(left - 1, right)))
    links = f"{posixpath.dirname(path)}/_rels/{posixpath.basename(path)}.rels"
    if links in archive.namelist():
        for link in get_dependents(archive, links):
            if link.Type.endswith("/drawing"):
                sheet.pictures += len(re.findall(rb"<(?:\w+:)?pic\b", archive.read(link.target)))
            elif link.Type.endswith("/comments"):
                sheet.comments += len(re.findall(rb"<(?:\w+:)?comment\b", archive.read(link.target)))


def _xls(file: str, data: bytes) -> Iterator[Sheet]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    for page in book.sheets():
        sheet = Sheet(page.name, bool(page.visibility), comments=len(page.cell_note_map))
        for row in range(page.nrows):
            for column, cell in enumerate(page.row(row)):
                value, number_format = cell.value, ""
                if cell.ctype == xlrd.XL_CELL_NUMBER:
                    number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
                elif cell.ctype == xlrd.XL_CELL_DATE:
                    is_time = value < 10  # Days count from 1900 or 1904, and nobody means their first week.
                    value = timedelta(days=value) if is_time else xlrd.xldate_as_datetime(value, book.datemode)
                elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
                    value = bool(value)
                elif cell.ctype == xlrd.XL_CELL_ERROR:
                    value = xlrd.error_text_from_code[value]
                sheet.put(file, row + 1, column, _as_text(value, number_format))
        sheet.merged = [(range(a + 1, b + 1), range(c, d)) for a, b, c, d in page.merged_cells]
        yield sheet


def _ods(file: str, content: bytes) -> Iterator[Sheet]:
    root = parse_xml(file, content)
    hidden_styles = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(each.get(f"{_TABLE}display") == "false" for each in style)
    }
    for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        sheet, line = Sheet(table.get(f"{_TABLE}name", ""), table.get(f"{_TABLE}style-name") in hidden_styles), 1
        sheet.pictures = sum(each.tag.endswith("drawing:1.0}image") for each in table.iter())
        sheet.comments = len(list(table.iter(f"{_OFFICE}annotation")))
        for row in table.iter(f"{_TABLE}table-row"):
            lines, column = range(line, line + _times(row, "rows-repeated")), 0
            for cell in row:
                columns = range(column, column + _times(cell, "columns-repeated"))
                if cell.tag == f"{_TABLE}table-cell" and (text := _ods_text(cell)).strip():
                    for at in ((each, across) for each in lines for across in columns):
                        sheet.put(file, *at, text)
                    down, across = _times(cell, "rows-spanned"), _times(cell, "columns-spanned")
                    if down * across > 1:
                        sheet.merged.append((range(line, line + down), range(column, column + across)))
                column = columns.stop
            line = lines.stop
        yield sheet


def _times(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", "1"))


def _ods_text(cell: Element) -> str:
    kind, shown = cell.get(f"{_OFFICE}value-type"), "\n".join(map(_ods_words, cell.iterfind(f"{_TEXT}p")))
    if kind == "date":
        return Date(cell.get(f"{_OFFICE}date-value", "")[:10])
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value", "").upper()
    if kind == "time" and (parts := re.fullmatch(r"PT(\d+)H(\d+)M(\d+).*S", cell.get(f"{_OFFICE}time-value", ""))):
        return _as_text(timedelta(hours=int(parts[1]), minutes=int(parts[2]), seconds=int(parts[3])))
    if kind in ("float", "currency", "percentage"):
        pattern = re.sub(r"[0-9]", "0", shown).replace(",", ".")  # What the cell shows gives its number format.
        return _as_text(float(cell.get(f"{_OFFICE}value", "")), pattern + "%" if kind == "percentage" else pattern)
    return shown


def _ods_words(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(int(element.get(f"{_TEXT}c", "1")), 200)
    if element.tag in (f"{_TEXT}line-break", f"{_TEXT}tab"):
        return "\t" if element.tag.endswith("tab") else "\n"
    return (element.text or "") + "".join(_ods_words(child) + (child.tail or "") for child in element)
