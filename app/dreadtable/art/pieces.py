"""Draws any piece, with its edge and shadow, from how it should look."""

from typing import Literal, NamedTuple

import pygame as pg
from pygame import Surface, Vector2
from pygame.typing import Point

from dreadtable.art import scans
from dreadtable.art.brush import Brush
from dreadtable.art.faces import backs, cards, counters, figures, hand_cards, plans, rooms, sectors
from dreadtable.art.pixels import mix
from dreadtable.art.theme import PAPER
from dreadtable.table.components import Face

CHIP, PIP = 42, 30
# Besides `plain`: round or square and as small as a token; on a figure; on its spot; in the air; a card with no words
# on it; a card in the hand; a card to be read closely; a round portrait; and a figure, large, with no base.
Form = Literal["plain", "chip", "tab", "pip", "fixed", "lifted", "wordless", "hand", "enlarged", "medallion", "staged"]


class Look(NamedTuple):
    """All that decides a piece's pixels, but for scale. A `fixed` token is on its spot, and shows its drawing."""

    face: Face
    size: tuple[int, int]
    form: Form = "plain"
    value: int = 0
    angle: float = 0
    depth: int = 0  # of the pile under it
    dim: bool = False
    printed_size: tuple[int, int] = (0, 0)  # where `size` is that of a card in the hand


class Sprite(NamedTuple):
    surface: Surface
    offset: Vector2  # from the piece's position to the surface's top left

    def draw(self, target: Surface, at: Point) -> None:
        target.blit(self.surface, (round(at[0] + self.offset.x), round(at[1] + self.offset.y)))

    def turned(self, angle: float) -> "Sprite":
        """Roughly and quickly, for a piece in motion."""
        surface = pg.transform.rotate(self.surface, -angle)
        middle = (self.offset + Vector2(self.surface.size) / 2).rotate(angle)
        return Sprite(surface, middle - Vector2(surface.size) / 2)

    def scaled(self, across: float, down: float) -> "Sprite":
        size = (max(1, round(self.surface.width * across)), max(1, round(self.surface.height * down)))
        return Sprite(pg.transform.scale(self.surface, size), Vector2(self.offset.x * across, self.offset.y * down))


def _flat(b: Brush, look: Look) -> tuple[Surface, float, float, str]:
    """The face, then its height above the table, its thickness and the colour of its edge."""
    face, size = look.face, look.size
    if look.form == "enlarged":
        return cards.enlarged(b, face, size), 8, 1, "#6b5a42"
    if look.form == "hand" and face.style != "back":
        return hand_cards.hand_card(b, size, face, look.printed_size), 3, 0, PAPER
    if look.form == "medallion":
        return figures.medallion(b, size[0], face), 2, 0, PAPER
    if look.form == "pip":
        return counters.pip(b, PIP, face, look.value), 1, 1, PAPER
    if face.style != "room" and face.style != "die" and (face.style == "flat" or scans.is_there(face)):
        small, coin = look.form in ("chip", "tab"), look.form == "chip" or face.style == "token"
        if face.style == "flat" and not small:
            return scans.flat(b, size, face), 2, 2 + look.depth, "#6b5a42"
        if face.picture:
            return (
                scans.card(b, (CHIP, CHIP) if small else size, face, "round" if coin else ""),
                3,
                2 + look.depth,
                PAPER,
            )
    if look.form in ("chip", "tab") and face.style in ("figure", "portrait"):
        return figures.portrait(b, (CHIP, CHIP), face, CHIP / 2 if look.form == "chip" else 5), 2, 2, PAPER
    if look.form == "tab" and face.style != "token":
        return counters.tab(b, CHIP, face.icon, face.colour), 2, 1, PAPER
    if look.form in ("chip", "tab") or (face.style == "token" and face.icon != "sack"):
        mark = face.shape if face.style == "token" else ""
        return (
            counters.token(b, CHIP if look.form in ("chip", "tab") else size[0], face.icon, face.colour, mark),
            2,
            3 + look.depth,
            mix(face.colour, PAPER, 0.3),
        )
    match face.style:
        case "door":
            return plans.door(b, size, face), 2, 0, PAPER
        case "wall" | "rubble":
            return plans.wall(b, size, face), 1, 0, PAPER
        case "boards":
            return plans.boards(b, size, face), 2, 1, "#3a2616"
        case "inlay":
            return counters.inlay(b, size, face), 2, 2, "#3a2c1c"
        case "cabinet":
            return plans.cabinet(b, size, face), 3, 3, "#3a4442"
        case "room" if face.scenery is None:
            return sectors.sector(b, size, face), 3, 3 if face.drawing else 0, "#2c3c4c"
        case "room":
            return rooms.room(b, size, face), 4, 4, "#a08a64"
        case "back":
            return backs.back(b, size, face), 4, 4 if min(size) > 150 else 1 + look.depth, PAPER
        case "portrait":
            return figures.portrait(b, size, face), 2, 0, PAPER
        case "die" if face.shape == "flat":
            return scans.die(b, face), 3, 4, mix(face.colour, "#000000", 0.3)
        case "die":
            return (counters.polyhedron if face.shape else counters.die)(b, look.value, face, look.angle), 3, 0, PAPER
        case "counter":
            return counters.counter(b, size, look.value), 2, 3, "#6b5a42"
        case "token":
            return counters.sack(b, size[0], face), 2, 3 + look.depth, mix(face.colour, PAPER, 0.3)
        case "sign":
            return counters.sign(b, size, face), 2, 1, "#3a4442"
        case "note":
            return cards.note(b, size, face), 3, 0, PAPER
        case "marker":
            return counters.marker(b, size, face, look.value), 2, 3, "#6b5a42"
        case _ if look.form == "wordless":
            return cards.wordless(b, size, face), 3, 1 + look.depth, PAPER
        case _:
            return cards.small(b, size, face), 3, 1 + look.depth, PAPER


