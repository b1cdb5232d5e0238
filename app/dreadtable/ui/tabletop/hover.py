"""Resting the pointer on something enlarges it, or explains it."""

from pygame import Rect, Surface

from dreadtable.ui.app import App
from dreadtable.ui.art.cards import ENLARGED
from dreadtable.ui.art.sprites import Look
from dreadtable.ui.tabletop import answers, popups
from dreadtable.ui.tabletop.arrangement import Arrangement
from dreadtable.ui.tabletop.painter import draw_enlarged, is_readable
from dreadtable.ui.tabletop.placed import Placed
from dreadtable.ui.theme import BRASS, MOTION
from dreadtable.ui.widgets import Button

FADE_MS = 100


class Hover:
    def __init__(self, app: App) -> None:
        self.app = app
        self.over: Placed | Button | None = None
        self.since = 0
        self.alpha, self.zoomed = 0, False

    def update(self, table: Arrangement, over: Placed | Button | None, zoomed: bool) -> bool:
        """Returns whether something is about to appear."""
        if isinstance(over, Placed) and not (is_readable(over) or self._hint(table, over)):
            over = None
        if over != self.over:
            self.over, self.since = over, self.app.now
        alpha = max(0, min(255, (self.app.now - self.since - MOTION["hover"]) * 255 // FADE_MS)) if over else 0
        alpha = 255 if zoomed and over else alpha
        self.app.dirty |= (alpha, zoomed) != (self.alpha, self.zoomed)
        self.alpha, self.zoomed = alpha, zoomed
        return over is not None and alpha < 255

    def _hint(self, table: Arrangement, over: Placed | Button) -> str:
        if isinstance(over, Button):
            return over.hint
        prompt = table.view.prompt
        option = answers.for_click(prompt, table, self.app.pointer) if prompt and not over.is_tile else None
        if option is None or option.why_not or option.gesture is None or option.gesture.piece != over.piece.id:
            return ""
        return f"*Click:* {option.label}" + (f"\n{option.odds}" if option.odds else "")

    def draw(self, target: Surface, table: Arrangement, peeked: Look | None) -> None:
        b, window, pointer = table.frame.b, target.get_rect(), self.app.pointer
        # Large, on the far side from the pointer, and always inside the window.
        floating = Rect((0, 0), b.at(ENLARGED) * 1.5).move_to(centery=table.frame.board.centery)
        floating.x = int(pointer.x - floating.w - b.px(140) if pointer.x > window.centerx else pointer.x + b.px(140))
        floating.clamp_ip(window.inflate(-b.px(40), -b.px(40)))
        if peeked:
            draw_enlarged(target, self.app.sprites, floating, peeked)
        if self.over is None or not self.alpha or peeked:
            return
        if isinstance(self.over, Placed) and is_readable(self.over):
            rect = floating if self.zoomed else table.frame.styled("preview") or floating
            draw_enlarged(target, self.app.sprites, rect, self.over.look, self.alpha)
        if hint := self._hint(table, self.over):
            rect = self.over.rect
            at = b.at((0, 100)) + rect.midbottom if rect.y < b.px(60) else b.at((0, 14)) + rect.midtop
            popups.remark(b, window, at, hint, colour=BRASS).draw(target, b, pointer)
