"""The store of users' pictures, in the data folder.

Each picture is stored once, under a key made of its hash and size. It stays after its pack is removed, so that saved
games can still show it.
"""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

import msgspec

from dreadtable.errors import DreadtableError
from dreadtable.folders import home
from dreadtable.packs.formats import images
from dreadtable.packs.scratch_folders import remove_abandoned, scratch_folder
from dreadtable.packs.sources import Source, fingerprint_of

SMALL, LARGEST = 320, 4096  # pixels along the longer side
MOST_INDEXED = 60_000
KEY = r"[0-9a-f]{32}-[1-9][0-9]{0,8}x[1-9][0-9]{0,8}"
_KEY = re.compile(KEY)


def _folder() -> Path:
    return home() / "pictures"


def _short_hash(fingerprint: str) -> str:
    return blake2b(fingerprint.encode(errors="replace"), digest_size=12).hexdigest()


def size_of(key: str) -> tuple[int, int]:
    """A picture's width and height in pixels, read from its key."""
    width, height = key.partition("-")[2].split("x") if _KEY.fullmatch(key) else (1, 1)
    return int(width), int(height)


def stored(key: str, small: bool = False) -> Path | None:
    """The file for a key, or None. A key may come from a save, so it is validated before it is used as a path."""
    path = _folder() / (f"{key}.small" if small else key)
    return path if _KEY.fullmatch(key) and path.is_file() else None


class Gallery:
    """A batch of pictures being added to the store. They stay in a temporary folder until `commit`."""

    def __init__(self) -> None:
        self._cleanup = ExitStack()
        self._new: list[str] = []  # the names of the files that are waiting
        self._new_index_entries: dict[str, str] = {}
        self._added: dict[str, str] = {}  # keys by hash

    @cached_property
    def _pending_folder(self) -> Path:
        return self._cleanup.enter_context(scratch_folder(_folder()))

    @cached_property
    def _index(self) -> dict[str, str]:
        """Keys by file fingerprint, so that opening a pack again decodes no pictures."""
        try:
            return msgspec.json.decode((_folder() / "index.json").read_bytes(), type=dict[str, str])
        except (OSError, ValueError, msgspec.DecodeError):
            return {}

    def add_file(self, source: Source, name: str) -> str:
        """Adds one of a pack's pictures and returns its key. A file that is unchanged since last time is not read."""
        fingerprint = _short_hash(source.fingerprint(name))
        known = self._index.get(fingerprint, "")
        if stored(known) and stored(known, small=True):
            return known
        if fingerprint not in self._new_index_entries:
            self._new_index_entries[fingerprint] = self.add(source.label(name), source.read(name))
        return self._new_index_entries[fingerprint]

    def record_copy(self, source: Source, name: str, folder: Path) -> None:
        """Notes that a picture just added has been copied to `folder`, so that the copy need not be decoded."""
        fingerprint = _short_hash(source.fingerprint(name))
        if key := self._new_index_entries.get(fingerprint) or self._index.get(fingerprint):
            self._new_index_entries[_short_hash(fingerprint_of(folder, name))] = key

    def add(self, label: object, data: bytes) -> str:
        """Adds a picture with its thumbnail, and returns its key. `label` names it in errors."""
        digest = blake2b(data, digest_size=16).hexdigest()
        if digest in self._added:
            return self._added[digest]
        small, (width, height) = images.decode(label, data, SMALL)
        key = self._added[digest] = f"{digest}-{width}x{height}"
        is_drawing = images.kind_of(data) == "svg"  # An SVG is always rendered again: the fonts may have changed.
        if stored(key) and stored(key, small=True) and not is_drawing:
            return key
        if max(width, height) > LARGEST or is_drawing:
            data = images.encode(images.decode(label, data, LARGEST)[0])
        self._write(key, data, images.encode(small))
        return key

    def restore(self, key: str, data: bytes) -> None:
        """Adds a picture from an exported save under its old key, unless the store already has that key."""
        if _KEY.fullmatch(key) and not stored(key):
            self._write(key, data, images.encode(images.decode(key, data, SMALL)[0]))

    def _write(self, key: str, data: bytes, small: bytes) -> None:
        try:
            (self._pending_folder / key).write_bytes(data)
            (self._pending_folder / f"{key}.small").write_bytes(small)
            self._new += [key, f"{key}.small"]
        except OSError as error:
            raise DreadtableError(f"{_folder()}: a picture could not be kept there ({error.strerror}).") from error

    def commit(self) -> None:
        """Moves the new pictures into the store."""
        for name in dict.fromkeys(self._new):
            (self._pending_folder / name).replace(_folder() / name)
        if self._new_index_entries:
            with suppress(OSError):  # The index only saves time.
                index = dict(list((self._index | self._new_index_entries).items())[-MOST_INDEXED:])
                (self._pending_folder / "index").write_bytes(msgspec.json.encode(index))
                (self._pending_folder / "index").replace(_folder() / "index.json")

    def close(self) -> None:
        self._cleanup.close()


def remove_abandoned_pictures() -> None:
    """Deletes pictures that a killed import left uncommitted."""
    remove_abandoned(_folder())


@contextmanager
def adding_pictures() -> Iterator[Gallery]:
    """A `Gallery` whose pictures are committed if the block ends without an error, and discarded otherwise."""
    gallery = Gallery()
    try:
        yield gallery
        gallery.commit()
    finally:
        gallery.close()
