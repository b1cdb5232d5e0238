"""Brings a save of an earlier format up to date, in memory. The file is rewritten only when the game is played on."""

import sqlite3
from collections.abc import Callable

from dreadtable.saves import store

# Each turns a save of that format into one of the next. tests/saves/kept holds a save of every game in every format.
STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {}


def migrate(database: sqlite3.Connection) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    for older in range(version, store.FORMAT):
        with database:
            STEPS[older](database)
        database.execute(f"PRAGMA user_version = {older + 1}")
