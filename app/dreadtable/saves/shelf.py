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
from dreadtable.saves.files import SUFFIX, beside, holding, write_whole
from dreadtable.saves.reading import PICTURE, read_save
from dreadtable.saves.store import Header, Summary, optional_part, put_part, summary_in


@dataclass(frozen=True)
class Saved:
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
    return folder() / "deleted"


def new_path(game: str) -> Path:
    return folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}{SUFFIX}"


def _glance(database: sqlite3.Connection) -> tuple[Summary, bytes]:
    summary = summary_in(database)
    if not summary.game:
        setup = msgspec.json.decode(optional_part(database, "header"), type=Header).setup
        summary = replace(summary, game=setup.game, players=tuple(seat.name for seat in setup.seats))
    return summary, optional_part(database, "thumbnail")


def describe(path: Path) -> Saved:
    """At a glance, without touching it. Only opening it checks the whole."""
    when = datetime.fromtimestamp(path.stat().st_mtime)
    with suppress(sqlite3.Error, ValueError, msgspec.DecodeError, MemoryError, RecursionError):
        if not path.with_name(f"{path.name}-journal").exists():
            with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as database:
                database.set_progress_handler(
                    lambda: 1, 100_000
                )  # It is unchecked, and a glance takes far fewer steps.
                return Saved(path, when, *_glance(database))
    try:
        with closing(read_save(path)[1]) as database:
            return Saved(path, when, *_glance(database))
    except (DreadtableError, ValueError, msgspec.DecodeError, RecursionError):
        return Saved(path, when, None)


def described(paths: Iterable[Path]) -> list[Saved]:
    found = []
    for path in paths:
        with suppress(OSError):  # It has just been moved.
            found.append(describe(path))
    return found


def unfinished(most: int) -> list[Saved]:
    """The latest games that are not over, however many have been finished since."""
    found = (saved for path in paths_in(folder()) for saved in described([path]))
    return list(islice((each for each in found if each.summary and not each.summary.over), most))


def is_save(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return path.suffix.lower() == SUFFIX or file.read(16) == b"SQLite format 3\0"
    return False


def paths_in(place: Path) -> list[Path]:
    """The latest first."""
    found = []
    with suppress(OSError):
        for path in place.glob(f"*{SUFFIX}"):
            with suppress(OSError):
                found += [(path.stat().st_mtime_ns, path)] * path.is_file()
    return [path for _, path in sorted(found, reverse=True)]


def _named(database: sqlite3.Connection, name: str) -> None:
    with database:
        put_part(database, "summary", msgspec.json.encode(replace(summary_in(database), name=name)))


def rename(path: Path, name: str) -> None:
    """Its date stays that of the last move."""
    with holding(path), closing(read_save(path)[1]) as database:
        played = path.stat()
        _named(database, name)
        write_whole(database, path)
        os.utime(path, ns=(played.st_atime_ns, played.st_mtime_ns))


def copy(path: Path, name: str | None = None) -> Path:
    """Into the list, from anywhere."""
    header, database = read_save(path)
    with closing(database), holding(made := new_path(re.sub(r"[^\w-]", "", header.setup.game))):
        if name is not None:
            _named(database, name)
        write_whole(database, made)
    return made


def export(path: Path, out: Path) -> None:
    """With the pictures that it shows."""
    header, database = read_save(path)
    with closing(database), holding(out):
        with database:
            for key in sorted({each.decode() for each in re.findall(gallery.KEY.encode(), bytes(header.content))}):
                if picture := gallery.stored(key):
                    put_part(database, PICTURE + key, picture.read_bytes())
        write_whole(database, out)


def move(path: Path, to: Path) -> Path:
    """Deleting is only a move to the bin, and restoring a move back."""
    with holding(path):
        to.mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(path, beside(to / path.name) if (to / path.name).exists() else to / path.name))
