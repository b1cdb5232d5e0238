"""A game's history in SQLite. The database is in memory, and may be mirrored to a file."""

import sqlite3
import zlib
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from dreadtable.errors import DreadtableError
from dreadtable.protocol.events import Event
from dreadtable.referee.journal import Action, State
from dreadtable.referee.play import Setup
from dreadtable.referee.steps import Step
from dreadtable.saves import codec
from dreadtable.saves.files import SaveFile, Write, locked, write_atomically
from dreadtable.table.state import Table

APPLICATION_ID = 0x44524544  # "DRED"
FORMAT = 2
WHOLE_EVERY = 100  # Every so many states are stored whole, and the rest as changes.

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
    """What is fixed when a game starts."""

    setup: Setup
    content: Raw  # the pack as it was, so that editing the pack cannot break the game


class Position(Struct, frozen=True):
    """Where the game stands in its history, and the settings that undo does not change."""

    cursor: int = -1  # the number of the current state
    length: int = 0  # how many states there are, counting those that can be redone
    mode: str = "enforce"
    players: tuple[str, ...] = ()
    asked: tuple[int, ...] = ()  # how many prompts each seat has seen


class Summary(Struct, frozen=True):
    """What the list of saved games shows, stored so that listing need not load each game."""

    game: str = ""
    title: str = ""
    players: tuple[str, ...] = ()
    round: int = 0
    over: bool = False
    name: str = ""  # that the players gave it


_events = msgspec.json.Decoder(Event)


