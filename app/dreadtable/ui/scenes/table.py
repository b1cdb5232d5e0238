"""The table scene: routes the pointer and the keys, and draws what moves over the still table."""

from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import Event, Rect, Surface, Vector2

from dreadtable import sittings
from dreadtable.referee.sitting import Sitting
from dreadtable.table.edits import Count
from dreadtable.table.words import literal
from dreadtable.ui.app import App, Scene
from dreadtable.ui.tabletop import answers, hands, popups, stage, top_bar
from dreadtable.ui.tabletop.arrangement import Arrangement, Placed
from dreadtable.ui.tabletop.conduct import Conduct
from dreadtable.ui.tabletop.grip import Grip
from dreadtable.ui.tabletop.hover import Hover
from dreadtable.ui.tabletop.presenter import Presenter
from dreadtable.ui.theme import BRASS, EMBER
from dreadtable.ui.widgets import Button

PAN_KEYS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}
PAN_STEP = 120
DOUBLE_CLICK_MS = 200  # a bounce must not pick the next seat's card


class TableScene(Scene):
    def __init__(self, app: App, sitting: Sitting, to_menu: Callable[[], None]) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.shown = Presenter(app, sitting)
        self.conduct = Conduct(self.shown, to_menu)
        self.hover = Hover(app)
        self.fan = stage.Fan(self.shown.table)
        self.grip: Grip | None = None
        self._still = Surface((0, 0))
        self._dressed: Arrangement | None = None  # the arrangement that the buttons were made for
        self._fixed_buttons: list[Button] = []
        self._picked_at = -DOUBLE_CLICK_MS

    def arrange(self) -> None:
        self.grip = None
        if self._still.size != self.app.size:
            self._still = Surface(self.app.size, 0, self.app.surface)
            self.conduct.popup = None
            self.shown.fit()
        self._dress()

    def close(self) -> None:
        sittings.store_of(self.sitting).close()

    # The controls that go with the view

    def _dress(self) -> None:
        shown, do = self.shown, self.conduct
        if self._dressed is not shown.table:
            self._dressed, self.fan = shown.table, stage.Fan(shown.table)
            commands = top_bar.Commands(do.pause, shown.fit, self._fold, do.set_mode, do.undo, do.redo)
            self._fixed_buttons = [
                *top_bar.buttons(shown, commands),
                *stage.option_buttons(shown.table, do.answer),
                *stage.prompt_buttons(shown.frame, self._prompt_actions()),
            ]
        self.buttons = [*self._fixed_buttons, *(do.popup.buttons if do.popup else ())]

    def _prompt_actions(self) -> list[tuple[str, Callable[[], object]]]:
        view, do = self.shown.view, self.conduct
        actions: list[tuple[str, Callable[[], object]]] = []
        if self.shown.saying:
            return actions
        if view.seat:
            actions.append(("{eye_off} Hide", partial(do.look_as, 0)))
        elif view.mode == "sandbox":
            actions += [(f"{{cards}} {literal(seat.name)}", partial(do.hand_over, seat.number)) for seat in view.seats]
        elif view.prompt and view.prompt.secrecy == "private":
            actions.append(("{eye} Show me", partial(do.hand_over, view.prompt.seat)))
        elif view.outcome:
            actions.append(("Result", do.show_result))
        if self.sitting.failed or (view.prompt and view.mode == "advise"):
            actions.append(("Done by hand", do.done_by_hand))
        return actions

    def _fold(self, dock: str) -> None:
        self.shown.folded ^= {dock}
        self.shown.fit()

    # Input

    def handle(self, event: Event) -> bool:
        point, do = self.app.pointer, self.conduct
        if self.grip:
            self._gripping(self.grip, event)
        elif (
            self.shown.saying
            and event.type == pg.MOUSEBUTTONDOWN
            and event.button == pg.BUTTON_LEFT
            and not self.button_at(point)
        ):
            self.shown.skip()
        elif super().handle(event):
            pass
        elif event.type == pg.MOUSEWHEEL:
            self._wheel(event.y)
        elif event.type == pg.MOUSEBUTTONDOWN and event.button in (pg.BUTTON_LEFT, pg.BUTTON_MIDDLE, pg.BUTTON_RIGHT):
            do.popup = None
            self._press(event.button, point)
        elif event.type == pg.MOUSEMOTION and self.fan.options:
            self.app.dirty |= self.fan.rect.inflate(abs(event.rel[0]) * 2 + 8, abs(event.rel[1]) * 2 + 8).collidepoint(
                point
            )
        if self.app.scene is self:
            self._dress()
        return True

    def _top(self) -> Placed | None:
        return next(iter(self.shown.table.under(self.app.pointer)), None)

    def _press(self, button: int, point: Vector2) -> None:
        piece = self._top() if button == pg.BUTTON_LEFT and not self.fan.option_at(point) else None
        if piece and piece.is_tile and not self.conduct.hands_free:
            piece = None  # Under the referee the tiles stay put, so dragging one moves the view.
        self.grip = Grip(button, point, piece, piece is None and self.shown.frame.board.collidepoint(point))

    def _gripping(self, grip: Grip, event: Event) -> None:
        point, shown = self.app.pointer, self.shown
        if event.type in (pg.MOUSEMOTION, pg.MOUSEBUTTONUP):
            was_dragging, step = grip.dragging, grip.move(point, shown.frame.b.k, self.app.now)
            self.app.dirty = True
            if grip.pans and step:
                shown.camera.pan(step)
                shown.camera_moved()
            elif grip.held and not was_dragging:
                shown.motion.tweens = {}
                shown.repaint()
        if event.type == pg.MOUSEBUTTONUP and event.button == grip.button:
            self.grip = None
            if held := grip.held:
                self._drop(held, point)
            elif not grip.dragging and grip.button == pg.BUTTON_LEFT:
                self._click(point)
            elif not grip.dragging and grip.button == pg.BUTTON_RIGHT:
                self._open_menu(point)
        elif event.type == pg.WINDOWFOCUSLOST or (event.type == pg.KEYDOWN and event.key == pg.K_ESCAPE):
            self.grip = None
            if held := grip.held:
                shown.put_back(held)

    def _drop(self, held: Placed, point: Vector2) -> None:
        table, prompt, do = self.shown.table, self.shown.view.prompt, self.conduct
        option = answers.for_drop(prompt, table, held, point) if prompt and not do.hands_free else None
        edits = hands.for_drop(table, held, point)
        if option:
            do.answer(option, held)
        elif do.hands_free and edits:
            do.edit(edits, held)
        elif do.hands_free:
            do.refuse("That has no place there. It can lie anywhere on the table.", held=held)
        elif table.by_key[held.piece.key].rect.collidepoint(point):
            self.shown.put_back(held)
        else:
            why = literal(answers.why_not_that(prompt, table, held)) if prompt else "The game is over."
            do.refuse(why, partial(do.edit, edits) if edits else None, held)

    def _click(self, point: Vector2) -> None:
        prompt = self.shown.view.prompt
        if card := self.fan.option_at(point):
            if self.app.now - self._picked_at >= DOUBLE_CLICK_MS:
                self._picked_at = self.app.now
                self.conduct.answer(card)
        elif prompt and (option := answers.for_click(prompt, self.shown.table, point)):
            self.conduct.answer(option)

    def _open_menu(self, point: Vector2) -> None:
        piece, do = self._top(), self.conduct
        if piece and not do.hands_allowed:
            do.refuse("To handle pieces freely, switch to *Advise* or *Sandbox* in the top bar.")
        elif piece and not self.shown.saying and (deeds := list(hands.deeds(self.shown.table, piece))):
            entries = [(deed.label, deed.key, partial(do.edit, deed.edits)) for deed in deeds]
            do.popup = popups.menu(self.app.brush, self.app.surface.get_rect(), point, entries)

    def _wheel(self, steps: int) -> None:
        shown, point, piece = self.shown, self.app.pointer, self._top()
        if piece and piece.printed.values and self.conduct.hands_allowed and not shown.saying:
            self.conduct.edit([Count(piece.piece.id, piece.piece.value + steps)])
        elif (shown.frame.styled("log") or Rect()).collidepoint(point):
            shown.scroll_log(steps)
        elif shown.frame.board.collidepoint(point):
            shown.camera.zoom(steps, point)
            shown.camera_moved()

    def key(self, event: Event) -> None:
        shown, do = self.shown, self.conduct
        name = pg.key.name(event.key).strip("[]").replace("enter", "return")
        had_popup, do.popup = do.popup, None
        if event.mod & (pg.KMOD_CTRL | pg.KMOD_META):
            if name in ("z", "y"):
                (do.redo if name == "y" or event.mod & pg.KMOD_SHIFT else do.undo)()
        elif name == "escape":
            if not had_popup:
                do.pause()
        elif shown.saying:
            shown.skip()
        elif shown.view.prompt and (option := answers.for_key(shown.view.prompt, name)):
            do.answer(option)
        elif name == "space":
            shown.fit()
        elif name in PAN_KEYS and not self.fan.options:
            shown.camera.pan(Vector2(PAN_KEYS[name]) * PAN_STEP * shown.frame.b.k)
            shown.camera_moved()
        elif do.hands_allowed and (piece := self._top()) and (edits := hands.for_key(shown.table, piece, name)):
            do.edit(edits)

    # Each frame

    def update(self) -> bool:
        shown, point = self.shown, self.app.pointer
        shown.update()
        self._dress()
        if not self.grip:
            self.conduct.announce()
        if self.app.scene is not self:
            return True
        masked = self.fan.option_at(point) is not None and not self.conduct.popup
        if pg.mouse.get_visible() == masked:
            pg.mouse.set_visible(not masked)
            self.app.dirty = True
        busy = self.grip or masked or self.conduct.popup
        waiting = self.hover.update(shown.table, None if busy else self.button_at(point) or self._top())
        rising = self.grip is not None and self.grip.is_rising(self.app.now)
        self.app.dirty |= rising
        return bool(shown.motion.tweens or shown.saying or waiting or rising)

    def _paint(self) -> None:
        shown, view = self.shown, self.shown.view
        shown.paint(self._still, self.grip.held if self.grip else None)
        top_bar.draw(self._still, shown)
        self.fan.draw(self._still, self.app.sprites)
        on_line = [button.rect.x for button in self._fixed_buttons if shown.frame.prompt.contains(button.rect)]
        line = partial(stage.draw_prompt, self._still, shown.frame, right=min([shown.frame.prompt.right, *on_line]))
        if shown.saying:
            line(None, shown.saying.text, "#6a6054")
            self.app.brush.put(
                self._still,
                self.app.brush.text("Click to skip", 16, "#b3a893"),
                Vector2(shown.frame.prompt.midright) / self.app.brush.k - (24, 0),
                "midright",
            )
        elif view.prompt:
            line(view.seats[view.prompt.seat - 1], view.prompt.text, BRASS)
        elif view.problems:
            line(None, f"*The referee is waiting.* {view.problems[0].text} Put it right by hand, or undo.", EMBER)
        elif view.mode == "sandbox":
            line(None, "*Sandbox.* Drag anything. Right-click a piece for more.", BRASS)
        else:
            line(None, view.outcome.text if view.outcome else "*The referee stumbled.* Undo, or go on by hand.", BRASS)
        for button in self._fixed_buttons:
            button.draw(self._still, self.app.brush)

    def draw(self, target: Surface) -> None:
        app, shown = self.app, self.shown
        self._dress()
        if shown.stale:
            self._paint()
        target.blit(self._still)
        shown.motion.draw(target, app.sprites, shown.frame.board, app.now)
        if app.scene is not self:
            return
        if self.grip:
            self.grip.draw(target, app.sprites, shown.table, app.now)
        elif (under := self.button_at(app.pointer)) and under in self._fixed_buttons:
            under.draw(target, app.brush, hovered=True)
        self.hover.draw(target, shown.table)
        if self.conduct.popup:
            self.conduct.popup.draw(target, app.brush, app.pointer)
        elif self.fan.option_at(app.pointer):
            self.fan.draw_decoys(target, app.pointer)
