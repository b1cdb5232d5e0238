"""Reads the files of a folder or a zip, within the limits, and never a file outside it."""

import lzma
import os
import re
import stat
import struct
import unicodedata
import zipfile
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path, PurePosixPath

from dreadtable.errors import DreadtableError
from dreadtable.packs import limits
from dreadtable.packs.formats.text_encodings import encoding_of

ZIP_ERRORS = (
    zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error, OSError, EOFError, ValueError, RuntimeError,
    OverflowError,
)  # fmt: skip
SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")


def escapes_pack(name: str) -> bool:
    """Whether a path could point outside the pack on any system, since packs are shared between systems."""
    return bool(re.match(r"[/\\]|[A-Za-z]:", name)) or ".." in re.split(r"[/\\]", name) or "\0" in name


def folded(name: str) -> str:
    """A path in a form for comparing, which ignores letter case, the kind of slash and Unicode normalisation."""
    return unicodedata.normalize("NFC", str(PurePosixPath(name.replace("\\", "/")))).casefold()


def _is_hidden_or_system(name: str) -> bool:
    return any(part.startswith(".") or part.lower() in SYSTEM_FILES for part in name.split("/"))


def read_file(path: Path, most: int) -> bytes:
    """A regular file's bytes. Raises a `DreadtableError` if it is unreadable or over `most` bytes."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise DreadtableError(f"{path}: this is not a file.")
        limits.check_size(path, path.stat().st_size, most)
        return path.read_bytes()
    except FileNotFoundError as error:
        raise DreadtableError(f"{path}: not found.") from error
    except OSError as error:
        raise DreadtableError(f"{path}: the file could not be read ({error.strerror}).") from error


def fingerprint_of(folder: Path, name: str) -> str:
    """A text that changes whenever the file does."""
    facts = (folder / name).stat()
    return f"{name} {facts.st_ino} {facts.st_size} {facts.st_mtime_ns}"


class Source(ABC):
    """A set of files to read. Each is named by its path within the set, with forward slashes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.sizes: dict[str, int] = {}
        self.skipped: list[str] = []  # hidden and system files and folders
        self._total = 0

    def _list(self, name: str, size: int) -> None:
        self.sizes[name], self._total = size, self._total + size
        if len(self.sizes) > limits.FILES:
            raise limits.TooLarge(self.path, "the number of files", f"{limits.FILES:,}")
        if self._total > limits.UNPACKED_BYTES:
            raise limits.TooLarge(self.path, "unpacked size", limits.megabytes(limits.UNPACKED_BYTES))

    @cached_property
    def _by_fold(self) -> dict[str, str]:
        return {folded(name): name for name in self.sizes}

    def find(self, written: str) -> str | None:
        """The real name of a file, ignoring letter case, since the pack may come from a system that ignores it."""
        return written if written in self.sizes else self._by_fold.get(folded(written))

    def names(self, folder: str = "") -> list[str]:
        """The files in order: all of them, or those under a folder, whose name is given in lower case."""
        return sorted(name for name in self.sizes if not folder or name.casefold().startswith(f"{folder}/"))

    def label(self, name: str) -> str:
        """A file's full path, for messages."""
        return str(self.path / name)

    @abstractmethod
    def read(self, name: str, most: int = limits.FILE_BYTES) -> bytes: ...

    @abstractmethod
    def fingerprint(self, name: str) -> str:
        """A text that changes whenever the file does."""


class Folder(Source):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        root = path.resolve()
        for folder, folders, files in os.walk(path):
            self.skipped += [
                Path(folder, n).relative_to(path).as_posix() for n in (*folders, *files) if _is_hidden_or_system(n)
            ]
            folders[:] = [name for name in folders if not _is_hidden_or_system(name)]
            for each in (Path(folder, name) for name in (*folders, *files) if not _is_hidden_or_system(name)):
                if each.is_symlink() and not Path(os.path.realpath(each)).is_relative_to(root):
                    raise DreadtableError(f"{each}: this link leaves the pack. Put a copy of the file in its place.")
                if each.is_file():
                    self._list(each.relative_to(path).as_posix(), each.stat().st_size)

    def read(self, name: str, most: int = limits.FILE_BYTES) -> bytes:
        return read_file(self.path / name, most)

    def fingerprint(self, name: str) -> str:
        return fingerprint_of(self.path, name)


