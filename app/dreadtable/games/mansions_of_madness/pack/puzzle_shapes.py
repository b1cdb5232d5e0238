"""Where a puzzle's pieces lie, which of them touch, and when they are right. Sides count clockwise from the top."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from dreadtable.games.mansions_of_madness.pack.content import Content, Puzzle

PIECE, PITCH = 100, 104
SIDES = "nesw"
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
TILE_TURNS = {"rectangle": 180, "triangle": 120, "cross": 90}
End = tuple[int, str]  # a side, and a wire's colour there
Lying = tuple[str, int]  # a piece's face as a pack writes it, and its quarter turns


class Slot(NamedTuple):
    x: float  # from the puzzle's middle
    y: float
    angle: int = 0


class Shape(NamedTuple):
    slots: tuple[Slot, ...]  # in the order of dealing
    joints: Mapping[tuple[int, int], tuple[int, int]]  # from a slot and side to the one that touches it
    rim: tuple[tuple[int, int], ...] = ()  # the slot and side at each of a lock tile's symbols
    cells: Mapping[tuple[int, int], int] = {}

    def touch(self, one: int, other: int) -> bool:
        """Pieces are adjacent if they touch along a side, and never diagonally (Puzzle Adjacency)."""
        return any(here[0] == one and there[0] == other for here, there in self.joints.items())


def _grid(rows: Sequence[str]) -> Shape:
    marked = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    cells, width = {cell: slot for slot, cell in enumerate(marked)}, max(map(len, rows))
    joints = {
        (slot, side): (cells[x + dx, y + dy], (side + 2) % 4)
        for (x, y), slot in cells.items()
        for side, (dx, dy) in enumerate(STEPS)
        if (x + dx, y + dy) in cells
    }
    slots = (Slot((x - (width - 1) / 2) * PITCH, (y - (len(rows) - 1) / 2) * PITCH) for x, y in marked)
    return Shape(tuple(slots), joints, cells=cells)


def _lock(kind: str) -> Shape:
    """Worked out clockwise round the tile, and then numbered by rows."""
    slots: list[Slot] = []
    joints: dict[tuple[int, int], tuple[int, int]] = {}
    rim = []
    for outward in range(0, 360, TILE_TURNS[kind]):
        sin, cos, n = math.sin(math.radians(outward)), math.cos(math.radians(outward)), len(slots)
        if kind == "cross":
            slots.append(Slot((cos + sin) * PITCH, (sin - cos) * PITCH))
            rim += [(n, (3 + n) % 4), (n, (2 + n) % 4)]
            continue
        angle = (outward + 45) % 90 - 45
        out, reach = (outward - angle) // 90, PITCH if kind == "rectangle" else PITCH * (0.5 + 3**-0.5)
        slots += [Slot(sin * reach + cos * side, sin * side - cos * reach, angle) for side in (-PITCH / 2, PITCH / 2)]
        rim += [(n, (out + 2) % 4), (n + 1, (out + 2) % 4)]
        joints |= {(n, (out + 1) % 4): (n + 1, (out + 3) % 4), (n + 1, (out + 3) % 4): (n, (out + 1) % 4)}
    order = sorted(range(len(slots)), key=lambda n: (round(slots[n].y), slots[n].x))
    return Shape(
        tuple(slots[n] for n in order),
        {(order.index(a), side): (order.index(b), other) for (a, side), (b, other) in joints.items()},
        tuple((order.index(slot), side) for slot, side in rim),
    )


@cache
def _shape(lock: str | None, rows: tuple[str, ...]) -> Shape:
    return _lock(lock) if lock else _grid(rows)


def shape(pack: Content, puzzle: Puzzle) -> Shape:
    if puzzle.kind == "rune":
        width, height = pack.pictures[puzzle.picture].size
        return _shape(None, ("#" * (width // PIECE),) * (height // PIECE))
    return _shape(puzzle.shape if puzzle.kind == "lock" else None, puzzle.grid)


def pile_of(puzzle: Puzzle) -> str:
    """The kind of its pieces."""
    return f"{puzzle.id}-piece" if puzzle.kind == "rune" else f"{puzzle.kind}-piece"


def faces(pack: Content, puzzle: Puzzle) -> dict[str, str]:
    """By component. A rune piece's face is the number of its right slot."""
    runes = map(str, range(len(shape(pack, puzzle).slots)))
    written = {"wiring": pack.wiring_pieces, "lock": pack.lock_pieces, "rune": runes}[puzzle.kind]
    return {f"{pile_of(puzzle)}-{n}": face for n, face in enumerate(written, 1)}


