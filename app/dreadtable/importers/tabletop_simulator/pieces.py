"""Converts one Tabletop Simulator object into a sandbox game's piece."""

import re
from typing import Any

from msgspec.structs import replace

from dreadtable.games.sandbox.pack.content import MOST_SIDES, Kind, Piece, State
from dreadtable.importers.cleaning_values import as_words, clamped, number, shortened, sized
from dreadtable.importers.pictures.card_sheets import SheetLayout
from dreadtable.importers.sandbox_builder import LONGEST_TEXT
from dreadtable.importers.tabletop_simulator.inventory import (
    JsonObject,
    SaveObject,
    list_at,
    map_at,
    noun_for,
    untagged,
)
from dreadtable.importers.tabletop_simulator.pictures import UNIQUE, PictureFinder
from dreadtable.workshop.ids_and_names import printable

INCH = 25.4
HEIGHTS = {"card": 3.06, "tile": 2, "token": 2.4, "board": 16, "figure": 2.4, "model": 1.3}  # in its units, at scale 1
DICE = (4, 6, 8, 10, 12, 20)
PICTURED: dict[str, Kind] = {
    "Custom_Tile": "tile",
    "Custom_Token": "token",
    "Custom_Board": "board",
    "Figurine_Custom": "figure",
}
TILE_SHAPES: dict[float, Any] = {1: "hexagon", 2: "round"}


class CannotImport(Exception):
    """An object cannot come in. The message says why."""


def name_of(obj: SaveObject) -> str:
    return shortened(obj.item, "name", untagged(obj.data.get("Nickname")))


def _colour(data: JsonObject) -> str:
    levels = [max(0, min(1, number(map_at(data, "ColorDiffuse").get(part), 1))) for part in "rgb"]
    return "#" + "".join(f"{round(level * 255):02x}" for level in levels) if min(levels) < 0.95 else "#7a7264"


