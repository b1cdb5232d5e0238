"""Resting the pointer on something enlarges it, or explains it."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from dreadtable.art import furniture
from dreadtable.art.cards import ENLARGED
from dreadtable.art.pixels import put
from dreadtable.art.sprites import Look
from dreadtable.art.theme import BONE, BRASS, MOTION
from dreadtable.protocol.odds import Odds, without_chances
from dreadtable.protocol.prompts import Option
from dreadtable.table.words import bold, literal, plain
from dreadtable.ui.app import App
from dreadtable.ui.input import keys
from dreadtable.ui.old_widgets import Button
from dreadtable.ui.table import answers, popups
from dreadtable.ui.table.arrangement import Arrangement
from dreadtable.ui.table.lights import Light, draw_light, draw_route
from dreadtable.ui.table.painter import draw_enlarged
from dreadtable.ui.table.placed import Placed
from dreadtable.ui.table.sight_overlay import draw_sight

FADE_MS, TIP_MS, MOST_TERMS = 100, 450, 5


class Tip(NamedTuple):
    rect: Rect
    text: str


class Hover:
    def __init__(
        self, app: App, odds: Callable[[str], Odds | None], icons: Callable[[str], list[str]] = lambda _: []
    ) -> None:
        self.app, self.odds, self.icons = app, odds, icons
        self.over: Placed | Button | Tip | None = None
        self.space = ""  # the one under the pointer, with no piece in the way
        self.since = 0
        self._table: Arrangement | None = None
        self._left_at = Vector2(-1, -1)  # where the pointer was when the table last changed under it
        self.alpha, self.zoomed = 0, False

    def update(self, table: Arrangement, over: Placed | Button | None, zoomed: bool, tip: Tip | None = None) -> bool:
        """Returns whether something is about to appear."""
        if self._table is None or table.view is not self._table.view:
            self._table, self._left_at = table, self.app.pointer.copy()
        reading = table.view.prompt is not None and bool(table.view.prompt.reading)
        unasked = self.app.pointer == self._left_at and not zoomed
        if isinstance(over, Placed) and (unasked or (reading and over.on_board)):
            over = None
        space = table.spaces.at(self.app.pointer) if isinstance(over, Placed) and over.is_tile else ""
        self.space, self.app.dirty = space, self.app.dirty or space != self.space
        if isinstance(over, Placed) and not (table.is_readable(over) or self._hint(table, over)):
            over = None
        shown = over or (None if unasked or reading else tip)
        if shown != self.over:
            self.over, self.since = shown, self.app.now
        delay = MOTION["hover"] if over else TIP_MS
        alpha = max(0, min(255, (self.app.now - self.since - delay) * 255 // FADE_MS)) if shown else 0
        alpha = 255 if zoomed and shown else alpha
        self.app.dirty |= (alpha, zoomed) != (self.alpha, self.zoomed)
        self.alpha, self.zoomed = alpha, zoomed
        return shown is not None and alpha < 255

    def _hint(self, table: Arrangement, over: Placed | Button | Tip) -> str:
        if isinstance(over, Tip):
            return over.text
        if isinstance(over, Button):
            hint = over.hint if over.option else keys.named(self.app.settings.keys, over.hint)
            return "\n".join(filter(None, (hint, str(over.option and (self.odds(over.option) or "")))))
        if over.piece.id.startswith("offer:"):
            return str(self.odds(over.piece.id.removeprefix("offer:")) or "")
        prompt = table.view.prompt
        if prompt and over.is_tile and not over.printed.face.plan and not table.closeup:
            risky = [o for o in answers.for_click(prompt, table, self.app.pointer) if self.odds(o.id)]
            return "\n".join(self._click(option, len(risky) < 3) for option in risky)
        options = (
            answers.for_click(prompt, table, self.app.pointer) if prompt and not (over.is_tile or table.closeup) else []
        )
        own = [o for o in options if not o.why_not and any(move.piece == over.piece.id for move in o.gestures)]
        source = [f"From: {bold(over.piece.text)}"] if over.piece.kind == "die" and over.piece.text else []
        return "\n".join(source + [self._click(option, len(own) < 3) for option in own])

    def _click(self, option: Option, with_reasons: bool) -> str:
        if odds := self.odds(option.id):
            price = without_chances(option.odds)
            return (
                f"*Click:* {option.label}{f' ({price})' * bool(price)}\n{odds if with_reasons else Odds(odds.chances)}"
            )
        return f"*Click:* {option.label}" + f" ({option.odds})" * bool(option.odds)

    def draw_odds(self, target: Surface, table: Arrangement, options: Sequence[Option]) -> None:
        """Over the prompt, in one place whichever of them is pointed at."""
        known = [(option.label, odds) for option in options if (odds := self.odds(option.id))]
        reasons = dict.fromkeys(reason for _, odds in known for reason in odds.reasons)
        if lines := [f"{label}: {Odds(odds.chances)}" for label, odds in known]:
            b, at = table.frame.b, Vector2(table.frame.prompt.midtop)
            popups.remark(b, target.get_rect(), at, "\n".join([*lines, *reasons]), colour=BRASS).draw(target, b, at)

    def _draw_glossary(self, target: Surface, table: Arrangement, text: str) -> None:
        """Over the tray, unless that is what is being looked at."""
        rect, b = table.frame.styled("tray"), table.frame.b
        lines = [meaning for word, meaning in table.frame.layout.glossary if word in text]
        lines = (lines or self.icons(text))[:MOST_TERMS]
        if lines and rect and not rect.collidepoint(self.app.pointer):
            words = b.paragraph("\n".join(lines), 17, BONE, (rect.w / b.k - 28, rect.h / b.k - 20))
            rect = Rect(rect.topleft, (rect.w, words.height + b.px(20)))
            target.blit(furniture.plate(b, table.frame.units(rect), "#171211fa", 10, BRASS), rect)
            put(target, words, b.at((14, 10)) + rect.topleft, "topleft")

    def _draw_space(self, target: Surface, table: Arrangement) -> None:
        """Its name and, if a click would go there, the way and the price."""
        prompt, b, area = table.view.prompt, table.frame.b, table.spaces.area(self.space)
        words = literal(area.name) + (f" ({literal(area.sign.note)})" if area.sign else "")
        target.set_clip(table.frame.board)
        ways = [o for o in (prompt.options if prompt else ()) if o.gesture and o.gesture.target == self.space]
        for option in ways:
            assert option.gesture
            draw_light(target, table, Light(self.space, True))
            start, end = table.point_of(option.gesture.piece), table.spaces.centre(self.space)
            draw_route(target, table, start, option.gesture.path, end)
            words += f". Click to go: {option.odds}" if option.odds else ". Click to go"
        label = b.grown.text(words, 17, BONE, "bold")
        at = table.spaces.centre(self.space) - Vector2(0, 40 * table.camera.k)
        rect = label.get_rect(center=at).inflate(b.px(22), b.px(4)).clamp(table.frame.board)
        target.blit(furniture.plate(b, table.frame.units(rect), "#100d0cf0", 13, BRASS), rect)
        put(target, label, rect.center)
        target.set_clip(None)
        if odds := next(filter(None, (self.odds(option.id) for option in ways)), None):
            at = Vector2(rect.midtop) + b.at((0, 16))
            popups.remark(b, target.get_rect(), at, str(odds), colour=BRASS).draw(target, b, at)

    def draw(
        self, target: Surface, table: Arrangement, peeked: Look | None, sightlines: bool, clear: Rect | None = None
    ) -> None:
        """A tip keeps out of `clear`."""
        b, window, pointer = table.frame.b, target.get_rect(), self.app.pointer
        # Large, on the far side from the pointer, and always inside the window.
        floating = Rect((0, 0), b.at(ENLARGED) * max(1.5, b.text_scale)).move_to(centery=table.frame.board.centery)
        floating.x = int(pointer.x - floating.w - b.px(140) if pointer.x > window.centerx else pointer.x + b.px(140))
        floating.clamp_ip(window.inflate(-b.px(40), -b.px(40)))
        if peeked:
            draw_enlarged(target, self.app.sprites, floating, peeked)
        if self.space in table.spaces:
            self._draw_space(target, table)
        if self.over is None or not self.alpha or peeked:
            return
        if sightlines and isinstance(self.over, Placed) and self.over.is_figure and table.spaces.of(self.over):
            draw_sight(target, table, table.spaces.of(self.over))
        if isinstance(self.over, Placed) and table.is_readable(self.over):
            rect, look = table.frame.preview, table.detailed(self.over)
            if self.zoomed or rect is None or b.text_scale > 1.3:
                rect = floating
            elif rect.collidepoint(pointer):
                rect = rect.move(-rect.w - b.px(12), 0)
            elif self.alpha == 255 and table.frame.styled("preview") is None:  # or the log would peep round it
                target.blit(furniture.plate(b, table.frame.units(rect), "#171211", 8), rect)
            draw_enlarged(target, self.app.sprites, rect, look, self.alpha)
            self._draw_glossary(target, table, plain(look.face.text) + "".join(re.findall(r"{\w+}", look.face.text)))
        if hint := self._hint(table, self.over):
            rect = self.over.rect
            tip = popups.remark(b, window, b.at((0, 14)) + rect.midtop, hint, colour=BRASS)
            if tip.rect.bottom > rect.top:  # There is no room above.
                tip.rect = tip.rect.move_to(top=rect.bottom + b.px(12)).clamp(window)
            if clear and tip.rect.colliderect(clear):
                above = clear.top > tip.rect.h
                tip.rect = tip.rect.move_to(top=clear.top - tip.rect.h if above else clear.bottom).clamp(window)
            tip.draw(target, b, pointer)
