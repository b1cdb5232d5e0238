"""A Tabletop Simulator save or saved object, as a sandbox game. Its scripts are never run."""

import json
from pathlib import Path

from msgspec.structs import replace

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX
from dreadtable.games.sandbox.pack.components import COUNTER_RANGE
from dreadtable.games.sandbox.pack.content import LONGEST, MM, MOST_COPIES, Piece, State
from dreadtable.importers.cleaning_values import UNUSED_PICTURE, clamped, number, placed, shortened, sized
from dreadtable.importers.reporting import claims
from dreadtable.importers.reporting.final_check import save_and_report
from dreadtable.importers.reporting.import_report import ImportReport
from dreadtable.importers.reporting.ledger import Item, Ledger
from dreadtable.importers.sandbox_builder import GameBuilder
from dreadtable.importers.tabletop_simulator.hidden_zones import private_contents
from dreadtable.importers.tabletop_simulator.inventory import (
    MOST_DEPTH,
    PRIVATE_ZONES,
    Inventory,
    JsonObject,
    SaveObject,
    map_at,
    noun_for,
    untagged,
)
from dreadtable.importers.tabletop_simulator.pictures import PictureFinder
from dreadtable.importers.tabletop_simulator.pieces import INCH, CannotImport, PieceConverter, name_of
from dreadtable.packs import limits
from dreadtable.packs.formats.text_encodings import decoded
from dreadtable.packs.progress import Progress
from dreadtable.packs.sources import read_file
from dreadtable.table.common_pieces import BAG, ENDLESS, NOTE, PILE
from dreadtable.table.edits.pieces import LONGEST_NOTE
from dreadtable.table.setups import Laid
from dreadtable.workshop.checked_saving import editing_pack
from dreadtable.workshop.ids_and_names import printable

TABLE_SHAPE = 1.7  # width over height, for a table whose picture is missing
NOT_PIECES = {
    "zone": "Dreadtable has no zones, so whatever lay in one is on the open table",
    "PDF": "Dreadtable does not show PDFs",
}
REASONS = {
    "scripts are never run": ("LuaScript", "LuaScriptState", "XmlUI", "CustomUIAssets"),
    "pieces are put anywhere, and do not snap": ("SnapPoints", "AttachedSnapPoints", "Grid"),
    "nothing is drawn or stuck on this table": (
        "Decals", "AttachedDecals", "DecalPallet", "VectorLines", "AttachedVectorLines", "DrawImage",
    ),
    "a sandbox game does not keep turns": ("Turns", "PlayerTurn"),
    "a flat table has no use for this": (
        "CustomMesh", "CustomAssetbundle", "SkyURL", "CameraStates", "JointFixed", "JointHinge", "JointSpring",
    ),
    "only the game master may read these": ("GMNotes",),
    "Dreadtable has nothing like this": (
        "MusicPlayer", "Mp3Player", "Clock", "Tablet", "Calculator", "ComponentTags", "Tags", "Memo", "Value",
        "SidewaysCard", "FogOfWar", "FogOfWarRevealer", "RPGmode", "RPGdead",
    ),
    "what comes out of a bag is drawn blind": ("Bag",),
    "this kind of piece has no place for it": (
        "Description", "CustomImage", "CustomDeck", "CardID", "Number", "RotationValues",
    ),
}  # fmt: skip
WHY_NOT = {key: why for why, keys in REASONS.items() for key in keys}


def import_save(path: Path, out: Path, name: str, pictures: Path | None, progress: Progress) -> ImportReport:
    """Makes a pack at `out` from a save. `pictures` is an extra folder in which to look for its pictures."""
    save, ledger = read_save(path), Ledger()
    inventory = Inventory(ledger, path, save)
    name = printable(name) or printable(untagged(save.get("SaveName"))) or printable(path.stem) or "Imported game"
    with editing_pack(out, SANDBOX, name) as draft:
        finder = PictureFinder(draft, path, pictures, inventory.pictures)
        Importer(GameBuilder(draft, path), finder, inventory, progress).run(save)
        ledger.notes.append("A save does not give its pieces' sizes, so they are estimates.")
        if any(noun_for(obj.kind) == "die|dice" for obj in inventory.all_objects):
            ledger.notes.append("Dice do not keep the side that was up.")
        return save_and_report(draft, ledger, path, progress)


