"""The saved games in the data folder: listing, naming, copying, exporting and deleting them."""

import os
import re
import secrets
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

import msgspec
from msgspec.structs import replace

from dreadtable.errors import DreadtableError
from dreadtable.folders import home
from dreadtable.packs import gallery
from dreadtable.saves.files import SUFFIX, free_path_like, locked, write_atomically
from dreadtable.saves.reading import PICTURE, read_save
from dreadtable.saves.store import Header, Summary, optional_part, put_part, summary_in


@dataclass(frozen=True)
class SavedGame:
    """One line of the list of saved games."""

    path: Path
    when: datetime
    summary: Summary | None  # None if it cannot be read
    thumbnail: bytes = b""

    @property
    def name(self) -> str:
        return (self.summary and (self.summary.name or self.summary.title)) or self.path.stem


def folder() -> Path:
    return home() / "saves"


def bin_folder() -> Path:
    """Where deleted saves are kept, so that they can be restored."""
    return folder() / "deleted"


def new_path(game: str) -> Path:
    return folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}{SUFFIX}"


def _summary_and_thumbnail(database: sqlite3.Connection) -> tuple[Summary, bytes]:
    summary = summary_in(database)
    if not summary.game:
        setup = msgspec.json.decode(optional_part(database, "header"), type=Header).setup
        summary = replace(summary, game=setup.game, players=tuple(seat.name for seat in setup.seats))
    return summary, optional_part(database, "thumbnail")


def describe(path: Path) -> SavedGame:
    """Reads a save's summary quickly, without changing the file. It is fully checked only if the quick read fails."""
    when = datetime.fromtimestamp(path.stat().st_mtime)
    with suppress(sqlite3.Error, ValueError, msgspec.DecodeError, MemoryError, RecursionError):
        if not path.with_name(f"{path.name}-journal").exists():
            with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as database:
                # The file is unchecked, so a query could run for ever. Stop any that takes far too many steps.
                database.set_progress_handler(lambda: 1, 100_000)
                return SavedGame(path, when, *_summary_and_thumbnail(database))
    try:
        with closing(read_save(path)[1]) as database:
            return SavedGame(path, when, *_summary_and_thumbnail(database))
    except (DreadtableError, ValueError, msgspec.DecodeError, RecursionError):
        return SavedGame(path, when, None)


def describe_all(paths: Iterable[Path]) -> list[SavedGame]:
    found = []
    for path in paths:
        with suppress(OSError):  # It has just been moved.
            found.append(describe(path))
    return found


def unfinished(most: int) -> list[SavedGame]:
    """Up to `most` of the latest games that are not over."""
    found = (saved for path in paths_in(folder()) for saved in describe_all([path]))
    return list(islice((each for each in found if each.summary and not each.summary.over), most))


def is_save(path: Path) -> bool:
    """Whether the file has a save's suffix, or begins as an SQLite file does."""
    with suppress(OSError), path.open("rb") as file:
        return path.suffix.lower() == SUFFIX or file.read(16) == b"SQLite format 3\0"
    return False


def paths_in(place: Path) -> list[Path]:
    """The saves in a folder, the latest first."""
    found = []
    with suppress(OSError):
        for path in place.glob(f"*{SUFFIX}"):
            with suppress(OSError):
                if path.is_file():
                    found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def _set_name(database: sqlite3.Connection, name: str) -> None:
    with database:
        put_part(database, "summary", msgspec.json.encode(replace(summary_in(database), name=name)))


def rename(path: Path, name: str) -> None:
    """Changes the name shown in the list. The file keeps its date, which is that of the last move."""
    with locked(path), closing(read_save(path)[1]) as database:
        played = path.stat()
        _set_name(database, name)
        write_atomically(database, path)
        os.utime(path, ns=(played.st_atime_ns, played.st_mtime_ns))


def copy(path: Path, name: str | None = None) -> Path:
    """Copies a save from anywhere into the saves folder, and returns the new path."""
    header, database = read_save(path)
    with closing(database), locked(made := new_path(re.sub(r"[^\w-]", "", header.setup.game))):
        if name is not None:
            _set_name(database, name)
        write_atomically(database, made)
    return made


def export(path: Path, out: Path) -> None:
    """Writes a copy that includes the user's pictures that the game shows, so that it looks the same elsewhere."""
    header, database = read_save(path)
    with closing(database), locked(out):
        with database:
            for key in sorted({each.decode() for each in re.findall(gallery.KEY.encode(), bytes(header.content))}):
                if picture := gallery.stored(key):
                    put_part(database, PICTURE + key, picture.read_bytes())
        write_atomically(database, out)


def move(path: Path, to: Path) -> Path:
    """Moves a save to another folder, overwriting nothing. Deleting is a move to the bin, and restoring a move back."""
    with locked(path):
        to.mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(path, free_path_like(to / path.name) if (to / path.name).exists() else to / path.name))
