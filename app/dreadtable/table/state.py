"""The table: the only state of a game, immutable all the way down."""

from collections.abc import Mapping
from types import MappingProxyType

from msgspec import Struct

Mark = int | str | tuple[str, ...]


class Piece(Struct, frozen=True, omit_defaults=True, gc=False):
    id: str
    component: str
    alias: int  # how a piece is known while hidden; changes whenever an onlooker would lose track of it
    place: str  # a place, or the piece that it rests on
    x: int = 0
    y: int = 0
    spot: str = ""
    angle: int = 0
    up: bool = True
    value: int = 0
    tags: tuple[str, ...] = ()
    text: str = ""
    locked: bool = False  # against hands, not against rules
    followed: bool = False  # everyone has seen which copy it is, and has not lost track of it since


class Table(Struct, frozen=True):
    pieces: Mapping[str, Piece] = MappingProxyType({})
    places: Mapping[str, tuple[str, ...]] = MappingProxyType({})  # bottom to top; empty places are absent
    marks: Mapping[str, Mark] = MappingProxyType({})  # facts with no piece: the turn, the phase
    seed: int = 0
    draws: int = 0
    aliases: int = 0