class PieceConverter:
    def __init__(self, finder: PictureFinder) -> None:
        self.finder = finder
        self._decks: dict[str, str] = {}  # a name for each back

    def piece(self, obj: SaveObject, deck: SaveObject | None = None) -> Piece:
        """The piece for an object, or raises `CannotImport`. A card may take its sheet and size from its `deck`."""
        kind, name, noun = obj.kind, name_of(obj), noun_for(obj.kind)
        text = shortened(obj.item, "description", obj.take_text("Description"), LONGEST_TEXT, True)
        piece = Piece("", name, text=text, colour=_colour(obj.data))
        if noun == "card":
            return self._sized(obj, self._card(obj, deck, piece), "card", 0.716, deck)
        if noun == "counter":
            return replace(piece, name=name or "Counter", kind="counter")
        if noun == "die|dice" or len(list_at(obj.data, "RotationValues")) > 2:
            return _die(obj, piece)
        if pictured := PICTURED.get(kind.removesuffix("_Stack")):
            return self._pictured(obj, replace(piece, name=name or pictured.title(), kind=pictured))
        obj.item.change("it is a 3D model, or a kind that Dreadtable does not have, so a stand-in shows")
        piece = replace(piece, name=name or as_words(kind) or "Object")
        if kind.lower().endswith("_board"):
            return self._sized(obj, replace(piece, kind="board"), "board", 1)
        if kind.startswith(("Figurine", "rpg_", "PlayerPawn", "Chess_")):
            return self._sized(obj, replace(piece, kind="figure"), "figure", 0.6)
        return self._sized(obj, replace(piece, kind="token"), "model", 1)

    def _pictured(self, obj: SaveObject, piece: Piece) -> Piece:
        image = obj.take_map("CustomImage")
        face = self.finder.picture(obj.item, image.get("ImageURL"))
        if piece.kind == "figure":
            if image.get("ImageSecondaryURL") not in (None, "", image.get("ImageURL")):
                obj.item.change("a figure shows only its front")
            return self._sized(obj, replace(piece, face=face), "figure", 0.6)
        piece = replace(piece, face=face)
        if printable(back := image.get("ImageSecondaryURL")):
            piece = replace(piece, back=self.finder.picture(obj.item, back) or self.finder.plain_back())
        if piece.kind == "tile":
            shape = TILE_SHAPES.get(number(map_at(image, "CustomTile").get("Type")), "box")
            piece = replace(piece, back=piece.back or face, shape=shape)
        return self._sized(obj, piece, piece.kind, 1)

    def _sized(self, obj: SaveObject, piece: Piece, kind: str, usual: float, deck: SaveObject | None = None) -> Piece:
        """Estimates a size from kind, scale and picture. `usual` is the aspect ratio if there is no picture."""
        shape = self.finder.shapes.get(piece.face, usual)
        height = HEIGHTS[kind] * INCH / {"tile": min(1, shape), "token": shape**0.5}.get(kind, 1)
        across, down = (abs((deck or obj).transform(key, 1)) or 1 for key in ("scaleX", "scaleZ"))
        return sized(obj.item, piece, max(1, round(height * shape * across)), max(1, round(height * down)))

    def _card(self, card: SaveObject, deck: SaveObject | None, piece: Piece) -> Piece:
        card_id, item = int(number(card.take("CardID"), -1)), card.item
        if card_id < 0:
            raise CannotImport("it is a card with no CardID")
        (key, cell), own = divmod(card_id, 100), card.take_map("CustomDeck")
        sheet = map_at(deck.take_map("CustomDeck") if deck else {}, str(key)) or map_at(own, str(key))
        if not sheet and len(own) == 1:  # A card's own key is often stale.
            sheet = map_at(own, next(iter(own)))
        called = name_of(deck) if deck else ""
        called = called or self._decks.setdefault(str(sheet.get("BackURL")), f"Deck {len(self._decks) + 1}")
        name, piece = piece.name, replace(piece, name=piece.name or f"Card {card_id}", deck=called)
        if not sheet and not key:
            item.change("it is one of Tabletop Simulator's own playing cards, so a numbered stand-in shows")
            return replace(piece, name=name or f"Playing card {card_id}", icon="cards_playing")
        if not sheet:
            item.change("its sheet is not in the file, so a stand-in shows")
            return piece
        columns = clamped(item, "sheet's width in cards", int(number(sheet.get("NumWidth"), 10)), 1, 100)
        rows = clamped(item, "sheet's height in cards", int(number(sheet.get("NumHeight"), 7)), 1, 100)
        if cell >= columns * rows:
            item.change("its cell is outside its sheet, so a stand-in shows")
            return piece
        face = self.finder.picture(item, sheet.get("FaceURL"), SheetLayout(columns, rows), cell)
        if sheet.get("UniqueBack") is True or str(sheet.get("BackURL")).endswith(UNIQUE):
            back = self.finder.picture(item, sheet.get("BackURL"), SheetLayout(columns, rows), cell)
        else:
            back = self.finder.picture(item, sheet.get("BackURL"))
        return replace(piece, face=face, back=back)


def _die(obj: SaveObject, piece: Piece) -> Piece:
    image, item = obj.take_map("CustomImage"), obj.item
    values = [each for each in obj.take_list("RotationValues") if isinstance(each, dict)]
    built_in = re.match(r"Die_([0-9]{1,2})", obj.kind)
    custom = DICE[int(number(map_at(image, "CustomDice").get("Type"), 1)) % len(DICE)]
    sides = clamped(item, "number of sides", len(values) or (int(built_in[1]) if built_in else custom), 2, MOST_SIDES)
    faces = [
        shortened(item, "side's name", untagged(str(each.get("Value", "")))) or str(n)
        for n, each in enumerate(values[:sides], 1)
    ]
    piece = replace(piece, name=piece.name or f"d{sides}", kind="die", sides=sides)
    if printable(image.get("ImageURL")) or noun_for(obj.kind) != "die|dice":
        item.change("it is a 3D die with a look of its own, so its sides show their values")
    numbered = sorted(faces) == sorted(map(str, range(1, sides + 1)))
    return piece if numbered or len(faces) < 2 else replace(piece, states=tuple(map(State, faces)))
