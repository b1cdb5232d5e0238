"""Turns a grid's rows into pack entries, reading each cell by its type. It reverses `workshop/csv_export.py`."""

import re
import unicodedata
from collections.abc import Mapping

from dreadtable.importers.spreadsheets.grids import Grid, Row, heading_of
from dreadtable.importers.spreadsheets.workbooks import CURRENCIES, Date
from dreadtable.packs import trees
from dreadtable.packs.faults import BrokenPack, Fault, Keys, suggest
from dreadtable.packs.formats import yaml_nodes
from dreadtable.packs.shapes import Shape
from dreadtable.packs.trees import Tree
from dreadtable.workshop.csv_export import column_names, needs_apostrophe

_TRUTH = {  # as people tick a cell, and as spreadsheets in other languages write TRUE and FALSE
    **dict.fromkeys(("1", "x", "y", "✓", "✔", "wahr", "vrai", "verdadero", "vero", "waar", "prawda", "истина"), "true"),
    **dict.fromkeys(("0", "-", "n", "falsch", "faux", "falso", "onwaar", "fałsz", "ложь"), "false"),
}
_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)|Err:[0-9]{3}")


def column_keys(heading: str, shape: Shape) -> Keys | None:
    """The keys of the field that a heading such as `manual.text` names, or None if there is no such field."""
    keys, own = tuple(heading.split(".")), shape
    for key in keys:
        if own.kind != "record" or key not in own.fields:
            return None
        own = own.inner(key)
    return keys


def cell_text(cell: str) -> str:
    """A cell's text, without the apostrophe that an export adds. Any other cell of one line is trimmed."""
    if cell.startswith("'") and needs_apostrophe(cell[1:]):
        return cell[1:]
    return cell if "\n" in cell else cell.strip()


def _value(cell: str, shape: Shape, file: str, line: int) -> Tree:
    text = cell_text(cell)
    if isinstance(cell, Date):
        cause = f"The spreadsheet made a date, {cell}, of a cell here, so what was typed is ambiguous."
        raise BrokenPack([Fault(file, line, f"{cause} Format the cell as text, and type it again.")])
    if _ERROR.fullmatch(text):
        raise BrokenPack([Fault(file, line, f"A formula here gave {text}. Mend it, or format the cell as text.")])
    if shape.kind == "truth":
        return _TRUTH.get(text.casefold(), text.lower())
    if shape.kind in ("whole", "number"):
        text = text.strip(f"{CURRENCIES} ") or text
        if re.fullmatch(r"[0-9]{1,3}[.,][0-9]{3}", text):
            raise BrokenPack([Fault(file, line, f"'{text}' is ambiguous: it may be a fraction, or thousands.")])
        typed = unicodedata.normalize("NFKC", text).replace(",", ".").replace("\u2212", "-")
        return f"{float(typed):.9g}" if re.fullmatch(r"[-+]?[0-9]+(\.[0-9]*)?([eE][-+]?[0-9]{1,2})?", typed) else text
    if shape.is_scalar:
        return text.lower() if shape.kind == "choice" else text
    if not text.strip().startswith(("[", "{")) and shape.kind == "list" and shape.items[0].is_scalar:
        return [part.strip() for part in re.split(r"[,;\n]", text) if part.strip()]
    if shape.kind == "list" and not re.search(r"[\[{:]", text):
        cause = f"'{text[:40]}' should be a list in brackets, as in an exported deck."
        raise BrokenPack([Fault(file, line, f"{cause} Words for the players to carry out go under 'manual.text'.")])
    try:
        node = yaml_nodes.parse_yaml(file, text)
        tree = trees.tree_of(node, shape) if node else ""
        return (
            [trees.tree_of(node, shape.items[0])] if node and shape.kind == "list" and isinstance(tree, dict) else tree
        )
    except BrokenPack as broken:
        raise BrokenPack([Fault(file, line, each.cause) for each in broken.faults]) from broken


def entries_of(grid: Grid, shape: Shape, extra: Mapping[str, str]) -> list[tuple[Row, Tree, dict[str, str]]]:
    """Each row, with its entry and its other cells. Raises `BrokenPack` with every fault in the grid.

    `extra` lists the headings that are allowed though they are not fields, each with the key to return its cell under.
    """
    faults, found = list[Fault](), []
    headings = [heading_of(cell) for cell in grid.headings]
    for index, name in enumerate(headings):
        if name and name in headings[:index]:
            faults.append(Fault(grid.file, grid.line, f"This is ambiguous: two columns are headed '{name}'."))
        elif name and name not in extra and column_keys(name, shape) is None:
            cause = f"The column '{grid.headings[index][:60]}' means nothing here."
            faults.append(Fault(grid.file, grid.line, f"{cause} {suggest(name, column_names(shape, []))}"))
    for row in grid.rows if not faults else ():
        entry, more = dict[str, Tree](), {}
        for index, cell in ((n, cell) for n, cell in enumerate(row.cells) if cell):
            name = headings[index] if index < len(headings) else ""
            try:
                if not name:
                    _refuse_unless_margin(grid, row, index)
                elif keys := column_keys(name, shape):
                    entry = trees.with_value(entry, keys, _value(cell, shape.at(keys), grid.file, row.line))
                else:
                    more[extra[name]] = cell_text(cell)
            except BrokenPack as broken:
                faults += broken.faults
        found.append((row, entry, more))
    if faults:
        raise BrokenPack(faults)
    return found


def _refuse_unless_margin(grid: Grid, row: Row, column: int) -> None:
    """Handles a cell with no heading.

    In a CSV, one just past the last heading is a fault, since an unquoted comma has shifted the row. Any other is taken
    for a note in the margin, and left out.
    """
    cell = row.cells[column][:40]
    if grid.is_csv and column >= len(grid.headings) and all(row.cells[len(grid.headings) : column]):
        cause = f"'{cell}' is in a column with no heading. If it belongs to the cell before, quote both."
        raise BrokenPack([Fault(grid.file, row.line, cause)])
    row.item.change("what it has in a column with no heading is left out")
