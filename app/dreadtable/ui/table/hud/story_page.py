"""A page of the story, with its picture, on the game's own paper."""

import re

from dreadtable.art import theme
from dreadtable.table.words import plain
from dreadtable.ui.table.hud.illustrations import illustration
from dreadtable.ui.table.hud.situation import Situation
from dreadtable.ui.toolkit.containers import Box, Column
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

PAGE_NAME = "page"
PICTURE, LONG_PAGES_PICTURE = (772, 280), (772, 170)
LONG_PAGE, LONG_PARAGRAPH = 700, 330  # letters


def paragraphs(text: str) -> list[str]:
    """A long one is broken between sentences, but never within a speech or an emphasis."""
    found = []
    for part in filter(str.strip, text.split("\n")):
        while len(part) > LONG_PARAGRAPH:
            ends = (each.end() for each in re.finditer(r'[.!?]"? (?=["A-Z])', part))
            whole = (end for end in ends if not (part[:end].count('"') % 2 or part[:end].count("*") % 2))
            end = next((end for end in whole if LONG_PARAGRAPH // 2 <= end <= len(part) - LONG_PARAGRAPH // 4), 0)
            if not end:
                break
            found.append(part[:end].rstrip())
            part = part[end:]
        found.append(part)
    return found


def story_page(now: Situation, heading: str, text: str, emblem: str = "") -> Widget:
    """With an emblem it is a vision, in pale ink on a bruise."""
    paper = "vision" if emblem else f"paper:{now.view.game}"
    paper = paper if paper in theme.THEME.boxes else "paper"
    style = theme.THEME.boxes[paper]
    size = LONG_PAGES_PICTURE if len(text) > LONG_PAGE else PICTURE
    column = Column(
        illustration(now, plain(heading), size) if now.is_roomy else None,
        Text(heading, "title" if now.is_roomy else "heading", style.note, "centre"),
        *(
            Text(now.names.together(each), "reading" if now.is_roomy else "body", style.ink)
            for each in paragraphs(text)
        ),
        gap=14,
    )
    scroll = Scroll(column, now.choices.scrolls[f"{PAGE_NAME}:{heading}"])
    return Box(scroll, paper, (44, 30) if now.is_roomy else (18, 12)).named(f"panel:{PAGE_NAME}")
