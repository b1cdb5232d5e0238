"""Paints the still panels, and the glows and marks that go on pieces anywhere."""

import re
from collections.abc import Collection, Iterator, Sequence

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art import cards, furniture, theme
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import put
from dreadtable.art.sprites import Look, Sprite, Sprites
from dreadtable.art.theme import ASH, BLOOD, BONE, INK, LEGAL
from dreadtable.protocol.events import Event
from dreadtable.table.common_pieces import BAG, TRAY
from dreadtable.table.components import BADGE_PITCH, BADGE_Y
from dreadtable.table.edits.pieces import total
from dreadtable.table.layout import Caption, Panel, Place
from dreadtable.table.words import literal
from dreadtable.ui.table import story
from dreadtable.ui.table.arrangement import TRAY_LABEL, Arrangement
from dreadtable.ui.table.frame import TOP_BAR
from dreadtable.ui.table.lights import Light, draw_light
from dreadtable.ui.table.placed import Placed


def _is_locked(table: Arrangement, placed: Placed) -> bool:
    """A printed board is locked as a matter of course, and needs no pin to say so."""
    locked = placed.piece.locked and not (placed.printed.sealed and not placed.printed.secret)
    return locked or (placed.count > 0 and table.whole(placed).piece.locked)


def has_remarks(table: Arrangement, placed: Placed) -> bool:
    said = table.view.commentary
    return bool(
        placed.count or _is_locked(table, placed) or placed.piece.id in said.notes or placed.piece.id in said.good
    )


def draw_remarks(target: Surface, table: Arrangement, placed: Placed) -> None:
    """A count, a pin, a tick, or a word over a tile's badges, which no longer count."""
    b, rect, said = table.frame.b, placed.rect, table.view.commentary
    if note := said.notes.get(placed.piece.id):
        tile, at = Brush(placed.k), placed.at + Vector2(0, (BADGE_Y + 4) * placed.k).rotate(placed.look.angle)
        size = (max(110, len(placed.look.face.badges) * BADGE_PITCH + 14), 48 if placed.look.face.badges else 32)
        put(target, pg.transform.rotate(furniture.plate(tile, size, "#100d0c", 6, "#6a6054"), -placed.look.angle), at)
        put(target, pg.transform.rotate(tile.text(note, 17, BONE, "bold", size[0] - 8), -placed.look.angle), at)
    marks = Brush(min(b.k, placed.k * 1.4)) if placed.on_board else Brush(min(b.k, placed.k * 1.1))
    if placed.count > (placed.piece.component != BAG):
        corner, number = Vector2(rect.bottomright) - marks.at((6, 6)), str(placed.count)
        put(target, furniture.plate(marks, (13 + 8 * len(number), 21), BONE, 10, INK), corner)
        put(target, marks.text(number, 16, INK, "bold"), corner)
    for shown, icon, colour, corner in (
        (_is_locked(table, placed), "pin", BONE, Vector2(rect.topright) + marks.at((-8, 8))),
        (
            placed.piece.id in said.good and table.view.mode != "sandbox" and not placed.look.face.badges,
            "check_bold",
            LEGAL,
            Vector2(rect.bottomleft) + marks.at((10, -8)),
        ),
    ):
        if shown:
            put(target, furniture.plate(marks, (21, 21), colour, 10, INK), corner)
            put(target, marks.icon(icon, 15, INK), corner)


def enlarged_sprite(sprites: Sprites, rect: Rect, look: Look) -> Sprite:
    k = min(rect.width / cards.ENLARGED[0], rect.height / cards.ENLARGED[1])
    return sprites.get(Look(look.face, look.size, "enlarged"), k)


def draw_enlarged(target: Surface, sprites: Sprites, rect: Rect, look: Look, alpha: int = 255) -> None:
    sprite = enlarged_sprite(sprites, rect, look)
    sprite.surface.set_alpha(alpha)
    sprite.draw(target, rect.center)
    sprite.surface.set_alpha(255)


