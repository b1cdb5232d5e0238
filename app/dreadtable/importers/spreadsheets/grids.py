"""Finds the table in each sheet of a spreadsheet: its headings and rows, apart from titles and totals."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.importers.reporting.ledger import Item, Ledger
from dreadtable.importers.spreadsheets import code_pages, workbooks
from dreadtable.importers.spreadsheets.workbooks import Sheet
from dreadtable.packs import limits
from dreadtable.packs.faults import BrokenPack, Fault
from dreadtable.packs.formats.text_encodings import UNICODE, decoded, encoding_of
from dreadtable.table.words import counted, listed

SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")
SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
MOST_ABOVE = 30  # rows above the headings
_TOTAL = re.compile(
    r"\b((sub)?totals?|totale|totaal|totalt|totaux|sum|summe|summa|suma|soma|somme|gesamt\w*|insgesamt|razem|celkem"
    r"|итого|всего|合計|合计|总计|합계)\b",
    re.IGNORECASE,
)

IsKnown = Callable[[str], bool]


class Row(NamedTuple):
    line: int
    cells: list[str]
    item: Item


class Grid(NamedTuple):
    """The table of one sheet. `line` is that of its headings."""

    file: str  # with the sheet, if the workbook has several
    name: str  # of the sheet, or else the file, which may say what deck it is
    line: int
    headings: list[str]
    rows: list[Row]
    item: Item
    is_csv: bool = False


def heading_of(cell: str) -> str:
    """A heading, spelt as a field's name: `Manual.Text` is `manual.text`."""
    return ".".join(re.sub(r"[\s-]+", "_", part.strip().lower()) for part in cell.split("."))


def guessed_encoding(data: bytes) -> str:
    """The likeliest code page of a CSV, or "" for a workbook or a Unicode file, which need no guess."""
    found = "utf-8" if workbooks.is_workbook(data) else encoding_of(data, list(code_pages.GUESSED))
    return "" if found in UNICODE else found


def read_grids(file: str, data: bytes, is_known: IsKnown, ledger: Ledger, item: Item, encoding: str = "") -> list[Grid]:
    """The table of each visible sheet. Everything else in the file is entered in the ledger as left out.

    `is_known` says whether a word could be a heading, `item` stands for the file, and `encoding` overrides our guess.
    """
    if not workbooks.is_workbook(data):
        sheet = _read_csv(file, _text_of(file, data, encoding, ledger, item), is_known)
        return [each._replace(is_csv=True) for each in _grid(file, sheet, is_known, ledger, item)]
    sheets, found = workbooks.sheets_of(file, data), list[Grid]()
    several = sum(bool(each.rows) for each in sheets) > 1
    for sheet in (each for each in sheets if each.rows or each.pictures):
        own = ledger.add("sheet", f"{item.label}, sheet '{sheet.name}'", item, is_container=True)
        if sheet.pictures:
            pasted = ledger.add("pasted picture", f"{counted(sheet.pictures, 'picture')} on {own.label}", own)
            pasted.leave_out("save pasted pictures as files, and name them in a 'picture' column")
        if sheet.comments:
            comments = ledger.add(
                "set of comments|sets of comments", f"{counted(sheet.comments, 'comment')} on {own.label}", own
            )
            comments.leave_out("comments on cells are not read")
        if sheet.hidden:
            own.leave_out("it is hidden")
        else:
            grids = _grid(f"{file} [{sheet.name}]" if several else file, sheet, is_known, ledger, own)
            found += grids if several else [each._replace(name=f"{Path(file).stem} {each.name}") for each in grids]
    return found


def _text_of(file: str, data: bytes, encoding: str, ledger: Ledger, item: Item) -> str:
    limits.check_size(file, len(data), limits.TEXT_BYTES)
    guess = guessed_encoding(data)
    text = decoded(file, data, guess and (encoding or guess))
    if guess:
        read = code_pages.readings(data, encoding or guess)[0]
        advice = "" if encoding else " If those look wrong, import it with another --encoding, such as windows-1252."
        ledger.notes.append(
            f"{item.label} is not Unicode. Read as {read.title}, it has: {', '.join(read.words)}.{advice}"
        )
    if control := re.search(r"[\x00-\x08\x0e-\x1f\x7f]", text):
        line = text.count("\n", 0, control.start()) + 1
        raise BrokenPack([Fault(file, line, "This holds a control character, which is not text.")])
    return text


def _read_csv(file: str, text: str, is_known: IsKnown) -> Sheet:
    """Reads a CSV with whichever separator gives the most headings that we know."""
    if told := re.match(r'"?sep=(.)"?[^\n]*', text):  # Excel's own hint
        return _split(file, text[told.end() :], told[1])
    readings, refusals = dict[str, Sheet](), list[DreadtableError]()
    for separator in SEPARATORS:
        try:
            readings[separator] = _split(file, text, separator)
        except limits.TooLarge as error:  # By a wrong separator, one long sentence may seem too many columns.
            refusals.append(error)
    headings = {separator: _find_heading(sheet, is_known) for separator, sheet in readings.items()}
    best = max((score for score, _ in headings.values()), default=0)
    if refusals and not best:
        raise refusals[0]
    found = [separator for separator, (score, _) in headings.items() if score == best]
    if not best or all(len(readings[each].rows[headings[each][1]]) == 1 for each in found):
        return readings["\t" if "\t" in found else found[0]]  # One column needs no separator.
    if any(readings[each].rows != readings[found[0]].rows for each in found):
        ways = listed([SEPARATORS[each] for each in found], "or")
        raise DreadtableError(f"{file}: this is ambiguous: it could be read by {ways}. Save it with one of them.")
    return readings[found[0]]


