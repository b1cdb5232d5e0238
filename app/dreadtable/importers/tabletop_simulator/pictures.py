"""Finds a Tabletop Simulator save's pictures on this computer. Nothing is ever fetched."""

import os
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from dreadtable.errors import DreadtableError
from dreadtable.importers.cleaning_values import UNREADABLE, cause_of
from dreadtable.importers.pictures.card_sheets import SheetLayout
from dreadtable.importers.pictures.picture_files import stem_of
from dreadtable.importers.reporting import claims
from dreadtable.importers.reporting.ledger import Item
from dreadtable.packs import limits
from dreadtable.packs.formats import images
from dreadtable.packs.sources import read_file
from dreadtable.workshop.pack_draft import PackDraft

if TYPE_CHECKING:
    from PIL.Image import Image

HOMES = ("Documents/My Games/Tabletop Simulator", "Library/Tabletop Simulator", ".local/share/Tabletop Simulator")
HOSTS = ("http://cloud-3.steamusercontent.com", "https://steamusercontent-a.akamaihd.net")
UNIQUE = "{Unique}"  # ends the address of a sheet of backs, in older saves
MOST_LISTED = 200_000
BACK_COLOUR = "#3a3050"
NOT_FOUND = "a picture was not found"  # The window looks for this in a report, to offer a search of another folder.


def _cache_name(name: str) -> str:
    """A name as the cache would spell it: only its letters and digits."""
    return re.sub(r"[\W_]", "", name).casefold()


def _files(save: Path, given: Path | None) -> Iterator[Path]:
    """The files to search: those in the given folder, beside the save, and in Tabletop Simulator's caches."""
    if given:
        if not given.is_dir():
            raise DreadtableError(f"{given}: this is not a folder.")
        yield from (Path(folder, name) for folder, _, names in os.walk(given) for name in names)
    here = save.resolve().parent
    homes = (*(Path(os.path.expanduser("~"), each) for each in HOMES), here, *list(here.parents)[:4])  # noqa: PTH111
    for folder in (here, here / "Images", here / "images", *(home / "Mods" / "Images" for home in homes)):
        try:
            yield from sorted(folder.iterdir())
        except OSError:
            continue


def _names(url: str) -> list[str]:
    """The names that a file for this address could have, the likeliest first."""
    url = url.removesuffix(UNIQUE)
    languages = dict(re.findall(r"\{([\w-]+)\}([^{]+)", url))
    url = (languages.get("en") or next(iter(languages.values()), url)).strip()
    moved = [url.replace(one, other) for one in HOSTS for other in HOSTS]
    return [*map(_cache_name, (url, *moved)), _cache_name(stem_of(re.split(r"[/\\>]", unquote(url))[-1]))]


class PictureFinder:
    def __init__(self, draft: PackDraft, save: Path, folder: Path | None, items: Mapping[str, Item]) -> None:
        """`folder` is an extra one to search. `items` are the ledger's items for the pictures, by address."""
        self.draft, self.items = draft, items
        self._index: dict[str, Path] = {}
        for path in islice(_files(save, folder), MOST_LISTED):
            if path.suffix.lower() in ("", *images.SUFFIXES):
                self._index.setdefault(_cache_name(path.stem), path)
        self._kept: dict[tuple[str, SheetLayout | None, int], str] = {}
        self._sheets: dict[str, Image] = {}
        self._failures: dict[str, str] = {}  # by address, what to report on each piece that shows it
        self.shapes: dict[str, float] = {}  # each kept picture's width over its height

    def picture(self, shown_by: Item, url: object, layout: SheetLayout | None = None, cell: int = 0) -> str:
        """Copies the picture at an address into the pack, and returns its path there.

        With a `layout`, only that `cell` of the sheet is taken. A failure is reported on `shown_by`, and gives "".
        """
        if not isinstance(url, str) or not url.strip():
            return ""
        if url not in self._failures and (url, layout, cell) not in self._kept:
            self._find(url, layout, cell)
        if (url, layout, cell) not in self._kept:
            shown_by.change(self._failures[url])
        return self._kept.get((url, layout, cell), "")

    def plain_back(self) -> str:
        """A plain picture to stand in for a missing back, so that a piece that lay face down can stay face down."""
        from PIL.Image import new

        return self.draft.add_picture("plain-back", images.encode(new("RGB", (8, 8), BACK_COLOUR), exact=True))

    def _find(self, url: str, layout: SheetLayout | None, cell: int) -> None:
        path = next((self._index[name] for name in _names(url) if name and name in self._index), None)
        if path is None or not path.is_file():
            self._fail(url, f"{NOT_FOUND}, so a stand-in shows", "not found on this computer, and nothing is fetched")
            return
        try:
            kept = self._kept[url, layout, cell] = self._keep(url, path, layout, cell)
        except (images.BadPicture, limits.TooLarge) as error:
            self._fail(url, UNREADABLE, cause_of(error, path))
            return
        if url in self.items:
            self.items[url].became(claims.picture(kept))

    def _fail(self, url: str, change: str, why: str) -> None:
        self._failures[url] = change
        if url in self.items and not self.items[url].claims:
            self.items[url].leave_out(why)

    def _keep(self, url: str, path: Path, layout: SheetLayout | None, cell: int) -> str:
        if layout is None:
            data = read_file(path, limits.FILE_BYTES)
            size = images.decode(path, data, 16)[1]
        else:
            if url not in self._sheets:  # A deck needs two at a time: its faces and its backs.
                sheet = images.decode(path, read_file(path, limits.FILE_BYTES))[0]
                self._sheets = dict(list(self._sheets.items())[-1:]) | {url: sheet}
            card = self._sheets[url].crop(layout.box(cell, self._sheets[url].size))
            data, size = images.encode(card), card.size
        kept = self.draft.add_picture(str(len(self._kept) + 1), data, path)
        self.shapes[kept] = size[0] / size[1]
        return kept
