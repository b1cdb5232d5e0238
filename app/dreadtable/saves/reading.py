"""Opens a save. All checks run on a copy, so a file that is refused is never touched."""

import shutil
import sqlite3
import tempfile
import zlib
from contextlib import closing
from pathlib import Path

import msgspec

from dreadtable.errors import DreadtableError
from dreadtable.folders import home
from dreadtable.saves.store import APPLICATION_ID, FORMAT, Header, Position, in_memory, part, state_crc

SUFFIX = ".dread"


def saves_folder() -> Path:
    return home() / "saves"


def recent_saves() -> list[Path]:
    saves = [path for path in saves_folder().glob(f"*{SUFFIX}") if path.is_file()]
    return sorted(saves, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def damaged(path: Path, cause: object) -> DreadtableError:
    return DreadtableError(f"{path}: this save is damaged ({cause}). It has been left as it was.")


def read_save(path: Path) -> tuple[Header, sqlite3.Connection]:
    """The header, and the whole save checked and in memory."""
    try:
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder) / "save"
            shutil.copyfile(path, copy)
            journal = path.with_name(f"{path.name}-journal")
            if journal.is_file():  # left by a crash: SQLite needs it to undo the unfinished action
                shutil.copyfile(journal, f"{copy}-journal")
            with copy.open("rb") as file:
                if file.read(16) != b"SQLite format 3\0":
                    raise DreadtableError(f"{path}: this is not a Dreadtable save, or its start is damaged.")
            with closing(sqlite3.connect(copy)) as database:
                _check_format(path, database)
                _check_rows(database)
                return msgspec.json.decode(part(database, "header"), type=Header), in_memory(database)
    except OSError as error:
        raise DreadtableError(f"{path}: the save could not be read ({error.strerror or error}).") from error
    except (sqlite3.Error, ValueError, TypeError, msgspec.DecodeError, MemoryError) as error:
        raise damaged(path, error) from error


def _check_format(path: Path, database: sqlite3.Connection) -> None:
    database.execute("PRAGMA trusted_schema = OFF")
    if database.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise DreadtableError(f"{path}: this is not a Dreadtable save.")
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise DreadtableError(f"{path}: this save is from a newer Dreadtable. Update to open it.")
    if version < 1 or database.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise ValueError("its structure is broken")
    if database.execute("SELECT 1 FROM sqlite_master WHERE type IN ('trigger', 'view')").fetchone():
        raise ValueError("it holds something other than a game")


def _check_rows(database: sqlite3.Connection) -> None:
    for data, crc in database.execute("SELECT data, crc FROM parts UNION ALL SELECT data, crc FROM log"):
        if zlib.crc32(data) != crc:
            raise ValueError("a checksum does not match")
    database.execute("SELECT name FROM parts UNION ALL SELECT id + state + note + seat FROM log").fetchall()
    numbers = []
    for number, whole, action, data, crc in database.execute("SELECT number, whole, action, data, crc FROM states"):
        if state_crc(number, whole, action, data) != crc:
            raise ValueError(f"action {number} does not match its checksum")
        numbers.append(number)
    position = msgspec.json.decode(part(database, "position"), type=Position)
    if sorted(numbers) != list(range(position.length)) or not 0 <= position.cursor < position.length:
        raise ValueError("part of its history is missing")
