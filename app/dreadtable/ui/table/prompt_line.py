"""The line under the board: what it says, and its own buttons."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame as pg
from pygame import Surface, Vector2

from dreadtable.art.pixels import put
from dreadtable.art.theme import ASH, BONE, BRASS, EMBER
from dreadtable.table.common_pieces import KEEPER
from dreadtable.table.layout import BOARD
from dreadtable.table.words import literal
from dreadtable.ui.old_widgets import Button
from dreadtable.ui.table import stage
from dreadtable.ui.table.advice import Advice
from dreadtable.ui.table.announcer import Announcer
from dreadtable.ui.table.presenter import Presenter

HINT = "{lightbulb_on} Hint"
HINTS = {
    "Done by hand": "Skip this: you have carried it out yourselves.",
    HINT: "What the computer would do in your place, and why (<j>)",
    "{wall} Screen": "A hidden area for a keeper.",
}


def actions(announcer: Announcer, advice: Advice) -> list[tuple[str, Callable[[], object]]]:
    do, shown = announcer.conduct, announcer.shown
    view, status, team = shown.view, shown.status, shown.layout.screened
    found: list[tuple[str, Callable[[], object]]] = []
    if shown.saying:
        return found
    for seat in status.hands:
        sign = f"F{team.index(seat) + 2}:" if shown.apart else "{cards}"
        label = "{wall} Screen" if seat == KEEPER else f"{sign} {literal(view.seats[seat - 1].name)}"
        found.append((label, partial(do.look_as if view.seat else do.hand_over, seat)))
    if shown.is_private and not (shown.apart or status.briefing):
        found.append(("{eye_off} Hide", partial(do.look_as, 0)))
    if status.curtain:
        found.append(("{eye} Show me", partial(do.hand_over, status.hand_to)))
    if view.outcome and view.mode != "sandbox" and not shown.is_private:
        found.append(("Result", announcer.show_result))
    if status.usable:
        found.append(("Use a card", do.offer_cards))
    if advice.can_hint:
        found.append((HINT, advice.hint))
    deciding = status.may_answer and not (status.may_hold or status.briefing)
    if status.failed or (deciding and view.mode != "enforce" and not do.hands_free):
        found.append(("Done by hand", do.done_by_hand))
    return found


def draw(target: Surface, shown: Presenter, buttons: Sequence[Button]) -> None:
    view, b = shown.view, shown.frame.b
    on_line = [button.rect.x for button in buttons if shown.frame.prompt.contains(button.rect)]
    line = partial(stage.draw_prompt, target, shown.frame, right=min([shown.frame.prompt.right, *on_line]))
    if shown.saying:
        skip = b.text("" if shown.recalling else "Click to skip", 16, ASH)
        line(None, shown.saying.text, "#6a6054", right=shown.frame.prompt.right - skip.width - b.px(30))
        put(target, skip, Vector2(shown.frame.prompt.midright) - b.at((24, 0)), "midright")
    elif view.prompt:
        line(view.asked, view.prompt.text, BRASS)
    elif view.problems:
        line(None, f"*The referee is waiting.* {view.problems[0].text} Put it right by hand, or undo.", EMBER)
    elif view.seat and shown.table.floor != BOARD and not view.outcome:
        line(None, "Only you should be looking. This board is yours: the others see only the shared one.", BRASS)
    elif view.seat and not view.outcome:
        staged = shown.table.kit.places.get(shown.table.staged)
        where = f"Below is *{literal(staged.label)}*" if staged else "Your cards are in your panel"
        line(None, f"Only you should be looking. {where}: drag pieces in and out.", BRASS)
    elif view.mode == "sandbox":
        line(None, "*Sandbox.* Drag anything, or right-click it. *?* lists the keys.", BRASS)
    else:
        line(
            None,
            f"*{view.outcome.title}.* {view.outcome.text}"
            if view.outcome
            else "*The referee stumbled.* Undo, or go on by hand.",
            BRASS,
        )


def draw_recall(target: Surface, shown: Presenter) -> None:
    """Large enough to be caught by someone who is turning back to the screen."""
    b, board = shown.frame.b, shown.frame.board
    target.fill((110, 104, 110), special_flags=pg.BLEND_RGB_MULT)
    put(target, b.plate((860, 180), "#171211f4", 14, BRASS, 2), board.center)
    put(target, b.text("Everyone may look again", 44, BRASS, "title", 720), board.center + b.at((0, -28)))
    put(target, b.text("Click when you are all looking.", 23, BONE), board.center + b.at((0, 38)))
