"""Pans and zooms the board."""

from pygame import Rect, Vector2

STEP, FURTHEST, NEAREST = 1.18, -6, 6
MOST_SCALE = 4.5  # beyond this a few tiles would fill the sprite cache


class Camera:
    """Zoom goes in steps from the scale that fits the board, so that each step's art is drawn once."""

    def __init__(self) -> None:
        self.window = Rect(0, 0, 1, 1)
        self.fitted, self.level = 1.0, 0
        self.centre = Vector2()
        self.bounds = Rect(0, 0, 1, 1)

    @property
    def k(self) -> float:
        return round(self.fitted * STEP**self.level, 3)

    def fit(self, window: Rect, bounds: Rect) -> None:
        self.window, self.bounds, self.level, self.centre = window, bounds, 0, Vector2(bounds.center)
        scale = min(window.width / (bounds.width + 20), window.height / (bounds.height + 22))
        self.fitted = max(0.05, min(MOST_SCALE, scale))

    def to_window(self, point: Vector2) -> Vector2:
        return (point - self.centre) * self.k + Vector2(self.window.center)

    def to_board(self, point: Vector2) -> Vector2:
        return (point - Vector2(self.window.center)) / self.k + self.centre

    def pan(self, pixels: Vector2) -> None:
        """Never so far that the board is lost from sight."""
        self.centre -= pixels / self.k
        self.centre.x = max(self.bounds.left - 100, min(self.bounds.right + 100, self.centre.x))
        self.centre.y = max(self.bounds.top - 100, min(self.bounds.bottom + 100, self.centre.y))

    def zoom(self, steps: int, about: Vector2) -> None:
        fixed = self.to_board(about)
        self.level = max(FURTHEST, min(NEAREST, self.level + steps))
        while self.level > 0 and self.k > MOST_SCALE:
            self.level -= 1
        self.pan(about - self.to_window(fixed))
