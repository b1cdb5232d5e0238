"""Paints the still panels, and the glows and marks that go on pieces anywhere."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.referee.play import Event
from dreadtable.table.components import BADGE_PITCH, BADGE_Y
from dreadtable.table.edits.pieces import total
from dreadtable.table.layout import Caption, Panel, Place
from dreadtable.table.plain import BAG, TRAY
from dreadtable.table.words import literal
from dreadtable.ui import theme
from dreadtable.ui.art import cards, furniture
from dreadtable.ui.art.brush import Brush
from dreadtable.ui.art.pixels import put
from dreadtable.ui.art.sprites import Look, Sprites
from dreadtable.ui.tabletop.arrangement import TRAY_LABEL, Arrangement
from dreadtable.ui.tabletop.frame import TOP_BAR
from dreadtable.ui.tabletop.placed import Placed
from dreadtable.ui.theme import ASH, BONE, INK, LEGAL


class Light(NamedTuple):
    """A glow round a piece or a place."""

    name: str
    strong: bool = False
    note: str = ""
    colour: str = LEGAL


def draw_light(target: Surface, table: Arrangement, light: Light) -> None:
    placed, rect = table.by_id.get(light.name), table.rect_of(light.name)
    if rect is None:
        return
    b = Brush(table.camera.k) if placed and placed.on_board else table.frame.b
    if placed and placed.is_figure and not placed.look.face.lying:
        width = round(placed.look.size[0] * placed.k / b.k) + 14
        put(target, furniture.ring(b, (width, width * 0.56), width / 2, True, light.colour), placed.at + b.at((0, 3)))
        return
    w, h = round(rect.width / b.k) + 3, round(rect.height / b.k) + 3
    round_ = placed is not None and (placed.look.form == "chip" or placed.look.face.style in ("token", "die"))
    put(target, furniture.ring(b, (w, h), w / 2 if round_ else 8, light.strong, light.colour), rect.center)


def draw_light_note(target: Surface, table: Arrangement, light: Light) -> None:
    if light.note and (rect := table.rect_of(light.name)):
        b = Brush(min(table.camera.k, table.frame.b.k * 1.3))
        put(target, furniture.chip(b, light.note, LEGAL), (rect.centerx, rect.centery - rect.height * 0.2))


def _is_locked(table: Arrangement, placed: Placed) -> bool:
    return placed.piece.locked or (placed.count > 0 and table.whole(placed).piece.locked)


def has_remarks(table: Arrangement, placed: Placed) -> bool:
    said = table.view.commentary
    return bool(placed.count or placed.piece.locked or placed.piece.id in said.notes or placed.piece.id in said.good)


def draw_remarks(target: Surface, table: Arrangement, placed: Placed) -> None:
    """A count, a pin, a tick, or a word over a tile's badges, which no longer count."""
    b, rect, said = table.frame.b, placed.rect, table.view.commentary
    if note := said.notes.get(placed.piece.id):
        tile, at = Brush(placed.k), placed.at + Vector2(0, (BADGE_Y + 4) * placed.k).rotate(placed.look.angle)
        size = (max(110, len(placed.look.face.badges) * BADGE_PITCH + 14), 48 if placed.look.face.badges else 32)
        put(target, pg.transform.rotate(furniture.plate(tile, size, "#100d0c", 6, "#6a6054"), -placed.look.angle), at)
        put(target, pg.transform.rotate(tile.text(note, 17, BONE, "bold", size[0] - 8), -placed.look.angle), at)
    marks = Brush(min(b.k, placed.k * 1.4)) if placed.on_board else Brush(b.k)
    if placed.count > (placed.piece.component != BAG):
        corner, number = Vector2(rect.bottomright) - marks.at((6, 6)), str(placed.count)
        put(target, furniture.plate(marks, (13 + 8 * len(number), 21), BONE, 10, INK), corner)
        put(target, marks.text(number, 16, INK, "bold"), corner)
    for shown, icon, colour, corner in (
        (_is_locked(table, placed), "pin", BONE, Vector2(rect.topright) + marks.at((-8, 8))),
        (
            placed.piece.id in said.good and table.view.mode != "sandbox",
            "check_bold",
            LEGAL,
            Vector2(rect.bottomleft) + marks.at((10, -8)),
        ),
    ):
        if shown:
            put(target, furniture.plate(marks, (21, 21), colour, 10, INK), corner)
            put(target, marks.icon(icon, 15, INK), corner)


def draw_enlarged(target: Surface, sprites: Sprites, rect: Rect, look: Look, alpha: int = 255) -> None:
    k = min(rect.width / cards.ENLARGED[0], rect.height / cards.ENLARGED[1])
    sprite = sprites.get(Look(look.face, look.size, "enlarged"), k)
    sprite.surface.set_alpha(alpha)
    sprite.draw(target, rect.center)
    sprite.surface.set_alpha(255)


def is_readable(placed: Placed) -> bool:
    return bool(placed.look.face.text)


