"""Converts a VASSAL module's pieces, boards and dice into a sandbox game's pieces."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from dreadtable.games.sandbox.pack.content import MOST_SIDES, Piece, State
from dreadtable.importers.cleaning_values import clamped, number, shortened, sized
from dreadtable.importers.reporting import claims
from dreadtable.importers.reporting.ledger import Item
from dreadtable.importers.sandbox_builder import GameBuilder
from dreadtable.importers.vassal.inventory import Inventory, every, kind_of, point
from dreadtable.importers.vassal.pictures import Part, Pictures, Size
from dreadtable.importers.vassal.traits import Layer, PieceDescription, describe, traits_of
from dreadtable.table.setups import Laid
from dreadtable.workshop.ids_and_names import printable

MOST_DICE = 20  # for one button
ICON = 30  # pixels: a slot's size of this or less is a placeholder, not its piece's size
IVORY = "#e8e0cc"


class PieceConverter:
    def __init__(self, builder: GameBuilder, pictures: Pictures, inventory: Inventory, pixel: float) -> None:
        """`pixel` is the size of one of the module's pixels, in millimetres."""
        self.builder, self.pictures, self.items, self.pixel = builder, pictures, inventory.elements, pixel
        self._definitions = {each.get("name", ""): each for each in every(inventory.root, "PrototypeDefinition")}
        self._prototypes = {name: traits_of(each.text or "") for name, each in self._definitions.items()}

    def _sized(self, item: Item, piece: Piece, size: Size) -> Piece:
        return sized(item, piece, size[0] * self.pixel, size[1] * self.pixel)

    def board(self, board: Element, size: Size) -> str:
        """Adds a board, and returns its design's id."""
        item, levels = self.items[board], [int(number(each, -1)) for each in board.get("color", "").split(",")]
        colour = "#" + bytes(levels).hex() if len(levels) == 3 and set(levels) <= set(range(256)) else "#5c5848"
        name, face = shortened(item, "name", board.get("name")), self.pictures.plain(item, board.get("image"))[0]
        piece = Piece("", name or "Board", "board", face=face, colour=colour)
        return self.builder.add(item, self._sized(item, piece, size))

    def chart(self, chart: Element) -> None:
        """Adds a chart, as a board in the box."""
        item = self.items[chart]
        face, size = self.pictures.plain(item, chart.get("fileName"))
        name = shortened(item, "name", chart.get("chartName")) or "Chart"
        self.builder.add(item, self._sized(item, Piece("", name, "board", face=face), size))
        item.change("it is a board, in the box")

    def mat(self, deck: Element, name: str) -> Laid:
        """Adds a locked mat, to mark the place of an empty deck."""
        item, (width, height) = self.items[deck], point(deck, "width", "height")
        item.change("it is empty, so a locked mat marks its place")
        piece = self._sized(item, Piece("", name, "tile", colour="#30363a"), (max(100, width), max(100, height)))
        return Laid(self.builder.add(item, piece), locked=True)

    def slot(
        self, slot: Element, global_values: Mapping[str, str], deck: str = "", deck_size: Size = (0, 0)
    ) -> Laid | None:
        """Adds a slot's piece, and returns it ready to lay. None if it is broken, or must stay hidden in the box."""
        item, found = self.items[slot], describe(slot.text or "", self._prototypes, global_values)
        if found is None:
            item.leave_out("its description is broken")
            return None
        name = shortened(item, "name", found.name.strip() or slot.get("entryName"))
        name = name or printable(PurePosixPath(found.image).stem) or "Piece"
        for trouble in found.problems:
            item.change(printable(trouble, 300))
        faces, shown = self._faces(item, found, name, bool(deck))
        (first, size), back = faces[0], self.pictures.plain(item, found.back)[0]
        if not first.face:
            sizes = (faces[shown][1], deck_size, point(slot, "width", "height"))
            size = next((each for each in sizes if min(each) > ICON), (0, 0))
        is_card = bool(deck) or (found.back is not None and kind_of(slot) == "CardSlot")
        states = tuple(state for state, _ in faces[1:])
        piece = Piece("", first.name, "card" if is_card else "token", deck, face=first.face, back=back, states=states)
        made = self.builder.add(item, self._sized(item, piece, size))
        for prototype in (self.items[self._definitions[each]] for each in found.prototypes):
            if not prototype.claims:
                prototype.became(claims.part_of(made))
        if not deck and (found.invisible or (found.masked and not is_card and not back)):
            item.change("it starts hidden, so it is in the box")
            return None
        return Laid(made, down=found.masked, value=shown + 1 if states else None)

    def _faces(
        self, item: Item, found: PieceDescription, name: str, in_deck: bool
    ) -> tuple[list[tuple[State, Size]], int]:
        """A piece's faces, and the index of the one that shows.

        There is one for each level of the Layer that has the most. Layers that follow the same property change with it,
        and the others stay as they start.
        """
        varied = [layer for layer in found.layers if len(_levels(layer)) > 1]
        main = None if in_deck else max(varied, key=lambda layer: len(_levels(layer)), default=None)

        def moves(layer: Layer) -> bool:
            return layer is main or bool(main and layer.level and layer.follows and layer.follows == main.follows)

        if not all(map(moves, varied)):
            item.change("a card's Layers stay as they start" if in_deck else "only one of its Layers can be changed")
        choices = _levels(main) if main else [0]
        if main and len(choices) > MOST_SIDES:
            item.change(f"only {MOST_SIDES} levels of its Layer are kept")
            choices = sorted({*choices[: MOST_SIDES - 1], max(main.level, choices[MOST_SIDES - 1])})
        faces = []
        for choice in choices:
            parts, title = [Part(found.image)], name
            for layer in found.layers:
                if level := min(choice, len(layer.images)) if moves(layer) else layer.level:
                    parts.append(Part(layer.images[level - 1], layer.offset, layer.scale))
                    title = _renamed(title, "".join(layer.names[level - 1 : level]))
            picture, size = self.pictures.layered(item, parts)
            if not picture and title == name and choice != choices[0]:
                title = f"{title[:55]} {choice}"
            faces.append((State(shortened(item, "name", title) or name, picture), size))
        return faces, choices.index(main.level) if main else 0

    def dice(self, button: Element) -> list[str]:
        """Adds the dice that a button rolls, and returns the design's id for each."""
        item = self.items[button]
        count = clamped(item, "number of dice", int(number(button.get("nDice"), 1)), 1, MOST_DICE)
        sides = clamped(item, "number of sides", int(number(button.get("nSides"), 6)), 2, MOST_SIDES)
        if number(button.get("plus")) or number(button.get("addToTotal")):
            item.change("nothing is added to what is rolled")
        name = shortened(item, "name", button.get("name")) or "Die"
        die = Piece("", name, "die", sides=sides, colour=IVORY if sides == 6 else "#5a4796")
        return [self.builder.add(item, die) for _ in range(count)]

    def symbol_die(self, die: Element) -> list[str]:
        """Adds a symbolic die. Returns a list of its design's id, which is empty if the die is left out."""
        item, sides = self.items[die], list(every(die, "SpecialDieFace"))
        if len(sides) < 2:
            item.leave_out("a die needs two sides")
            return []
        kept, states = sides[: clamped(item, "number of sides", len(sides), 2, MOST_SIDES)], []
        for side in kept:
            name = shortened(self.items[side], "name", side.get("text") or side.get("value")) or "-"
            states.append(State(name, self.pictures.plain(self.items[side], side.get("icon"))[0]))
        name = shortened(item, "name", die.get("name")) or "Die"
        made = self.builder.add(item, Piece("", name, "die", colour=IVORY, states=tuple(states)))
        for side in kept:
            self.items[side].became(claims.state(made))
        for side in sides[len(kept) :]:
            self.items[side].leave_out(f"a die has at most {MOST_SIDES} sides")
        return [made]


def _levels(layer: Layer) -> list[int]:
    """A Layer's levels. One that starts switched off also has level 0."""
    return list(range(1 if layer.level else 0, len(layer.images) + 1))


def _renamed(name: str, level: str) -> str:
    """A piece's name at one level. The level's name is a suffix (`+x`), a prefix (`x+`) or a replacement."""
    if level.startswith("+"):
        return name + level[1:]
    return level[:-1] + name if level.endswith("+") else level.strip() or name
