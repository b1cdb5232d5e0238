"""The table's scene: it joins the parts, routes input to them, and draws them in order."""

from collections.abc import Callable
from pathlib import Path

import pygame as pg
from pygame import Event, Rect, Surface, Vector2

from dreadtable.guides import card_art
from dreadtable.protocol.mirror import Mirror
from dreadtable.ui.app import App
from dreadtable.ui.scene import Scene
from dreadtable.ui.table.commands.commands import TOO_LATE, Commands
from dreadtable.ui.table.commands.connection import Connection
from dreadtable.ui.table.commands.owner import Owner
from dreadtable.ui.table.commands.pacing import Pacing
from dreadtable.ui.table.commands.popups import Popups
from dreadtable.ui.table.commands.thumbnail import Thumbnail
from dreadtable.ui.table.dialogs.announcer import Announcer
from dreadtable.ui.table.dialogs.game_menu import GameMenu
from dreadtable.ui.table.drawing import overlays
from dreadtable.ui.table.drawing.renderer import Renderer
from dreadtable.ui.table.drawing.timers import Timers
from dreadtable.ui.table.help.advice import Advice
from dreadtable.ui.table.help.coach import Coach
from dreadtable.ui.table.help.explainer import Explainer
from dreadtable.ui.table.help.hover import Hover
from dreadtable.ui.table.hud.prompt_panel import PROMPT
from dreadtable.ui.table.input.cursor import Cursor
from dreadtable.ui.table.input.grip import Grip
from dreadtable.ui.table.input.keyboard import Keyboard
from dreadtable.ui.table.input.pointer import HOLD_MS, Pointer
from dreadtable.ui.table.input.sandbox_tools import SandboxTools
from dreadtable.ui.table.input.steering import Steering
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing.display import Display
from dreadtable.ui.table.showing.playback import Playback
from dreadtable.ui.table.table_controls import TableControls
from dreadtable.ui.toolkit import scrolling
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.presses import Presses, button_at
from dreadtable.ui.toolkit.widget import Widget

REPLY_MS = 250  # the longest that input is kept back for the host's reply
MOUSE = (pg.MOUSEMOTION, pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP)
TOP_PANELS = ("round", "goal", "buttons")
PANEL_KINDS = ("panel", "enemy")  # buttons that are whole panels, and hold things of their own to point at


