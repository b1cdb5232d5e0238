"""Brings a save of an earlier format up to date, in memory. The file is rewritten only when the game is played on."""

import sqlite3
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from dreadtable.saves import store
from dreadtable.saves.store import Header, Position, part, put_part


def _count_prompts(database: sqlite3.Connection) -> None:
    """Format 2 counts the prompts that each seat has seen. Its other new fields have defaults that suit old rows."""
    seats = len(msgspec.json.decode(part(database, "header"), type=Header).setup.seats)
    position = msgspec.json.decode(part(database, "position"), type=Position)
    put_part(database, "position", msgspec.json.encode(replace(position, asked=(1,) * (seats + 1))))


# Each turns a save of that format into one of the next. tests/saves/kept holds a save of every game in every format.
STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {1: _count_prompts}


def migrate(database: sqlite3.Connection) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    for older in range(version, store.FORMAT):
        with database:
            STEPS[older](database)
        database.execute(f"PRAGMA user_version = {older + 1}")
