"""Tokens, markers and dice."""

from pygame import Surface, Vector2, Vector3

from dreadtable.art.brush import SHAPES, Brush
from dreadtable.art.pixels import light, mix, put, rasterise
from dreadtable.art.theme import BONE, BRASS, INK, PAPER
from dreadtable.table.components import Face
from dreadtable.table.words import literal

DIE_HALF, LARGEST_CUT_OUT = 20, 312
SYMBOL_SPOTS = ((0, ()), (27, ((0, 0),)), (20, ((-8, -5), (8, 5))), (16, ((-9, -7), (9, -7), (0, 8))))  # by how many
POLYGONS = {"triangle": 3, "diamond": 4, "kite": 5, "pentagon": 10, "hexagon": 6}


def token(b: Brush, size: float, icon: str, colour: str, mark: str = "") -> Surface:
    """A `mark`, a seat's shape or an icon, says what its colour does."""
    rim = f"{mix(colour, BONE, 0.45)} o 50 50 49 49|{mix(colour, '#000000', 0.5)} o 50 50 41 41|{colour} o 51 52 38 38"
    coin = b.bevel(b.weather(b.vector((size, size), rim, f"scale({size / 100})"), (2, 2), 30))
    b.lay(coin, b.icon(icon, size * 0.6), (size / 2, size / 2), 1)
    if mark:
        sign = b.shape(mark, size * 0.34, BONE) if mark in SHAPES else b.icon(mark, size * 0.44)
        for layer in (b.plate((size * 0.5, size * 0.5), INK, size / 4), sign):
            b.put(coin, layer, (size * 0.74, size * 0.74))
    return coin


def tab(b: Brush, size: float, icon: str, colour: str) -> Surface:
    """A card as small as a token."""
    stock = b.weather(b.plate((size, size), PAPER, 5), (1.5, 1.5), 20)
    b.put(stock, light(b.plate((size - 5, size - 5), colour, 3), "#ffffff", "#8c8890"), (size / 2, size / 2))
    b.lay(stock, b.icon(icon, size * 0.66), (size / 2, size / 2), 1)
    return b.bevel(stock)


def pip(b: Brush, size: float, face: Face, count: int) -> Surface:
    """Tokens on a figure or a card. More than one show as their number."""
    coin = b.bevel(b.plate((size, size), face.colour, size / 2, BONE, 2))
    sign = b.text(str(count), size * 0.7, "#ffffff", "bold") if count > 1 else b.icon(face.icon, size * 0.68, "#ffffff")
    b.put(coin, sign, (size / 2, size / 2 - 0.5))
    return coin


def is_mat(size: tuple[int, int]) -> bool:
    """An inlay this large is an oblong with a border of its own. Tracing its edge would take several frames."""
    return max(size) > LARGEST_CUT_OUT


def inlay(b: Brush, size: tuple[int, int], face: Face) -> Surface:
    """The part of a drawing round its `bust`, at its own scale."""
    assert face.drawing
    x, y, _ = face.drawing.bust
    cut = b.vector(size, face.drawing.strokes, f"translate({size[0] / 2 - x} {size[1] / 2 - y})")
    worn = b.weather(b.weather(cut, (2, 2), 16), (40, 30), 24)
    return worn if is_mat(size) else b.bevel(worn)


def sign(b: Brush, size: tuple[int, int], face: Face) -> Surface:
    plate = b.bevel(b.plate(size, "#141c1c", 6, face.colour, 2))
    b.put(
        plate,
        b.text(literal(face.title), size[1] * 0.62, face.colour, "title", size[0] - 16),
        (size[0] / 2, size[1] / 2 + 1),
    )
    return plate


def marker(b: Brush, size: tuple[int, int], face: Face, value: int) -> Surface:
    piece = b.bevel(b.icon(face.icon, size[0], "#f3e4c8").copy() if face.icon else b.plate(size, "#f3e4c8", 7))
    middle = Vector2(piece.size) / b.k / 2
    b.put(piece, b.text(str(value), 18, INK, "bold"), middle - Vector2(0, 2 if face.icon else 0.5))
    return piece


def counter(b: Brush, size: tuple[int, int], value: int) -> Surface:
    plate = b.bevel(b.weather(b.plate(size, "#3a2c22", size[1] / 2, BRASS, 2), (30, 1), 50))
    b.put(plate, b.text(str(value), 24, BONE, "bold", size[0] - 52), (size[0] / 2, size[1] / 2))
    for x, sign in ((16, "minus"), (size[0] - 16, "plus")):
        b.put(plate, b.icon(sign, 20, BRASS), (x, size[1] / 2))
    return plate


