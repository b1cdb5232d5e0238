"""Looks after the save while the table is at rest: its thumbnail, and trying again when it could not be written."""

from io import BytesIO

import pygame as pg
from pygame import Surface

from dreadtable import sittings
from dreadtable.ui.table.presenter import Presenter

SIZE, EVERY_MS = (384, 216), 30_000


class Keepsake:
    def __init__(self, shown: Presenter) -> None:
        self.shown, self.store = shown, sittings.store_of(shown.sitting)
        self._revision, self._taken_at = -1, -EVERY_MS

    def update(self, still: Surface, leaving: bool = False) -> None:
        """`still` must be up to date. What only one seat may see is never pictured."""
        shown, file = self.shown, self.store.file
        if file is None or shown.apart:
            return
        file.retry()
        due = leaving or shown.app.now - self._taken_at >= EVERY_MS
        if due and self._revision != shown.sitting.revision and shown.is_painted and not shown.is_private:
            self._revision, self._taken_at, out = shown.sitting.revision, shown.app.now, BytesIO()
            rough = pg.transform.scale(still, (SIZE[0] * 3, SIZE[1] * 3))
            pg.image.save(pg.transform.smoothscale(rough, SIZE), out, "jpg")
            self.store.keep("thumbnail", out.getvalue())
