"""A game's journal in SQLite. It lives in memory until it is given a file, and again if the file fails."""

import sqlite3
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from dreadtable.errors import DreadtableError
from dreadtable.referee.journal import Action, State
from dreadtable.referee.play import Event, Setup
from dreadtable.saves import codec
from dreadtable.table.state import Table

APPLICATION_ID = 0x44524544  # "DRED"
FORMAT = 1
WHOLE_EVERY = 100

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE parts (name TEXT PRIMARY KEY, data BLOB NOT NULL, crc INTEGER NOT NULL);
CREATE TABLE states (
    number INTEGER PRIMARY KEY, whole INTEGER NOT NULL, action BLOB NOT NULL, data BLOB NOT NULL, crc INTEGER NOT NULL
);
CREATE TABLE log (
    id INTEGER PRIMARY KEY, state INTEGER NOT NULL, note INTEGER NOT NULL, seat INTEGER NOT NULL,
    data BLOB NOT NULL, crc INTEGER NOT NULL
);
CREATE INDEX log_by_state ON log (state);
"""


class Header(Struct, frozen=True):
    setup: Setup
    content: Raw  # the pack as it was, so that editing the pack cannot break the game


class Position(Struct, frozen=True):
    cursor: int = -1
    length: int = 0
    mode: str = "enforce"
    players: tuple[str, ...] = ()


def state_crc(number: int, whole: int, action: bytes, data: bytes) -> int:
    return zlib.crc32(data, zlib.crc32(b"%d %d %b" % (number, whole, action)))


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    memory = sqlite3.connect(":memory:")
    if source:
        source.backup(memory)
    return memory


class Store:
    def __init__(self, database: sqlite3.Connection, tag_prefix: str) -> None:
        self.database, self.tag_prefix = database, tag_prefix
        self.path: Path | None = None
        self.warning = ""
        position = msgspec.json.decode(part(database, "position"), type=Position)
        self.cursor, self.length, self.mode = position.cursor, position.length, position.mode
        self.players = position.players

    @classmethod
    def create(cls, header: Header, tag_prefix: str) -> "Store":
        database = in_memory()
        database.executescript(SCHEMA)
        with database:
            _put(database, "header", header)
            _put(database, "position", Position())
        return cls(database, tag_prefix)

    def write(self, path: Path, follow: bool) -> None:
        """Replace `path` in one step. With `follow`, every later action is written there too."""
        partial = path.with_name(f"{path.name}.partial")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            partial.unlink(missing_ok=True)
            copy = sqlite3.connect(partial)
            try:
                self.database.backup(copy)
            finally:
                copy.close()
            follow = follow or self.path == path.resolve()
            if follow:
                self.close()
            # A journal left by a crash belongs to the old file, and would be replayed into the new one.
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
            partial.replace(path)
            if follow:
                self.database, self.path, self.warning = sqlite3.connect(path), path.resolve(), ""
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise DreadtableError(f"{path}: the game could not be saved ({cause}).") from error

    def close(self) -> None:
        """Let go of the file. The game can go on, unsaved."""
        if self.path:
            file, self.database, self.path = self.database, in_memory(self.database), None
            file.close()

    def record(self, before: State, after: State, action: Action, events: Sequence[Event], mode: str) -> None:
        number = self.cursor + 1
        whole = int(number % WHOLE_EVERY == 0)
        data, about = codec.encode(Table() if whole else before.table, after), msgspec.json.encode(action)

        def write(database: sqlite3.Connection) -> None:
            if number < self.length:
                database.execute("DELETE FROM states WHERE number >= ?", (number,))
                database.execute("DELETE FROM log WHERE state >= ?", (number,))
            row = (number, whole, about, data)
            database.execute("INSERT INTO states VALUES (?, ?, ?, ?, ?)", (*row, state_crc(*row)))
            _add_events(database, number, events, note=False)

        self._transact(write, Position(number, number + 1, mode, self.players))

    def seek(self, number: int, note: Event) -> None:
        def write(database: sqlite3.Connection) -> None:
            # Notes of undoing outlive what was undone.
            database.execute("UPDATE log SET state = ? WHERE note AND state > ?", (number, number))
            _add_events(database, number, [note], note=True)

        self._transact(write, Position(number, self.length, self.mode, self.players))

    def note(self, note: Event, mode: str) -> None:
        position = Position(self.cursor, self.length, mode, self.players)
        self._transact(lambda database: _add_events(database, self.cursor, [note], note=True), position)

    def seat(self, players: tuple[str, ...], notes: Sequence[Event]) -> None:
        position = Position(self.cursor, self.length, self.mode, players)
        self._transact(lambda database: _add_events(database, self.cursor, notes, note=True), position)
        self.players = players

    def rewrite(self, header: Header) -> None:
        position = Position(self.cursor, self.length, self.mode, self.players)
        self._transact(lambda database: _put(database, "header", header), position)

    def state(self, number: int) -> State:
        rows = self.database.execute(
            "SELECT data FROM states WHERE number <= ?1 "
            "AND number >= (SELECT max(number) FROM states WHERE whole AND number <= ?1) ORDER BY number",
            (number,),
        )
        return codec.decode([data for (data,) in rows], self.tag_prefix)

    def action(self, number: int) -> Action:
        (data,) = self.database.execute("SELECT action FROM states WHERE number = ?", (number,)).fetchone()
        return msgspec.json.decode(data, type=Action)

    def events(self, number: int) -> list[Event]:
        rows = self.database.execute("SELECT data FROM log WHERE state = ? AND NOT note ORDER BY id", (number,))
        return [msgspec.json.decode(data, type=Event) for (data,) in rows]

    def log(self, seat: int, limit: int) -> list[Event]:
        rows = self.database.execute(
            "SELECT data FROM log WHERE state <= ? AND seat IN (0, ?) ORDER BY state DESC, id DESC LIMIT ?",
            (self.cursor, seat, limit),
        )
        return [msgspec.json.decode(data, type=Event) for (data,) in rows][::-1]

    def _transact(self, write: Callable[[sqlite3.Connection], None], position: Position) -> None:
        try:
            with self.database:
                write(self.database)
                _put(self.database, "position", position)
        except sqlite3.OperationalError as error:
            if self.path is None:
                raise
            self.warning = f"{self.path.name} can no longer be written ({error}). The game goes on, unsaved."
            self.close()
            self._transact(write, position)
        self.cursor, self.length, self.mode = position.cursor, position.length, position.mode


def part(database: sqlite3.Connection, name: str) -> bytes:
    (data,) = database.execute("SELECT data FROM parts WHERE name = ?", (name,)).fetchone()
    return bytes(data)


def _put(database: sqlite3.Connection, name: str, value: Struct) -> None:
    data = msgspec.json.encode(value)
    database.execute("INSERT OR REPLACE INTO parts VALUES (?, ?, ?)", (name, data, zlib.crc32(data)))


def _add_events(database: sqlite3.Connection, state: int, events: Sequence[Event], note: bool) -> None:
    encoded = [(event.seat, msgspec.json.encode(event)) for event in events]
    rows = [(state, note, seat, data, zlib.crc32(data)) for seat, data in encoded]
    database.executemany("INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?)", rows)