class LooseFiles(Source):
    """Chosen files of one folder, as if it held no others."""

    def __init__(self, *paths: Path) -> None:
        super().__init__(paths[0].parent)
        for path in paths:
            self._list(path.name, path.stat().st_size)

    def beside(self, written: str) -> str | None:
        """Finds a file that was not chosen, in the same folder or below it, ignoring letter case."""
        path = self.path
        try:
            for part in PurePosixPath(written.replace("\\", "/")).parts:
                alike = (each for each in path.iterdir() if folded(each.name) == folded(part))
                path = path / part if (path / part).exists() else next(alike, path / part)
            is_inside = path.is_file() and path.resolve().is_relative_to(self.path.resolve())
        except OSError:
            return None
        return path.relative_to(self.path).as_posix() if is_inside else None

    def read(self, name: str, most: int = limits.FILE_BYTES) -> bytes:
        return read_file(self.path / name, most)

    def fingerprint(self, name: str) -> str:
        return fingerprint_of(self.path, name)


class Zip(Source):
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        super().__init__(path)
        self._archive, entries = archive, dict[str, zipfile.ZipInfo]()
        for entry in archive.infolist():
            if escapes_pack(entry.orig_filename) or stat.S_ISLNK(entry.external_attr >> 16):
                raise DreadtableError(f"{path}: the path '{entry.filename[:80]}' leaves the pack.")
            name = _name_of(entry)
            if name in entries:
                raise DreadtableError(f"{path}: it holds two files called '{name}'.")
            if entry.filename.endswith(("/", "\\")):
                continue
            if not _is_hidden_or_system(name):
                entries[name] = entry
            elif not name.startswith("__MACOSX/"):  # macOS adds that folder when zipping, so it is not worth reporting.
                self.skipped.append(name)
        # Zipping a folder puts everything under that folder's name, so strip any folder that holds every file.
        while len({name.partition("/")[0] for name in entries}) == 1 and all("/" in name for name in entries):
            entries = {name.partition("/")[2]: entry for name, entry in entries.items()}
        self._entries = entries
        for name, entry in entries.items():
            self._list(name, entry.file_size)

    def read(self, name: str, most: int = limits.FILE_BYTES) -> bytes:
        limits.check_size(self.label(name), self.sizes[name], most)
        if self._entries[name].flag_bits & 1:
            raise DreadtableError(f"{self.path}: this zip needs a password. Unpack it first.")
        if self._entries[name].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # With other methods, zipfile cannot stop decompressing at the declared size.
            raise DreadtableError(f"{self.path}: this zip uses an unusual compression. Unpack it first.")
        try:
            with self._archive.open(self._entries[name]) as file:
                return file.read(self.sizes[name] + 1)
        except ZIP_ERRORS as error:
            raise DreadtableError(f"{self.label(name)}: this part of the zip is damaged ({error}).") from error

    def fingerprint(self, name: str) -> str:
        return f"{name} {self.sizes[name]} {self._entries[name].CRC}"


def _name_of(entry: zipfile.ZipInfo) -> str:
    """An entry's name, with its encoding detected, since macOS writes UTF-8 without setting the flag for it."""
    name = entry.filename
    if not entry.flag_bits & 0x800 and not name.isascii():
        written = name.encode("cp437")
        name = written.decode(encoding_of(written, ["cp437"]), errors="replace")
    return str(PurePosixPath(name.replace("\\", "/")))


def is_zip(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(2) == b"PK"
    except OSError:
        return False


@contextmanager
def opened(path: Path) -> Iterator[Source]:
    """A folder or a zip, as a `Source`."""
    if not path.exists():
        raise DreadtableError(f"{path}: not found.")
    if path.is_dir():
        yield Folder(path)
        return
    if not (path.is_file() and is_zip(path)):
        raise DreadtableError(f"{path}: this is not a pack: a pack is a folder or a zip.")
    limits.check_size(path, path.stat().st_size, limits.UNPACKED_BYTES)
    with ExitStack() as stack:
        try:
            archive = stack.enter_context(zipfile.ZipFile(path))
        except ZIP_ERRORS as error:
            what = "spreadsheet" if path.suffix.lower() in (".xlsx", ".xlsm") else "zip"
            raise DreadtableError(f"{path}: this {what} is damaged ({error}).") from error
        yield Zip(path, archive)
