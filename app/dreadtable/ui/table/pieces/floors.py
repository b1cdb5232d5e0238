"""Shows one floor of a building large, and the others small in a column beside it."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from dreadtable.ui.table.pieces.placed import Placed

SMALL, SIGN, GAP = 0.3, 0.62, 22  # A floor's sign shrinks less, so that it can still be read.


def _move(floor: Sequence[Placed], to: Vector2, scale: float, angle: int) -> FRect:
    """Its top left corner goes `to` an upright point. Returns the room that it now takes."""
    ground = [each.extent for each in floor if each.is_tile or each.printed.face.style == "sign"]
    was = ground[0].unionall(ground)
    for placed in floor:
        placed.point = ((placed.point.rotate(angle) - was.topleft) * scale + to).rotate(-angle)
        placed.scale *= max(scale, SIGN) if placed.printed.face.style == "sign" else scale
        placed.is_distant = scale < 1
        if placed.is_distant and placed.printed.face.style == "sign":
            placed.point -= Vector2(0, GAP / 3)
    return FRect(to, Vector2(was.size) * scale)


def focus_on(floors: Sequence[Sequence[Placed]], large: int, angle: int) -> None:
    corner = Vector2(_move(floors[large], Vector2(), 1, angle).right + GAP, GAP / 2)
    for floor in (*floors[:large], *floors[large + 1 :]):
        corner.y = _move(floor, corner.copy(), SMALL, angle).bottom + GAP * 0.8
