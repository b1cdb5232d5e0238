"""Teaches a guided game: one lesson at a time, on a card that points at the table. Play may go on under it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import partial

import msgspec
import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art import furniture
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import put
from dreadtable.art.theme import BONE, BRASS
from dreadtable.guides import lessons
from dreadtable.guides.guide import TOUR, Lesson, guide_of, matches_any
from dreadtable.guides.lessons import Progress
from dreadtable.table.words import literal, plain
from dreadtable.ui.input import keys
from dreadtable.ui.old_widgets import Button
from dreadtable.ui.table import answers
from dreadtable.ui.table.conduct import Conduct
from dreadtable.ui.table.cursor import Controls
from dreadtable.ui.table.painter import captions

PART, WIDTH, MOST_SCALE, MOST_MARKED = "lessons", 470, 1.6, 4
GOT_IT, TINT = "Got it", "#6ab4ff"


def _progress(conduct: Conduct) -> Progress:
    with suppress(msgspec.DecodeError, RecursionError):
        progress = msgspec.json.decode(conduct.owner.kept(PART), type=Progress)
        if progress.guide in (conduct.mirror.welcome.game, TOUR):
            return progress
    return Progress()


def _overlap(one: Rect, other: Rect) -> int:
    shared = one.clip(other)
    return shared.w * shared.h


class Coach:
    def __init__(self, conduct: Conduct) -> None:
        self.conduct, self.shown, self.app = conduct, conduct.shown, conduct.app
        self.progress = _progress(conduct)
        self.lesson: Lesson | None = None
        self.rect, self.buttons = Rect(), list[Button]()
        self.marked: list[Rect] = []
        self._looked_at: object = None
        self._placed_for: object = None
        self._since = self._moment()

    @property
    def b(self) -> Brush:
        return self.app.old_brush.times(min(MOST_SCALE, self.app.old_brush.text_scale))

    def _moment(self) -> dict[str, object]:
        return {
            "view": self.shown.camera.origin,
            "mode": self.conduct.mirror.view.mode,
            "revision": self.conduct.changes,
        }

    def _is_done(self, lesson: Lesson) -> bool:
        """A lesson with no deed of its own gives way to whatever the player does next."""
        now = self._moment()
        deeds = {name for name in now if now[name] != self._since[name]}
        if "revision" in deeds:
            deeds |= {"undo"} if self.shown.status.can_redo else {event.cue for event in self.shown.log[-1:]}
        return bool(deeds.intersection(lesson.until or ["revision"]))

    def finish(self) -> None:
        if self.lesson:
            self.progress.taught.append(self.lesson.id)
            self.conduct.owner.keep(PART, msgspec.json.encode(self.progress))
        self.lesson, self.buttons, self._looked_at, self.app.dirty = None, [], None, True

    def stop(self) -> None:
        self.progress.guide = ""
        self.finish()

    def update(self, controls: Controls, page: Rect) -> None:
        shown = self.shown
        if self.lesson and self._is_done(self.lesson):
            self.finish()
        at_rest = not (shown.saying or shown.apart or shown.status.thinking or shown.view.outcome)
        if self.progress.guide and not self.lesson and at_rest and self._looked_at is not shown.view:
            self._looked_at, self._since, self._placed_for = shown.view, self._moment(), None
            self.lesson = lessons.due(
                guide_of(self.progress.guide).lessons, self.progress.taught, shown.view, shown.log
            )
            if self.lesson:
                self.app.sounds.play("lesson")
        if self.lesson and self._placed_for != (now := (shown.table, shown.camera.origin, shown.camera.k)):
            found = ([*self._targets(point, controls)] for point in self.lesson.point)
            self.marked = [rect for rects in found for rect in rects[:2]][:MOST_MARKED]
            if self._placed_for is None or not self.app.surface.get_rect().contains(self.rect):
                self._place(self.lesson, page)
            self._placed_for, self.app.dirty = now, True

    def move(self) -> None:
        self._placed_for = None

    def _targets(self, point: str, controls: Controls) -> Iterator[Rect]:
        table, frame, asked = self.shown.table, self.shown.frame, self.shown.view.asked
        kind, _, name = point.partition(":")
        name, prompt = name.replace("#", str(asked.number if asked else 1)), table.view.prompt
        named: Sequence[tuple[str, Rect | None]]
        match kind:
            case "figure":
                named = [("", figure.rect) for figure in (table.figures_of(asked) if asked else ())]
            case "panel" | "place":
                named = [*(frame.panels if kind == "panel" else table.zones).items()]
            case "caption":
                named = [(caption.id, rect) for caption, _, rect in captions(table)]
            case "piece":
                seen = [
                    p
                    for p in table.placed
                    if p.shown and matches_any(p.piece.kind, [name]) | matches_any(p.piece.component or "", [name])
                ]
                named = [(name, each.rect) for each in [p for p in seen if p.on_board] or seen]
            case "button":
                named = [(plain(button.label), button.rect) for button in controls.buttons]
            case "option":
                named = [(o.id, cards.rect_of(o)) for cards in (controls.offers, controls.fan) for o in cards.options]
                named = [*named, *((button.option, button.rect) for button in controls.buttons)]
                moves = ((o.id, o.gesture) for o in (prompt.options if prompt else ()) if o.id not in dict(named))
                named = [*named, *((name, table.area_of(move.target or move.piece)) for name, move in moves if move)]
            case _:
                middle = frame.board.scale_by(0.5).move_to(
                    center=table.camera.to_window(Vector2(table.camera.bounds.center))
                )
                named = [
                    (
                        "",
                        {"prompt": frame.prompt, "stage": frame.stage, "board": middle}.get(kind) or frame.styled(kind),
                    )
                ]
        yield from (rect for each, rect in named if rect and (each == name or fnmatchcase(each, name)))

    def _words(self, lesson: Lesson) -> Surface:
        return self.b.paragraph(keys.named(self.app.settings.keys, lesson.text), 21, BONE, (WIDTH - 52, 0))

    def _place(self, lesson: Lesson, page: Rect) -> None:
        """Near what it points at, and clear of whatever the player needs."""
        b, frame, table = self.b, self.shown.frame, self.shown.table
        card, gap = Rect(0, 0, b.px(WIDTH), self._words(lesson).height + b.px(140)), b.px(110)
        room = self.app.surface.get_rect().inflate(-b.px(30), 0)
        room.top, room.height = frame.b.px(66), room.height - frame.b.px(80)
        needed = [(rect.inflate(gap, gap), 30.0) for rect in self.marked]
        needed += [(rect, 40) for rect in (frame.prompt, frame.stage, page)] + [
            (rect, 0.6) for rect in frame.panels.values()
        ]
        needed += [(p.rect, 6 if p.is_figure else 0.8) for p in table.board.placed[:400] if p.is_figure or p.is_tile]
        needed += [(rect, 4) for x in answers.lights(table, None) if (rect := table.area_of(x.name))]
        aim = Vector2((self.marked or [frame.board])[0].center)
        spots = (
            card.move_to(x=room.x + (room.w - card.w) * x / 16, y=room.y + (room.h - card.h) * y / 9)
            for x in range(17)
            for y in range(10)
        )
        self.rect = min(
            spots,
            key=lambda at: (
                sum(_overlap(at, rect) * cost for rect, cost in needed) + aim.distance_to(at.center) * b.px(300)
            ),
        )
        entry, corner = self.conduct.guide.entry(lesson.entry), Vector2(self.rect.bottomleft) / b.k
        self.buttons = [
            Button(
                b.rect(corner.x + 24, corner.y - 64, 140, 44),
                "Next" if lesson.until else GOT_IT,
                self.finish,
                "primary",
            ),
            Button(b.rect(corner.x + WIDTH - 164, corner.y - 64, 140, 44), "Skip all lessons", self.stop, size=17),
        ]
        if entry:
            more = partial(self.conduct.look_up, [entry])
            self.buttons.insert(
                1, Button(b.rect(corner.x + 172, corner.y - 64, 126, 44), "Tell me more", more, size=17)
            )

    def draw(self, target: Surface) -> None:
        if self.lesson is None:
            return
        b, rect = self.b, self.rect
        for marked in self.marked:
            for colour, grow, pen in (("#000000", 16, 9), (BRASS, 12, 5)):
                pg.draw.rect(target, colour, marked.inflate(b.px(grow), b.px(grow)), b.px(pen), b.px(12))
        if self.marked:
            aim, line = self.marked[0].inflate(b.px(22), b.px(22)), self.shown.frame.prompt
            if rect.bottom < line.top < aim.top and line.clipline(rect.center, aim.center):
                self._draw_dart(target, Vector2(aim.midtop) + b.at((0, 14)))  # A shaft would cross out the prompt.
            else:
                self._draw_arrow(target, aim)
        put(target, furniture.panel(b, "seat", (WIDTH, rect.h / b.k), TINT, True), rect.center)
        title = b.text(literal(self.lesson.title), 25, BRASS, "title", WIDTH - 52)
        put(target, title, rect.topleft + b.at((26, 38)), "midleft")
        target.blit(self._words(self.lesson), rect.topleft + b.at((26, 62)))
        for button in self.buttons:
            button.draw(target, b, button.rect.collidepoint(self.app.pointer))

    def _draw_dart(self, target: Surface, tip: Vector2) -> None:
        self._fill(target, [tip, tip + self.b.at((-20, -26)), tip + self.b.at((20, -26))])

    def _fill(self, target: Surface, shape: Sequence[Vector2]) -> None:
        pg.draw.polygon(target, "#000000", shape, self.b.px(5))
        pg.draw.polygon(target, BRASS, shape)
        pg.draw.aalines(target, BRASS, True, shape)

    def _draw_arrow(self, target: Surface, marked: Rect) -> None:
        def nearest(rect: Rect, to: Vector2) -> Vector2:
            return Vector2(Rect(to, (0, 0)).clamp(rect).topleft)

        tip = nearest(marked, Vector2(self.rect.center))
        tip = Vector2((marked.clipline(self.rect.center, tip.lerp(marked.center, 0.4)) or [tip])[0])
        tail = nearest(self.rect.scale_by(0.8), tip)
        if not self.rect.collidepoint(tip):
            along = (tip - tail).normalize() * self.b.k
            across, neck = along.rotate(90), tip - along * 26
            side = [(tail, 9), (neck, 4), (neck, 15)]
            shape = [*(at + across * by for at, by in side), tip, *(at - across * by for at, by in side[::-1])]
            self._fill(target, shape)
