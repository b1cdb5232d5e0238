"""The designs of a VASSAL module's pieces, boards and dice."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from dreadtable.games.sandbox.pack.content import MOST_SIDES, Piece, State
from dreadtable.table.setups import Laid
from dreadtable.workshop import holdings
from dreadtable.workshop.foreign import GameBuilder, clamped, number, shortened, sized, tidied
from dreadtable.workshop.ledger import Item
from dreadtable.workshop.vassal_inventory import Inventory, every, kind_of, point
from dreadtable.workshop.vassal_pictures import Part, Pictures, Size
from dreadtable.workshop.vassal_traits import Described, Layer, describe, traits_of

MOST_DICE = 20  # for one button
ICON = 30  # pixels: a slot that says it is no larger has not measured its piece
IVORY = "#e8e0cc"


class Designer:
    def __init__(self, builder: GameBuilder, pictures: Pictures, inventory: Inventory, pixel: float) -> None:
        """`pixel` is in millimetres."""
        self.builder, self.pictures, self.items, self.pixel = builder, pictures, inventory.elements, pixel
        self._definitions = {each.get("name", ""): each for each in every(inventory.root, "PrototypeDefinition")}
        self._prototypes = {name: traits_of(each.text or "") for name, each in self._definitions.items()}

    def _sized(self, item: Item, piece: Piece, size: Size) -> Piece:
        return sized(item, piece, size[0] * self.pixel, size[1] * self.pixel)

    def board(self, board: Element, size: Size) -> str:
        item, levels = self.items[board], [int(number(each, -1)) for each in board.get("color", "").split(",")]
        colour = "#" + bytes(levels).hex() if len(levels) == 3 and set(levels) <= set(range(256)) else "#5c5848"
        name, face = shortened(item, "name", board.get("name")), self.pictures.plain(item, board.get("image"))[0]
        piece = Piece("", name or "Board", "board", face=face, colour=colour)
        return self.builder.add(item, self._sized(item, piece, size))

    def chart(self, chart: Element) -> None:
        item = self.items[chart]
        face, size = self.pictures.plain(item, chart.get("fileName"))
        name = shortened(item, "name", chart.get("chartName")) or "Chart"
        self.builder.add(item, self._sized(item, Piece("", name, "board", face=face), size))
        item.change("it is a board, in the box")

    def mat(self, deck: Element, name: str) -> Laid:
        """Marks the place of an empty deck."""
        item, (width, height) = self.items[deck], point(deck, "width", "height")
        item.change("it is empty, so a locked mat marks its place")
        piece = self._sized(item, Piece("", name, "tile", colour="#30363a"), (max(100, width), max(100, height)))
        return Laid(self.builder.add(item, piece), locked=True)

    def slot(
        self, slot: Element, global_values: Mapping[str, str], deck: str = "", deck_size: Size = (0, 0)
    ) -> Laid | None:
        """Nothing is laid if it is broken, or if it would show what VASSAL hides."""
        item, found = self.items[slot], describe(slot.text or "", self._prototypes, global_values)
        if found is None:
            item.leave_out("its description is broken")
            return None
        name = shortened(item, "name", found.name.strip() or slot.get("entryName"))
        name = name or tidied(PurePosixPath(found.image).stem) or "Piece"
        for trouble in found.troubles:
            item.change(tidied(trouble, 300))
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
                prototype.became(holdings.part_of(made))
        if not deck and (found.invisible or (found.masked and not is_card and not back)):
            item.change("it starts hidden, so it is in the box")
            return None
        return Laid(made, down=found.masked, value=shown + 1 if states else None)

    def _faces(self, item: Item, found: Described, name: str, in_deck: bool) -> tuple[list[tuple[State, Size]], int]:
        """One for each level of its richest Layer, with the others as they stand, and which of them shows."""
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
        item = self.items[button]
        count = clamped(item, "number of dice", int(number(button.get("nDice"), 1)), 1, MOST_DICE)
        sides = clamped(item, "number of sides", int(number(button.get("nSides"), 6)), 2, MOST_SIDES)
        if number(button.get("plus")) or number(button.get("addToTotal")):
            item.change("nothing is added to what is rolled")
        name = shortened(item, "name", button.get("name")) or "Die"
        die = Piece("", name, "die", sides=sides, colour=IVORY if sides == 6 else "#5a4796")
        return [self.builder.add(item, die) for _ in range(count)]

    def symbol_die(self, die: Element) -> list[str]:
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
            self.items[side].became(holdings.state(made))
        for side in sides[len(kept) :]:
            self.items[side].leave_out(f"a die has at most {MOST_SIDES} sides")
        return [made]


def _levels(layer: Layer) -> list[int]:
    """A Layer that starts off has that as a level too."""
    return list(range(1 if layer.level else 0, len(layer.images) + 1))


def _renamed(name: str, level: str) -> str:
    """A level's name may come before the piece's own, after it, or in its place."""
    if level.startswith("+"):
        return name + level[1:]
    return level[:-1] + name if level.endswith("+") else level.strip() or name
