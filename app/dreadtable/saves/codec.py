"""Encodes a game's state as bytes: either all of it, or only the values that one action changed."""

import operator
import zlib
from collections.abc import Mapping
from functools import cache, reduce
from itertools import compress
from types import MappingProxyType
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from dreadtable.referee import manual
from dreadtable.referee.chores import ChoreDone
from dreadtable.referee.journal import State
from dreadtable.referee.steps import Step
from dreadtable.table.state import Mark, Piece, Table

T = TypeVar("T")
LEAST_PACKED = 200  # bytes: a shorter row is not worth compressing
MOST_UNPACKED = 64_000_000  # bytes: the most that a row may decompress to


class Change(Struct, frozen=True):
    """What one action changed. None removes a key. A whole state is stored as the change from an empty table."""

    pieces: dict[str, Piece | None]
    places: dict[str, tuple[str, ...] | None]
    marks: dict[str, Mark | None]
    seed: int
    draws: int
    aliases: int
    agenda: Raw


_changes = msgspec.json.Decoder(Change)


def _changed(old: Mapping[str, T], new: Mapping[str, T]) -> dict[str, T | None]:
    if list(old) == list(new):  # The usual case, compared without a loop in Python.
        return dict(compress(new.items(), map(operator.is_not, old.values(), new.values())))
    before = old.get
    changed: dict[str, T | None] = {key: value for key, value in new.items() if before(key) is not value}
    return changed | dict.fromkeys(sorted(old.keys() - new.keys()))


def _patch(values: dict[str, T], changes: Mapping[str, T | None]) -> None:
    for key, value in changes.items():
        if value is None:
            values.pop(key, None)
        else:
            values[key] = value


def encode(old: Table, state: State) -> bytes:
    """The change from `old` to `state` as JSON, compressed unless it is short."""
    new = state.table
    data = msgspec.json.encode(
        Change(
            _changed(old.pieces, new.pieces),
            _changed(old.places, new.places),
            _changed(old.marks, new.marks),
            new.seed,
            new.draws,
            new.aliases,
            Raw(msgspec.json.encode(state.agenda)),
        )
    )
    return zlib.compress(data, 1) if len(data) >= LEAST_PACKED else data


def decompressed(row: bytes) -> bytes:
    """A row's JSON. Anything past the size limit is cut off, so an oversized row fails to decode."""
    try:
        return row if row.startswith(b"{") else zlib.decompressobj().decompress(row, MOST_UNPACKED)
    except zlib.error as error:
        raise msgspec.DecodeError("an action cannot be unpacked") from error


@cache
def _agendas(step_types: tuple[type[Step], ...]) -> msgspec.json.Decoder[tuple[Step, ...]]:
    union: Any = reduce(operator.or_, [*step_types, ChoreDone, *manual.STEPS])
    return msgspec.json.Decoder(tuple[union, ...])


def decode(rows: list[bytes], step_types: tuple[type[Step], ...]) -> State:
    """Rebuilds a state from a whole state followed by the changes since.

    If the agenda holds a step that this version cannot read, it comes back empty, and resuming the game deals with
    that.
    """
    pieces: dict[str, Piece] = {}
    places: dict[str, tuple[str, ...]] = {}
    marks: dict[str, Mark] = {}
    changes = [_changes.decode(decompressed(row)) for row in rows]
    for change in changes:
        _patch(pieces, change.pieces)
        _patch(places, change.places)
        _patch(marks, change.marks)
    last = changes[-1]
    try:
        agenda = _agendas(step_types).decode(last.agenda)
    except msgspec.ValidationError:
        agenda = ()
    frozen = MappingProxyType(pieces), MappingProxyType(places), MappingProxyType(marks)
    return State(Table(*frozen, last.seed, last.draws, last.aliases), agenda)
