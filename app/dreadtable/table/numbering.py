"""Numbers pieces so that the numbers tell nothing: aliases follow what is in sight, and like copies swap ids."""

import re
from collections.abc import Collection, Iterator, Mapping
from types import MappingProxyType
from typing import TypeVar, cast

from msgspec import Struct, json
from msgspec.structs import replace

from dreadtable.table.state import Piece, Table

T = TypeVar("T")
Names = Mapping[str, str]  # new ids, by old
_COPY = re.compile(r"[\w/.-]+#\d+")


def root_of(pieces: Mapping[str, Piece], place: str) -> str:
    """The place that a piece lies in, beneath all that carries it."""
    while place in pieces:
        place = pieces[place].place
    return place


def in_table_order(
    pieces: Mapping[str, Piece], places: Mapping[str, tuple[str, ...]], wanted: Collection[str]
) -> Iterator[tuple[str, str]]:
    """Each with its root place, ordered by where it lies and not by what it is."""

    def path(place: str) -> tuple[str, tuple[int, ...]]:
        if place not in pieces:
            return place, ()
        root, steps = path(pieces[place].place)
        return root, (*steps, places[pieces[place].place].index(place))

    holders = {pieces[piece].place for piece in wanted if piece in pieces}
    for (root, _), place in sorted((path(place), place) for place in holders):
        yield from ((piece, root) for piece in places[place] if piece in wanted)


def is_numbered(piece: str) -> bool:
    """Only such an id can be swapped: a bare one is also the name of its design."""
    return _COPY.fullmatch(piece) is not None


def copy_number(piece: str) -> int:
    return int(piece.rpartition("#")[2])


def renamed(value: T, names: Names) -> T:
    """With the new ids wherever the old ones stand, in a step, a prompt, a piece or a mark."""
    text = json.encode(value).decode()  # Far quicker to search than the value is to walk.
    return _renamed(value, names) if any(name in text for name in names) else value


def _renamed(value: T, names: Names) -> T:
    if isinstance(value, str):
        return cast(T, _COPY.sub(lambda found: names.get(found[0], found[0]), value) if "#" in value else value)
    if isinstance(value, tuple):
        parts = tuple(_renamed(part, names) for part in value)
        return value if parts == value else cast(T, parts)
    if isinstance(value, Struct):
        fields = ((name, getattr(value, name)) for name in value.__struct_fields__)
        changes = {name: new for name, old in fields if (new := _renamed(old, names)) != old}
        return replace(value, **changes) if changes else value
    return value


def renamed_table(table: Table, names: Names) -> Table:
    if not names:
        return table
    pieces, places = dict(table.pieces), dict(table.places)
    moved = [table.pieces[old] for old in names if old in table.pieces]
    riders = [table.pieces[rider] for piece in moved for rider in table.places.get(piece.id, ())]
    holders = {piece.place for piece in (*moved, *riders)}
    for gone in names.keys() - {names[piece.id] for piece in moved}:
        pieces.pop(gone, None)
    for holder in holders & names.keys():
        del places[holder]
    pieces |= {names.get(piece.id, piece.id): _renamed(piece, names) for piece in (*moved, *riders)}
    places |= {names.get(place, place): tuple(names.get(p, p) for p in table.places[place]) for place in holders}
    marks = {mark: _renamed(value, names) for mark, value in table.marks.items()}
    return replace(
        table, pieces=MappingProxyType(pieces), places=MappingProxyType(places), marks=MappingProxyType(marks)
    )
