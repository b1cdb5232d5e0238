"""Takes the save's thumbnail while the table is at rest."""

from io import BytesIO

import pygame as pg

from dreadtable.ui.table.commands.commands import Commands
from dreadtable.ui.table.drawing.renderer import Renderer

SIZE, EVERY_MS = (384, 216), 30_000


class Thumbnail:
    def __init__(self, commands: Commands, renderer: Renderer) -> None:
        self.commands, self.display, self.renderer = commands, commands.display, renderer
        self._changes, self._taken_at = -1, -EVERY_MS

    def update(self, leaving: bool = False) -> None:
        """What only one seat may see is never pictured."""
        display, changes = self.display, self.commands.host.changes
        is_due = display.status.saved and (leaving or display.app.now - self._taken_at >= EVERY_MS)
        if is_due and self._changes != changes and not display.is_private and (still := self.renderer.at_rest()):
            self._changes, self._taken_at, out = changes, display.app.now, BytesIO()
            rough = pg.transform.scale(still, (SIZE[0] * 3, SIZE[1] * 3))
            pg.image.save(pg.transform.smoothscale(rough, SIZE), out, "jpg")
            self.commands.owner.keep("thumbnail", out.getvalue())
