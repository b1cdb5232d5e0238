"""Pans and zooms the board."""

from functools import lru_cache

from pygame import Rect, Vector2

STEP, FURTHEST, NEAREST = 1.18, -6, 30
MARGIN = 300
MOST_SCALE = 4.5  # beyond this a few tiles would fill the sprite cache
MOST_FOR_PLANS = 2.8  # which are larger
MOST_PIXELS = 3600  # along one piece


@lru_cache(maxsize=64)
def _scale(fitted: float, level: int) -> float:
    return round(fitted * STEP**level, 3)


class Camera:
    """Zoom goes in steps from the scale that fits the board, so that each step's art is drawn once."""

    def __init__(self) -> None:
        self.window = Rect(0, 0, 1, 1)
        self.fitted, self.level = 1.0, 0
        self.centre, self.angle = Vector2(), 0
        self.bounds = Rect(0, 0, 1, 1)
        self.most = MOST_SCALE

    @property
    def k(self) -> float:
        return _scale(self.fitted, self.level)

    def fit(self, window: Rect, bounds: Rect) -> None:
        self.window, self.bounds, self.level, self.centre = window, bounds, 0, Vector2(bounds.center)
        width, height = bounds.size[:: -1 if self.angle % 180 else 1]
        scale = min(window.width / (width + 20), window.height / (height + 22))
        self.fitted = max(0.05, min(self.most, scale))

    @property
    def origin(self) -> Vector2:
        """Where the board's (0, 0) is in the window: a whole pixel, so that the board can be scrolled."""
        return round(Vector2(self.window.center) - self.centre.rotate(self.angle) * self.k)

    def to_window(self, point: Vector2) -> Vector2:
        return point.rotate(self.angle) * self.k + self.origin

    def to_board(self, point: Vector2) -> Vector2:
        return ((point - self.origin) / self.k).rotate(-self.angle)

    def pan(self, pixels: Vector2) -> None:
        """Never so far that the board is lost from sight."""
        self.centre -= pixels.rotate(-self.angle) / self.k
        self.centre.x = max(self.bounds.left - MARGIN, min(self.bounds.right + MARGIN, self.centre.x))
        self.centre.y = max(self.bounds.top - MARGIN, min(self.bounds.bottom + MARGIN, self.centre.y))

    def zoom(self, steps: int, about: Vector2) -> None:
        fixed = self.to_board(about)
        self.level = max(FURTHEST, min(NEAREST, self.level + steps))
        while self.level > 0 and self.k > self.most:
            self.level -= 1
        self.pan(about - self.to_window(fixed))
