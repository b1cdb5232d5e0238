"""The buttons of a game in play: those along the top, and those on the prompt."""

from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from dreadtable.protocol.view import MODES
from dreadtable.table.common_pieces import KEEPER
from dreadtable.table.words import literal
from dreadtable.ui.table.dialogs.announcer import Announcer
from dreadtable.ui.table.dialogs.game_menu import closed_sheets
from dreadtable.ui.table.help.advice import Advice
from dreadtable.ui.table.hud import prompt_panel, top_bar
from dreadtable.ui.table.hud.situation import PAST_THE_DICE, Situation
from dreadtable.ui.toolkit.buttons import Action, Button
from dreadtable.ui.toolkit.widget import Widget

HINT = "{lightbulb_on} Hint"
MODE_NOTES = {"sandbox": "Move anything", "advise": "You may overrule the referee", "enforce": "The rules are kept"}


def _extra(label: str, action: Action, hint: str = "") -> Button:
    return Button(label, action, "flat" if label == HINT else "plain", hint=hint, style="tag", padding=(10, 2))


class TableControls:
    def __init__(self, announcer: Announcer, advice: Advice) -> None:
        self.announcer, self.advice, self.commands = announcer, advice, announcer.commands
        self.display, self.mirror = self.commands.display, self.commands.mirror

    def _choose_mode(self) -> None:
        entries = [(mode.title(), MODE_NOTES[mode], partial(self._set_mode, mode)) for mode in MODES]
        self.commands.popups.menu(entries, Vector2(self.display.hud.panels["buttons"].bottomleft))

    def _set_mode(self, mode: str) -> None:
        self.commands.popups.close()
        self.commands.set_mode(mode)

    def _top_buttons(self, now: Situation) -> Iterator[Button]:
        do, status, follower = self.commands, self.mirror.status, self.display.follower
        yield Button("{undo} Undo", do.undo, enabled=status.can_undo, hint="Undo (<ctrl+z>)")
        if status.can_redo:
            yield Button("{redo} Redo", do.redo, hint="Redo (<ctrl+shift+z>)")
        if not now.is_roomy:  # The rest are in the menu.
            return
        if now.view.mode == "sandbox":
            yield Button("{package_variant} Box", self.announcer.menu.tools.open_box, hint="Every piece (<i>)")
        elif now.seen.layout.zoom and self.display.app.settings.camera_follows:
            label = "{target} Follow" if follower.shows_everything else "{fit_to_screen} Map"
            yield Button(label, self.display.show_everything, hint="The whole board, or back to the action (<space>)")
        yield Button("{book_open_variant} Rules", do.popups.look_up, hint="<f1> explains whatever you point at.")
        if self.mirror.welcome.refereed:
            yield Button(
                f"{self.mirror.view.mode.title()} {{menu_down}}", self._choose_mode, hint="How strict the referee is"
            )

    def top_bar(self, now: Situation) -> Widget:
        menu = Button("{menu} Menu", self.announcer.menu.open, "flat", hint="Menu and help (Esc)", padding=(10, 6))
        return top_bar.top_bar(now, menu, literal(self.mirror.welcome.title), list(self._top_buttons(now)))

    def _extras(self, now: Situation) -> Iterator[Button]:
        do, view, status, apart = self.commands, now.view, self.mirror.status, self.display.apart
        for seat in status.hands:
            look = partial(do.look_as if view.seat else do.hand_over, seat)
            if seat == KEEPER:
                yield _extra("{wall} Screen", look, "A hidden area for a keeper.")
            else:
                sign = f"F{now.seen.layout.screened.index(seat) + 2}:" if apart else "{cards}"
                yield _extra(f"{sign} {literal(view.seats[seat - 1].name)}", look)
        if apart:  # Its keys do not reach the menu.
            yield from (_extra(*entry) for entry in closed_sheets(now))
        if now.private_note and not (apart or status.briefing):
            yield _extra("{eye_off} Hide", partial(do.look_as, 0))
        if status.curtain:
            yield _extra("{eye} Show me", partial(do.hand_over, status.hand_to))
        if view.outcome and view.mode != "sandbox" and not now.private_note:
            yield _extra("Result", self.announcer.show_result)
        if status.usable:
            yield _extra("Use a card", do.offer_cards)
        if now.is_staging and not status.may_hold:
            yield _extra("See the board", partial(now.toggle, PAST_THE_DICE))
        if self.advice.can_hint:
            yield _extra(HINT, self.advice.hint, "What the computer would do in your place, and why (<j>)")
        deciding = status.may_answer and not (status.may_hold or status.briefing)
        if status.failed or (deciding and view.mode != "enforce" and not do.hands_free):
            yield _extra("Done by hand", do.done_by_hand, "Skip this: you have carried it out yourselves.")

    def _chores(self, now: Situation) -> list[Button]:
        view = now.view
        if view.mode != "sandbox" or view.prompt or now.story.saying or (view.seat and not self.display.apart):
            return []
        return [
            Button(each.label, partial(self.commands.chore, each), "barred" if each.why_not else "plain", style="tag")
            for each in self.mirror.status.chores
        ]

    def is_prompt_wide(self, now: Situation) -> bool:
        return now.is_spread and now.is_roomy and self.mirror.welcome.refereed

    def prompt(self, now: Situation) -> Widget:
        buttons = [*prompt_panel.answer_buttons(now, self.commands.answer), *self._chores(now)]
        extras = [] if now.story.saying else list(self._extras(now))
        return prompt_panel.prompt_panel(now, buttons, extras, self.is_prompt_wide(now))
