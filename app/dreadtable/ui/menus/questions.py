"""Small forms: a line of text, a number, and the faces of real dice."""

import secrets
from collections.abc import Callable, Collection
from functools import partial

import pygame as pg
from pygame import Event, Surface

from dreadtable.art import furniture
from dreadtable.art.theme import ASH, BONE, BRASS, EMBER
from dreadtable.errors import DreadtableError
from dreadtable.protocol.updates import DiceRequest
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.old_overlay import Overlay
from dreadtable.ui.old_widgets import Button, TextField


class TextQuestion(Overlay):
    """If `done` raises a DreadtableError, the question comes back with its text and the reason."""

    def __init__(
        self, app: App, title: str, text: str, longest: int, done: Callable[[str], None], refusal: str = ""
    ) -> None:
        super().__init__(app)
        self.title, self.field, self.done = title, TextField(longest, text, len(text)), done
        self.refusal = refusal

    def arrange(self) -> None:
        b, middle = self.brush, self.extent / 2
        self.buttons = [
            Button(b.rect(middle.x - 234, middle.y + 90, 228, 54), "OK", self.accept, "primary"),
            Button(b.rect(middle.x + 6, middle.y + 90, 228, 54), "Cancel", self.leave),
        ]

    @property
    def room(self) -> tuple[float, float]:
        return 1100, 360

    @property
    def is_typing(self) -> bool:
        return True

    def own_keys(self) -> Collection[str]:
        return "left", "right"

    def accept(self) -> None:
        try:
            self.leave(partial(self.done, self.field.text))
        except DreadtableError as error:
            self.refusal = str(error)
            self.app.push(self)

    def handle(self, event: Event) -> bool:
        if event.type == pg.TEXTINPUT:
            self.field.insert(event.text)
        return super().handle(event)

    def key(self, event: Event) -> None:
        if event.key in (pg.K_RETURN, pg.K_KP_ENTER):
            self.accept()
        else:
            self.field.press(event.key, event.mod)
            super().key(event)

    def draw(self, target: Surface) -> None:
        b, middle = self.brush, self.extent / 2
        self.draw_panel(target, (1100, 360), self.title)
        self.field.draw(target, b, b.rect(middle.x - 500, middle.y - 76, 1000, 50), "Type here", True)
        if self.refusal:
            b.put(target, b.text(literal(self.refusal), 19, EMBER, width=1000), (middle.x, middle.y - 10))
        if len(self.field.text) > 80:  # too long for the line
            b.put(target, b.paragraph(literal(self.field.text), 19, BONE, (1000, 80)), (middle.x, middle.y + 45))
        self.draw_buttons(target)


class NumberQuestion(TextQuestion):
    """With a pad, for a trackpad or a finger."""

    def __init__(self, app: App, title: str, done: Callable[[int], None]) -> None:
        def parsed(text: str) -> None:
            if text.strip().removeprefix("-").isdecimal():
                done(int(text))
            elif text.strip():
                raise DreadtableError("That is not a whole number.")

        super().__init__(app, title, "", 5, parsed)

    def arrange(self) -> None:
        super().arrange()
        b, middle = self.brush, self.extent / 2
        keys: list[tuple[str, Callable[[], None]]] = [(key, partial(self.field.insert, key)) for key in "1234567890-"]
        keys.append(("{backspace}", partial(self.field.press, pg.K_BACKSPACE, 0)))
        self.buttons += [
            Button(b.rect(middle.x - 500 + n * 84, middle.y + 12, 76, 60), key, act, size=24)
            for n, (key, act) in enumerate(keys)
        ]


class DiceQuestion(Overlay):
    """There is no backing out: the story so far may have shown what the others chose."""

    def __init__(self, app: App, wanted: DiceRequest, done: Callable[[list[int]], None]) -> None:
        super().__init__(app)
        self.wanted, self.done = wanted, done
        self.faces: list[int] = []
        self.owners = list(dict.fromkeys(owner for owner, _ in wanted.dice))
        self.sides = [(die.values or (1, 6))[1] for _, die in wanted.dice]
        self.size = (1000, 480 + 60 * len(self.owners))

    def arrange(self) -> None:
        b, x, y = self.brush, self.extent.x / 2, (self.extent.y + self.size[1]) / 2
        die = min(len(self.faces), len(self.sides) - 1)
        faces = range(1, min(10, self.sides[die]) + 1)
        keys: list[tuple[str, Callable[[], None]]] = [(self._face(die, n), partial(self._enter, n)) for n in faces]
        keys.append(("{backspace}", self._rub_out))
        self.buttons = [
            Button(b.rect(x + (n - len(keys) / 2) * 84, y - 176, 76, 64), key, act, size=26)
            for n, (key, act) in enumerate(keys)
        ]
        whole = len(self.faces) == len(self.wanted.dice)
        self.buttons += [
            Button(b.rect(x - 234, y - 92, 228, 54), "These are the dice", self._finish, "primary", enabled=whole),
            Button(b.rect(x + 6, y - 92, 228, 54), "Roll the rest for us", self._finish),
        ]

    @property
    def room(self) -> tuple[float, float]:
        return self.size

    def _face(self, die: int, value: int) -> str:
        badges = self.wanted.dice[die][1].face.badges
        return ("".join(f"{{{icon}}}" for icon in badges[value - 1].icon.split()) or "-") if badges else str(value)

    def _enter(self, face: int) -> None:
        if len(self.faces) < len(self.wanted.dice) and 1 <= face <= self.sides[len(self.faces)]:
            self.faces.append(face)
            self.arrange()

    def _rub_out(self) -> None:
        del self.faces[-1:]
        self.arrange()

    def _finish(self) -> None:
        rest = [1 + secrets.randbelow(sides) for sides in self.sides[len(self.faces) :]]
        self.leave(partial(self.done, self.faces + rest))

    def key(self, event: Event) -> None:
        if (name := pg.key.name(event.key).strip("[]")).isdecimal():
            self._enter(int(name) or 10)
        elif event.key == pg.K_BACKSPACE:
            self._rub_out()
        elif event.key in (pg.K_RETURN, pg.K_KP_ENTER) and len(self.faces) == len(self.wanted.dice):
            self._finish()

    def draw(self, target: Surface) -> None:
        b, x, top = self.brush, self.extent.x / 2, (self.extent.y - self.size[1]) / 2
        self.draw_panel(target, self.size, "Roll your own dice")
        story = "\n".join([*self.wanted.story[-5:], "*Roll real dice, and enter their faces in order.*"])
        b.put(target, b.paragraph(story, 20, BONE, (900, 170), centred=True), (x, top + 180))
        for row, owner in enumerate(self.owners):
            y, dice = top + 310 + row * 60, [n for n, (whose, _) in enumerate(self.wanted.dice) if whose == owner]
            b.put(target, b.text(literal(owner), 22, BONE, "bold", 240), (x - 160, y), "midright")
            for column, n in enumerate(dice):
                at, face = (x - 110 + column * min(58, 560 / len(dice)), y), self.wanted.dice[n][1].face
                b.put(
                    target,
                    furniture.plate(
                        b,
                        (50, 50),
                        face.colour if face.badges else "#0f0c0c",
                        8,
                        BRASS if n == len(self.faces) else ASH + "60",
                        2,
                    ),
                    at,
                )
                b.put(
                    target,
                    b.text(self._face(n, self.faces[n]) if n < len(self.faces) else "", 26, BONE, "bold", 46),
                    at,
                )
        self.draw_buttons(target)
