"""The table scene: routes input, and draws what moves over the still table."""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame as pg
from pygame import Event, Rect, Surface, Vector2

from dreadtable import sittings
from dreadtable.referee import requests
from dreadtable.referee.play import Seat
from dreadtable.referee.sitting import Sitting
from dreadtable.saves.shelf import is_save
from dreadtable.table.layout import BOARD
from dreadtable.table.plain import KEEPER, SCREEN
from dreadtable.table.words import literal
from dreadtable.ui.app import App, Scene
from dreadtable.ui.art import furniture, reading
from dreadtable.ui.art.pixels import put
from dreadtable.ui.scenes.chores import ChoresScene
from dreadtable.ui.scenes.saves import Play, open_save
from dreadtable.ui.tabletop import stage, top_bar
from dreadtable.ui.tabletop.advice import Advice
from dreadtable.ui.tabletop.arrangement import Arrangement
from dreadtable.ui.tabletop.autoplay import Autoplay
from dreadtable.ui.tabletop.conduct import Conduct
from dreadtable.ui.tabletop.hover import Hover
from dreadtable.ui.tabletop.keepsake import Keepsake
from dreadtable.ui.tabletop.keyboard import Keyboard
from dreadtable.ui.tabletop.offers import Offers
from dreadtable.ui.tabletop.pointer import HOLD_MS, Pointer
from dreadtable.ui.tabletop.presenter import Presenter
from dreadtable.ui.tabletop.rummage import Rummage
from dreadtable.ui.tabletop.stopwatch import Stopwatch
from dreadtable.ui.theme import ASH, BRASS, EMBER
from dreadtable.ui.widgets import Button

DOUBLE_CLICK_MS = 200  # a bounce must not pick the next seat's card
PRIVATE = "#d8483c"  # frames a view that not everyone may see
VISION = "#8060a0"  # tints the board behind one
HINT = "{lightbulb_on} Hint"
HINTS = {
    "Done by hand": "Skip this: you have carried it out yourselves.",
    HINT: "What the computer would do in your place, and why (J)",
    "{wall} Screen": "A hidden area for a keeper.",
}
MOUSE = (pg.MOUSEMOTION, pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP)


