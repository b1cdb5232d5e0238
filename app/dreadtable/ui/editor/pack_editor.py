"""The editor: a pack's sections, a form for the part that is open, its piece as it will look, and the faults."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame as pg
from pygame import Event

from dreadtable.errors import DreadtableError
from dreadtable.packs.faults import Keys
from dreadtable.packs.formats import images
from dreadtable.packs.shapes import Shape
from dreadtable.referee.match import Match
from dreadtable.table.components import Component
from dreadtable.table.skins import slug
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.draft_checker import DraftChecker
from dreadtable.ui.editor.editor_page import CanvasPage, EditorPage, panel
from dreadtable.ui.editor.entry_form import EntryForm
from dreadtable.ui.editor.exports import export_deck, export_zip
from dreadtable.ui.editor.form_actions import FormActions
from dreadtable.ui.editor.imports.file_import import FileImport
from dreadtable.ui.editor.lists import Choice, Chooser, Lines
from dreadtable.ui.editor.maps.map_editor import MapEditor
from dreadtable.ui.editor.maps.tile_editor import TileEditor
from dreadtable.ui.editor.piece_preview import design_at, picture_keys, preview
from dreadtable.ui.menus.setup import SetupScene
from dreadtable.ui.toolkit.buttons import Action, Button
from dreadtable.ui.toolkit.containers import Column, Row, Sized
from dreadtable.ui.toolkit.fill import Fill
from dreadtable.ui.toolkit.pictures import icon, rule
from dreadtable.ui.toolkit.scrolling import Scroll, ScrollPosition
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.text_editor import TextEditor
from dreadtable.ui.toolkit.widget import Widget
from dreadtable.workshop import decks
from dreadtable.workshop.blank_entries import has_shape
from dreadtable.workshop.installed_packs import InstalledPack
from dreadtable.workshop.pack_draft import PackDraft, label_of

Play = Callable[[Match], None]
SECTION_NAMES = {"": "This pack", "faces": "Your pictures", "setups": "Saved tables"}
WIDEST_CRUMB = 300
FAULTS_HEIGHT = 280  # at most, under a piece
WELCOME = (
    "Pick a section. It shows the game as your pack leaves it, and only what you change is kept. "
    "Every change is saved and checked as you make it.",
    "What you type into its files is taken in too. Comments are not, so such a file is first copied to the "
    "pack's folder *before-editing*.",
    "Drop a spreadsheet or a folder of pictures here to bring it into this pack.",
)


class PackEditor(EditorPage):
    def __init__(self, app: App, draft: PackDraft, play: Play) -> None:
        super().__init__(DraftChecker(app, draft), self._play)
        self.start, self._sections_position = play, ScrollPosition()
        self.design: Component | None = None  # the piece that the page is about
        self._make_form()

    def _make_form(self) -> None:
        self.actions = FormActions(self.checker, self.arrange, self.go)
        self.form = EntryForm(self.actions)

    def close(self) -> None:
        with suppress(DreadtableError):  # The list of faults has been saying so.
            self.checker.save()

    def back(self) -> None:
        if len(self.form.keys) > 1:
            self.go(self.form.keys[:-1])
        else:
            self.app.pop()

    def go(self, keys: Keys) -> None:
        """To the page of a part or, for a single value, the page that it is on."""
        page = self._page_for(keys)
        self.form.turn_to(page)
        if page != keys:
            self.form.include(keys[len(page)])
        self.arrange()
        if page != keys and (control := self.form.controls.get(keys[len(page)])):
            self.reveal(control)

    def _page_for(self, keys: Keys) -> Keys:
        while keys and not self._has_page(keys):
            keys = keys[:-1]
        return keys

    def _has_page(self, keys: Keys) -> bool:
        value, shape = self.draft.get(keys), self.actions.shape_at(keys)
        if value is not None:
            return not isinstance(value, str)
        return self._can_grow(shape) and (len(keys) == 1 or self.draft.get(keys[:-1]) is not None)

    def _can_grow(self, shape: Shape | None) -> bool:
        return shape is not None and shape.kind in ("list", "map") and not shape.length

    # What it holds

    def arrange(self) -> None:
        if (page := self._page_for(self.form.keys)) != self.form.keys:  # as after an undo
            self.form.turn_to(page)
        super().arrange()
        if self.editing and self.editing not in self.root.walk():
            self.edit(None)

    def build(self) -> Widget:
        sections = Column(*(self._section_button(*each) for each in self._sections()), gap=0)
        return self.frame(
            self.draft.get(("name",), ""),
            None
            if self.is_compact
            else panel(Scroll(sections, self._sections_position), 280 if self.is_roomy else 250),
            panel(self._form_page()),
            panel(self._preview_and_faults(), 500 if self.is_roomy else 300),
            extra=Button("Export as zip", self._export),
        )

    def _sections(self) -> Iterator[tuple[str, Keys]]:
        """Each one's label is marked if it has faults, or else if the pack changes it."""
        draft = self.draft
        names = [*sorted(name for name in draft.shape.fields if name != "game"), "faces"]
        names += [name for name in draft.tree if name not in (*names, "game", "name", "about")]
        yield SECTION_NAMES[""], ()
        for name in names:
            label, now = SECTION_NAMES.get(name) or literal(label_of(name)), draft.tree.get(name)
            if self.checker.faults_in((name,)):
                label += " {alert}"
            elif now and draft.rules.refereed and now != draft.base.get(name):
                label += " {pencil}"
            yield label, (name,)

    def _section_button(self, label: str, keys: Keys) -> Button:
        if self.form.keys[:1] == keys:
            return Button(label, partial(self.go, keys), "row", border="brass")
        return Button(label, partial(self.go, keys), "entry")

    def _ask_section(self) -> None:
        sections = [Choice(label, partial(self.go, keys)) for label, keys in self._sections()]
        self.app.push(Chooser(self.app, "Sections", sections))

    def _form_page(self) -> Widget:
        keys = self.form.keys
        self.form.fields.most_lines = 17 if self.is_roomy else 9
        advice = self.checker.editing.advice.get(str(keys[0]), "") if keys else ""
        actions = [Button(label, action, "legal") for label, action in self._page_actions()]
        head = Column(self._trail(), Row(*actions, wrap=True) if actions else None, rule())
        body = Column(
            Text(advice, "small", "brass") if advice else None,
            self.form.build(worded_tools=self.is_roomy),
            *(Text(each, colour="ash") for each in WELCOME if not keys),
            gap=14,
        )
        if self.is_roomy:
            return Column(head, Fill(Scroll(body, self.form.position)))
        return Scroll(Column(head, body), self.form.position)

    def _trail(self) -> Widget:
        keys = self.form.keys
        names = self.draft.breadcrumbs(keys) or [SECTION_NAMES[""]]
        if keys and keys[0] in SECTION_NAMES:
            names = [SECTION_NAMES[str(keys[0])], *(map(str, keys[1:]) if keys[0] == "faces" else names[1:])]
        crumbs: list[Widget] = [Button("{menu} Sections", self._ask_section)] if self.is_compact else []
        for depth, name in enumerate(map(literal, names), 1):
            words = Text(name, "heading" if depth == len(names) else "body", lines=1)
            crumb = Button(name, partial(self.go, keys[:depth]), "flat", content=words, padding=(8, 6))
            crumbs.append(
                Row(icon("chevron_right", 22, "ash") if depth > 1 else None, Sized(crumb, widest=WIDEST_CRUMB), gap=2)
            )
        return Row(*crumbs, gap=2, wrap=True)

    def _page_actions(self) -> Iterator[tuple[str, Action]]:
        keys, editing, tree = self.form.keys, self.checker.editing, self.draft.tree
        for label, section in () if keys else editing.shortcuts:
            yield f"{{plus}} {label}", partial(self.actions.add, (section,))
        if keys not in ((), ("setups",)) and self._can_grow(self.actions.shape_at(keys)):
            yield "{plus} Add", partial(self.actions.add, keys)
        if has_shape(tree, self.draft.shape):
            for deck in (each for each in decks.decks_of(self.draft.rules.id, tree) if each.keys == keys):
                yield "Export as CSV", partial(export_deck, self.app, tree, deck)
            if laid := editing.map_in(tree, keys):
                yield "{map} Lay out the map", partial(self._open_canvas, MapEditor, laid)
            if keys[1:] and editing.is_tile(keys[:2]):
                yield "{floor_plan} Draw spaces and doors", partial(self._open_canvas, TileEditor, keys[:2])
        if len(keys) <= 1:
            yield "Bring in…", lambda: self._file_import().pick()
        if hidden := self.form.hidden_fields():
            yield f"Show {hidden} more fields", self._show_all

    def _preview_and_faults(self) -> Widget:
        keys = self.form.keys
        self.design = design_at(self.draft, keys, [each for each in self.checker.designs.values() if each.count])
        sides = [
            Button(label, partial(self.actions.pick_picture, side), hint=hint, grow=1)
            for side, label, hint in zip(
                picture_keys(self.draft, keys, self.design),
                ("Picture…", "Its back…"),
                ("Or drop one on the window.", ""),
                strict=False,
            )
        ]
        piece = preview(self.app.sprites, self.design)
        faults = self.fault_list(self.go, keys, tallest=FAULTS_HEIGHT if self.design else 0)
        return Column(piece, Row(*sides) if sides else None, rule(), faults)

    # Actions

    def _show_all(self) -> None:
        self.form.showing_all = True
        self.arrange()

    def _open_canvas(self, page: type[CanvasPage], keys: Keys) -> None:
        self.app.push(page(self.checker, keys, self._play, self._return_to))

    def _return_to(self, keys: Keys) -> None:
        while self.app.scene is not self:
            self.app.pop()
        self.go(keys)

    def _export(self) -> None:
        self.checker.finish()
        export_zip(self.app, self.draft.folder, self.draft.get(("name",)))

    def _file_import(self) -> FileImport:
        def reopen(_: InstalledPack) -> None:
            keys, self.checker = self.form.keys, DraftChecker(self.app, PackDraft(self.draft.folder))
            self._make_form()
            self.go(keys)

        self.checker.finish()
        return FileImport(
            self.app, reopen, InstalledPack(self.draft.folder, self.draft.get(("name",)), self.draft.rules.id)
        )

    def dropped(self, paths: list[Path]) -> None:
        sides = picture_keys(self.draft, self.form.keys, self.design)
        if sides and len(paths) == 1 and paths[0].suffix.lower() in images.SUFFIXES:
            self.actions.take_picture(sides[-1 if slug(paths[0].stem).endswith("back") else 0], paths[0])
        else:
            self._file_import().take(paths)

    def _play(self) -> None:
        self.checker.finish()
        if faults := self.checker.verdict.faults:
            lines = [f"{' > '.join(self.draft.breadcrumbs(keys)) or 'The pack'}: {cause}" for keys, cause in faults]
            answers = [("Show me", partial(self._return_to, faults[0][0])), ("Close", None)]
            self.app.push(Lines(self.app, "It cannot be played yet", [("Mend these first", lines)], answers))
            return
        setup = SetupScene(self.app, self.draft.rules, self.checker.verdict.content, self.start)
        self.app.push(setup)
        scenario = self.checker.editing.scenario_at(self.draft.tree, self.form.keys)
        if scenario and any(each.id == scenario for each in setup.scenarios):
            setup.set_scenario(scenario)

    # Typing

    def edit(self, editor: TextEditor | None) -> None:
        if editor is not self.editing:
            self.form.fields.end_typing()
            if editor:
                editor.select_all()  # for Tab. A click goes on to place the caret.
        super().edit(editor)

    def handle(self, event: Event) -> bool:
        is_click = event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT
        if is_click and self.editing and not self.editing.is_at(self.app.pointer):
            self.edit(None)
        return super().handle(event)

    def key(self, event: Event) -> None:
        if self.editing and event.key in (pg.K_ESCAPE, pg.K_RETURN, pg.K_KP_ENTER):
            self.edit(None)
        else:
            super().key(event)
