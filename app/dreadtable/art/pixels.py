"""Operations on whole surfaces, in pixels."""

import math
from functools import cache
from io import BytesIO
from itertools import product
from random import Random

import pygame as pg
from pygame import Surface
from pygame.typing import Point

from dreadtable.art.background import give_way

FINE, PATCH = 4, 190


def blank(size: Point, colour: str = "#00000000") -> Surface:
    give_way()
    surface = Surface((max(1, round(size[0])), max(1, round(size[1]))), pg.SRCALPHA)
    surface.fill(colour)
    return surface


def put(target: Surface, sprite: Surface, at: Point, anchor: str = "center") -> pg.Rect:
    give_way()
    rect = sprite.get_rect(**{anchor: (round(at[0]), round(at[1]))})
    target.blit(sprite, rect)
    return rect


def multiply(target: Surface, layer: Surface) -> Surface:
    give_way()
    target.blit(layer, (0, 0), special_flags=pg.BLEND_RGBA_MULT)
    return target


def dim(surface: Surface) -> None:
    """For what lies beneath a dialogue."""
    surface.fill((80, 76, 82), special_flags=pg.BLEND_RGB_MULT)


def mix(colour: str, other: str, share: float) -> str:
    red, green, blue, _ = pg.Color(colour).lerp(other, max(0, min(1, share)))
    return f"#{red:02x}{green:02x}{blue:02x}"


def _svg_stroke(stroke: str) -> str:
    paint, shape = stroke.strip().split(" ", 1)
    colour, _, pen = paint.partition("/")
    ink = f'fill="none" stroke="{colour[:7]}" stroke-width="{pen}"' if pen else f'fill="{colour[:7]}"'
    forms = {"o": 'ellipse cx="{}" cy="{}" rx="{}" ry="{}"', "r": 'rect x="{}" y="{}" width="{}" height="{}" rx="{}"'}
    form = forms[shape[0]].format(*shape.split()[1:]) if shape[0] in forms else f'path d="{shape}"'
    opacity = int(colour[7:] or "ff", 16) / 255
    return f'<{form} {ink} opacity="{opacity:.2f}" stroke-linecap="round" stroke-linejoin="round"/>'


def rasterise(size: Point, strokes: str, transform: str) -> Surface:
    """Anti-aliased shapes, through SDL's own SVG loader."""
    body = "".join(map(_svg_stroke, strokes.strip().replace("\n", "|").split("|")))
    width, height = max(1, round(size[0])), max(1, round(size[1]))
    document = f'<svg width="{width}" height="{height}"><g transform="{transform}">{body}</g></svg>'
    drawn = pg.image.load(BytesIO(document.encode()), "art.svg")
    give_way()
    return drawn.convert_alpha()


def resized(surface: Surface, size: tuple[int, int]) -> Surface:
    """Keeps its four corners as they are, and repeats or drops what is between. Quick, for what has straight sides."""
    (w, h), result = surface.size, Surface(size, pg.SRCALPHA)
    x, y = min(w, size[0]) // 2, min(h, size[1]) // 2
    for left, wide, to_left, to_wide in (0, x, 0, x), (x, 1, x, size[0] - 2 * x), (w - x, x, size[0] - x, x):
        for top, tall, to_top, to_tall in (0, y, 0, y), (y, 1, y, size[1] - 2 * y), (h - y, y, size[1] - y, y):
            if min(wide, tall, to_wide, to_tall) > 0:
                part = result.subsurface(to_left, to_top, to_wide, to_tall)
                pg.transform.scale(surface.subsurface(left, top, wide, tall), part.size, part)
    return result


def noise(surface: Surface, cell: Point, depth: int, seed: int) -> Surface:
    """Darken by value noise. Long cells make wood grain, large ones grime, single pixels paper."""
    if max(cell[0], cell[1]) <= FINE and min(surface.size) > PATCH:  # too fine for the repeats to be seen
        patch = noise(blank((PATCH, PATCH), "#ffffff"), cell, depth, seed)
        corners = product(range(0, surface.width, PATCH), range(0, surface.height, PATCH))
        surface.fblits([(patch, corner) for corner in corners], pg.BLEND_RGBA_MULT)
        return surface
    cells = (int(surface.width / max(1, cell[0])) + 2, int(surface.height / max(1, cell[1])) + 2)
    grain = pg.image.frombytes(Random(seed).randbytes(cells[0] * cells[1]), cells, "P")
    grain.set_palette([(255 - level * depth // 255,) * 3 for level in range(256)])
    return multiply(surface, pg.transform.smoothscale(grain.convert_alpha(), surface.size))


@cache
def _falloff(power: float) -> bytes:
    reaches = (min(1, math.hypot(x - 47.5, y - 47.5) / 47.5) for y in range(96) for x in range(96))
    return bytes(round(255 * (0.5 - math.cos(reach * math.pi) / 2) ** power) for reach in reaches)


@cache
def _radial(inner: str, outer: str, power: float) -> Surface:
    start, end = pg.Color(inner), pg.Color(outer)
    shades = [bytes(tuple(start.lerp(end, level / 255))) for level in range(256)]
    return pg.image.frombytes(b"".join([shades[level] for level in _falloff(power)]), (96, 96), "RGBA").convert_alpha()


def glow(size: Point, colour: str) -> Surface:
    return pg.transform.smoothscale(_radial(colour, colour[:7] + "00", 0.6), (max(1, size[0]), max(1, size[1])))


def light(surface: Surface, centre: str, rim: str) -> Surface:
    """The lamp multiplies: added light would turn to haze."""
    pool = _radial(centre, rim, 1.5).subsurface(12, 12, 72, 72)
    return multiply(surface, pg.transform.smoothscale(pool, surface.size))


def silhouette(sprite: Surface, colour: str) -> Surface:
    give_way()
    shape = sprite.copy()
    shape.fill((255, 255, 255, 0), special_flags=pg.BLEND_RGBA_MAX)
    shape.fill(colour, special_flags=pg.BLEND_RGBA_MULT)
    return shape


def halo(sprite: Surface, colour: str, blur: int) -> Surface:
    """The sprite's blurred shape, with a margin of twice `blur`."""
    canvas = blank((sprite.width + blur * 4, sprite.height + blur * 4), colour[:7] + "00")
    canvas.blit(silhouette(sprite, colour), (blur * 2, blur * 2))
    if blur < 4:
        return pg.transform.box_blur(pg.transform.box_blur(canvas, blur), (blur + 1) // 2)
    # A wide blur loses nothing by being done small, and is many times as fast.
    small = pg.transform.smoothscale_by(canvas, 2 / blur)
    return pg.transform.smoothscale(pg.transform.box_blur(pg.transform.box_blur(small, 2), 1), canvas.size)


def bevel(sprite: Surface, depth: int, shine: str, shade: str) -> Surface:
    cover = silhouette(sprite, "#000000")
    for colour, shift in ((shine, depth), (shade, -depth)):
        edge = silhouette(sprite, colour[:7])
        edge.blit(cover, (shift, shift), special_flags=pg.BLEND_RGBA_SUB)
        edge.set_alpha(int(colour[7:], 16) * 3 // 4)
        sprite.blit(edge, (0, 0))
    return sprite
