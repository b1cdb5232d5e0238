"""What appears beside the pointer: a reason, a hint, or a menu."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from dreadtable.guides import reference
from dreadtable.guides.guide import Entry, guide_of
from dreadtable.ui.menus.reference import ReferenceScene
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing.display import Display
from dreadtable.ui.toolkit.buttons import Action, Button
from dreadtable.ui.toolkit.containers import Box, Column, Row, Sized
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

RULE = "{book_open_variant} The rule"
WIDEST, MENU, ABOVE = 560, 400, 22


class Popup(Box):
    def __init__(self, content: Widget, border: str, padding: tuple[int, int]) -> None:
        super().__init__(content, "tip", padding, border)
        self.buttons = [each for each in self.walk() if isinstance(each, Button)]
        self.key = ""  # presses its first button

    @property
    def is_menu(self) -> bool:
        """Whether it offers something to do, besides looking the rule up. A hint, which has a key, is only advice."""
        return not self.key and any(button.label != RULE for button in self.buttons)


class Popups:
    def __init__(self, display: Display) -> None:
        self.display, self.app, self.guide = display, display.app, guide_of(display.mirror.welcome.game)
        self.current: Popup | None = None

    def close(self) -> None:
        self.app.dirty |= self.current is not None
        self.current = None

    def remark(
        self, text: str, at: Vector2 | None = None, answers: Sequence[tuple[str, Action]] = (), colour: str = "brass"
    ) -> Popup:
        b, window = self.app.brush, self.app.surface.get_rect()
        at = at or (self.app.pointer if window.collidepoint(self.app.pointer) else Vector2(window.center))
        buttons = [Button(label, action, "plain" if label == RULE else "primary") for label, action in answers]
        words = Text(self.display.hud.now.names.together(text), align="centre")
        content = Column(words, Row(*buttons, justify="centre", wrap=True) if buttons else None)
        self.current = Popup(content, colour, (16, 10)).float_at(
            b, window, b.px(WIDEST), midbottom=(at.x, at.y - b.px(ABOVE))
        )
        self.app.dirty = True
        return self.current

    def menu(self, entries: Sequence[tuple[str, str, Action]], at: Vector2 | None = None) -> None:
        """Each entry is a label, a note such as its key, and what it does."""
        b, corner, names = self.app.brush, at or self.app.pointer, self.display.hud.now.names
        buttons = (
            Button(names.together(label), action, "entry", note, padding=(12, 2)) for label, note, action in entries
        )
        popup = Popup(Sized(Scroll(Column(*buttons, gap=0)), MENU), "brass", (6, 6))
        self.current = popup.float_at(
            b, self.app.surface.get_rect(), b.px(WIDEST), topleft=(corner.x + 6, corner.y + 6)
        )
        self.app.dirty = True

    def look_up(self, about: Sequence[Entry] = ()) -> None:
        self.current, welcome = None, self.display.mirror.welcome
        self.app.push(ReferenceScene(self.app, welcome.game, welcome.title, welcome.help, about))

    def refuse(
        self, why: str, anyway: Action | None = None, held: Sequence[Placed] = (), at: Vector2 | None = None,
        rule: str = "",
    ) -> None:  # fmt: skip
        """With no `rule`, it links to the entry for what is being asked."""
        guide, view = self.guide, self.display.view
        about = reference.for_rule(guide, rule) or (
            reference.for_prompt(guide, view.prompt.kind) if view.prompt else []
        )
        answers = [("Do it anyway", anyway)] if anyway and self.display.mirror.view.mode == "advise" else []
        if about:
            answers.append((RULE, partial(self.look_up, about)))
        self.remark(why, at, answers, "ember")
        self.app.sounds.play("refuse")
        if held:
            self.display.put_back(held)
