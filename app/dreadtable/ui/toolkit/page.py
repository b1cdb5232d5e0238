"""A scene that is a tree of widgets, which the pointer, the keys and a controller can all work."""

from collections.abc import Collection, Iterable, Sequence

import pygame as pg
from pygame import Event, Surface, Vector2

from dreadtable.art import theme
from dreadtable.ui.app import App
from dreadtable.ui.input.double_press import DOUBLE_PRESS_MS
from dreadtable.ui.input.keys import ARROWS, key_name
from dreadtable.ui.scene import Scene
from dreadtable.ui.toolkit import focus, scrolling
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.focus import NOWHERE, Stop
from dreadtable.ui.toolkit.presses import Presses, button_at, scroll_at
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text_editor import TextEditor
from dreadtable.ui.toolkit.tips import tip_for
from dreadtable.ui.toolkit.widget import Widget

STEERING = ("tab", "return", *ARROWS)
PAGING = {pg.K_PAGEUP: -0.9, pg.K_PAGEDOWN: 0.9}  # of a list's height
NUDGING = {"up": -0.3, "down": 0.3}  # for an arrow that has no control to go to


class Page(Scene):
    """It says what it holds in `build`, and calls `arrange` whenever that has changed."""

    def __init__(self, app: App) -> None:
        self.app, self.root = app, Widget()
        self.buttons: list[Button] = []
        self.editing: TextEditor | None = None  # has the keyboard
        self.opened = app.now
        self._presses = Presses()
        self._hovered: Button | None = None
        self._is_selecting, self._clicked_at = False, -DOUBLE_PRESS_MS

    def build(self) -> Widget:
        """All that it shows. The result is given the whole window."""
        raise NotImplementedError

    def key(self, event: Event) -> None:
        """For a key that neither the focus nor a text field has used."""

    def own_keys(self) -> Collection[str]:
        """Those of `STEERING` that it has a use for while no control has the focus."""
        return ()

    def draw_background(self, target: Surface) -> None:
        target.fill(theme.colour("night"))

    @property
    def window_lengths(self) -> Vector2:
        """The window's size as the widgets count it, for a page that holds less when there is little room."""
        return Vector2(self.app.size) / self.app.brush.k

    def arrange(self) -> None:
        window, before = self.app.surface.get_rect(), self.buttons
        focused = button_at(self.root, self.app.pointer) if self.app.steered and self.app.scene is self else None
        self.root = self.build()
        self.root.place(self.app.brush, window, window)
        self.buttons = [each for each in self.root.walk() if isinstance(each, Button)]
        self.app.dirty = True
        for old, new in zip(before, self.buttons, strict=False):
            if old is focused and new.label == old.label:  # The focus follows a button that has moved.
                self._focus_on(self._stop(new))

    def reveal(self, widget: Widget) -> None:
        scrolling.reveal(self.root, self.app.brush, widget)
        self.app.dirty = True

    def draw(self, target: Surface) -> None:
        b, on_top = self.app.brush, self.app.scene is self
        pointer = self.app.pointer if on_top else Vector2(NOWHERE)
        self.draw_background(target)
        self.root.draw(target, b, pointer)
        if (under := button_at(self.root, pointer)) and under.hint:
            tip_for(b, target.get_rect(), under.visible, under.hint).draw(target, b, pointer)

    # Typing

    @property
    def is_typing(self) -> bool:
        return self.editing is not None

    def edit(self, editor: TextEditor | None) -> None:
        """Gives the keyboard to a text field, or takes it back."""
        if self.editing:
            self.editing.focused = False
        self.editing, self.app.dirty = editor, True
        if editor:
            editor.focused = True

    def _editors(self) -> list[TextEditor]:
        return [each for each in self.root.walk() if isinstance(each, TextEditor)]

    def _edit_by_pointer(self, event: Event) -> bool:
        point = self.app.pointer
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            editor = next((each for each in self._editors() if each.is_at(point)), None)
            self._is_selecting = editor is not None
            if editor:
                was = self.editing, editor.caret
                self.edit(editor)
                editor.point_at(point, extend=bool(self.app.mods & pg.KMOD_SHIFT))
                if was == (editor, editor.caret) and self.app.now - self._clicked_at < DOUBLE_PRESS_MS:
                    editor.select_word()
                    self._is_selecting = False
                self._clicked_at = self.app.now
            return editor is not None
        if event.type == pg.MOUSEBUTTONUP:
            self._is_selecting = False
        elif event.type == pg.MOUSEMOTION and self._is_selecting and self.editing:
            self.editing.point_at(point, extend=True)
            self.app.dirty = True
        return self._is_selecting

    def _type(self, editor: TextEditor, text: str) -> None:
        if self.app.now > self.opened:  # The key that opened the page also arrives as text, in the same instant.
            editor.insert(text)
            self._fit(editor)

    def _fit(self, editor: TextEditor) -> None:
        """It may have gained or lost a line."""
        if editor.most_lines > 1 and self.app.scene is self:
            self.arrange()
            self.reveal(editor)

    # Input

    def handle(self, event: Event) -> bool:
        under = button_at(self.root, self.app.pointer)
        if under is not self._hovered:
            self._hovered, self.app.dirty = under, True
        if event.type == pg.TEXTINPUT and self.editing:
            self._type(self.editing, event.text)
            return True
        if event.type == pg.KEYDOWN:
            self.key(event)
            return True
        used = self._edit_by_pointer(event) or self._presses.handle(self.root, self.app.brush, event, self.app.pointer)
        self.app.dirty |= self._presses.scrolled
        return used

    def _controls(self) -> list[Button | TextEditor]:
        kinds = (each for each in self.root.walk() if isinstance(each, Button | TextEditor))
        return [each for each in kinds if isinstance(each, TextEditor) or each.enabled]

    def _stop(self, control: Button | TextEditor) -> Stop:
        if isinstance(control, Button):
            return Stop(control.label, control.rect, control.action)
        return Stop(control.placeholder, control.rect)

    def stops(self) -> list[Stop]:
        return [self._stop(control) for control in self._controls()]

    def focused(self) -> Stop | None:
        controls = reversed(self._controls()) if self.app.steered else ()
        return next((self._stop(each) for each in controls if each.is_at(self.app.pointer)), None)

    def _focus_on(self, stop: Stop | None) -> None:
        control = next((each for each in self._controls() if stop and each.rect is stop.rect), None)
        if control:
            self.reveal(control)
            stop = self._stop(control)._replace(rect=control.visible)
        self.app.steer_to(stop)
        if isinstance(control, TextEditor):
            self.edit(control)

    def _scroll_by_key(self, share: float) -> bool:
        """The list under the pointer, or else the largest."""
        scrolls = [each for each in self.root.walk() if isinstance(each, Scroll) and each.hidden]
        scroll = scroll_at(self.root, self.app.pointer) or max(scrolls, key=lambda s: s.rect.w * s.rect.h, default=None)
        if scroll:
            scroll.scroll_by(self.app.brush, share * scroll.rect.h)
        return scroll is not None

    def steer(self, event: Event) -> bool:
        name, at, is_pad = key_name(event), self.focused(), hasattr(event, "pad")
        is_for_button = at is not None and at.choose is not None and name in STEERING
        if (editor := self.editing) and not (is_pad or is_for_button) and editor.press(event.key, event.mod):
            self._fit(editor)
            return True
        if event.key in PAGING and self._scroll_by_key(PAGING[event.key]):
            return True
        stops = self.stops()
        if name not in STEERING or not stops or (at is None and name in self.own_keys() and not is_pad):
            return False
        if name == "return":
            if at and at.choose:
                at.choose()
            return is_for_button
        at = at or (self._stop(self.editing) if self.editing else None)
        backwards = name == "tab" and bool(event.mod & pg.KMOD_SHIFT)
        to = self._towards(stops, at, name) if at and name in ARROWS else focus.after(stops, at, backwards)
        self._focus_on(to or at)
        if to is None and name in NUDGING:
            self._nudge(NUDGING[name])
        return True

    def _towards(self, stops: Sequence[Stop], at: Stop, arrow: str) -> Stop | None:
        """Up and down go through the whole of a list before leaving it. What other lists hide is passed over."""
        controls = self._controls()

        def stops_of(widgets: Iterable[Widget]) -> list[Stop]:
            rects = {id(each.rect) for each in widgets}
            return [stop for stop in stops if id(stop.rect) in rects]

        start = next((each for each in controls if each.rect is at.rect), None)
        for scroll in scrolling.scrolls_round(self.root, start) if start and arrow in NUDGING else ():
            if found := focus.towards(stops_of(scroll.walk()), at.rect, arrow):
                return found
        hidden = stops_of(each for each in controls if not each.visible)
        return focus.towards([stop for stop in stops if stop not in hidden], at.rect, arrow)

    def _nudge(self, share: float) -> None:
        """Lets the arrows read a long text. A list that holds the focus is left alone, or it would lose it."""
        if not scroll_at(self.root, self.app.pointer):
            self._scroll_by_key(share)

    def draw_focus(self, target: Surface) -> None:
        if (at := self.focused()) and at.choose:
            focus.draw_ring(target, self.app.brush, at.rect)