class Painter:
    def __init__(self, target: Surface, sprites: Sprites, table: Arrangement) -> None:
        self.target, self.sprites, self.table = target, sprites, table
        self.view, self.frame, self.b = table.view, table.frame, table.frame.b

    def paint(self, moving: Collection[int], lights: Sequence[Light], log: Sequence[Event], focus: str) -> None:
        self.target.blit(furniture.tabletop(self.b, self.target.size))
        self.target.blit(furniture.bar(self.b, (self.target.width / self.b.k + 1, TOP_BAR)))
        for panel in self.frame.layout.panels:
            if rect := self.frame.panels.get(panel.id):
                self._panel(panel, rect, log)
        for name, zone in self.table.zones.items():
            self._place(self.table.kit.places[name], zone)
        for caption in self.frame.layout.captions:
            self._caption(caption)
        self._pieces(
            [placed for placed in self.table.docked if placed.shown and placed.piece.key not in moving], lights
        )
        shown, rect = self.table.by_id.get(focus), self.frame.styled("preview")
        if rect and shown and is_readable(shown):
            draw_enlarged(self.target, self.sprites, rect, shown.look)

    def _pieces(self, pieces: Sequence[Placed], lights: Sequence[Light]) -> None:
        """Flat pieces, then the glows, then what stands up."""
        for standing in (False, True):
            for placed in pieces:
                if placed.is_figure == standing:
                    self.sprites.get(placed.look, placed.k).draw(self.target, placed.at)
            for light in () if standing else lights:
                draw_light(self.target, self.table, light)
        for placed in pieces:
            if has_remarks(self.table, placed):
                draw_remarks(self.target, self.table, placed)

    def _panel(self, panel: Panel, rect: Rect, log: Sequence[Event]) -> None:
        b, size = self.b, self.frame.units(rect)
        if panel.style == "seat":
            seat, prompt = self.view.seats[panel.seat - 1], self.view.prompt
            active = prompt is not None and prompt.seat == seat.number
            put(self.target, furniture.panel(b, "seat", size, seat.colour, active), rect.center)
            put(self.target, furniture.shape(b, seat.shape, 18, seat.colour), b.at((118, 30)) + rect.topleft)
            put(
                self.target,
                b.paragraph(literal(seat.name), 23, BONE, (104, 38), "bold"),
                b.at((132, 29)) + rect.topleft,
                "midleft",
            )
        elif panel.style in ("enemy", "tray", "log"):
            put(self.target, furniture.panel(b, panel.style, size), rect.center)
        if panel.style == "log":
            self._log(rect, log)

    def _log(self, rect: Rect, log: Sequence[Event]) -> None:
        b = self.b
        put(
            self.target,
            b.text(self.view.commentary.captions.get("log", ""), 21, INK, "title"),
            (rect.centerx, rect.y + b.px(30)),
        )
        width, top, room = rect.width / b.k - 40, rect.y + b.px(48), rect.height - b.px(62)
        entries: list[Surface] = []
        for event in reversed(log):
            words = b.paragraph(event.text, 17, INK, (width, 0))
            room -= words.height + b.px(6)
            if room < 0:
                break
            entries.append(words)
        for words in reversed(entries):
            self.target.fill("#b4a07c", (rect.x + b.px(20), top, b.px(width), 1))
            self.target.blit(words, (rect.x + b.px(20), top + b.px(3)))
            top += words.height + b.px(6)

    def _place(self, place: Place, zone: Rect) -> None:
        b, pieces = self.b, self.table.contents.get(place.id, [])
        if place.arrangement == "track":
            value = pieces[-1].value if pieces else 0
            self.target.blit(furniture.track(b, place.rect[2:], place.cells, value, theme.colour(place.colour)), zone)
        elif place.arrangement == "dice":
            self._dice_label(place, zone)
        elif place.staged and place.owner:
            self.target.blit(furniture.plate(b, self.frame.units(zone), "#00000050", 10, "#d9b26a70"), zone)
        elif place.arrangement in ("pile", "supply"):
            radius = 6 if place.arrangement == "pile" else place.rect[2] / 2
            put(self.target, furniture.plate(b, place.rect[2:], "#00000050", radius, "#d9b26a50"), zone.center)
        if place.labelled:
            put(
                self.target,
                b.text(literal(place.label), 16, width=place.rect[2] + 6),
                (zone.centerx, zone.bottom + b.px(18)),
            )
            put(self.target, b.text(str(len(pieces)), 15, ASH), (zone.centerx, zone.bottom + b.px(38)))

    def _dice_label(self, place: Place, zone: Rect) -> None:
        b, caption = self.b, self.view.commentary.captions.get(place.id) if self.view.mode != "sandbox" else None
        dice = [self.table.by_key[die.key] for die in self.table.contents.get(place.id, ())]
        sums = (
            f": {total((die.printed, die.piece.value) for die in dice)}"
            if dice and (self.view.mode == "sandbox" or place.id == TRAY)
            else ""
        )
        name = "Tray" if place.id == TRAY else place.label[:9]
        head, _, detail = (caption or f"{literal(name)}{re.sub(r'(?<=}) [a-z]+', '', sums)}").partition("\n")
        two_lines = bool(detail) and zone.height > b.px(42)
        left, width = zone.x + b.px(8), TRAY_LABEL - 10
        put(
            self.target,
            b.text(head, 21 if two_lines else 17, width=width),
            (left, zone.centery - b.px(11) * two_lines),
            "midleft",
        )
        if two_lines:
            put(self.target, b.text(detail, 16, "#c8d4c4", width=width), (left, zone.centery + b.px(11)), "midleft")

    def _caption(self, caption: Caption) -> None:
        panel, words = self.frame.panels.get(caption.panel), self.view.commentary.captions.get(caption.id)
        if panel and words:
            line = self.b.text(words, caption.size, theme.colour(caption.colour), caption.face, caption.width)
            put(self.target, line, self.b.at((caption.x, caption.y)) + panel.topleft, f"mid{caption.align}")
