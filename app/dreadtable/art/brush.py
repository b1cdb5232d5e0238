"""Drawing in the lengths of a 1920x1080 window, at any number of pixels to the length."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from dreadtable.art import lettering, pixels
from dreadtable.art.pixels import mix
from dreadtable.art.theme import BONE

SHAPES = {
    "circle": "o 50 50 46 46",
    "square": "r 8 8 84 84 10",
    "hexagon": "M2 50L26 7h48l24 43-24 43H26z",
    "diamond": "M50 0l50 50-50 50L0 50z",
    "triangle": "M50 2l49 88H1z",
    "cross": "M32 2h36v30h30v36H68v30H32V68H2V32h30z",
    "shield": "M6 6h88v44Q90 84 50 99Q10 84 6 50z",
    "pentagon": "M50 1l49 37-19 58H20L1 38z",
    "drop": "M50 0Q92 44 92 62a42 37 0 0 1-84 0Q8 44 50 0z",
    "star": "M50 0l13 18 22-3-3 22 18 13-18 13 3 22-22-3-13 18-13-18-22 3 3-22L0 50l18-13-3-22 22 3z",
}
MOST_KEPT = 250_000  # pixels of card stock


@dataclass(frozen=True)
class Brush:
    k: float

    def px(self, length: float) -> int:
        return max(1, round(length * self.k))

    def at(self, point: Point) -> Vector2:
        return Vector2(point[0], point[1]) * self.k

    def rect(self, left: float, top: float, width: float, height: float) -> Rect:
        return Rect(round(left * self.k), round(top * self.k), self.px(width), self.px(height))

    def times(self, factor: float) -> "Brush":
        return Brush(self.k * factor)

    def blank(self, size: Point, colour: str = "#00000000") -> Surface:
        return pixels.blank(self.at(size), colour)

    def put(self, target: Surface, sprite: Surface, at: Point, anchor: str = "center") -> Rect:
        return pixels.put(target, sprite, self.at(at), anchor)

    def vector(self, size: Point, strokes: str, transform: str = "") -> Surface:
        return pixels.rasterise(self.at(size), strokes, f"scale({self.k}) {transform}")

    def weather(self, surface: Surface, cell: Point, depth: int, seed: int = 0) -> Surface:
        return pixels.noise(surface, self.at(cell), depth, seed)

    def glow(self, size: Point, colour: str) -> Surface:
        return pixels.glow(self.at(size), colour)

    def halo(self, sprite: Surface, colour: str, blur: float) -> Surface:
        return pixels.halo(sprite, colour, self.px(blur))

    def bevel(self, sprite: Surface, depth: float = 1, shine: str = "#fff3d880", shade: str = "#000000a0") -> Surface:
        return pixels.bevel(sprite, self.px(depth), shine, shade)

    def lay(
        self,
        target: Surface,
        sprite: Surface,
        at: Point,
        height: float = 3,
        thickness: float = 0,
        core: str = "#6b5a42",
    ) -> None:
        """Rest a piece on something: soft shadow, cardboard edge, then its face."""
        self._underlay(target, sprite, at, height, thickness, core)
        self.put(target, sprite, at)

    def _underlay(
        self, target: Surface, sprite: Surface, at: Point, height: float, thickness: float, core: str
    ) -> None:
        x, y = at[0], at[1]
        self.put(target, self.halo(sprite, "#000000c8", height), (x + height * 0.6, y + height + thickness))
        layers = round(thickness * self.k)
        edges = [pixels.silhouette(sprite, mix(core, "#000000", share)) for share in (0.2, 0.45, 0.6) if layers]
        for layer in range(layers, 0, -1):
            edge = edges[2 if layer == layers else int(layer / max(1, self.k)) % 2]
            pixels.put(target, edge, self.at(at) + Vector2(0, layer))

    def lay_sheet(
        self, target: Surface, sheet: Surface, at: Point, height: float = 3, thickness: float = 0, core: str = "#6b5a42"
    ) -> None:
        """As `lay`, for what has straight sides: the shadow of its corners is enough to make the rest from."""
        most, margin = self.px(40 + height * 6) * 2, self.px(height * 4 + thickness) * 2
        corners = pixels.resized(sheet, (min(sheet.width, most), min(sheet.height, most)))
        under = pixels.blank((corners.width + margin, corners.height + margin))
        self._underlay(under, corners, Vector2(under.size) / 2 / self.k, height, thickness, core)
        self.put(target, pixels.resized(under, (sheet.width + margin, sheet.height + margin)), at)
        self.put(target, sheet, at)

    def oblong(self, size: Point, corner: float, strokes: Callable[[float, float], str]) -> Surface:
        """A large one is drawn small and stretched, since the SVG loader takes time by the pixel."""
        spare = [max(0, int((size[n] - corner * 2) * self.k) - 6) for n in (0, 1)]
        small = size[0] - spare[0] / self.k, size[1] - spare[1] / self.k
        drawn = self.vector(small, strokes(*small))
        return pixels.resized(drawn, (self.px(size[0]), self.px(size[1]))) if any(spare) else drawn

    def plate(
        self, size: Point, colour: str, radius: float = 8, border: str = "#00000000", pen: float = 1.5
    ) -> Surface:
        def strokes(w: float, h: float) -> str:
            shape = f"r {pen / 2} {pen / 2} {w - pen} {h - pen} {radius}"
            return f"{colour} {shape}|{border}/{pen} {shape}"

        return self.oblong(size, radius + pen, strokes)

    def framed(self, size: Point, colour: str, trim: str, inset: float = 6) -> Surface:
        """Grained card stock with a hairline frame, notched at the corners."""
        small = size[0] * size[1] * self.k**2 < MOST_KEPT
        return (
            _kept(self, (size[0], size[1]), colour, trim, inset).copy()
            if small
            else _stock(self, size, colour, trim, inset)
        )

    def shape(self, name: str, size: float, colour: str) -> Surface:
        return self.bevel(
            self.vector((size, size), f"{colour} {SHAPES.get(name, SHAPES['circle'])}", f"scale({size / 100})")
        )

    def icon(self, name: str, size: float, colour: str = BONE) -> Surface:
        return lettering.icon(name, self.px(size), colour)

    def text(self, markup: str, size: float = 17, colour: str = BONE, face: str = "text", width: float = 0) -> Surface:
        return lettering.line(markup, self.px(size), colour, face, round(width * self.k))

    def paragraph(
        self, markup: str, size: float, colour: str, box: Point, face: str = "text", centred: bool = False
    ) -> Surface:
        """`box` is a width, and a height that is 0 for no limit."""
        return lettering.paragraph(
            markup, self.px(size), colour, self.px(box[0]), round(box[1] * self.k), face, centred
        )

    def chip(self, markup: str, colour: str) -> Surface:
        label = self.text(markup, 17, colour, "bold", 300)
        pill = self.plate((label.width / self.k + 22, 27), "#100d0cf0", 13, colour)
        pixels.put(pill, label, pill.get_rect().center)
        return pill


def _stock(b: Brush, size: Point, colour: str, trim: str, inset: float) -> Surface:
    a, n = inset, inset * 4 / 3

    def frame(w: float, h: float) -> str:
        sides = f"M{a + n} {a}H{w - a - n}q0 {n} {n} {n}V{h - a - n}q{-n} 0 {-n} {n}H{a + n}q0 {-n} {-n} {-n}V{a + n}"
        return f"{trim}/1.2 {sides}q{n} 0 {n} {-n}z"

    side, whole = (a + n + 6) * 2, (b.px(size[0]), b.px(size[1]))
    corners = b.bevel(b.plate((min(size[0], side), min(size[1], side)), colour, n), 1, "#fff3d840")
    sheet = b.weather(b.weather(pixels.resized(corners, whole), (1.5, 1.5), 16), (34, 30), 30, int(size[0]))
    sheet.blit(b.oblong(size, a + n + 2, frame))
    return sheet


_kept = lru_cache(maxsize=16)(_stock)
