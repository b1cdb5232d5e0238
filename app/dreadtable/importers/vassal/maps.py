"""Where a VASSAL map puts its boards and its stacks, in its own pixels from the first board's corner."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from dreadtable.importers.cleaning_values import number
from dreadtable.importers.reporting.ledger import Item
from dreadtable.importers.vassal.inventory import OPEN_MAPS, PRIVATE_MAPS, SLOTS, STACKS, every, kind_of, point
from dreadtable.importers.vassal.pictures import Size
from dreadtable.importers.vassal.traits import split
from dreadtable.workshop.ids_and_names import printable

# Before this version, a stack that belongs to no board was measured from the corner of the map's padding.
PADDING_SKIPPED_FROM = (3, 4, 6)


class BoardPosition(NamedTuple):
    """A board, and its place in a map's grid of boards."""

    board: Element
    column: int = 0
    row: int = 0
    is_reversed: bool = False


def owner_of(stack: Element) -> str:
    """The name of the board that a stack belongs to, or "" if it belongs to none."""
    name = stack.get("owningBoard", "")
    return "" if name == "<any>" else name


def stacking_order(stack: Element) -> int:
    """A sort key, from the bottom up: empty decks' mats, at-start stacks (often only place markers), then decks."""
    if kind_of(stack) != "DrawPile":
        return 1
    return 2 if list(every(stack, *SLOTS)) else 0


def measures_from_padding(root: Element) -> bool:
    """Whether the module is old enough to measure positions from the corner of a map's padding."""
    version = re.findall(r"[0-9]{1,4}", root.get("VassalVersion", ""))[:3]
    return tuple(map(int, version)) < PADDING_SKIPPED_FROM


def global_values(holder: Element) -> dict[str, str]:
    """The first values of the Global Properties of a module or a map, without those of the maps and zones inside it."""

    def own(parent: Element) -> Iterator[Element]:
        for each in parent:
            if kind_of(each) == "GlobalProperty":
                yield each
            elif kind_of(each) not in (*OPEN_MAPS, *PRIVATE_MAPS, "Zone"):
                yield from own(each)

    return {each.get("name", ""): each.get("initialValue", "") for each in own(holder)}


def default_boards(place: Element, setup: Element, item: Item) -> list[BoardPosition]:
    """The boards that a map starts with. The text of `setup` is a heading, then each board's name, column and row."""
    boards = {each.get("name", ""): each for each in reversed(list(every(place, "Board")))}
    fields, cells = split((setup.text or "").strip(), "\t")[1:], []
    for start in range(0, len(fields), 3):
        written, column, row, *_ = *fields[start : start + 3], "0", "0"
        name, *flags = split(written, "/")
        if name in boards:
            is_reversed = flags[:1] == ["rev"] and boards[name].get("reversible") == "true"
            cells.append(BoardPosition(boards[name], int(number(column)), int(number(row)), is_reversed))
        else:
            item.change(f"the map has no board called '{printable(name)}'")
    return cells


def guessed_boards(place: Element) -> list[BoardPosition]:
    """The boards for a map with no default, where VASSAL would ask the players.

    We take the first that has a stack on it, or all such if the map allows several, or else the map's first.
    """
    boards, owners = list(every(place, "Board")), set(map(owner_of, every(place, *STACKS)))
    used = [each for each in boards if each.get("name") in owners]
    wanted = used if used and place.get("allowMultiple") == "true" else (used or boards)[:1]
    return [BoardPosition(board, column) for column, board in enumerate(wanted)]


def corner_of(cell: BoardPosition, cells: list[BoardPosition], sizes: Mapping[Element, Size]) -> tuple[float, float]:
    """The top left corner of a board."""
    left = sum(sizes[each.board][0] for each in cells if each.row == cell.row and each.column < cell.column)
    top = sum(sizes[each.board][1] for each in cells if each.column == cell.column and each.row < cell.row)
    return left, top


def position_of(stack: Element, boards: list[Element], item: Item) -> tuple[float, float]:
    """A stack's position: that of its named region on one of these boards, or else its own x and y."""
    name = stack.get("location")
    if stack.get("useGridLocation") == "true" and name:
        for region in (each for board in boards for each in every(board, "Region")):
            if region.get("name") == name:
                return point(region, "originx", "originy")
        item.change("its place is given on a grid, so it lies where the module last recorded it")
    return point(stack, "x", "y")
