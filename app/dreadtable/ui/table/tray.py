"""A row of dice whose sources are named: where each die lies, and the labels under them."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import Rect, Vector2

from dreadtable.art.brush import Brush
from dreadtable.table.sight import SeenPiece

HEADING, LABEL = 24, 20
PITCH, LETTER, GAP = 54, 7.4, 10


class Lot(NamedTuple):
    source: str
    span: Rect  # under its dice
    dice: list[tuple[SeenPiece, Vector2]]
    scale: float


def lots(b: Brush, pieces: Sequence[SeenPiece], zone: Rect) -> list[Lot]:
    """Dice shrink before their labels do. A piece that is only lent to the tray is labelled by its kind."""
    groups = [
        (source, list(dice))
        for source, dice in groupby(pieces, lambda p: p.text if p.kind == "die" else f"Your {p.kind}s")
    ]
    room, pitch = zone.width / b.k - 8, min(PITCH, zone.height / b.k - HEADING - LABEL + 4)

    def widths(each: float) -> list[float]:
        return [max(each * len(dice), min(96, LETTER * len(source))) + GAP for source, dice in groups]

    while pitch > 32 and sum(widths(pitch)) > room:
        pitch -= 2
    squeeze = min(1, room / sum(widths(pitch)))
    found, left, middle = [], zone.x + b.px(6), zone.y + (HEADING + pitch / 2 + 2) * b.k
    for (source, dice), width in zip(groups, widths(pitch), strict=True):
        span = Rect(left, middle + pitch * b.k / 2, (width - GAP) * squeeze * b.k, b.px(LABEL))
        step = min(pitch * b.k, span.w / len(dice))
        spots = [(die, Vector2(span.centerx + (n - (len(dice) - 1) / 2) * step, middle)) for n, die in enumerate(dice)]
        found.append(Lot(source, span, spots, b.k * max(26, pitch * squeeze) / PITCH * 0.94))
        left += round(width * squeeze * b.k)
    return found