def captions(table: Arrangement) -> Iterator[tuple[Caption, Surface, Rect]]:
    b = table.frame.b
    for caption in table.frame.layout.captions:
        panel, words = table.frame.panels.get(caption.panel), table.view.commentary.captions.get(caption.id)
        if panel and words:
            ink, at = theme.colour(caption.colour), round(b.at((caption.x, caption.y)) + panel.topleft)
            if caption.height:
                lines = b.paragraph(words, caption.size, ink, (caption.width, caption.height), caption.face)
                yield caption, lines, lines.get_rect(topleft=at)
            else:
                line = b.text(words, caption.size, ink, caption.face, caption.width)
                yield caption, line, line.get_rect(**{f"mid{caption.align}": at})


class Painter:
    def __init__(self, target: Surface, sprites: Sprites, table: Arrangement) -> None:
        self.target, self.sprites, self.table = target, sprites, table
        self.view, self.frame, self.b = table.view, table.frame, table.frame.b
        self.lines: list[story.Line] = []  # of the log, once it is painted

    def paint(self, moving: Collection[int], lights: Sequence[Light], log: Sequence[Event], focus: str) -> None:
        self.target.blit(furniture.tabletop(self.b, self.target.size, self.frame.layout.surface))
        self.target.blit(furniture.bar(self.b, (self.target.width / self.b.k + 1, TOP_BAR)))
        self.paint_panels(moving, lights, log, focus)

    def paint_panels(self, moving: Collection[int], lights: Sequence[Light], log: Sequence[Event], focus: str) -> None:
        shown, preview = self.table.by_id.get(focus), self.frame.preview
        shown = shown if shown and self.table.is_readable(shown) else None
        for panel in self.frame.layout.panels:
            rect = self.frame.panels.get(panel.id)
            if rect and not (shown and panel.style == "log" and rect == preview):
                self._panel(panel, rect, log)
        for name, zone in self.table.zones.items():
            self._place(self.table.kit.places[name], zone)
        self.target.fblits([(words, rect) for _, words, rect in captions(self.table)])
        self._pieces(
            [placed for placed in self.table.docked if placed.shown and placed.piece.key not in moving], lights
        )
        if preview and shown:
            draw_enlarged(self.target, self.sprites, preview, self.table.detailed(shown))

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
            if pin := self.view.commentary.pins.get(placed.piece.id):
                put(self.target, furniture.chip(self.b.times(0.7), pin[1], theme.colour(pin[0])), placed.rect.midbottom)

    def _panel(self, panel: Panel, rect: Rect, log: Sequence[Event]) -> None:
        b, size = self.b, self.frame.units(rect)
        if panel.style == "seat":
            seat, at = self.view.roles[panel.seat - 1], b.at(panel.name_at) + rect.topleft
            put(self.target, furniture.panel(b, "seat", size, seat.colour, seat == self.view.asked), rect.center)
            put(self.target, furniture.shape(b, seat.shape, 18, seat.colour), at)
            sign = " {robot}" * ((seat.player or seat.number) in self.view.computers)
            put(
                self.target,
                b.paragraph(literal(seat.name) + sign, 23, BONE, (104, 38), "bold"),
                at + b.at((14, -1)),
                "midleft",
            )
        elif panel.style in ("enemy", "tray", "log", "plaque"):
            felt = {"steel": "#26262a", "hull": "#10303c", "lino": "#34243e"}.get(self.frame.layout.surface, "")
            put(self.target, furniture.panel(b, panel.style, size, felt * (panel.style == "tray")), rect.center)
        if panel.style == "log":
            self._log(rect, log)

    def _log(self, rect: Rect, log: Sequence[Event]) -> None:
        b = self.b
        put(
            self.target,
            b.text(self.view.commentary.captions.get("log", ""), 21, INK, "title", rect.width / b.k - 36),
            (rect.centerx, rect.y + b.px(30)),
        )
        self.lines = story.lines(b, rect, log)
        for line in self.lines:
            self.target.fill(BLOOD if line.event.cue == "turn" else "#b4a07c", (*line.rect.topleft, line.rect.w, 1))
            self.target.blit(line.words, line.rect.move(0, b.px(3)))

    def _place(self, place: Place, zone: Rect) -> None:
        b, pieces = self.b, self.table.contents.get(place.id, [])
        if place.arrangement == "track":
            value = pieces[-1].value if pieces else 0
            self.target.blit(furniture.track(b, place.rect[2:], place.cells, value, theme.colour(place.colour)), zone)
        elif place.arrangement == "dice" and self.frame.layout.named_dice:
            self._named_dice(place, zone)
        elif place.icon:
            rim = (theme.colour(place.colour) + "a0") if place.colour else "#d9b26a30"
            put(self.target, furniture.plate(b, place.rect[2:], "#00000048", 6, rim), zone.center)
            if not (place.full_size and pieces):
                at = zone.center if place.full_size else (zone.right - b.px(21), zone.centery)
                put(self.target, b.icon(place.icon, 22, "#5c544c"), at)
        elif place.arrangement == "dice":
            self._dice_label(place, zone)
        elif place.staged and place.owner:
            self.target.blit(furniture.plate(b, self.frame.units(zone), "#00000050", 10, "#d9b26a70"), zone)
        elif place.arrangement in ("pile", "supply"):
            radius = 6 if place.arrangement == "pile" else place.rect[2] / 2
            put(self.target, furniture.plate(b, place.rect[2:], "#00000050", radius, "#d9b26a50"), zone.center)
        if place.labelled and place.rect[2] < 60:  # too narrow for its name: that runs on to the right
            label = b.text(f"{literal(place.label)} {len(pieces)}", 15, width=92)
            put(self.target, label, (zone.x, zone.bottom + b.px(11)), "midleft")
        elif place.labelled:
            label = b.text(literal(place.label), 16, width=place.rect[2] + 6)
            put(self.target, label, (zone.centerx, zone.bottom + b.px(18)))
            put(self.target, b.text(str(len(pieces)), 15, ASH), (zone.centerx, zone.bottom + b.px(38)))

    def _sum(self, place: Place) -> str:
        dice = (self.table.by_key[die.key] for die in self.table.contents.get(place.id, ()) if die.kind == "die")
        rolled = [(die.printed, die.piece.value) for die in dice]
        return re.sub(r"(?<=}) [a-z ]+", "", f": {total(rolled)}") if rolled else ""

    def _named_dice(self, place: Place, zone: Rect) -> None:
        b, told = self.b, self.view.commentary.captions.get(place.id) if self.view.mode != "sandbox" else None
        heading = told or f"{'Tray' if place.id == TRAY else literal(place.label)}{self._sum(place)}"
        if told or self.view.mode == "sandbox" or place.id in self.table.lots:
            put(self.target, b.text(heading, 19, width=zone.width / b.k - 12), b.at((8, 13)) + zone.topleft, "midleft")
        for lot in self.table.lots.get(place.id, ()):
            if lot.source:
                self.target.fill("#8fb0a0", (lot.span.x, lot.span.y + b.px(2), lot.span.w, 1))
                label = b.text(literal(lot.source), 15, "#d8e4d4", width=lot.span.w / b.k + 8)
                put(self.target, label, (lot.span.centerx, lot.span.y + b.px(12)))

    def _dice_label(self, place: Place, zone: Rect) -> None:
        b, caption = self.b, self.view.commentary.captions.get(place.id) if self.view.mode != "sandbox" else None
        sums = self._sum(place) if self.view.mode == "sandbox" or place.id == TRAY else ""
        name = "Tray" if place.id == TRAY else place.label[:9]
        head, _, detail = (caption or f"{literal(name)}{sums}").partition("\n")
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
