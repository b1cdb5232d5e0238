"""Divides the window between the panels, the prompt and the board."""

from collections.abc import Collection, Iterator

from pygame import Rect, Vector2

from dreadtable.art.brush import Brush
from dreadtable.table.layout import Layout, Panel, Place

TOP_BAR, EDGE, GAP = 54, 18, 12
FAR_HEIGHT, TAB_HEIGHT = 78, 36
NEAR_WIDTH, NEAR_HEIGHT, PROMPT_HEIGHT = 1092, 170, 48
STAGE_SHARE = 0.5  # of the interface's scale, as the stage takes its room from the board


def _share(panels: list[Panel], start: float, room: float) -> Iterator[tuple[Panel, float, float]]:
    spare = room - sum(panel.length for panel in panels) - GAP * (len(panels) - 1)
    for panel in panels:
        length = panel.length or spare / sum(not other.length for other in panels)
        yield panel, start, length
        start += length + GAP


class Frame:
    def __init__(self, b: Brush, extent: Vector2, layout: Layout, folded: Collection[str], page: str = "") -> None:
        self.b, self.layout = b, layout
        self.panels: dict[str, Rect] = {}  # a folded dock's panels are absent
        top, bottom = TOP_BAR + 16, extent.y - 14
        widths = dict(zip(("left", "right"), layout.widths, strict=True))
        left = EDGE if "left" in folded else EDGE + widths["left"] + 20
        right = extent.x - (EDGE if "right" in folded else EDGE + widths["right"] + 24)
        self.page = page or next((panel.page for panel in layout.panels if panel.page), "")
        self.tabs: Rect | None = None  # the strip above the panel that has pages
        for dock, x in (("left", EDGE), ("right", extent.x - EDGE - widths["right"])):
            panels = [p for p in layout.panels if p.dock == dock and dock not in folded and p.page in ("", self.page)]
            for panel, y, length in _share(panels, top, bottom - top):
                tab = TAB_HEIGHT * bool(panel.page)
                self.panels[panel.id] = b.rect(x, y + tab, widths[dock], length - tab)
                self.tabs = b.rect(x, y - 2, widths[dock], tab - 4) if tab else self.tabs
        far = [panel for panel in layout.panels if panel.dock == "far"]
        span = min(right - left, NEAR_WIDTH)
        for panel, x, length in _share(far, (left + right - span) / 2, span):
            self.panels[panel.id] = b.rect(x, top, length, FAR_HEIGHT)
        board_top = top + FAR_HEIGHT + 6 if far else TOP_BAR + 4
        width = min(right - left, NEAR_WIDTH + 300)
        grown, line = 1 + (b.text_scale - 1) * STAGE_SHARE, PROMPT_HEIGHT * b.text_scale
        self.near = Brush(b.k * grown, b.text_scale / grown)  # for what is on the stage
        near, near_top = (left + right - width) / 2, extent.y - NEAR_HEIGHT * grown - 8
        for panel, x, length in _share([panel for panel in layout.panels if panel.dock == "near"], near, width):
            self.panels[panel.id] = b.rect(x, near_top, length, NEAR_HEIGHT * (grown if panel.style == "stage" else 1))
        self.prompt = b.rect(near, near_top - line - 6, width, line)
        self.board = b.rect(left - 10, board_top, right - left + 20, near_top - line - board_top - 9)
        self.stage = self.styled("stage") or Rect(0, 0, 0, 0)

    def styled(self, style: str) -> Rect | None:
        return next((self.panels.get(panel.id) for panel in self.layout.panels if panel.style == style), None)

    @property
    def preview(self) -> Rect | None:
        """With no panel of its own, an enlarged card covers the log, or the page that is open in its place."""
        paged = (self.panels[panel.id] for panel in self.layout.panels if panel.page and panel.id in self.panels)
        return self.styled("preview") or next(paged, None)

    def place(self, place: Place) -> Rect | None:
        panel = self.panels.get(place.panel)
        return self.b.rect(*place.rect).move(panel.topleft) if panel else None

    def panel_at(self, point: Vector2) -> str:
        return next((name for name, rect in self.panels.items() if rect.collidepoint(point)), "")

    def units(self, rect: Rect) -> tuple[float, float]:
        return rect.width / self.b.k, rect.height / self.b.k