@cache
def wires(face: str, turns: int = 0) -> dict[End, End]:
    """From each end of a wire to its other."""
    found: dict[End, End] = {}
    for wire in face.split(","):
        one, other = (((SIDES.index(end[0]) + turns) % 4, end[2:]) for end in wire.split())
        found |= {one: other, other: one}
    return found


def terminal(laid: Shape, written: str) -> tuple[int, End]:
    x, y, side, colour = written.split()
    return laid.cells[int(x), int(y)], (SIDES.index(side), colour)


def live_wire(laid: Shape, puzzle: Puzzle, pieces: Mapping[int, Lying]) -> Iterator[tuple[int, End]]:
    """Each slot that the current passes through, and how it leaves."""
    slot, end = terminal(laid, puzzle.start)
    while slot in pieces and (out := wires(*pieces[slot]).get(end)):
        yield slot, out
        if (slot, out[0]) not in laid.joints:
            return
        slot, side = laid.joints[slot, out[0]]
        end = side, out[1]


def _symbol(piece: Lying, side: int) -> str:
    return piece[0][(side - piece[1]) % 4]


def _clashes(laid: Shape, puzzle: Puzzle, pieces: Mapping[int, Lying], tile_turns: int) -> bool:
    """Whether any two touching symbols differ, among the pieces given."""
    rim = ((puzzle.symbols[(n - 2 * tile_turns) % len(laid.rim)], *at) for n, at in enumerate(laid.rim))
    joints = ((a, b) for a, b in laid.joints.items() if a[0] in pieces and b[0] in pieces)
    return any(slot in pieces and _symbol(pieces[slot], side) != symbol for symbol, slot, side in rim) or any(
        _symbol(pieces[a[0]], a[1]) != _symbol(pieces[b[0]], b[1]) for a, b in joints
    )


def is_solved(laid: Shape, puzzle: Puzzle, pieces: Mapping[int, Lying], tile_turns: int = 0) -> bool:
    """A wiring puzzle needs a continuous path of matching wires from start to end, a lock puzzle all adjacent symbols
    to match, and a rune puzzle every piece in its place in the picture (Solving a Puzzle).
    """
    if puzzle.kind == "wiring":
        return terminal(laid, puzzle.end) in live_wire(laid, puzzle, pieces)
    if len(pieces) < len(laid.slots):
        return False
    if puzzle.kind == "lock":
        return not _clashes(laid, puzzle, pieces, tile_turns)
    return all(face == str(slot) for slot, (face, _) in pieces.items())


def can_be_solved(pack: Content, puzzle: Puzzle) -> bool:
    """Draws bring any piece to any slot, so it is enough that some arrangement of the box's pieces is right."""
    laid, tried = shape(pack, puzzle), iter(range(200_000))

    def wanted(pieces: dict[int, Lying]) -> int | None:
        if puzzle.kind == "lock":
            return None if _clashes(laid, puzzle, pieces, 0) or len(pieces) == len(laid.slots) else len(pieces)
        live = list(live_wire(laid, puzzle, pieces))
        following = laid.joints.get((live[-1][0], live[-1][1][0])) if live else terminal(laid, puzzle.start)
        return following[0] if following and following[0] not in pieces else None

    def extend(pieces: dict[int, Lying], spare: list[str]) -> bool:
        if is_solved(laid, puzzle, pieces):
            return True
        if (slot := wanted(pieces)) is None or next(tried, None) is None:
            return False
        options = ((n, (face, turns)) for n, face in enumerate(spare) for turns in range(4))
        return any(extend(pieces | {slot: piece}, spare[:n] + spare[n + 1 :]) for n, piece in options)

    return puzzle.kind == "rune" or extend({}, list(faces(pack, puzzle).values()))
