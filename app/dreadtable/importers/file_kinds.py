"""Tells what kind of file or folder a user has given us, mostly from its content."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from dreadtable.errors import DreadtableError
from dreadtable.importers.card_import import spreadsheets_in
from dreadtable.importers.request import ImportRequest
from dreadtable.importers.spreadsheets import grids
from dreadtable.importers.vassal.importer import build_file
from dreadtable.packs.formats import images
from dreadtable.packs.reading import MANIFEST, is_yaml, manifest_of
from dreadtable.packs.sources import LooseFiles, Source, is_zip, opened

Kind = Literal["pack", "spreadsheet", "picture", "pictures", "tts", "vassal"]


SPREADSHEETS = (*grids.SUFFIXES, ".txt")  # In a folder, a .txt is more likely notes.


_VTT_ASSET = re.compile(r"assets/-?[0-9]+_[0-9]+")


def kind_of(path: Path) -> Kind:
    """Which importer a path needs. Raises an error that says why, if none can read it."""
    if path.is_dir() or is_zip(path):
        with opened(path) as source:
            if manifest_of(source):
                return "pack"
            if build_file(source):
                return "vassal"
            if other := _other_tabletop(path, source):
                raise DreadtableError(f"{path}: this is a game from {other}, whose files cannot be imported.")
            return "spreadsheet" if source.find("[Content_Types].xml") or source.find("mimetype") else "pictures"
    if not path.is_file():
        raise DreadtableError(f"{path}: {'this is not a file' if path.exists() else 'not found'}.")
    try:
        with path.open("rb") as file:
            start = file.read(20_000)
    except OSError as error:
        raise DreadtableError(f"{path}: the file could not be read ({error.strerror}).") from error
    text = start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if images.kind_of(start) or path.suffix.lower() in images.SUFFIXES:
        return "picture"
    if path.name.lower() == MANIFEST:
        return "pack"
    if text.startswith(b"<") and b"VASSAL." in text:
        return "vassal"
    if path.suffix.lower() == ".json" or (text.startswith(b"{") and path.suffix.lower() not in SPREADSHEETS):
        return "tts"
    if path.suffix.lower() in SPREADSHEETS or (text and b"\0" not in start and not path.suffix):
        return "spreadsheet"
    if path.suffix.lower() in (".zip", ".vmod"):
        raise DreadtableError(f"{path}: this zip is damaged: it does not begin as one.")
    kinds = "a pack, a spreadsheet, a picture, a Tabletop Simulator save or a VASSAL module"
    advice = " For a pack, give its folder." if is_yaml(path.name) else ""
    raise DreadtableError(f"{path}: this is not {kinds}.{advice}")


def _other_tabletop(path: Path, source: Source) -> str:
    """The name of the unsupported tabletop that it comes from, or "".

    Such a file is refused, because importing only its pictures would give a heap of cards with numbers for names.
    """
    top = [name for name in source.names() if "/" not in name and name.endswith(".json")]
    if path.suffix.lower() == ".pcio" or "widgets.json" in top:
        return "PlayingCards.io (.pcio)"
    if path.suffix.lower() in (".vtt", ".vttc", ".vtts") or (top and any(map(_VTT_ASSET.fullmatch, source.names()))):
        return "VirtualTabletop (.vtt)"
    return ""


@contextmanager
def files_of(path: Path, *others: Path) -> Iterator[Source]:
    """The files in a folder or zip, or else just the files given."""
    if path.is_dir() or is_zip(path):
        with opened(path) as source:
            yield source
    else:
        yield LooseFiles(path, *others)


@contextmanager
def card_files(request: ImportRequest) -> Iterator[tuple[Source, list[str]]]:
    """The request's files, and the names of those that are spreadsheets."""
    if kind_of(request.path) == "spreadsheet":
        source = LooseFiles(request.path, *request.others)
        yield source, list(dict.fromkeys([request.path.name, *spreadsheets_in(source)]))
    else:
        with files_of(request.path, *request.others) as files:
            yield files, spreadsheets_in(files)
