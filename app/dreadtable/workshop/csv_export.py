"""Writes a deck as CSV. A field inside another gets a dotted column, such as `manual.text`, and a list is one cell."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from dreadtable.packs import trees
from dreadtable.packs.shapes import Shape
from dreadtable.packs.trees import Tree
from dreadtable.workshop import csv_export
from dreadtable.workshop.decks import Deck

KEY = "key"  # the column that holds each entry's key, for a deck that is a map


_FORMULA = ("=", "+", "-", "@", "'")


def needs_apostrophe(text: str) -> bool:
    """Whether a spreadsheet would run the text as a formula, or trim it, unless an apostrophe came first."""
    return text.startswith(_FORMULA) or (text != text.strip() and "\n" not in text) or not text.strip()


def _cell(value: Tree) -> str:
    if isinstance(value, str):
        return f"'{value}" if needs_apostrophe(value) and not re.fullmatch(r"-[0-9.]+", value) else value
    simple = isinstance(value, list) and all(
        isinstance(each, str) and re.fullmatch(r"[a-zA-Z][\w.-]*", each) for each in value
    )
    return ", ".join(value) if simple and value else trees.to_yaml(value, one_line=True)


def _flattened(entry: Tree, shape: Shape, prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in entry.items():
        own = trees.inner(shape, name)
        if own and own.kind == "record" and isinstance(value, dict) and value:
            yield from _flattened(value, own, f"{prefix}{name}.")
        elif value != "" or not own or shape.fields[name].default != "":
            yield prefix + name, _cell(value)


def column_names(shape: Shape, used: Sequence[str], prefix: str = "") -> Iterator[str]:
    """The columns, in the order of the fields: every top-level field, and those nested ones that are `used`."""
    for name, field in shape.fields.items():
        within = any(each.startswith(f"{prefix}{name}.") for each in used) or name == "manual"
        if prefix + name in used or (not within and prefix in ("", "manual.")):
            yield prefix + name
        if within:
            yield from column_names(field.shape, used, f"{prefix}{name}.")


def csv_of(deck: Tree, shape: Shape) -> bytes:
    """A deck's entries as CSV, with a byte-order mark, without which Excel garbles accents."""
    entries = deck.items() if shape.kind == "map" else ((None, entry) for entry in deck)
    rows = [
        ({} if key is None else {KEY: _cell(key)}) | dict(_flattened(entry, shape.items[0])) for key, entry in entries
    ]
    used = list(dict.fromkeys(name for row in rows for name in row))
    columns = [*column_names(shape.items[0], used), *used]
    if shape.kind == "map":
        columns.insert(0, KEY)
    out = io.StringIO()
    writer = csv.DictWriter(out, list(dict.fromkeys(columns)))
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue().encode("utf-8-sig")


def export_deck(tree: Tree, deck: Deck) -> bytes:
    """One deck of a pack's tree, as CSV."""
    return csv_export.csv_of(trees.at(tree, deck.keys, {} if deck.shape.kind == "map" else []), deck.shape)
