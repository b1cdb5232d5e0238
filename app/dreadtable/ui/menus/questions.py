"""Small forms: a line of text, a number, and the faces of real dice."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial

import pygame as pg
from msgspec.structs import replace
from pygame import Event

from dreadtable.errors import DreadtableError
from dreadtable.protocol.updates import DiceRequest
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box, Column, Form, Grid, Row, Sized
from dreadtable.ui.toolkit.dialogs import Dialog
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.text_editor import TextEditor
from dreadtable.ui.toolkit.widget import Widget

ENTER = (pg.K_RETURN, pg.K_KP_ENTER)
LONGEST_LINE, MOST_LINES = 80, 6  # A text that may be longer than a line wraps.
DIE_SIZE, KEY_WIDTH, MOST_FACES, STORY_LINES = 52, 66, 10, 5


class TextQuestion(Dialog):
    """If `done` raises a DreadtableError, the question comes back with its text and the reason."""

    def __init__(
        self, app: App, title: str, text: str, longest: int, done: Callable[[str], None], refusal: str = ""
    ) -> None:
        super().__init__(app, title)
        self.done, self.refusal = done, refusal
        self.field = TextEditor(
            text, "Type here", longest=longest, most_lines=MOST_LINES if longest > LONGEST_LINE else 1
        )
        self.edit(self.field)

    def content(self) -> Widget:
        return Column(self.field, Text(literal(self.refusal), colour="ember") if self.refusal else None)

    def footer(self) -> Sequence[Button]:
        return [Button("OK", self.accept, "primary"), Button("Cancel", self.leave)]

    def accept(self) -> None:
        try:
            self.leave(partial(self.done, self.field.text))
        except DreadtableError as error:
            self.refusal = str(error)
            self.app.push(self)

    def key(self, event: Event) -> None:
        if event.key in ENTER:
            self.accept()
        else:
            super().key(event)


class NumberQuestion(TextQuestion):
    """With a pad, for a trackpad or a finger."""

    width = 560

    def __init__(self, app: App, title: str, done: Callable[[int], None]) -> None:
        def parsed(text: str) -> None:
            if text.strip().removeprefix("-").isdecimal():
                done(int(text))
            elif text.strip():
                raise DreadtableError("That is not a whole number.")

        super().__init__(app, title, "", 5, parsed)

    def content(self) -> Widget:
        keys = (Button(key, partial(self.field.insert, key), style="large") for key in "123456789-0")
        rub_out = Button("{backspace}", partial(self.field.press, pg.K_BACKSPACE, 0), style="large")
        return Column(super().content(), Grid(*keys, rub_out, columns=3, gap=8), gap=16)


class DiceQuestion(Dialog):
    """There is no backing out: the story so far may have shown what the others chose."""

    width = 900

    def __init__(self, app: App, wanted: DiceRequest, done: Callable[[list[int]], None]) -> None:
        super().__init__(app, "Roll your own dice")
        self.wanted, self.done = wanted, done
        self.faces: list[int] = []
        self.sides = [(die.values or (1, 6))[1] for _, die in wanted.dice]

    @property
    def is_complete(self) -> bool:
        return len(self.faces) == len(self.sides)

    @property
    def _next_die(self) -> int:
        """Or the last, once all are entered."""
        return min(len(self.faces), len(self.sides) - 1)

    def arrange(self) -> None:
        super().arrange()
        if die := self.root.find(f"die {self._next_die}"):
            self.reveal(die)

    def content(self) -> Widget:
        story = "\n".join([*self.wanted.story[-STORY_LINES:], "*Roll real dice, and enter their faces in order.*"])
        dice: dict[str, list[Widget]] = {}
        for index, (owner, _) in enumerate(self.wanted.dice):
            dice.setdefault(owner, []).append(self._die(index))
        rows = ((Text(literal(owner), "name"), Row(*own, gap=8, wrap=True)) for owner, own in dice.items())
        return Column(Text(story, align="centre"), Form(*rows), gap=20, align="centre")

    def _die(self, index: int) -> Widget:
        face = self.wanted.dice[index][1].face
        entered = self._face(index, self.faces[index]) if index < len(self.faces) else " "
        die = Box(Text(entered, "large", align="centre"), "field", 4, "brass" if index == len(self.faces) else "")
        if face.badges and die.style:
            die.style = replace(die.style, fill=face.colour)
        return Sized(die, least=DIE_SIZE, height=DIE_SIZE).named(f"die {index}")

    def pinned(self) -> Widget:
        faces = range(1, min(MOST_FACES, self.sides[self._next_die]) + 1)
        keys = [Button(self._face(self._next_die, n), partial(self._enter, n), style="large") for n in faces]
        keys.append(Button("{backspace}", self._rub_out, style="large"))
        return Row(*(Sized(key, least=KEY_WIDTH) for key in keys), gap=8, justify="centre", wrap=True)

    def footer(self) -> Sequence[Button]:
        return [
            Button("These are the dice", self._finish, "primary", enabled=self.is_complete),
            Button("Roll the rest for us", self._finish),
        ]

    def _face(self, die: int, value: int) -> str:
        badges = self.wanted.dice[die][1].face.badges
        if not badges:
            return str(value)
        return "".join(f"{{{icon}}}" for icon in badges[value - 1].icon.split()) or "-"

    def _enter(self, face: int) -> None:
        if not self.is_complete and 1 <= face <= self.sides[len(self.faces)]:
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
        elif event.key in ENTER and self.is_complete:
            self._finish()