def read_save(path: Path) -> JsonObject:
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


def _angle(obj: SaveObject) -> int:
    """An object's angle. Physics leaves things a little askew, so we snap to a nearby multiple of 15 degrees."""
    exact = obj.transform("rotY", 180) - 180
    square = round(exact / 15) * 15
    return (square if abs(exact - square) < 3 else round(exact)) % 360


def _is_flipped(obj: SaveObject) -> bool:
    """Whether an object is upside down: turned over on one horizontal axis, but not on both."""
    rolled, tipped = (90 < obj.transform(axis) % 360 < 270 for axis in ("rotZ", "rotX"))
    return rolled != tipped


def _is_private(tab: JsonObject) -> bool:
    """Whether a notebook page is private. A grey one is everyone's, and any other is a seat's or the game master's."""
    if tab.get("color"):
        return bool(tab["color"] != "Grey")
    return any(abs(number(map_at(tab, "visibleColor").get(part), 0.5) - 0.5) > 0.05 for part in "rgb")


def _note(item: Item, text: str) -> Laid:
    item.became(claims.laid(NOTE))
    return Laid(NOTE, text=shortened(item, "text", text, LONGEST_NOTE, True))


class Importer:
    """Converts the objects of an `Inventory` into pieces and a set-up."""

    def __init__(self, builder: GameBuilder, finder: PictureFinder, inventory: Inventory, progress: Progress) -> None:
        self.builder, self.finder, self.inventory, self.progress = builder, finder, inventory, progress
        self.converter, self._done = PieceConverter(finder), 0

    def run(self, save: JsonObject) -> None:
        table, private = self._table_picture(save), private_contents(self.inventory.objects, map_at(save, "Hands"))
        hidden = {obj for contents in private.values() for obj in contents}
        for obj in sorted(self.inventory.objects, key=lambda obj: obj.transform("posY")):
            if obj in private:
                table += self._placed(obj, self._private_bag(obj, private[obj]))
            elif obj not in hidden:
                table += self._placed(obj, self._laid(obj))
        self.builder.finish(table + self._texts(save, table))
        self._give_reasons()

    def _give_reasons(self) -> None:
        """Says why each known but unused item was left out. The ledger lists the rest as unknown."""
        inventory = self.inventory
        keyed = [(key, item) for key, items in inventory.keys.items() for item in items]
        keyed += [pair for obj in inventory.all_objects if obj.item.claims for pair in obj.fields.items()]
        for key, item in keyed:
            if key in WHY_NOT and not item.claims:
                item.leave_out(WHY_NOT[key])
        for item in inventory.pictures.values():
            if not item.claims and not item.why_not:
                item.leave_out(UNUSED_PICTURE)

    # The table itself

    def _text_item(self, save: JsonObject, key: str) -> Item | None:
        return self.inventory.keys[key][0] if key in self.inventory.keys and isinstance(save[key], str) else None

    def _table_picture(self, save: JsonObject) -> list[Laid]:
        if not (item := self._text_item(save, "TableURL")):
            return []
        if save.get("Table") and "Custom" not in str(save["Table"]):
            item.leave_out("the save has a table that does not show it")
            return []
        face = self.finder.picture(item, save["TableURL"])
        shape = self.finder.shapes.get(face, TABLE_SHAPE)
        board = Piece("", "Table", "board", face=face, colour="#3c4438")
        item.change(f"it is a locked board {LONGEST:,} mm long, so the pieces may not line up with it")
        board = sized(item, board, LONGEST * min(1, shape), LONGEST / max(1, shape))
        return [Laid(self.builder.add(item, board), locked=True)]

    def _texts(self, save: JsonObject, table: list[Laid]) -> list[Laid]:
        """Adds the rules and the notebook to How to play, and returns the on-screen note as a piece."""
        if item := self._text_item(save, "Rules"):
            self.builder.add_topic(item, "Rules", untagged(save["Rules"]))
        for tab, item in self.inventory.tabs:
            if _is_private(tab):
                item.leave_out("it is private to one seat, and How to play is open to all")
            elif isinstance(tab["body"], str):
                self.builder.add_topic(item, untagged(tab.get("title")), untagged(tab["body"]))
        if not (item := self._text_item(save, "Note")):
            return []
        note = _note(item, untagged(save["Note"]))
        if item.changes:
            item.change("its full text is in How to play")
            self.builder.add_topic(item, "Note", untagged(save["Note"]))
        return [placed(item, note, 0, min((each.y for each in table), default=0) - 200)]

    # Objects

    def _placed(self, obj: SaveObject, pieces: list[Laid]) -> list[Laid]:
        x, y = obj.transform("posX") * INCH * MM, -obj.transform("posZ") * INCH * MM
        found = []
        for n, laid in enumerate(pieces):
            angle = 0 if laid.piece == NOTE or obj.kind in PRIVATE_ZONES else _angle(obj)
            locked = obj.is_locked and obj.kind not in PRIVATE_ZONES
            found.append(placed(obj.item, replace(laid, angle=angle, locked=locked), x + 16 * n, y + 16 * n))
        return found

    def _private_bag(self, zone: SaveObject, contents: list[SaveObject]) -> list[Laid]:
        """Puts a hidden zone's contents in a bag, which keeps them together and unseen with any number of seats."""
        held = tuple(laid for obj in contents for laid in self._laid(obj))
        for obj in contents:
            obj.item.change(f"it lay out of sight, so it is in the bag called {zone.item.label}")
        zone.item.change("it is a bag that holds what lay in it")
        zone.item.became(claims.laid(BAG))
        return [Laid(BAG, text=zone.item.label, holds=held)]

    def _laid(self, obj: SaveObject, deck: SaveObject | None = None) -> list[Laid]:
        """Converts an object, then any that were attached to it, or inside it though it is not a container."""
        self._done += 1
        self.progress("Reading objects", self._done, len(self.inventory.all_objects))
        try:
            found = self._convert(obj, deck)
        except CannotImport as broken:
            obj.item.leave_out(str(broken))
            return []
        inside = [] if noun_for(obj.kind) in ("deck", "bag", "endless bag") else obj.contained
        for other in (*inside, *obj.attached):
            other.item.change(f"it lies beside {obj.item.label}, and is no longer part of it")
            found += self._laid(other)
        return found

    def _convert(self, obj: SaveObject, deck: SaveObject | None) -> list[Laid]:
        noun = noun_for(obj.kind)
        if not obj.kind:
            raise CannotImport("it has no Name, which says what kind of object it is")
        if obj.kind in PRIVATE_ZONES:
            raise CannotImport("it hid nothing, and each seat has a hand of its own here")
        if noun in NOT_PIECES:
            raise CannotImport(NOT_PIECES[noun])
        if noun == "deck":
            found = self._deck(obj)
        elif noun in ("bag", "endless bag"):
            found = [self._bag(obj)]
        elif noun == "note":
            text = untagged(obj.take_map("Text").get("Text")) or obj.take_text("Description")
            found = [_note(obj.item, "\n".join(filter(None, (untagged(obj.data.get("Nickname")), text))))]
            obj.fields_became(claims.any_laid(NOTE))
        else:
            return [self._piece(obj, deck)]
        self._box_states(self._other_states(obj))
        return found

    def _bag(self, obj: SaveObject) -> Laid:
        if obj.kind not in ("Bag", "Infinite_Bag"):
            obj.item.change("it is a 3D model, so a plain bag shows")
        held = tuple(laid for each in obj.contained for laid in self._laid(each))
        tags = (ENDLESS,) if "Infinite" in obj.kind else ()
        obj.item.became(claims.laid(BAG))
        return Laid(BAG, text=name_of(obj), tags=tags, holds=held, shuffled=True)

    def _deck(self, obj: SaveObject) -> list[Laid]:
        held = [laid for card in obj.contained for laid in self._laid(card, obj)]
        if not held:
            raise CannotImport("it is a deck with no cards")
        if (ids := obj.take_list("DeckIDs")) and len(ids) != len(obj.contained):
            obj.item.change(f"it lists {len(ids)} cards but holds {len(obj.contained)}, and those held are used")
        first = claims.any_laid(held[0].piece)
        obj.item.became(claims.laid(PILE) if held[1:] else first)
        obj.fields_became(first)
        # A save lists a deck's cards from the side that shows a back, whichever way up it lies.
        return [Laid(PILE, holds=tuple(reversed(held) if _is_flipped(obj) else held))] if held[1:] else held

    def _piece(self, obj: SaveObject, deck: SaveObject | None) -> Laid:
        piece, others, item = self.converter.piece(obj, deck), self._other_states(obj), obj.item
        value, copies = None, 1
        if piece.kind in ("card", "die", "counter"):
            self._box_states(others)
            others = {}
        elif others:
            piece, value = _with_states(obj, piece, others)
        if piece.kind == "counter":
            value = clamped(item, "value", int(number(obj.take_map("Counter").get("value"))), *COUNTER_RANGE)
        if noun_for(obj.kind) == "stack":
            copies = clamped(item, "number of pieces", int(number(obj.take("Number"), 1)), 1, MOST_COPIES)
        down = _is_flipped(deck or obj) and (piece.kind == "card" or bool(piece.back))
        held = tuple(Laid(self.builder.add(item, piece), down=down, value=value) for _ in range(copies))
        obj.fields_became(claims.part_of(held[0].piece))
        for other, design in others.values():
            other.item.became(claims.state(held[0].piece))
            other.fields_became(claims.part_of(held[0].piece))
            if (design.back, design.width, design.height) != (piece.back, piece.width, piece.height):
                other.item.change("it has the size and back of the state that shows")
        return Laid(PILE, holds=held) if held[1:] else held[0]

    def _other_states(self, obj: SaveObject) -> dict[str, tuple[SaveObject, Piece]]:
        found = {}
        for key, other in obj.states.items():
            try:
                if not other.kind or noun_for(other.kind) in ("deck", "bag", "endless bag", "note", *NOT_PIECES):
                    raise CannotImport("a state that does not show comes in only if it is a single piece")
                found[key] = other, self.converter.piece(other)
            except CannotImport as broken:
                other.item.leave_out(str(broken))
                continue
            for each in (*other.contained, *other.attached, *other.states.values()):
                each.item.leave_out("it belongs to a state that does not show")
        return found

    def _box_states(self, others: dict[str, tuple[SaveObject, Piece]]) -> None:
        """Adds each of an object's other states as a separate piece, in the box."""
        for other, piece in others.values():
            other.item.change("this state is a piece of its own, in the box")
            other.fields_became(claims.part_of(self.builder.add(other.item, piece)))


def _with_states(obj: SaveObject, shown: Piece, others: dict[str, tuple[SaveObject, Piece]]) -> tuple[Piece, int]:
    """One piece with all an object's states as faces, and the number of the one that shows.

    A save lists only the other states, so the one that shows has the first number that is missing.
    """
    current = next(n for n in range(1, len(obj.states) + 2) if str(n) not in obj.states)
    numbered = [(number(key), piece) for key, (_, piece) in others.items()]
    first, *rest = (piece for _, piece in sorted([(current, shown), *numbered], key=lambda pair: pair[0]))
    states = tuple(State(each.name, each.face, each.text) for each in rest)
    whole = replace(shown, name=first.name, face=first.face, text=first.text, states=states)
    return whole, 1 + sum(n < current for n, _ in numbered)
