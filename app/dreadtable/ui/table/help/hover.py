"""Resting the pointer on something enlarges it, or explains it."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from dreadtable.art.faces.cards import ENLARGED
from dreadtable.art.pieces import Look
from dreadtable.art.pixels import put
from dreadtable.art.theme import EMBER, MOTION
from dreadtable.protocol.odds import Odds, without_chances
from dreadtable.protocol.prompts import Option
from dreadtable.table.words import bold, in_lines, literal, plain
from dreadtable.ui.input import keys
from dreadtable.ui.table.drawing.routes import draw_dots, draw_highlight, draw_route
from dreadtable.ui.table.drawing.sight_overlay import draw_sight
from dreadtable.ui.table.hud.prompt_panel import PROMPT
from dreadtable.ui.table.pieces.highlights import Highlight
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing import gestures
from dreadtable.ui.table.showing.display import Display
from dreadtable.ui.toolkit import labels
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.tips import tip_for

FADE_MS, TIP_MS, MOST_TERMS = 100, 450, 4
USUAL_SHARE = 0.8  # of the window's height, the most that a card with a short text takes
READING_SCALE, LONG_TEXT, LONG_TEXT_SCALE = 1.15, 260, 1.5  # A long text is set smaller, so its card is larger.


class Tip(NamedTuple):
    rect: Rect
    text: str


MOST_REASONS = 5  # lines of them, over all that a click could do


class Hover:
    def __init__(
        self, display: Display, odds: Callable[[str], Odds | None], icons: Callable[[str], list[str]] = lambda _: []
    ) -> None:
        self.display, self.app, self.odds, self.icons = display, display.app, odds, icons
        self.over: Placed | Button | Tip | None = None
        self.space = ""  # the one under the pointer, with no piece in the way
        self.since, self.alpha, self.zoomed = 0, 0, False
        self._view: object = None
        self._k = display.camera.k
        self._left_at = Vector2(-1, -1)  # where the pointer was when the table last changed under it

    def update(self, over: Placed | Button | None, zoomed: bool, tip: Tip | None = None) -> bool:
        """Returns whether something is about to appear."""
        table = self.display.table
        if table.view is not self._view or table.camera.k != self._k:
            self._view, self._k, self._left_at = table.view, table.camera.k, self.app.pointer.copy()
        reading = table.view.prompt is not None and bool(table.view.prompt.reading)
        unasked = self.app.pointer == self._left_at and not zoomed
        if unasked or (isinstance(over, Placed) and reading and over.on_board):
            over = None
        space = table.spaces.at(self.app.pointer) if isinstance(over, Placed) and over.is_tile and over.on_board else ""
        self.space, self.app.dirty = space, self.app.dirty or space != self.space
        if isinstance(over, Placed) and not (table.is_readable(over) or self._hint(over)):
            over = None
        shown = over or (None if unasked or reading else tip)
        if shown != self.over:
            self.over, self.since, self.app.dirty = shown, self.app.now, True
        delay = MOTION["hover"] if over else TIP_MS
        alpha = max(0, min(255, (self.app.now - self.since - delay) * 255 // FADE_MS)) if shown else 0
        alpha = 255 if zoomed and shown else alpha
        self.app.dirty |= (alpha, zoomed) != (self.alpha, self.zoomed)
        self.alpha, self.zoomed = alpha, zoomed
        return shown is not None and alpha < 255

    # What it says

    def _hint(self, over: Placed | Button | Tip) -> str:
        table, prompt = self.display.table, self.display.view.prompt
        if isinstance(over, Tip):
            return over.text
        if isinstance(over, Button):
            hint = over.hint if over.option else keys.named(self.app.settings.keys, over.hint)
            return in_lines(hint, str(over.option and (self.odds(over.option) or "")))
        if not over.on_board and (option := table.hud.hand.option_at(self.app.pointer)):
            return option.why_not or str(self.odds(option.id) or "")
        if prompt is None or table.seen.closeup or over.printed.face.plan:
            options = []
        else:
            options = gestures.for_click(prompt, table, self.app.pointer)
        if over.is_tile:
            own = [option for option in options if self.odds(option.id)]
        else:
            own = [o for o in options if not o.why_not and any(move.piece == over.piece.id for move in o.gestures)]
        source = [f"From: {bold(over.piece.text)}"] if over.piece.kind == "die" and over.piece.text else []
        reasons = sum(len(odds.reasons) for option in own if (odds := self.odds(option.id)))
        return in_lines(*source, *(self._click(option, len(own) == 1 or reasons <= MOST_REASONS) for option in own))

    def _click(self, option: Option, with_reasons: bool) -> str:
        odds = self.odds(option.id)
        price = without_chances(option.odds) if odds else option.odds
        line = f"*Click:* {option.label} ({price})" if price else f"*Click:* {option.label}"
        return f"{line}\n{odds if with_reasons else Odds(odds.chances)}" if odds else line

    def _terms(self, look: Look) -> str:
        text = plain(look.face.text) + "".join(re.findall(r"{\w+}", look.face.text))
        meanings = [meaning for word, meaning in self.display.layout.glossary if word in text]
        return in_lines(*(meanings or self.icons(text))[:MOST_TERMS])

    # Drawing

    def _say(self, target: Surface, about: Rect, text: str) -> Rect:
        b = self.app.brush
        tip = tip_for(b, target.get_rect(), about, self.display.hud.now.names.together(text))
        tip.draw(target, b, self.app.pointer)
        return tip.rect

    def draw_odds(self, target: Surface, options: Sequence[Option]) -> None:
        """Over the hand, in one place whichever of its cards is pointed at."""
        known = [(option.label, odds) for option in options if (odds := self.odds(option.id))]
        reasons = dict.fromkeys(reason for _, odds in known for reason in odds.reasons)
        if lines := [f"{label}: {Odds(odds.chances)}" for label, odds in known]:
            self._say(target, self.display.hud.hand.area, in_lines(*lines, *reasons))

    def _draw_space(self, target: Surface) -> None:
        """Its name and, if a click would go there, the way and the price."""
        table, prompt = self.display.table, self.display.view.prompt
        area = table.spaces.area(self.space)
        words = literal(area.name) + (f" ({literal(area.sign.note)})" if area.sign else "")
        ways = [o for o in (prompt.options if prompt else ()) if o.gesture and o.gesture.target == self.space]
        for option in ways:
            assert option.gesture
            draw_highlight(target, table, Highlight(self.space, True))
            draw_route(
                target,
                table,
                table.point_of(option.gesture.piece),
                option.gesture.path,
                table.spaces.centre(self.space),
            )
            words += f". Click to go: {option.odds}" if option.odds else ". Click to go"
        if ways or area.sign or table.camera.k < table.camera.unit:  # Otherwise its name is on the map.
            label = labels.label(self.app.brush, words, "brass")
            rect = label.get_rect(center=table.spaces.centre(self.space) - (0, 24 * table.camera.k)).clamp(
                target.get_rect()
            )
            target.blit(label, rect)
            if odds := next(filter(None, (self.odds(option.id) for option in ways)), None):
                self._say(target, rect, str(odds))

    def _draw_prey(self, target: Surface, monster: Placed) -> None:
        table, prey = self.display.table, self.display.view.commentary.prey[monster.piece.id]
        for figure in (table.by_id[name] for name in prey if name in table.by_id):
            draw_dots(target, [Vector2(monster.rect.center), Vector2(figure.rect.center)], table.camera.k, EMBER)
            draw_highlight(target, table, Highlight(figure.piece.id, True, colour=EMBER))
            words = labels.label(self.app.brush, "{target} Its prey" if len(prey) == 1 else "{target} A tie", "ember")
            put(target, words, figure.rect.midtop, "midbottom")

    def _prey_line(self, monster: Placed) -> str:
        table, prey = self.display.table, self.display.view.commentary.prey.get(monster.piece.id)
        if prey is None:
            return ""
        names = [bold(role.name) for role in table.view.roles if table.seen.figure_of(role) in prey]
        return f"{{target}} As things stand it would go for {' or '.join(names) or 'nobody'}."

    def _map_to_keep_clear(self, space: str) -> list[Rect]:
        """A figure's card should not hide its line of sight. The spaces that it sees count twice."""
        table, spaces = self.display.table, self.display.table.spaces
        seen = spaces.house.ranges(space) if spaces.house else spaces.board_map.sight(space).seen
        return [table.camera.in_window(spaces.extent(name)) for name in (*spaces.board_map.spaces, *seen)]

    def _draw_card(self, target: Surface, look: Look, alpha: int, clear_of: Sequence[Rect]) -> None:
        """Beside the pointer, on the side that hides less, with its terms under it if there is room."""
        b, window, pointer = self.app.brush, target.get_rect(), self.app.pointer
        scale = LONG_TEXT_SCALE if self.zoomed or len(look.face.text) > LONG_TEXT else READING_SCALE
        tallest = window.h - b.px(20) if scale == LONG_TEXT_SCALE else window.h * USUAL_SHARE
        k = min(b.k * scale, tallest / ENLARGED[1])
        card = Rect((0, 0), Vector2(ENLARGED) * k).move_to(centery=self.display.table.clear_area.centery - b.px(60))
        near = Rect(pointer, (0, 0)).inflate(b.px(120), 0).unionall(clear_of[:1])
        sides = [card.move_to(right=near.left - b.px(16)), card.move_to(left=near.right + b.px(16))]
        sides += [card.move_to(left=window.left), card.move_to(right=window.right)]
        spots = [
            each.clamp(window.inflate(-b.px(20), -b.px(20)))
            for each in (sides if pointer.x > window.centerx else [sides[1], sides[0], *sides[2:]])
        ]
        card = min(spots, key=lambda spot: len(spot.collidelistall([near, *clear_of])))
        sprite = self.app.sprites.soon(look, k)
        sprite.surface.set_alpha(alpha)
        sprite.draw(target, card.center)
        sprite.surface.set_alpha(255)
        if terms := self._terms(look):
            box = Box(Text(terms, "small"), "tip", (14, 8)).float_at(
                b, window, card.w, midtop=(card.centerx, card.bottom + b.px(8))
            )
            if not box.rect.colliderect(card):
                box.draw(target, b, pointer)

    def draw(self, target: Surface, peeked: Look | None = None) -> None:
        table, over, hand = self.display.table, self.over, self.display.hud.hand
        if peeked:
            self._draw_card(target, peeked, 255, ())
        if self.space in table.spaces:
            self._draw_space(target)
        if over is None or not self.alpha or peeked:
            return
        hint, rect = self._hint(over), over.rect
        clear_of: list[Rect] = []
        if isinstance(over, Button) and table.hud.panel_at(Vector2(rect.center)) == PROMPT:
            rect = rect.move_to(top=table.hud.rect_of(PROMPT).top).union(rect)  # so as not to hide the question
        if isinstance(over, Placed):
            rect = over.handle or rect
            if self.display.sightlines and over.is_figure and table.spaces.of(over):
                draw_sight(target, table, table.spaces.of(over))
                clear_of += self._map_to_keep_clear(table.spaces.of(over))
            if over.piece.id in table.view.commentary.prey:
                self._draw_prey(target, over)
                clear_of += [
                    table.by_id[name].rect for name in table.view.commentary.prey[over.piece.id] if name in table.by_id
                ]
            hint = in_lines(self._prey_line(over), hint)
            card = None if over.on_board else hand.card_at(self.app.pointer)
            if card and hand.is_readable(card) and not self.zoomed:
                hint, over = in_lines(hint, self._terms(table.to_read(over))), None
        said = [self._say(target, rect, hint)] if hint else []
        if isinstance(over, Placed) and table.is_readable(over):
            self._draw_card(target, table.to_read(over), self.alpha, [rect.unionall(said), *clear_of])
