"""The puzzles' mats, set-up tiles and pieces, drawn from what the pack says is on them."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.pack import puzzle_shapes
from dreadtable.games.mansions_of_madness.pack.content import Content, Puzzle
from dreadtable.games.mansions_of_madness.pack.puzzle_shapes import PIECE, PITCH, STEPS, TILE_TURNS, End, Shape, pile_of
from dreadtable.table.components import Component, Drawing, Face, Spot

GOLD, TRAY_WIDTH, BORDER = "#c9a24b", 150, 34
WIRES = {"red": "#e0453a", "blue": "#3f86f0"}
SYMBOLS = {"S": "#f0c83c", "M": "#5aa5ff", "T": "#e0453a"}
PILES = {"wiring": ("#5a3a22", "flash"), "lock": ("#4a4630", "lock"), "rune": ("#2a2450", "pentagram")}
ARROW = "#efe6d2c0 M-41 -45l5 8h-10z"
OUTLINES = {
    "rectangle": "r -102 -50 204 100 8",
    "triangle": "M0 116L100 -58H-100z",
    "cross": "M-50 -154h100v104h104v100h-104v104h-100v-104h-104v-100h104z",
}


def _inlay(title: str, strokes: list[str], icon: str = "puzzle", colour: str = "#1f5a48") -> Face:
    return Face("inlay", title, icon=icon, colour=colour, drawing=Drawing("|".join(strokes), bust=(0, 0, 0)))


def _symbol(letter: str, x: float, y: float) -> list[str]:
    shape = {
        "S": f"o {x:.1f} {y:.1f} 10 10",
        "M": f"M{x + 5:.1f} {y - 11:.1f}a12 12 0 1 0 6 16a10 10 0 0 1-6-16z",
        "T": f"M{x:.1f} {y - 11:.1f}l11 19h-22z",
    }[letter]
    return [f"#15110e o {x:.1f} {y:.1f} 15.5 15.5", f"{SYMBOLS[letter]} {shape}"]


def _lock_piece(face: str) -> list[str]:
    strokes = ["#8a7240 r -50 -50 100 100 7"]
    for letter, (dx, dy) in zip(face, STEPS, strict=True):
        wedge = f"M0 0L{46 * (dx - dy)} {46 * (dy + dx)}L{46 * (dx + dy)} {46 * (dy - dx)}z"
        strokes += [f"#2a241c {wedge}", f"{SYMBOLS[letter]}70 {wedge}", f"#c9a24b/1.5 {wedge}"]
        strokes += _symbol(letter, dx * 31, dy * 31)
    return [*strokes, f"{GOLD} o 0 0 7 7", "#15110e M0 -5l4 8h-8z"]


def _wire(path: str, colour: str, beads: list[tuple[float, float]]) -> list[str]:
    """Blue wire is beaded, for those who cannot tell it from red."""
    marks = [f"#ffffff o {x:.1f} {y:.1f} 2.4 2.4" for x, y in beads if colour == "blue"]
    return [f"#0c0908/15 {path}", f"{WIRES[colour]}/10 {path}", *marks]


def _half_wire(end: End, other: End) -> list[str]:
    (ax, ay), (bx, by) = STEPS[end[0]], STEPS[other[0]]
    along = [
        (50 * ((1 - t) ** 2 * ax + t * t * bx), 50 * ((1 - t) ** 2 * ay + t * t * by))
        for t in (n / 16 for n in range(9))
    ]
    return _wire("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in along), end[1], along[1::2])


def _wiring_piece(face: str) -> list[str]:
    strokes = ["#4a3826 r -50 -50 100 100 6", "#2c221a r -45 -45 90 90 4", ARROW]
    strokes += [f"{GOLD} o {x} {y} 2.5 2.5" for x, y in ((39, -39), (39, 39), (-39, 39))]
    for one, other in list(puzzle_shapes.wires(face).items())[::2]:
        first, second = _half_wire(one, other), _half_wire(other, one)
        strokes += [first[0], second[0], first[1], second[1], *first[2:], *second[2:]]
        x, y = (12.5 * (STEPS[one[0]][axis] + STEPS[other[0]][axis]) for axis in (0, 1))
        if one[1] != other[1]:
            strokes += [f"#efe6d2 o {x} {y} 10 10", f"{GOLD} o {x} {y} 4.5 4.5"]
    return strokes


def _wiring_tile(puzzle: Puzzle, laid: Shape, size: tuple[int, int]) -> list[str]:
    plate = f"r {-size[0] / 2} {-size[1] / 2} {size[0]} {size[1]} 12"
    strokes = [f"#6a6258 {plate}", f"#3c3a38 r {-size[0] / 2 + 5} {-size[1] / 2 + 5} {size[0] - 10} {size[1] - 10} 9"]
    strokes += [f"#141110 r {slot.x - 52} {slot.y - 52} 104 104 5" for slot in laid.slots]
    for written, sign in (
        (puzzle.start, "l-9 15h7l-3 13 11-17h-7l4-11z"),
        (puzzle.end, "a9 9 0 0 1 5 17v6h-10v-6a9 9 0 0 1 5-17z"),
    ):
        number, (side, colour) = puzzle_shapes.terminal(laid, written)
        slot, (dx, dy) = laid.slots[number], STEPS[side]
        x, y = slot.x + dx * 94, slot.y + dy * 94
        strokes += _wire(
            f"M{slot.x + dx * 50} {slot.y + dy * 50}L{x} {y}", colour, [(slot.x + dx * 62, slot.y + dy * 62)]
        )
        strokes += [
            f"{GOLD} o {x} {y} 23 23",
            f"#15110e o {x} {y} 19 19",
            f"#ffe060 M{x + 2 if sign[0] == 'l' else x} {y - 13}{sign}",
        ]
    return strokes


def _lock_tile(puzzle: Puzzle, laid: Shape) -> list[str]:
    points = []
    for number, side in laid.rim:
        slot = laid.slots[number]
        turn = math.radians(slot.angle + side * 90)
        points.append((slot.x + 72 * math.sin(turn), slot.y - 72 * math.cos(turn)))
    outline, share = OUTLINES[puzzle.shape or ""], 0.2 if puzzle.shape == "triangle" else 0  # clear of its corners
    strokes = [f"#8a7240 {outline}", f"#e8cc80/2 {outline}", "#15110e M-3 0a6 6 0 1 1 6 0l3 11h-12z"]
    for n, (letter, (x, y)) in enumerate(zip(puzzle.symbols, points, strict=True)):
        strokes += _symbol(letter, x + (points[n ^ 1][0] - x) * share, y + (points[n ^ 1][1] - y) * share)
    return strokes


def _set_up_tile(pack: Content, puzzle: Puzzle, laid: Shape, span: tuple[int, int]) -> Component:
    name, title = f"set-up-{puzzle.id}", f"{puzzle.name}: {'picture' if puzzle.kind == 'rune' else 'set-up tile'}"
    if puzzle.kind == "rune":
        picture = pack.pictures[puzzle.picture]
        whole = replace(picture, bust=(picture.size[0] / 2, picture.size[1] / 2, 0))
        return Component(name, "rune-picture", picture.size, replace(_inlay(title, []), drawing=whole), slotted=True)
    if puzzle.kind == "wiring":
        return Component(name, "wiring-set-up", span, _inlay(title, _wiring_tile(puzzle, laid, span)), slotted=True)
    size = {"rectangle": (208, 104), "triangle": (236, 236), "cross": (312, 312)}[puzzle.shape or ""]
    face = _inlay(title, _lock_tile(puzzle, laid))
    return Component(name, "lock-set-up", size, face, turn_step=TILE_TURNS[puzzle.shape or ""], slotted=True)


def _mat(puzzle: Puzzle, laid: Shape, span: tuple[int, int], tile: Component) -> Component:
    """Beside the puzzle is a tray: for a piece just drawn, or for a rune's picture."""
    rune = puzzle.kind == "rune"
    aside = tile.size[0] // 2 + BORDER if rune else TRAY_WIDTH
    width, height = span[0] + aside + 2 * BORDER, span[1] + 2 * BORDER
    middle, tray, kind = -aside // 2, (width - aside - BORDER) // 2 + BORDER // 4, pile_of(puzzle)
    spots = [Spot(f"p{n}", round(s.x) + middle, round(s.y), kind, 1, s.angle) for n, s in enumerate(laid.slots)]
    spots += (
        [Spot("tile", tray, 0, tile.kind, 0.5)]
        if rune
        else [Spot("tile", middle, 0, tile.kind), Spot("drawn", tray, 0, kind)]
    )
    x, y = -width / 2, -height / 2
    strokes = [f"#4a2c18 r {x} {y} {width} {height} 14", f"#14302a r {x + 9} {y + 9} {width - 18} {height - 18} 8"]
    strokes += [f"{GOLD}/1.5 r {x + 16} {y + 16} {width - 32} {height - 32} 5"]
    if not rune:
        strokes += [f"#0c1c18 r {tray - 56} -56 112 112 8", f"{GOLD}60/1.5 r {tray - 56} -56 112 112 8"]
    face = _inlay(puzzle.name, strokes, PILES[puzzle.kind][1])
    return Component(f"puzzle-{puzzle.id}", "puzzle", (width, height), face, spots=tuple(spots))


