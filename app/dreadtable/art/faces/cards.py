"""Cards: small on the table, and enlarged to be read. Any face can be enlarged."""

import pygame as pg
from pygame import Surface
from pygame.typing import Point

from dreadtable.art import lettering, scans
from dreadtable.art.brush import Brush
from dreadtable.art.faces import counters, figures, rooms, scenes, sectors
from dreadtable.art.pixels import light, mix, multiply, put
from dreadtable.art.theme import BLOOD, BONE, BRASS, INK, PAPER
from dreadtable.guides import card_art
from dreadtable.guides.card_art import Frame
from dreadtable.table.components import Face
from dreadtable.table.words import bold, literal

ENLARGED, FLAVOUR, TEXT = (384, 500), (324, 42), 20
NUMBERS = 24  # the height of their row
STOCK = {"story": "#4a1517", "room": "#22383f"}


def frame_of(face: Face) -> Frame:
    return card_art.art_of(face.game).frame


def stock_of(face: Face) -> str:
    """The colour that tells its deck from the others."""
    deck = card_art.art_of(face.game).decks.get(face.deck)
    return deck.colour if deck else STOCK.get(face.style) or mix(face.colour, "#14100e", 0.62)


def picture(b: Brush, size: Point, face: Face) -> Surface:
    """Our own picture of it. Without one, its figure or icon stands in the game's usual setting."""
    if not face.drawing and (scene := card_art.card_scene(face.game, face.deck, face.title)):
        return scenes.picture(b, size, scene)
    w, h = size[0], size[1]
    art = scenes.setting(b, size, card_art.library().settings[frame_of(face).setting], mix(face.colour, BONE, 0.25))
    if face.drawing and face.style != "token" and h < w * 0.45:  # too low for more than the head
        x, y, span = face.drawing.bust
        scale, (wide, tall) = h / span, face.drawing.size
        bust = figures.body(b.times(scale), face.drawing)
        b.lay(art, bust, (w / 2 + (wide / 2 - x) * scale, h / 2 + (tall / 2 - y) * scale), 4)
    elif face.drawing and face.style != "token":
        figure = figures.body(b.times(h * 0.86 / face.drawing.size[1]), face.drawing)
        shadow = pg.transform.smoothscale_by(pg.transform.flip(figure, False, True), (1.1, 0.35))
        b.put(art, b.halo(shadow, "#000000d0", 3), (w / 2, h * 1.02))
        b.put(art, b.halo(figure, "#ffe0a0ff", h / 46), (w / 2, h * 0.48))
        b.put(art, light(figure, "#f0d8c8", "#686070"), (w / 2, h * 0.48))
        b.put(art, b.glow((w * 1.2, h / 3), "#e8b89050"), (w / 2, h * 0.88))
    elif face.style == "token":
        b.lay(art, counters.token(b, h * 0.6, face.icon, face.colour), (w / 2, h * 0.46), 6, 6, face.colour)
    else:
        side = min(w * 0.84, h * 0.8)
        b.put(art, b.glow((side * 1.7, side * 1.7), mix(face.colour, BONE, 0.5) + "90"), (w / 2, h / 2))
        b.lay(
            art,
            counters.token(b, side, face.icon, mix(face.colour, "#000000", 0.2)),
            (w / 2, h * 0.48),
            h / 40,
            h / 50,
            face.colour,
        )
    return art


def _trimmed(b: Brush, art: Surface, face: Face) -> Surface:
    """With the game's ornament in its top corners, and the card's numbers along its foot."""
    if strokes := frame_of(face).corner:
        corner = b.vector((20, 20), strokes)
        art.blit(corner)
        put(art, pg.transform.flip(corner, True, False), (art.width, 0), "topright")
    if face.numbers:
        row = "   ".join(f"{{{each.icon}}}\u00a0*{each.note}*" if each.icon else each.note for each in face.numbers)
        strip = b.blank((art.width / b.k, NUMBERS), "#0c0908d8")
        put(strip, b.text(row, 18, BONE, width=art.width / b.k - 4), strip.get_rect().center)
        put(art, strip, (0, art.height), "bottomleft")
    return art


def illustration(b: Brush, size: Point, face: Face, printed_size: tuple[int, int]) -> Surface:
    """A Room's is its tile, lying on the table."""
    if face.style != "room":
        art = scans.filling(b, size, face.picture) if scans.is_there(face) else picture(b, size, face)
        return _trimmed(b, art, face)
    art = light(b.weather(b.blank(size, "#2c241e"), (60, 2), 80), "#ffffff", "#404048")
    draw, scale = rooms.room if face.scenery else sectors.sector, (size[1] - 18) / printed_size[1]
    b.lay_sheet(art, draw(b.times(scale), printed_size, face), (size[0] / 2, size[1] / 2 - 5), 4, 3)
    return art


def wordless(b: Brush, size: tuple[int, int], face: Face) -> Surface:
    """For where it is too small for its name to be read."""
    card = b.framed(size, stock_of(face), frame_of(face).trim, 3)
    b.put(card, picture(b, (size[0] - 12, size[1] - 12), face), (size[0] / 2, size[1] / 2))
    return card