def polyhedron(b: Brush, value: int, face: Face, yaw: float) -> Surface:
    """Seen from above: the top facet, with the others falling away from it."""
    sides = POLYGONS.get(face.shape, 6)
    rim, top = (
        [Vector2(0, -reach).rotate(360 * n / sides + yaw) + Vector2(32) for n in range(sides)] for reach in (30, 20)
    )

    def path(*corners: Vector2) -> str:
        return "M" + "L".join(f"{corner.x:.1f} {corner.y:.1f}" for corner in corners) + "z"

    shades = [mix(face.colour, "#000000", 0.3 + (corner.x + corner.y - 64) / 200) for corner in rim]
    facets = [f"{shades[n]} {path(rim[n - 1], rim[n], top[n], top[n - 1])}" for n in range(sides)]
    solid = b.bevel(b.vector((64, 64), "|".join([*facets, f"{face.colour} {path(*top)}", f"#ffffff60/1 {path(*top)}"])))
    b.put(solid, b.text(str(value or "?"), 21, BONE, "bold"), (32, 32))
    return solid


def die(b: Brush, value: int, face: Face, yaw: float) -> Surface:
    """A rounded cube in true projection, so that the same code can tumble it."""
    colour = face.colour
    half, ink = DIE_HALF * b.k, INK if sum(bytes.fromhex(colour[1:7])) > 450 else "#fff3e0"
    side = 2 if value in (1, 6, 3, 4) else 1
    other = next(n for n in (1, 2, 3) if n not in (value, 7 - value, side))
    x, y, z = (Vector3(axis).rotate_z(yaw).rotate_x(22) * half for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
    sides = ((side, x, y, z), (7 - side, -x, y, z), (other, y, x, z), (7 - other, -y, x, z), (value, z, x, y))
    facing = [each for each in sides if each[1].z > 0]
    cube = b.blank((DIE_HALF * 4, DIE_HALF * 4))
    for _, normal, u, v in facing:
        corners = [
            (normal + u * p + v * q).xy * 0.76 + Vector2(half * 2) for p, q in ((1, 1), (1, -1), (-1, -1), (-1, 1))
        ]
        outline = "M" + "L".join(f"{corner.x:.1f} {corner.y:.1f}" for corner in corners) + "z"
        edge = mix(colour, "#000000", 0.12 if normal is z else 0.4)
        cube.blit(rasterise(cube.size, f"{edge} {outline}|{edge}/{half * 0.5} {outline}", ""))
    for count, normal, u, v in facing:
        pairs = [(1, 1), (1, -1), (1, 0)][: count // 2]
        spots = [(p * sign, q * sign) for p, q in pairs for sign in (46, -46)] + [(0, 0)] * (count % 2)
        spots = [] if face.badges else spots
        art = f"{mix(colour, '#000000', 0 if normal is z else 0.36 + normal.x / half * 0.16)} r -80 -80 160 160 30"
        art += "".join(f"|#ffffff70 o {p + 2} {q + 3} 18 18|{ink} o {p} {q} 17 17" for p, q in spots)
        matrix = (u.x / 100, u.y / 100, v.x / 100, v.y / 100, normal.x + half * 2, normal.y + half * 2)
        cube.blit(rasterise(cube.size, art, f"matrix({' '.join(f'{n:.4f}' for n in matrix)})"))
    symbols = face.badges[value - 1].icon.split() if face.badges else []
    size, places = SYMBOL_SPOTS[min(3, len(symbols))]
    for symbol, spot in zip(symbols, places, strict=False):
        put(cube, b.icon(symbol, size, ink), z.xy + Vector2(half * 2) + b.at(spot))
    if face.badges and face.icon:  # the shape that stands for its colour
        corner = Vector2(half * 2) + b.at((17, 19))
        put(cube, b.icon(face.icon, 22, INK), corner)
        put(cube, b.icon(face.icon, 15, BONE), corner)
    return b.bevel(cube, 1, "#ffffff90", "#00000060")


def sack(b: Brush, size: float, face: Face) -> Surface:
    """A bag that has been given a name shows it."""
    coin = token(b, size, face.icon, face.colour)
    if face.caption and face.caption == face.title:
        label = b.paragraph(literal(face.title), 14, BONE, (size - 10, 32), "bold", True)
        b.put(coin, b.plate((size, label.height / b.k + 2), "#100d0ce0", 5), (size / 2, size * 0.66))
        b.put(coin, label, (size / 2, size * 0.66))
    return coin
