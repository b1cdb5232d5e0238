"""Opens a save. All checks run on a copy, so a file that is refused is never touched."""

import shutil
import sqlite3
import tempfile
import zlib
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from dreadtable.errors import DreadtableError
from dreadtable.packs.gallery import adding_pictures
from dreadtable.saves import store
from dreadtable.saves.files import backups_of
from dreadtable.saves.migrations import migrate
from dreadtable.saves.store import APPLICATION_ID, Header, Position, in_memory, part, state_crc

PICTURE = "picture:"  # the prefix of the parts that hold an exported save's pictures
TRIES = 4  # to copy a file that another window is writing


class Damaged(DreadtableError):
    """A save failed its checks. It carries the backups that could be opened in its place."""

    def __init__(self, path: Path, cause: object) -> None:
        self.cause, self.backups = cause, backups_of(path)
        offer = f" Its backups, the newest first: {', '.join(map(str, self.backups))}" if self.backups else ""
        super().__init__(f"{path}: this save is damaged ({cause}). It has been left as it was.{offer}")


def read_save(path: Path) -> tuple[Header, sqlite3.Connection]:
    """Checks a save and migrates it. Returns its header, and a copy of its database in memory."""
    try:
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder) / "save"
            _copy(path, copy)
            with copy.open("rb") as file:
                if file.read(16) != b"SQLite format 3\0":
                    raise ValueError("it does not begin as a Dreadtable save does")
            with closing(sqlite3.connect(copy)) as database:
                _check_format(path, database)
                _check_rows(database)
                memory = in_memory(database)
            migrate(memory)
            _move_pictures_to_gallery(memory)
            return msgspec.json.decode(part(memory, "header"), type=Header), memory
    except OSError as error:
        raise DreadtableError(f"{path}: the save could not be read ({error.strerror or error}).") from error
    except (sqlite3.Error, ValueError, TypeError, msgspec.DecodeError, MemoryError, RecursionError) as error:
        raise Damaged(path, error) from error


def _copy(path: Path, copy: Path) -> None:
    """Copies a save with any journal that a crash left, which SQLite needs to roll back the unfinished action."""
    journal, copied = path.with_name(f"{path.name}-journal"), copy.with_name(f"{copy.name}-journal")
    for _ in range(TRIES):
        before = path.stat().st_mtime_ns, journal.exists()
        shutil.copyfile(path, copy)
        copied.unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            shutil.copyfile(journal, copied)
        if before == (path.stat().st_mtime_ns, copied.exists()):
            return


def _move_pictures_to_gallery(database: sqlite3.Connection) -> None:
    """An exported save carries its pictures. They go into the gallery, and out of the database."""
    rows = database.execute("SELECT name, data FROM parts WHERE name GLOB ?", (f"{PICTURE}*",))
    with suppress(DreadtableError), adding_pictures() as gallery:  # The game can be played without them.
        for name, data in rows.fetchall():
            gallery.restore(name.removeprefix(PICTURE), data)
    with database:
        removed = database.execute("DELETE FROM parts WHERE name GLOB ?", (f"{PICTURE}*",)).rowcount
    if removed:
        database.execute("VACUUM")


def _check_format(path: Path, database: sqlite3.Connection) -> None:
    database.execute("PRAGMA trusted_schema = OFF")
    if database.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise ValueError("it is not marked as a Dreadtable save")
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > store.FORMAT:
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
    misfiled = (
        "SELECT 1 FROM log WHERE seat != coalesce(json_extract(CAST(data AS TEXT), '$.seat'), 0) OR note NOT IN (0, 1)"
    )
    if database.execute(misfiled).fetchone():  # Otherwise a secret could be shown to the wrong seat
        raise ValueError("its log does not match itself")
    numbers = []
    for number, whole, action, data, crc in database.execute("SELECT number, whole, action, data, crc FROM states"):
        if state_crc(number, whole, action, data) != crc:
            raise ValueError(f"action {number} does not match its checksum")
        numbers.append(number)
    position = msgspec.json.decode(part(database, "position"), type=Position)
    if sorted(numbers) != list(range(position.length)) or not 0 <= position.cursor < position.length:
        raise ValueError("part of its history is missing")
