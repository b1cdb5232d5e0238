"""The pictures on story pages and big moments."""

from functools import partial

from pygame import Rect, Surface

from dreadtable.art.brush import Brush
from dreadtable.art.faces import scenes
from dreadtable.ui.table.hud.situation import Situation
from dreadtable.ui.toolkit.pictures import Picture


def illustration(now: Situation, name: str, size: tuple[int, int]) -> Picture:
    """The game's picture of that name, or else the one that it has for any page."""

    def paint(target: Surface, b: Brush, rect: Rect) -> None:
        look = b, (round(rect.w / b.k), round(rect.h / b.k)), now.view.game, name
        if picture := now.sprites.picture(look, partial(scenes.page_picture, *look)):
            target.blit(picture, rect)

    return Picture(size, paint, flexible=True)
