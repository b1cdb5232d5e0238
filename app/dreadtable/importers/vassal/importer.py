"""A VASSAL module, as a sandbox game. Its Java classes and its commands are never run."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX
from dreadtable.games.sandbox.pack.content import LONGEST, MM
from dreadtable.importers.cleaning_values import placed, shortened
from dreadtable.importers.reporting import claims
from dreadtable.importers.reporting.final_check import save_and_report
from dreadtable.importers.reporting.import_report import ImportReport
from dreadtable.importers.reporting.ledger import Ledger
from dreadtable.importers.sandbox_builder import GameBuilder
from dreadtable.importers.vassal import maps
from dreadtable.importers.vassal.inventory import (
    OPEN_MAPS,
    PRIVATE_MAPS,
    SLOTS,
    STACKS,
    Inventory,
    every,
    kind_of,
    point,
)
from dreadtable.importers.vassal.maps import BoardPosition
from dreadtable.importers.vassal.pictures import Pictures, Size
from dreadtable.importers.vassal.pieces import PieceConverter
from dreadtable.packs import limits
from dreadtable.packs.formats.safe_xml import parse_xml
from dreadtable.packs.progress import Progress
from dreadtable.packs.sources import Folder, LooseFiles, Source, is_zip, opened
from dreadtable.table.common_pieces import PILE
from dreadtable.table.setups import Laid
from dreadtable.workshop.checked_saving import editing_pack
from dreadtable.workshop.ids_and_names import printable

PIXEL = 0.4  # millimetres, unless a board would then be too large
GAP, DICE_A_ROW, DIE_PITCH = 60, 20, 64
MOST_BOARDS = 1000  # on one map
PRIVATE = "only the seats' own hands are private here, so what it held is in the box, not on the shared table"


class Unzipped(LooseFiles):
    """A build file and the images beside it, without whatever else is in its folder."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        for name, size in Folder(path.parent / "images").sizes.items():
            self._list(f"images/{name}", size)


def build_file(source: Source) -> str | None:
    """The name of the XML file that describes a module, or None if the source is not one."""
    return source.find("buildFile.xml") or source.find("buildFile")


@contextmanager
def _module(path: Path) -> Iterator[tuple[Source, str]]:
    if path.is_file() and not is_zip(path):
        yield Unzipped(path), path.name
        return
    with opened(path) as source:
        if not (name := build_file(source)):
            raise DreadtableError(f"{path}: this is not a VASSAL module: it has no buildFile.")
        yield source, name


def import_module(path: Path, out: Path, name: str, progress: Progress) -> ImportReport:
    """Makes a pack at `out` from a module. `path` is a .vmod, a folder or a build file."""
    with _module(path) as (source, file):
        root, ledger = parse_xml(source.label(file), source.read(file)), Ledger()
        if kind_of(root) not in ("GameModule", "BasicModule"):
            raise DreadtableError(f"{path}: this is not a VASSAL module. An extension cannot be imported alone.")
        limits.check_pieces(path, sum(1 for _ in every(root, *SLOTS)))
        inventory = Inventory(ledger, source, file, root)
        name = printable(name) or printable(root.get("name")) or printable(path.stem) or "Imported game"
        with editing_pack(out, SANDBOX, name) as draft:
            Importer(GameBuilder(draft, path), Pictures(draft, source, inventory), inventory, progress).run()
            inventory.give_reasons()
            return save_and_report(draft, ledger, path, progress)