def draw_piece(look: Look, k: float) -> Sprite:
    b, face = Brush(k), look.face
    if face.plan and look.form != "hand":
        canvas, rect = plans.tile(b, face, look.value, look.angle)
        return Sprite(canvas, -Vector2(rect.center))
    if look.form == "staged":
        lit = figures.staged(b, look.size, face)
        return Sprite(lit, -Vector2(lit.size) / 2)
    if face.style == "board" and look.form != "enlarged":  # too large for a soft shadow
        sheet = scans.flat(b, look.size, face)
        if look.angle:
            sheet = (
                pg.transform.rotozoom(sheet, -look.angle, 1)
                if look.angle % 90
                else pg.transform.rotate(sheet, -look.angle)
            )
        return Sprite(sheet, -Vector2(sheet.size) / 2)
    if face.style == "figure" and look.form in ("plain", "lifted", "fixed", "pip"):
        span = Vector2(look.size[1] * 2.4)
        canvas = b.blank(span)
        figures.standee(b, canvas, span / 2, look.size, face, shadow=look.form != "lifted")
    else:
        turned = look.angle and face.style != "die"
        crisp = 2 if turned and look.angle % 90 else 1  # drawn large, so that it stays sharp when turned
        flat, height, thickness, core = _flat(b.times(crisp), look)
        if turned:
            flat = (
                pg.transform.rotozoom(flat, -look.angle, 0.5) if crisp == 2 else pg.transform.rotate(flat, -look.angle)
            )
        if look.dim:
            flat = flat.copy()
            flat.fill(
                (150, 146, 150, 255) if look.form == "hand" else (105, 100, 105, 255), special_flags=pg.BLEND_RGBA_MULT
            )
        chained = look.form == "fixed" and face.drawing
        span = Vector2(flat.size) / k + Vector2(150 if chained else 60)
        canvas = b.blank(span)
        for angle in (39, -39) if chained and face.drawing else ():
            assert face.drawing
            links = b.vector(
                span, face.drawing.strokes, f"translate({span.x / 2} {span.y / 2}) rotate({angle}) scale(.62)"
            )
            b.lay(canvas, b.bevel(links), span / 2, 2)
        is_mat = face.style == "inlay" and counters.is_mat(look.size)
        oblong = (look.form in ("enlarged", "hand") or face.style == "room" or is_mat) and not (
            look.angle % 90 or face.picture
        )
        (b.lay_sheet if oblong else b.lay)(canvas, flat, span / 2, height, thickness, core)
    used = canvas.get_bounding_rect(2)
    return Sprite(canvas.subsurface(used).copy(), Vector2(used.topleft) - Vector2(canvas.size) / 2)
