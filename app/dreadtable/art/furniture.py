"""The table itself, and the panels that lie on it."""

from functools import lru_cache
from random import Random

from pygame import Color, Surface, draw

from dreadtable.art.brush import Brush
from dreadtable.art.pixels import blank, light, mix
from dreadtable.art.theme import ASH, BRASS, LEGAL, PANEL

Size = tuple[float, float]
PLANK = 154
FAN = ((-42, -42), (-23, -55), (0, -60), (23, -55), (42, -42))
MARGIN = 20  # room for a panel's shadow


@lru_cache(maxsize=2)  # one for each window
def tabletop(b: Brush, pixels: tuple[int, int], surface: str = "wood") -> Surface:
    return {"wood": _wood, "steel": _steel, "baize": _baize, "hull": _hull, "lino": _lino}[surface](b, pixels).convert()


def _baize(b: Brush, pixels: tuple[int, int]) -> Surface:
    table, (width, height) = blank(pixels, "#2a6450"), (round(side / b.k) for side in pixels)
    for cell, depth in (((1.5, 1.5), 34), ((240, 200), 44)):
        b.weather(table, cell, depth)
    fan = b.vector((120, 62), "#c9a24b1c/1.4 M0 60a60 60 0 0 1 120 0" + "".join(f"M60 60l{x} {y}" for x, y in FAN))
    for row in range(height // 60 + 1):
        for column in range(width // 120 + 2):
            b.put(table, fan, (column * 120 - row % 2 * 60, row * 60), "topleft")
    return light(table, "#f0f0d8", "#545c5c")


def _hull(b: Brush, pixels: tuple[int, int]) -> Surface:
    """Grain only: seams would pass for a grid."""
    table = blank(pixels, "#18263a")
    for cell, depth in (((2, 2), 30), ((200, 1), 24), ((300, 240), 80)):
        b.weather(table, cell, depth)
    return light(table, "#e0f0ff", "#404858")


def _lino(b: Brush, pixels: tuple[int, int]) -> Surface:
    table, side = blank(pixels, "#3c524a"), 135
    for row in range(round(pixels[1] / b.k) // side + 1):
        for column in range(row % 2, round(pixels[0] / b.k) // side + 1, 2):
            table.fill("#364a44", b.rect(column * side, row * side, side, side))
    for cell, depth in (((3, 2), 40), ((260, 200), 60)):
        b.weather(table, cell, depth)
    return light(table, "#e8f4e8", "#48485c")


def _steel(b: Brush, pixels: tuple[int, int]) -> Surface:
    table, rng, (width, height) = blank(pixels, "#565e5a"), Random(2), (round(side / b.k) for side in pixels)
    for cell, depth in (((320, 1), 46), ((60, 1), 26), ((260, 200), 70)):
        b.weather(table, cell, depth)
    for _ in range(14):
        stain = b.weather(b.glow((rng.randint(140, 420), rng.randint(90, 240)), "#8a3e1c70"), (9, 9), 110)
        b.put(table, stain, (rng.randrange(width), rng.randrange(height)))
    for _ in range(160):
        start = b.at((rng.randrange(width), rng.randrange(height)))
        draw.aaline(table, "#6c7470", start, start + b.at((rng.randint(12, 90), 0)).rotate(rng.randrange(180)))
    return light(table, "#e8ecd8", "#585a60")


def _wood(b: Brush, pixels: tuple[int, int]) -> Surface:
    table, width = blank(pixels), pixels[0] / b.k
    for plank, top in enumerate(range(0, round(pixels[1] / b.k), PLANK)):
        wood = b.blank((width + 1, PLANK + 1), mix("#7c5234", "#5e3c28", plank * 0.37 % 1))
        for cell, depth in (((260, 5), 70), ((50, 1), 55), ((330, 60), 60)):
            b.weather(wood, cell, depth, plank)
        b.put(table, wood, (0, top), "topleft")
        table.fill("#0c0705", b.rect(0, top, width, 2))
    return light(table, "#fff0d8", "#786c6c")


def _resting(b: Brush, sheet: Surface, size: Size, thickness: float = 3, core: str = "#6b5a42") -> Surface:
    canvas = b.blank((size[0] + MARGIN * 2, size[1] + MARGIN * 2))
    b.lay_sheet(canvas, sheet, (size[0] / 2 + MARGIN, size[1] / 2 + MARGIN), 5, thickness, core)
    return canvas


@lru_cache(maxsize=32)
def panel(b: Brush, style: str, size: Size, colour: str = "", active: bool = False) -> Surface:
    """Centred on its rectangle, with its shadow."""
    if style == "tray":
        tray = b.bevel(b.weather(b.plate(size, "#7a8284" if colour else "#6b4226", 16), (70, 1), 80), 2)
        felt = light(
            b.weather(b.plate((size[0] - 26, size[1] - 26), colour or "#1f4a3e", 8), (1, 1), 50), "#ffffff", "#808890"
        )
        b.put(tray, b.bevel(felt, 3, "#000000c0", "#00000050"), (size[0] / 2, size[1] / 2))
        return _resting(b, tray, size, 6, "#3a4042" if colour else "#4a2c18")
    if style == "log":
        return _resting(b, light(b.framed(size, "#f0e3c4", "#5a402080"), "#ffffff", "#e8dcc0"), size, 0)
    if style == "enemy":
        return _resting(b, b.framed(size, "#351516", "#d8483c"), size)
    tint = mix(PANEL, colour or PANEL, 0.16 if active else 0.05)
    return _resting(b, b.framed(size, tint, colour if active else BRASS + "60"), size)


@lru_cache(maxsize=4)
def bar(b: Brush, size: Size) -> Surface:
    canvas = b.blank((size[0], size[1] + MARGIN))
    b.lay(canvas, b.weather(b.blank(size, "#171211"), (90, 2), 40), (size[0] / 2, size[1] / 2), 1, 1, BRASS)
    return canvas


def ink_on(fill: str) -> str:
    return "#ffffff" if Color(fill).grayscale().r < 112 else "#000000"


@lru_cache(maxsize=32)
def track(b: Brush, size: Size, cells: tuple[int, int], value: int, colour: str) -> Surface:
    """Sunken cells, filled up to `value`."""
    strip, numbers = b.blank(size), range(cells[0], cells[1] + 1)
    step = size[0] / len(numbers)
    for index, number in enumerate(numbers):
        at, filled = (step * (index + 0.5), size[1] / 2), 0 < number <= value
        b.put(
            strip,
            b.bevel(b.plate((step - 2, size[1]), colour if filled else "#0f0c0c", 3), 1, "#000000c0", "#ffffff30"),
            at,
        )
        b.put(strip, b.text(str(number), 15, ink_on(colour) if filled else ASH), at)
    return strip


@lru_cache(maxsize=16)
def ring(b: Brush, size: Size, radius: float, strong: bool, colour: str = LEGAL) -> Surface:
    """The glow round a legal place."""
    line = b.plate(size, "#00000000", radius, colour, 4.5 if strong else 2.6)
    canvas = b.blank((size[0] + 36, size[1] + 36))
    for layer in (b.halo(line, colour, 8), b.halo(line, colour, 3), line) * (2 if strong else 1):
        b.put(canvas, layer, (size[0] / 2 + 18, size[1] / 2 + 18))
    return canvas


@lru_cache(maxsize=128)
def plate(b: Brush, size: Size, colour: str, radius: float, border: str = "#00000000", pen: float = 1.5) -> Surface:
    return b.plate(size, colour, radius, border, pen)


@lru_cache(maxsize=64)
def chip(b: Brush, markup: str, colour: str) -> Surface:
    return b.chip(markup, colour)


@lru_cache(maxsize=16)
def shape(b: Brush, name: str, size: float, colour: str) -> Surface:
    return b.shape(name, size, colour)
