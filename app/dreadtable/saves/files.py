"""The save file on disk: locking, atomic writes and backups.

The file only mirrors the database in memory. So if a write fails the game goes on, and the write is retried.
"""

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
BACKUPS = 5  # how many are kept
BACKUP_EVERY = 40  # the fewest actions between two

Write = Callable[[sqlite3.Connection], None]


class InUse(DreadtableError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path}: this game is open in another window.")


def save_error(path: Path, error: Exception) -> DreadtableError:
    return DreadtableError(f"{path}: the game could not be saved ({getattr(error, 'strerror', None) or error}).")


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _take_lock(path: Path) -> "BaseFileLock":
    """Locks a save, or raises `InUse`. The system releases the lock when the process ends, even by a crash."""
    from filelock import FileLock, Timeout  # It is slow to import, and the menu has no need of it.

    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise InUse(path) from error
    return lock


def _release_lock(lock: "BaseFileLock") -> None:
    with suppress(OSError):
        Path(lock.lock_file).unlink()
    lock.release()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Holds a save's lock for one change, such as a rename. Raises `InUse` if the game is being played."""
    try:
        lock = _take_lock(path.resolve())
        try:
            recover_journal(path)
            yield
        finally:
            _release_lock(lock)
    except (OSError, sqlite3.Error) as error:
        raise save_error(path, error) from error


def recover_journal(path: Path) -> None:
    """Has SQLite roll back an action that a crash left half written, so that the file no longer needs its journal."""
    if _journal(path).exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version").fetchall()
        _journal(path).unlink(missing_ok=True)


def write_atomically(database: sqlite3.Connection, path: Path) -> None:
    """Copies the database to a temporary file, then renames that over `path`."""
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


def free_path_like(path: Path) -> Path:
    """The first of `NAME (2)`, `NAME (3)` and so on that does not exist."""
    return next(each for n in count(2) if not (each := path.with_stem(f"{path.stem} ({n})")).exists())


def backup_folder(path: Path) -> Path:
    return home() / "backups" / f"{path.stem[:60]}-{blake2b(os.fsencode(path.resolve()), digest_size=4).hexdigest()}"


def backups_of(path: Path) -> list[Path]:
    """A save's backups, the newest first."""
    return sorted(backup_folder(path).glob(f"[0-9]*{SUFFIX}"), reverse=True)


def _size_and_time(path: Path) -> tuple[int, int] | None:
    try:
        return path.stat().st_size, path.stat().st_mtime_ns
    except OSError:
        return None


class SaveFile:
    """Keeps a locked file in step with a database in memory."""

    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        """Raises `InUse` if another window has the file. Any other failure only sets `warning`."""
        self.path, self.database = path.resolve(), database
        self.failure = ""  # why it is not being saved
        self.connection: sqlite3.Connection | None = None
        self._lock: BaseFileLock | None = None
        self._last_seen, self._tried = _size_and_time(self.path), 0.0  # `_last_seen` shows outside changes
        self._since_backup = BACKUP_EVERY * 1000  # The first action makes one.
        self._is_grouping = False
        self._open()

    @property
    def warning(self) -> str:
        return f"{self.failure} It goes on unsaved, until saving works again." if self.failure else ""

    def _open(self) -> None:
        self._tried = time.monotonic()
        try:
            if self._lock is None and _size_and_time(self.path) not in (
                None,
                self._last_seen,
            ):  # Another window has played on.
                self.path = free_path_like(self.path)
            self._lock = self._lock or _take_lock(self.path)
            self.path.parent.mkdir(parents=True, exist_ok=True)
            recover_journal(self.path)
            write_atomically(self.database, self.path)
            self.connection, self.failure = sqlite3.connect(self.path, check_same_thread=False), ""
        except (OSError, sqlite3.Error) as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        self.failure = self.failure or str(save_error(self.path, error))
        if self.connection:
            with suppress(sqlite3.Error):
                self.connection.close()
        self.connection, self._tried = None, time.monotonic()

    def follow(self, write: Write) -> None:
        """Repeats on the file a write that has just been made in memory."""
        if self.connection is None:
            self.retry()
            return
        try:
            write(self.connection)
            if not self._is_grouping:
                self.connection.commit()
        except sqlite3.Error as error:
            self._fail(error)
            self.retry(now=True)  # A file that was moved or deleted can be written afresh at once.

    @contextmanager
    def one_transaction(self) -> Iterator[None]:
        """Waits for the disk once, at the end, however many writes there are."""
        self._is_grouping = True
        try:
            yield
        finally:
            self._is_grouping = False
            if self.connection and self.connection.in_transaction:
                self.follow(lambda _: None)

    def retry(self, now: bool = False) -> None:
        """If saving has failed, writes the whole file again. Unless `now`, it tries only every few seconds."""
        if self.connection is None and (now or time.monotonic() - self._tried >= RETRY_SECONDS):
            try:
                self._open()
            except InUse:
                self.path = free_path_like(self.path)

    def ensure_saved(self) -> bool:
        """Whether the file holds the whole game, after one more try."""
        if (
            self.connection and _size_and_time(self.path) is None
        ):  # It was deleted, or its disk taken out, since the last move.
            self._fail(FileNotFoundError("its file has gone"))
        self.retry(now=True)
        return not self.failure

    def back_up_if_due(self, length: int) -> None:
        """Call after each action. A longer game is backed up less often, which keeps the cost per action constant."""
        self._since_backup += 1
        if self._since_backup >= max(BACKUP_EVERY, length // 25):
            self._since_backup, older = 0, backups_of(self.path)
            number = int(older[0].stem) + 1 if older and older[0].stem.isdecimal() else 1
            with suppress(OSError, sqlite3.Error):  # The save itself gives the warning.
                backup_folder(self.path).mkdir(parents=True, exist_ok=True)
                write_atomically(self.database, backup_folder(self.path) / f"{number:06}{SUFFIX}")
                for stale in older[BACKUPS - 1 :]:
                    stale.unlink()

    def close(self) -> None:
        self.retry(now=True)
        if self.connection:
            self.connection.close()
        if self._lock:
            _release_lock(self._lock)
        self.connection = self._lock = None
