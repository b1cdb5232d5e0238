"""The window, the scene stack and the loop. A frame is drawn only when something has changed."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from pathlib import Path

import pygame as pg
from pygame import Event, Vector2

from dreadtable.art import background
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import dim
from dreadtable.art.sprites import Sprites
from dreadtable.table.words import literal
from dreadtable.ui.input import keys
from dreadtable.ui.input.controller import Controllers
from dreadtable.ui.input.double_press import StrayGuard
from dreadtable.ui.input.event_filter import InputFilter
from dreadtable.ui.scene import Scene
from dreadtable.ui.settings import PACES, read_settings, write_settings
from dreadtable.ui.sound import Sounds
from dreadtable.ui.system import garbage
from dreadtable.ui.toolkit.containers import Box
from dreadtable.ui.toolkit.focus import NOWHERE, Stop
from dreadtable.ui.toolkit.text import Text

DESIGN = (1920, 1080)
SMALLEST = (1280, 720)
KEYS = (pg.KEYDOWN, pg.KEYUP, pg.TEXTINPUT, pg.TEXTEDITING)
PAD_CAPS = {"j": "Y", "f1": "X"}
WAKE = pg.event.custom_type()  # posted by another thread, to end a nap
WORK_SECONDS = 0.001
FRAME_MS, IDLE_MS, WAKEFUL_MS, NAP_MS = 16, 80, 4000, 1000


class App:
    def __init__(self, window: pg.Window, clock: Callable[[], int] = pg.time.get_ticks, muted: bool = False) -> None:
        self.window, self.clock = window, clock
        self.surface = window.get_surface()
        self.size = self.surface.size
        self.scenes: list[Scene] = []
        self.settings = read_settings()
        self.sprites, self.sounds, self.controllers = Sprites(), Sounds(self.settings, muted), Controllers()
        self.sprites.fit_to(self.size)
        self.input, self._strays = InputFilter(), StrayGuard()
        self._input: deque[Event] = deque()  # kept back while the scene waits for a reply
        self.second: App | None = None  # the private window
        self.pointer = Vector2(NOWHERE)
        self.now = self._stirred = clock()
        self.frames = self.mods = 0
        self.steered = self.padded = False  # whether keys last moved the pointer, and whether a controller is in use
        self._began = 0.0  # this turn of the loop
        self.composing = ""  # in an input method
        self.dirty = self.running = True
        self.full_screen = False
        self.is_second = False
        self.threaded = False  # whether a game's host gets a thread of its own
        self._leaving = False  # The scenes have agreed to close.
        self._awaited_art: int | None = None  # how much art was finished, when the last frame had to do without some
        self.on_error: Callable[[Exception], None] | None = None

    @property
    def window_scale(self) -> float:
        """Pixels to a length of the 1920x1080 window that everything is designed for."""
        return min(self.size[0] / DESIGN[0], self.size[1] / DESIGN[1])

    @property
    def brush(self) -> Brush:
        """For the interface, which also grows with the user's scale."""
        return Brush(self.window_scale * self.settings.text_size / 100)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        if len(self.scenes) == 1:
            garbage.exempt_what_there_is()
        self._show()

    def pop(self) -> None:
        self.scenes.pop().close()
        self._show()

    def use_threads(self) -> None:
        """For the host and for new art, so that no frame waits for either. Tests do without, to be repeatable."""
        self.threaded, self.sprites.worker = True, background.Worker()
        garbage.leave_for_pauses()

    def open_second(self) -> "App":
        """On another monitor, if there is one."""
        screens = pg.display.get_desktop_sizes()
        size = Vector2(DESIGN) * max(
            SMALLEST[0] / DESIGN[0], min(screens[-1][0] / DESIGN[0], screens[-1][1] / DESIGN[1]) * 0.9
        )
        centred = pg.WINDOWPOS_CENTERED | (len(screens) - 1)
        window = pg.Window("Dreadtable: private", size, (centred, centred), resizable=True, allow_high_dpi=True)
        window.minimum_size = SMALLEST
        self.second = App(window, self.clock, muted=True)
        self.second.settings, self.second.is_second = self.settings, True
        if self.threaded:
            self.second.use_threads()
        return self.second

    def close_second(self) -> None:
        second, self.second = self.second, None
        if second:
            for scene in reversed(second.scenes):
                scene.close()
            second.window.destroy()

    @property
    def _lends_keys(self) -> bool:
        return len(self.scenes) == 1 or not self.scene.takes_keys

    def _is_seconds(self, event: Event) -> bool:
        """The keyboard is the private side's, whichever window has the focus, unless this one shows a form."""
        if self.second is None:
            return False
        if event.type in KEYS and getattr(event, "key", 0) != pg.K_F11:
            return self._lends_keys
        return getattr(event, "window", None) is self.second.window

    def clear(self) -> None:
        self.close_second()
        while self.scenes:
            self.scenes.pop().close()
        garbage.release_all()

    def only(self, scene: Scene) -> None:
        self.clear()
        self.push(scene)

    def announce(self, words: str) -> None:
        """Over whatever is showing, at once, before work that holds up the loop."""
        dim(self.surface)
        self._draw_plate(Text(words, "heading"), self.surface.get_rect().center)
        self.window.flip()
        self.dirty = True

    def _draw_plate(self, words: Text, centre: tuple[int, int]) -> pg.Rect:
        plate = Box(words, "dialog", padding=(28, 16))
        plate.float_at(self.brush, self.surface.get_rect(), self.size[0], center=centre)
        plate.draw(self.surface, self.brush, Vector2(NOWHERE))
        return plate.rect

    def leave(self, then: Callable[[], object]) -> None:
        """`then` closes every scene, so a game that could not be saved is asked about first."""

        def agreed() -> None:
            self._leaving = True
            try:
                then()
            finally:
                self._leaving = False

        if self.scenes and not (self._leaving or self.is_second):
            self.scenes[0].confirm_leaving(agreed)
        else:
            then()

    def quit(self) -> None:
        self.leave(self._stop)

    def _stop(self) -> None:
        self.running = False

    def toggle_full_screen(self) -> None:
        self.set_screen(not self.full_screen)

    def set_screen(self, full: bool, monitor: int | None = None) -> None:
        if self.full_screen:
            self.window.set_windowed()
        if monitor is not None:
            self.window.position = (pg.WINDOWPOS_CENTERED | monitor,) * 2
            self.settings.monitor = monitor
        if full:
            self.window.set_fullscreen(desktop=True)
        self.full_screen = full
        if not self.is_second:
            self.settings.full_screen = full
            self.apply_settings()

    def apply_settings(self) -> None:
        write_settings(self.settings)
        self.sounds.adjust()
        for scene in self.scenes:
            scene.arrange()
        self.dirty = True

    def cap(self, action: str) -> str:
        """The key or the controller's button for one of the table's actions."""
        return (self.padded and PAD_CAPS.get(action)) or keys.cap(self.settings.keys, action)

    def steer_to(self, stop: Stop | None) -> None:
        self.pointer, self.steered, self.dirty = Vector2(stop.rect.center if stop else NOWHERE), True, True

    def _show(self) -> None:
        if self.steered:
            self.steer_to(None)
        pg.mouse.set_visible(True)
        self.scene.arrange()
        self.dirty = True

    @property
    def has_time(self) -> bool:
        """Whether this frame may take on more work that could wait for the next."""
        return self.is_within(WORK_SECONDS)

    def is_within(self, seconds: float) -> bool:
        """Of the frame's start. Without threads, as in a screenshot, nothing is left for later."""
        return not self.threaded or time.perf_counter() - self._began < seconds

    def step(self, events: Iterable[Event]) -> bool:
        """One turn of the loop. Returns whether another is wanted soon."""
        self._began = time.perf_counter()
        with nullcontext() if self.is_second else background.frame():
            return self._step(events)

    def _step(self, events: Iterable[Event]) -> bool:
        self.now = self.clock()
        self.surface = self.window.get_surface()
        if self.surface.size != self.size:
            self.size = self.surface.size
            self.sprites.fit_to(self.size)
            for scene in self.scenes:
                scene.arrange()
            self.dirty = True
        private, dropped = [], []
        if not self.is_second:  # The first window has filtered its events.
            events = self.input.filtered(events, self.now)
        for event in self.controllers.translated(events, self.now):
            self._stirred = self.now
            if event.type == pg.DROPFILE:
                dropped.append(Path(event.file))
            elif event.type == pg.KEYMAPCHANGED:
                self._show_new_caps()
            elif self._is_seconds(event):
                private.append(event)
            else:
                self._input.append(event)
        self._take_input()
        if dropped:
            self._find_pointer()
            self.scene.dropped(dropped)
            self.dirty = True
        moving = self.second is not None and self.second.step(private)
        if self.second and not self.second.running:
            self.close_second()
        for scene in self.scenes[:-1]:
            moving |= scene.update_beneath()
        moving |= self.scene.update() or bool(self._input)
        if not self.is_second:
            self._switch_text_input()
        finished, given = self.sprites.finished, self.sprites.stand_ins
        if self.dirty or (
            self._awaited_art is not None and (self._awaited_art != finished or not self.sprites.is_drawing)
        ):
            self.dirty = False
            self.scene.draw(self.surface)
            self.scene.draw_focus(self.surface)
            self._draw_composing()
            self.window.flip()
            self.frames += 1
            self._awaited_art = finished if self.sprites.stand_ins != given else None
        elif self.threaded:
            garbage.sweep_lightly()
        return moving or self.dirty or self._awaited_art is not None

    def _take_input(self) -> None:
        while self._input and not self.scene.is_waiting:
            self._dispatch(self._input.popleft())

    def _show_new_caps(self) -> None:
        for app in filter(None, (self, self.second)):
            app.scene.arrange()
            app.dirty = True

    def _switch_text_input(self) -> None:
        """It is one switch for both windows, so it follows the one that has the keyboard."""
        typist = self.second if self.second and self._lends_keys else self
        self.input.set_typing(typist.scene.is_typing)
        if typist.composing and not typist.scene.is_typing:
            typist.composing, typist.dirty = "", True

    def _draw_composing(self) -> None:
        """What an input method has not yet handed over, with its candidates below, whichever field it is for."""
        if self.composing:
            points = self.window.size[0] / self.size[0]
            rect = self._draw_plate(Text(literal(self.composing), "large"), (self.size[0] // 2, self.size[1] // 8))
            pg.key.set_text_input_rect([round(side * points) for side in rect])

    def _find_pointer(self) -> None:
        """A window hears of no motion while a file is dragged over it."""
        if pg.display.get_driver() not in ("dummy", "offscreen", "wayland"):
            inside = Vector2(pg.mouse.get_pos(desktop=True)) - self.window.position
            self.pointer = inside * (self.size[0] / self.window.size[0])

    def next_pace(self) -> None:
        paces = list(PACES)
        self.settings.pace = paces[(paces.index(self.settings.pace) + 1) % len(paces)]
        write_settings(self.settings)

    def _dispatch(self, event: Event) -> None:
        if event.type in (pg.KEYDOWN, pg.KEYUP, pg.WINDOWFOCUSLOST):
            self.mods = getattr(event, "mod", 0)
        if event.type == pg.WINDOWFOCUSLOST:
            self.composing = ""
        if getattr(event, "window", None) not in (None, self.window) and event.type not in KEYS:
            return  # the last words of a second window that has closed
        if event.type in (pg.QUIT, pg.WINDOWCLOSE):
            self.quit()
        elif event.type == pg.KEYDOWN and event.key == pg.K_F11:
            self.toggle_full_screen()
        elif event.type == pg.TEXTEDITING:
            self.composing, self.dirty = event.text, True
        elif event.type == pg.KEYDOWN and self.composing:
            pass  # The input method has the keys.
        else:
            if event.type in (pg.KEYDOWN, pg.MOUSEBUTTONDOWN):
                self.padded = hasattr(event, "pad")
            if event.type == pg.TEXTINPUT:
                self.composing = ""
            if event.type in (pg.MOUSEMOTION, pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP):
                # On a dense display the surface has more pixels than the window has points.
                self.pointer = Vector2(event.pos) * (self.size[0] / self.window.size[0])
                self.dirty, self.steered = self.dirty or self.steered, False
            self.dirty |= event.type in (
                pg.WINDOWEXPOSED,
                pg.MOUSEBUTTONDOWN,
                pg.MOUSEBUTTONUP,
                pg.KEYDOWN,
                pg.TEXTINPUT,
            )
            if self._strays.is_stray(event, self.pointer / self.window_scale, self.scene.question, self.now):
                return
            if not (event.type == pg.KEYDOWN and self.scene.steer(event)):
                self.scene.handle(event)

    def run(self) -> None:
        self.controllers.listen()
        while self.running:
            try:
                moving = self.step(pg.event.get())
            except Exception as error:
                if self.on_error is None:
                    raise
                self.on_error(error)
                continue
            if moving or self.now - self._stirred < WAKEFUL_MS:
                pg.time.wait(max(1, FRAME_MS - (self.clock() - self.now)))
            else:
                self._nap()
        self.close_second()
        while self.scenes:
            self.scenes.pop().close()
        self.sprites.forget()

    def _nap(self) -> None:
        """Until there is input, or word from the host. pygame.event.wait costs ten times as much."""
        garbage.sweep()
        for _ in range(NAP_MS // IDLE_MS):
            pg.time.wait(IDLE_MS)
            if pg.event.peek():
                return
