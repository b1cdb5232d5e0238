"""The table scene: routes input, and draws what moves over the still table."""

from collections.abc import Callable
from pathlib import Path

import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable.art import furniture, reading
from dreadtable.art.pixels import put
from dreadtable.art.theme import BLOOD, BRASS
from dreadtable.protocol.mirror import Mirror
from dreadtable.ui.app import App
from dreadtable.ui.old_scene import Scene
from dreadtable.ui.old_widgets import Button
from dreadtable.ui.table import prompt_line, stage, top_bar
from dreadtable.ui.table.advice import Advice
from dreadtable.ui.table.announcer import Announcer
from dreadtable.ui.table.arrangement import Arrangement
from dreadtable.ui.table.chores import ChoresScene
from dreadtable.ui.table.coach import Coach
from dreadtable.ui.table.conduct import TOO_LATE, Conduct
from dreadtable.ui.table.cursor import Controls
from dreadtable.ui.table.explainer import Explainer
from dreadtable.ui.table.frame import TOP_BAR
from dreadtable.ui.table.hover import Hover
from dreadtable.ui.table.keepsake import Keepsake
from dreadtable.ui.table.keyboard import Keyboard
from dreadtable.ui.table.loupe import Loupe
from dreadtable.ui.table.offers import Offers
from dreadtable.ui.table.owner import Owner
from dreadtable.ui.table.pacing import Pacing
from dreadtable.ui.table.placed import Placed
from dreadtable.ui.table.pointer import HOLD_MS, Pointer
from dreadtable.ui.table.presenter import Presenter
from dreadtable.ui.table.rummage import Rummage
from dreadtable.ui.table.steering import Steering
from dreadtable.ui.table.timers import Timers

REPLY_MS = 250  # the longest that input is kept back for the host's reply
PRIVATE = "#d8483c"  # frames a view that not everyone may see
VISION = "#8060a0"  # tints the board behind one
MOUSE = (pg.MOUSEMOTION, pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP)


