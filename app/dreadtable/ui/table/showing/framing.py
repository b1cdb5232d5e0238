"""Chooses what the camera looks at. It reads only the viewer's own view, so it cannot give a secret away."""

from collections.abc import Sequence

from pygame import FRect, Rect, Vector2

from dreadtable.ui.table.pieces.camera import Shot
from dreadtable.ui.table.showing.arrangement import Arrangement

FAR, MOST_TILES = 100_000, 200
PADDING = 10  # between what is framed and a panel
LEVELS_APART = 2  # The camera uses every other level, so that less art is drawn again.
NEAR_ENOUGH = 4  # levels. It would rather stay a little too far off than keep zooming.
EVENT_NEAR_ENOUGH = 8
LOW_WINDOW_ZOOM, LOW_WINDOW_LEAST = 1.25, 0.8  # of the game's own zoom, at 150% and over
WHOLE_BOARD_ZOOM = 1.05  # for a game that has none, in a window too low for its board


class Framing:
    def __init__(self, table: Arrangement) -> None:
        self.table, self.camera, self.is_roomy = table, table.camera, table.hud.now.is_roomy
        gap = -2 * table.hud.now.b.px(PADDING)
        self._areas = [area.inflate(gap, gap) for area in table.hud.free_areas]
        is_planning = table.view.prompt is not None and table.view.prompt.secrecy == "masked"  # needs the whole board
        self.zoom = table.layout.zoom or (0 if self.is_roomy or is_planning else WHOLE_BOARD_ZOOM)

    def _fit(self, box: FRect, most: float) -> float:
        """The largest scale at which it fits clear of the panels."""
        return max(min(most, area.w / max(1, box.w), area.h / max(1, box.h)) for area in self._areas)

    def _centred(self, box: FRect, k: float, area: Rect) -> Vector2:
        """The camera's centre with `box` in the middle of `area`, or as near as will still fill that with board."""
        middle, tiles = (
            Vector2(box.center),
            [each.extent for each in self.table.board.placed[:MOST_TILES] if each.is_tile],
        )
        for axis in (0, 1):
            band = box.inflate(FAR, 0) if axis == 0 else box.inflate(0, FAR)  # A board may be any shape.
            bounds = box.unionall([tiles[index] for index in band.collidelistall(tiles)])
            reach, low, high = area.size[axis] / k / 2, bounds.topleft[axis], bounds.bottomright[axis]
            is_narrow = high - low < 2 * reach
            middle[axis] = (low + high) / 2 if is_narrow else max(low + reach, min(high - reach, middle[axis]))
        return middle + (Vector2(self.camera.window.center) - area.center) / k

    def _shot(self, level: int, box: FRect) -> Shot:
        """Centred in the largest clear area, and then moved as little as will take `box` out from under the panels."""
        k = self.camera.scale_at(level)
        ideal = self._centred(box, k, self._areas[0])
        rect = self.camera.in_window(box, Shot(level, ideal))
        roomy = [area for area in self._areas if area.w + 2 >= rect.w and area.h + 2 >= rect.h] or self._areas[:1]
        shifts = (Vector2(rect.clamp(area).center) - rect.center for area in roomy)
        return Shot(level, ideal - min(shifts, key=Vector2.length) / k)

    def _shows(self, shot: Shot, extents: Sequence[FRect]) -> bool:
        return all(self.table.is_in_sight(self.camera.in_window(extent, shot)) for extent in extents)

    def whole_board(self) -> Shot:
        is_followed = self.table.layout.zoom and self.table.view.mode != "sandbox" and not self.table.seen.closeup
        most = self.camera.scale_at(self._preferred()) + 0.001 if is_followed else self.camera.most
        return self._shot(self.camera.level_within(self._fit(self.table.bounds, most)), self.table.bounds)

    def keeping_whole(self) -> Shot | None:
        """None if where the camera is will do."""
        now, best = self.camera.shot, self.whole_board()
        return None if best.level - now.level <= NEAR_ENOUGH and self._shows(now, [self.table.bounds]) else best

    def _preferred(self) -> int:
        return self.camera.level_within(self.camera.unit * self.zoom * (1 if self.is_roomy else LOW_WINDOW_ZOOM))

    def following(self, extents: Sequence[FRect], near_enough: int | None) -> Shot | None:
        """The first of `extents` matters most. With no `near_enough`, it frames them afresh whatever is in sight."""
        now, preferred, box = self.camera.shot, self._preferred(), extents[0].unionall(extents)
        if self.table.layout.floors and self.is_roomy:  # The small floors stay in sight.
            box = self.table.bounds.union(box)
            extents = [*extents, *(each.extent for each in self.table.board.placed if each.is_tile)]
        k, least = self._fit(box, self.camera.scale_at(preferred)), self.camera.unit * self.zoom * LOW_WINDOW_LEAST
        if k < least and not self.is_roomy:  # Across a room it is better large, with arrows to the rest.
            k, box, extents = least, extents[0], extents[:1]
        level = self.camera.level_within(k + 0.001)
        level -= (level - preferred) % LEVELS_APART
        if near_enough is not None and level - near_enough <= now.level <= max(level, preferred):
            if self._shows(now, extents):
                return None
            level = min(level, now.level)
        return self._shot(level, box)
