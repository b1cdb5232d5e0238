"""A game's file. It follows the journal in memory, so when it fails the game goes on, and it is tried again."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from dreadtable.errors import DreadtableError
from dreadtable.folders import home

if TYPE_CHECKING:
    from filelock import BaseFileLock

SUFFIX = ".dread"
RETRY_SECONDS = 5.0
BACKUPS, BACKUP_EVERY = 5, 40  # actions, at the least

Write = Callable[[sqlite3.Connection], None]


class InUse(DreadtableError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path}: this game is open in another window.")


def unsaved(path: Path, error: Exception) -> DreadtableError:
    return DreadtableError(f"{path}: the game could not be saved ({getattr(error, 'strerror', None) or error}).")


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _take_lock(path: Path) -> "BaseFileLock":
    """The system lets go of it when its process ends, however that happens."""
    from filelock import FileLock, Timeout  # It is slow to import, and the menu has no need of it.

    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise InUse(path) from error
    return lock


def _let_go(lock: "BaseFileLock") -> None:
    with suppress(OSError):
        Path(lock.lock_file).unlink()
    lock.release()


@contextmanager
def holding(path: Path) -> Iterator[None]:
    """For one change to a save that nobody is playing."""
    try:
        lock = _take_lock(path.resolve())
        try:
            settle(path)
            yield
        finally:
            _let_go(lock)
    except (OSError, sqlite3.Error) as error:
        raise unsaved(path, error) from error


def settle(path: Path) -> None:
    """Lets SQLite undo an action that a crash left half written, so that the file is whole without its journal."""
    if _journal(path).exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version").fetchall()
        _journal(path).unlink(missing_ok=True)


def write_whole(database: sqlite3.Connection, path: Path) -> None:
    """In one step."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        for stale in (partial, _journal(partial)):
            stale.unlink(missing_ok=True)
        with closing(sqlite3.connect(partial)) as copy:
            database.backup(copy)
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()


def beside(path: Path) -> Path:
    """A name like it that is free."""
    return next(each for n in count(2) if not (each := path.with_stem(f"{path.stem} ({n})")).exists())


def backup_folder(path: Path) -> Path:
    return home() / "backups" / f"{path.stem[:60]}-{blake2b(os.fsencode(path.resolve()), digest_size=4).hexdigest()}"


def backups_of(path: Path) -> list[Path]:
    """The newest first."""
    return sorted(backup_folder(path).glob(f"[0-9]*{SUFFIX}"), reverse=True)


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        return path.stat().st_size, path.stat().st_mtime_ns
    except OSError:
        return None


class SaveFile:
    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        """Raises `InUse`. Any other failure is only a `warning`."""
        self.path, self.database = path.resolve(), database
        self.failure = ""  # why it is not being saved
        self.connection: sqlite3.Connection | None = None
        self._lock: BaseFileLock | None = None
        self._left, self._tried = _stamp(self.path), 0.0  # how the file was when last it was ours
        self._since_backup = BACKUP_EVERY * 1000  # The first action makes one.
        self._open()

    @property
    def warning(self) -> str:
        return f"{self.failure} It goes on unsaved, until saving works again." if self.failure else ""

    def _open(self) -> None:
        self._tried = time.monotonic()
        try:
            if self._lock is None and _stamp(self.path) not in (None, self._left):  # Another window has played on.
                self.path = beside(self.path)
            self._lock = self._lock or _take_lock(self.path)
            self.path.parent.mkdir(parents=True, exist_ok=True)
            settle(self.path)
            write_whole(self.database, self.path)
            self.connection, self.failure = sqlite3.connect(self.path, check_same_thread=False), ""
        except (OSError, sqlite3.Error) as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        self.failure = self.failure or str(unsaved(self.path, error))
        if self.connection:
            with suppress(sqlite3.Error):
                self.connection.close()
        self.connection, self._tried = None, time.monotonic()

    def follow(self, write: Write) -> None:
        """`write` has been done in memory."""
        if self.connection is None:
            self.retry()
            return
        try:
            with self.connection:
                write(self.connection)
        except sqlite3.Error as error:
            self._fail(error)
            self.retry(now=True)  # A file that was moved or deleted can be written afresh at once.

    def retry(self, now: bool = False) -> None:
        if self.connection is None and (now or time.monotonic() - self._tried >= RETRY_SECONDS):
            try:
                self._open()
            except InUse:
                self.path = beside(self.path)

    def ensure_saved(self) -> bool:
        """Whether the file holds the whole game, after one more try."""
        if self.connection and _stamp(self.path) is None:  # It was deleted, or its disk taken out, since the last move.
            self._fail(FileNotFoundError("its file has gone"))
        self.retry(now=True)
        return not self.failure

    def acted(self, length: int) -> None:
        """Backups thin out as a game grows, so that what they cost an action does not."""
        self._since_backup += 1
        if self._since_backup >= max(BACKUP_EVERY, length // 25):
            self._since_backup, older = 0, backups_of(self.path)
            number = int(older[0].stem) + 1 if older and older[0].stem.isdecimal() else 1
            with suppress(OSError, sqlite3.Error):  # The save itself gives the warning.
                backup_folder(self.path).mkdir(parents=True, exist_ok=True)
                write_whole(self.database, backup_folder(self.path) / f"{number:06}{SUFFIX}")
                for stale in older[BACKUPS - 1 :]:
                    stale.unlink()

    def close(self) -> None:
        self.retry(now=True)
        if self.connection:
            self.connection.close()
        if self._lock:
            _let_go(self._lock)
        self.connection = self._lock = None
