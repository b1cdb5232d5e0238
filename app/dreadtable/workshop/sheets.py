"""A deck as rows, and back. A field inside another is a dotted column, and a list is one cell."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from dreadtable.packs import documents, trees
from dreadtable.packs.faults import BrokenPack, Fault, Keys, suggest
from dreadtable.packs.shapes import Shape
from dreadtable.packs.trees import Tree
from dreadtable.table.skins import slug
from dreadtable.workshop.cells import CURRENCIES, Date
from dreadtable.workshop.grids import Grid, Row, heading_of

KEY = "key"  # the column for the names of a deck that is a map
_TRUTH = {  # as people tick a cell, and as spreadsheets in other languages write TRUE and FALSE
    **dict.fromkeys(("1", "x", "y", "✓", "✔", "wahr", "vrai", "verdadero", "vero", "waar", "prawda", "истина"), "true"),
    **dict.fromkeys(("0", "-", "n", "falsch", "faux", "falso", "onwaar", "fałsz", "ложь"), "false"),
}
_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)|Err:[0-9]{3}")
_FORMULA = ("=", "+", "-", "@", "'")


def _needs_guard(text: str) -> bool:
    """A spreadsheet would run it, or trim it."""
    return text.startswith(_FORMULA) or (text != text.strip() and "\n" not in text) or not text.strip()


def _cell(value: Tree) -> str:
    if isinstance(value, str):
        return f"'{value}" if _needs_guard(value) and not re.fullmatch(r"-[0-9.]+", value) else value
    simple = isinstance(value, list) and all(
        isinstance(each, str) and re.fullmatch(r"[a-zA-Z][\w.-]*", each) for each in value
    )
    return ", ".join(value) if simple and value else trees.dumped(value, one_line=True)


def _flattened(entry: Tree, shape: Shape, prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in entry.items():
        own = trees.inner(shape, name)
        if own and own.kind == "record" and isinstance(value, dict) and value:
            yield from _flattened(value, own, f"{prefix}{name}.")
        elif value != "" or not own or shape.fields[name].default != "":
            yield prefix + name, _cell(value)


def _columns(shape: Shape, used: Sequence[str], prefix: str = "") -> Iterator[str]:
    """In the order of the fields. Every top one is there to be filled in."""
    for name, field in shape.fields.items():
        within = any(each.startswith(f"{prefix}{name}.") for each in used) or name == "manual"
        if prefix + name in used or (not within and prefix in ("", "manual.")):
            yield prefix + name
        if within:
            yield from _columns(field.shape, used, f"{prefix}{name}.")


def csv_of(deck: Tree, shape: Shape) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    entries = deck.items() if shape.kind == "map" else ((None, entry) for entry in deck)
    rows = [
        ({} if key is None else {KEY: _cell(key)}) | dict(_flattened(entry, shape.items[0])) for key, entry in entries
    ]
    used = list(dict.fromkeys(name for row in rows for name in row))
    columns = [*_columns(shape.items[0], used), *used]
    if shape.kind == "map":
        columns.insert(0, KEY)
    out = io.StringIO()
    writer = csv.DictWriter(out, list(dict.fromkeys(columns)))
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue().encode("utf-8-sig")


def column_keys(heading: str, shape: Shape) -> Keys | None:
    keys, own = tuple(heading.split(".")), shape
    for key in keys:
        if own.kind != "record" or key not in own.fields:
            return None
        own = own.inner(key)
    return keys


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else cell if "\n" in cell else cell.strip()


def _value(cell: str, shape: Shape, file: str, line: int) -> Tree:
    text = unguarded(cell)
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
        node = documents.composed(file, text)
        tree = trees.tree_of(node, shape) if node else ""
        return (
            [trees.tree_of(node, shape.items[0])] if node and shape.kind == "list" and isinstance(tree, dict) else tree
        )
    except BrokenPack as broken:
        raise BrokenPack([Fault(file, line, each.cause) for each in broken.faults]) from broken


def entries_of(grid: Grid, shape: Shape, extra: Mapping[str, str]) -> list[tuple[Row, Tree, dict[str, str]]]:
    """Each row and its entry, with the cells of the `extra` columns, under the names that it gives them."""
    faults, found = list[Fault](), []
    headings = [heading_of(cell) for cell in grid.headings]
    for index, name in enumerate(headings):
        if name and name in headings[:index]:
            faults.append(Fault(grid.file, grid.line, f"This is ambiguous: two columns are headed '{name}'."))
        elif name and name not in extra and column_keys(name, shape) is None:
            cause = f"The column '{grid.headings[index][:60]}' means nothing here."
            faults.append(Fault(grid.file, grid.line, f"{cause} {suggest(name, _columns(shape, []))}"))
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
                    more[extra[name]] = unguarded(cell)
            except BrokenPack as broken:
                faults += broken.faults
        found.append((row, entry, more))
    if faults:
        raise BrokenPack(faults)
    return found


def _refuse_unless_margin(grid: Grid, row: Row, column: int) -> None:
    """In a CSV, a cell just past the last heading means that a comma has shifted the row. Any other is a jotting."""
    cell = row.cells[column][:40]
    if grid.is_csv and column >= len(grid.headings) and all(row.cells[len(grid.headings) : column]):
        cause = f"'{cell}' is in a column with no heading. If it belongs to the cell before, quote both."
        raise BrokenPack([Fault(grid.file, row.line, cause)])
    row.item.change("what it has in a column with no heading is left out")


def give_ids(entries: Sequence[Tree], taken: set[str]) -> None:
    """Those that have none get one from their name."""
    taken, numbers = taken | {str(each["id"]).lower() for each in entries if "id" in each}, dict[str, int]()
    for entry in entries:
        if "id" in entry:
            entry["id"] = str(entry["id"]).lower()
        elif isinstance(entry.get("name"), str):
            rest = dict(entry)
            entry.clear()
            entry.update(id=free_id(rest["name"], taken, numbers), **rest)


def free_id(name: str, taken: set[str], numbers: dict[str, int] | None = None) -> str:
    """It joins `taken`. `numbers` remembers how far each name has got, for a long run of them."""
    stem, numbers = re.sub(r"[^a-z0-9]+", "-", slug(name))[:50].strip("-") or "item", {} if numbers is None else numbers
    while (made := f"{stem}-{numbers[stem]}" if stem in numbers else stem) in taken:
        numbers[stem] = numbers.get(stem, 1) + 1
    taken.add(made)
    return made
