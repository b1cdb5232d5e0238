"""Puts the panels at the window's edges, and says what they leave free for the board."""

from functools import cached_property, partial
from typing import Protocol

from pygame import Rect, Surface, Vector2

from dreadtable.art.brush import Brush
from dreadtable.art.faces import hand_cards
from dreadtable.art.pieces import Look
from dreadtable.table.layout import STAGE
from dreadtable.ui.table.hud import log_panel
from dreadtable.ui.table.hud.hand import PRICE_HEIGHT, TALLEST, Hand
from dreadtable.ui.table.hud.moment_panel import MOMENT, large_card, moment_panel
from dreadtable.ui.table.hud.sheets import Sheets
from dreadtable.ui.table.hud.situation import LOG, Situation, Staged
from dreadtable.ui.table.hud.slots import PieceHolder, Track, Zone
from dreadtable.ui.table.hud.story_page import PAGE_NAME, story_page
from dreadtable.ui.table.hud.timed import Timed
from dreadtable.ui.table.hud.tray import tray
from dreadtable.ui.toolkit import scrolling
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box, Column, Row, Sized
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.ui.toolkit.scrolling import END, Scroll, ScrollPosition
from dreadtable.ui.toolkit.widget import Spacer, Widget

MARGIN, GAP = 10, 8
SEATS, TRACKS, SHEET, LARGE, OPENED, PAGE, TOLD_CARD = 250, 330, 384, (384, 480), 980, 860, 250  # widths
LOW_SEATS, LOW_TRACKS, LOW_SHEET = 204, 226, 330
MOST_COVERED, NARROWEST_HAND = 0.299, 620  # of the window; a longer hand is tucked together to keep within it
OPENED_LOG, MOST_THRIFT = 560, 4
SHORT_PAGE = 0.4  # of the window's height
OPENED_NAME, DRAWN_NAME = "opened", "drawn"
DRAWING = ("draw", "reveal", "story")  # cues


class Controls(Protocol):
    """The parts that a game and its replay do not share."""

    def top_bar(self, now: Situation) -> Widget: ...

    def prompt(self, now: Situation) -> Widget: ...

    def is_prompt_wide(self, now: Situation) -> bool:
        """Whether it lies along the bottom, and not in the corner."""


def told_card(now: Situation) -> str:
    """The card that the event tells of, or else the one that the question is about."""
    seen, view = now.seen, now.view
    pieces = (seen.by_id[name] for name in now.story.about if name in seen.by_id)
    told = next((each.id for each in pieces if seen.printed(each).face.style != "figure"), "")
    piece = seen.by_id.get(told or (view.prompt.focus if view.prompt else "") or view.commentary.focus)
    return piece.id if piece and piece.component and seen.face_to_read(piece).text and not now.is_spread else ""


def _has_track(panels: list[Widget | None]) -> bool:
    return any(isinstance(each, Track) for panel in panels if panel for each in panel.walk())


