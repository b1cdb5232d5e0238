"""Pans, zooms and glides over the board.

An upright point is one of the board's, turned as the view is, so that only a scale and a shift make it the window's.
"""

import math
from typing import NamedTuple

from pygame import FRect, Rect, Vector2

STEP, NOTCH = 1.042, 4  # Zoom goes in levels, so that each level's art is drawn once. A wheel's notch is several.
MARGIN = 300
LEAST_ZOOM, FURTHER_THAN_WHOLE = 0.05, 6 * NOTCH
MOST_ZOOM = 4.5  # beyond this a few tiles would fill the sprite cache
MOST_FOR_PLANS = 2.8  # which are larger
MOST_PIXELS = 3600  # along one piece


class Shot(NamedTuple):
    level: int
    centre: Vector2  # the upright point at the middle of the window


class Camera:
    def __init__(self) -> None:
        self._paused_at: int | None = None
        self.window, self.unit = Rect(0, 0, 1, 1), 1.0  # `unit` is the scale at level 0
        self.level, self.angle, self.centre = 0, 0, Vector2()
        self.k = 1.0  # pixels to a length of the board. During a glide it is between two levels
        self.bounds, self.most = FRect(0, 0, 1, 1), MOST_ZOOM
        self.destination: Shot | None = None
        self.glide_asked_at = 0
        self._start_k, self._start, self._began, self._length = 1.0, Vector2(), 0, 1

    def scale_at(self, level: int) -> float:
        return round(self.unit * STEP**level, 3)

    def level_within(self, k: float) -> int:
        """The nearest whose scale is at most `k`."""
        k = max(LEAST_ZOOM, min(self.most, k))
        return math.floor(math.log(k / self.unit, STEP) + 1e-6)

    @property
    def shot(self) -> Shot:
        """Where it is, or where it is gliding to."""
        return self.destination or Shot(self.level, self.centre.copy())

    @property
    def widest_k(self) -> float:
        """The least scale between here and where it will rest."""
        return min(self._start_k, self.scale_at(self.destination.level)) if self.destination else self.k

    def origin_for(self, centre: Vector2, k: float) -> Vector2:
        """Where the board's (0, 0) is in the window: a whole pixel, so that the board can be scrolled."""
        return round(self.window.center - centre * k)

    @property
    def origin(self) -> Vector2:
        return self.origin_for(self.centre, self.k)

    def to_window(self, point: Vector2) -> Vector2:
        return point.rotate(self.angle) * self.k + self.origin

    def to_board(self, point: Vector2) -> Vector2:
        return ((point - self.origin) / self.k).rotate(-self.angle)

    def in_window(self, upright: FRect, shot: Shot | None = None) -> Rect:
        k = self.scale_at(shot.level) if shot else self.k
        origin = self.origin_for(shot.centre, k) if shot else self.origin
        return Rect(Vector2(upright.topleft) * k + origin, Vector2(upright.size) * k)

    def cut_to(self, shot: Shot) -> None:
        self.level, self.centre, self.k = shot.level, shot.centre.copy(), self.scale_at(shot.level)
        self.destination = None

    def glide_to(self, shot: Shot, now: int, length: int) -> None:
        if length <= 0:
            self.cut_to(shot)
            return
        self._start_k, self._start, self._began, self._length = self.k, self.centre.copy(), now, length
        self.destination, self.glide_asked_at, self._paused_at = shot, now, None

    def put_off_glide(self, now: int) -> None:
        """It stays where it is for the next frame."""
        self._paused_at = now if self.destination else None

    def update(self, now: int) -> bool:
        """Whether it has moved."""
        if self.destination is None:
            return False
        if self._paused_at is not None:
            self._began, self._paused_at = self._began + now - self._paused_at, None
            return True
        t = (now - self._began) / self._length
        if t >= 1:
            self.cut_to(self.destination)
        else:
            eased = t * t * (3 - 2 * t)
            self.centre = self._start.lerp(self.destination.centre, eased)
            self.k = self._start_k + (self.scale_at(self.destination.level) - self._start_k) * eased
        return True

    def stop(self) -> None:
        """Where it is, at the nearest level."""
        if self.destination:
            self.cut_to(Shot(self.level_within(self.k * math.sqrt(STEP)), self.centre))

    def pan(self, pixels: Vector2) -> None:
        """Never so far that the board is lost from sight."""
        self.stop()
        centre, reach = (
            self.centre - pixels / self.k,
            self.bounds.inflate(MARGIN * 2, MARGIN * 2).union(FRect(self.centre, (0, 0))),
        )
        self.centre = Vector2(max(reach.left, min(reach.right, centre.x)), max(reach.top, min(reach.bottom, centre.y)))

    def zoom(self, notches: int, about: Vector2) -> None:
        self.stop()
        fixed, whole = self.to_board(about), min(self.window.w / self.bounds.w, self.window.h / self.bounds.h)
        furthest = min(self.level, self.level_within(whole) - FURTHER_THAN_WHOLE)
        level = max(furthest, min(self.level_within(self.most), self.level + notches * NOTCH))
        self.cut_to(Shot(level, self.centre))
        self.pan(about - self.to_window(fixed))
