"""A game's title art, from content/guides/GAME.title.yaml. The menu reads it without importing the game."""

from functools import cache

from msgspec import Struct

from dreadtable.guides.guide import read

CANVAS = (400, 300)


class Layer(Struct, frozen=True, forbid_unknown_fields=True):
    """Strokes, with glows drawn over them. A glow is an x, a y, a radius and a colour."""

    strokes: str
    glows: tuple[tuple[float, float, float, str], ...] = ()


class Title(Struct, frozen=True, forbid_unknown_fields=True):
    accent: str = "#d9b26a"
    ground: str = "#0b0808"
    line: str = ""  # what the game is, in a few words
    layers: tuple[Layer, ...] = ()  # from the back


@cache
def title_of(game: str) -> Title:
    return read(f"{game}.title", Title)
