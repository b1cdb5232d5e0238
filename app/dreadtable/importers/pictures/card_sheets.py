"""Slices a scanned sheet of cards by a grid, and pairs each face with its back."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.importers.pictures.picture_files import add_sandbox_cards
from dreadtable.importers.reporting import claims
from dreadtable.importers.reporting.ledger import Item, Ledger
from dreadtable.packs import limits
from dreadtable.packs.formats import images
from dreadtable.packs.progress import Progress
from dreadtable.packs.sources import read_file
from dreadtable.table.components import Component
from dreadtable.workshop.pack_draft import PackDraft

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_CELLS = 30  # each way


PAIRINGS = {"mirrored": "turned over like a page", "same": "in the same order", "one": "one back for all"}


class Slice(NamedTuple):
    """One card's face or back, cut from a sheet."""

    data: bytes
    item: Item


class SheetLayout(NamedTuple):
    """Where the cards are on a sheet. The margins and the gap are fractions of the sheet's width."""

    columns: int
    rows: int
    margins: tuple[float, float] = (0, 0)  # at each side, and at the top and bottom
    gap: float = 0
    pairing: str = "mirrored"

    def box(self, cell: int, size: tuple[int, int]) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of a cell, in the pixels of a sheet of that size."""
        (row, column), gap = divmod(cell, self.columns), self.gap * size[0]
        left, top = (margin * size[0] for margin in self.margins)
        across, down = (size[0] - 2 * left + gap) / self.columns, (size[1] - 2 * top + gap) / self.rows
        x, y = round(left + column * across), round(top + row * down)
        right, bottom = round(left + (column + 1) * across - gap), round(top + (row + 1) * down - gap)
        return x, y, max(x + 1, right), max(y + 1, bottom)

    def behind(self, cell: int) -> int:
        """The cell of the sheet of backs that goes with a cell of the sheet of faces."""
        row, column = divmod(cell, self.columns)
        return row * self.columns + self.columns - 1 - column if self.pairing == "mirrored" else cell


def _is_blank(cell: "Image") -> bool:
    from PIL import ImageStat

    middle = cell.crop(
        (cell.width // 10, cell.height // 10, cell.width - cell.width // 10, cell.height - cell.height // 10)
    )
    return max(ImageStat.Stat(middle).stddev) < 2 and (
        min(ImageStat.Stat(middle).mean) > 235 or max(ImageStat.Stat(middle).mean) < 12
    )


def sliced(
    fronts: Path, backs: Path | None, layout: SheetLayout, ledger: Ledger, item: Item, progress: Progress
) -> Iterator[tuple[Slice, Slice | None]]:
    """Each card's face and back, row by row, without any blank cells at the end. `item` stands for the sheet."""
    if not (0 < layout.columns <= MOST_CELLS and 0 < layout.rows <= MOST_CELLS):
        raise DreadtableError(f"{fronts}: a grid has 1 to {MOST_CELLS} cells each way.")
    sheet = images.decode(fronts, read_file(fronts, limits.FILE_BYTES))[0]
    if sheet.width < layout.columns or sheet.height < layout.rows:
        raise DreadtableError(f"{fronts}: this picture is too small for that grid.")
    cells = [ledger.add("card", f"{fronts.name}, card {n + 1}", item) for n in range(layout.columns * layout.rows)]
    while len(cells) > 1 and _is_blank(sheet.crop(layout.box(len(cells) - 1, sheet.size))):
        cells.pop().leave_out("it is blank")
    reverse = shared = None
    if backs:
        reverse = images.decode(backs, read_file(backs, limits.FILE_BYTES))[0]
        item = ledger.add("picture", backs.name, is_container=layout.pairing != "one")
        shared = Slice(images.encode(reverse), item) if layout.pairing == "one" else None
    for cell, front in enumerate(cells):
        progress("Slicing", cell, len(cells))
        back = shared
        if reverse and not shared:
            data = images.encode(reverse.crop(layout.box(layout.behind(cell), reverse.size)))
            back = Slice(data, ledger.add("card back", f"{item.label}, the back of card {cell + 1}", item))
        yield Slice(images.encode(sheet.crop(layout.box(cell, sheet.size))), front), back


def _keep_slice(draft: PackDraft, name: str, cell: Slice) -> str:
    kept = draft.add_picture(name, cell.data)
    cell.item.became(claims.picture(kept))
    return kept


def sheet_as_cards(draft: PackDraft, name: str, cards: Iterator[tuple[Slice, Slice | None]]) -> None:
    """Adds the slices to a sandbox game, as a deck of numbered cards."""
    name, found = " ".join(name.split())[:54] or "Cards", []
    for number, (face, back) in enumerate(cards, 1):
        card = {"name": f"{name} {number}", "deck": name, "face": _keep_slice(draft, f"{name} {number}", face)}
        if back:
            card["back"] = _keep_slice(draft, f"{name} back", back)
        found.append((card, face.item))
    add_sandbox_cards(draft, found)


def sheet_onto_deck(
    draft: PackDraft, designs: Sequence[Component], cards: Iterator[tuple[Slice, Slice | None]]
) -> None:
    """Puts the slices on a deck's designs, in order.

    A secret deck takes only the first card's back, since different backs would tell its cards apart.
    """
    for number, (face, back) in enumerate(cards):
        design = designs[number] if number < len(designs) else None
        if design is None:
            face.item.leave_out(f"the deck has only {len(designs)} different cards")
        else:
            draft.set_face(design.id, _keep_slice(draft, design.id, face))
        if back and design and design.back and not (number and design.secret):
            draft.set_face(f"{design.id}-back", _keep_slice(draft, f"{design.id} back", back))
        elif back and not back.item.claims:
            back.item.leave_out(
                "a deck has one back, the first card's" if design and design.back else "no card takes it"
            )
