"""One piece as it appears in the window."""

from dataclasses import dataclass, replace

from pygame import FRect, Rect, Vector2

from dreadtable.art.faces.figures import FOOT
from dreadtable.art.pieces import CHIP, PIP, Look
from dreadtable.table.components import Component
from dreadtable.table.sight import SeenPiece
from dreadtable.ui.table.pieces.camera import Camera

SIDES = {"chip": CHIP, "tab": CHIP, "pip": PIP}  # of the forms that have one size


@dataclass(slots=True)
class Placed:
    """With a camera, `point` and `scale` are the board's, so that panning and zooming change nothing here."""

    piece: SeenPiece
    printed: Component
    look: Look
    point: Vector2
    scale: float
    camera: Camera | None = None
    shown: bool = True  # False when buried, or out of sight: it still needs a place to move from
    count: int = 0  # of the group that it tops
    is_distant: bool = False  # on a floor that is shown small
    handle: Rect | None = None  # in a panel: where it can be pointed at, which may be more or less than itself

    @property
    def on_board(self) -> bool:
        return self.camera is not None

    @property
    def at(self) -> Vector2:
        return self.camera.to_window(self.point) if self.camera else self.point

    @property
    def k(self) -> float:
        return self.scale * self.camera.k if self.camera else self.scale

    @property
    def is_tile(self) -> bool:
        return self.printed.face.style in ("room", "board")

    @property
    def is_figure(self) -> bool:
        return self.printed.face.style == "figure" and self.look.form not in ("chip", "tab")

    @property
    def extent(self) -> FRect:
        """On the board, in upright lengths. In a panel, in pixels."""
        side = SIDES.get(self.look.form)
        size = Vector2((side, side) if side else self.look.size) * self.scale
        centre = self.point.rotate(self.camera.angle) if self.camera else self.point.copy()
        if self.is_figure and self.look.face.lying:
            size = Vector2(size.y * 0.8, size.x * 0.7)
            centre.y -= 8 * self.scale
        elif self.is_figure:
            size.x *= 0.85
            centre.y -= size.y * (FOOT - 0.5)
        elif 45 < self.look.angle % 180 < 135:
            size = size.yx
        return FRect(centre - size / 2, size)

    @property
    def rect(self) -> Rect:
        return self.camera.in_window(self.extent) if self.camera else Rect(self.extent)

    def in_window(self, at: Vector2) -> "Placed":
        return replace(self, point=at, scale=self.k, camera=None, handle=None)