def small(b: Brush, size: tuple[int, int], face: Face) -> Surface:
    w, h = size
    if face.style == "story":
        card = b.framed(size, stock_of(face), frame_of(face).trim, 3)
        b.put(card, picture(b, (w - 12, h - 54), face), (w / 2, h / 2 + 6))
        b.put(card, b.paragraph(literal(face.title), 12, BONE, (w - 10, 28), "bold", True), (w / 2, 18))
        for place, badge in enumerate(face.badges[:5]):
            b.put(card, b.icon(badge.icon, 14), (w / 2 + (place - (len(face.badges[:5]) - 1) / 2) * 14, h - 12))
        return card
    card = b.framed(size, PAPER, "#5a4020", 3)
    if face.corner:  # At the left, where it shows in a fan.
        b.put(card, b.text(f"{face.corner}{{{face.icon}}}", 16, INK, "bold"), (6, 14), "midleft")
    elif " " in face.title and b.text(literal(face.title), 13, INK, "bold").width > b.px(w - 12):
        b.put(card, picture(b, (w - 12, h - 42), face), (w / 2, h / 2 + 14))
        b.put(card, b.paragraph(literal(face.title), 13, INK, (w - 12, 32), "bold", True), (w / 2, 19))
        return card
    else:
        b.put(card, b.text(literal(face.title), 15, INK, "bold", w - 12), (w / 2, 14))
    b.put(card, picture(b, (w - 12, h - 32), face), (w / 2, h / 2 + 9))
    return card


def _picture_height(b: Brush, face: Face) -> int:
    """The picture gives way to a long text."""
    lines = len(lettering.fitted(face.text, b.px(TEXT - 1), b.px(326))[1]) * (TEXT - 1) * lettering.LEADING
    needed = lines + (44 if face.flavour else 0) + (40 if face.style == "story" and face.badges else 0) + 46
    return round(max(60, min(232, 416 - needed)))


def text_box(b: Brush, face: Face) -> tuple[int, int]:
    """The room for an enlarged card's rules, between its picture and its flavour."""
    flavour = b.paragraph(literal(face.flavour), 16, INK, FLAVOUR, "italic").height / b.k + 2 if face.flavour else 0
    foot = round(flavour) + (66 if face.style == "story" and face.badges else 26)
    return 326, ENLARGED[1] - foot - _picture_height(b, face) - 84


def enlarged(b: Brush, face: Face, size: tuple[int, int]) -> Surface:
    """`size` is the piece's own, which a Room's picture keeps the shape of."""
    w, h = ENLARGED
    if face.style != "room" and scans.is_there(face):
        return _scanned(b, face)
    frame = frame_of(face)
    card = b.framed(ENLARGED, stock_of(face), frame.trim)
    b.put(card, b.text(literal(face.title), 28, BONE, "title", w - 44), (w / 2, 36))
    symbols = face.badges if face.style == "story" else ()
    tall, box = _picture_height(b, face), text_box(b, face)
    seam = 68 + tall
    b.lay_sheet(card, illustration(b, (352, tall), face, size), (w / 2, 62 + tall / 2), 2)
    sheet = light(b.framed((352, 484 - seam), frame.paper, frame.trim + "70"), "#ffffff", "#e6dcd0")
    b.lay_sheet(card, sheet, (w / 2, (seam + 484) / 2), 2)
    if face.caption and face.caption != face.title:
        b.lay(card, b.chip(literal(face.caption), BRASS), (w / 2, seam - 1), 2)
    if face.flavour:
        flavour = b.paragraph(literal(face.flavour), 16, mix(frame.ink, frame.paper, 0.2), FLAVOUR, "italic", True)
        b.put(card, flavour, (w / 2, h - (66 if symbols else 26)), "midbottom")
    words = b.paragraph(face.text, TEXT, frame.ink, box, centred=face.text.count("\n") < 2)
    b.put(card, words, (w / 2, seam + 15 + box[1] / 2))
    for place, badge in enumerate(symbols):
        x = w / 2 + (place - (len(symbols) - 1) / 2) * min(40, 300 / len(symbols))
        b.lay(card, counters.token(b, 34, badge.icon, BLOOD), (x, h - 46), 2)
    return card


def _scanned(b: Brush, face: Face) -> Surface:
    """Under the picture is the text that the referee goes by."""
    w, h = ENLARGED
    if not face.text:
        art = scans.within(b, ENLARGED, face.picture)
        return b.bevel(multiply(art, b.plate((art.width / b.k, art.height / b.k), "#ffffff", 12, "#ffffff")))
    card = b.framed(ENLARGED, "#1c1614", BRASS)
    words = b.paragraph(f"{bold(face.title)}. {face.text}", 17, INK, (340, 170), centred=face.text.count("\n") < 2)
    strip = words.height / b.k + 14
    b.lay(card, scans.within(b, (w - 24, h - strip - 30), face.picture), (w / 2, (h - strip - 6) / 2), 2)
    b.lay(card, b.plate((w - 24, strip), "#f0e3c4", 6), (w / 2, h - 12 - strip / 2), 2)
    b.put(card, words, (w / 2, h - 12 - strip / 2))
    return card


def note(b: Brush, size: tuple[int, int], face: Face) -> Surface:
    sheet = b.weather(b.weather(b.plate(size, "#f0e3b0", 3), (1.5, 1.5), 14), (40, 30), 24)
    words = b.paragraph(
        face.text or "Click to write", 19, INK if face.text else "#6a583c", (size[0] - 20, size[1] - 16), "italic"
    )
    b.put(sheet, words, (10, 8), "topleft")
    return sheet
