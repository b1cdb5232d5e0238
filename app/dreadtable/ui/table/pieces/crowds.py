"""Finds room in one space for its figures and tokens, so that none hides another. All is in upright lengths."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

GAP, WIDEST_GAP = 2, 26
LEAST_SCALE, LEAST_TOKEN_SCALE, SHRINK = 0.45, 0.55, 0.93
SPILL = 0.08  # of a space that is too small for its crowd, added at each try


class Item(NamedTuple):
    width: float
    height: float
    least_scale: float = 0  # The acting figure stays large, however many stand round it.


class Standing(NamedTuple):
    """Where an item goes, from the corner of its space."""

    x: float  # its middle
    bottom: float
    scale: float


def _token_grid(tokens: Sequence[Item], scale: float, room: FRect, beside: bool) -> tuple[list[Standing], FRect] | None:
    """Along the top, or down the left side. Also the room that is left."""
    if not tokens:
        return [], room
    width, height = (max(sides) * scale + GAP for sides in zip(*(token[:2] for token in tokens), strict=True))
    along = min(len(tokens), int(room.h // height if beside else room.w // width))
    if along < 1:
        return None
    deep = math.ceil(len(tokens) / along)
    cells = (divmod(index, along) if beside else divmod(index, along)[::-1] for index in range(len(tokens)))
    found = [Standing(room.x + (x + 0.5) * width, room.y + (y + 1) * height, scale) for x, y in cells]
    if beside:
        rest = FRect(room.x + deep * width, room.y, room.w - deep * width, room.h)
    else:
        rest = FRect(room.x, room.y + deep * height, room.w, room.h - deep * height)
    return (found, rest) if rest.w >= 0 and rest.h >= 0 else None


def _splits(figures: Sequence[Item]) -> Iterator[list[Sequence[Item]]]:
    """Into one rank, then two, and so on."""
    for ranks in range(1, len(figures) + 1):
        ends = [round(len(figures) * rank / ranks) for rank in range(ranks + 1)]
        yield [figures[ends[rank] : ends[rank + 1]] for rank in range(ranks)]


def _ranks(figures: Sequence[Item], scale: float, room: FRect, headroom: float) -> list[Standing] | None:
    def scale_of(figure: Item) -> float:
        return max(scale, figure.least_scale)

    for ranks in _splits(figures):
        widths = [sum(each.width * scale_of(each) + GAP for each in rank) for rank in ranks]
        heights = [max(each.height * scale_of(each) for each in rank) + GAP for rank in ranks]
        if sum(heights) > room.h + headroom:
            return None
        if max(widths) > room.w:
            continue
        found, bottom = [], min(room.centery - sum(heights) / 2, room.bottom - sum(heights))
        for rank, width, height in zip(ranks, widths, heights, strict=True):
            gap = GAP + min(WIDEST_GAP, (room.w - width) / len(rank))
            x, bottom = room.centerx - (width + (gap - GAP) * len(rank)) / 2, bottom + height
            for each in rank:
                found.append(Standing(x + (each.width * scale_of(each) + gap) / 2, bottom, scale_of(each)))
                x += each.width * scale_of(each) + gap
        return found
    return None if figures else []


@lru_cache(maxsize=512)
def stand(
    size: tuple[float, float], headroom: float, figures: tuple[Item, ...], tokens: tuple[Item, ...]
) -> tuple[list[Standing], list[Standing]]:
    """As large as they fit. Heads may rise `headroom` above the space; only a crush spills over its other sides."""
    room, scale = FRect((0, 0), size), 1.0
    acting = max((each.height * each.least_scale + GAP for each in figures), default=0)
    headroom = max(headroom, acting - room.h)
    while True:
        for beside in (False, True):
            if grid := _token_grid(tokens, max(LEAST_TOKEN_SCALE, round(scale**0.6, 2)), room, beside):
                standing = _ranks(figures, scale, grid[1], headroom if beside or not tokens else 0)
                if standing is not None:
                    return standing, grid[0]
        if scale * SHRINK >= LEAST_SCALE:
            scale = round(scale * SHRINK, 2)
        else:
            room = room.inflate(room.w * SPILL, room.h * SPILL)
