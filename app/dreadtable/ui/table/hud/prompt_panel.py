"""What the table is saying or asking, and the buttons that answer."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from dreadtable.protocol.prompts import Option
from dreadtable.table.layout import BOARD
from dreadtable.table.words import literal, plain
from dreadtable.ui.input.keyboard_layout import current_layout
from dreadtable.ui.table.hud.hand import staged_place
from dreadtable.ui.table.hud.screen_prompts import HOLD, in_the_open
from dreadtable.ui.table.hud.situation import Situation
from dreadtable.ui.table.hud.timed import once_landed
from dreadtable.ui.toolkit.buttons import Button, Kind
from dreadtable.ui.toolkit.containers import Box, Column, Grid, Row, Sized
from dreadtable.ui.toolkit.pictures import seat_shape
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Spacer, Widget

PROMPT = "prompt"
BUTTON, LOW_BUTTON, PADDING = 122, 104, 28  # widths
NARROWEST, USUAL, LOW, ON_STAGE, WIDE = 384, 460, 330, 720, 920


def _is_ending(option: Option) -> bool:
    return "return" in option.keys or "space" in option.keys or option.id == "end"


def _note(option: Option) -> str:
    """A note that only names the option's letter key shows what is printed on it."""
    is_cap = len(option.odds) == 1 and option.odds.lower() in option.keys
    return literal(current_layout().cap(option.odds.lower())) if is_cap else option.odds


def answer_buttons(now: Situation, answer: Callable[[Option], None]) -> list[Button]:
    """Forbidden options that are only in the way are left out, unless they could be done anyway."""
    prompt = now.view.prompt
    if prompt is None:
        return []
    barred = (
        each
        for each in prompt.forbidden
        if now.view.mode == "advise" or ((each.button or each.keys) and not now.is_cramped)
    )
    offered = (*prompt.options, *barred, *in_the_open(prompt))
    options = [option for option in offered if option.button or not (option.gesture or option.card)]
    options.sort(key=lambda option: ("delete" in option.keys, option.id == "end"))  # the way back comes last
    if prompt.fixed_buttons or any(option.card for option in now.options):  # Those always there keep their places.
        options.sort(key=lambda each: (_is_ending(each), not each.gesture or bool(each.keys), plain(each.label)))
    buttons = []
    for option in options:
        kind: Kind = "barred" if option.why_not else "primary" if option.id == "end" or option is HOLD else "legal"
        if kind == "legal" and option.aside:
            kind = "plain"
        if option.is_on:
            kind = "chosen"
        label, hint = now.names.together(option.label), option.why_not or option.about
        buttons.append(
            Button(
                label,
                partial(answer, option),
                kind,
                _note(option),
                hint=hint,
                style="tag" if now.is_cramped else "button",
                padding=(6, 4),
            )
        )
        buttons[-1].option = option.id
    return buttons


def _words(now: Situation) -> tuple[str, str]:
    """With no question and no event: what to say, and the colour of the border."""
    view, seen = now.view, now.seen
    if view.problems:
        return f"*The referee is waiting.* {view.problems[0].text} Put it right by hand, or undo.", "ember"
    if view.seat and seen.board != BOARD and not view.outcome:
        return "Only you should be looking. This board is yours: the others see only the shared one.", ""
    if view.seat and not view.outcome:
        staged = seen.kit.places.get(staged_place(now))
        where = f"Along the bottom is *{literal(staged.label)}*" if staged else "Your cards are on your sheet"
        return f"Only you should be looking. {where}: drag pieces in and out.", ""
    if view.mode == "sandbox":
        return "*Sandbox.* Drag anything, or right-click it. *?* lists the keys.", ""
    if view.outcome:
        return f"*{view.outcome.title}.* {view.outcome.text}", "brass"
    return "*The referee stumbled.* Undo, or go on by hand.", "ember"


def _answers(now: Situation, buttons: Sequence[Button]) -> Widget | None:
    if any(button.option == HOLD.id for button in buttons):  # Not in the corner, where End turn is about to be.
        return Column(Row(*buttons[::-1], Sized(Spacer(), least=BUTTON / 2), gap=8, align="stretch"))
    keeps_corner = bool(buttons) and buttons[-1].option != ""
    return (
        Grid(*buttons, cell=(BUTTON if now.is_roomy else LOW_BUTTON) - 12, gap=6, from_end=keeps_corner)
        if buttons
        else None
    )


def _width(now: Situation, buttons: int) -> float:
    """It depends on nothing else, so that its buttons' places cannot tell what is in a hand."""
    columns = buttons if buttons <= 4 else min(7, math.ceil(buttons / 2))
    if not now.is_roomy:
        return max(LOW, PADDING + LOW_BUTTON * min(columns, 4 if buttons <= 12 else 5))
    return max(NARROWEST if buttons <= 2 else USUAL, PADDING + (BUTTON + 6) * columns)


def _told_on_stage(now: Situation, text: str) -> Widget:
    """With no box, since it is part of the scene."""
    words = once_landed(now, Text(now.names.told(text) or " ", "told" if now.is_roomy else "small", align="centre"))
    skip = Text("Click to skip", "label", align="centre") if now.is_roomy else None
    return Sized(Column(words, skip, gap=6), WIDE).named(f"panel:{PROMPT}")


def prompt_panel(now: Situation, buttons: Sequence[Button], extras: Sequence[Button], is_wide: bool) -> Widget:
    """`extras` are the screen's own, such as Hint."""
    view, story, asked = now.view, now.story, now.view.asked
    heading: list[Widget] = []
    if story.saying and now.is_staging and not buttons:
        is_told_above = now.staged and now.staged.moment.kind == "declare" and now.staged.moment.story
        return _told_on_stage(now, "" if is_told_above else story.saying.text)
    if story.saying:
        text, border = story.saying.text, ""
        extra = None if story.recalling or buttons else Text("Click to skip", "label", align="right")
    elif view.prompt and asked:
        text, border, extra = view.prompt.text, asked.colour, None
        is_for_anyone = bool(view.prompt.reading) and view.prompt.seat in view.computers
        is_plain_whose = is_for_anyone or (asked == now.large and not now.is_staging)
        if not is_plain_whose or plain(text).strip()[:1].islower() or now.is_spread:
            name = Text(now.names.of(asked), "name", asked.colour)
            heading.append(Row(seat_shape(asked.shape, asked.colour), name, gap=8, grow=1))
    else:
        (text, border), extra = _words(now), None
    text = now.names.told(text) if story.saying else now.names.together(text)
    words = Text(text, "prompt" if now.is_roomy and not is_wide else "body", grow=1)
    if heading:
        parts = [Row(*heading, *extras, gap=4, line_gap=0, wrap=True), words, _answers(now, buttons)]
    elif len(extras) == 1 or now.is_staging:
        parts = [Row(words, *extras, gap=4), _answers(now, buttons)]
    else:
        parts = [words, Row(*extras, gap=4, wrap=True) if extras else None, _answers(now, buttons)]
    content = Scroll(Column(*parts, extra, gap=6), now.choices.scrolls[PROMPT])
    panel = Box(content, "panel", (14, 10) if now.is_roomy else (10, 6), border).named(f"panel:{PROMPT}")
    return Sized(panel, WIDE if is_wide else ON_STAGE if now.is_staging else _width(now, len(buttons)))
