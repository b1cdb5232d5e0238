"""Along the top: the round and its phases, the goal, and the few controls that are always wanted."""

from collections.abc import Sequence
from functools import partial

from dreadtable.guides.title_art import title_of
from dreadtable.table.layout import GOAL, ROUND
from dreadtable.ui.table.hud.situation import Situation
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box, Row, Sized
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Spacer, Widget

WIDEST_GOAL = 860


def _phases(now: Situation) -> list[Widget]:
    if now.private_note:
        return [Text(now.private_note, "name" if now.is_roomy else "tag", "ember").named("private")]
    phases, current = now.seen.layout.phases, now.view.commentary.phase
    if now.view.mode == "sandbox" or not 0 < current <= len(phases) or not now.is_roomy:
        return []
    return [
        Text(phase if number == 1 else f"› {phase}", *(("name", "bone") if number == current else ("label", "ash")))  # noqa: RUF001
        for number, phase in enumerate(phases, 1)
    ]


def _goal(now: Situation) -> Widget | None:
    goal = now.view.commentary.captions.get(GOAL)
    if not goal:
        return None
    words = Text(now.names.together(goal), "body" if now.is_roomy else "small", lines=2).named("caption:goal")
    story = next((panel.id for panel in now.seen.layout.panels if panel.style == "story"), "")
    if not story or now.is_spread:
        return Box(words, "panel", (14, 8)).named("panel:goal")
    return Button("Goal", partial(now.toggle, story), "panel", content=words, padding=(14, 3)).named("panel:goal")


def top_bar(now: Situation, menu: Button | None, title: str, buttons: Sequence[Button]) -> Widget:
    heading = now.view.commentary.captions.get(ROUND) or title
    words = Text(heading, "heading" if now.is_roomy else "name", title_of(now.view.game).accent, lines=1).named(
        f"caption:{ROUND}"
    )
    corner = Row(menu, Sized(words, widest=320), Widget(), *_phases(now), Widget(), gap=8)
    goal = _goal(now)
    return Row(
        Box(corner, "panel", (4, 0) if menu else (14, 6)).named("panel:round"),
        Spacer(),
        goal and Sized(goal, widest=WIDEST_GOAL),
        Spacer(),
        Row(*buttons, gap=6).named("panel:buttons"),
        gap=6,
        align="start",
    )
