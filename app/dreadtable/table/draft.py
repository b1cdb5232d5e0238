"""A table being changed. Its methods are the operations, for hands and rules alike; none triggers a rule."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, wraps
from itertools import chain, count
from types import MappingProxyType
from typing import TypeVar, cast

from msgspec.structs import replace

from dreadtable.errors import Refused
from dreadtable.table.chance import Chance
from dreadtable.table.components import Component
from dreadtable.table.kit import Kit
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.numbering import copy_number, in_table_order, is_numbered, root_of
from dreadtable.table.sight import is_seen
from dreadtable.table.state import Mark, Piece, Table

T = TypeVar("T")
Reading = TypeVar("Reading", bound=Callable[..., object])
MOST_PIECES = 25_000


def _copy(mapping: Mapping[str, T]) -> dict[str, T]:
    return mapping.copy() if isinstance(mapping, MappingProxyType) else dict(mapping)


def remembered(read: Reading) -> Reading:
    """For a costly reading of a draft: it is kept until the next operation. Do not alter what it returns."""

    @wraps(read)
    def again(draft: "Draft", *arguments: object) -> object:
        key = (read, arguments)
        known = draft.readings.get(key, key)
        if known is key:
            known = draft.readings[key] = read(draft, *arguments)
        return known

    return cast(Reading, again)


class Draft:
    def __init__(self, table: Table, kit: Kit, dice: Iterable[int] = ()) -> None:
        self.kit, self.before = kit, table
        self.pieces: dict[str, Piece] = _copy(table.pieces)
        self.places: dict[str, tuple[str, ...]] = _copy(table.places)
        self.marks: dict[str, Mark] = _copy(table.marks)
        self.chance = Chance(table.seed, table.draws)
        self.aliases = table.aliases
        self.dice = list(dice)  # results supplied from outside, used before any are rolled
        self.unsupplied: list[str] = []  # the dice rolled once those ran out
        self.rolls = 0
        self._spares: dict[str, Iterator[int]] = {}  # numbers for copies beyond those printed
        self.needs_alias: set[str] = set()  # the pieces that will get a new alias when the table is next shown
        self.maybe_revealed: set[str] = set()  # like copies that may have come into sight
        self.names: dict[str, str] = {}  # the ids that like copies take when the action ends
        self.floor = BOARD  # in a game with two boards, the one that hand edits apply to
        self.readings: dict[object, object] = {}
        self.map: object = None  # as last read, until a tile or a barrier changes
        self.house: object = None  # the rooms of that map

    def table(self) -> Table:
        """The table as everyone now sees it. This hands out aliases, so call it only at moments that depend on no
        secret.
        """
        self._number_pieces()
        if self.maybe_revealed:
            self._number_copies()
        return self.unseen_table()

    def unseen_table(self) -> Table:
        """For the rules' own use: its aliases may be out of date."""
        return Table(
            MappingProxyType(self.pieces.copy()),
            MappingProxyType(self.places.copy()),
            MappingProxyType(self.marks.copy()),
            self.chance.seed,
            self.chance.draws,
            self.aliases,
        )

    def _number_pieces(self) -> None:
        """Veiled pieces count downwards on their own, so that the others' numbers do not tell how many there are."""
        if not self.needs_alias:
            return
        lowest: int | None = None
        for piece, root in in_table_order(self.pieces, self.places, self.needs_alias):
            if root in self.kit.veiled:
                alias = lowest = (min(0, *(p.alias for p in self.pieces.values())) if lowest is None else lowest) - 1
            elif root == BOX:
                alias = self.pieces[piece].alias
            else:
                alias = self.aliases = self.aliases + 1
            if self.pieces[piece].followed:
                self.maybe_revealed.add(piece)
            self.pieces[piece] = replace(self.pieces[piece], alias=alias, followed=False)
        self.needs_alias = set()
        self.readings.clear()

    def _number_copies(self) -> None:
        """A copy that comes into sight takes the lowest number of those that nobody has followed."""
        pieces, names = self.pieces, self.names
        for name, _ in in_table_order(pieces, self.places, self.maybe_revealed):
            piece = pieces[name]
            if not piece.followed and (self._was_in_sight(piece) or not is_numbered(name)):
                pieces[name] = replace(piece, followed=True)
            elif not piece.followed and is_seen(pieces, self.kit, piece, 0):
                alike = (p for p in pieces.values() if p.component == piece.component and not p.followed)
                lost = (p.id for p in alike if is_numbered(p.id) and not self._was_in_sight(p))
                lowest = min(lost, key=lambda each: copy_number(names.get(each) or each))
                if lowest != name:
                    names[name], names[lowest] = names.get(lowest, lowest), names.get(name, name)
                pieces[name] = replace(piece, followed=True)
        self.maybe_revealed = set()

    def _was_in_sight(self, piece: Piece) -> bool:
        """Whether everyone could see it when the action began, and still knows which it is. Saves of format 1 lack
        `followed`.
        """
        old = self.before.pieces.get(piece.id)
        return old is not None and old.alias == piece.alias and is_seen(self.before.pieces, self.kit, old, 0)

    # Reading

    def key(self, piece: str) -> int:
        """The number that a view gives it, for naming a hidden piece in an option."""
        self._number_pieces()
        return self.pieces[piece].alias

    @cached_property
    def opaque_ids(self) -> dict[str, str]:
        return {f"?{piece.alias}": piece.id for piece in self.before.pieces.values() if piece.alias}

    def component(self, piece: str) -> Component:
        return self.kit.components[self.pieces[piece].component]

    def inside(self, place: str) -> list[Piece]:
        """The pieces in a place or on a piece, bottom first."""
        return list(map(self.pieces.__getitem__, self.places.get(place, ())))

    def of_kind(self, place: str, kind: str) -> list[Piece]:
        components = self.kit.components
        return [piece for piece in self.inside(place) if components[piece.component].kind == kind]

    def copies(self, place: str, component: str) -> list[str]:
        """The ids of one design's pieces in a place."""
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

    def _write(self, piece: Piece) -> None:
        self.pieces[piece.id] = piece
        self.readings.clear()
        if piece.component in self.kit.mapping:
            self.map = None
        if piece.component in self.kit.alike and is_numbered(piece.id):
            self.maybe_revealed.add(piece.id)

    def mark(self, mark: str, value: Mark) -> None:
        """Sets a mark; 0 or empty removes it. A game does this through `gamekit.marks`."""
        self.readings.clear()
        if value:
            self.marks[mark] = value
        else:
            self.marks.pop(mark, None)

    def note(self, mark: str, word: str) -> None:
        self.mark(mark, (*self.words(mark), word))

    def add(self, component: str, place: str = BOX, name: str = "") -> str:
        """Make a piece. A design with one copy is named after it; others are numbered."""
        if len(self.pieces) >= MOST_PIECES:
            raise Refused(f"The table is full: it holds at most {MOST_PIECES:,} pieces, counting those in the box.")
        printed = self.kit.components[component]
        usual = [component] if printed.count == 1 else (f"{component}#{n}" for n in range(1, printed.count + 1))
        spare = (f"{component}#{n}" for n in self._spares.setdefault(component, count(self.aliases + 101)))
        piece = next(each for each in chain(filter(None, [name]), usual, spare) if each not in self.pieces)
        low, high = printed.values or (0, 0)
        self._write(Piece(piece, component, 0, place, value=max(low, min(high, 0))))
        self.needs_alias.add(piece)
        self.places[place] = (*self.places.get(place, ()), piece)
        return piece

    def remove(self, piece: str) -> None:
        self._lift(self.pieces.pop(piece))
        self.readings.clear()
        self.map = None

    def clear(self) -> None:
        for values in (self.pieces, self.places, self.marks, self.readings):
            values.clear()
        self.map = None

    def move(self, piece: str, to: str, x: int = 0, y: int = 0, spot: str = "", index: int | None = None) -> None:
        """It lands on top, or with `index` pieces beneath it."""
        carrier = to
        while carrier in self.pieces:
            if carrier == piece:
                raise Refused("A piece cannot rest on itself, or on something that it carries.")
            carrier = self.pieces[carrier].place
        old, veiled = self.pieces[piece], self.kit.veiled
        origin = root_of(self.pieces, old.place)
        if (origin == BOX) != (carrier == BOX) or (origin in veiled) != (carrier in veiled):
            self._lose_track(piece)
        left = self._lift(old)
        there = self.places.get(to, ())
        self.places[to] = (*there, piece) if index is None else (*there[:index], piece, *there[index:])
        self._write(replace(old, place=to, x=x, y=y, spot=spot))
        if old.place != to and "shown" in old.tags:
            self.tag(piece, "shown", False)
        if to in self.kit.private:
            self._square(to)
        if old.place in self.kit.private and old.place != to:
            self.mask((*left, piece))

    def _lose_track(self, piece: str) -> None:
        self.mask([piece])
        for rider in self.places.get(piece, ()):
            self._lose_track(rider)

    def _lift(self, piece: Piece) -> tuple[str, ...]:
        beside = self.places.pop(piece.place)
        index = beside.index(piece.id)
        if left := beside[:index] + beside[index + 1 :]:
            self.places[piece.place] = left
        return left

    def _square(self, hand: str) -> None:
        """Sorts a hand by its backs, or its order would show which card came back or left."""

        def back(card: str) -> str:
            printed = self.component(card)
            return printed.kind if printed.secret else ""

        self.places[hand] = tuple(sorted(self.places[hand], key=back))
        self.mask(self.places[hand])

    def shuffle_hand(self, hand: str) -> None:
        if hand in self.places:
            self.shuffle(hand)
            self._square(hand)

    def change(self, piece: str, **fields: int | str | tuple[str, ...]) -> None:
        self._write(replace(self.pieces[piece], **fields))

    def take(self, component: str, supply: str, to: str, spot: str = "") -> str:
        """Moves a piece from a supply, and returns its id. A supply never runs out: a new piece is made if need be."""
        stock = self.copies(supply, component)
        piece = stock[-1] if stock else self.add(component, supply)
        self.move(piece, to, spot=spot)
        self.flip(piece, True)
        return piece

    def flip(self, piece: str, up: bool) -> None:
        old = self.pieces[piece]
        if old.up != up:
            self._write(replace(old, up=up))

    def turn(self, piece: str, angle: int) -> None:
        self._write(replace(self.pieces[piece], angle=angle % 360))

    def count(self, piece: str, value: int) -> int:
        """Set a marker or a die, within its range, and return the value that it took."""
        low, high = self.component(piece).values or (value, value)
        self._write(replace(self.pieces[piece], value=max(low, min(high, value))))
        return self.pieces[piece].value

    def tag(self, piece: str, tag: str, on: bool = True) -> None:
        others = tuple(other for other in self.pieces[piece].tags if other != tag)
        self._write(replace(self.pieces[piece], tags=(*others, tag) if on else others))

    def shuffle(self, place: str) -> None:
        if place in self.places:
            self.places[place] = tuple(self.chance.shuffled(self.places[place]))
            self.mask(self.places[place])

    def roll(self, die: str) -> int:
        low, high = self.component(die).values or (1, 6)
        self.rolls += 1
        if not self.dice:
            self.unsupplied.append(die)
        return self.count(die, self.dice.pop(0) if self.dice else low + self.chance.below(high - low + 1))

    def keep_ids(self, pieces: Iterable[str]) -> None:
        """For a caller that has picked these copies out by their numbers, and will look for them under the same."""
        self._number_pieces()
        for piece in (self.pieces[name] for name in pieces if name in self.pieces):
            if piece.component in self.kit.alike:
                self.pieces[piece.id] = replace(piece, followed=True)

    def mask(self, pieces: Iterable[str]) -> None:
        """New opaque ids, so that nobody can follow these pieces from where they were."""
        self.needs_alias.update(pieces)