def _pieces(pack: Content, puzzle: Puzzle, laid: Shape) -> Iterator[Component]:
    title, (colour, icon) = f"{puzzle.kind.title()} piece", PILES[puzzle.kind]
    back = Face("back", title.lower(), colour=colour, icon=icon)
    for name, written in puzzle_shapes.faces(pack, puzzle).items():
        face = _inlay(
            title,
            _wiring_piece(written)
            if puzzle.kind == "wiring"
            else _lock_piece(written)
            if puzzle.kind == "lock"
            else [],
        )
        if puzzle.kind == "rune":
            column, row = next(cell for cell, slot in laid.cells.items() if slot == int(written))
            crop = ((column + 0.5) * PIECE, (row + 0.5) * PIECE, 0)
            face = replace(face, drawing=replace(pack.pictures[puzzle.picture], bust=crop))
        yield Component(name, pile_of(puzzle), (PIECE, PIECE), face, back, True, slotted=True)


def components(pack: Content) -> Iterator[Component]:
    pieces: dict[str, Component] = {}
    for puzzle in pack.puzzles:
        laid = puzzle_shapes.shape(pack, puzzle)
        margin = {"wiring": 2 * PITCH + 50, "lock": PITCH * (1.5 if puzzle.shape == "triangle" else 1), "rune": PITCH}[
            puzzle.kind
        ]
        across, down = (round(2 * max(abs(slot[axis]) for slot in laid.slots) + margin) for axis in (0, 1))
        tile = _set_up_tile(pack, puzzle, laid, (across, down))
        yield from (_mat(puzzle, laid, (across, down), tile), tile)
        pieces |= {piece.id: piece for piece in _pieces(pack, puzzle, laid)}
    yield from pieces.values()
