"""The board's spaces and their ids. Each Floor is a hallway, with four places for Rooms on either side."""

from typing import NamedTuple

from dreadtable.games.coma_ward.pack.content import Content

FLOORS = ("b", "1", "2", "3")
HALL = ("stairs", "h1", "h2", "h3", "h4", "h5", "h6", "elevator")
SLOT, START, ENTRANCE = "slot", "nurses-station", "entrance"
START_FLOOR = 2


class Space(NamedTuple):
    floor: int  # 0 is the Basement
    row: int  # -1 is north of the hallway, and 1 south
    column: int  # a Room spans this one and the next

    @property
    def id(self) -> str:
        name = f"{'n' if self.row < 0 else 's'}{self.column // 2 + 1}" if self.row else HALL[self.column]
        return f"space-{FLOORS[self.floor]}-{name}"


SPACES = {
    space.id: space
    for floor in range(len(FLOORS))
    for row in (-1, 0, 1)
    for space in (Space(floor, row, column) for column in range(0, len(HALL), 2 if row else 1))
}


def hall(floor: int, name: str) -> str:
    return Space(floor, 0, HALL.index(name)).id


def floor_of(space: str) -> int:
    return SPACES[space].floor


def printed(pack: Content, space: str) -> str:
    """`slot`, a printed Room's id, `hallway`, `stairs` or `elevator`."""
    floor, row, column = SPACES[space]
    if row:
        return (pack.floors[floor].north if row < 0 else pack.floors[floor].south)[column // 2]
    return "hallway" if HALL[column][0] == "h" else HALL[column]
