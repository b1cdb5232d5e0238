"""A Tabletop Simulator save or saved object, as a sandbox game. Its scripts are never run."""

import json
import re
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from dreadtable.errors import DreadtableError
from dreadtable.games.sandbox.content import MM, MOST_SIDES, Kind, Piece, State
from dreadtable.packs import limits
from dreadtable.packs.progress import Progress
from dreadtable.packs.sources import read_file
from dreadtable.packs.texts import decoded
from dreadtable.table.edits.pieces import LONGEST_NOTE
from dreadtable.table.plain import BAG, ENDLESS, NOTE, PILE
from dreadtable.table.setups import Laid
from dreadtable.workshop.accounts import Account
from dreadtable.workshop.foreign import LONGEST_TEXT, Haul, along, millimetres, number, tidied
from dreadtable.workshop.scans import Cut
from dreadtable.workshop.tts_pictures import Cache
from dreadtable.workshop.workbook import Workbook

INCH = 25.4
MOST_DEPTH = 12  # objects inside objects
HEIGHTS = {"card": 3.06, "tile": 2, "token": 2.4, "board": 16, "figure": 2.4, "model": 1.3}  # in its units, at scale 1
DICE = (4, 6, 8, 10, 12, 20)
PICTURED: dict[str, Kind] = {
    "Custom_Tile": "tile",
    "Custom_Token": "token",
    "Custom_Board": "board",
    "Figurine_Custom": "figure",
}
Thing = dict[str, Any]


class Broken(Exception):
    pass


def _map(thing: Thing, key: str) -> Thing:
    return found if isinstance(found := thing.get(key), dict) else {}


def _list(thing: Thing, key: str) -> list[Any]:
    return found if isinstance(found := thing.get(key), list) else []


def _words(text: object, longest: int = 60, lines: bool = False) -> str:
    untagged = re.sub(r"\[(/?([0-9a-fA-F]{6,8}|[biusc]|sub|sup)|-)\]", "", text) if isinstance(text, str) else ""
    return tidied(untagged, longest, lines)


def _colour(thing: Thing) -> str:
    levels = [max(0, min(1, number(_map(thing, "ColorDiffuse").get(part), 1))) for part in "rgb"]
    return "#" + "".join(f"{round(level * 255):02x}" for level in levels) if min(levels) < 0.95 else "#7a7264"


def read_save(path: Path) -> Thing:
    try:
        save = json.loads(decoded(path, read_file(path, limits.FILE_BYTES)), strict=False)
    except RecursionError as error:
        raise limits.TooLarge(path, "nesting", f"{MOST_DEPTH} objects deep") from error
    except ValueError as error:
        raise DreadtableError(
            f"{path}:{getattr(error, 'lineno', 1)}: This is not valid JSON: {getattr(error, 'msg', error)}."
        ) from error
    if not isinstance(save, dict) or not isinstance(save.get("ObjectStates"), list):
        raise DreadtableError(f"{path}: this is not a Tabletop Simulator save: it has no list of ObjectStates.")
    return save


def name_of(save: Thing, path: Path) -> str:
    return _words(save.get("SaveName")) or tidied(path.stem) or "Imported game"