class TableScene(Scene):
    def __init__(self, app: App, sitting: Sitting, to_menu: Callable[[], None], play: Play | None = None) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.shown = Presenter(app, sitting)
        self.conduct = Conduct(self.shown, to_menu, play)
        self.keepsake = Keepsake(self.shown)
        self.hands = Rummage(self.conduct)
        self.pointer = Pointer(self.hands)
        self.advice, self.autoplay = Advice(self.conduct), Autoplay(self.conduct)
        self.keyboard = Keyboard(self.pointer, self.advice.hint)
        self.hover, self.stopwatch = Hover(app, self.advice.odds), Stopwatch(self.conduct)
        self.fan, self.offers = stage.Fan(self.shown.table), Offers(self.shown.table, 0)
        self._still = Surface((0, 0))
        self._dressed: Arrangement | None = None  # the arrangement that the buttons were made for
        self._fixed_buttons: list[Button] = []
        self._was_over_fan = False
        self._picked_at = -DOUBLE_CLICK_MS
        self._last_press: tuple[Seat | None, int] = None, -DOUBLE_CLICK_MS
        gc.freeze()  # Sweeping a whole pack for garbage would drop three frames at a time.

    def arrange(self) -> None:
        self._let_go()
        if self._still.size != self.app.size or self.shown.frame.b != self.app.brush:
            self._still = Surface(self.app.size, 0, self.app.surface)
            self.conduct.popup = None
            self.shown.fit()
        self._dress()

    def close(self) -> None:
        self.keepsake.update(self._still, leaving=True)
        sittings.store_of(self.sitting).close()
        self.app.sprites.forget()
        gc.unfreeze()

    def dropped(self, paths: list[Path]) -> None:
        self._let_go()
        if is_save(paths[0]) and self.conduct.play:
            open_save(self.app, self.conduct.play, paths[0])
        else:
            self.hands.belongings.dropped(paths, self.pointer.top())

    def _let_go(self) -> None:
        self.pointer.cancel()
        self.pointer.fingers, self.pointer.pinching = {}, False
        self.keyboard.let_go()

    # The controls that go with the view

    def _dress(self) -> None:
        shown, do = self.shown, self.conduct
        if self._dressed is not shown.table:
            self._dressed, self.fan = shown.table, stage.Fan(shown.table)
            commands = top_bar.Commands(
                do.pause,
                self.hands.open_box,
                self._open_chores,
                do.set_mode,
                do.undo,
                do.redo,
                do.jot,
                self._toggle_second,
            )
            idle = shown.view.mode == "sandbox" and not (shown.view.prompt or shown.saying)
            idle &= shown.apart or not shown.view.seat
            answers = stage.option_buttons(shown.table, do.answer)
            chores = requests.chores(self.sitting) if idle else []
            self.offers = Offers(shown.table, len(answers))
            self._fixed_buttons = [
                *top_bar.buttons(shown, commands),
                *answers,
                *stage.chore_buttons(shown.table, chores, do.chore),
                *stage.prompt_buttons(shown.frame, self._prompt_actions()),
            ]
            for button in self._fixed_buttons:
                button.hint = button.hint or HINTS.get(button.label, "")
        self.buttons = [*self._fixed_buttons, *(do.popup.buttons if do.popup else ())]

    def _toggle_second(self) -> None:
        from dreadtable.ui.scenes.private import open_beside  # which builds on this module

        if self.shown.apart:
            self.app.quit()
        elif self.app.second:
            self.app.close_second()
        else:
            open_beside(self)

    def _open_chores(self) -> None:
        self.shown.skip()
        self.app.push(ChoresScene(self.app, self.conduct))

    def _prompt_actions(self) -> list[tuple[str, Callable[[], object]]]:
        view, do = self.shown.view, self.conduct
        actions: list[tuple[str, Callable[[], object]]] = []
        if self.shown.saying:
            return actions
        team = self.sitting.layout.screened
        if view.seat:
            hands = {p.owner for p in self.sitting.kit.places.values() if view.seat not in (p.owner, *p.confidants)}
            mates = (seat for seat in view.seats if view.seat in team and seat.number in hands.intersection(team))
            for seat in (mate for mate in mates if mate.number in self.sitting.people):
                sign = f"F{team.index(seat.number) + 2}:" if self.shown.apart else "{cards}"
                actions.append((f"{sign} {literal(seat.name)}", partial(do.look_as, seat.number)))
            actions += [("{eye_off} Hide", partial(do.look_as, 0))] * (self.shown.is_private and not self.shown.apart)
        elif view.prompt and view.prompt.seat in team and do.peer:
            pass
        elif view.prompt and view.prompt.secrecy == "private" and not view.prompt.passes:
            actions.append(("{eye} Show me", partial(do.hand_over, self.shown.computer.person_asked())))
        elif view.mode == "sandbox" and not view.prompt:
            places = self.sitting.kit.places.values()
            owners = {place.owner for place in places if place.staged or self.shown.table.contents.get(place.id)}
            holders = (
                seat for seat in view.seats if seat.number in (owners | {*team[:1]}) - ({*team} if do.peer else set())
            )
            actions += [(f"{{cards}} {literal(seat.name)}", partial(do.hand_over, seat.number)) for seat in holders]
            actions += [("{wall} Screen", partial(do.hand_over, KEEPER))] * (
                not team or self.sitting.setup.empty or bool(self.sitting.play().inside(SCREEN))
            )
        if view.outcome and view.mode != "sandbox" and not self.shown.is_private:
            actions.append(("Result", do.show_result))
        if not self.shown.computer.is_due and self.hands.belongings.usable_cards():
            actions.append(("Use a card", self.hands.belongings.offer_cards))
        if self.advice.can_hint:
            actions.append((HINT, self.advice.hint))
        deciding = view.prompt and not self.shown.computer.is_due
        if self.sitting.failed or (deciding and view.mode != "enforce" and not do.hands_free):
            actions.append(("Done by hand", do.done_by_hand))
        return actions

    # Input

    def handle(self, event: Event) -> bool:
        pointer = self.pointer
        if event.type in (pg.FINGERDOWN, pg.FINGERMOTION, pg.FINGERUP):
            pointer.touch(event)
        elif event.type == pg.WINDOWFOCUSLOST:
            self._let_go()
        elif event.type == pg.KEYDOWN:
            self.keyboard.press(event)
        elif event.type == pg.KEYUP:
            self.keyboard.release(event)
        elif event.type == pg.MOUSEWHEEL:
            self.keyboard.finish_number()
            pointer.wheel(event)
        elif event.type in MOUSE and not (pointer.pinching and getattr(event, "touch", False)):
            self._mouse(event)
        if self.app.scene is self:
            self._dress()
        else:
            self.keyboard.let_go()
        return True

    def _is_bounce(self) -> bool:
        """The second half of a double click, on what has since become another seat's button."""
        seat, (before, then) = self.shown.view.asked, self._last_press
        self._last_press = seat, self.app.now
        return seat != before and self.app.now - then < DOUBLE_CLICK_MS and self.button_at(self.app.pointer) is not None

    def _mouse(self, event: Event) -> None:
        point, pointer, grip = self.app.pointer, self.pointer, self.pointer.grip
        pressed = event.button if event.type == pg.MOUSEBUTTONDOWN else 0
        if pressed:
            self.keyboard.finish_number()
            self._dress()
        if grip and pressed == grip.button:  # Its release went missing, outside the window.
            pointer.cancel()
        elif grip and event.type == pg.MOUSEMOTION:
            pointer.drag()
        elif grip:
            if event.type == pg.MOUSEBUTTONUP and event.button == grip.button:
                pointer.release()
        elif self.shown.saying and pressed and not self.button_at(point):
            self.shown.skip()
        elif self.autoplay.is_reading and pressed and not self.button_at(point):
            self.autoplay.hurry()
        elif (pressed and self._is_bounce()) or super().handle(event) or self.app.scene is not self:
            pass
        elif pressed == pg.BUTTON_LEFT and (card := self.fan.option_at(point) or self.offers.option_at(point)):
            if self.app.now - self._picked_at >= DOUBLE_CLICK_MS:
                self._picked_at = self.app.now
                self.conduct.answer(card)
        elif pressed in (pg.BUTTON_LEFT, pg.BUTTON_MIDDLE, pg.BUTTON_RIGHT) and not self.shown.saying:
            pointer.press(pressed)
        elif self.fan.option_at(point) or self._was_over_fan:
            self.app.dirty = True
        self._was_over_fan = self.fan.option_at(point) is not None

    # Each frame

    def update(self) -> bool:
        shown, point, grip = self.shown, self.app.pointer, self.pointer.grip
        busy = shown.update() | self.keyboard.update() | self.stopwatch.update()
        busy |= not grip and self.app.scene is self and self.autoplay.update()
        self._dress()
        if not (grip or busy):
            self.keepsake.update(self._still)
        if not grip:
            self.conduct.announce()
        if self.app.scene is not self:
            return True
        masked = self._is_masked()
        if pg.mouse.get_visible() == masked and not shown.apart:
            pg.mouse.set_visible(not masked)
            self.app.dirty = True
        resting = grip is not None and not grip.dragging
        occupied = (grip and not resting) or masked or self.conduct.popup
        zoomed = bool(self.app.mods & pg.KMOD_ALT) or bool(grip and resting and self.app.now - grip.since >= HOLD_MS)
        over = None if occupied else self.button_at(point) or self.offers.placed_at(point) or self.pointer.top()
        waiting = self.hover.update(shown.table, None if self._page_rect().collidepoint(point) else over, zoomed)
        rising = grip is not None and grip.is_rising(self.app.now)
        self.app.dirty |= rising
        return busy or waiting or rising or resting

    def _is_masked(self) -> bool:
        over_cards = self.fan.option_at(self.app.pointer) is not None
        return over_cards and not self.conduct.popup and not self.shown.is_trusted

    def _page(self) -> Surface | None:
        prompt, frame = self.shown.view.prompt, self.shown.frame
        if prompt is None or not prompt.reading:
            return None
        return reading.page(frame.b, frame.units(frame.board)[1], *prompt.reading)

    def _page_rect(self) -> Rect:
        page = self._page()
        return page.get_rect(center=self.shown.frame.board.center) if page else Rect()

    def _paint(self) -> None:
        shown, view, b = self.shown, self.shown.view, self.app.brush
        top_bar.draw(self._still, shown)
        self.fan.draw(self._still, self.app.sprites)
        self.offers.draw(self._still, self.app.sprites)
        on_line = [button.rect.x for button in self._fixed_buttons if shown.frame.prompt.contains(button.rect)]
        line = partial(stage.draw_prompt, self._still, shown.frame, right=min([shown.frame.prompt.right, *on_line]))
        if shown.saying:
            skip = b.text("Click to skip", 16, ASH)
            line(None, shown.saying.text, "#6a6054", right=shown.frame.prompt.right - skip.width - b.px(30))
            put(self._still, skip, Vector2(shown.frame.prompt.midright) - b.at((24, 0)), "midright")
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
        for button in self._fixed_buttons:
            button.draw(self._still, b)
        if shown.is_private:
            pg.draw.rect(self._still, PRIVATE, self._still.get_rect(), b.px(6))

    def draw(self, target: Surface) -> None:
        app, shown, grip = self.app, self.shown, self.pointer.grip
        self._dress()
        if shown.paint(self._still):
            self._paint()
        target.blit(self._still)
        shown.draw_moving(target)
        if page := self._page():
            if shown.view.prompt and len(shown.view.prompt.reading) > 2:
                target.fill(VISION, shown.frame.board, pg.BLEND_RGB_MULT)
            target.blit(page, self._page_rect())
        self.stopwatch.draw(target)
        if app.scene is not self:
            return
        if not (grip and grip.lifted):
            for placed in self.pointer.selected():
                target.set_clip(shown.frame.board if placed.on_board else None)
                pg.draw.rect(target, BRASS, placed.rect.inflate(4, 4), app.brush.px(2), app.brush.px(6))
            target.set_clip(None)
        if grip:
            grip.draw(target, app.sprites, shown.table, app.now)
        elif (under := self.button_at(app.pointer)) and under in self._fixed_buttons:
            under.draw(target, app.brush, hovered=True)
        self.hover.draw(target, shown.table, self.hands.peeked, shown.sightlines)
        if label := self.keyboard.digits or ("Under" if grip and grip.under else ""):
            put(target, furniture.chip(app.brush, label, BRASS), app.pointer - app.brush.at((0, 30)))
        if self.conduct.popup:
            self.conduct.popup.draw(target, app.brush, app.pointer)
        elif under_pointer := self.fan.option_at(app.pointer):
            self.hover.draw_odds(target, shown.table, self.fan.options if self._is_masked() else [under_pointer])
            if self._is_masked():
                self.fan.draw_decoys(target, app.pointer)
