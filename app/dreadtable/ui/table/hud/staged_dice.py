"""Staged dice: large, each with what it counts for."""

import math

from pygame import Rect, Surface, Vector2

from dreadtable.art import theme
from dreadtable.art.boxes import draw_box
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import put
from dreadtable.protocol.moments import Die, Moment, Throw
from dreadtable.table.words import literal
from dreadtable.ui.table.hud.situation import Situation
from dreadtable.ui.table.hud.slots import NamedSlot, Slot, Zone
from dreadtable.ui.table.hud.timed import once_landed
from dreadtable.ui.toolkit.containers import Column, Layers, Row, Sized
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

ONE_DIE, LOW_DIE, MED = 150, 44, (44, 44)
SIZES = ((1, 6, 112), (2, 8, 84), (math.inf, math.inf, 62))  # up to so many rows, of up to so many dice: their side
HANDFUL = 5  # So few dice are large even in a low window.
CELL, CHOSEN_CELL, LOW_CELL = 46, 58, 36


def _is_a_handful(moment: Moment) -> bool:
    return len(moment.throws) == 1 and len(moment.throws[0].dice) <= HANDFUL


def _side(now: Situation, moment: Moment) -> int:
    count = sum(len(throw.dice) for throw in moment.throws)
    if not now.is_roomy:
        return LOW_DIE * 3 // 2 if _is_a_handful(moment) else LOW_DIE
    if count == 1:
        return ONE_DIE
    longest = max(len(throw.dice) for throw in moment.throws)
    return next(side for rows, most, side in SIZES if len(moment.throws) <= rows and longest <= most)


def _die(now: Situation, die: Die, side: int, is_rolled: bool) -> Widget:
    slot = Slot(now, [now.seen.by_id[die.piece]], "plain", (side, side), fills=True)
    look = slot.pieces[0].look
    slot.pieces[0].look = look._replace(dim=False, value=look.value if is_rolled else 0)
    worth = Text(die.worth, "tag" if die.counts else "small", "legal" if die.counts else "ash", "centre")
    is_worded = die.worth and (side > LOW_DIE or not now.is_cramped)
    return Column(slot, once_landed(now, Sized(worth, widest=side + 44)) if is_worded else None, gap=2, align="centre")


def _throw(now: Situation, moment: Moment, throw: Throw) -> Widget:
    """Whatever may be spent on the dice lies beside them."""
    inside, side = now.seen.inside(throw.place), _side(now, moment)
    is_rolled = moment.scale is None or bool(moment.verdict)
    dice = [_die(now, die, side, is_rolled) for die in throw.dice if any(piece.id == die.piece for piece in inside)]
    is_last = throw is [each for each in moment.throws if each.place == throw.place][-1]
    spendable = [
        NamedSlot(Slot(now, [piece], "plain", MED), literal(now.seen.printed(piece).face.title), ())
        for piece in inside
        if is_last and piece.kind != "die"
    ]
    style = "prompt" if now.is_roomy else "small"
    label = (
        Text(now.names.together(throw.label) + ":", style, "ash") if throw.label and len(moment.throws) > 1 else None
    )
    total = once_landed(now, Text(throw.total, style)) if throw.total else None
    heading = Row(label, total, gap=8, line_gap=0, justify="centre", wrap=True)
    row = Row(*dice, *spendable, gap=12, line_gap=2, justify="centre", align="start", wrap=True)
    rows = Column(heading if heading.children else None, row, gap=8 if now.is_roomy else 4)
    return Zone(now, now.seen.kit.places[throw.place], rows, is_sunken=False)


def _cell(target: Surface, b: Brush, rect: Rect, number: int, style: str, size: int) -> None:
    box = theme.THEME.boxes[style]
    draw_box(target, b, box, rect)
    put(target, b.text(str(number), size, theme.colour(box.ink), "bold"), rect.center)


def _scale(now: Situation, moment: Moment) -> Widget | None:
    """Every face of the die, with those that pass in one colour and the rest in another."""
    if moment.scale is None:
        return None
    (faces, most), pieces = moment.scale, now.seen.by_id
    dice = (pieces[die.piece] for throw in moment.throws for die in throw.dice if die.piece in pieces)
    rolled = next((die.value for die in dice if moment.verdict), 0)

    def cell_of(b: Brush, rect: Rect, number: int) -> Rect:
        pitch = rect.w / faces
        middle = Vector2(rect.x + pitch * (number - 0.5), rect.centery)
        return Rect((0, 0), Vector2(min(pitch, rect.h) - b.px(6))).move_to(center=middle)

    def paint(target: Surface, b: Brush, rect: Rect) -> None:
        for number in range(1, faces + 1):
            _cell(target, b, cell_of(b, rect, number), number, "passes" if number <= most else "fails", 20)

    def paint_rolled(target: Surface, b: Brush, rect: Rect) -> None:
        cell = cell_of(b, rect, rolled).inflate(b.px(CHOSEN_CELL - CELL), b.px(CHOSEN_CELL - CELL))
        _cell(target, b, cell, rolled, "passed" if rolled <= most else "failed", 24)

    pitch = CELL + 6 if now.is_roomy else LOW_CELL
    size = pitch * faces, pitch
    marked = once_landed(now, Picture(size, paint_rolled)) if rolled else None
    return Row(Layers(Picture(size, paint), marked), justify="centre")


def staged_dice(now: Situation, moment: Moment) -> list[Widget | None]:
    return [*(_throw(now, moment, throw) for throw in moment.throws), _scale(now, moment)]
