"""The log: its last two lines, or the whole of it on demand."""

from functools import partial
from itertools import groupby

from dreadtable.protocol.events import Event
from dreadtable.ui.table.hud.situation import LOG, Situation
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Column, Row
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

MOST_LINES = 150  # The timeline goes further back.


def latest(now: Situation) -> Widget | None:
    """Without the line that the prompt is saying."""
    log, saying = now.story.log, now.story.saying
    log = log[:-1] if log and saying and log[-1].text == saying.text else log
    shown = log[-2:] if now.is_roomy else log[-1:]
    lines = [Text(now.names.told(event.text), "small", "ash", lines=1) for event in shown[:-1]]
    lines += [Text(now.names.told(event.text), "small", lines=2 if now.is_roomy else 1) for event in shown[-1:]]
    content = Row(Column(*lines, gap=0, grow=1), Text("Log {chevron_up}", "tag", "brass"), align="end")
    button = Button("Log", partial(now.toggle, LOG), "panel", content=content, padding=(14, 5))
    return button.named(f"panel:{LOG}") if lines else None


def _recall(now: Situation, event: Event) -> None:
    now.choices.recalled = None if now.choices.recalled is event else event
    now.rebuild()


def _line(now: Situation, event: Event, times: int) -> Widget:
    is_heading = event.cue == "turn"
    told = now.names.told(event.text) + (f" ({times} times)" if times > 1 else "")
    words = Text(told, "name" if is_heading else "body", "brass" if is_heading else "bone")
    border = "bone" if event is now.choices.recalled else ""
    line = Button(event.text, partial(_recall, now, event), "entry", content=words, padding=(8, 2), border=border)
    return line.named("line")


def whole(now: Situation) -> Widget:
    """A click on a line marks the pieces that it tells of. A line that repeats is given once."""
    runs = (list(run) for _, run in groupby(now.story.log[-MOST_LINES:], lambda event: event.text))
    return Column(*(_line(now, run[-1], len(run)) for run in runs), gap=0)
