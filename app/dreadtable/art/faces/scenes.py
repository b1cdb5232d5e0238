"""A card's or a page's picture: things and figures in a setting, under one light."""

import pygame as pg
from pygame import Surface, Vector2
from pygame.typing import Point

from dreadtable.art.brush import Brush
from dreadtable.art.faces import figures
from dreadtable.art.pixels import blank, light, mix, multiply, put, rasterise, silhouette
from dreadtable.guides import card_art
from dreadtable.guides.card_art import TINTED, Part, Scene, Thing

SETTING, NARROWEST = (160, 100), 104  # A narrow picture still shows this much of a scene's width.
MOST_SPREAD = 1.7  # A wide one moves its parts apart by up to this.
OUTLINE, THINNEST_OUTLINED = 1.3, 2.5
MARGIN = 1.5  # of a thing's square, so that it can be turned


def _outlined(strokes: str) -> str:
    """Each solid shape, and each thick line, gets a dark edge of its own colour."""
    found = []
    for stroke in strokes.strip().replace("\n", "|").split("|"):
        paint, shape = stroke.strip().split(" ", 1)
        colour, _, pen = paint.partition("/")
        edge = mix(colour[:7], "#0c0608", 0.72)
        if len(colour) > 7 or (pen and float(pen) < THINNEST_OUTLINED):
            found.append(stroke)
        else:
            found += (f"{edge}/{float(pen or 0) + OUTLINE * 1.6} {shape}", stroke)
    return "|".join(found)


def _thing(b: Brush, thing: Thing, part: Part) -> Surface:
    """`b` is at the thing's own scale."""
    side, across = 100 * (MARGIN if part.angle % 90 else 1.08), -1 if part.is_flipped else 1
    placing = f"translate({side / 2} {side / 2}) rotate({part.angle}) scale({across} 1) translate(-50 -50)"
    drawn = b.vector((side, side), _outlined(thing.strokes.replace(TINTED, part.colour)), placing)
    if thing.is_misty:
        return pg.transform.box_blur(pg.transform.box_blur(drawn, b.px(5)), b.px(4))
    corners = blank((2, 2), "#ffffff")
    for corner, shade in (((1, 0), "#fcf6f0"), ((0, 1), "#f0e8e8"), ((1, 1), "#b0a4b4")):
        corners.set_at(corner, shade)
    multiply(b.weather(drawn, (3, 7), 22), pg.transform.smoothscale(corners, drawn.size))
    return b.bevel(drawn, 2.2, "#fff4dc60", "#10081070") if drawn.width > 60 else drawn


def _drawn(b: Brush, part: Part) -> Surface:
    if isinstance(part.drawing, Thing):
        return _thing(b.times(part.size / 100), part.drawing, part)
    body = figures.body(b.times(part.size / part.drawing.size[1]), part.drawing)
    return pg.transform.rotozoom(pg.transform.flip(body, part.is_flipped, False), -part.angle, 1)


def _lay(b: Brush, picture: Surface, part: Part, at: Vector2, colour: str) -> None:
    drawn = _drawn(b, part)
    if part.manner == "shadow":
        put(picture, b.halo(drawn, mix(colour, "#ffffff", 0.4) + "c0", 1.6), at)
        put(picture, silhouette(drawn, mix(colour, "#050308", 0.92)), at)
    elif part.manner == "ghost":
        drawn.blit(silhouette(drawn, mix(colour, "#ffffff", 0.7) + "90"))
        put(picture, b.halo(drawn, mix(colour, "#ffffff", 0.6) + "90", 3), at)
        drawn.set_alpha(150)
        put(picture, drawn, at)
    else:
        put(picture, b.halo(drawn, "#000000b8", 2), at + b.at((2, 3)))
        put(picture, multiply(drawn, blank(drawn.size, mix(colour, "#ffffff", 0.86))), at)
    for x, y, radius, shine in part.drawing.glows if isinstance(part.drawing, Thing) else ():
        offset = Vector2((50 - x) if part.is_flipped else (x - 50), y - 50).rotate(part.angle) * part.size / 100
        put(picture, b.glow(Vector2(radius * part.size / 50), shine + "88"), at + b.at(offset))


def setting(b: Brush, size: Point, strokes: str, colour: str) -> Surface:
    """Stretched to fit, and lit from the middle."""
    pixels = b.at(size)
    drawn = rasterise(pixels, strokes, f"scale({pixels.x / SETTING[0]} {pixels.y / SETTING[1]})")
    multiply(b.weather(b.weather(drawn, (2, 2), 20), (22, 18), 34), blank(drawn.size, mix(colour, "#ffffff", 0.12)))
    b.put(drawn, b.glow((size[0] * 0.9, size[1] * 1.3), colour + "70"), (size[0] / 2, size[1] * 0.46))
    return light(drawn, "#ffffff", "#605868")


def picture(b: Brush, size: Point, scene: Scene) -> Surface:
    drawn, unit = setting(b, size, scene.setting, scene.light), min(size[1] / SETTING[1], size[0] / NARROWEST)
    spread, inside = min(MOST_SPREAD, size[0] / unit / SETTING[0]), b.times(unit)
    for part in scene.parts:
        _lay(inside, drawn, part, Vector2(drawn.size) / 2 + inside.at((part.x * spread, part.y)), scene.light)
    return light(drawn, "#ffffff", "#b8b0bc")


def page_picture(b: Brush, size: tuple[int, int], game: str, name: str) -> Surface:
    scene = card_art.page_scene(game, name)
    drawn = picture(b, size, scene) if scene else b.blank(size, "#14100e")
    drawn.blit(b.plate(size, "#00000000", 0, card_art.art_of(game).frame.trim, 3))
    return drawn
