"""A Tabletop Simulator save or saved object, as a sandbox game. Its scripts are never run."""

import json
from pathlib import Path

from msgspec.structs import replace

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX
from dreadtable.games.sandbox.pack.components import COUNTER_RANGE
from dreadtable.games.sandbox.pack.content import LONGEST, MM, MOST_COPIES, Piece, State
from dreadtable.packs import limits
from dreadtable.packs.progress import Progress
from dreadtable.packs.sources import read_file
from dreadtable.packs.texts import decoded
from dreadtable.table.edits.pieces import LONGEST_NOTE
from dreadtable.table.plain import BAG, ENDLESS, NOTE, PILE
from dreadtable.table.setups import Laid
from dreadtable.workshop import holdings
from dreadtable.workshop.finishing import finish, working_on
from dreadtable.workshop.foreign import (
    UNSHOWN,
    GameBuilder,
    clamped,
    number,
    placed,
    shortened,
    sized,
    tidied,
)
from dreadtable.workshop.import_report import ImportReport
from dreadtable.workshop.ledger import Item, Ledger
from dreadtable.workshop.tts_inventory import (
    MOST_DEPTH,
    PRIVATE_ZONES,
    Inventory,
    Node,
    Thing,
    map_at,
    noun_for,
    untagged,
)
from dreadtable.workshop.tts_pictures import Cache
from dreadtable.workshop.tts_pieces import INCH, Broken, Designer, name_of
from dreadtable.workshop.tts_zones import private_contents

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
    """`pictures` is a further folder in which to seek the save's."""
    save, ledger = read_save(path), Ledger()
    inventory = Inventory(ledger, path, save)
    name = tidied(name) or tidied(untagged(save.get("SaveName"))) or tidied(path.stem) or "Imported game"
    with working_on(out, SANDBOX, name) as book:
        cache = Cache(book, path, pictures, inventory.pictures)
        Importer(GameBuilder(book, path), cache, inventory, progress).run(save)
        ledger.notes.append("A save does not give its pieces' sizes, so they are estimates.")
        if any(noun_for(node.kind) == "die|dice" for node in inventory.nodes):
            ledger.notes.append("Dice do not keep the side that was up.")
        return finish(book, ledger, path, progress)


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


def _angle(node: Node) -> int:
    """Physics leaves things a little askew, so one that is nearly square is made so."""
    exact = node.transform("rotY", 180) - 180
    square = round(exact / 15) * 15
    return (square if abs(exact - square) < 3 else round(exact)) % 360


def _is_flipped(node: Node) -> bool:
    """Rolled over, or tipped over, but not both."""
    rolled, tipped = (90 < node.transform(axis) % 360 < 270 for axis in ("rotZ", "rotX"))
    return rolled != tipped


def _is_private(tab: Thing) -> bool:
    """A grey page is everyone's. Any other colour is a seat's, or the game master's."""
    if tab.get("color"):
        return bool(tab["color"] != "Grey")
    return any(abs(number(map_at(tab, "visibleColor").get(part), 0.5) - 0.5) > 0.05 for part in "rgb")


def _note(item: Item, text: str) -> Laid:
    item.became(holdings.laid(NOTE))
    return Laid(NOTE, text=shortened(item, "text", text, LONGEST_NOTE, True))


