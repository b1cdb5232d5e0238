"""Puts a spreadsheet's rows into a deck. A card that the deck already has keeps the fields that have no column."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from dreadtable.games import SANDBOX
from dreadtable.importers.reporting import claims
from dreadtable.importers.reporting.ledger import Ledger
from dreadtable.importers.spreadsheets import row_parsing
from dreadtable.importers.spreadsheets.deck_matching import PICTURE_COLUMNS, SYNONYMS
from dreadtable.importers.spreadsheets.grids import Grid, Row, heading_of
from dreadtable.packs import trees
from dreadtable.packs.faults import BrokenPack, Fault, Keys
from dreadtable.packs.shapes import Shape
from dreadtable.packs.trees import Tree
from dreadtable.table.skins import slug
from dreadtable.table.words import counted, listed
from dreadtable.workshop import csv_export, ids_and_names
from dreadtable.workshop.checked_saving import Origin
from dreadtable.workshop.decks import Deck
from dreadtable.workshop.ids_and_names import RESERVED_IDS
from dreadtable.workshop.pack_draft import PackDraft

FindPicture = Callable[[Grid, Row, str], str]  # from what a cell says to its path in the pack, or nothing
UNUSED = "unused"


class Card(NamedTuple):
    """A row, on its way into a deck."""

    grid: Grid
    row: Row
    entry: dict[str, Tree]  # filled in further as it goes
    columns: list[Keys]  # the fields that its sheet has columns for
    key: str  # in a deck that is a map
    picture: str


def fill_deck(
    draft: PackDraft, deck: Deck, grids: Sequence[Grid], adding: bool, find_picture: FindPicture, ledger: Ledger
) -> dict[Keys, Card]:
    """Replaces a deck's cards with the rows, or with `adding` appends them. Returns each by its keys in the pack."""
    cards = [card for grid in grids for card in _cards(grid, deck, find_picture, ledger)]
    is_map, shape = deck.shape.kind == "map", deck.shape.items[0]
    old = draft.get(deck.keys, {} if is_map else [])
    if is_map:
        _check_keys(cards)
    if is_map or not adding:
        ours = trees.at(draft.base, deck.keys) if all(isinstance(key, str) for key in deck.keys) else None
        _keep_known_fields(cards, shape, old, ours or type(old)())
    if "id" in shape.fields and shape.fields["id"].required:
        taken = {str(trees.at(each, ("id",))) for each in old} if adding else set()
        ids_and_names.fill_in_ids(
            [card.entry for card in cards], taken | RESERVED_IDS if deck.game == SANDBOX else taken
        )
    for card in cards:
        card.row.item.became(claims.entry(deck.keys, card.entry))
    if not adding:
        _note_replaced(deck, old, cards, ledger)
        if len(deck.keys) == 1:
            draft.whole.add(deck.path)
    kept = old if adding else type(old)()
    if is_map:
        draft.put(deck.keys, kept | {card.key: card.entry for card in cards})
        return {(*deck.keys, card.key): card for card in cards}
    draft.put(deck.keys, [*kept, *(card.entry for card in cards)])
    return {(*deck.keys, number): card for number, card in enumerate(cards, len(kept))}


def origin_of(card: Card) -> Origin:
    return Origin(card.grid.file, card.row.line)


def _cards(grid: Grid, deck: Deck, find_picture: FindPicture, ledger: Ledger) -> list[Card]:
    shape = deck.shape.items[0]
    if deck.game == SANDBOX:
        grid, extra = _as_pieces(grid, shape)
    else:
        extra = _other_columns(grid, deck, ledger)
    columns = [keys for cell in grid.headings if (keys := row_parsing.column_keys(heading_of(cell), shape))]
    found = []
    for row, entry, more in row_parsing.entries_of(grid, shape, extra):
        picture = key = ""
        if deck.game == SANDBOX:
            if more:
                entry["text"] = "\n".join(filter(None, [entry.get("text"), *(f"{k}: {v}" for k, v in more.items())]))
                row.item.change("columns that are not a piece's fields are added to its text")
            entry |= {side: find_picture(grid, row, entry[side]) for side in ("face", "back") if entry.get(side)}
        elif not entry and not more.keys() - {UNUSED}:
            row.item.leave_out("it has nothing in the columns that are used")
            continue
        else:
            key, picture = more.get(csv_export.KEY, ""), more.get("picture", "")
        found.append(Card(grid, row, entry, columns, key, picture and find_picture(grid, row, picture)))
    return found


def _other_columns(grid: Grid, deck: Deck, ledger: Ledger) -> dict[str, str]:
    """Says what to do with each column that is not a field. A likely misspelling is omitted, so that it is refused."""
    shape, names = deck.shape.items[0], [heading_of(cell) for cell in grid.headings]
    extra = {name: "picture" for name in PICTURE_COLUMNS if name in names and name not in shape.fields}
    extra = dict(list(extra.items())[:1])
    if deck.shape.kind == "map":
        extra[csv_export.KEY] = csv_export.KEY
    for cell, name in zip(grid.headings, names, strict=True):
        field = name.partition(".")[0]
        missing = [each for each in shape.fields if each not in names]
        if name and name not in extra and field not in shape.fields and not get_close_matches(field, missing, 1, 0.75):
            extra[name] = UNUSED
            column = ledger.add("column", f"{grid.item.label}, column '{cell.strip()}'", grid.item)
            column.leave_out(f"it is none of the fields of {deck.path}")
    return extra


