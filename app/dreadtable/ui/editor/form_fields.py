"""The control for one value of a pack: a text field, a number, a choice, a colour or an icon."""

import re
from collections.abc import Sequence
from functools import partial

import pygame as pg
from pygame import Rect, Surface

from dreadtable.art.brush import Brush
from dreadtable.packs.converter import TRUTH
from dreadtable.packs.faults import Keys
from dreadtable.packs.shapes import Shape
from dreadtable.packs.trees import Tree
from dreadtable.table.words import literal
from dreadtable.ui.editor.controls import stepper
from dreadtable.ui.editor.form_actions import FormActions, is_colour
from dreadtable.ui.toolkit.buttons import Action, Button
from dreadtable.ui.toolkit.containers import Row, Sized
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.text_editor import TextEditor
from dreadtable.ui.toolkit.widget import Widget
from dreadtable.workshop.pack_draft import label_of

NUMBER_WIDTH, CODE_WIDTH, CHOICE_WIDTH, SWATCH = 104, 230, 110, (48, 36)
MOST_SIDE_BY_SIDE = 6  # A longer choice opens a list.
NUMERIC = ("whole", "number")


def _swatch(colour: str) -> Picture:
    def paint(target: Surface, b: Brush, rect: Rect) -> None:
        if re.fullmatch("#[0-9a-fA-F]{6}", colour):
            pg.draw.rect(target, colour, rect, border_radius=b.px(6))

    return Picture(SWATCH, paint)


class FormFields:
    def __init__(self, actions: FormActions) -> None:
        self.actions, self.draft = actions, actions.draft
        self.editors: dict[Keys, TextEditor] = {}  # kept from one build to the next, for their carets
        self.most_lines = 1  # that a field may grow to
        self._typed: tuple[Keys, Tree] | None = None  # where the last letter went, and the pack just after it

    def end_typing(self) -> None:
        """The next letter begins a new step of Undo."""
        self._typed = None

    def _is_typing_in(self, keys: Keys) -> bool:
        return self._typed is not None and self._typed[0] == keys and self._typed[1] is self.draft.tree

    def _type(self, keys: Keys) -> None:
        self.actions.type(keys, self.editors[keys].text, joined=self._is_typing_in(keys))
        self._typed = keys, self.draft.tree
        self.actions.changed()

    def control(self, keys: Keys, shape: Shape, value: str, usual: str) -> Widget:
        """`usual` is what holds while `value` is empty."""
        actions, now = self.actions, value or usual
        if shape.kind == "truth":
            return self._side_by_side(
                keys, [("true", "Yes"), ("false", "No")], "true" if TRUTH.get(now.lower()) else "false"
            )
        if shape.kind == "choice" and len(shape.choices) <= MOST_SIDE_BY_SIDE:
            return self._side_by_side(keys, [(each, each) for each in shape.choices], now)
        if shape.kind == "choice":
            return Button(literal(now) or "Choose…", partial(actions.choose, keys), "row", "{menu_down}")
        if shape.kind == "picture":
            return Button(
                literal(now) or "Choose a picture…", partial(actions.pick_picture, keys), "row", "{menu_down}"
            )
        editor = self._editor(keys, shape, value, usual)
        if shape.kind in NUMERIC:
            return self._number(keys, shape, editor, now)
        if isinstance(keys[-1], str) and is_colour(shape):
            return self._with_sample(editor, _swatch(now), partial(actions.pick_colour, keys))
        if keys[-1] == "icon":
            sample = Text(f"{{{now}}}" if now.replace("_", "").isalnum() else " ", "large", align="centre", lines=1)
            return self._with_sample(editor, Sized(sample, SWATCH[0]), partial(actions.pick_icon, keys))
        return editor

    def _side_by_side(self, keys: Keys, labels: Sequence[tuple[str, str]], now: str) -> Widget:
        buttons = (
            Button(literal(label), partial(self.actions.put, keys, value), "chosen" if value == now else "plain")
            for value, label in labels
        )
        return Row(*(Sized(each, least=CHOICE_WIDTH) for each in buttons), gap=6, wrap=True)

    def _number(self, keys: Keys, shape: Shape, editor: TextEditor, now: str) -> Widget:
        field = Sized(editor, NUMBER_WIDTH)
        if isinstance(keys[-1], int):
            return Row(field)
        about = shape.limits.description if shape.limits else ""
        return Row(
            stepper(field, partial(self.actions.count, keys, now)), Text(about, "label") if about else None, wrap=True
        )

    def _with_sample(self, editor: TextEditor, sample: Widget, choose: Action) -> Widget:
        return Row(Sized(editor, CODE_WIDTH), sample, Button("Choose…", choose), wrap=True)

    def _editor(self, keys: Keys, shape: Shape, value: str, usual: str) -> TextEditor:
        is_number = shape.kind in NUMERIC
        if keys not in self.editors:
            self.editors[keys] = TextEditor(
                value,
                usual or (shape.limits.description if shape.limits and not is_number else "") or "",
                line_breaks=shape.limits is None and not is_number and len(keys) > 1,
                fixed_width=keys[-1] == "plan",
                changed=partial(self._type, keys),
            ).named(label_of(keys[-1]))
        editor = self.editors[keys]
        if editor.text != value and not self._is_typing_in(keys):
            editor.set_text(value)
        editor.most_lines = 1 if is_number else self.most_lines
        editor.border = "ember" if self.actions.checker.faults_in(keys) else ""
        return editor
