"""Finds a VASSAL module's pictures, and flattens a piece's layers into one."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from dreadtable.importers.cleaning_values import UNREADABLE, cause_of
from dreadtable.importers.reporting import claims
from dreadtable.importers.reporting.ledger import Item
from dreadtable.importers.vassal.inventory import Inventory
from dreadtable.packs import limits
from dreadtable.packs.formats import images
from dreadtable.packs.sources import Source
from dreadtable.workshop.ids_and_names import printable
from dreadtable.workshop.pack_draft import PackDraft

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_PIECE = 4096  # pixels, of one put together from layers
MISSING = "a picture is not in the module, so a stand-in shows"

Size = tuple[float, float]  # in the module's pixels


class Part(NamedTuple):
    """One image of a layered picture."""

    image: str
    offset: tuple[float, float] = (0, 0)
    scale: float = 1


class Pictures:
    def __init__(self, draft: PackDraft, source: Source, inventory: Inventory) -> None:
        self.draft, self.source, self.inventory = draft, source, inventory
        self._image = lru_cache(maxsize=24)(self._decode)
        self._kept: dict[tuple[Part, ...], tuple[str, Size]] = {}
        self._failures: dict[str, str] = {}  # by image, what to report on each piece that shows it

    def _file(self, name: str) -> str:
        tries = (name, unicodedata.normalize("NFD", name), f"{name}.gif")
        return next(filter(None, (self.source.find(f"images/{each.removeprefix('/images/')}") for each in tries)), "")

    def _decode(self, name: str) -> "tuple[Image, tuple[int, int]] | None":
        if not name.strip() or name in self._failures:
            return None
        if not (file := self._file(name)):
            self._failures[name] = MISSING
            self.inventory.ledger.add("missing picture", printable(name, 200)).leave_out("it is not in the module")
            return None
        try:
            return images.decode(file, self.source.read(file), LARGEST_PIECE)
        except (images.BadPicture, limits.TooLarge) as error:
            self._failures[name] = UNREADABLE
            self.inventory.files[file].leave_out(cause_of(error, file))
            return None

    def size(self, name: str) -> Size | None:
        """An image's size in pixels, or None if it is missing or unreadable."""
        return found[1] if (found := self._image(name)) else None

    def plain(self, shown_by: Item, name: str | None) -> tuple[str, Size]:
        """As `layered`, for a single image."""
        return self.layered(shown_by, [Part(name or "")])

    def layered(self, shown_by: Item, parts: Sequence[Part]) -> tuple[str, Size]:
        """Flattens images, with later ones on top, and adds the result to the pack.

        Returns its path there, or "", and its size. An image that fails is reported on `shown_by`.
        """
        if tuple(parts) not in self._kept:
            self._kept[tuple(parts)] = self._keep(parts)
        for part in parts:
            if part.image in self._failures:
                shown_by.change(self._failures[part.image])
        return self._kept[tuple(parts)]

    def _keep(self, parts: Sequence[Part]) -> tuple[str, Size]:
        from PIL import Image

        found = [(part, *decoded) for part in parts if (decoded := self._image(part.image))]
        if not found:
            return "", (0, 0)
        width, height = (
            max(1, *(size[n] * part.scale + 2 * abs(part.offset[n]) for part, _, size in found)) for n in (0, 1)
        )
        if len(found) == 1 and found[0][0].offset == (0, 0):
            data = self.source.read(self._file(found[0][0].image))
        else:
            fit = min(1, LARGEST_PIECE / max(width, height))
            whole = Image.new("RGBA", (max(1, round(width * fit)), max(1, round(height * fit))))
            for (_, (x, y), scale), image, size in found:
                across, down = (max(1, round(side * scale * fit)) for side in size)
                left, top = (width / 2 + x) * fit - across / 2, (height / 2 + y) * fit - down / 2
                layer = image.convert("RGBA").resize((across, down))
                whole.alpha_composite(layer, (max(0, round(left)), max(0, round(top))))
            data = images.encode(whole, exact=True)
        kept = self.draft.add_picture(PurePosixPath(found[-1][0].image).stem, data)
        for part, _, _ in found:
            self.inventory.files[self._file(part.image)].became(claims.picture(kept))
        return kept, (width, height)
