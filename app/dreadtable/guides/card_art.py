"""The pictures on our cards and story pages, and each game's frames. They are kept apart from the packs, in
content/art, so that saves do not carry them. docs/card-art.md gives the format.
"""

import re
from functools import cache
from typing import NamedTuple, TypeVar

import msgspec
import yaml
from msgspec import Struct

from dreadtable.folders import bundled
from dreadtable.table.components import Drawing

T = TypeVar("T")
TINTED = "#808080"  # in a thing's strokes, the colour that a scene may choose
_PART = re.compile(r"(\S+) (-?\d+) (-?\d+) (\d+)(.*)")


class Thing(Struct, frozen=True, forbid_unknown_fields=True):
    """Drawn in a square of 100. A glow is an x, a y, a radius and a colour."""

    strokes: str
    glows: tuple[tuple[float, float, float, str], ...] = ()
    is_misty: bool = False


class Library(Struct, frozen=True, forbid_unknown_fields=True):
    colours: dict[str, str]
    settings: dict[str, str]  # strokes in greys, 160 by 100
    things: dict[str, Thing]


class Frame(Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults are for cards that belong to none of our games."""

    edge: str = "#0c0908"
    trim: str = "#d9b26a"
    paper: str = "#ecdfbf"
    ink: str = "#241a14"
    radius: int = 10
    corner: str = ""  # strokes, 20 by 20, for a picture's top left corner
    pattern: str = "#d9b26a2c/1 M14 0q3 11 14 14q-11 3-14 14q-3-11-14-14q11-3 14-14z|#d9b26a38 o 14 14 1.6 1.6"
    setting: str = "hall"  # behind a card that has only an icon or a figure


class Deck(Struct, frozen=True, forbid_unknown_fields=True):
    colour: str
    cards: dict[str, str] = {}  # scenes, by the card's name


class GameArt(Struct, frozen=True, forbid_unknown_fields=True):
    frame: Frame = Frame()
    decks: dict[str, Deck] = {}  # by the components' kind
    pages: dict[str, str] = {}  # scenes, by a page's heading or a moment's name


class Part(NamedTuple):
    """One thing or figure in a scene, which is 100 high. Its middle is `x` and `y` from the scene's."""

    drawing: Thing | Drawing
    x: int
    y: int
    size: int
    colour: str
    angle: int
    is_flipped: bool
    manner: str  # "", "shadow" or "ghost"


class Scene(NamedTuple):
    setting: str
    light: str
    parts: tuple[Part, ...]


class _Person(Struct):
    id: str = "killer"
    figure: Drawing | None = None


class _Standees(Struct):
    """What is wanted of a game's own pack."""

    figures: dict[str, Drawing] = {}
    characters: list[_Person] = []
    killer: _Person | None = None


def _read(path: str, shape: type[T]) -> T:
    return msgspec.convert(
        yaml.load((bundled("content") / path).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)), shape
    )


@cache
def library() -> Library:
    return _read("art/library.yaml", Library)


@cache
def _illustrated() -> set[str]:
    """A game's id may come from another machine, so it is never made into a path unchecked."""
    return {path.stem for path in (bundled("content") / "art").glob("*.yaml")} - {"library"}


@cache
def art_of(game: str) -> GameArt:
    return _read(f"art/{game}.yaml", GameArt) if game in _illustrated() else GameArt()


@cache
def figures_of(game: str) -> dict[str, Drawing]:
    names = (f"{game}/{name}.yaml" for name in ("figures", "people") if game in _illustrated())
    found = next((_read(name, _Standees) for name in names if (bundled("content") / name).is_file()), _Standees())
    people = (*found.characters, *filter(None, [found.killer]))
    return found.figures | {person.id: person.figure for person in people if person.figure}


def _part(game: str, written: str) -> Part:
    found, colours = _PART.fullmatch(written.strip()), library().colours
    assert found, written
    name, words = found[1], found[5].split()
    return Part(
        figures_of(game).get(name) or library().things[name],
        int(found[2]),
        int(found[3]),
        int(found[4]),
        next((colours[word] for word in words if word in colours), TINTED),
        next((int(word[4:]) for word in words if word.startswith("turn")), 0),
        "flip" in words,
        next((word for word in words if word in ("shadow", "ghost")), ""),
    )


def scene_from(game: str, written: str) -> Scene:
    place, *parts = written.split(",")
    setting, light = place.split()
    return Scene(library().settings[setting], library().colours[light], tuple(_part(game, each) for each in parts))


def read_ahead(game: str) -> None:
    """Reading a file holds up every thread, so it is done before a table's first frame."""
    for read in (art_of, figures_of):
        read(game)
    library()


def card_scene(game: str, deck: str, name: str) -> Scene | None:
    cards = art_of(game).decks.get(deck)
    return scene_from(game, cards.cards[name]) if cards and name in cards.cards else None


def page_scene(game: str, heading: str) -> Scene | None:
    """Its own, or that of the card which it is read from, or else the game's picture for any page."""
    art = art_of(game)
    named = (each.get(name) for name in (heading, *reversed(heading.split(": "))) for each in _scenes(art))
    written = next(filter(None, named), art.pages.get("any"))
    return scene_from(game, written) if written else None


def _scenes(art: GameArt) -> list[dict[str, str]]:
    return [art.pages, *(deck.cards for deck in art.decks.values())]
