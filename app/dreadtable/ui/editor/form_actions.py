"""What a form's controls do to the pack."""

import re
from collections.abc import Callable, Container, Sequence
from functools import partial
from pathlib import Path

from fonticon_mdi7 import MDI7

from dreadtable.errors import DreadtableError
from dreadtable.packs import limits, trees
from dreadtable.packs.editing import unused
from dreadtable.packs.faults import Keys
from dreadtable.packs.formats import images
from dreadtable.packs.shapes import Shape
from dreadtable.packs.sources import read_file
from dreadtable.packs.trees import Tree
from dreadtable.referee.manual import MOMENTS
from dreadtable.table.components import Component, Manual
from dreadtable.table.words import literal
from dreadtable.ui.editor.draft_checker import DraftChecker
from dreadtable.ui.editor.lists import Choice, Chooser
from dreadtable.ui.menus.questions import TextQuestion
from dreadtable.ui.system import file_dialogs
from dreadtable.ui.toolkit.dialogs import Notice
from dreadtable.workshop import ids_and_names, renaming_entries
from dreadtable.workshop.blank_entries import blank, has_shape
from dreadtable.workshop.pack_draft import label_of

COLOURS = {
    "Blood": "#8f1a1c", "Rust": "#b5532a", "Amber": "#e8a040", "Brass": "#b08a50", "Bile": "#8a9a36", "Moss": "#3f7a3a",
    "Verdigris": "#2a7a6a", "Ice": "#6fa8d8", "Midnight": "#2c3654", "Bruise": "#6a3a96", "Rose": "#b05878",
    "Oak": "#7a5230", "Slate": "#4b555c", "Bone": "#d8ccb0",
}  # fmt: skip
PICTURE = Shape("picture", str)


def is_colour(shape: Shape) -> bool:
    return bool(shape.limits and (shape.limits.pattern or "").startswith("^#"))


def _check_unused(name: str, entries: Container[str]) -> None:
    if name in entries:
        raise DreadtableError(f"There is already one called '{name}'.")


