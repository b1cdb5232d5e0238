"""One page of the editor: a row for each part of a record, a list or a map, worked out from the pack's shape."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import msgspec
import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable.art.theme import ASH, BONE, EMBER
from dreadtable.packs import trees
from dreadtable.packs.converter import TRUTH
from dreadtable.packs.faults import Keys
from dreadtable.packs.shapes import Shape
from dreadtable.packs.trees import Tree
from dreadtable.table.words import literal
from dreadtable.ui.editor.changes import Changes, is_colour
from dreadtable.ui.editor.lists import Scroller
from dreadtable.ui.editor.textarea import TextArea
from dreadtable.ui.old_widgets import Button, choices
from dreadtable.workshop import renaming_entries
from dreadtable.workshop.pack_draft import label_of

LABEL, ROW, GAP, TOOL = 200, 42, 8, 44
MOST_FIELDS = 16  # beyond this, a record hides those that are not in use
ALWAYS = ("id", "name", "do", "amount", "what", "who", "effects", "manual", "flavour", "icon", "count")
UNTYPED = Shape("text", str)


@dataclass
class Box:
    keys: Keys
    rect: Rect
    area: TextArea
    placeholder: str
    label: str


class Form:
    def __init__(self, changes: Changes, go: Callable[[Keys], None]) -> None:
        self.changes, self.go, self.app, self.desk = changes, go, changes.app, changes.desk
        self.book, self.scroller = changes.desk.book, Scroller()
        self.keys: Keys = ()
        self.showing_all = False
        self.buttons: list[Button] = []
        self.boxes: list[Box] = []
        self.labels: list[tuple[str, float, float, str, float]] = []  # words, left, middle, colour, width
        self.swatches: list[tuple[Rect, str]] = []
        self.focus: Box | None = None
        self._typed = self._dragging = False

    def turn_to(self, keys: Keys) -> None:
        self.keys, self.focus, self.showing_all, self.scroller.first = keys, None, False, 0

    def _parts(self) -> list[str | int]:
        shape, value = self.changes.shape_at(self.keys), self.book.get(self.keys)
        if not self.keys:
            return ["name", "about"]
        if shape is None or shape.kind != "record":
            return list(value) if isinstance(value, dict) else list(range(len(value) if isinstance(value, list) else 0))
        given = value if isinstance(value, dict) else {}
        few = len(shape.fields) > MOST_FIELDS and not self.showing_all
        causes = " ".join(cause for _, cause in self.desk.faults_in(self.keys))
        used = {*given, *ALWAYS, *re.findall(r"'(\w+)'", causes)}
        wanted = (name for name, field in shape.fields.items() if not few or field.required or name in used)
        return [*wanted, *(name for name in given if name not in shape.fields)]

    def hidden_fields(self) -> int:
        shape = self.changes.shape_at(self.keys)
        return len({*shape.fields} - {*self._parts()}) if shape and self.keys else 0

    def reveal(self, key: str | int) -> None:
        self.showing_all = self.showing_all or key not in self._parts()
        self.scroller.first = self._parts().index(key) - 3 if key in self._parts() else 0

    def lay_out(self, left: float, top: float, width: float, height: float) -> None:
        parts, focus, y = self._parts(), self.focus, top
        self.scroller.first = max(0, min(self.scroller.first, len(parts) - 1))
        while True:  # Rows differ in height, so the last screenful is found by trying.
            self.buttons, self.boxes, self.labels, self.swatches, y = [], [], [], [], top
            shown = 0
            for key in parts[self.scroller.first :]:
                kept = [len(each) for each in (self.buttons, self.boxes, self.labels, self.swatches)]
                y += self._row((*self.keys, key), left, y, width) + GAP
                if y - GAP > top + height and shown:
                    del self.buttons[kept[0] :], self.boxes[kept[1] :], self.labels[kept[2] :], self.swatches[kept[3] :]
                    break
                shown += 1
            if not self.scroller.first or y + 3 * ROW > top + height or self.scroller.first + shown < len(parts):
                break
            self.scroller.first -= 1
        first = self.scroller.first
        self.scroller.fit(self.app.old_brush.rect(left, top, width, height), len(parts), shown)
        self.scroller.first = first
        self.focus = next((box for box in self.boxes if focus and box.keys == focus.keys), None)
        if not parts:
            self.labels.append(("Nothing here yet. Press *Add*.", left, top + ROW / 2, ASH, width))

    def _row(self, keys: Keys, left: float, top: float, width: float) -> float:
        do, key, holder = self.changes, keys[-1], self.changes.shape_at(keys[:-1])
        shape, value, faults = do.shape_at(keys), self.book.get(keys), self.desk.faults_in(keys)
        field = holder.fields.get(str(key)) if holder and keys[1:] else None
        tools: list[tuple[str, Callable[[], object], str]] = []
        if isinstance(key, int) and not (holder and holder.length):
            tools = [
                ("arrow_up", partial(do.move, keys, -1), "Move it up"),
                ("content_copy", partial(do.copy, keys), "Copy it"),
            ]
        if holder and holder.kind == "map":
            tools = [("pencil", partial(do.rename, keys), "Rename it")]
        removable = not (field and field.required) and not (holder and holder.length) and keys[1:]
        if removable and value is not None and (tools or shape is None or not shape.is_scalar or shape.optional):
            tools.append(("delete", partial(do.put, keys, None), "Remove it"))
        if known := self.desk.offered(keys, value) if keys[-1] not in renaming_entries.PROSE else []:
            tools.insert(0, ("menu_down", partial(do.refer, keys, known), "Choose from those that there are"))
        for n, (icon, act, hint) in enumerate(reversed(tools), 1):
            rect = self.app.old_brush.rect(left + width - n * TOOL, top, TOOL, ROW)
            self.buttons.append(Button(rect, f"{{{icon}}}", act, "flat", size=15, hint=hint))
        indent = 50 if isinstance(key, int) else LABEL
        label = str(key + 1) if isinstance(key, int) else key if holder and holder.kind == "map" else label_of(key)
        self.labels.append((literal(label), left, top + ROW / 2, EMBER if faults else BONE, indent - 10))
        default = "" if field is None or field.default in (msgspec.NODEFAULT, None) else field.default
        height = self._value(keys, shape, value, default, left + indent, top, width - indent - TOOL * len(tools))
        for _, cause in [fault for fault in faults if fault[0] == keys or self._is_inline(shape)][:1]:
            self.labels.append((literal(cause), left + indent, top + height + 14, EMBER, width - indent))
            height += 26
        return height

    def _is_inline(self, shape: Shape | None) -> bool:
        return bool(shape and 0 < shape.length <= 6 and all(each.is_scalar for each in shape.items))

    def _value(
        self, keys: Keys, shape: Shape | None, value: Tree, default: object, x: float, y: float, w: float
    ) -> float:
        b, do = self.app.old_brush, self.changes
        if (
            shape
            and self._is_inline(shape)
            and (value is None or (isinstance(value, list) and len(value) == shape.length))
        ):
            given, step = value or trees.plain_tree(default or [""] * shape.length), w / shape.length
            if all(isinstance(each, str) for each in given):
                for n in range(shape.length):
                    self._scalar((*keys, n), shape.items[n], given[n], "", x + n * step, y, step - 6)
                return ROW
        if isinstance(value, str) or (value is None and (shape or UNTYPED).is_scalar):
            return self._scalar(keys, shape if shape and shape.is_scalar else UNTYPED, value or "", default, x, y, w)
        if value is None and shape and shape.kind == "record":
            self.buttons.append(Button(b.rect(x, y, 150, ROW), "{plus} Add", partial(do.begin, keys), size=17))
            return ROW
        entries = list(value.values() if isinstance(value, dict) and shape and shape.kind == "map" else value or ())
        listed = isinstance(value, list) or not shape or shape.kind != "record"
        words = "; ".join(trees.title_of(each) for each in entries[:6]) if isinstance(value, list) else ""
        words = words or (", ".join(list(value or ())[:8]) if listed else trees.title_of(value))
        note = ("{alert} " * bool(self.desk.faults_in(keys))) + f"{len(entries)} " * listed + "{chevron_right}"
        label = literal(words[:90]) or "None yet" * listed or "Open"
        self.buttons.append(Button(b.rect(x, y, w, ROW), label, partial(self.go, keys), "row", note))
        return ROW

    def _scalar(self, keys: Keys, shape: Shape, value: str, default: object, x: float, y: float, w: float) -> float:
        b, do, name = self.app.old_brush, self.changes, str(keys[-1])
        usual = str(trees.plain_tree(default))
        if shape.kind == "truth":
            now = "true" if TRUTH.get((value or usual).lower()) else "false"
            self.buttons += choices(
                b.rect(x, y, min(w, 220), ROW), (("true", "Yes"), ("false", "No")), now, partial(do.put, keys)
            )
        elif shape.kind == "choice" and len(shape.choices) * 110 <= w:
            options = [(each, each) for each in shape.choices]
            self.buttons += choices(
                b.rect(x, y, min(w, 150 * len(options)), ROW), options, value or usual, partial(do.put, keys)
            )
        elif shape.kind in ("choice", "picture"):
            ask = partial(do.choose if shape.kind == "choice" else do.pick_picture, keys)
            label = literal(value or usual) or ("Choose…" if shape.kind == "choice" else "Choose a picture…")
            self.buttons.append(Button(b.rect(x, y, w, ROW), label, ask, "row", "{menu_down}"))
        else:
            numeric = shape.kind in ("whole", "number")
            w = min(w, 110) if numeric else min(w, 260) if is_colour(shape) or name == "icon" else w
            area = self.focus.area if self.focus and self.focus.keys == keys else None
            if area is None or (area.text != value and not self._typed) or area.b != b:
                area = TextArea(b, value, w, shape.limits is None and not numeric and len(keys) > 1, name == "plan")
            about = usual or (shape.limits.description if shape.limits and not numeric else "") or ""
            height = (
                ROW if numeric else area.height(17 if area.spaced or (self.focus and area is self.focus.area) else 4)
            )
            self.boxes.append(Box(keys, b.rect(x, y, w, height), area, literal(about), label_of(keys[-1])))
            if isinstance(keys[-1], str):
                self._helpers(keys, shape, value or usual, x + w + 6, y)
            return height
        return ROW

    def _helpers(self, keys: Keys, shape: Shape, value: str, x: float, y: float) -> None:
        b, do = self.app.old_brush, self.changes
        if shape.kind in ("whole", "number"):
            for n, (icon, by) in enumerate((("minus", -1), ("plus", 1))):
                self.buttons.append(
                    Button(b.rect(x + n * 50, y, 46, ROW), f"{{{icon}}}", partial(do.count, keys, value, by), size=15)
                )
            self.labels += [(shape.limits.description or "", x + 110, y + ROW / 2, ASH, 300)] if shape.limits else []
        elif is_colour(shape):
            self.swatches.append((b.rect(x + 4, y + 4, 56, ROW - 8), value))
            self.buttons.append(Button(b.rect(x + 70, y, 130, ROW), "Choose…", partial(do.pick_colour, keys), size=17))
        elif keys[-1] == "icon":
            self.labels += [(f"{{{value}}}", x + 20, y + ROW / 2, BONE, 60)] * value.replace("_", "").isalnum()
            self.buttons.append(Button(b.rect(x + 70, y, 130, ROW), "Choose…", partial(do.pick_icon, keys), size=17))

    def handle(self, event: Event) -> bool:
        """Whether it was typing, or a click in a box."""
        point, focus = self.app.pointer, self.focus
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            self.focus = next((box for box in self.boxes if box.rect.collidepoint(point)), None)
            self._dragging = self.focus is not None and self.focus is focus
            self._typed &= self._dragging
            if self.focus:
                self.focus.area.point(self.focus.rect, point)
                if not self._dragging and not self.focus.area.lines:
                    self.focus.area.select_all()
            return self.focus is not None
        self._dragging &= event.type != pg.MOUSEBUTTONUP
        if focus and event.type == pg.MOUSEMOTION and self._dragging:
            focus.area.point(focus.rect, point, extend=True)
            return True
        if focus is None or event.type not in (pg.TEXTINPUT, pg.KEYDOWN):
            return False
        before, key = focus.area.text, getattr(event, "key", 0)
        if key in (pg.K_TAB, pg.K_ESCAPE) or (key in (pg.K_RETURN, pg.K_KP_ENTER) and not focus.area.lines):
            step = -1 if event.mod & pg.KMOD_SHIFT else 1
            self.focus = self.boxes[(self.boxes.index(focus) + step) % len(self.boxes)] if key == pg.K_TAB else None
            self._typed = False
            self.focus.area.select_all() if self.focus else None
        elif key == pg.K_z and event.mod & (pg.KMOD_CTRL | pg.KMOD_META):
            self.focus, self._typed = None, False
            return False
        else:
            focus.area.insert(event.text) if event.type == pg.TEXTINPUT else focus.area.press(key, event.mod)
        if focus.area.text != before:
            self.changes.type(focus.keys, focus.area.text, self._typed)
            self._typed = True
        return True

    def draw(self, target: Surface) -> None:
        b = self.app.old_brush
        for words, x, y, colour, width in self.labels:
            b.put(
                target,
                b.text(words, 17 if colour != BONE and width > LABEL else 19, colour, width=width),
                (x, y),
                "midleft",
            )
        for rect, colour in self.swatches:
            if re.fullmatch("#[0-9a-fA-F]{6}", colour):
                pg.draw.rect(target, colour, rect, border_radius=b.px(6))
        for box in self.boxes:
            rim = EMBER if self.desk.faults_in(box.keys) else "#6a6054"
            box.area.draw(target, box.rect, box.placeholder, box is self.focus, rim)
        self.scroller.draw(self.app, target)
