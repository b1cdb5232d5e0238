"""An owner's pictures, fitted to the pieces. Where one has gone from the gallery, our own art shows instead."""

import threading
from collections import OrderedDict

import pygame as pg
from pygame import Surface, Vector2
from pygame.typing import Point

from dreadtable.art.brush import Brush
from dreadtable.art.pixels import mix, multiply
from dreadtable.art.theme import BONE, INK
from dreadtable.errors import DreadtableError
from dreadtable.packs import gallery
from dreadtable.packs.formats import images
from dreadtable.table.components import Face
from dreadtable.table.words import literal

TIERS = (gallery.SMALL, 1100, 2200, gallery.LARGEST)  # decoded no larger than is wanted
MOST_BYTES = 70_000_000
STRETCH = 1.2  # the most that a card's picture is distorted before it is cropped instead
HEXAGON = "M0 50L25 0H75L100 50L75 100H25z"

_decoded: OrderedDict[tuple[str, int], Surface | None] = OrderedDict()
_lock = threading.Lock()  # The art thread decodes too.


def _load(key: str, tier: int) -> Surface | None:
    path = gallery.stored(key, small=tier == gallery.SMALL)
    try:
        image = images.decode(key, path.read_bytes(), tier)[0] if path else None
    except (OSError, DreadtableError):
        return None
    if image is None:
        return None
    return pg.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA").convert_alpha()


def _source(key: str, longest: float) -> Surface | None:
    wanted = (key, next((tier for tier in TIERS if tier >= longest), TIERS[-1]))
    with _lock:
        if wanted in _decoded:
            _decoded.move_to_end(wanted)
            return _decoded[wanted]
    source = _load(*wanted)
    with _lock:
        _decoded[wanted] = source
        while _decoded and sum(each.width * each.height * 4 for each in _decoded.values() if each) > MOST_BYTES:
            _decoded.popitem(last=False)
    return source


def is_there(face: Face) -> bool:
    return bool(face.picture) and _source(face.picture, 0) is not None


def forget() -> None:
    _decoded.clear()


def filling(b: Brush, size: Point, key: str, crop: bool = True) -> Surface:
    pixels = (b.px(size[0]), b.px(size[1]))
    source = _source(key, max(pixels)) or _source(key, 0) or b.blank(size)
    skew = source.width * pixels[1] / (source.height * pixels[0])
    if crop and not 1 / STRETCH < skew < STRETCH:
        kept = (max(1, source.width / max(1, skew)), max(1, source.height * min(1, skew)))
        source = source.subsurface(
            pg.Rect((0, 0), kept).move_to(center=source.get_rect().center).clip(source.get_rect())
        )
    return pg.transform.smoothscale(source, pixels)


def within(b: Brush, box: Point, key: str) -> Surface:
    """Whole, and in its own shape."""
    natural = Vector2(gallery.size_of(key))
    return filling(b, natural * min(box[0] / natural.x, box[1] / natural.y), key, crop=False)


def _cut(b: Brush, sheet: Surface, size: Point, shape: str, radius: float) -> Surface:
    if shape not in ("round", "hexagon"):
        return multiply(sheet, b.plate(size, "#ffffff", radius, "#ffffff"))
    outline = HEXAGON if shape == "hexagon" else "o 50 50 50 50"
    return multiply(sheet, b.vector(size, f"#ffffff {outline}", f"scale({size[0] / 100} {size[1] / 100})"))


def card(b: Brush, size: Point, face: Face, shape: str = "") -> Surface:
    """On a solid ground, so that a transparent part shows nothing of what is beneath."""
    sheet = b.blank(size, mix(face.colour, "#000000", 0.5))
    sheet.blit(filling(b, size, face.picture))
    return b.bevel(_cut(b, sheet, size, shape, min(size[0], size[1]) * 0.05))


def flat(b: Brush, size: Point, face: Face) -> Surface:
    """A sandbox game's tile, token or board. With no picture, it bears its name."""
    if is_there(face):
        sheet = filling(b, size, face.picture, crop=False)
        return sheet if face.shape == "box" else _cut(b, sheet, size, face.shape, 0)
    (w, h), light = (size[0], size[1]), sum(pg.Color(face.colour)[:3]) > 420
    sheet, ink = b.weather(b.blank(size, face.colour), (30, 30), 30), INK if light else BONE
    if face.style == "board":
        b.put(
            sheet,
            b.text(literal(face.title), min(h / 3, max(22, w / 30)), ink, "title", w * 0.9),
            (w / 2, min(h / 2, h / 14 + 16)),
        )
    else:
        letters = max(9, min(34, min(w, h) / 4))
        b.put(sheet, b.paragraph(literal(face.title), letters, ink, (w * 0.82, h * 0.74), "bold", True), (w / 2, h / 2))
    sheet = _cut(b, sheet, size, face.shape, 4)
    return sheet if face.style == "board" else b.bevel(sheet)


def die(b: Brush, face: Face) -> Surface:
    """One whose sides are pictures or words."""
    side = b.bevel(b.plate((48, 48), face.colour, 8), 2)
    if is_there(face):
        b.put(side, within(b, (42, 42), face.picture), (24, 24))
        return side
    ink = INK if sum(pg.Color(face.colour)[:3]) > 420 else BONE
    b.put(side, b.paragraph(literal(face.caption), 20, ink, (42, 42), "bold", True), (24, 24))
    return side
