"""A panel's places, each laid out by what it holds, under their headings."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import Literal

from dreadtable.art.pieces import CHIP, PIP, Form, Look
from dreadtable.table.layout import Place
from dreadtable.table.sight import SeenPiece
from dreadtable.table.words import literal
from dreadtable.ui.table.hud.situation import Situation
from dreadtable.ui.table.hud.slots import Compass, NamedSlot, Slot, Track, Zone
from dreadtable.ui.table.pieces.seen import alike
from dreadtable.ui.toolkit.containers import Column, Row, Sized
from dreadtable.ui.toolkit.pictures import Picture, icon
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

TOKEN, ONE_PIECE, DIAL = (CHIP - 6, CHIP - 6), (112, 64), (116, 116)


Detail = Literal["icons", "names", "cards"]  # how much room a shelf's pieces get
READABLE = (212, 240)


def _entry(now: Situation, group: Sequence[SeenPiece], form: Form, detail: Detail) -> Widget:
    top, seen = group[-1], now.seen
    slot, face = Slot(now, group, form, TOKEN), seen.face_to_read(top)
    carried = alike(each for each in seen.inside(top.id) if not seen.printed(each).slotted)
    riders = [Slot(now, each, "pip", (PIP - 2, PIP - 2)) for each in carried]
    if detail == "cards" and top.component and face.style in ("card", "story") and len(group) == 1:
        slot.show_as(Look(face, READABLE, "hand", dim=slot.pieces[0].look.dim, printed_size=seen.printed(top).size))
        return Column(slot, Row(*riders, gap=2) if riders else None, gap=2)
    if detail != "icons" and top.component and face.title:
        return NamedSlot(slot, literal(face.title), riders)
    return Row(slot, *riders, gap=0) if riders else slot


def _loose(now: Situation, place: Place, pieces: Sequence[SeenPiece], detail: Detail) -> Widget:
    """Like tokens and unknown cards are counted. Any other card lies by itself."""
    seen = now.seen
    if place.arrangement == "row":
        entries = [_entry(now, [piece], "chip", "icons") for piece in pieces]
    elif place.arrangement == "groups":
        groups = alike(sorted(pieces, key=lambda piece: seen.kit.order[seen.printed(piece).id]))
        entries = [_entry(now, group, "chip", detail) for group in groups]
    else:
        cards = [each for each in pieces if each.component and seen.printed(each).face.style != "token"]
        groups = [*([card] for card in cards), *alike(piece for piece in pieces if piece not in cards)]
        entries = [_entry(now, group, "tab", detail) for group in groups]
    if not entries:
        return Sized(icon(place.icon, 22, "#5c544c") if place.icon else Widget(), *TOKEN)
    return Row(*entries, gap=6, line_gap=4, wrap=True, align="start")


def _zone(now: Situation, place: Place, elsewhere: Collection[str], detail: Detail, is_dial: bool = False) -> Zone:
    pieces = [piece for piece in now.seen.inside(place.id) if piece.id not in elsewhere]
    if place.arrangement == "track":
        return Zone(now, place, Track(now, place), is_sunken=False)
    if place.bearing:
        return Zone(now, place, Slot(now, pieces, "chip", (30, 30)) if pieces else Picture((30, 30)), is_sunken=False)
    if place.arrangement == "supply":
        return Zone(
            now, place, Slot(now, pieces, "chip", TOKEN, counted=False) if pieces else Picture(TOKEN), not pieces
        )
    if place.arrangement in ("pile", "single"):
        slot = Slot(now, pieces, "wordless", DIAL if is_dial else ONE_PIECE) if pieces else Picture((38, 56))
        return Zone(now, place, slot, is_sunken=not pieces)
    return Zone(now, place, _loose(now, place, pieces, detail if place.heading and not place.icon else "icons"))


def by_shelf(places: Iterable[Place]) -> list[list[Place]]:
    found: list[list[Place]] = []
    for place in places:
        if place.heading or not found:
            found.append([])
        found[-1].append(place)
    return found


def shelf(now: Situation, places: Sequence[Place], elsewhere: Collection[str], detail: Detail, headed: bool) -> Widget:
    """`elsewhere` are the pieces that are being shown in the hand."""
    bearings = {each.bearing: _zone(now, each, elsewhere, "icons") for each in places if each.bearing}
    zones: list[Widget] = [_zone(now, each, elsewhere, detail, bool(bearings)) for each in places if not each.bearing]
    if bearings:
        zones[0] = Compass(zones[0], {str(name): zone for name, zone in bearings.items()})
    heading = Text(literal(places[0].heading), "label") if headed and places[0].heading else None
    return Column(heading, Row(*zones, gap=5, wrap=True), gap=1)


def dice_row(now: Situation, place: Place) -> Widget:
    """Dice that came from different cards say which."""
    lots = []
    for source, dice in groupby(now.seen.inside(place.id), lambda p: p.text if p.kind == "die" else f"Your {p.kind}s"):
        row = Row(*(Slot(now, [die], "plain", (50, 50)) for die in dice), gap=4, wrap=True)
        lots.append(Column(row, Text(literal(source), "label") if source else None, gap=0))
    return Row(*lots, gap=14, line_gap=4, wrap=True, align="start")
