"""Works out which game and which deck a spreadsheet's table is for."""

from collections.abc import Sequence
from functools import cache

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX, game_ids, rules_of
from dreadtable.importers.reporting.ledger import Item, Ledger
from dreadtable.importers.spreadsheets import grids, row_parsing
from dreadtable.importers.spreadsheets.grids import Grid, heading_of
from dreadtable.packs import trees
from dreadtable.packs.shapes import shape_of
from dreadtable.packs.trees import Tree
from dreadtable.table.skins import slug
from dreadtable.table.words import listed
from dreadtable.workshop import csv_export
from dreadtable.workshop.decks import Deck, deck_named, decks_of
from dreadtable.workshop.pack_draft import built_in_tree

PICTURE_COLUMNS = ("picture", "image", "front", "art", "file")


SYNONYMS = {  # for a sandbox game's columns
    "name": ("title", "card", "card_name"),
    "text": ("description", "rules", "effect"),
    "count": ("quantity", "qty", "copies"),
    "face": PICTURE_COLUMNS,
    "colour": ("color",),
}


@cache
def _known_headings() -> frozenset[str]:
    """Every word that could head a column: the fields of all the games, and their synonyms."""
    shapes = [shape_of(rules_of(game).schema) for game in (*game_ids(), SANDBOX)]
    for shape in shapes:  # The loop appends to this list, and so visits nested shapes too.
        parts = (*shape.items, *(field.shape for field in shape.fields.values()))
        shapes += [part for part in parts if not part.is_scalar and part not in shapes]
    known = {name for shape in shapes for name in shape.fields}
    return frozenset({*known, csv_export.KEY, *(word for words in SYNONYMS.values() for word in words)})


def read_grids(file: str, data: bytes, ledger: Ledger, item: Item, encoding: str = "") -> list[Grid]:
    """As `grids.read_grids`, taking any game's field for a heading."""
    return grids.read_grids(
        file, data, lambda heading: heading.partition(".")[0] in _known_headings(), ledger, item, encoding
    )


def likely_decks(grid: Grid, game: str | None = None) -> list[Deck]:
    """The decks that fit a grid best, judged by the cards in common, then the columns, then the file's name."""
    headings = [name for name in map(heading_of, grid.headings) if name not in ("", *PICTURE_COLUMNS)]
    cells = {slug(cell) for row in grid.rows for cell in row.cells if len(cell) < 61}
    fits: dict[Deck, tuple[float, ...]] = {}
    for deck in (deck for each in ([game] if game else game_ids()) for deck in decks_of(each)):
        entry, ours = deck.shape.items[0], trees.at(built_in_tree(deck.game), deck.keys, [])
        strange = sum(
            not row_parsing.column_keys(n, entry) and (n, deck.shape.kind) != (csv_export.KEY, "map") for n in headings
        )
        given = {name.partition(".")[0] for name in headings}
        lacking = [name for name, field in entry.fields.items() if field.required and name not in (*given, "id")]
        names = [slug(trees.title_of(each)) for each in (ours.values() if isinstance(ours, dict) else ours)]
        shared = sum(name in cells for name in names) / max(1, len(names))
        telling = (given & {*entry.fields}) - {"id", "name", "count", "text", "icon", "colour", "kind"}
        complete = not lacking and (len(telling) > strange or bool(game and not strange))
        if complete or (shared > 0.5 and strange < 3 and (telling or game)):
            in_name = slug(deck.path) in slug(grid.name)
            fits[deck] = shared > 0.5, -strange, shared, in_name, given == {*entry.fields}
    return [deck for deck, fit in fits.items() if fit == max(fits.values())]


def game_for(found: Sequence[Grid], name: str | None) -> str:
    """The game that has a deck called `name`, or else the first that a grid fits, or else the sandbox."""
    if name and found:
        named = [deck for game in game_ids() for deck in decks_of(game) if slug(deck.path) == slug(name)]
        likely = [deck for deck in likely_decks(found[0]) if deck in named]
        return _only(found[0], likely or named).game if named else SANDBOX
    fits = [(grid, likely) for grid in found if (likely := likely_decks(grid))]
    for _, likely in fits:
        if len({deck.game for deck in likely}) == 1:
            return likely[0].game
    return _only(*fits[0]).game if fits else SANDBOX


def _only(grid: Grid, found: Sequence[Deck]) -> Deck:
    if len(found) > 1:
        choices = listed([f"{deck.path} in {rules_of(deck.game).title}" for deck in found[:6]], "or")
        raise DreadtableError(f"{grid.file}: this is ambiguous: it fits {choices}. Say which with --game and --deck.")
    return found[0]


def deck_for(grid: Grid, game: str, name: str | None, tree: Tree, alone: bool) -> Deck | str:
    """The deck that a grid goes into, or the reason to leave it out. `name` is the deck that the user asked for.

    A grid that is `alone` is surely meant to be imported, while one of several may be only notes or a summary.
    """
    headings = {heading_of(cell) for cell in grid.headings}
    if game == SANDBOX:
        is_cards = alone or headings & {"name", *SYNONYMS["name"]}
        return Deck(SANDBOX, "pieces", ("pieces",)) if is_cards else "it has no 'name' column"
    called = [deck for deck in decks_of(game, tree) if slug(deck.path) == slug(grid.name)]
    if name:
        deck = deck_named(game, name, tree)
        if called and called != [deck] and not alone:
            return f"it is named for {called[0].path}, and only {deck.path} was asked for"
        return deck if alone or _could_be(headings, deck) else f"its columns are not those of {deck.path}"
    found = [deck for deck in called if _could_be(headings, deck)] or likely_decks(grid, game)
    if not found and alone:
        decks = listed([deck.path for deck in decks_of(game)], "or")
        raise DreadtableError(f"{grid.file}: its columns fit no deck of that game. Say which with --deck: {decks}.")
    return _only(grid, found) if found else f"its columns fit no deck of {rules_of(game).title}"


def _could_be(headings: set[str], deck: Deck) -> bool:
    """Whether the headings have a column that identifies a card of the deck, or all the deck's required fields."""
    fields = deck.shape.items[0].fields
    given = {name.partition(".")[0] for name in headings}
    needed = {name for name, field in fields.items() if field.required}
    return bool(given & {csv_export.KEY, *({"id", "name", "number"} & {*fields})}) or bool(needed and needed <= given)