class TableScene(Scene):
    def __init__(self, app: App, mirror: Mirror, owner: Owner) -> None:
        self.app, self.mirror, self.owner = app, mirror, owner
        card_art.read_ahead(mirror.welcome.game)
        self.display = Display(app, mirror)
        self._dragged_over: Rect | None = None  # all that the last frame drew on the still picture
        self._drawn_in = 0
        self.playback, self.popups = Playback(self.display), Popups(self.display)
        self.host = Connection(self.playback, self.popups, self._forget_private)
        self.commands = Commands(self.host, owner)
        self.tools, self.advice, self.pacing = SandboxTools(self.commands), Advice(self.commands), Pacing(self.commands)
        self.announcer = Announcer(GameMenu(self.tools))
        self.display.open(TableControls(self.announcer, self.advice), self.playback.current())
        self.renderer, self.timers = Renderer(self.display), Timers(self.display)
        self.thumbnail, self.coach = Thumbnail(self.commands, self.renderer), Coach(self.commands)
        self.explainer = Explainer(self.display, self.popups.guide)
        self.hover = Hover(self.display, self.advice.odds, self.explainer.icons)
        self.pointer, self._presses = Pointer(self.tools, self._look_up), Presses()
        self.keyboard = Keyboard(self.pointer, self.advice.hint, self.announcer.menu.open)
        self.cursor = Cursor(self.commands, self.reachable_buttons, self.explainer, self.reveal)
        self.steering = Steering(self.cursor, self.coach, self.announcer.menu.open)
        self._arranged_for, self._padded = (app.size, app.brush), app.padded
        self._hovered: tuple[object, ...] = ()
        self._scrolled_from: Vector2 | None = None
        app.sounds.surround(mirror.welcome.game)

    @property
    def question(self) -> object:
        return self, self.host.question

    @property
    def is_waiting(self) -> bool:
        awaits_reply = self.host.sent_at is not None and self.app.now - self.host.sent_at < REPLY_MS
        return awaits_reply or self.playback.is_unfinished

    @property
    def lacks_art(self) -> bool:
        return self.renderer.lacks_art

    def _forget_private(self) -> None:
        self.pointer.grip, self.pointer.selection, self.tools.peeked, self.tools.copied = None, set(), None, []
        self.hover = Hover(self.display, self.advice.odds, self.explainer.icons)
        self.keyboard.forget()
        self.steering.let_go()
        self.app.sounds.hush()

    def arrange(self) -> None:
        self._let_go()
        if self._arranged_for != (now := (self.app.size, self.app.brush)):
            self._arranged_for = now
            self.popups.close()
            self.display.refit()
            self.coach.move()
        self.steering.let_go()

    def confirm_leaving(self, leave: Callable[[], None]) -> None:
        self.owner.confirm_leaving(leave)

    def close(self) -> None:
        self.thumbnail.update(leaving=True)
        self.owner.close()
        self.app.sprites.forget()
        self.renderer.forget()
        self.app.sounds.surround("")

    def dropped(self, paths: list[Path]) -> None:
        self._let_go()
        if not self.display.apart:
            self.owner.dropped(paths, self.pointer.top())

    def _let_go(self) -> None:
        self.pointer.cancel()
        self.pointer.fingers, self.pointer.pinching = {}, False
        self.keyboard.let_go()
        self._presses.let_go()

    # What is under the pointer

    @property
    def root(self) -> Widget:
        return self.display.hud.root

    @property
    def buttons(self) -> list[Button]:
        """From the top down."""
        popup = self.popups.current
        return [*(popup.buttons if popup else ()), *self.coach.buttons, *self.display.hud.buttons]

    def reachable_buttons(self) -> list[Button]:
        """For the keys: the prompt's first, and the top bar's last."""
        prompt = {*self.display.hud.buttons_in(PROMPT)}
        usable = (each for each in self.buttons if each.enabled and each.kind != "barred")
        top = self._top_buttons()
        return sorted(usable, key=lambda each: (each not in prompt, each in top, each.kind in PANEL_KINDS))

    def _top_buttons(self) -> set[Button]:
        hud = self.display.hud
        return {button for panel in TOP_PANELS if panel in hud.panels for button in hud.buttons_in(panel)}

    def reveal(self, widget: Widget) -> None:
        for root in filter(None, (self.root, self.coach.card, self.popups.current)):
            scrolling.reveal(root, self.app.brush, widget)
        self.display.hud_is_stale = self.app.dirty = True

    def _floating(self) -> Widget | None:
        """The popup or lesson that the pointer is on."""
        return next(
            (each for each in (self.popups.current, self.coach.card) if each and each.is_at(self.app.pointer)), None
        )

    def _button(self) -> Button | None:
        return button_at(self._floating() or self.root, self.app.pointer)

    def _pointed_at(self) -> Button | Placed | None:
        button, card = self._button(), self.display.hud.hand.card_at(self.app.pointer)
        if self._floating() or (button and button.kind not in PANEL_KINDS):
            return button
        return self.pointer.top() or (card.placed if card else None)

    def _look_up(self) -> None:
        self.popups.look_up([*self.explainer.entries(self._pointed_at())])

    def _is_on_secret_pick(self) -> bool:
        hand = self.display.hud.hand
        return hand.is_secret_pick and hand.option_at(self.app.pointer) is not None and not self._floating()

    def _is_masked(self) -> bool:
        return self._is_on_secret_pick() and not self.popups.current and not self.display.status.trusted

    # Input

    def steer(self, event: Event) -> bool:
        if event.key in (pg.K_SPACE, pg.K_k) and self.timers.has_just_lapsed:
            self.popups.remark(TOO_LATE)
            return True
        if self.pacing.is_reading and event.key in (pg.K_RETURN, pg.K_SPACE):
            self.pacing.hurry()
            return True
        taken = not (self.pointer.grip or self.keyboard.digits) and self.steering.press(event)
        if self.app.scene is self:
            self.steering.settle()
        return taken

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
            self._wheel(event)
        elif event.type in MOUSE and not (pointer.pinching and getattr(event, "touch", False)):
            self.steering.let_go()
            self._mouse(event)
        if self.app.scene is not self:
            self.keyboard.let_go()
        return True

    def _wheel(self, event: Event) -> None:
        """A list goes on scrolling when a die or a marker comes under the pointer, and does not turn it."""
        is_scrolling = event.trackpad or self._scrolled_from == self.app.pointer
        counts = not (is_scrolling or self._floating()) and self.pointer.wheel_counts(event)
        if not counts and self._press_widgets(event):
            self._scrolled_from = self.app.pointer.copy()
        else:
            self.pointer.wheel(event)

    def _press_widgets(self, event: Event) -> bool:
        used = self._presses.handle(self._floating() or self.root, self.app.brush, event, self.app.pointer)
        if self._presses.scrolled:
            self.display.hud_is_stale = self.app.dirty = True
        return used

    def _mouse(self, event: Event) -> None:
        pointer, grip = self.pointer, self.pointer.grip
        pressed = event.button if event.type == pg.MOUSEBUTTONDOWN else 0
        if pressed:
            self.keyboard.finish_number()
        if grip and pressed == grip.button:  # Its release went missing, outside the window.
            pointer.cancel()
        elif grip and event.type == pg.MOUSEMOTION:
            pointer.drag()
        elif grip and event.type == pg.MOUSEBUTTONUP and event.button == grip.button:
            pointer.release()
        elif pressed and not grip:
            self._press(event)
        elif not grip:
            self._press_widgets(event)
            self.app.dirty |= self._is_on_secret_pick()

    def _press(self, event: Event) -> None:
        point, display, button = self.app.pointer, self.display, self._button()
        is_left, hand = event.button == pg.BUTTON_LEFT, display.hud.hand
        is_on_piece = not self._floating() and self.pointer.would_take(button is not None)
        if display.story.saying and (button is None or button.label == "Log") and not display.choices.opened:
            self.playback.go_on()
        elif self.pacing.is_reading and button is None:
            self.pacing.hurry()
        elif self.timers.has_just_lapsed and display.hud.panel_at(point) in (PROMPT, "stage"):
            self.popups.remark(TOO_LATE)  # It was meant for Hold, whose place another button now has.
        elif is_left and self._is_on_secret_pick() and (option := hand.option_at(point)):
            self.commands.answer(option)
        elif self._floating():
            self._press_widgets(event)
        elif not is_on_piece and self._press_widgets(event):
            self.popups.close()
        elif event.button <= pg.BUTTON_RIGHT and not display.story.saying:
            self.pointer.press(event.button)

    # Each frame

    def update_beneath(self) -> bool:
        self.pacing.pause(True)
        self.host.listen()
        self.playback.finish()
        self.announcer.withdraw()
        return (self.renderer.update() and self.lacks_art) or self.mirror.is_waiting

    def update(self) -> bool:
        self.host.listen()
        grip = self.pointer.grip
        busy = self.display.update() | self.playback.update()
        if self.playback.is_unfinished:
            return True
        busy |= self.keyboard.update() | self.pointer.update()
        busy |= self.app.scene is self and self.pacing.update(grip is not None)
        busy |= self.timers.update() | self.renderer.update() | self.mirror.is_waiting
        if self.app.scene is self and not grip:
            self.coach.update()
            self.steering.settle()
            self.announcer.announce()
        if self.app.scene is not self:
            return True
        if not (grip or busy):
            self.thumbnail.update()
        return self._update_pointer() or busy

    def _update_pointer(self) -> bool:
        app, grip, masked = self.app, self.pointer.grip, self._is_masked()
        if pg.mouse.get_visible() == masked and not self.display.apart:
            pg.mouse.set_visible(not masked)
            app.dirty = True
        if self._padded != app.padded:
            self._padded, self.display.hud_is_stale, app.dirty = app.padded, True, True
        resting = grip is not None and not grip.dragging
        occupied = (grip and not resting) or self._is_on_secret_pick() or self.popups.current or self._presses.is_down
        zoomed = bool(app.mods & pg.KMOD_ALT) or bool(grip and resting and app.now - grip.since >= HOLD_MS)
        over, tip = None if occupied else self._pointed_at(), None
        if not (occupied or self.display.story.saying or isinstance(over, Button) or self._floating()):
            tip = self.explainer.tip(over)
        hovered = (None if grip else self._button(), self._is_on_secret_pick())
        self._hovered, app.dirty = hovered, app.dirty or hovered != self._hovered
        rising = grip is not None and grip.is_rising(app.now)
        app.dirty |= rising
        return self.hover.update(over, zoomed, tip) or rising or resting

    def _is_only_dragging(self, grip: Grip) -> bool:
        """Then only the piece's surroundings change from one frame to the next."""
        has_more = self.popups.current or self.keyboard.digits or self.display.story.saying or self.timers.is_showing
        is_plain = len(grip.lifted) == 1 and not (grip.under or grip.turns or has_more or self.renderer.has_movement)
        return is_plain and self.app.scene is self and not self.app.steered

    def draw(self, target: Surface) -> None:
        app, display, grip = self.app, self.display, self.pointer.grip
        was_last_frame = app.scene is self and self._drawn_in == app.frames - 1
        self.renderer.draw_still(target, self._dragged_over if was_last_frame else None)
        self._dragged_over, self._drawn_in = None, app.frames
        if grip and self._is_only_dragging(grip):
            self._dragged_over = grip.reach(display.table).clip(target.get_rect())
            target.set_clip(self._dragged_over)
            grip.draw(target, app.sprites, display.table, app.now)
            target.set_clip(None)
            return
        if app.scene is self and not grip and not self._floating() and (button := self._button()):
            overlays.draw_pointed_at(target, app, button, is_panel=button.kind in PANEL_KINDS)
        self.renderer.draw_moving(target)
        if display.story.recalling:
            overlays.draw_recall(target, app.brush)
        self.timers.draw(target)
        if app.scene is not self:
            return
        if grip:
            grip.draw(target, app.sprites, display.table, app.now)
        if not (grip and grip.lifted):
            overlays.draw_selection(target, app.brush, self.pointer.selected())
            self.coach.draw(target)
        self.hover.draw(target, self.tools.peeked)
        overlays.draw_by_pointer(target, app, self.keyboard.digits or ("Under" if grip and grip.under else ""))
        if self.popups.current:
            self.popups.current.draw(target, app.brush, app.pointer)
        elif self._is_masked():
            self.hover.draw_odds(target, display.hud.hand.options)
            overlays.draw_decoys(target, app, display.hud.hand)
        elif self._is_on_secret_pick():
            self.hover.draw_odds(target, [each for each in [display.hud.hand.option_at(app.pointer)] if each])

    def draw_focus(self, target: Surface) -> None:
        if not self.display.story.saying:
            self.cursor.draw(target)