class FormActions:
    def __init__(self, checker: DraftChecker, changed: Callable[[], None], go: Callable[[Keys], None]) -> None:
        self.checker, self.changed, self.go = checker, changed, go
        self.app, self.draft = checker.app, checker.draft
        self._untyped: tuple[Tree, list[Component]] = (None, [])  # as the typing began

    def shape_at(self, keys: Keys) -> Shape | None:
        shape: Shape | None = self.draft.shape
        if keys[:1] == ("faces",):
            return PICTURE if keys[1:] else Shape("map", dict, items=(PICTURE,))
        for key in keys:
            if shape and shape.type is Manual and key == "moment":
                return Shape("choice", str, choices=(*MOMENTS, *self.draft.rules.amounts))
            shape = trees.inner(shape, key)
        return shape

    def put(self, keys: Keys, value: Tree, joined: bool = False) -> None:
        """If it is `joined`, one Undo takes back both this and the change before."""
        self._put(keys, value, joined)
        self.changed()

    def _put(self, keys: Keys, value: Tree, joined: bool) -> None:
        holder = self.shape_at(keys[:-1])
        if holder and holder.length and self.draft.get(keys[:-1]) is None:  # One of a pair that had been left as usual.
            record = self.shape_at(keys[:-2])
            usual = record.fields[str(keys[-2])].default if record and record.kind == "record" else None
            self.draft.put(keys[:-1], trees.plain_tree(usual) if isinstance(usual, tuple) else blank(holder), joined)
            joined = True
        self.draft.put(keys, value, joined)

    def type(self, keys: Keys, text: str, joined: bool) -> None:
        """An empty box is the usual value. The form shows the change itself, so `changed` is not called."""
        holder = self.shape_at(keys[:-1])
        field = holder.fields.get(str(keys[-1])) if holder and keys[1:] else None
        if not joined:
            self._untyped = self.draft.tree, list(self.checker.designs.values())
        if field and keys[-1] in ("id", "name") and text:
            self._retitle(keys, text, joined)
        else:
            self._put(keys, text if text or not field or field.required else None, joined)

    def _retitle(self, keys: Keys, text: str, joined: bool) -> None:
        """Each letter starts again from how things were, since a half-typed id may be another entry's."""
        entry, new = keys[:-1], text
        tree, designs = self._untyped
        old, name = (trees.at(tree, (*entry, each), "") for each in ("id", "name"))
        tree = renaming_entries.with_faces_by_id(tree, entry, designs)
        if keys[-1] == "name":  # The id of a new entry follows its name.
            follows = re.fullmatch(rf"(new(-[a-z]+)?|{ids_and_names.free_id(name, set())}|.*-copy)(-[0-9]+)?", old)
            others = {trees.at(each, ("id",)) for each in trees.at(tree, keys[:-2], [])} - {old}
            is_ours = f"'{old}'" in repr(self.draft.base.get(str(keys[0])))
            new = ids_and_names.free_id(text, others) if follows and not is_ours else old
        if new != old:
            tree = renaming_entries.with_id(tree, self.draft.shape, entry, new, designs)
        self.draft.set_tree(trees.with_value(tree, keys, text), joined)

    def count(self, keys: Keys, value: str, by: int) -> None:
        shape = self.shape_at(keys)
        now = (float(value) if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]*)?", value) else 0) + by
        if shape and shape.limits:
            now = max(shape.limits.ge or 0, min(shape.limits.le or now, now))
        self.put(keys, f"{now:g}")

    def begin(self, keys: Keys) -> None:
        self.put(keys, blank(self.shape_at(keys) or PICTURE))
        self.go(keys)

    def add(self, keys: Keys) -> None:
        shape, entries = self.shape_at(keys), self.draft.get(keys) or []
        assert shape

        def place(key: str | int, entry: Tree) -> None:
            if key != "" and self.draft.get((*keys, key)) is None:
                self.put((*keys, key), entry)
                self.go((*keys, key))

        if shape.kind == "map":

            def named(name: str) -> None:
                _check_unused(name.strip(), entries)
                place(name.strip(), blank(shape.items[0]))

            self.app.push(TextQuestion(self.app, "What is it called?", "", 60, named))
            return
        try:
            fresh = (
                self.checker.editing.fresh(self.draft.tree, keys)
                if has_shape(self.draft.tree, self.draft.shape)
                else None
            )
        except (LookupError, ValueError):  # The pack lacks what a ready-made entry is built from.
            fresh = None
        place(len(entries) if isinstance(entries, list) else 0, fresh or blank(shape.items[0], beside=entries))

    def copy(self, keys: Keys) -> None:
        entries, index = self.draft.get(keys[:-1]), int(keys[-1])
        entry, records = entries[index], [each for each in entries if isinstance(each, dict)]
        if isinstance(trees.at(entry, ("id",)), str):
            entry = entry | {"id": unused(f"{entry['id']}-copy", records)}
        self.put(keys[:-1], [*entries, entry])
        self.go((*keys[:-1], len(entries)))

    def move(self, keys: Keys, by: int) -> None:
        entries, index = list(self.draft.get(keys[:-1])), int(keys[-1])
        entries.insert(max(0, index + by), entries.pop(index))
        self.put(keys[:-1], entries)

    def rename(self, keys: Keys) -> None:
        def done(name: str) -> None:
            entries = self.draft.get(keys[:-1])
            if name.strip() not in ("", keys[-1]):
                _check_unused(name.strip(), entries)
                self.put(keys[:-1], {name.strip() if key == keys[-1] else key: each for key, each in entries.items()})

        self.app.push(TextQuestion(self.app, "What is it called?", str(keys[-1]), 60, done))

    def choose(self, keys: Keys) -> None:
        shape, amounts = self.shape_at(keys), self.draft.rules.amounts
        assert shape
        about = (
            {**MOMENTS, **{name: f"to adjust: {label}" for name, label in amounts.items()}}
            if keys[-1] == "moment"
            else {}
        )
        choices = [Choice(each, partial(self.put, keys, each), about.get(each, "")) for each in shape.choices]
        self.app.push(Chooser(self.app, label_of(keys[-1]), choices))

    def refer(self, keys: Keys, known: Sequence[str]) -> None:
        choices = [Choice(literal(each), partial(self.put, keys, each)) for each in known]
        self.app.push(Chooser(self.app, label_of(keys[-1]), choices))

    def pick_colour(self, keys: Keys) -> None:
        choices = [Choice(name, partial(self.put, keys, colour), colour) for name, colour in COLOURS.items()]
        self.app.push(Chooser(self.app, "Colour", choices))

    def pick_icon(self, keys: Keys) -> None:
        names = (name for name, glyph in vars(MDI7).items() if isinstance(glyph, str) and not name.startswith("_"))
        choices = [Choice(f"{{{name}}} {name.replace('_', ' ')}", partial(self.put, keys, name)) for name in names]
        self.app.push(Chooser(self.app, "Icon", choices))

    def pick_picture(self, keys: Keys) -> None:
        file_dialogs.open_file(self.app, "Choose a picture", partial(self.take_picture, keys), images.SUFFIXES)

    def take_picture(self, keys: Keys, path: Path) -> None:
        try:
            kept = self.draft.add_picture(path.stem, read_file(path, limits.FILE_BYTES), path)
        except DreadtableError as error:
            self.app.push(Notice(self.app, "That cannot be used", literal(str(error))))
            return
        if keys[0] == "faces":
            self.draft.set_face(str(keys[1]), kept)
        else:
            self.draft.put(keys, kept)
        self.changed()
