"""One page of the editor: a row for each part of a record, a list or a map, worked out from the pack's shape."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import msgspec

from dreadtable.packs import trees
from dreadtable.packs.faults import Keys
from dreadtable.packs.shapes import Field, Shape
from dreadtable.packs.trees import Tree
from dreadtable.table.words import literal
from dreadtable.ui.editor.form_actions import FormActions
from dreadtable.ui.editor.form_fields import FormFields
from dreadtable.ui.toolkit.buttons import Action, Button
from dreadtable.ui.toolkit.containers import Column, Form, Row
from dreadtable.ui.toolkit.paging import Pager
from dreadtable.ui.toolkit.scrolling import ScrollPosition
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget
from dreadtable.workshop import renaming_entries
from dreadtable.workshop.pack_draft import label_of

MOST_FIELDS = 16  # beyond this, a record hides those that are not in use
ALWAYS = ("id", "name", "do", "amount", "what", "who", "effects", "manual", "flavour", "icon", "count")
UNTYPED = Shape("text", str)
PAGE, LONGEST_INLINE = 60, 6


class Tool(NamedTuple):
    icon: str
    label: str
    hint: str
    action: Action


def _is_inline(shape: Shape | None) -> bool:
    """Whether it is a short tuple, such as a size, whose values share one row."""
    return bool(shape and 0 < shape.length <= LONGEST_INLINE and all(each.is_scalar for each in shape.items))


class EntryForm:
    def __init__(self, actions: FormActions) -> None:
        self.actions, self.checker, self.draft = actions, actions.checker, actions.draft
        self.fields, self.position = FormFields(actions), ScrollPosition()
        self.pager = Pager(PAGE, self.position, actions.changed)
        self.keys: Keys = ()
        self.showing_all = False
        self.controls: dict[str | int, Widget] = {}  # as last built

    def turn_to(self, keys: Keys) -> None:
        self.keys, self.showing_all = keys, False
        self.fields.editors.clear()
        self.pager.show(0)

    def _parts(self) -> list[str | int]:
        shape, value = self.actions.shape_at(self.keys), self.draft.get(self.keys)
        if not self.keys:
            return ["name", "about"]
        if shape is None or shape.kind != "record":
            return list(value) if isinstance(value, dict) else list(range(len(value) if isinstance(value, list) else 0))
        given = value if isinstance(value, dict) else {}
        few = len(shape.fields) > MOST_FIELDS and not self.showing_all
        causes = " ".join(cause for _, cause in self.checker.faults_in(self.keys))
        used = {*given, *ALWAYS, *re.findall(r"'(\w+)'", causes)}
        wanted = (name for name, field in shape.fields.items() if not few or field.required or name in used)
        return [*wanted, *(name for name in given if name not in shape.fields)]

    def hidden_fields(self) -> int:
        shape = self.actions.shape_at(self.keys)
        return len({*shape.fields} - {*self._parts()}) if shape and self.keys else 0

    def include(self, key: str | int) -> None:
        """Makes sure that the next build has a row for it."""
        self.showing_all = self.showing_all or key not in self._parts()
        if key in self._parts():
            self.pager.show(self._parts().index(key))

    def build(self, worded_tools: bool) -> Widget:
        parts = self.pager.page_of(self._parts())
        self.controls = {key: self._control((*self.keys, key), worded_tools) for key in parts}
        if not parts:
            return Text("Nothing here yet. Press *Add*.", colour="ash")
        rows = ((self._label(key), control) for key, control in self.controls.items())
        return Column(Form(*rows, gap=8), self.pager.controls())

    def _label(self, key: str | int) -> Text:
        holder = self.actions.shape_at(self.keys)
        label = str(key + 1) if isinstance(key, int) else key if holder and holder.kind == "map" else label_of(key)
        return Text(literal(label), colour="ember" if self.checker.faults_in((*self.keys, key)) else "ash", lines=3)

    def _control(self, keys: Keys, worded_tools: bool) -> Widget:
        shape = self.actions.shape_at(keys)
        tools = [
            Button(
                f"{{{tool.icon}}} {tool.label}" if worded_tools else f"{{{tool.icon}}}",
                tool.action, "flat", hint=tool.hint, style="small", padding=(8, 6),
            )
            for tool in self._tools(keys)
        ]  # fmt: skip
        row = Row(self._value(keys).growing(), Row(*tools, gap=0) if tools else None, gap=6)
        cause = next((cause for at, cause in self.checker.faults_in(keys) if at == keys or _is_inline(shape)), "")
        return Column(row, Text(literal(cause[:600]), "small", "ember") if cause else None, gap=4, justify="centre")

    def _field(self, keys: Keys) -> Field | None:
        holder = self.actions.shape_at(keys[:-1])
        return holder.fields.get(str(keys[-1])) if holder and keys[1:] else None

    def _tools(self, keys: Keys) -> Iterator[Tool]:
        actions, value, field = self.actions, self.draft.get(keys), self._field(keys)
        holder, shape = actions.shape_at(keys[:-1]), actions.shape_at(keys)
        in_tuple, in_map = bool(holder and holder.length), bool(holder and holder.kind == "map")
        in_list = isinstance(keys[-1], int) and not in_tuple
        if keys[-1] not in renaming_entries.PROSE and (known := self.checker.offered(keys, value)):
            yield Tool("menu_down", "Choose", "Choose from those that there are", partial(actions.refer, keys, known))
        if in_map:
            yield Tool("pencil", "Rename", "Rename it", partial(actions.rename, keys))
        elif in_list:
            yield Tool("arrow_up", "Up", "Move it up", partial(actions.move, keys, -1))
            yield Tool("content_copy", "Copy", "Copy it", partial(actions.copy, keys))
        is_needed = (field and field.required) or in_tuple or len(keys) == 1
        can_be_absent = in_map or in_list or shape is None or not shape.is_scalar or shape.optional
        if value is not None and can_be_absent and not is_needed:
            yield Tool("delete", "Remove", "Remove it", partial(actions.put, keys, None))

    def _value(self, keys: Keys) -> Widget:
        shape, value, field = self.actions.shape_at(keys), self.draft.get(keys), self._field(keys)
        default = "" if field is None or field.default in (msgspec.NODEFAULT, None) else field.default
        if shape and _is_inline(shape) and (value is None or (isinstance(value, list) and len(value) == shape.length)):
            given = value or trees.plain_tree(default or [""] * shape.length)
            if all(isinstance(each, str) for each in given):
                parts = (self.fields.control((*keys, n), shape.items[n], given[n], "") for n in range(shape.length))
                return Row(*parts, gap=6, wrap=True)
        if isinstance(value, str) or (value is None and (shape or UNTYPED).is_scalar):
            scalar = shape if shape and shape.is_scalar else UNTYPED
            return self.fields.control(keys, scalar, value or "", str(trees.plain_tree(default)))
        if value is None and shape and shape.kind == "record":
            return Row(Button("{plus} Add", partial(self.actions.begin, keys)))
        return self._link(keys, shape, value)

    def _link(self, keys: Keys, shape: Shape | None, value: Tree) -> Button:
        """To the page of a part that has parts of its own."""
        if isinstance(value, list):
            words, count = "; ".join(map(trees.title_of, value[:6])) or "None yet", f"{len(value)} "
        elif shape and shape.kind == "record":
            words, count = trees.title_of(value) or "Open", ""
        else:
            words, count = ", ".join(list(value or ())[:8]) or "None yet", f"{len(value or ())} "
        label, alert = literal(words[:160]), "{alert} " if self.checker.faults_in(keys) else ""
        content = Row(Text(label, lines=1, grow=1), Text(f"{alert}{count}{{chevron_right}}", "label"))
        return Button(label, partial(self.actions.go, keys), "row", content=content)