class Importer:
    """Converts the elements of an `Inventory` into pieces and a set-up."""

    def __init__(self, builder: GameBuilder, pictures: Pictures, inventory: Inventory, progress: Progress) -> None:
        self.builder, self.pictures, self.progress = builder, pictures, progress
        self.root, self.items = inventory.root, inventory.elements
        self._sizes: dict[Element, Size] = {}
        for holder in (*every(self.root, *OPEN_MAPS, *PRIVATE_MAPS), self.root):
            for board in (each for each in every(holder, "Board") if each not in self._sizes):
                self._sizes[board] = self._board_size(board, holder)
        pixel = min(PIXEL, LONGEST / max([1, *map(max, self._sizes.values())]))
        if pixel < PIXEL:
            inventory.ledger.notes.append(
                f"Everything is {pixel / PIXEL:.0%} of the usual size, to fit the largest board."
            )
        self.converter, self._scale = PieceConverter(builder, pictures, inventory, pixel), pixel * MM
        self._globals = maps.global_values(self.root)
        self._done: set[Element] = set()
        self._slots, self._slots_done = list(every(self.root, *SLOTS)), 0

    def _remaining(self, within: Element, *kinds: str) -> Iterator[Element]:
        """The elements of those kinds that are not yet converted. It marks them, so each is converted only once."""
        for each in every(within, *kinds):
            if each not in self._done:
                self._done.add(each)
                yield each

    def run(self) -> None:
        for place in every(self.root, *PRIVATE_MAPS):
            self._box_private(place)
        table, top = list[Laid](), 0.0
        for place in self._remaining(self.root, *OPEN_MAPS):
            laid, bottom = self._map(place, top)
            if laid:
                table, top = [*table, *laid], bottom + GAP
        self._box_the_rest()
        for chart in every(self.root, "Chart"):
            self.converter.chart(chart)
        self.builder.finish(table + self._dice(min([0, *(each.y for each in table)])))
        for item in (self.items[each] for each in every(self.root, "PrototypeDefinition")):
            if not item.claims:
                item.leave_out("no piece that came in uses it")

    def _box_private(self, place: Element) -> None:
        self.items[place].leave_out(PRIVATE)
        for board in self._remaining(place, "Board"):
            if board.get("image"):
                self.converter.board(board, self._sizes[board])
                self.items[board].change("it belongs to a hand or a private map, so it is in the box")
            else:
                self.items[board].leave_out("it is the blank background of a hand or a private map")
        for stack in self._remaining(place, *STACKS):
            self._contents(stack, self._globals | maps.global_values(place))
            self.items[stack].change("it belongs to a hand or a private map, so its pieces are in the box")

    def _box_the_rest(self) -> None:
        for board in self._remaining(self.root, "Board"):
            self.converter.board(board, self._sizes[board])
            self.items[board].change("it is not one of the boards that start on the table, so it is in the box")
        for stack in self._remaining(self.root, *STACKS):
            self._contents(stack, self._globals)
            self.items[stack].change("it is on no map that Dreadtable knows, so its pieces are in the box")
        for slot in self._remaining(self.root, *SLOTS):
            self._count_slot()
            self.converter.slot(slot, self._globals)
            self.items[slot].change("the palette's endless supply is one copy, in the box")

    def _dice(self, top: float) -> list[Laid]:
        dice: list[Laid] = []
        for each in every(self.root, "DiceButton", "SpecialDie"):
            make = self.converter.dice if kind_of(each) == "DiceButton" else self.converter.symbol_die
            for name in make(each):
                row, column = divmod(len(dice), DICE_A_ROW)
                dice.append(
                    placed(self.items[each], Laid(name), (column + 0.5) * DIE_PITCH, top - GAP - row * DIE_PITCH)
                )
        return dice

    # Maps

    def _board_size(self, board: Element, within: Element) -> Size:
        """A board's size in pixels. With neither a picture nor a size, it is made large enough for the stacks on its
        map.
        """
        if size := self.pictures.size(board.get("image", "")):
            return size
        given, points = point(board, "width", "height"), [point(each, "x", "y") for each in every(within, *STACKS)]
        across, down = (given[n] if given[n] > 0 else max([600, *(each[n] + 200 for each in points)]) for n in (0, 1))
        return across, down

    def _map(self, place: Element, top: float) -> tuple[list[Laid], float]:
        """Lays out a map, starting `top` down the table. Returns its boards and pieces, and how far down they reach."""
        setup, scale = next(every(place, "setup"), None), self._scale
        arranged = [] if setup is None else maps.default_boards(place, setup, self.items[setup])
        cells, padding = arranged or maps.guessed_boards(place), point(place, "edgeWidth", "edgeHeight")
        if len(cells) > MOST_BOARDS:
            raise limits.TooLarge(self.builder.origin, "the boards of one map", f"{MOST_BOARDS:,}")
        if top:
            top += max(0, padding[1]) * scale
        laid, corners, bottom = list[Laid](), dict[BoardPosition, tuple[float, float]](), top
        for cell in cells:
            self._done.add(cell.board)
            width, height = self._sizes[cell.board]
            x, y = corners[cell] = maps.corner_of(cell, cells, self._sizes)
            board = Laid(
                self.converter.board(cell.board, (width, height)), angle=180 if cell.is_reversed else 0, locked=True
            )
            laid.append(placed(self.items[cell.board], board, (x + width / 2) * scale, top + (y + height / 2) * scale))
            bottom = max(bottom, top + (y + height) * scale)
        if setup is not None and arranged:
            self.items[setup].became(*(claims.laid(each.piece) for each in laid))
        elif setup is not None:
            self.items[setup].leave_out("it names no board that the map has")
        origin = (-padding[0], -padding[1]) if maps.measures_from_padding(self.root) else (0, 0)
        global_values = self._globals | maps.global_values(place)
        for stack in sorted(self._remaining(place, *STACKS), key=maps.stacking_order):
            item, owner = self.items[stack], maps.owner_of(stack)
            under = [cell for cell in cells if not owner or cell.board.get("name") == owner]
            if owner and not under:
                item.change("its board is not on the table, so its pieces are in the box")
                self._contents(stack, global_values)
                continue
            left, up = corners[under[0]] if owner else origin
            x, y = maps.position_of(stack, [cell.board for cell in under], item)
            for n, each in enumerate(self._stack(stack, global_values)):
                laid.append(placed(item, each, (left + x) * scale + 5 * n, top + (up + y) * scale - 5 * n))
                bottom = max(bottom, laid[-1].y + GAP)
        return laid, bottom

    def _count_slot(self) -> None:
        self._slots_done += 1
        self.progress("Reading pieces", self._slots_done, len(self._slots))

    def _deck_name(self, stack: Element) -> str:
        if kind_of(stack) != "DrawPile":
            return ""
        return shortened(self.items[stack], "name", stack.get("name")) or "Deck"

    def _contents(self, stack: Element, global_values: Mapping[str, str]) -> list[Laid]:
        held, deck = [], self._deck_name(stack)
        for slot in self._remaining(stack, *SLOTS):
            self._count_slot()
            if laid := self.converter.slot(slot, global_values, deck, point(stack, "width", "height")):
                held.append(laid)
        return held

    def _stack(self, stack: Element, global_values: Mapping[str, str]) -> list[Laid]:
        held, deck = self._contents(stack, global_values), self._deck_name(stack)
        if not deck:
            return held
        if not held:
            return [self.converter.mat(stack, deck)]
        held = [replace(each, down=stack.get("faceDown") not in ("Never", "MenuDefaultUp")) for each in held]
        return [Laid(PILE, holds=tuple(held), shuffled=stack.get("shuffle") == "Always")] if held[1:] else held
