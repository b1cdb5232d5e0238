"""A game's decks: which there are, which one a spreadsheet means, and putting its rows into a pack."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX, game_ids, rules_of
from dreadtable.packs import images, limits, trees
from dreadtable.packs.checking import Unknown
from dreadtable.packs.faults import BrokenPack, Fault, Keys, suggest
from dreadtable.packs.progress import Progress
from dreadtable.packs.shapes import Shape, shape_of
from dreadtable.packs.sources import Folder, leaves, read_file
from dreadtable.packs.trees import Tree
from dreadtable.table import plain
from dreadtable.table.components import Drawing
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.skins import slug
from dreadtable.table.words import listed
from dreadtable.workshop import grids, sheets
from dreadtable.workshop.accounts import Account
from dreadtable.workshop.grids import Grid, heading_of
from dreadtable.workshop.workbook import Workbook, own_tree

NESTED = ("cards", "deck", "clues", "objectives", "items")  # decks that lie inside an entry of another list
PICTURE_COLUMNS = ("picture", "image", "front", "art", "file")
SYNONYMS = {  # for a sandbox game's columns
    "name": ("title", "card", "card_name"),
    "text": ("description", "rules", "effect"),
    "count": ("quantity", "qty", "copies"),
    "face": PICTURE_COLUMNS,
    "colour": ("color",),
}
REFERRED = " Give one of your rows that id, or add to the deck instead of replacing it."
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


def read_sheet(path: Path, deck: str = "") -> Grid:
    return grids.read_grid(path, lambda heading: heading.partition(".")[0] in _words(), deck.rpartition("/")[2])


def likely_decks(grid: Grid, game: str | None = None) -> list[Deck]:
    """Those that fit best, by the cards that they share with it, then their columns, then the file's name."""
    headings = [name for name in map(heading_of, grid.heading[1]) if name not in ("", *PICTURE_COLUMNS)]
    cells = {slug(cell) for _, row in grid.rows for cell in row if len(cell) < 61}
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
        if complete or (shared > 0.5 and strange < 3 and telling):
            in_name = slug(Path(grid.file).stem).endswith(slug(deck.path))
            fits[deck] = shared > 0.5, -strange, shared, in_name, given == {*entry.fields}
    return [deck for deck, fit in fits.items() if fit == max(fits.values())]


def deck_for(grid: Grid, game: str | None, name: str | None, tree: Tree = None) -> Deck:
    if game == SANDBOX:
        return Deck(SANDBOX, "pieces", ("pieces",))
    if name and game:
        return deck_named(game, name, tree)
    found = likely_decks(grid, game)
    if name:
        found = [deck for each in game_ids() for deck in decks_of(each) if slug(deck.path) == slug(name)]
    if len(found) == 1:
        return found[0]
    if found:
        choices = listed([f"{deck.path} in {rules_of(deck.game).title}" for deck in found[:6]], "or")
        raise DreadtableError(f"{grid.file}: this is ambiguous: it fits {choices}. Say which with --game and --deck.")
    if game:
        decks = listed([deck.path for deck in decks_of(game)], "or")
        raise DreadtableError(f"{grid.file}: its columns fit no deck of that game. Say which with --deck: {decks}.")
    return deck_for(grid, SANDBOX, None)


def export(book_tree: Tree, deck: Deck) -> bytes:
    return sheets.csv_of(trees.at(book_tree, deck.keys, {} if deck.shape.kind == "map" else []), deck.shape)


def _as_pieces(grid: Grid, shape: Shape) -> tuple[Grid, dict[str, str]]:
    """Any table of cards will do for a sandbox game. Columns that mean nothing to us are added to the text."""
    headings, kinds = [heading_of(cell) for cell in grid.heading[1]], shape.fields["kind"].shape.choices
    for name, others in SYNONYMS.items():
        if name not in headings and (other := next((each for each in others if each in headings), None)):
            headings[headings.index(other)] = name
    if "kind" in headings:
        column = headings.index("kind")
        if any(cell.strip().lower() not in ("", *kinds) for _, row in grid.rows for cell in row[column : column + 1]):
            headings[column] = "its_kind"
    written = zip(headings, grid.heading[1], strict=True)
    extra = {name: cell.strip() for name, cell in written if name and not sheets.column_keys(name, shape)}
    return grid._replace(heading=(grid.heading[0], headings)), extra


