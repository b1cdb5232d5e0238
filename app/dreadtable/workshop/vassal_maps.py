"""Where a VASSAL map puts its boards and its stacks, in its own pixels from the first board's corner."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from dreadtable.workshop.foreign import number, tidied
from dreadtable.workshop.ledger import Item
from dreadtable.workshop.vassal_inventory import OPEN_MAPS, PRIVATE_MAPS, SLOTS, STACKS, every, kind_of, point
from dreadtable.workshop.vassal_pictures import Size
from dreadtable.workshop.vassal_traits import split

# Before this version, a stack that belongs to no board was measured from the corner of the map's padding.
PADDING_SKIPPED_FROM = (3, 4, 6)


class Cell(NamedTuple):
    board: Element
    column: int = 0
    row: int = 0
    is_reversed: bool = False


def owner_of(stack: Element) -> str:
    name = stack.get("owningBoard", "")
    return "" if name == "<any>" else name


def height_of(stack: Element) -> int:
    """An empty deck's mat lies lowest. Decks lie over at-start stacks, which often only mark their places."""
    if kind_of(stack) != "DrawPile":
        return 1
    return 2 if list(every(stack, *SLOTS)) else 0


def measures_from_padding(root: Element) -> bool:
    version = re.findall(r"[0-9]{1,4}", root.get("VassalVersion", ""))[:3]
    return tuple(map(int, version)) < PADDING_SKIPPED_FROM


def global_values(holder: Element) -> dict[str, str]:
    """Of the module or of one map, without those of the maps and zones within it."""

    def own(parent: Element) -> Iterator[Element]:
        for each in parent:
            if kind_of(each) == "GlobalProperty":
                yield each
            elif kind_of(each) not in (*OPEN_MAPS, *PRIVATE_MAPS, "Zone"):
                yield from own(each)

    return {each.get("name", ""): each.get("initialValue", "") for each in own(holder)}


def arranged(place: Element, setup: Element, item: Item) -> list[Cell]:
    """After a heading, the text gives each board's name, column and row."""
    boards = {each.get("name", ""): each for each in reversed(list(every(place, "Board")))}
    fields, cells = split((setup.text or "").strip(), "\t")[1:], []
    for start in range(0, len(fields), 3):
        written, column, row, *_ = *fields[start : start + 3], "0", "0"
        name, *flags = split(written, "/")
        if name in boards:
            is_reversed = flags[:1] == ["rev"] and boards[name].get("reversible") == "true"
            cells.append(Cell(boards[name], int(number(column)), int(number(row)), is_reversed))
        else:
            item.change(f"the map has no board called '{tidied(name)}'")
    return cells


def chosen(place: Element) -> list[Cell]:
    """Where VASSAL would ask: a board that something stands on, or all of those if the map takes several."""
    boards, owners = list(every(place, "Board")), set(map(owner_of, every(place, *STACKS)))
    used = [each for each in boards if each.get("name") in owners]
    wanted = used if used and place.get("allowMultiple") == "true" else (used or boards)[:1]
    return [Cell(board, column) for column, board in enumerate(wanted)]


def corner_of(cell: Cell, cells: list[Cell], sizes: Mapping[Element, Size]) -> tuple[float, float]:
    left = sum(sizes[each.board][0] for each in cells if each.row == cell.row and each.column < cell.column)
    top = sum(sizes[each.board][1] for each in cells if each.column == cell.column and each.row < cell.row)
    return left, top


def position_of(stack: Element, boards: list[Element], item: Item) -> tuple[float, float]:
    """Its named place on one of these boards, if it has one."""
    name = stack.get("location")
    if stack.get("useGridLocation") == "true" and name:
        for region in (each for board in boards for each in every(board, "Region")):
            if region.get("name") == name:
                return point(region, "originx", "originy")
        item.change("its place is given on a grid, so it lies where the module last recorded it")
    return point(stack, "x", "y")
