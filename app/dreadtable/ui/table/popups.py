"""What appears beside the pointer: a reason, a hint, or a piece's menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface, Vector2

from dreadtable.art import furniture
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import put
from dreadtable.art.theme import BONE, BRASS, EMBER
from dreadtable.ui.old_widgets import Button

Action = Callable[[], object]
RULE = "{book_open_variant} The rule"


@dataclass
class Popup:
    rect: Rect
    border: str
    words: Surface | None
    buttons: list[Button]
    key: str = ""  # presses its first button

    @property
    def is_menu(self) -> bool:
        """Whether it offers something to do, besides looking the rule up. A hint, which has a key, is only advice."""
        return not self.key and any(button.label != RULE for button in self.buttons)

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        b = b.grown
        size = (self.rect.width / b.k, self.rect.height / b.k)
        target.blit(furniture.plate(b, size, "#171211fa", 10, self.border, 2), self.rect)
        if self.words:
            put(target, self.words, (self.rect.centerx, self.rect.y + b.px(10)), "midtop")
        for button in self.buttons:
            button.draw(target, b, button.rect.collidepoint(pointer))


def remark(
    b: Brush, window: Rect, at: Vector2, text: str, answers: Sequence[tuple[str, Action]] = (), colour: str = EMBER
) -> Popup:
    b = b.grown
    words = b.paragraph(text, 19, BONE, (540 if text.count("\n") > 1 else 380, 0), centred=True)
    rect = Rect(0, 0, max(words.width, b.px(178) * len(answers)) + b.px(32), words.height + b.px(70 if answers else 20))
    rect = rect.move_to(midbottom=(at.x, at.y - b.px(22))).clamp(window)
    buttons = [
        Button(
            Rect(rect.centerx + (n - len(answers) / 2) * b.px(178) + b.px(4), rect.bottom - b.px(52), *b.at((170, 40))),
            label,
            action,
            "plain" if label == RULE else "primary",
            size=18,
        )
        for n, (label, action) in enumerate(answers)
    ]
    return Popup(rect, colour, words, buttons)


def menu(b: Brush, window: Rect, at: Vector2, entries: Sequence[tuple[str, str, Action]]) -> Popup:
    b = b.grown
    row, edge = min(b.px(38), (window.height - b.px(12)) // max(1, len(entries))), b.px(6)
    rect = Rect(at + Vector2(edge), (b.px(380), row * len(entries) + edge * 2)).clamp(window)
    buttons = [
        Button(
            Rect(rect.x + edge, rect.y + edge + index * row, rect.width - edge * 2, row),
            label,
            action,
            "entry",
            key,
            18,
        )
        for index, (label, key, action) in enumerate(entries)
    ]
    return Popup(rect, BRASS, None, buttons)