def _as_pieces(grid: Grid, shape: Shape) -> tuple[Grid, dict[str, str]]:
    """Renames the headings to a sandbox piece's fields. Also returns the other columns, to be added to the text."""
    headings, kinds = [heading_of(cell) for cell in grid.headings], shape.fields["kind"].shape.choices
    for name, others in SYNONYMS.items():
        if name not in headings and (other := next((each for each in others if each in headings), None)):
            headings[headings.index(other)] = name
    if "kind" in headings:
        column = headings.index("kind")
        if any(cell.strip().lower() not in ("", *kinds) for row in grid.rows for cell in row.cells[column:][:1]):
            headings[column] = "its_kind"
    written = zip(headings, grid.headings, strict=True)
    extra = {name: cell.strip() for name, cell in written if name and not row_parsing.column_keys(name, shape)}
    return grid._replace(headings=headings), extra


def _check_keys(cards: Sequence[Card]) -> None:
    seen = {""}
    for card in cards:
        if card.key in seen:
            raise BrokenPack([Fault(*origin_of(card), f"Each row needs a '{csv_export.KEY}' of its own.")])
        seen.add(card.key)


def _keep_known_fields(cards: Sequence[Card], shape: Shape, current: Tree, ours: Tree) -> None:
    """Fills in each card's missing fields from the card that it replaces.

    That is found by key, id or number, or else by name: first in the pack as it is, then in the built-in content.
    """
    if isinstance(current, dict):
        for card in (each for each in cards if each.key in ours | current):
            _fill_from(card, (ours | current)[card.key], shape)
        return
    identity = "number" if "number" in shape.fields and "id" not in shape.fields else "id"
    known = [each for each in (*current, *ours) if isinstance(each, dict)]
    by_identity = {each[identity]: each for each in reversed(known) if isinstance(each.get(identity), str)}
    used = {str(card.entry[identity]).lower() for card in cards if identity in card.entry}
    by_name: dict[str, list[Tree]] = {}
    for each in known:
        by_name.setdefault(_name_of(each), []).append(each)
    for card in cards:
        was = by_identity.get(str(card.entry.get(identity)).lower())
        if was is None and (name := _name_of(card.entry)) and (alike := by_name.get(name)):
            # Where several have its name, each row takes the next, so that what refers to them still does.
            was = next((each for each in alike if each.get(identity, id(each)) not in used), alike[0])
            if identity not in card.entry and was.get(identity, id(was)) not in used:
                used.add(was.get(identity, id(was)))
                card.entry.update({identity: was[identity]} if identity in was else {})
            was = {key: value for key, value in was.items() if key != identity}
        if was is not None:
            _fill_from(card, was, shape)


def _name_of(entry: Tree) -> str:
    return slug(str(entry.get("name") or entry.get("title") or ""))


def _fill_from(card: Card, known: Tree, shape: Shape) -> None:
    merged = _merged(card.entry, known, card.columns, shape)
    if merged != card.entry:
        card.row.item.change("the card was known, and keeps the fields that have no column")
    card.entry.clear()
    card.entry.update({name: merged[name] for name in (*shape.fields, *merged) if name in merged})


def _merged(given: Tree, known: Tree, columns: Sequence[Keys], shape: Shape) -> Tree:
    """The row's fields, plus those of the `known` card that have no column.

    A blank cell clears its field. If that is a required field of a nested part, such as `manual.text`, the part goes
    too.
    """
    merged = dict(given)
    for name, value in known.items():
        inner = [keys[1:] for keys in columns if keys[0] == name]
        if not inner:
            merged.setdefault(name, value)
        elif () not in inner and isinstance(value, dict):
            part = _merged(given.get(name, {}), value, inner, shape.inner(name))
            needed = {key for key, field in shape.inner(name).fields.items() if field.required}
            if name in given or (part and needed <= part.keys()):
                merged[name] = part
    return merged


def _note_replaced(deck: Deck, old: Tree, cards: Sequence[Card], ledger: Ledger) -> None:
    """Adds a note to the report that names the cards which the deck loses."""
    titles = {trees.title_of(card.entry) for card in cards}
    ids = {card.key or card.entry.get("id") for card in cards} - {None}
    entries = old.items() if isinstance(old, dict) else ((trees.at(each, ("id",)), each) for each in old)
    if gone := [
        trees.title_of(each) for name, each in entries if name not in ids and trees.title_of(each) not in titles
    ]:
        named = listed([*gone[:6], f"{len(gone) - 6} more"] if len(gone) > 7 else gone)
        ledger.notes.append(f"The rows replace {deck.label}, which loses {counted(len(gone), 'card')}: {named}.")
