"""Pictures by the folder or by the sheet: onto a game's pieces by name, or as the cards of a sandbox game."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.packs import images, limits
from dreadtable.packs.progress import Progress
from dreadtable.packs.sources import Source, read_file
from dreadtable.table.components import Component
from dreadtable.table.skins import Match, Names, slug
from dreadtable.workshop import sheets
from dreadtable.workshop.accounts import Account
from dreadtable.workshop.decks import RESERVED_IDS
from dreadtable.workshop.workbook import Workbook

if TYPE_CHECKING:
    from PIL.Image import Image

NOT_PICTURES = (".csv", ".tsv", ".xlsx", ".yaml", ".yml")
MOST_CELLS = 30  # each way
PAIRINGS = {"mirrored": "turned over like a page", "same": "in the same order", "one": "one back for all"}
_BACK = re.compile(r"(?:(.*?)[\s_.-]+)?(back|reverse|backs)", re.IGNORECASE)


class Found(NamedTuple):
    file: str
    match: Match | str  # or why there is none


class Cut(NamedTuple):
    """How a sheet is sliced. The margins and the gap are shares of its width."""

    columns: int
    rows: int
    margins: tuple[float, float] = (0, 0)  # at each side, and at the top and bottom
    gap: float = 0
    cards: int = 0  # how many cells to keep; 0 keeps all that are not blank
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


def picture_files(source: Source) -> list[str]:
    return sorted((name for name in source.names() if not name.lower().endswith(NOT_PICTURES)), key=_in_order)


def matches(source: Source, designs: Sequence[Component]) -> list[Found]:
    names, found, taken = Names(designs), [], dict[Match, str]()
    for file in picture_files(source):
        match = names.match(stem_of(file))
        if isinstance(match, Match) and taken.setdefault(match, file) != file:
            match = f"{taken[match]} is for the same piece"
        found.append(Found(file, match))
    return found


def _kept(book: Workbook, source: Source, file: str, account: Account) -> str:
    """Its path in the pack, or nothing if it will not do."""
    try:
        return book.keep_picture(stem_of(file), source.read(file), source.label(file))
    except images.BadPicture as error:
        account.left_out[str(error).removeprefix(source.label("")).lstrip("/\\")] += 1
        return ""


def reskin(book: Workbook, source: Source, found: Sequence[Found], account: Account, progress: Progress) -> None:
    faces = dict(book.get(("faces",), {}))
    for done, (file, match) in enumerate(found):
        progress("Reading pictures", done, len(found))
        if isinstance(match, str):
            account.left_out[f"{file}: {match}."] += 1
        elif kept := _kept(book, source, file, account):
            faces.pop(stem_of(file), None)
            faces[stem_of(file)] = kept
            account.came_in["picture"] += 1
    book.put(("faces",), faces)


def _titled(stem: str) -> str:
    words = " ".join(re.sub(r"[\s_.-]+(front|face)$", "", stem, flags=re.IGNORECASE).replace("_", " ").split())
    return (words if " " in words else words.replace("-", " "))[:60] or "Card"


def as_cards(book: Workbook, source: Source, account: Account, progress: Progress) -> None:
    """Each folder is a deck. `back` is its back, and `NAME back` one card's."""
    files, fronts, backs = picture_files(source), [], {}
    limits.check_pieces(source.path, len(files))
    for done, file in enumerate(files):
        progress("Reading pictures", done, len(files))
        path = PurePosixPath(stem_of(file))
        deck, back = str(path.parent).strip("."), _BACK.fullmatch(path.name)
        if (kept := _kept(book, source, file, account)) and back:
            backs[deck, slug(back[1] or "")] = kept, file
        elif kept:
            fronts.append((deck, _titled(path.name), kept))
    cards, unused = [], dict(backs)
    for deck, name, face in fronts:
        owners = [(deck, slug(name)), (deck, ""), (deck, "card"), (deck, slug(deck)), ("", "")]
        owner = next((each for each in owners if each in backs), None)
        unused.pop(owner or ("", "none"), None)
        cards.append({"name": name, "deck": deck or source.path.resolve().stem, "face": face})
        cards[-1] |= {"back": backs[owner][0]} if owner else {}
    cards += [{"name": _titled(PurePosixPath(stem_of(file)).name), "face": kept} for kept, file in unused.values()]
    account.came_in["card back"] += len(backs) - len(unused)
    add_cards(book, cards, account)


def add_cards(book: Workbook, cards: list[dict[str, str]], account: Account) -> None:
    old = book.get(("pieces",), [])
    sheets.give_ids(cards, {each.get("id", "") for each in old} | RESERVED_IDS)
    book.put(("pieces",), [*old, *({"id": card["id"]} | card for card in cards)])
    account.came_in["card"] += len(cards)


def _is_blank(cell: "Image") -> bool:
    from PIL import ImageStat

    middle = cell.crop(
        (cell.width // 10, cell.height // 10, cell.width - cell.width // 10, cell.height - cell.height // 10)
    )
    return max(ImageStat.Stat(middle).stddev) < 2 and (
        min(ImageStat.Stat(middle).mean) > 235 or max(ImageStat.Stat(middle).mean) < 12
    )


def sliced(fronts: Path, backs: Path | None, cut: Cut, progress: Progress) -> Iterator[tuple[bytes, bytes | None]]:
    """Each card's face and back, row by row."""
    if not (0 < cut.columns <= MOST_CELLS and 0 < cut.rows <= MOST_CELLS):
        raise DreadtableError(f"{fronts}: a grid has 1 to {MOST_CELLS} cells each way.")
    sheet = images.decode(fronts, read_file(fronts, limits.FILE_BYTES))[0]
    if sheet.width < cut.columns or sheet.height < cut.rows:
        raise DreadtableError(f"{fronts}: this picture is too small for that grid.")
    reverse = images.decode(backs, read_file(backs, limits.FILE_BYTES))[0] if backs else None
    shared = images.encode(reverse) if reverse and cut.pairing == "one" else None
    cells = min(cut.cards or cut.columns * cut.rows, cut.columns * cut.rows)
    if not cut.cards:
        while cells > 1 and _is_blank(sheet.crop(cut.box(cells - 1, sheet.size))):
            cells -= 1
    for cell in range(cells):
        progress("Slicing", cell, cells)
        back = shared or (images.encode(reverse.crop(cut.box(cut.behind(cell), reverse.size))) if reverse else None)
        yield images.encode(sheet.crop(cut.box(cell, sheet.size))), back


def sheet_as_cards(book: Workbook, name: str, cards: Iterator[tuple[bytes, bytes | None]], account: Account) -> None:
    found = []
    for number, (face, back) in enumerate(cards, 1):
        found.append(
            {"name": f"{name[:54]} {number}", "deck": name, "face": book.keep_picture(f"{name} {number}", face)}
        )
        if back:
            found[-1]["back"] = book.keep_picture(f"{name} back", back)
    add_cards(book, found, account)


def sheet_onto(
    book: Workbook, designs: Sequence[Component], cards: Iterator[tuple[bytes, bytes | None]], account: Account
) -> None:
    """In the order of the deck. It has one back, the first card's, or the backs would tell the cards apart."""
    for number, (face, back) in enumerate(cards):
        if number >= len(designs):
            account.left_out["A card beyond the end of the deck"] += 1
            continue
        book.give_face(designs[number].id, book.keep_picture(designs[number].id, face))
        if back and designs[number].back and not (number and designs[number].secret):
            book.give_face(f"{designs[number].id}-back", book.keep_picture(f"{designs[number].id} back", back))
        account.came_in["picture"] += 1
