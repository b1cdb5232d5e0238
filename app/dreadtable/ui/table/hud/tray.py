"""The dice tray, which is out only while its dice matter."""

import re

from dreadtable.table.common_pieces import TRAY
from dreadtable.table.edits.pieces import total
from dreadtable.table.layout import DICE_TRAY, Place
from dreadtable.table.words import literal
from dreadtable.ui.table.hud import shelves
from dreadtable.ui.table.hud.situation import MOVING_ON, Situation
from dreadtable.ui.table.hud.slots import Zone
from dreadtable.ui.toolkit.containers import Box, Column, Row
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

RECENT_LINES = 3


def _heading(now: Situation, place: Place) -> str:
    seen = now.seen
    if now.view.mode != "sandbox" and (told := now.view.commentary.captions.get(place.id)):
        return now.names.together(told.replace("\n", ": "))
    rolled = [(seen.printed(die), die.value) for die in seen.inside(place.id) if die.kind == "die"]
    in_all = re.sub(r"(?<=}) [a-z ]+", "", f": *{total(rolled)}*") if rolled else ""
    return f"{'Tray' if place.id == TRAY else literal(place.label)}{in_all}"


def _row(now: Situation, place: Place) -> Widget:
    heading = Text(_heading(now, place)).named(f"caption:{place.id}")
    dice = shelves.dice_row(now, place) if now.seen.inside(place.id) else None
    return Zone(now, place, Row(heading, dice, gap=14, line_gap=2, wrap=True), is_sunken=now.is_spread)


def _were_just_rolled(now: Situation) -> bool:
    cues = (event.cue for event in reversed(now.story.log[-RECENT_LINES:]))
    return now.story.dice_matter or next((cue for cue in cues if cue in ("roll", *MOVING_ON)), "") == "roll"


def tray(now: Situation) -> Widget | None:
    seen, captions = now.seen, now.view.commentary.captions
    places = [place for place in seen.kit.places.values() if place.arrangement == "dice"]
    if now.is_spread:
        rows = [place for place in places if place.id != TRAY or seen.inside(TRAY) or len(places) == 1]
    elif (_were_just_rolled(now) and not now.thrift) or any(place.id in now.wanted for place in places):
        filled = [place for place in places if seen.inside(place.id) or place.id in now.wanted]
        rows = [place for place in filled if place.id in (*captions, *now.wanted, TRAY)] or filled
    else:
        return None
    notes = (
        Text(words, "small", caption.colour).named(f"caption:{caption.id}")
        for caption in seen.layout.captions
        if caption.panel == DICE_TRAY and (words := captions.get(caption.id))
    )
    content = Column(*(_row(now, place) for place in rows), *notes, gap=6)
    return Box(content, "panel", (12, 8)).named(f"panel:{DICE_TRAY}") if rows else None
