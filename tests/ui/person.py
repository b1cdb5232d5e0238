"""Someone at the real scenes, with a mouse, a keyboard and a clock that they control."""

import time

import pygame as pg
from pygame import Event, Vector2

from dreadtable.host.asking import asking
from dreadtable.table.edits import Take
from dreadtable.table.words import plain
from dreadtable.ui import launch
from dreadtable.ui.app import App
from dreadtable.ui.input.double_press import DOUBLE_PRESS_MS
from dreadtable.ui.menus.main_menu import MenuScene, lay
from dreadtable.ui.table.commands.curtain import CurtainScene
from dreadtable.ui.table.scene import TableScene
from dreadtable.ui.toolkit.text import Text
from tests.ui import aim


class Person:
    def __init__(self, match=None, size=(1280, 720), countdown=None):
        self.time = 0
        self.app = App(launch.open_window(size), lambda: self.time)
        if countdown is not None:
            self.app.settings.countdown_ms = countdown
        lay(self.app, match) if match else self.app.only(MenuScene(self.app))
        self.wait(0)

    def to_menu(self):
        self.app.only(MenuScene(self.app))

    def leave(self):
        self.app.close_second()
        for scene in self.app.scenes:
            scene.close()
        self.app.window.destroy()

    @property
    def scene(self):
        return self.app.scene

    @property
    def table(self):
        return self.app.scenes[0].display.table

    @property
    def match(self):
        return self.app.scenes[0].owner.match

    @property
    def host(self):
        return self.app.scenes[0].owner.host

    @property
    def facing(self):
        """The game as it asks whoever is to answer at this screen, since several may choose at once."""
        return asking(self.host.state, self.host.state.screen).match

    @property
    def progress(self):
        return self.match.revision, len(self.host.state.ballot.votes)

    def lift(self):
        """Goes behind a curtain, if one is down, and comes back out if that was only for a first look."""
        while isinstance(self.scene, CurtainScene) or self.app.scenes[0].display.status.briefing:
            self.key(pg.K_y if isinstance(self.scene, CurtainScene) else pg.K_RETURN)
            self.skip()

    def piece(self, name):
        return self.match.state.table.pieces[name]

    def inside(self, place):
        """What the screen knows to be in a place, from the bottom up."""
        return self.table.seen.inside(place)

    def remark(self):
        """The words beside the pointer."""
        return plain(next(each.markup for each in self.scene.popups.current.walk() if isinstance(each, Text)))

    def pixels(self):
        return pg.image.tobytes(self.app.surface, "RGB")

    def look_again(self):
        """After a test has changed the game behind the host's back."""
        table = self.app.scenes[0]
        self.host.look_again()
        table.host.listen()
        table.playback.skip()

    def wait(self, ms):
        self.time += ms
        return self.app.step([])

    def rest(self):
        """Watch every animation to its end."""
        assert not all(self.wait(400) for _ in range(300)), "The table never comes to rest."

    def await_art(self):
        """Where a thread draws it."""
        deadline = time.monotonic() + 60
        while self.wait(400):
            assert time.monotonic() < deadline, "The art never comes."
            time.sleep(0.02)

    def send(self, *events):
        """Never so quickly as to make a double press."""
        self.time += DOUBLE_PRESS_MS if any(each.type in (pg.KEYDOWN, pg.MOUSEBUTTONDOWN) for each in events) else 250
        self.app.step(events)

    def _motion(self, point):
        return Event(pg.MOUSEMOTION, pos=tuple(point), rel=tuple(Vector2(point) - self.app.pointer), buttons=(0, 0, 0))

    def move(self, point):
        self.send(self._motion(point))

    def press(self, point, button=1):
        self.send(self._motion(point), Event(pg.MOUSEBUTTONDOWN, pos=tuple(point), button=button))

    def release(self, point, button=1):
        self.send(self._motion(point), Event(pg.MOUSEBUTTONUP, pos=tuple(point), button=button))

    def click(self, point, button=1):
        self.drag(point, point, button)

    def drag(self, start, end, button=1):
        down, up = (
            Event(kind, pos=tuple(at), button=button)
            for kind, at in ((pg.MOUSEBUTTONDOWN, start), (pg.MOUSEBUTTONUP, end))
        )
        self.send(self._motion(start), down, self._motion(end), up)

    def wheel(self, point, steps):
        self.send(self._motion(point), Event(pg.MOUSEWHEEL, x=0, y=steps))

    def key(self, key, mod=0):
        self.send(Event(pg.KEYDOWN, key=key, mod=mod))

    def pad(self, *buttons):
        for button in buttons:
            self.send(Event(pg.CONTROLLERBUTTONDOWN, button=getattr(pg, f"CONTROLLER_BUTTON_{button}"), instance_id=0))

    def type(self, text):
        self.send(Event(pg.TEXTINPUT, text=text))

    def push(self, label):
        self.click(aim.button_point(self.scene, label))

    def from_menu(self, label):
        self.push("Menu")
        self.push(label)

    def set_mode(self, mode):
        self.push(self.table.view.mode.title())
        self.push(mode)

    def at(self, name):
        return aim.visible_point(self.app.scenes[0], name)

    def skip(self):
        while isinstance(self.scene, TableScene) and self.scene.display.story.saying:
            self.click(aim.blank_point(self.scene))

    def pick(self, option):
        points, meant = aim.points_for(self.scene, option), aim.option_named(self.scene, option)
        self.drag(points[0], points[-1], 3 if meant.gesture and meant.gesture.alternate else 1)
        if entry := aim.menu_point(self.scene, meant):
            self.click(entry)
        self.skip()

    def let_go(self, key):
        self.send(Event(pg.KEYUP, key=key, mod=0))

    def over(self, name, *keys):
        self.move(self.at(name))
        for key in keys:
            self.key(key)

    def menu(self, name, label):
        self.click(self.at(name), button=3)
        self.push(label)

    def hold_and_drag(self, start, end):
        self.press(start)
        self.wait(500)
        self.release(end)

    def spot(self, x, y):
        """A point of the board, in the window."""
        return self.table.camera.to_window(Vector2(x, y))

    def take(self, design, x, y):
        self.scene.commands.edit([Take(design, x, y)])
        return self.match.state.table.places["board"][-1]

    def said(self):
        return plain(self.match.journal.log(0, 1)[0].text)