class Importer:
    def __init__(self, builder: GameBuilder, cache: Cache, inventory: Inventory, progress: Progress) -> None:
        self.builder, self.cache, self.inventory, self.progress = builder, cache, inventory, progress
        self.designer, self._done = Designer(cache), 0

    def run(self, save: Thing) -> None:
        table, private = self._table_picture(save), private_contents(self.inventory.objects, map_at(save, "Hands"))
        hidden = {node for contents in private.values() for node in contents}
        for node in sorted(self.inventory.objects, key=lambda node: node.transform("posY")):
            if node in private:
                table += self._placed(node, self._private_bag(node, private[node]))
            elif node not in hidden:
                table += self._placed(node, self._laid(node))
        self.builder.finish(table + self._writing(save, table))
        self._give_reasons()

    def _give_reasons(self) -> None:
        """For what is known and was not used. The ledger lists the rest as unknown."""
        inventory = self.inventory
        keyed = [(key, item) for key, items in inventory.keys.items() for item in items]
        keyed += [pair for node in inventory.nodes if node.item.claims for pair in node.fields.items()]
        for key, item in keyed:
            if key in WHY_NOT and not item.claims:
                item.leave_out(WHY_NOT[key])
        for item in inventory.pictures.values():
            if not item.claims and not item.why_not:
                item.leave_out(UNSHOWN)

    # The table itself

    def _text_item(self, save: Thing, key: str) -> Item | None:
        return self.inventory.keys[key][0] if key in self.inventory.keys and isinstance(save[key], str) else None

    def _table_picture(self, save: Thing) -> list[Laid]:
        if not (item := self._text_item(save, "TableURL")):
            return []
        if save.get("Table") and "Custom" not in str(save["Table"]):
            item.leave_out("the save has a table that does not show it")
            return []
        face = self.cache.picture(item, save["TableURL"])
        shape = self.cache.shapes.get(face, TABLE_SHAPE)
        board = Piece("", "Table", "board", face=face, colour="#3c4438")
        item.change(f"it is a locked board {LONGEST:,} mm long, so the pieces may not line up with it")
        board = sized(item, board, LONGEST * min(1, shape), LONGEST / max(1, shape))
        return [Laid(self.builder.add(item, board), locked=True)]

    def _writing(self, save: Thing, table: list[Laid]) -> list[Laid]:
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

    def _placed(self, node: Node, pieces: list[Laid]) -> list[Laid]:
        x, y = node.transform("posX") * INCH * MM, -node.transform("posZ") * INCH * MM
        found = []
        for n, laid in enumerate(pieces):
            angle = 0 if laid.piece == NOTE or node.kind in PRIVATE_ZONES else _angle(node)
            locked = node.is_locked and node.kind not in PRIVATE_ZONES
            found.append(placed(node.item, replace(laid, angle=angle, locked=locked), x + 16 * n, y + 16 * n))
        return found

    def _private_bag(self, zone: Node, contents: list[Node]) -> list[Laid]:
        """A bag keeps them together and unseen, whatever number of seats the game is started with."""
        held = tuple(laid for node in contents for laid in self._laid(node))
        for node in contents:
            node.item.change(f"it lay out of sight, so it is in the bag called {zone.item.label}")
        zone.item.change("it is a bag that holds what lay in it")
        zone.item.became(holdings.laid(BAG))
        return [Laid(BAG, text=zone.item.label, holds=held)]

    def _laid(self, node: Node, deck: Node | None = None) -> list[Laid]:
        """The object, and then any that were attached to it, or in it though it is no container."""
        self._done += 1
        self.progress("Reading objects", self._done, len(self.inventory.nodes))
        try:
            found = self._own(node, deck)
        except Broken as broken:
            node.item.leave_out(str(broken))
            return []
        inside = [] if noun_for(node.kind) in ("deck", "bag", "endless bag") else node.contained
        for other in (*inside, *node.attached):
            other.item.change(f"it lies beside {node.item.label}, and is no longer part of it")
            found += self._laid(other)
        return found

    def _own(self, node: Node, deck: Node | None) -> list[Laid]:
        noun = noun_for(node.kind)
        if not node.kind:
            raise Broken("it has no Name, which says what kind of object it is")
        if node.kind in PRIVATE_ZONES:
            raise Broken("it hid nothing, and each seat has a hand of its own here")
        if noun in NOT_PIECES:
            raise Broken(NOT_PIECES[noun])
        if noun == "deck":
            found = self._deck(node)
        elif noun in ("bag", "endless bag"):
            found = [self._bag(node)]
        elif noun == "note":
            text = untagged(node.take_map("Text").get("Text")) or node.take_text("Description")
            found = [_note(node.item, "\n".join(filter(None, (untagged(node.thing.get("Nickname")), text))))]
            node.fields_became(holdings.any_laid(NOTE))
        else:
            return [self._piece(node, deck)]
        self._box_states(self._other_states(node))
        return found

    def _bag(self, node: Node) -> Laid:
        if node.kind not in ("Bag", "Infinite_Bag"):
            node.item.change("it is a 3D model, so a plain bag shows")
        held = tuple(laid for each in node.contained for laid in self._laid(each))
        tags = (ENDLESS,) if "Infinite" in node.kind else ()
        node.item.became(holdings.laid(BAG))
        return Laid(BAG, text=name_of(node), tags=tags, holds=held, shuffled=True)

    def _deck(self, node: Node) -> list[Laid]:
        held = [laid for card in node.contained for laid in self._laid(card, node)]
        if not held:
            raise Broken("it is a deck with no cards")
        if (ids := node.take_list("DeckIDs")) and len(ids) != len(node.contained):
            node.item.change(f"it lists {len(ids)} cards but holds {len(node.contained)}, and those held are used")
        first = holdings.any_laid(held[0].piece)
        node.item.became(holdings.laid(PILE) if held[1:] else first)
        node.fields_became(first)
        # A deck is listed from its back, whichever way up it lies.
        return [Laid(PILE, holds=tuple(reversed(held) if _is_flipped(node) else held))] if held[1:] else held

    def _piece(self, node: Node, deck: Node | None) -> Laid:
        piece, others, item = self.designer.piece(node, deck), self._other_states(node), node.item
        value, copies = None, 1
        if piece.kind in ("card", "die", "counter"):
            self._box_states(others)
            others = {}
        elif others:
            piece, value = _with_states(node, piece, others)
        if piece.kind == "counter":
            value = clamped(item, "value", int(number(node.take_map("Counter").get("value"))), *COUNTER_RANGE)
        if noun_for(node.kind) == "stack":
            copies = clamped(item, "number of pieces", int(number(node.take("Number"), 1)), 1, MOST_COPIES)
        down = _is_flipped(deck or node) and (piece.kind == "card" or bool(piece.back))
        held = tuple(Laid(self.builder.add(item, piece), down=down, value=value) for _ in range(copies))
        node.fields_became(holdings.part_of(held[0].piece))
        for other, design in others.values():
            other.item.became(holdings.state(held[0].piece))
            other.fields_became(holdings.part_of(held[0].piece))
            if (design.back, design.width, design.height) != (piece.back, piece.width, piece.height):
                other.item.change("it has the size and back of the state that shows")
        return Laid(PILE, holds=held) if held[1:] else held[0]

    def _other_states(self, node: Node) -> dict[str, tuple[Node, Piece]]:
        found = {}
        for key, other in node.states.items():
            try:
                if not other.kind or noun_for(other.kind) in ("deck", "bag", "endless bag", "note", *NOT_PIECES):
                    raise Broken("a state that does not show comes in only if it is a single piece")
                found[key] = other, self.designer.piece(other)
            except Broken as broken:
                other.item.leave_out(str(broken))
                continue
            for each in (*other.contained, *other.attached, *other.states.values()):
                each.item.leave_out("it belongs to a state that does not show")
        return found

    def _box_states(self, others: dict[str, tuple[Node, Piece]]) -> None:
        for other, piece in others.values():
            other.item.change("this state is a piece of its own, in the box")
            other.fields_became(holdings.part_of(self.builder.add(other.item, piece)))


def _with_states(node: Node, shown: Piece, others: dict[str, tuple[Node, Piece]]) -> tuple[Piece, int]:
    """Also returns which of them shows: the one whose number is missing."""
    current = next(n for n in range(1, len(node.states) + 2) if str(n) not in node.states)
    numbered = [(number(key), piece) for key, (_, piece) in others.items()]
    first, *rest = (piece for _, piece in sorted([(current, shown), *numbered], key=lambda pair: pair[0]))
    states = tuple(State(each.name, each.face, each.text) for each in rest)
    whole = replace(shown, name=first.name, face=first.face, text=first.text, states=states)
    return whole, 1 + sum(n < current for n, _ in numbered)