class Hud:
    def __init__(self, now: Situation, controls: Controls) -> None:
        self.now, self._controls = now, controls
        self._build()
        while now.is_a_turn and now.is_roomy and not now.is_spread and now.thrift < MOST_THRIFT and self._spare() < 0:
            now.thrift += 1
            self._build()

    def _build(self) -> None:
        now, controls = self.now, self._controls
        self._told = "" if now.thrift or now.is_staging else told_card(now)
        self.hand = Hand(now, "" if now.is_roomy or self._is_drawn() else self._told)
        self._sheets = Sheets(now, {placed.piece.id for placed in self.hand.pieces})
        self.root: Widget
        if now.staged and now.is_staging:
            self.root = Column(Box(controls.top_bar(now), padding=MARGIN), *self._staged(now.staged), gap=0)
        else:
            self.root = Box(Column(controls.top_bar(now), self._below_top_bar().growing(), gap=GAP), padding=MARGIN)
        self.root.place(now.b, now.window, now.window)
        widgets = list(self.root.walk())
        self.buttons = [each for each in widgets if isinstance(each, Button)]
        self.zones = {each.place_id: each for each in widgets if isinstance(each, Zone)}
        self.holders = [each for each in widgets if isinstance(each, PieceHolder)]
        self.timed = [each for each in widgets if isinstance(each, Timed)]
        self._scrolls = [each for each in widgets if isinstance(each, Scroll)]
        self.named = [each for each in widgets if each.name]
        self._panels = {each.name[6:]: each for each in self.named if each.name.startswith("panel:")}
        self.hidden: set[str] = set()  # panels that have made way for a drag
        self._fit_hand()

    # Building

    def _below_top_bar(self) -> Widget:
        now = self.now
        prompt, is_wide = self._controls.prompt(now), self._controls.is_prompt_wide(now)
        log = None if now.choices.opened == LOG or now.is_cramped or now.thrift >= 3 else log_panel.latest(now)
        talk = _Stacked(log, prompt, now.window.h * 2 // 3)
        centre, hand = self._centrepiece(), self.hand if self.hand.cards or self.hand.is_drop_zone else None
        left, right = self._spread_sides() if now.is_spread else self._sides()
        if is_wide and now.is_roomy:
            middle = Column(centre or Spacer(), hand, Row(talk, justify="centre", align="end"), gap=GAP, grow=1)
            return Row(left, middle, right, gap=GAP, align="stretch")
        corner = Column(right, Spacer(), talk, gap=GAP, align="end")
        if now.is_roomy:
            return Row(left, Column(centre or Spacer(), hand, gap=GAP, grow=1), corner, gap=GAP, align="stretch")
        return Row(
            Column(centre or Row(left, align="stretch", grow=1), hand, gap=GAP, grow=1),
            corner,
            gap=GAP,
            align="stretch",
        )

    def _staged(self, staged: Staged) -> tuple[Widget, Widget | None]:
        """Of the other panels, only what a choice is made with stays in sight."""
        now, hand = self.now, self.hand if self.hand.cards else None
        places = map(now.seen.kit.places.get, now.wanted if now.is_roomy else now.wanted_without_buttons)
        wanted = {place.panel for place in places if place and place.shown != "hand"}
        sheets = (self._sheets.small(each) for each in now.seen.layout.panels if each.id in wanted)
        below = Row(
            *(Sized(each, TRACKS if _has_track([each]) else SEATS) for each in sheets if each),
            hand and hand.growing(),
            gap=GAP,
            align="end",
        )
        panel = moment_panel(now, staged, self._controls.prompt(now))
        middle = Column(panel if now.is_roomy else panel.growing(), justify="centre", grow=1)
        return middle, Box(below, padding=MARGIN) if below.children else None

    def _rail(self, name: str, width: float, panels: list[Widget | None]) -> Widget | None:
        column = Column(*panels, gap=GAP - 2)
        return Sized(Scroll(column, self.now.choices.scrolls[name]), width) if column.children else None

    def _sides(self) -> tuple[Widget, Widget | None]:
        now, sheets = self.now, self._sheets
        panels = now.seen.layout.panels
        large = next((sheets.large(each) for each in panels if now.large and each.seat == now.large.number), None)
        others = [panel for panel in panels if not (now.large and panel.seat == now.large.number)]
        seats = [sheets.small(panel) for panel in others if panel.style == "seat"]
        tracks = [sheets.small(panel) for panel in others if panel.style != "seat"]
        tracks.insert(1 if now.is_roomy else 0, tray(now))
        right = self._rail("right", TRACKS if now.is_roomy or _has_track(tracks) else LOW_TRACKS, tracks)
        if not now.is_roomy:
            width, row = (
                LOW_SHEET if _has_track([large, *seats]) else LOW_SEATS,
                Row(*seats, gap=4, wrap=True, align="start"),
            )
            return Column(
                self._rail("left", width, [large, row] if now.is_cramped else [large, *seats]), align="start"
            ), right
        rail, card = self._rail("left", SEATS, seats), self._told_card()
        large = large and Sized(large, least=LARGE[0], widest=LARGE[1])
        left = Column(rail, card, Spacer(), large, gap=GAP, align="start")
        if card and left.size(now.b, now.window.w)[1] > now.window.h - now.b.px(90):
            left = Column(Row(rail, card, gap=GAP, align="start"), Spacer(), large, gap=GAP, align="start")
        return left, right

    def _spread_sides(self) -> tuple[Widget, Widget | None]:
        now, panels = self.now, self.now.seen.layout.panels
        seats: list[Widget | None] = [self._sheets.spread(panel) for panel in panels if panel.style == "seat"]
        rest = [
            self._sheets.spread(panel)
            for style in ("enemy", "stock", "track", "story")
            for panel in panels
            if panel.style == style
        ]
        if not rest:  # A game with no referee has only names and a tray.
            return Column(self._rail("left", SEATS if now.is_roomy else LOW_SEATS, [*seats, tray(now)])), None
        if not now.is_roomy:
            return Column(self._rail("left", LOW_SHEET, [*seats, tray(now), *rest])), None
        right = self._rail("right", SHEET, [tray(now), *rest])
        return Column(self._rail("left", SHEET, seats)), right and Column(right)

    def _told_card(self) -> Widget | None:
        now, piece = self.now, self.now.seen.by_id.get(self._told)
        is_in_hand = any(card.placed.piece.id == self._told for card in self.hand.cards)
        if piece is None or is_in_hand or self._is_reading() or self._is_drawn():
            return None
        face = now.seen.face_to_read(piece)
        size = TOLD_CARD, min(460, hand_cards.height_needed(face, TOLD_CARD) + 110)
        look = Look(face, size, "hand", printed_size=now.seen.printed(piece).size)

        def paint(target: Surface, b: Brush, rect: Rect) -> None:
            now.sprites.soon(look, b.k).draw(target, rect.center)

        return Picture(size, paint).named("panel:card")

    def _is_drawn(self) -> bool:
        """Whether the told card has just been drawn or played, and so has the middle of the screen."""
        saying = self.now.story.saying
        return saying is not None and saying.cue in DRAWING and self._told in self.now.story.about

    def _is_reading(self) -> bool:
        return bool(self.now.view.prompt and self.now.view.prompt.reading)

    def _centrepiece(self) -> Widget | None:
        """A sheet or the log that has been opened, or a page to be read out."""
        now = self.now
        panel = next((each for each in now.seen.layout.panels if each.id == now.choices.opened), None)
        if now.choices.opened == LOG or (panel and not now.is_spread):
            position = now.choices.scrolls.setdefault(OPENED_NAME, ScrollPosition(0 if panel else END))
            content = self._sheets.whole(panel, empties=now.view.mode != "enforce") if panel else log_panel.whole(now)
            close = Row(Button("Close", partial(now.toggle, now.choices.opened), "primary"), justify="end")
            box = Box(Column(Scroll(content, position), close), "dialog", (18, 14)).named(f"panel:{OPENED_NAME}")
            return Row(Sized(box, OPENED if panel else OPENED_LOG), justify="centre" if panel else "end", grow=1)
        if now.view.prompt and now.view.prompt.reading:
            return Row(Sized(story_page(now, *now.view.prompt.reading), PAGE), justify="centre", align="end", grow=1)
        if self._is_drawn():
            piece = now.seen.by_id[self._told]
            size = now.seen.printed(piece).size
            card = large_card(
                now, Look(now.seen.face_to_read(piece), size, printed_size=size), 1.25 if now.is_roomy else 1
            )
            return Row(card.named(f"panel:{DRAWN_NAME}"), justify="centre", grow=1)
        return None

    def _spare(self) -> float:
        """The pixels that the panels may still cover."""
        covered = sum(rect.w * rect.h for name, rect in self.panels.items() if name != OPENED_NAME)
        return self.now.window.w * self.now.window.h * MOST_COVERED - covered

    def _fit_hand(self) -> None:
        now, hand = self.now, self.hand
        if (
            hand.area
            and now.is_roomy
            and not (now.private_note or hand.is_secret_pick or hand.staged or hand.offers_stand_alone)
        ):
            room = (self._spare() + hand.area.w * hand.area.h) / now.b.px(TALLEST)
            hand.widest = max(now.b.px(NARROWEST_HAND), int(room))
            hand.place_children(now.b)

    # What is where

    @property
    def panels(self) -> dict[str, Rect]:
        found = {name: self.rect_of(name) for name in self._panels}
        return {name: rect for name, rect in found.items() if rect and name not in self.hidden}

    def rect_of(self, panel: str) -> Rect:
        return self.hand.area if panel == STAGE else self._panels[panel].visible

    def buttons_in(self, panel: str) -> list[Button]:
        return [each for each in self._panels[panel].walk() if isinstance(each, Button)]

    def painted_areas(self, margin: int) -> list[Rect]:
        """All that it draws on, in parts that do not overlap, or they would be blended twice."""
        bars = (each.bar(self.now.b) for each in self._scrolls)
        parts, moment = [*(rect for name, rect in self.panels.items() if name != STAGE), *bars], self.panels.get(MOMENT)
        if cards := self.panels.get(STAGE):
            cards = cards.inflate(margin, margin)
            top = max(
                cards.top - self.now.b.px(PRICE_HEIGHT if self.now.is_roomy else 0), moment.bottom if moment else 0
            )
            parts.append(cards.union(cards.move_to(top=min(top, cards.top))))
        outside = (rect for rect in parts if not (moment and moment.contains(rect)) or rect == moment)
        return [rect.clip(self.now.window) for rect in outside if rect]

    def reveal(self, name: str) -> None:
        """Scrolls a place, or a piece, into sight."""
        holders = (each for each in self.holders if any(placed.piece.id == name for placed in each.pieces))
        if widget := self.zones.get(name) or next(holders, None):
            scrolling.reveal(self.root, self.now.b, widget)

    def turn_page(self, pages: int) -> bool:
        """Of what is being read. Returns whether there was anything long enough."""
        read = (self._panels[name] for name in (OPENED_NAME, PAGE_NAME) if name in self._panels)
        scroll = next(
            (each for panel in read for each in panel.walk() if isinstance(each, Scroll) and each.hidden), None
        )
        if scroll:
            scroll.scroll_by(self.now.b, pages * scroll.rect.h * 0.8)
        return scroll is not None

    def panel_at(self, point: Vector2) -> str:
        name = next((name for name, rect in reversed(self.panels.items()) if rect.collidepoint(point)), "")
        scrolls = (each for each in self._scrolls if each.bar(self.now.b).collidepoint(point))
        return self.now.choices.opened if name == OPENED_NAME else name or ("bar" if next(scrolls, None) else "")

    @cached_property
    def obstacles(self) -> list[Rect]:
        """What the camera keeps the action clear of. It does not move for what is soon put away again."""
        panels = {name: rect for name, rect in self.panels.items() if name not in (OPENED_NAME, DRAWN_NAME)}
        if moment := panels.get(MOMENT):
            panels = {name: rect for name, rect in panels.items() if not moment.contains(rect)}
        return [rect for name, rect in panels.items() if name != PAGE_NAME or rect.h < self.now.window.h * SHORT_PAGE]

    @cached_property
    def free_areas(self) -> list[Rect]:
        """The largest rectangles that no panel touches, from the largest."""
        window, found = self.now.window, set()
        lefts = {window.left, *(rect.right for rect in self.obstacles if rect.right < window.centerx)}
        rights = {window.right, *(rect.left for rect in self.obstacles if rect.left > window.centerx)}
        for left, right in ((left, right) for left in lefts for right in rights):
            top = window.top
            blocks = sorted(
                (each.top, each.bottom) for each in self.obstacles if each.right > left and each.left < right
            )
            for start, end in (*blocks, (window.bottom, window.bottom)):
                if start - top > window.h / 6:
                    found.add((left, top, right - left, start - top))
                top = max(top, end)
        return sorted(map(Rect, found), key=lambda rect: (-rect.w * rect.h, *rect)) or [window]


class _Stacked(Column):
    def __init__(self, log: Widget | None, prompt: Widget, tallest: int) -> None:
        """The log over the prompt, and as wide as it. Up to `tallest`, other panels give way to it."""
        super().__init__(log, prompt, gap=GAP - 2)
        self.prompt, self.tallest = prompt, tallest

    def shortest(self, b: Brush, width: int) -> int:
        return min(self.tallest, self.size(b, width)[1])

    def measure(self, b: Brush, room: int) -> tuple[int, int]:
        width = self.prompt.size(b, room)[0]
        return width, super().measure(b, width)[1]