def _split(file: str, text: str, separator: str) -> Sheet:
    csv.field_size_limit(limits.TEXT_BYTES)
    sheet, line, start, row = Sheet(Path(file).stem), 1, 1, list[str]()
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        for row in reader:
            for column, cell in enumerate(row):
                sheet.put(file, line, column, cell)
            start, line = line, reader.line_num + 1
    except (csv.Error, ValueError) as error:
        raise BrokenPack([Fault(file, line, f"This row cannot be read ({error}).")]) from error
    if text.count('"') % 2 and row and "\n" in row[-1].strip("\n") and not text.rstrip().endswith('"'):
        raise BrokenPack([Fault(file, start, "A quotation mark here is never closed.")])
    return sheet


def _find_heading(sheet: Sheet, is_known: IsKnown) -> tuple[int, int]:
    """Finds the row of headings, and returns how many known names it has, and its line.

    A card's cells may hold such words too, so the first convincing row wins.
    """
    best = (0, 0)
    for line in sorted(sheet.rows)[:MOST_ABOVE]:
        filled = [heading_of(cell) for cell in sheet.rows[line].values()]
        score = len(set(filter(is_known, filled)))
        if score > 1 and (score * 2 > len(filled) or "name" in filled):
            return score, line
        if score > best[0]:
            best = score, line
    return best


def _grid(file: str, sheet: Sheet, is_known: IsKnown, ledger: Ledger, item: Item) -> Iterator[Grid]:
    score, top = _find_heading(sheet, is_known)
    if not score:
        item.leave_out("No row of headings was found. One column should be headed 'name'")
        return
    captions = {
        lines[0] for lines, columns in sheet.merged if len(columns) > 1 and len(sheet.rows.get(lines[0], ())) == 1
    }
    _fill_merged(file, sheet, top, captions)
    headings, rows = _listed(sheet.rows[top]), list[Row]()
    lines = [line for line in sorted(sheet.rows) if line != top]
    for line in lines:
        found = _listed(sheet.rows[line])
        shown = " ".join(next(cell for cell in found if cell).split())[:40]
        row = Row(line, found, ledger.add("row", f"{item.label}, row {line} ({shown})", item))
        if line < top:
            row.item.leave_out("it is above the headings")
        elif [*map(heading_of, found)] == [*map(heading_of, headings)]:
            row.item.leave_out("it repeats the headings")
        elif found == ["```"]:
            row.item.leave_out("it only ends a block that was pasted")
        elif line in captions:
            row.item.leave_out("it is a caption across the columns")
        elif _is_total(found, rows, line == lines[-1]):
            row.item.leave_out("it is a total, not a card")
        else:
            rows.append(row)
    limits.check_pieces(file, len(rows))
    yield Grid(file, sheet.name, top, headings, rows, item)


def _listed(row: dict[int, str]) -> list[str]:
    return [row.get(column, "") for column in range(max(row) + 1)]


def _fill_merged(file: str, sheet: Sheet, top: int, captions: set[int]) -> None:
    """Copies a value that is merged down a column into each of its rows that is not otherwise empty."""
    filled = sorted(sheet.rows)
    for lines, columns in sheet.merged:
        if lines[0] > top and lines[0] not in captions and (text := sheet.rows.get(lines[0], {}).get(columns[0])):
            for line in (each for each in (lines if len(lines) < len(filled) else filled) if each in lines):
                if line in sheet.rows:
                    sheet.put(file, line, columns[0], text)


def _number(cell: str) -> float | None:
    digits = cell.strip().strip(f"{workbooks.CURRENCIES} ")
    return float(digits.replace(",", ".")) if re.fullmatch(r"-?[0-9]{1,9}([.,][0-9]+)?", digits) else None


def _is_total(row: list[str], above: list[Row], is_last: bool) -> bool:
    """Whether a row is a total: numbers, with at most a label such as Total. A card called Total Darkness is not."""
    filled = {column: cell.strip() for column, cell in enumerate(row) if cell.strip()}
    figures = {column: cell for column, cell in filled.items() if _number(cell) is not None or cell.startswith("=")}
    label = " ".join(cell for column, cell in filled.items() if column not in figures)
    if not above or (label and not _TOTAL.search(label)):
        return False
    if any(re.match(r"=\s*(SUM|SUBTOTAL|COUNT)", cell, re.IGNORECASE) for cell in figures.values()):
        return True
    if not label:  # Some decks' entries are nothing but numbers.
        return min(filled) > 0 and all(each.cells[0] for each in above) and _adds_up(figures, above)
    only_the_word = bool(re.fullmatch(rf"\W*(grand )?{_TOTAL.pattern}( cards)?[\W\d]*(cards)?", label, re.IGNORECASE))
    has_gap = len(filled) < min(sum(map(bool, each.cells)) for each in above[-50:])
    if only_the_word:
        return _adds_up(figures, above) or (has_gap and (is_last or bool(figures)))
    return has_gap and len(above) > 1 and _adds_up(figures, above)


def _adds_up(figures: dict[int, str], above: list[Row]) -> bool:
    """Whether one of the figures is the sum of its column, or a lone figure is the number of rows."""
    for column, cell in figures.items():
        total = sum(_number(each.cells[column]) or 0 for each in above if column < len(each.cells))
        if _number(cell) == total > 0 or (len(figures) == 1 and _number(cell) == len(above)):
            return True
    return False