class Importer:
    def __init__(self, book: Workbook, path: Path, folder: Path | None, account: Account, progress: Progress) -> None:
        self.path, self.account, self.progress = path, account, progress
        self.haul, self.cache = Haul(book, path, account), Cache(book, path, folder, account)
        self._decks: dict[str, str] = {}  # a name for each back
        self._done = self._total = 0

    def run(self, save: Thing) -> None:
        self._total = self._count(save["ObjectStates"], 0)
        limits.check_pieces(self.path, self._total)
        self._note_scripts(save)
        things = sorted(
            save["ObjectStates"], key=lambda t: number(_map(t, "Transform").get("posY")) if isinstance(t, dict) else 0
        )
        self.haul.finish([laid for thing in things for laid in self._placed(thing)])

    def _count(self, things: list[Any], depth: int) -> int:
        if things and depth > MOST_DEPTH:
            raise limits.TooLarge(self.path, "nesting", f"{MOST_DEPTH} objects deep")
        inside = (
            [*_list(each, "ContainedObjects"), *_list(each, "ChildObjects"), *_map(each, "States").values()]
            for each in things
            if isinstance(each, dict)
        )
        return len(things) + sum(self._count(each, depth + 1) for each in inside)

    def _note_scripts(self, thing: Thing) -> None:
        if any(isinstance(thing.get(key), str) and thing[key].strip() for key in ("LuaScript", "XmlUI")):
            self.account.left_out["A script, as scripts are never run"] += 1

    def _placed(self, thing: Any) -> list[Laid]:
        where = _map(thing, "Transform") if isinstance(thing, dict) else {}
        x, y = (along(number(where.get(key)) * INCH * MM * sign) for key, sign in (("posX", 1), ("posZ", -1)))
        angle = round((number(where.get("rotY"), 180) - 180) / 15) * 15 % 360
        return [
            replace(
                laid,
                x=along(x + 16 * n),
                y=along(y + 16 * n),
                angle=angle * (laid.piece != NOTE),
                locked=thing.get("Locked") is True,
            )
            for n, laid in enumerate(self._laid(thing))
        ]

    def _laid(self, thing: Any, deck: Thing | None = None) -> list[Laid]:
        """The object, and then any that were attached to it. A broken one is listed and skipped."""
        self._done += 1
        self.progress("Reading objects", min(self._done, self._total), self._total)
        try:
            if not isinstance(thing, dict) or not isinstance(thing.get("Name"), str):
                raise Broken("it has no Name")
            self._note_scripts(thing)
            own = self._own(thing, deck)
        except Broken as broken:
            called = isinstance(thing, dict) and (_words(thing.get("Nickname")) or tidied(thing.get("GUID")))
            self.account.left_out[f"A broken object{f' ({called})' * bool(called)}: {broken}"] += 1
            return []
        return [*own, *(laid for child in _list(thing, "ChildObjects") for laid in self._laid(child))]

    def _own(self, thing: Thing, deck: Thing | None) -> list[Laid]:
        kind, name = thing["Name"], _words(thing.get("Nickname"))
        down = 90 < number(_map(deck or thing, "Transform").get("rotZ")) % 360 < 270
        if kind.endswith("Trigger"):
            self.account.left_out[f"{tidied(kind)}, which is a zone and not a piece"] += 1
            return []
        if kind in ("Deck", "DeckCustom"):
            return self._deck(thing)
        if kind.endswith("Bag"):
            endless = "Infinite" in kind
            self.haul.count("endless bag" if endless else "bag")
            held = tuple(laid for each in _list(thing, "ContainedObjects") for laid in self._laid(each))
            return [Laid(BAG, text=name, tags=(ENDLESS,) * endless, holds=held, shuffled=True)]
        if kind in ("Notecard", "3DText"):
            self.haul.count("note")
            text = "\n".join(
                filter(None, (name, _words(_map(thing, "Text").get("Text") or thing.get("Description"), 999, True)))
            )
            if len(text) > LONGEST_NOTE:
                self.account.left_out[f"The end of a note that begins '{text[:30]}'"] += 1
            return [Laid(NOTE, text=text[:LONGEST_NOTE])]
        piece, value = self._with_states(thing, self._piece(thing, deck))
        if kind == "Counter":
            value = int(number(_map(thing, "Counter").get("value")))
        copies = max(1, int(number(thing.get("Number"), 1))) if kind.lower().endswith("stack") else 1
        laid = Laid(self.haul.add(piece, copies), down=down and (piece.kind == "card" or bool(piece.back)), value=value)
        self.haul.count("stack", copies > 1)
        inside = [each for held in _list(thing, "ContainedObjects") if copies == 1 for each in self._laid(held)]
        return [Laid(PILE, holds=(laid,) * copies) if copies > 1 else laid, *inside]

    def _deck(self, deck: Thing) -> list[Laid]:
        cards, ids = _list(deck, "ContainedObjects"), _list(deck, "DeckIDs")
        if len(cards) == len(ids):
            cards = [
                card | {"CardID": n} if isinstance(card, dict) else card for card, n in zip(cards, ids, strict=True)
            ]
        limits.check_pieces(self.path, len(ids))
        held = [
            laid for card in cards or [{"Name": "Card", "CardID": n} for n in ids] for laid in self._laid(card, deck)
        ]
        if not held:
            raise Broken("it is a deck with no cards")
        self.haul.count("deck")
        return [Laid(PILE, holds=tuple(reversed(held)))] if held[1:] else held

    def _with_states(self, thing: Thing, shown: Piece) -> tuple[Piece, int | None]:
        """The missing number is the state that shows."""
        others = {int(number(key)): each for key, each in _map(thing, "States").items() if isinstance(each, dict)}
        if not others:
            return shown, None
        current, pieces = next(n for n in range(1, len(others) + 2) if n not in others), {}
        for n, other in others.items():
            try:
                pieces[n] = self._piece(other | {"Name": str(other.get("Name"))}, None)
            except Broken as broken:
                self.account.left_out[f"A broken state of {shown.name}: {broken}"] += 1
            if lost := self._count(_list(other, "ContainedObjects"), 0):
                self.account.left_out[f"An object inside another state of {shown.name}"] += lost
        self.account.came_in["further state"] += len(pieces)
        if shown.kind in ("card", "die", "counter"):
            for piece in pieces.values():
                self.haul.add(piece, noun="")
            self.account.notes.append(f"The other states of {shown.name} are pieces of their own, in the box.")
            return shown, None
        ordered = sorted((pieces | {current: shown}).items())
        (_, first), *rest = ordered
        states = tuple(State(each.name, each.face, each.text) for _, each in rest)
        whole = replace(shown, name=first.name, face=first.face, text=first.text, states=states)
        return whole, [n for n, _ in ordered].index(current) + 1

    def _piece(self, thing: Thing, deck: Thing | None) -> Piece:
        kind, name, image = thing["Name"], _words(thing.get("Nickname")), _map(thing, "CustomImage")
        piece = Piece("", name, text=_words(thing.get("Description"), LONGEST_TEXT, True), colour=_colour(thing))
        if kind in ("Card", "CardCustom"):
            return self._sized(self._card(thing, deck or {}, piece), deck or thing, "card", 0.716)
        if kind == "Counter":
            return replace(piece, name=name or "Counter", kind="counter")
        if kind == "Custom_Dice" or kind.startswith("Die_") or len(_list(thing, "RotationValues")) > 2:
            return self._die(thing, piece)
        if pictured := PICTURED.get(kind.removesuffix("_Stack")):
            face = self.cache.picture(image.get("ImageURL"))
            back = self.cache.picture(image.get("ImageSecondaryURL")) or face * (pictured == "tile")
            piece = replace(piece, name=name or pictured.title(), kind=pictured, face=face, back=back)
            if pictured == "tile":
                shapes: dict[float, Any] = {1: "hexagon", 2: "round"}
                piece = replace(piece, shape=shapes.get(number(_map(image, "CustomTile").get("Type")), "box"))
            return self._sized(piece, thing, pictured, 0.6 if pictured == "figure" else 1)
        called = tidied(kind.replace("_", " ")) or "Object"
        self.account.stand_ins[f"{name or called}: {called} is a 3D model, or a kind that we do not have"] += 1
        standing = kind.startswith(("Figurine", "rpg_", "PlayerPawn", "Chess_"))
        piece = replace(piece, name=name or called, kind="figure" if standing else "token")
        return self._sized(piece, thing, "figure" if standing else "model", 0.6 if standing else 1)

    def _sized(self, piece: Piece, thing: Thing, kind: str, usual: float) -> Piece:
        shape, where = self.cache.shapes.get(piece.face, usual), _map(thing, "Transform")
        height = HEIGHTS[kind] * INCH / (min(1, shape) if kind == "tile" else shape**0.5 if kind == "token" else 1)
        across, down = (abs(number(where.get(key), 1)) or 1 for key in ("scaleX", "scaleZ"))
        return replace(
            piece, width=millimetres(round(height * shape * across)), height=millimetres(round(height * down))
        )

    def _card(self, card: Thing, deck: Thing, piece: Piece) -> Piece:
        card_id = int(number(card.get("CardID"), -1))
        if card_id < 0:
            raise Broken("it is a card with no CardID")
        (key, cell), own = divmod(card_id, 100), _map(card, "CustomDeck")
        sheet = (
            _map(_map(deck, "CustomDeck"), str(key)) or _map(own, str(key)) or _map(own, "".join(own) * (len(own) == 1))
        )
        back_url = str(sheet.get("BackURL"))
        called = _words(deck.get("Nickname")) or self._decks.setdefault(back_url, f"Deck {len(self._decks) + 1}")
        if not sheet:
            if key:
                self.account.stand_ins[f"{piece.name or f'Card {card_id}'}: its sheet is not in the file"] += 1
            return replace(
                piece,
                name=piece.name or f"{'Card' if key else 'Playing card'} {card_id}",
                deck=called,
                icon="cards_playing",
            )
        columns, rows = (int(number(sheet.get(side), usual)) for side, usual in (("NumWidth", 10), ("NumHeight", 7)))
        cut = Cut(max(1, min(100, columns)), max(1, min(100, rows)))
        if cell >= cut.columns * cut.rows:
            self.account.stand_ins[f"{piece.name or f'Card {card_id}'}: its cell is outside its sheet"] += 1
            return replace(piece, name=piece.name or f"Card {card_id}", deck=called)
        face = self.cache.picture(sheet.get("FaceURL"), cut, cell)
        back = self.cache.picture(
            sheet.get("BackURL"), *((cut, cell) if sheet.get("UniqueBack") is True else (None, 0))
        )
        return replace(piece, name=piece.name or f"Card {card_id}", deck=called, face=face, back=back)

    def _die(self, thing: Thing, piece: Piece) -> Piece:
        image, values = (
            _map(thing, "CustomImage"),
            [each for each in _list(thing, "RotationValues") if isinstance(each, dict)],
        )
        built_in = re.match(r"Die_([0-9]{1,2})", thing["Name"])
        custom = DICE[int(number(_map(image, "CustomDice").get("Type"), 1)) % len(DICE)]
        sides = max(2, min(MOST_SIDES, len(values) or (int(built_in[1]) if built_in else custom)))
        faces = [_words(str(each.get("Value", ""))) or str(n) for n, each in enumerate(values[:sides], 1)]
        piece = replace(piece, name=piece.name or f"d{sides}", kind="die", sides=sides)
        if image.get("ImageURL"):
            self.account.stand_ins[f"{piece.name}: its picture wraps a 3D die, so its sides show their values"] += 1
        numbered = sorted(faces) == sorted(map(str, range(1, sides + 1)))
        return piece if numbered or len(faces) < 2 else replace(piece, states=tuple(map(State, faces)))
