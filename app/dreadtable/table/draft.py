"""A table being changed. Its methods are the operations, for hands and rules alike; none triggers a rule."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TypeVar

from msgspec.structs import replace

from dreadtable.errors import Refused
from dreadtable.table.chance import Chance
from dreadtable.table.components import Component
from dreadtable.table.layout import BOX, Place
from dreadtable.table.state import Mark, Piece, Table

T = TypeVar("T")


class Kit:
    """What stays fixed through a game: its components and its places."""

    def __init__(self, components: Iterable[Component], places: Iterable[Place]) -> None:
        self.components = {component.id: component for component in components}
        self.places = {place.id: place for place in places}
        self.private = frozenset(place.id for place in self.places.values() if place.owner)


def _copy(mapping: Mapping[str, T]) -> dict[str, T]:
    return mapping.copy() if isinstance(mapping, MappingProxyType) else dict(mapping)


class Draft:
    def __init__(self, table: Table, kit: Kit, dice: Iterable[int] = ()) -> None:
        self.kit = kit
        self.pieces: dict[str, Piece] = _copy(table.pieces)
        self.places: dict[str, tuple[str, ...]] = _copy(table.places)
        self.marks: dict[str, Mark] = _copy(table.marks)
        self.chance = Chance(table.seed, table.draws)
        self.aliases = table.aliases
        self.dice = list(dice)  # results supplied from outside, used before any are rolled
        self.disclosed = False  # whether anyone has learnt something that undo cannot take back

    def table(self) -> Table:
        return Table(
            MappingProxyType(self.pieces.copy()),
            MappingProxyType(self.places.copy()),
            MappingProxyType(self.marks.copy()),
            self.chance.seed,
            self.chance.draws,
            self.aliases,
        )

    # Reading

    def component(self, piece: str) -> Component:
        return self.kit.components[self.pieces[piece].component]

    def inside(self, place: str) -> list[Piece]:
        return list(map(self.pieces.__getitem__, self.places.get(place, ())))

    def of_kind(self, place: str, kind: str) -> list[Piece]:
        components = self.kit.components
        return [piece for piece in self.inside(place) if components[piece.component].kind == kind]

    def copies(self, place: str, component: str) -> list[str]:
        pieces = self.pieces
        return [piece for piece in self.places.get(place, ()) if pieces[piece].component == component]

    def number(self, mark: str) -> int:
        value = self.marks.get(mark, 0)
        return value if isinstance(value, int) else 0

    def word(self, mark: str) -> str:
        value = self.marks.get(mark, "")
        return value if isinstance(value, str) else ""

    def words(self, mark: str) -> tuple[str, ...]:
        value = self.marks.get(mark, ())
        return value if isinstance(value, tuple) else ()

    # Operations

    def mark(self, mark: str, value: Mark) -> None:
        if value:
            self.marks[mark] = value
        else:
            self.marks.pop(mark, None)

    def add(self, component: str, place: str = BOX) -> str:
        """Make a piece. A design with one copy is named after it; others are numbered."""
        printed = self.kit.components[component]
        piece, copy = component if printed.count == 1 else f"{component}#1", 1
        while piece in self.pieces:
            copy += 1
            piece = f"{component}#{copy}"
        self.aliases += 1
        value = printed.values[0] if printed.values else 0
        self.pieces[piece] = Piece(piece, component, self.aliases, place, value=value)
        self.places[place] = (*self.places.get(place, ()), piece)
        return piece

    def move(self, piece: str, to: str, x: int = 0, y: int = 0, spot: str = "", under: bool = False) -> None:
        carrier = to
        while carrier in self.pieces:
            if carrier == piece:
                raise Refused("A piece cannot rest on itself, or on something that it carries.")
            carrier = self.pieces[carrier].place
        old = self.pieces[piece]
        beside = self.places[old.place]
        index = beside.index(piece)
        left = beside[:index] + beside[index + 1 :]
        if left:
            self.places[old.place] = left
        else:
            del self.places[old.place]
        there = self.places.get(to, ())
        self.places[to] = (piece, *there) if under else (*there, piece)
        self.pieces[piece] = replace(old, place=to, x=x, y=y, spot=spot)
        if to in self.kit.private:
            self.disclosed |= not old.up and old.place not in self.kit.private and self.component(piece).secret
            # Backs differ by kind, so an unsorted hand would show which card came back or left.
            self.places[to] = tuple(sorted(self.places[to], key=lambda card: self.component(card).kind))
            self.mask(self.places[to])
        if old.place in self.kit.private and old.place != to:
            self.mask((*left, piece))

    def take(self, component: str, supply: str, to: str, spot: str = "") -> str:
        """From a supply, which never runs out."""
        stock = self.copies(supply, component)
        piece = stock[-1] if stock else self.add(component, supply)
        self.move(piece, to, spot=spot)
        self.flip(piece, True)
        return piece

    def flip(self, piece: str, up: bool) -> None:
        old = self.pieces[piece]
        if old.up != up:
            self.pieces[piece] = replace(old, up=up)
            self.disclosed |= up and self.component(piece).secret

    def turn(self, piece: str, angle: int) -> None:
        self.pieces[piece] = replace(self.pieces[piece], angle=angle % 360)

    def count(self, piece: str, value: int) -> int:
        """Set a marker or a die, within its range, and return the value that it took."""
        low, high = self.component(piece).values or (value, value)
        self.pieces[piece] = replace(self.pieces[piece], value=max(low, min(high, value)))
        return self.pieces[piece].value

    def tag(self, piece: str, tag: str, on: bool = True) -> None:
        others = tuple(other for other in self.pieces[piece].tags if other != tag)
        self.pieces[piece] = replace(self.pieces[piece], tags=(*others, tag) if on else others)

    def shuffle(self, place: str) -> None:
        if place in self.places:
            self.places[place] = tuple(self.chance.shuffled(self.places[place]))
            self.mask(self.places[place])

    def roll(self, die: str) -> int:
        low, high = self.component(die).values or (1, 6)
        self.disclosed = True
        return self.count(die, self.dice.pop(0) if self.dice else low + self.chance.below(high - low + 1))

    def mask(self, pieces: Iterable[str]) -> None:
        """New opaque ids, so that nobody can follow these pieces from where they were."""
        for piece in pieces:
            self.aliases += 1
            self.pieces[piece] = replace(self.pieces[piece], alias=self.aliases)
