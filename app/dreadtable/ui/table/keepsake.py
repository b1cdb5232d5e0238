"""Takes the save's thumbnail while the table is at rest."""

from io import BytesIO

import pygame as pg
from pygame import Surface

from dreadtable.ui.table.conduct import Conduct

SIZE, EVERY_MS = (384, 216), 30_000


class Keepsake:
    def __init__(self, conduct: Conduct) -> None:
        self.conduct, self.shown = conduct, conduct.shown
        self._changes, self._taken_at = -1, -EVERY_MS

    def update(self, still: Surface, leaving: bool = False) -> None:
        """`still` must be up to date. What only one seat may see is never pictured."""
        shown = self.shown
        due = shown.status.saved and (leaving or shown.app.now - self._taken_at >= EVERY_MS)
        if due and self._changes != self.conduct.changes and shown.is_painted and not shown.is_private:
            self._changes, self._taken_at, out = self.conduct.changes, shown.app.now, BytesIO()
            rough = pg.transform.scale(still, (SIZE[0] * 3, SIZE[1] * 3))
            pg.image.save(pg.transform.smoothscale(rough, SIZE), out, "jpg")
            self.conduct.owner.keep("thumbnail", out.getvalue())
