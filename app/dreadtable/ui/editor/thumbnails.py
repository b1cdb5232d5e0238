"""Makes a small picture from a file's bytes."""

import pygame as pg
from pygame import Surface, Vector2

from dreadtable.packs.formats import images


def surface_of(name: object, data: bytes, longest: int) -> Surface:
    image = images.decode(name, data, longest)[0]
    return pg.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA").convert_alpha()


def fitted(picture: Surface, box: Vector2) -> Surface:
    scale = min(box.x / picture.width, box.y / picture.height)
    return pg.transform.smoothscale(picture, (max(1, picture.width * scale), max(1, picture.height * scale)))
