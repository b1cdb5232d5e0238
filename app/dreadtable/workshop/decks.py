"""A game's decks: which there are, and which one a spreadsheet means."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX, game_ids, rules_of
from dreadtable.packs import trees
from dreadtable.packs.faults import Keys, suggest
from dreadtable.packs.shapes import Shape, shape_of
from dreadtable.packs.trees import Tree
from dreadtable.table import plain
from dreadtable.table.components import Drawing
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.skins import slug
from dreadtable.table.words import listed
from dreadtable.workshop import grids, sheets
from dreadtable.workshop.grids import Grid, heading_of
from dreadtable.workshop.ledger import Item, Ledger
from dreadtable.workshop.workbook import own_tree

NESTED = ("cards", "deck", "clues", "objectives", "items")  # decks that lie inside an entry of another list
PICTURE_COLUMNS = ("picture", "image", "front", "art", "file")
SYNONYMS = {  # for a sandbox game's columns
    "name": ("title", "card", "card_name"),
    "text": ("description", "rules", "effect"),
    "count": ("quantity", "qty", "copies"),
    "face": PICTURE_COLUMNS,
    "colour": ("color",),
}
RESERVED_IDS = {*(each.id for each in plain.COMPONENTS), BOARD, BOX, plain.SCREEN}


class Deck(NamedTuple):
    game: str
    path: str  # as a pack and `--deck` name it
    keys: Keys

    @property
    def shape(self) -> Shape:
        return shape_of(rules_of(self.game).schema).at(self.keys)

    @property
    def label(self) -> str:
        return self.path.replace("/", ": ").replace("_", " ").capitalize()


def _is_deck(shape: Shape) -> bool:
    return shape.kind in ("list", "map") and shape.items[0].kind == "record" and shape.items[0].type is not Drawing


def decks_of(game: str, tree: Tree = None) -> list[Deck]:
    def found(tree: Tree) -> Iterator[Deck]:
        for name, field in shape_of(rules_of(game).schema).fields.items():
            shape = field.shape
            if _is_deck(shape) and name not in ("setups", "help"):
                yield Deck(game, name, (name,))
                for n, entry in enumerate(tree.get(name, ()) if shape.kind == "list" else ()):
                    inner = (each for each in NESTED if trees.at(entry, (each,)) and each in shape.items[0].fields)
                    yield from (Deck(game, f"{name}/{entry.get('id')}/{each}", (name, n, each)) for each in inner)
            elif shape.kind == "map" and _is_deck(shape.items[0]):
                yield from (Deck(game, f"{name}/{key}", (name, key)) for key in tree.get(name, ()))

    return list(found(own_tree(game) if tree is None else tree))


def deck_named(game: str, name: str, tree: Tree = None) -> Deck:
    decks = decks_of(game, tree)
    if deck := next((each for each in decks if slug(each.path) == slug(name)), None):
        return deck
    raise DreadtableError(f"{rules_of(game).title} has no deck '{name}'. {suggest(name, (d.path for d in decks))}")


@cache
def _words() -> frozenset[str]:
    shapes = [shape_of(rules_of(game).schema) for game in (*game_ids(), SANDBOX)]
    for shape in shapes:  # which grows
        parts = (*shape.items, *(field.shape for field in shape.fields.values()))
        shapes += [part for part in parts if not part.is_scalar and part not in shapes]
    known = {name for shape in shapes for name in shape.fields}
    return frozenset({*known, sheets.KEY, *(word for words in SYNONYMS.values() for word in words)})


def read_grids(file: str, data: bytes, ledger: Ledger, item: Item, encoding: str = "") -> list[Grid]:
    return grids.read_grids(file, data, lambda heading: heading.partition(".")[0] in _words(), ledger, item, encoding)


def likely_decks(grid: Grid, game: str | None = None) -> list[Deck]:
    """Those that fit best, by the cards that they share with it, then their columns, then the file's name."""
    headings = [name for name in map(heading_of, grid.headings) if name not in ("", *PICTURE_COLUMNS)]
    cells = {slug(cell) for row in grid.rows for cell in row.cells if len(cell) < 61}
    fits: dict[Deck, tuple[float, ...]] = {}
    for deck in (deck for each in ([game] if game else game_ids()) for deck in decks_of(each)):
        entry, ours = deck.shape.items[0], trees.at(own_tree(deck.game), deck.keys, [])
        strange = sum(
            not sheets.column_keys(n, entry) and (n, deck.shape.kind) != (sheets.KEY, "map") for n in headings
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
    """The one that has a deck of that name, or else the first that any of the grids fits."""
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
    """Or why there is none. A grid that is `alone` must be meant, while one of several may be notes or a summary."""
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
    """Whether it has a column that says which card a row is, or all that an entry needs."""
    fields = deck.shape.items[0].fields
    given = {name.partition(".")[0] for name in headings}
    needed = {name for name, field in fields.items() if field.required}
    return bool(given & {sheets.KEY, *({"id", "name", "number"} & {*fields})}) or bool(needed and needed <= given)


def export(book_tree: Tree, deck: Deck) -> bytes:
    return sheets.csv_of(trees.at(book_tree, deck.keys, {} if deck.shape.kind == "map" else []), deck.shape)
