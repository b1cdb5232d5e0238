"""Rows, columns, grids and boxes."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import Literal

from msgspec.structs import replace
from pygame import Rect, Surface, Vector2

from dreadtable.art.boxes import draw_box
from dreadtable.art.brush import Brush
from dreadtable.art.theme import THEME
from dreadtable.ui.toolkit.widget import Size, Widget

Align = Literal["start", "centre", "end", "stretch"]
GAP = 10
UNLIMITED = 100_000


def share_out(room: int, natural: Sequence[int], least: Sequence[int], grow: Sequence[float]) -> list[int]:
    """Spare room goes to those that grow. When room is short the largest give way first, down to their least."""
    spare, growth = room - sum(natural), sum(grow)
    if spare >= 0:
        edges = [0, *(round(spare * so_far / growth) if so_far else 0 for so_far in accumulate(grow))]
        return [size + end - start for size, (start, end) in zip(natural, pairwise(edges), strict=True)]

    def capped(at: int) -> list[int]:
        return [min(size, max(floor, at)) for size, floor in zip(natural, least, strict=True)]

    low, high = 0, max(natural, default=0)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if sum(capped(middle)) <= room else (low, middle - 1)
    return capped(low)


def _offset(align: Align, spare: int) -> int:
    return max(0, {"centre": spare // 2, "end": spare}.get(align, 0))


def _gaps(b: Brush, gap: float, count: int) -> int:
    return round(gap * b.k) * max(0, count - 1)


class Column(Widget):
    def __init__(
        self, *children: Widget | None, gap: float = GAP, align: Align = "stretch", justify: Align = "start",
        grow: float = 0,
    ) -> None:  # fmt: skip
        """`align` places each child from left to right, and `justify` all of them from top to bottom."""
        super().__init__(*children, grow=grow)
        self.gap, self.align, self.justify = gap, align, justify

    def measure(self, b: Brush, room: int) -> Size:
        sizes = [child.size(b, room) for child in self.children]
        return max((w for w, _ in sizes), default=0), sum(h for _, h in sizes) + _gaps(b, self.gap, len(sizes))

    def shortest(self, b: Brush, width: int) -> int:
        return sum(child.shortest(b, width) for child in self.children) + _gaps(b, self.gap, len(self.children))

    def place_children(self, b: Brush) -> None:
        rect, room = self.rect, self.rect.h - _gaps(b, self.gap, len(self.children))
        sizes = [child.size(b, rect.w) for child in self.children]
        natural = [height for _, height in sizes]
        least = [child.shortest(b, rect.w) for child in self.children] if sum(natural) > room else natural
        heights = share_out(room, natural, least, [child.grow for child in self.children])
        y = rect.y + _offset(self.justify, room - sum(heights))
        for child, (width, _), height in zip(self.children, sizes, heights, strict=True):
            width = rect.w if self.align == "stretch" else width
            child.place(b, Rect(rect.x + _offset(self.align, rect.w - width), y, width, height), self.clip)
            y += height + round(self.gap * b.k)


class Row(Widget):
    def __init__(
        self, *children: Widget | None, gap: float = GAP, align: Align = "centre", justify: Align = "start",
        wrap: bool = False, grow: float = 0, line_gap: float | None = None,
    ) -> None:  # fmt: skip
        """`align` places each child from top to bottom, and `justify` all of them from left to right."""
        super().__init__(*children, grow=grow)
        self.gap, self.align, self.justify, self.wrap = gap, align, justify, wrap
        self.line_gap = gap if line_gap is None else line_gap

    def _lines(self, b: Brush, room: int) -> list[list[Widget]]:
        if not self.wrap:
            return [self.children]
        lines: list[list[Widget]] = [[]]
        used = 0
        for child in self.children:
            width = child.size(b, room)[0]
            if lines[-1] and used + width > room:
                lines.append([])
                used = 0
            lines[-1].append(child)
            used += width + round(self.gap * b.k)
        return lines

    def _widths(self, b: Brush, line: Sequence[Widget], room: int, grow: bool) -> list[int]:
        natural, free = [child.size(b, room)[0] for child in line], room - _gaps(b, self.gap, len(line))
        least = [child.narrowest(b) for child in line] if sum(natural) > free else natural
        if sum(map(min, least, natural)) > free:  # Words must be broken, sooner than run over the edge.
            least = [0 for _ in line]
        return share_out(free, natural, least, [child.grow if grow else 0 for child in line])

    def measure(self, b: Brush, room: int) -> Size:
        lines, width, height = self._lines(b, room), 0, 0
        for line in lines:
            widths = self._widths(b, line, room, grow=False)
            width = max(width, sum(widths) + _gaps(b, self.gap, len(line)))
            height += max((child.size(b, w)[1] for child, w in zip(line, widths, strict=True)), default=0)
        return width, height + _gaps(b, self.line_gap, len(lines))

    def narrowest(self, b: Brush) -> int:
        if self.wrap:
            return super().narrowest(b)
        return sum(child.narrowest(b) for child in self.children) + _gaps(b, self.gap, len(self.children))

    def shortest(self, b: Brush, width: int) -> int:
        if self.wrap:
            return self.size(b, width)[1]
        widths = self._widths(b, self.children, width, grow=True)
        return max((child.shortest(b, w) for child, w in zip(self.children, widths, strict=True)), default=0)

    def place_children(self, b: Brush) -> None:
        lines, y = self._lines(b, self.rect.w), self.rect.y
        for line in lines:
            widths = self._widths(b, line, self.rect.w, grow=True)
            heights = [child.size(b, width)[1] for child, width in zip(line, widths, strict=True)]
            tall = max(heights) if len(lines) > 1 else self.rect.h
            x = self.rect.x + _offset(self.justify, self.rect.w - sum(widths) - _gaps(b, self.gap, len(line)))
            for child, width, height in zip(line, widths, heights, strict=True):
                height = tall if self.align == "stretch" else min(tall, height)
                child.place(b, Rect(x, y + _offset(self.align, tall - height), width, height), self.clip)
                x += width + round(self.gap * b.k)
            y += tall + round(self.line_gap * b.k)


class EvenRow(Row):
    """Fills its width with children as nearly equal as their content allows. If it wraps, its lines are alike too."""

    def __init__(self, *children: Widget | None, gap: float = GAP, grow: float = 0) -> None:
        super().__init__(*children, gap=gap, align="stretch", wrap=True, grow=grow)

    def _lines(self, b: Brush, room: int) -> list[list[Widget]]:
        full = super()._lines(b, room)
        count = max(1, ceil(len(self.children) / len(full)))
        even = [self.children[first : first + count] for first in range(0, len(self.children), count)]
        widths = (sum(child.size(b, room)[0] for child in line) + _gaps(b, self.gap, len(line)) for line in even)
        return even if even and max(widths) <= room else full

    def _widths(self, b: Brush, line: Sequence[Widget], room: int, grow: bool) -> list[int]:
        natural, free = super()._widths(b, line, room, grow=False), room - _gaps(b, self.gap, len(line))
        if not grow:
            return natural
        levelled = share_out(free, [free] * len(line), natural, [0] * len(line))
        return share_out(free, levelled, levelled, [1] * len(line))  # the pixels that did not divide


class Grid(Widget):
    def __init__(
        self, *cells: Widget | None, cell: float = 0, columns: int = UNLIMITED, gap: float = GAP, grow: float = 0,
        from_end: bool = False,
    ) -> None:  # fmt: skip
        """Equal columns, as many as fit, up to `columns`. Each is at least `cell` wide, or else as the widest cell.

        With `from_end` the first row is the short one, and is widened, so that the last cell is always in the corner.
        """
        super().__init__(*cells, grow=grow)
        self.cell, self.columns, self.gap, self.from_end = cell, columns, gap, from_end

    def _column_count(self, b: Brush, room: int) -> int:
        widest = max(b.px(self.cell), self.narrowest(b)) if self.cell else Widget.measure(self, b, room)[0]
        gap = round(self.gap * b.k)
        return max(1, min(self.columns, len(self.children), (room + gap) // max(1, widest + gap)))

    def _cells(self, b: Brush, room: int) -> Iterator[Rect]:
        count, gap = self._column_count(b, room), round(self.gap * b.k)
        width, empty = (room + gap) // count - gap, -len(self.children) % count if self.from_end else 0
        heights = [0] * empty + [child.size(b, width)[1] for child in self.children]
        rows = [max(heights[first : first + count]) for first in range(0, len(heights), count)]
        tops = [0, *accumulate(height + gap for height in rows)]
        for row, column in (divmod(index, count) for index in range(empty, len(heights))):
            pitch, first = ((room + gap) // (count - empty), empty) if row == 0 else (width + gap, 0)
            yield Rect((column - first) * pitch, tops[row], pitch - gap, rows[row])

    def measure(self, b: Brush, room: int) -> Size:
        count, widest = self._column_count(b, room), max(b.px(self.cell), super().measure(b, room)[0])
        width = min(room, widest * count + _gaps(b, self.gap, count))
        return width, max((cell.bottom for cell in self._cells(b, room)), default=0)

    def shortest(self, b: Brush, width: int) -> int:
        return self.size(b, width)[1]

    def place_children(self, b: Brush) -> None:
        for child, cell in zip(self.children, self._cells(b, self.rect.w), strict=True):
            child.place(b, cell.move(self.rect.topleft), self.clip)


class Form(Widget):
    def __init__(self, *rows: tuple[Widget, Widget] | None, gap: float = GAP, grow: float = 0) -> None:
        """Labels in one column and their controls in another. A label takes at most a third of the width."""
        self.rows, self.gap = [row for row in rows if row], gap
        super().__init__(*(each for row in self.rows for each in row), grow=grow)

    def _columns(self, b: Brush, room: int) -> tuple[int, int]:
        """How wide the labels are, and where the controls begin."""
        labels = max((label.size(b, room // 3)[0] for label, _ in self.rows), default=0)
        return labels, labels + b.px(GAP * 2)

    def _heights(self, b: Brush, room: int) -> list[int]:
        labels, indent = self._columns(b, room)
        return [max(label.size(b, labels)[1], control.size(b, room - indent)[1]) for label, control in self.rows]

    def measure(self, b: Brush, room: int) -> Size:
        labels, indent = self._columns(b, room)
        width = indent + max((control.size(b, room - indent)[0] for _, control in self.rows), default=0)
        width = max(width, labels * 3)  # Any narrower, and the labels would wrap again.
        return width, sum(self._heights(b, room)) + _gaps(b, self.gap, len(self.rows))

    def narrowest(self, b: Brush) -> int:
        return super().narrowest(b) * 3 // 2 + b.px(GAP * 3)

    def shortest(self, b: Brush, width: int) -> int:
        return self.size(b, width)[1]

    def place_children(self, b: Brush) -> None:
        rect, y, (labels, indent) = self.rect, self.rect.y, self._columns(b, self.rect.w)
        for (label, control), height in zip(self.rows, self._heights(b, rect.w), strict=True):
            label.place(b, Rect(rect.x, y, labels, height), self.clip)
            control.place(b, Rect(rect.x + indent, y, rect.w - indent, height), self.clip)
            y += height + round(self.gap * b.k)


class Box(Widget):
    def __init__(
        self, child: Widget, style: str = "", padding: float | tuple[float, float] = 12, border: str = "",
        grow: float = 0,
    ) -> None:  # fmt: skip
        """Room round its child, on one of the theme's boxes if it has a `style`. A `border` is a colour."""
        super().__init__(child, grow=grow)
        self.child, self.style = child, THEME.boxes.get(style)
        self.padding = padding if isinstance(padding, tuple) else (padding, padding)
        if border and self.style:
            self.style = replace(self.style, border=border, pen=self.style.pen * 1.4)

    def _margins(self, b: Brush) -> Size:
        return round(self.padding[0] * b.k) * 2, round(self.padding[1] * b.k) * 2

    def measure(self, b: Brush, room: int) -> Size:
        across, down = self._margins(b)
        width, height = self.child.size(b, max(0, room - across))
        return width + across, height + down

    def narrowest(self, b: Brush) -> int:
        return self.child.narrowest(b) + self._margins(b)[0]

    def shortest(self, b: Brush, width: int) -> int:
        across, down = self._margins(b)
        return self.child.shortest(b, max(0, width - across)) + down

    def place_children(self, b: Brush) -> None:
        across, down = self._margins(b)
        self.child.place(b, self.rect.inflate(-across, -down), self.clip)

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        if self.style:
            draw_box(target, b, self.style, self.rect)
        super().draw(target, b, pointer)


class Sized(Widget):
    def __init__(
        self, child: Widget, width: float = 0, height: float = 0, least: float = 0, widest: float = 0, grow: float = 0
    ) -> None:
        """Its child, at least `height` tall. It is `width` wide if there is room, or between `least` and `widest`."""
        super().__init__(child, grow=grow)
        self.child, self.height, self.least, self.widest = child, height, width or least, width or widest

    def _room(self, b: Brush, room: int) -> int:
        return min(room, b.px(self.widest)) if self.widest else room

    def measure(self, b: Brush, room: int) -> Size:
        width, height = self.child.size(b, self._room(b, room))
        return max(width, min(room, round(self.least * b.k))), max(height, round(self.height * b.k))

    def narrowest(self, b: Brush) -> int:
        return self._room(b, self.child.narrowest(b))

    def shortest(self, b: Brush, width: int) -> int:
        return self.child.shortest(b, self._room(b, width))


class Layers(Widget):
    """Each child fills it, and lies over the one before."""