def take_deck(book: Workbook, grid: Grid, deck: Deck, account: Account, adding: bool = False) -> dict[Keys, int]:
    """Returns the line that each entry came from."""
    shape, extra = deck.shape.items[0], dict.fromkeys(PICTURE_COLUMNS, "picture")
    if deck.game == SANDBOX:
        grid, extra = _as_pieces(grid, shape)
    for cell in grid.heading[1] if deck.game != SANDBOX else ():
        name = heading_of(cell)  # One that is nearly a field's name is more likely a slip, and is refused.
        if name not in ("", *extra, sheets.KEY) and not get_close_matches(
            name.partition(".")[0], shape.fields, 1, 0.75
        ):
            extra[name] = "unused"
            account.left_out[f"The column '{cell.strip()}', which is none of this deck's fields"] += 1
    rows = sheets.entries_of(grid, shape, extra | ({sheets.KEY: sheets.KEY} if deck.shape.kind == "map" else {}))
    if not rows:
        raise BrokenPack([Fault(grid.file, grid.heading[0], "There are no rows under the headings.")])
    old = book.get(deck.keys) if adding else None
    if "id" in shape.fields and shape.fields["id"].required:
        taken = {str(trees.at(each, ("id",))) for each in old or ()} | (RESERVED_IDS if deck.game == SANDBOX else set())
        if not adding:
            _inherit_ids([entry for _, entry, _ in rows], book.get(deck.keys, []))
        sheets.give_ids([entry for _, entry, _ in rows], taken)
    for line, entry, more in rows:
        if deck.game == SANDBOX:
            if more:
                entry["text"] = "\n".join(filter(None, [entry.get("text"), *(f"{k}: {v}" for k, v in more.items())]))
            for side in (each for each in ("face", "back") if entry.get(each)):
                entry[side] = _picture(book, grid, line, entry[side], account)
        elif "picture" in more and (kept := _picture(book, grid, line, more["picture"], account)):
            book.give_face(trees.title_of(entry), kept)
    account.came_in[f"row of {deck.path}|rows of {deck.path}"] += len(rows)
    if not adding and len(deck.keys) == 1:
        book.whole.add(deck.path)
    if deck.shape.kind == "list":
        book.put(deck.keys, [*(old or ()), *(entry for _, entry, _ in rows)])
        return {(*deck.keys, n): line for n, (line, _, _) in enumerate(rows, len(old or ()))}
    lines: dict[Keys, int] = {}
    for line, _, more in rows:
        if lines.setdefault((*deck.keys, more.get(sheets.KEY, "")), line) != line or sheets.KEY not in more:
            raise BrokenPack([Fault(grid.file, line, f"Each row needs a '{sheets.KEY}' of its own.")])
    book.put(deck.keys, (old or {}) | {more[sheets.KEY]: entry for _, entry, more in rows})
    return lines


def _inherit_ids(entries: list[Tree], replaced: list[Tree]) -> None:
    """A row with no id takes that of the card of its name, so that what refers to that card still does."""
    given = {str(each["id"]).lower() for each in entries if "id" in each}
    ids = {slug(trees.title_of(each)): each["id"] for each in replaced if trees.at(each, ("id",)) not in (None, *given)}
    for entry in entries:
        if "id" not in entry and (found := ids.pop(slug(str(entry.get("name"))), None)):
            rest = dict(entry)
            entry.clear()
            entry.update(id=found, **rest)


def _picture(book: Workbook, grid: Grid, line: int, written: str, account: Account) -> str:
    """From the spreadsheet's folder, or else the pack."""
    if leaves(written):
        raise BrokenPack([Fault(grid.file, line, f"The path '{written}' leaves the spreadsheet's folder.")])
    folder = Path(grid.file).parent.resolve()
    for path in (folder / (written.replace("\\", "/") + suffix) for suffix in ("", *images.SUFFIXES)):
        if len(written) < 200 and path.is_file() and path.resolve().is_relative_to(folder):
            data = read_file(path, limits.FILE_BYTES)
            if images.kind_of(data):
                return book.keep_picture(path.stem, data)
    if len(written) < 200 and (book.folder / written).is_file():
        return written
    account.stand_ins[f"The picture '{written}' was not found"] += 1
    return ""


class Unsound(BrokenPack):
    """A spreadsheet was read, but the pack that it makes has faults."""


def settle(
    book: Workbook, grid: Grid | None, lines: dict[Keys, int], progress: Progress, anyway: bool = False
) -> list[str]:
    """Saves the pack if it is sound, and returns the check's notes. Faults in a spreadsheet's rows name their line."""
    verdict, faults = book.check(progress=progress), []
    for keys, cause in verdict.faults * (not anyway):
        row = next((keys[:n] for n in range(len(keys) + 1) if keys[:n] in lines), None)
        where = f"In {' > '.join(book.trail(keys)[len(row) - 1 if row else 0 :])}: " * bool(keys)
        advice = REFERRED * (grid is not None and row is None and isinstance(cause, Unknown))
        line = lines[row] if row else grid.heading[0] if grid else 0
        faults.append(Fault(grid.file if grid else "", line, where + cause + advice))
    if faults and grid:
        raise Unsound(faults)
    if faults:
        raise DreadtableError("\n".join(f"{book.get(('name',))}: {fault.cause}" for fault in faults))
    book.save()
    return verdict.notes


def sheets_in(source: Folder) -> list[Path]:
    names = (name for name in source.names() if "/" not in name and not name.startswith("~$"))
    return [source.path / name for name in names if name.lower().endswith((".csv", ".tsv", ".xlsx"))]
