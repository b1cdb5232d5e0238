"""The store of users' pictures. Each is kept once, under a hash, and outlives its pack, so that saves keep theirs."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

import msgspec

from dreadtable.errors import DreadtableError
from dreadtable.folders import home
from dreadtable.packs import images
from dreadtable.packs.scratch import scratch_folder, sweep
from dreadtable.packs.sources import Source, stamp_of

SMALL, LARGEST = 320, 4096  # pixels along the longer side
MOST_INDEXED = 60_000
KEY = r"[0-9a-f]{32}-[1-9][0-9]{0,8}x[1-9][0-9]{0,8}"
_KEY = re.compile(KEY)


def _folder() -> Path:
    return home() / "pictures"


def _short(stamp: str) -> str:
    return blake2b(stamp.encode(errors="replace"), digest_size=12).hexdigest()


def size_of(key: str) -> tuple[int, int]:
    width, height = key.partition("-")[2].split("x") if _KEY.fullmatch(key) else (1, 1)
    return int(width), int(height)


def stored(key: str, small: bool = False) -> Path | None:
    """A key may come from a save, so it is never trusted to be a name."""
    path = _folder() / f"{key}{'.small' * small}"
    return path if _KEY.fullmatch(key) and path.is_file() else None


class Gallery:
    """Pictures taken in wait apart, until all that they came with has been accepted."""

    def __init__(self) -> None:
        self._closing = ExitStack()
        self._new: list[str] = []  # the names of the files that are waiting
        self._learnt: dict[str, str] = {}
        self._added: dict[str, str] = {}  # keys by hash

    @cached_property
    def _waiting(self) -> Path:
        return self._closing.enter_context(scratch_folder(_folder()))

    @cached_property
    def _index(self) -> dict[str, str]:
        """Keys by a file's stamp, so that a second opening decodes nothing."""
        try:
            return msgspec.json.decode((_folder() / "index.json").read_bytes(), type=dict[str, str])
        except (OSError, ValueError, msgspec.DecodeError):
            return {}

    def take(self, source: Source, name: str) -> str:
        stamp = _short(source.stamp(name))
        known = self._index.get(stamp, "")
        if stored(known) and stored(known, small=True):
            return known
        if stamp not in self._learnt:
            self._learnt[stamp] = self.add(source.label(name), source.read(name))
        return self._learnt[stamp]

    def know_copy(self, source: Source, name: str, folder: Path) -> None:
        """A picture just taken has been copied to another folder."""
        stamp = _short(source.stamp(name))
        if key := self._learnt.get(stamp) or self._index.get(stamp):
            self._learnt[_short(stamp_of(folder, name))] = key

    def add(self, label: object, data: bytes) -> str:
        digest = blake2b(data, digest_size=16).hexdigest()
        if digest in self._added:
            return self._added[digest]
        small, (width, height) = images.decode(label, data, SMALL)
        key = self._added[digest] = f"{digest}-{width}x{height}"
        is_drawing = images.kind_of(data) == "svg"  # drawn afresh, as the fonts may have changed
        if stored(key) and stored(key, small=True) and not is_drawing:
            return key
        if max(width, height) > LARGEST or is_drawing:
            data = images.encode(images.decode(label, data, LARGEST)[0])
        self._keep(key, data, images.encode(small))
        return key

    def restore(self, key: str, data: bytes) -> None:
        """One that another computer's gallery kept. It never takes the place of one that is here."""
        if _KEY.fullmatch(key) and not stored(key):
            self._keep(key, data, images.encode(images.decode(key, data, SMALL)[0]))

    def _keep(self, key: str, data: bytes, small: bytes) -> None:
        try:
            (self._waiting / key).write_bytes(data)
            (self._waiting / f"{key}.small").write_bytes(small)
            self._new += [key, f"{key}.small"]
        except OSError as error:
            raise DreadtableError(f"{_folder()}: a picture could not be kept there ({error.strerror}).") from error

    def accept(self) -> None:
        for name in dict.fromkeys(self._new):
            (self._waiting / name).replace(_folder() / name)
        if self._learnt:
            with suppress(OSError):  # The index only saves time.
                index = dict(list((self._index | self._learnt).items())[-MOST_INDEXED:])
                (self._waiting / "index").write_bytes(msgspec.json.encode(index))
                (self._waiting / "index").replace(_folder() / "index.json")

    def clear_up(self) -> None:
        self._closing.close()


def sweep_gallery() -> None:
    sweep(_folder())


@contextmanager
def hanging() -> Iterator[Gallery]:
    gallery = Gallery()
    try:
        yield gallery
        gallery.accept()
    finally:
        gallery.clear_up()
