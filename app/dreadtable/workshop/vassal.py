"""A VASSAL module, as a sandbox game. Its Java classes and its commands are never run."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import PurePosixPath
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from dreadtable.errors import DreadtableError
from dreadtable.games.sandbox.content import LONGEST, MM, MOST_SIDES, Piece, State
from dreadtable.packs import images, limits
from dreadtable.packs.markup import parsed
from dreadtable.packs.progress import Progress
from dreadtable.packs.sources import Source
from dreadtable.table.plain import PILE
from dreadtable.table.setups import Laid
from dreadtable.workshop.accounts import Account
from dreadtable.workshop.foreign import Haul, along, millimetres, number, tidied
from dreadtable.workshop.vassal_traits import Described, describe, traits_of
from dreadtable.workshop.workbook import Workbook

if TYPE_CHECKING:
    from PIL.Image import Image

PIXEL = 0.4  # millimetres, unless a board would then be too large
LARGEST_PIECE = 4096  # pixels, of one put together from layers
MAPS, SLOTS = ("Map", "PrivateMap", "PlayerHand"), ("PieceSlot", "CardSlot")
GAP = 60

Part = tuple[str, tuple[float, float], float]  # an image, its offset and its scale


def build_file(source: Source) -> str | None:
    return source.find("buildFile.xml") or source.find("buildFile")


def read_module(source: Source) -> Element:
    name = build_file(source) or ""
    root = parsed(source.label(name), source.read(name))
    if _kind(root) not in ("GameModule", "BasicModule"):
        raise DreadtableError(f"{source.path}: this is not a VASSAL module. An extension cannot be imported alone.")
    return root


def _kind(element: Element) -> str:
    return element.tag.rpartition(".")[2]


def _all(element: Element, *kinds: str) -> Iterator[Element]:
    return (each for each in element.iter() if _kind(each) in kinds)


def _at(element: Element, *keys: str) -> list[float]:
    return [number(element.get(key)) for key in keys]


class Importer:
    def __init__(self, book: Workbook, source: Source, account: Account, progress: Progress) -> None:
        self.book, self.source, self.account, self.progress = book, source, account, progress
        self.haul = Haul(book, source.path, account)
        self._image = lru_cache(maxsize=24)(self._decode)
        self._pictures: dict[tuple[Part, ...], tuple[str, tuple[float, float]]] = {}
        self._missing: set[str] = set()
        self._seen: set[Element] = set()
        self._pixel, self._slots = PIXEL, 0

    def run(self, root: Element) -> None:
        definitions = _all(root, "PrototypeDefinition")
        self._prototypes = {each.get("name", ""): traits_of(each.text or "") for each in definitions}
        self._slots = sum(1 for _ in _all(root, *SLOTS))
        limits.check_pieces(self.source.path, self._slots)
        sizes = [self._board_size(board, Element("")) for board in _all(root, "Board")]
        self._pixel = min(PIXEL, LONGEST / max([1, *(max(size) for size in sizes)]))
        table, top = list[Laid](), 0.0
        for each in _all(root, *MAPS):
            laid, height = self._map(each, top)
            table, top = [*table, *laid], top + height + GAP * bool(height)
        for slot in (each for each in _all(root, *SLOTS) if each not in self._seen):
            self._slot(slot, None)
        dice = [name for each in _all(root, "DiceButton", "SpecialDie") for name in self._dice(each)]
        table += [Laid(name, x=n % 20 * 64 + 32, y=-GAP - n // 20 * 64) for n, name in enumerate(dice)]
        self.haul.finish(table)
        self.account.notes.append("The palette's pieces, and boards that are alternatives, are in the box.")
        for suffix, what in ((".class", "Java class, as code is never run"), (".vsav", "saved set-up")):
            if count := sum(name.endswith(suffix) for name in self.source.sizes):
                self.account.left_out[f"A {what}"] += count
        if grids := sum(1 for _ in _all(root, "SquareGrid", "HexGrid")):
            self.account.left_out["A board's grid: pieces are put anywhere"] += grids
        self.account.left_out["The pieces' commands, triggers and labels, which only VASSAL can carry out"] += 1

    # Pictures

    def _file(self, name: str) -> str | None:
        tries = (name, unicodedata.normalize("NFD", name), f"{name}.gif")
        return next(filter(None, (self.source.find(f"images/{each.removeprefix('/images/')}") for each in tries)), None)

    def _decode(self, name: str) -> "tuple[Image, tuple[int, int]] | None":
        if not name.strip() or name in self._missing:
            return None
        try:
            if (file := self._file(name)) is None:
                raise images.BadPicture(tidied(name, 200), "this picture was not found.")
            return images.decode(file, self.source.read(file), LARGEST_PIECE)
        except (images.BadPicture, limits.TooLarge) as error:
            self._missing.add(name)
            self.account.stand_ins[str(error)] += 1
            return None

    def _picture(self, parts: Sequence[Part]) -> tuple[str, tuple[float, float]]:
        """Its path in the pack, or nothing, and its size in the module's pixels. Later parts lie over earlier."""
        from PIL import Image

        if tuple(parts) in self._pictures:
            return self._pictures[tuple(parts)]
        found = [(name, image, offset, scale) for name, offset, scale in parts if (image := self._image(name))]
        if not found:
            return "", (0, 0)
        width, height = (max(1, *(size[n] * k + 2 * abs(at[n]) for _, (_, size), at, k in found)) for n in (0, 1))
        if len(found) == 1 and found[0][2] == (0, 0):
            data = self.source.read(self._file(found[0][0]) or "")
        else:
            fit = min(1, LARGEST_PIECE / max(width, height))
            whole = Image.new("RGBA", (max(1, round(width * fit)), max(1, round(height * fit))))
            for _, (layer, size), (x, y), k in found:
                part = layer.convert("RGBA").resize(
                    (max(1, round(size[0] * k * fit)), max(1, round(size[1] * k * fit)))
                )
                corner = ((width / 2 + x) * fit - part.width / 2, (height / 2 + y) * fit - part.height / 2)
                whole.alpha_composite(part, (max(0, round(corner[0])), max(0, round(corner[1]))))
            data = images.encode(whole, exact=True)
        self.account.came_in["picture"] += 1
        kept = self.book.keep_picture(PurePosixPath(found[-1][0]).stem, data)
        return self._pictures.setdefault(tuple(parts), (kept, (width, height)))

    def _plain(self, name: str | None) -> tuple[str, tuple[float, float]]:
        return self._picture([(name or "", (0, 0), 1)])

    # Maps

    def _board_size(self, board: Element, within: Element) -> tuple[float, float]:
        """With neither picture nor size, it reaches as far as what stands on it."""
        (picture, size), given = self._plain(board.get("image")), _at(board, "width", "height")
        points = [_at(each, "x", "y") for each in _all(within, "SetupStack", "DrawPile")]
        across, down = (given[n] if given[n] > 0 else max([600, *(point[n] + 200 for point in points)]) for n in (0, 1))
        return size if picture else (across, down)

    def _map(self, place: Element, top: float) -> tuple[list[Laid], float]:
        """The first board is laid, with any other that something stands on."""
        k, boards, stacks = self._pixel * MM, list(_all(place, "Board")), list(_all(place, "SetupStack", "DrawPile"))
        owners, hand = {each.get("owningBoard") for each in stacks}, _kind(place) == "PlayerHand" and not stacks
        laid, lefts, left, tallest = [], dict[str | None, float](), 0.0, 0.0
        for board in boards:
            width, height = self._board_size(board, place)
            levels = [int(number(each, -1)) for each in board.get("color", "").split(",")]
            colour = "#" + bytes(levels).hex() if len(levels) == 3 and set(levels) <= set(range(256)) else "#5c5848"
            name, face = tidied(board.get("name")) or "Board", self._plain(board.get("image"))[0]
            made = self.haul.add(self._sized(Piece("", name, "board", face=face, colour=colour), (width, height)))
            if not hand and (
                board.get("name") in owners or (board is boards[0] and not any(b.get("name") in owners for b in boards))
            ):
                laid.append(Laid(made, x=along(left + width * k / 2), y=along(top + height * k / 2), locked=True))
                lefts[board.get("name")], left, tallest = left, left + width * k + GAP, max(tallest, height * k)
        regions = {each.get("name"): _at(each, "originx", "originy") for each in _all(place, "Region")}
        for stack in stacks:
            x, y = (stack.get("useGridLocation") == "true" and regions.get(stack.get("location"))) or _at(
                stack, "x", "y"
            )
            at = along(lefts.get(stack.get("owningBoard"), 0) + x * k), along(top + y * k)
            laid += [
                replace(each, x=along(at[0] + 5 * n), y=along(at[1] - 5 * n))
                for n, each in enumerate(self._stack(stack))
            ]
            tallest = max(tallest, y * k + GAP)
        return laid, tallest

    def _stack(self, stack: Element) -> list[Laid]:
        deck = tidied(stack.get("name")) or "Deck" if _kind(stack) == "DrawPile" else None
        held = [laid for slot in _all(stack, *SLOTS) for laid in self._slot(slot, deck, stack)]
        self.haul.count("deck" if deck else "set-up stack")
        if deck is None:
            return held
        if not held:  # Only its place, for discards.
            mat = self._sized(
                Piece("", deck, "tile", colour="#30363a"), (max(100, each) for each in _at(stack, "width", "height"))
            )
            return [Laid(self.haul.add(mat, noun=""), locked=True)]
        held = [replace(each, down=stack.get("faceDown") not in ("Never", "MenuDefaultUp")) for each in held]
        return [Laid(PILE, holds=tuple(held), shuffled=stack.get("shuffle") == "Always")] if held[1:] else held

    # Pieces

    def _sized(self, piece: Piece, pixels: Iterable[float]) -> Piece:
        width, height = (millimetres(side * self._pixel) for side in pixels)
        return replace(piece, width=width, height=height)

    def _slot(self, slot: Element, deck: str | None, stack: Element | None = None) -> list[Laid]:
        self._seen.add(slot)
        self.progress("Reading pieces", len(self._seen), self._slots)
        found, called = describe(slot.text or "", self._prototypes), tidied(slot.get("entryName"))
        if found is None:
            self.account.left_out[f"{called or 'A piece'}: its description is broken"] += 1
            return []
        name = tidied(found.name) or called or tidied(PurePosixPath(found.image).stem) or "Piece"
        for trouble in dict.fromkeys(found.troubles):
            self.account.left_out[f"Part of {name}: {tidied(trouble, 200)}"] += 1
        faces, shown = self._faces(found, name, bool(deck))
        (first, size), back = faces[0], self._plain(found.back)[0]
        stated = [max(0, each) for each in _at(slot, "width", "height")]
        stated = _at(stack, "width", "height") if stack is not None and deck and min(stated) <= 30 else stated
        size = size if first.face else faces[shown][1] if faces[shown][0].face else (stated[0], stated[1])
        card = deck or (found.back is not None and _kind(slot) == "CardSlot")
        piece = Piece("", first.name, "card" if card else "token", deck or "", face=first.face, back=back)
        piece = self._sized(
            replace(piece, states=tuple(state for state, _ in faces[1:])),
            size if min(size) > 30 or first.face else (0, 0),
        )
        self.account.came_in["further state"] += len(faces) - 1
        return [Laid(self.haul.add(piece), value=shown + 1 if faces[1:] else None)]

    def _faces(self, found: Described, name: str, in_deck: bool) -> tuple[list[tuple[State, tuple[float, float]]], int]:
        """One for each level of its richest Layer, with the others as they stand, and which of them shows."""

        def levels(index: int) -> list[int]:
            layer = found.layers[index]
            return [0] * (not layer.level) + list(range(1, len(layer.images[:MOST_SIDES]) + 1))

        main = max(range(len(found.layers)), key=lambda index: len(levels(index)), default=None)
        varied = [index for index in range(len(found.layers)) if len(levels(index)) > 1]
        if lost := len(varied) - (bool(varied) and not in_deck):
            self.account.left_out["The other levels of a card's Layer, or of a piece's second Layer"] += lost
        choices = [-1] if main is None or in_deck else levels(main)
        faces = []
        for choice in choices:
            parts: list[Part] = [(found.image, (0, 0), 1)]
            title = name
            for index, layer in enumerate(found.layers):
                if level := choice if index == main and choice >= 0 else layer.level:
                    parts.append((layer.images[level - 1], layer.offset, layer.scale))
                    title = _renamed(title, "".join(layer.names[level - 1 : level]))
            picture, size = self._picture(parts)
            numbered = not picture and len(choices) > 1 and title == name and choice != choices[0]
            faces.append((State(f"{title[:55]} {choice}" if numbered else title, picture), size))
        now = -1 if main is None else found.layers[main].level
        return faces, choices.index(now) if now in choices else 0

    def _dice(self, button: Element) -> list[str]:
        name, sides = tidied(button.get("name")) or "Die", list(_all(button, "SpecialDieFace"))[:MOST_SIDES]
        if _kind(button) == "DiceButton":
            count, faces = int(number(button.get("nDice"), 1)), int(number(button.get("nSides"), 6))
            die = Piece(
                "", name, "die", sides=max(2, min(MOST_SIDES, faces)), colour="#e8e0cc" if faces == 6 else "#5a4796"
            )
            return [self.haul.add(die) for _ in range(max(1, min(20, count)))]
        if len(sides) < 2:
            self.account.left_out[f"{name}: a die needs two sides"] += 1
            return []
        states = (
            State(tidied(each.get("text") or each.get("value")) or "-", self._plain(each.get("icon"))[0])
            for each in sides
        )
        return [self.haul.add(Piece("", name, "die", colour="#e8e0cc", states=tuple(states)))]


def _renamed(name: str, level: str) -> str:
    """A level's name may come before the piece's own, after it, or in its place."""
    changed = name + level[1:] if level.startswith("+") else level[:-1] + name if level.endswith("+") else level
    return tidied(changed) or name
