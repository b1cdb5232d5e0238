"""Shows a list of thousands a page at a time, since every widget of a scene is laid out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Row
from dreadtable.ui.toolkit.scrolling import ScrollPosition
from dreadtable.ui.toolkit.text import Text

Item = TypeVar("Item")


class Pager:
    def __init__(self, size: int, position: ScrollPosition, turned: Callable[[], object]) -> None:
        self.size, self.position, self.turned = size, position, turned
        self.page = self._total = 0

    def show(self, index: int) -> None:
        """Goes to the top of the page that has that item."""
        self.page, self.position.offset = index // self.size, 0

    def page_of(self, items: Sequence[Item]) -> Sequence[Item]:
        self._total = len(items)
        self.page = max(0, min(self.page, (self._total - 1) // self.size))
        return items[self.page * self.size : (self.page + 1) * self.size]

    def controls(self) -> Row | None:
        """For the list that `page_of` was last given, unless that fits on one page."""
        if self._total <= self.size:
            return None
        first = self.page * self.size
        end = min(self._total, first + self.size)
        return Row(
            Button("{chevron_left} Previous", partial(self._turn, first - self.size), enabled=first > 0),
            Text(f"{first + 1:,} to {end:,} of {self._total:,}", "label", align="centre"),
            Button("Next {chevron_right}", partial(self._turn, end), enabled=end < self._total),
            gap=18,
            justify="centre",
        )

    def _turn(self, index: int) -> None:
        self.show(index)
        self.turned()
