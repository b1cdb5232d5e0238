"""A part that takes the room that is left, whatever it holds."""

from dreadtable.art.brush import Brush
from dreadtable.ui.toolkit.widget import Size, Widget


class Fill(Widget):
    """It asks for no room, so its neighbours keep their sizes, and a long list in it is measured only once."""

    def __init__(self, child: Widget | None = None, grow: float = 1) -> None:
        super().__init__(child, grow=grow)

    def measure(self, b: Brush, room: int) -> Size:
        return 0, 0

    def narrowest(self, b: Brush) -> int:
        return 0

    def shortest(self, b: Brush, width: int) -> int:
        return 0
