"""A table kept as it lay, for a game to start from."""

from collections.abc import Collection, Iterator
from typing import Annotated

from msgspec import Meta, Struct

from dreadtable.table.draft import Draft
from dreadtable.table.edits.base import REACH
from dreadtable.table.state import Piece, Table

Along = Annotated[int, Meta(ge=-REACH, le=REACH, description=f"from -{REACH} to {REACH}")]


class Laid(Struct, frozen=True, omit_defaults=True):
    """A piece, with all that is in it or rests on it, from the bottom up."""

    piece: str
    id: str = ""
    x: Along = 0
    y: Along = 0
    angle: int = 0
    down: bool = False
    locked: bool = False
    value: int | None = None
    text: str = ""
    spot: str = ""
    tags: tuple[str, ...] = ()
    shuffled: bool = False
    holds: "tuple[Laid, ...]" = ()


class SetUp(Struct, frozen=True, omit_defaults=True):
    id: Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*$", description="lower-case letters, digits and hyphens")]
    name: Annotated[str, Meta(min_length=1, max_length=60, description="1 to 60 characters long")]
    places: dict[str, tuple[Laid, ...]]
    # The rest is what a refereed game needs besides its pieces.
    needs: tuple[str, ...] = ()  # packs, by name
    seats: int = 0
    scenario: str = ""
    options: dict[str, str] = {}
    lots: str = ""  # the seed that drew the roles
    empty: bool = False
    numbers: dict[str, int] = {}
    words: dict[str, str] = {}
    lists: dict[str, tuple[str, ...]] = {}


def every_piece(pieces: Collection[Laid]) -> Iterator[Laid]:
    for each in pieces:
        yield each
        yield from every_piece(each.holds)


def lay_out(draft: Draft, kept: SetUp) -> None:
    for place, pieces in kept.places.items():
        _lay(draft, pieces, place)
    draft.marks.update({**kept.numbers, **kept.words, **kept.lists})


def _lay(draft: Draft, pieces: Collection[Laid], place: str) -> None:
    for each in pieces:
        name = draft.add(each.piece, place, each.id)
        draft.change(name, x=each.x, y=each.y, angle=each.angle % 360, up=not each.down, locked=each.locked)
        draft.change(name, text=each.text, spot=each.spot, tags=each.tags)
        if each.value is not None:
            draft.count(name, each.value)
        _lay(draft, each.holds, name)
        if each.shuffled:
            draft.shuffle(name)


def places_of(table: Table) -> dict[str, tuple[Laid, ...]]:
    def laid(p: Piece) -> Laid:
        holds = tuple(laid(table.pieces[name]) for name in table.places.get(p.id, ()))
        name = p.id if p.id != p.component else ""
        return Laid(
            p.component,
            name,
            p.x,
            p.y,
            p.angle,
            not p.up,
            p.locked,
            p.value or None,
            p.text,
            p.spot,
            p.tags,
            False,
            holds,
        )

    places = (place for place in table.places if place not in table.pieces)
    return {place: tuple(laid(table.pieces[name]) for name in table.places[place]) for place in places}