def state_crc(number: int, whole: int, action: bytes, data: bytes) -> int:
    return zlib.crc32(data, zlib.crc32(b"%d %d %b" % (number, whole, action)))


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A new database in memory: empty, or a copy of `source`."""
    memory = sqlite3.connect(":memory:", check_same_thread=False)  # A host takes it over on its own thread.
    if source:
        source.backup(memory)
    return memory


class Store:
    """The referee's `Journal`: every state, action and log line of one game."""

    def __init__(self, database: sqlite3.Connection, step_types: tuple[type[Step], ...]) -> None:
        self.database, self.step_types = database, step_types
        self.file: SaveFile | None = None
        self.keeps_history = True  # False skips recording actions, in a game that nobody will undo or save
        self.summary = summary_in(database)
        self._logs: dict[int, list[Event]] = {}  # up to the cursor, for each seat that has asked
        position = msgspec.json.decode(part(database, "position"), type=Position)
        self.cursor, self.length, self.mode = position.cursor, position.length, position.mode
        self.players, self.asked = position.players, position.asked

    @classmethod
    def create(cls, header: Header, step_types: tuple[type[Step], ...]) -> "Store":
        database = in_memory()
        database.executescript(SCHEMA)
        with database:
            _put(database, "header", header)
            _put(database, "position", Position())
        return cls(database, step_types)

    @property
    def warning(self) -> str:
        return self.file.warning if self.file else ""

    def write(self, path: Path) -> None:
        """Saves the whole game to `path` once, replacing the file atomically."""
        if self.file and self.file.path == path.resolve():
            if not self.file.ensure_saved():
                raise DreadtableError(self.file.failure)
            return
        with locked(path):
            write_atomically(self.database, path)

    def follow(self, path: Path) -> None:
        """Saves the game to `path`, and writes every later action there too."""
        self.close()
        self.file = SaveFile(path, self.database)

    def close(self) -> None:
        """Releases the file. The game can go on, unsaved."""
        if self.file:
            self.file.close()
        self.file = None

    def keep(self, name: str, data: bytes) -> None:
        """Stores named data that undo does not affect, such as the thumbnail."""
        self._write(lambda database: put_part(database, name, data))

    def kept(self, name: str) -> bytes:
        """What `keep` stored under that name, or no bytes."""
        return optional_part(self.database, name)

    def summarise(self, summary: Summary) -> None:
        if summary != self.summary:
            self.summary = summary
            self.keep("summary", msgspec.json.encode(summary))

    def progress(self, round_number: int, over: bool) -> None:
        """Updates the summary's round, and whether the game is over."""
        self.summarise(replace(self.summary, round=round_number, over=over))

    def until(self, number: int, note: Event) -> sqlite3.Connection:
        """A copy of the database that ends at state `number`, with `note` added to its log. It is used to branch a
        game.
        """
        copy = in_memory(self.database)
        with copy:
            copy.execute("DELETE FROM states WHERE number > ?", (number,))
            copy.execute("DELETE FROM log WHERE state > ?", (number,))
            copy.execute("DELETE FROM parts WHERE name IN ('thumbnail', 'ballot')")
            _add_events(copy, number, [note], note=True)
            _put(copy, "position", replace(self._position(), cursor=number, length=number + 1))
        copy.execute("VACUUM")
        return copy

    def story(self) -> list[tuple[int, Event]]:
        """Every seat's log lines up to the cursor, each with the number of its state."""
        rows = self.database.execute("SELECT state, data FROM log WHERE state <= ? ORDER BY state, id", (self.cursor,))
        return [(state, _events.decode(data)) for state, data in rows]

    def record(
        self, before: State, after: State, action: Action, events: Sequence[Event], mode: str, asked: tuple[int, ...]
    ) -> None:
        """Adds an action after the cursor. Whatever could have been redone is discarded."""
        if not self.keeps_history:
            self.asked = asked
            return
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

        self._transact(write, Position(number, number + 1, mode, self.players, asked))
        self._logged(events)
        if self.file:
            self.file.back_up_if_due(self.length)

    def seek(self, number: int, note: Event, asked: tuple[int, ...]) -> None:
        """Moves the cursor to another state, for undo or redo, and logs `note`."""

        def write(database: sqlite3.Connection) -> None:
            # Notes, such as those of earlier undos, stay in the log when their action is undone.
            database.execute("UPDATE log SET state = ? WHERE note AND state > ?", (number, number))
            _add_events(database, number, [note], note=True)

        self._transact(write, replace(self._position(), cursor=number, asked=asked))
        self._logs.clear()

    def note(self, note: Event, mode: str) -> None:
        """Logs a line that undo does not remove, and sets the mode."""
        position = replace(self._position(), mode=mode)
        self._transact(lambda database: _add_events(database, self.cursor, [note], note=True), position)
        self._logged([note])

    def seat(self, players: tuple[str, ...], notes: Sequence[Event]) -> None:
        """Records who plays each seat, and logs `notes`."""
        position = replace(self._position(), players=players)
        self._transact(lambda database: _add_events(database, self.cursor, notes, note=True), position)
        self._logged(notes)

    def count_prompts(self, asked: tuple[int, ...]) -> None:
        """Records how many prompts each seat has seen."""
        if asked != self.asked:
            self._transact(lambda _: None, replace(self._position(), asked=asked))

    def _position(self) -> Position:
        return Position(self.cursor, self.length, self.mode, self.players, self.asked)

    def state(self, number: int) -> State:
        rows = self.database.execute(
            "SELECT data FROM states WHERE number <= ?1 "
            "AND number >= (SELECT max(number) FROM states WHERE whole AND number <= ?1) ORDER BY number",
            (number,),
        )
        return codec.decode([data for (data,) in rows], self.step_types)

    def action(self, number: int) -> Action:
        (data,) = self.database.execute("SELECT action FROM states WHERE number = ?", (number,)).fetchone()
        return msgspec.json.decode(data, type=Action)

    def actions(self, first: int, last: int) -> list[Action]:
        rows = self.database.execute("SELECT action FROM states WHERE number BETWEEN ? AND ?", (first, last))
        return [msgspec.json.decode(data, type=Action) for (data,) in rows]

    def last_unjoined(self, last: int) -> int:
        """The latest action, up to `last`, that is not joined to the one before it for undo; or 0."""
        rows = self.database.execute(
            "SELECT number FROM states WHERE number <= ? AND NOT instr(action, ?) ORDER BY number DESC LIMIT 1",
            (last, b'"joined":true'),
        )
        return next((number for (number,) in rows), 0)

    def log(self, seat: int, limit: int) -> list[Event]:
        """The last `limit` log lines that a seat may see."""
        if seat not in self._logs:
            rows = self.database.execute(
                "SELECT data FROM log WHERE state <= ? AND seat IN (0, ?) ORDER BY state, id", (self.cursor, seat)
            )
            self._logs[seat] = [_events.decode(data) for (data,) in rows]
        return self._logs[seat][-limit:]

    def _logged(self, events: Sequence[Event]) -> None:
        for seat, log in self._logs.items():
            log += (event for event in events if event.seat in (0, seat))

    def _write(self, write: Write) -> None:
        with self.database:
            write(self.database)
        if self.file:
            self.file.follow(write)

    def _transact(self, write: Write, position: Position) -> None:
        def whole(database: sqlite3.Connection) -> None:
            write(database)
            _put(database, "position", position)

        self._write(whole)
        self.cursor, self.length, self.mode = position.cursor, position.length, position.mode
        self.players, self.asked = position.players, position.asked


def part(database: sqlite3.Connection, name: str) -> bytes:
    """A row of the `parts` table that every save has, such as its header."""
    (data,) = database.execute("SELECT data FROM parts WHERE name = ?", (name,)).fetchone()
    return bytes(data)


def optional_part(database: sqlite3.Connection, name: str) -> bytes:
    """A row of the `parts` table, or no bytes if it is absent or damaged."""
    data, crc = database.execute("SELECT data, crc FROM parts WHERE name = ?", (name,)).fetchone() or (b"", 0)
    return data if isinstance(data, bytes) and zlib.crc32(data) == crc else b""


def summary_in(database: sqlite3.Connection) -> Summary:
    return msgspec.json.decode(optional_part(database, "summary") or b"{}", type=Summary)


def _put(database: sqlite3.Connection, name: str, value: Struct) -> None:
    put_part(database, name, msgspec.json.encode(value))


def put_part(database: sqlite3.Connection, name: str, data: bytes) -> None:
    database.execute("INSERT OR REPLACE INTO parts VALUES (?, ?, ?)", (name, data, zlib.crc32(data)))


def _add_events(database: sqlite3.Connection, state: int, events: Sequence[Event], note: bool) -> None:
    encoded = [(event.seat, msgspec.json.encode(event)) for event in events]
    rows = [(state, note, seat, data, zlib.crc32(data)) for seat, data in encoded]
    database.executemany("INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?)", rows)
