"""Pictures by the folder or by the sheet: onto a game's pieces by name, or as the cards of a sandbox game."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.packs import images, limits
from dreadtable.packs.progress import Progress
from dreadtable.packs.sources import Source, read_file
from dreadtable.table.components import Component
from dreadtable.table.skins import Fit, Names, slug
from dreadtable.workshop import holdings, sheets
from dreadtable.workshop.decks import RESERVED_IDS
from dreadtable.workshop.grids import SUFFIXES
from dreadtable.workshop.ledger import Item, Ledger
from dreadtable.workshop.workbook import Workbook

if TYPE_CHECKING:
    from PIL.Image import Image

NOT_PICTURES = (".txt", ".md", ".pdf", ".yaml", ".yml", ".json", *SUFFIXES)
NOT_A_PICTURE = "it is not a picture or a spreadsheet"
LONGEST_NAME = 60
MOST_CELLS = 30  # each way
PAIRINGS = {"mirrored": "turned over like a page", "same": "in the same order", "one": "one back for all"}
_BACK = re.compile(r"(?:(.*?)[\s_.-]+)?(back|reverse|backs)", re.IGNORECASE)


class Found(NamedTuple):
    file: str
    match: Fit | str  # or why there is none


class Slice(NamedTuple):
    data: bytes
    item: Item


class Cut(NamedTuple):
    """How a sheet is sliced. The margins and the gap are shares of its width."""

    columns: int
    rows: int
    margins: tuple[float, float] = (0, 0)  # at each side, and at the top and bottom
    gap: float = 0
    pairing: str = "mirrored"

    def box(self, cell: int, size: tuple[int, int]) -> tuple[int, int, int, int]:
        (row, column), gap = divmod(cell, self.columns), self.gap * size[0]
        left, top = (margin * size[0] for margin in self.margins)
        across, down = (size[0] - 2 * left + gap) / self.columns, (size[1] - 2 * top + gap) / self.rows
        x, y = round(left + column * across), round(top + row * down)
        right, bottom = round(left + (column + 1) * across - gap), round(top + (row + 1) * down - gap)
        return x, y, max(x + 1, right), max(y + 1, bottom)

    def behind(self, cell: int) -> int:
        row, column = divmod(cell, self.columns)
        return row * self.columns + self.columns - 1 - column if self.pairing == "mirrored" else cell


def _in_order(name: str) -> list[tuple[int, str]]:
    """2 before 10."""
    return [(int(digits or 0), rest) for digits, rest in re.findall(r"([0-9]{1,9})|([^0-9]+)", name.casefold())]


def stem_of(name: str) -> str:
    return re.sub(r"\.(png|jpe?g|webp|gif|svg|[a-z]{2,4})$", "", name, flags=re.IGNORECASE)


def noun_for(file: str) -> str:
    return "picture" if file.lower().endswith(images.SUFFIXES) else "other file"


def matches(files: Iterable[str], designs: Sequence[Component]) -> list[Found]:
    names, found, taken = Names(designs, whole_ids=True), [], dict[Fit, str]()
    for file in sorted(files, key=_in_order):
        match = NOT_A_PICTURE if file.lower().endswith(NOT_PICTURES) else names.match(stem_of(file))
        if isinstance(match, Fit) and taken.setdefault(match, file) != file:
            match = f"{taken[match]} is for the same piece"
        found.append(Found(file, match))
    return found


def keep(book: Workbook, source: Source, file: str, item: Item) -> str:
    """Its path in the pack, or nothing if it will not do."""
    try:
        kept = book.keep_picture(stem_of(file), source.read(file), source.label(file))
    except images.BadPicture as error:
        item.leave_out(str(error).removeprefix(f"{source.label(file)}: "))
        return ""
    item.became(holdings.picture(kept))
    return kept


def reskin(
    book: Workbook, source: Source, found: Sequence[Found], items: Mapping[str, Item], progress: Progress
) -> None:
    faces = dict(book.get(("faces",), {}))
    # Later names win, so one that picks out a single card goes after one that several cards share.
    found = sorted(found, key=lambda each: -len(each.match.designs) if isinstance(each.match, Fit) else 0)
    for done, (file, match) in enumerate(found):
        progress("Reading pictures", done, len(found))
        if isinstance(match, str):
            items[file].leave_out(match)
        elif kept := keep(book, source, file, items[file]):
            for design in match.designs:
                called = f"{design}-back" if match.back else design
                faces.pop(called, None)
                faces[called] = kept
    book.put(("faces",), faces)


def _titled(stem: str) -> str:
    words = " ".join(re.sub(r"[\s_.-]+(front|face)$", "", stem, flags=re.IGNORECASE).replace("_", " ").split())
    return (words if " " in words else words.replace("-", " "))[:LONGEST_NAME] or "Card"


def as_cards(book: Workbook, source: Source, items: Mapping[str, Item], progress: Progress) -> None:
    """Each folder is a deck. `back` is its back, and `NAME back` one card's."""
    fronts, backs = list[str](), dict[tuple[str, str], str]()
    kept: dict[str, str] = {}
    limits.check_pieces(source.path, len(items))
    for done, file in enumerate(sorted(items, key=_in_order)):
        progress("Reading pictures", done, len(items))
        kept[file] = keep(book, source, file, items[file])
        back = _BACK.fullmatch(_name(file))
        if kept[file] and not (back and backs.setdefault((_deck(file), slug(back[1] or "")), file) == file):
            fronts.append(file)
    cards = {file: {"deck": _deck(file) or source.path.resolve().stem} for file in fronts}
    used = set()
    for file, card in cards.items():
        deck = _deck(file)
        owners = [(deck, slug(_titled(_name(file)))), (deck, ""), (deck, "card"), (deck, slug(deck)), ("", "")]
        if back_file := next((backs[each] for each in owners if each in backs), None):
            card["back"] = kept[back_file]
            used.add(back_file)
    for file in (each for each in backs.values() if each not in used):
        cards[file] = {}
        items[file].change("it is the back of no card, so it is a card of its own")
    for file in (each for each in cards if len(_name(each)) > LONGEST_NAME):
        items[file].change(f"its name is cut to {LONGEST_NAME} letters")
    _add_cards(book, [({"name": _titled(_name(f)), "face": kept[f]} | card, items[f]) for f, card in cards.items()])


