"""One piece as it appears in the window."""

from dataclasses import dataclass, replace

from pygame import Rect, Vector2

from dreadtable.art.figures import FOOT
from dreadtable.art.sprites import CHIP, PIP, Look
from dreadtable.table.components import Component
from dreadtable.table.sight import SeenPiece
from dreadtable.ui.table.camera import Camera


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

    def is_near(self, point: Vector2) -> bool:
        """A quick first test, for a piece in a panel."""
        return self.point.distance_to(point) <= max(*self.look.size, CHIP) * self.scale * 1.2

    @property
    def rect(self) -> Rect:
        side = {"chip": CHIP, "tab": CHIP, "pip": PIP}.get(self.look.form)
        size, centre, k = Vector2((side, side) if side else self.look.size), self.at.copy(), self.k
        if self.is_figure and self.look.face.lying:
            size = Vector2(size.y * 0.8, size.x * 0.7)
            centre.y -= 8 * k
        elif self.is_figure:
            size.x *= 0.85
            centre.y -= size.y * (FOOT - 0.5) * k
        elif 45 < self.look.angle % 180 < 135:
            size = size.yx
        return Rect(centre - size * k / 2, size * k)

    def in_window(self, at: Vector2) -> "Placed":
        return replace(self, point=at, scale=self.k, camera=None)
