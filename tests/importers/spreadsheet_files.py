"""The same sheets, written in each format that we read."""

import csv
import io
from typing import NamedTuple
from xml.sax.saxutils import escape

import openpyxl
import xlwt

from tests.boxes import zipped


class Formatted(NamedTuple):
    value: float
    pattern: str
    shown: str


def percent(value):
    return Formatted(value, "0%", f"{value:.0%}")


class Page(NamedTuple):
    name: str
    rows: list
    hidden: bool = False
    merged: tuple = ()  # first and last row, then first and last column, from 0


def named(pages):
    return [each if isinstance(each, Page) else Page(f"Page {n}", each) for n, each in enumerate(pages)]


def as_csv(rows, separator=",", encoding="utf-8", start=""):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return (start + out.getvalue()).encode(encoding)


def as_xlsx(*pages):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for page in named(pages):
        sheet = book.create_sheet(page.name)
        sheet.sheet_state = "hidden" if page.hidden else "visible"
        for y, row in enumerate(page.rows, 1):
            for x, value in enumerate(row, 1):
                cell = sheet.cell(y, x, value.value if isinstance(value, Formatted) else value)
                if isinstance(value, Formatted):
                    cell.number_format = value.pattern
        for top, bottom, left, right in page.merged:
            sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.save(out)
    return out.getvalue()


def as_xls(*pages):
    book, out = xlwt.Workbook(), io.BytesIO()
    for page in named(pages):
        sheet = book.add_sheet(page.name, cell_overwrite_ok=True)
        sheet.visibility = int(page.hidden)
        for area in page.merged:
            sheet.merge(*area)
        for y, row in enumerate(page.rows):
            for x, value in enumerate(row):
                if isinstance(value, Formatted):
                    sheet.write(y, x, value.value, xlwt.easyxf(num_format_str=value.pattern))
                else:
                    sheet.write(y, x, value)
    book.save(out)
    return out.getvalue()


def as_ods(*pages):
    def cell(page, y, x, value):
        span = "".join(
            f' table:number-rows-spanned="{bottom - top + 1}" table:number-columns-spanned="{right - left + 1}"'
            for top, bottom, left, right in page.merged
            if (top, left) == (y, x)
        )
        value, pattern, shown = value if isinstance(value, Formatted) else (value, "", str(value))
        kind = "percentage" if "%" in pattern else "float" if isinstance(value, int | float) else "string"
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in shown.split("\n") if value is not None)
        number = "" if kind == "string" else f' office:value="{value}"'
        return f'<table:table-cell office:value-type="{kind}"{number}{span}>{lines}</table:table-cell>'

    def table(page):
        padding = '<table:table-cell table:number-columns-repeated="1000"/>'
        lines = ("".join(cell(page, y, x, each) for x, each in enumerate(row)) for y, row in enumerate(page.rows))
        rows = "".join(f"<table:table-row>{line}{padding}</table:table-row>" for line in lines)
        rows += f'<table:table-row table:number-rows-repeated="1048000">{padding}</table:table-row>'
        style = "hidden" if page.hidden else "shown"
        return f'<table:table table:name="{page.name}" table:style-name="{style}">{rows}</table:table>'

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style")
    )
    content = f"""<office:document-content {spaces}><office:automatic-styles>
        <style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>
        </office:automatic-styles><office:body><office:spreadsheet>{"".join(map(table, named(pages)))}
        </office:spreadsheet></office:body></office:document-content>"""
    files = {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content}
    return zipped(io.BytesIO(), files).getvalue()


WORKBOOKS = {"xlsx": as_xlsx, "xls": as_xls, "ods": as_ods}