class TableScene(Scene):
    def __init__(self, app: App, mirror: Mirror, owner: Owner) -> None:
        super().__init__(app)
        self.mirror, self.owner, self.shown = mirror, owner, Presenter(app, mirror)
        self.conduct = Conduct(self.shown, owner, self._forget_private)
        self.announcer, self.keepsake = Announcer(self.conduct), Keepsake(self.conduct)
        self.hands = Rummage(self.conduct)
        self.pointer = Pointer(self.hands, self._look_up)
        self.explainer, self.coach, self.loupe = Explainer(self.conduct), Coach(self.conduct), Loupe(self.shown)
        self.steering = Steering(self.conduct, self.coach, self.controls, self.announcer.pause)
        self.cursor = self.steering.cursor
        self.advice, self.pacing = Advice(self.conduct), Pacing(self.conduct)
        self.keyboard = Keyboard(self.pointer, self.advice.hint, self.announcer.pause)
        self.hover, self.timers = Hover(app, self.advice.odds, self.explainer.icons), Timers(self.shown)
        self.fan, self.offers = stage.Fan(self.shown.table), Offers(self.shown.table, 0)
        self._still = Surface((0, 0))
        self._dressed: Arrangement | None = None  # the arrangement that the buttons were made for
        self._fixed_buttons: list[Button] = []
        self._was_over_fan = self._padded = False
        self._line: Rect | None = None  # of the log, under the pointer
        app.sounds.surround(mirror.welcome.game)

    @property
    def question(self) -> object:
        return self, self.conduct.question

    @property
    def is_waiting(self) -> bool:
        sent_at = self.conduct.sent_at
        return sent_at is not None and self.app.now - sent_at < REPLY_MS

    def _forget_private(self) -> None:
        self.pointer.grip, self.pointer.selection, self.hands.peeked, self.hands.copied = None, set(), None, []
        self.hover, self._line = Hover(self.app, self.advice.odds, self.explainer.icons), None
        self.keyboard.forget()
        self.steering.let_go()
        self.app.sounds.hush()

    def arrange(self) -> None:
        self._let_go()
        if self._still.size != self.app.size or self.shown.frame.b != self.app.old_brush:
            self._still = Surface(self.app.size, 0, self.app.surface)
            self.conduct.popup = None
            self.shown.fit()
            self.coach.move()
        self.steering.let_go()
        self._dress()

    def confirm_leaving(self, leave: Callable[[], None]) -> None:
        self.owner.confirm_leaving(leave)

    def close(self) -> None:
        self.keepsake.update(self._still, leaving=True)
        self.owner.close()
        self.app.sprites.forget()
        self.app.sounds.surround("")

    def dropped(self, paths: list[Path]) -> None:
        self._let_go()
        if not self.shown.apart:
            self.owner.dropped(paths, self.pointer.top())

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
                self.announcer.pause,
                self.hands.open_box,
                self._open_chores,
                do.set_mode,
                do.undo,
                do.redo,
                do.jot,
                self.owner.toggle_second_window,
                do.look_up,
            )
            idle = shown.view.mode == "sandbox" and not (shown.view.prompt or shown.saying)
            idle &= shown.apart or not shown.view.seat
            answers = stage.option_buttons(shown.table, do.answer)
            chores = shown.status.chores if idle else ()
            self.offers = Offers(shown.table, len(answers))
            self._fixed_buttons = [
                *top_bar.buttons(shown, commands),
                *answers,
                *stage.chore_buttons(shown.table, chores, do.chore),
                *stage.prompt_buttons(shown.frame, prompt_line.actions(self.announcer, self.advice)),
            ]
            for button in self._fixed_buttons:
                button.hint = button.hint or prompt_line.HINTS.get(button.label, "")
        self.buttons = [*self._fixed_buttons, *self.coach.buttons, *(do.popup.buttons if do.popup else ())]

    def controls(self) -> Controls:
        """The top bar comes last."""
        buttons = sorted(
            (b for b in self.buttons if b.enabled and b.kind != "barred"),
            key=lambda b: b.rect.y < self.shown.frame.b.px(TOP_BAR),
        )
        return Controls(buttons, self.offers, self.fan, [rect for rect, _ in self.explainer.signs()])

    def _pointed_at(self) -> Button | Placed | None:
        point = self.app.pointer
        covered = self._page_rect().collidepoint(point) or self._is_on_lesson()
        return None if covered else self.button_at(point) or self.offers.placed_at(point) or self.pointer.top()

    def _is_on_lesson(self) -> bool:
        return bool(self.coach.lesson) and self.coach.rect.collidepoint(self.app.pointer)

    def _look_up(self) -> None:
        self.conduct.look_up([*self.explainer.entries(self._pointed_at())])

    def _open_chores(self) -> None:
        self.shown.skip()
        self.app.push(ChoresScene(self.app, self.conduct))

    # Input

    def steer(self, event: Event) -> bool:
        if event.key in (pg.K_SPACE, pg.K_k) and self.timers.has_just_lapsed:
            self.conduct.remark(TOO_LATE)
            return True
        if self.pacing.is_reading and event.key in (pg.K_RETURN, pg.K_SPACE):
            self.pacing.hurry()
            return True
        taken = not (self.pointer.grip or self.keyboard.digits) and self.steering.press(event)
        if self.app.scene is self:
            self._dress()
            self.steering.settle()
        return taken

    def draw_focus(self, target: Surface) -> None:
        if not self.shown.saying:
            self.cursor.draw(target)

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
            self.steering.let_go()
            self._mouse(event)
        if self.app.scene is self:
            self._dress()
        else:
            self.keyboard.let_go()
        return True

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
            self.shown.go_on()
        elif self.pacing.is_reading and pressed and not self.button_at(point):
            self.pacing.hurry()
        elif pressed and self.timers.has_just_lapsed and self.shown.frame.stage.collidepoint(point):
            self.conduct.remark(TOO_LATE)  # It was meant for Hold, whose place another button now has.
        elif super().handle(event) or self.app.scene is not self or self._is_on_lesson():
            pass
        elif pressed == pg.BUTTON_LEFT and (card := self.fan.option_at(point) or self.offers.option_at(point)):
            self.conduct.answer(card)
        elif pressed in (pg.BUTTON_LEFT, pg.BUTTON_MIDDLE, pg.BUTTON_RIGHT) and not self.shown.saying:
            pointer.press(pressed)
        elif self.fan.option_at(point) or self._was_over_fan:
            self.app.dirty = True
        self._was_over_fan = self.fan.option_at(point) is not None

    # Each frame

    def update_beneath(self) -> bool:
        self.pacing.pause(True)
        self.conduct.listen()
        self.announcer.withdraw()
        return self.mirror.is_waiting

    def update(self) -> bool:
        self.conduct.listen()
        shown, point, grip = self.shown, self.app.pointer, self.pointer.grip
        busy = shown.update() | self.keyboard.update()
        busy |= self.app.scene is self and self.pacing.update(grip is not None)
        busy |= self.timers.update() | self.mirror.is_waiting
        self._dress()
        if self.app.scene is self and not grip:
            self.coach.update(Controls(self._fixed_buttons, self.offers, self.fan), self._page_rect())
            self._dress()
            self.steering.settle()
        if not (grip or busy):
            self.keepsake.update(self._still)
        if not grip and self.app.scene is self:
            self.announcer.announce()
            busy |= self.announcer.is_busy
        if self.app.scene is not self:
            return True
        masked = self._is_masked()
        if pg.mouse.get_visible() == masked and not shown.apart:
            pg.mouse.set_visible(not masked)
            self.app.dirty = True
        resting = grip is not None and not grip.dragging
        occupied = (grip and not resting) or masked or self.conduct.popup
        zoomed = bool(self.app.mods & pg.KMOD_ALT) or bool(grip and resting and self.app.now - grip.since >= HOLD_MS)
        over, tip, line = None if occupied else self._pointed_at(), None, None
        if not (occupied or shown.saying or isinstance(over, Button) or self._is_on_lesson()):
            tip, line = self.explainer.tip(over), shown.line_at(point)
        waiting = self.hover.update(shown.table, over, zoomed, tip)
        self.loupe.update(not (occupied or self._is_on_lesson() or isinstance(self.hover.over, Placed)))
        self._line, self.app.dirty = line and line.rect, self.app.dirty or self._line != (line and line.rect)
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
        shown, b = self.shown, self.app.old_brush
        top_bar.draw(self._still, shown)
        self.fan.draw(self._still, self.app.sprites, self._padded)
        self.offers.draw(self._still, self.app.sprites)
        prompt_line.draw(self._still, shown, self._fixed_buttons)
        for button in self._fixed_buttons:
            button.draw(self._still, b)
        if shown.is_private:
            pg.draw.rect(self._still, PRIVATE, self._still.get_rect(), b.px(6))

    def draw(self, target: Surface) -> None:
        app, shown, grip = self.app, self.shown, self.pointer.grip
        self._dress()
        if self._padded != app.padded:
            self._padded = app.padded
            shown.repaint()
        if shown.paint(self._still):
            self._paint()
        target.blit(self._still)
        shown.draw_moving(target)
        if page := self._page():
            if shown.view.prompt and len(shown.view.prompt.reading) > 2:
                target.fill(VISION, shown.frame.board, pg.BLEND_RGB_MULT)
            target.blit(page, self._page_rect())
        if shown.recalling:
            prompt_line.draw_recall(target, shown)
        self.timers.draw(target)
        if app.scene is not self:
            return
        if not (grip and grip.lifted):
            for placed in self.pointer.selected():
                target.set_clip(shown.frame.board if placed.on_board else None)
                pg.draw.rect(target, BRASS, placed.rect.inflate(4, 4), app.old_brush.px(2), app.old_brush.px(6))
            target.set_clip(None)
        if grip:
            grip.draw(target, app.sprites, shown.table, app.now)
        elif (under := self.button_at(app.pointer)) and under in self._fixed_buttons:
            under.draw(target, app.old_brush, hovered=True)
        for rect in (line.rect for line in shown.lines if line.event is shown.recalled or line.rect == self._line):
            pg.draw.rect(target, BLOOD, rect.inflate(app.old_brush.px(14), 0), app.old_brush.px(2), app.old_brush.px(5))
        self.loupe.draw(target)
        if not (grip and grip.lifted):
            self.coach.draw(target)
        self.hover.draw(target, shown.table, self.hands.peeked, shown.sightlines, self.loupe.rect)
        if label := self.keyboard.digits or ("Under" if grip and grip.under else ""):
            put(target, furniture.chip(app.old_brush, label, BRASS), app.pointer - app.old_brush.at((0, 30)))
        if self.conduct.popup:
            self.conduct.popup.draw(target, app.old_brush, app.pointer)
        elif under_pointer := self.fan.option_at(app.pointer):
            self.hover.draw_odds(target, shown.table, self.fan.options if self._is_masked() else [under_pointer])
            if self._is_masked():
                self.fan.draw_decoys(target, app.pointer)