def _name(file: str) -> str:
    return PurePosixPath(stem_of(file)).name


def _deck(file: str) -> str:
    return str(PurePosixPath(file).parent).strip(".")


def _add_cards(book: Workbook, cards: Sequence[tuple[dict[str, str], Item]]) -> None:
    old, new = book.get(("pieces",), []), [card for card, _ in cards]
    sheets.give_ids(new, {each.get("id", "") for each in old} | RESERVED_IDS)
    book.put(("pieces",), [*old, *new])
    for card, item in cards:
        item.became(holdings.piece(card["id"]))


def _is_blank(cell: "Image") -> bool:
    from PIL import ImageStat

    middle = cell.crop(
        (cell.width // 10, cell.height // 10, cell.width - cell.width // 10, cell.height - cell.height // 10)
    )
    return max(ImageStat.Stat(middle).stddev) < 2 and (
        min(ImageStat.Stat(middle).mean) > 235 or max(ImageStat.Stat(middle).mean) < 12
    )


def sliced(
    fronts: Path, backs: Path | None, cut: Cut, ledger: Ledger, item: Item, progress: Progress
) -> Iterator[tuple[Slice, Slice | None]]:
    """Each card's face and back, row by row. `item` is the sheet's."""
    if not (0 < cut.columns <= MOST_CELLS and 0 < cut.rows <= MOST_CELLS):
        raise DreadtableError(f"{fronts}: a grid has 1 to {MOST_CELLS} cells each way.")
    sheet = images.decode(fronts, read_file(fronts, limits.FILE_BYTES))[0]
    if sheet.width < cut.columns or sheet.height < cut.rows:
        raise DreadtableError(f"{fronts}: this picture is too small for that grid.")
    cells = [ledger.read("card", f"{fronts.name}, card {n + 1}", item) for n in range(cut.columns * cut.rows)]
    while len(cells) > 1 and _is_blank(sheet.crop(cut.box(len(cells) - 1, sheet.size))):
        cells.pop().leave_out("it is blank")
    reverse = shared = None
    if backs:
        reverse = images.decode(backs, read_file(backs, limits.FILE_BYTES))[0]
        item = ledger.read("picture", backs.name, is_container=cut.pairing != "one")
        shared = Slice(images.encode(reverse), item) if cut.pairing == "one" else None
    for cell, front in enumerate(cells):
        progress("Slicing", cell, len(cells))
        back = shared
        if reverse and not shared:
            data = images.encode(reverse.crop(cut.box(cut.behind(cell), reverse.size)))
            back = Slice(data, ledger.read("card back", f"{item.label}, the back of card {cell + 1}", item))
        yield Slice(images.encode(sheet.crop(cut.box(cell, sheet.size))), front), back


def _keep_slice(book: Workbook, name: str, cell: Slice) -> str:
    kept = book.keep_picture(name, cell.data)
    cell.item.became(holdings.picture(kept))
    return kept


def sheet_as_cards(book: Workbook, name: str, cards: Iterator[tuple[Slice, Slice | None]]) -> None:
    name, found = " ".join(name.split())[:54] or "Cards", []
    for number, (face, back) in enumerate(cards, 1):
        card = {"name": f"{name} {number}", "deck": name, "face": _keep_slice(book, f"{name} {number}", face)}
        if back:
            card["back"] = _keep_slice(book, f"{name} back", back)
        found.append((card, face.item))
    _add_cards(book, found)


def sheet_onto(book: Workbook, designs: Sequence[Component], cards: Iterator[tuple[Slice, Slice | None]]) -> None:
    """In the order of the deck. It has one back, the first card's, or the backs would tell the cards apart."""
    for number, (face, back) in enumerate(cards):
        design = designs[number] if number < len(designs) else None
        if design is None:
            face.item.leave_out(f"the deck has only {len(designs)} different cards")
        else:
            book.give_face(design.id, _keep_slice(book, design.id, face))
        if back and design and design.back and not (number and design.secret):
            book.give_face(f"{design.id}-back", _keep_slice(book, f"{design.id} back", back))
        elif back and not back.item.claims:
            back.item.leave_out(
                "a deck has one back, the first card's" if design and design.back else "no card takes it"
            )
