"""The log as it is shown: where each line lies, and which pieces it tells of."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from dreadtable.art.brush import Brush
from dreadtable.art.theme import BLOOD, INK
from dreadtable.protocol.events import Event
from dreadtable.table.words import plain
from dreadtable.ui.table.arrangement import Arrangement

MOST_SCALE = 1.5  # so that it still holds a few lines


class Line(NamedTuple):
    event: Event
    rect: Rect
    words: Surface


def lines(b: Brush, panel: Rect, log: Sequence[Event]) -> list[Line]:
    """As many of the latest as fit. The start of a turn is a heading."""
    b, room, found = Brush(b.k, min(b.text_scale, MOST_SCALE)), panel.height - b.px(62), list[tuple[Event, Surface]]()
    for event in reversed(log):
        ink, face = (BLOOD, "bold") if event.cue == "turn" else (INK, "text")
        words = b.paragraph(event.text, 17, ink, (panel.width / b.k - 40, 0 if found else room / b.k - 14), face)
        room -= words.height + b.px(6)
        if room < 0:
            break
        found.insert(0, (event, words))
    laid, top = [], panel.y + b.px(48)
    for event, words in found:
        laid.append(Line(event, Rect(panel.x + b.px(20), top, panel.w - b.px(40), words.height + b.px(6)), words))
        top = laid[-1].rect.bottom
    return laid


def concerned(table: Arrangement, event: Event) -> Iterator[str]:
    """The pieces and spaces that a line names, of those that the viewer can see now."""
    text = plain(event.text)

    def is_named(name: str) -> bool:
        return len(name) > 1 and bool(re.search(rf"(?<!\w){re.escape(name.removeprefix('The '))}s?(?!\w)", text))

    for role in table.view.roles:
        yield from (figure.piece.id for figure in table.figures_of(role) if is_named(role.name))
    named = [
        p for p in table.placed if p.piece.component and not p.printed.face.plan and is_named(p.printed.face.title)
    ]
    named += [p for p in table.placed if p.is_figure and is_named(p.piece.id.title())]  # the Killer, whichever it is
    out = {p.printed.id for p in named if p.on_board}
    yield from (p.piece.id for p in reversed(named) if p.on_board or (p.printed.id not in out and p.rect.w and p.shown))
    yield from (name for name in table.spaces.board_map.spaces if is_named(table.spaces.area(name).name))
    if event.cue == "roll":
        yield from (name for name in table.zones if table.kit.places[name].arrangement == "dice")
