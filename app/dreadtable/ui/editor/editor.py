"""The editor: a pack's sections, a form for the part that is open, its piece as it will look, and the faults."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Event, Surface

from dreadtable.art import furniture
from dreadtable.art.sprites import Look
from dreadtable.art.theme import ASH, BRASS
from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX
from dreadtable.packs import trees
from dreadtable.packs.faults import Keys
from dreadtable.packs.formats import images
from dreadtable.table.components import Component
from dreadtable.table.skins import slug, takes_picture
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.bench import BAR, Bench
from dreadtable.ui.editor.changes import Changes
from dreadtable.ui.editor.desk import Desk
from dreadtable.ui.editor.exports import export_deck, export_zip
from dreadtable.ui.editor.form import Form
from dreadtable.ui.editor.intake import Intake
from dreadtable.ui.editor.lists import Lines, Scroller
from dreadtable.ui.editor.map_bench import MapBench
from dreadtable.ui.editor.starting import Play
from dreadtable.ui.editor.tile_bench import TileBench
from dreadtable.ui.menus.setup import SetupScene
from dreadtable.ui.old_scene import STEERING
from dreadtable.ui.old_widgets import Button, Kind
from dreadtable.ui.table.painter import draw_enlarged
from dreadtable.workshop import decks
from dreadtable.workshop.blank_entries import has_shape
from dreadtable.workshop.installed_packs import InstalledPack
from dreadtable.workshop.pack_draft import PackDraft, label_of

LEFT, RIGHT, SECTION = 270, 560, 38
WELCOME = (
    "Pick a section on the left. It shows the game as your pack leaves it, and only what you change is kept. "
    "Every change is saved and checked as you make it.\n"
    "What you type into its files is taken in too. Comments are not, so such a file is first copied to the "
    "pack's folder *before-editing*.\n"
    "Drop a spreadsheet or a folder of pictures here to bring it into this pack."
)


class EditorScene(Bench):
    def __init__(self, app: App, book: PackDraft, play: Play) -> None:
        super().__init__(Desk(app, book), self._play)
        self.start, self.sections = play, Scroller()
        self._open(book)

    def _open(self, book: PackDraft) -> None:
        self.desk, self.book = self.desk if book is self.book else Desk(self.app, book), book
        self.changes = Changes(self.desk, self.arrange, self.go)
        self.form = Form(self.changes, self.go)

    def close(self) -> None:
        with suppress(DreadtableError):  # The list of faults has been saying so.
            self.desk.save()

    def back(self) -> None:
        self.go(self.form.keys[:-1]) if self.form.keys[1:] else self.app.pop()

    def go(self, keys: Keys) -> None:
        """To the page of a part or, for a single value, the page that it is on."""
        page = keys
        while page and not self._has_page(page):
            page = page[:-1]
        self.form.turn_to(page)
        if page != keys:
            self.form.reveal(keys[len(page)])
        self.arrange()

    def _has_page(self, keys: Keys) -> bool:
        value, shape = self.book.get(keys), self.changes.shape_at(keys)
        if value is None:
            return (
                shape is not None
                and shape.kind in ("list", "map")
                and not shape.length
                and (not keys[1:] or self.book.get(keys[:-1]) is not None)
            )
        return not isinstance(value, str)

    # Layout

    def arrange(self) -> None:
        b, (width, height) = self.app.old_brush, self.app.old_extent
        while self.form.keys and not self._has_page(self.form.keys):  # as after an undo
            self.form.turn_to(self.form.keys[:-1])
        keys, left, wide = self.form.keys, LEFT + 50, width - LEFT - RIGHT - 110
        self.buttons = self.bar_buttons()
        self.buttons.append(Button(b.rect(width - 386, 10, 180, 46), "Export as zip", self._export))
        names = ["", *sorted(name for name in self.book.shape.fields if name != "game"), "faces"]
        names += [name for name in self.book.tree if name not in (*names, "game", "name", "about")]
        area = b.rect(24, BAR + 26, LEFT - 30, height - BAR - 50)
        for row, n in enumerate(self.sections.fit(area, len(names), int((height - BAR - 50) // SECTION))):
            own: Keys = (names[n],) * bool(names[n])
            label = {"": "This pack", "faces": "Your pictures", "setups": "Saved tables"}.get(names[n]) or label_of(
                names[n]
            )
            note = "{alert}" if own and self.desk.faults_in(own) else "{pencil}" * self._is_changed(names[n])
            rect = b.rect(24, BAR + 26 + row * SECTION, LEFT - 30, SECTION - 2)
            label = f"*{label}*" if keys[:1] == own else label
            self.buttons.append(
                Button(rect, f"{label} {note}", partial(self.go, own), "row" if keys[:1] == own else "entry", size=18)
            )
        self._arrange_trail(left, wide)
        self._arrange_actions(left, BAR + 84)
        advice = self.desk.editing.advice.get(str(keys[0]), "") if keys else ""
        self.advice = b.paragraph(advice, 19, BRASS, (wide, 0)) if advice else None
        room = self.advice.height / b.k + 14 if self.advice else 0
        self.form.lay_out(left, BAR + 148 + room, wide, height - BAR - 176 - room)
        self.buttons += self.form.buttons
        self._arrange_preview(width - RIGHT - 6)
        self.buttons += self.fault_buttons(
            (width - RIGHT + 4, BAR + 660, RIGHT - 40, height - BAR - 680), self.go, keys
        )

    def _is_changed(self, section: str) -> bool:
        now = self.book.tree.get(section)
        return bool(section and now) and self.book.rules.refereed and now != self.book.base.get(section)

    def _arrange_trail(self, left: float, wide: float) -> None:
        b, keys = self.app.old_brush, self.form.keys
        words = (
            ["Your pictures", *map(str, keys[1:])]
            if keys[:1] == ("faces",)
            else self.book.breadcrumbs(keys) or ["This pack"]
        )
        spans = [min(300, b.text(literal(each), 20, face="bold").width / b.k + 36) for each in words]
        squeeze = min(1, wide / (sum(spans) + 4 * len(spans)))
        for depth, (each, span) in enumerate(zip(words, spans, strict=True), 1):
            kind: Kind = "primary" if depth == len(words) else "plain"
            self.buttons.append(
                Button(
                    b.rect(left, BAR + 28, span * squeeze, 44),
                    literal(each),
                    partial(self.go, keys[:depth]),
                    kind,
                    size=20,
                )
            )
            left += (span + 4) * squeeze

    def _arrange_actions(self, left: float, top: float) -> None:
        keys, editing, tree = self.form.keys, self.desk.editing, self.book.tree
        shape, actions = self.changes.shape_at(keys), list[tuple[str, Callable[[], object]]]()
        for label, section in () if keys else editing.shortcuts:
            actions.append((f"{{plus}} {label}", partial(self.changes.add, (section,))))
        if keys not in ((), ("setups",)) and shape and shape.kind in ("list", "map") and not shape.length:
            actions.append(("{plus} Add", partial(self.changes.add, keys)))
        if has_shape(tree, self.book.shape):
            for deck in (each for each in decks.decks_of(self.book.rules.id, tree) if each.keys == keys):
                actions.append(("Export as CSV", partial(export_deck, self.app, tree, deck)))
            if laid := editing.map_in(tree, keys):
                actions.append(("{map} Lay out the map", partial(self._push, MapBench, laid)))
            if keys[1:] and editing.is_tile(keys[:2]):
                actions.append(("{floor_plan} Draw spaces and doors", partial(self._push, TileBench, keys[:2])))
        if not keys[1:]:
            actions.append(("Bring in…", lambda: self._intake().pick()))
        if hidden := self.form.hidden_fields():
            actions.append((f"Show {hidden} more fields", self._show_all))
        for label, action in actions:
            wide = self.app.old_brush.text(label, 19, face="bold").width / self.app.old_brush.k + 44
            self.buttons.append(Button(self.app.old_brush.rect(left, top, wide, 46), label, action, "legal"))
            left += wide + 10

    def _arrange_preview(self, left: float) -> None:
        self.design, b = self._design(), self.app.old_brush
        sides = self._picture_keys()
        for n, (label, keys) in enumerate(zip(("Picture…", "Its back…"), sides, strict=False)):
            rect = b.rect(left + RIGHT / 2 - 86 * len(sides) + n * 172, BAR + 596, 164, 44)
            self.buttons.append(
                Button(
                    rect, label, partial(self.changes.pick_picture, keys), hint="Or drop one on the window." * (not n)
                )
            )

    def _design(self) -> Component | None:
        """The piece that the page is about, by its entry's id or else its name."""
        keys, designs = self.form.keys, [each for each in self.desk.designs.values() if each.count]
        for entry in (self.book.get(keys[:n]) for n in range(len(keys), 0, -1)):
            name, called = (trees.at(entry, (key,)) for key in ("id", "name"))
            named = (
                [each for each in designs if isinstance(called, str) and each.face.title.endswith(called)]
                if called
                else []
            )
            by_id = [each for each in designs if isinstance(name, str) and f"-{each.id}".endswith(f"-{name}")]
            found = [each for each in named if each in by_id] or named or (by_id if len(keys) < 3 or not called else [])
            if found:
                return min(
                    found, key=lambda each: (each.face.style == "figure", (each.kind == "tile") != (keys[0] == "tiles"))
                )
        return (
            next((each for each in designs if keys[1:] and f"-{each.id}".endswith(f"-{keys[1]}")), None)
            if keys[1:] and isinstance(keys[1], str)
            else None
        )

    def _picture_keys(self) -> list[Keys]:
        if self.book.rules.id == SANDBOX:
            return [
                (*self.form.keys[:2], side)
                for side in ("face", "back")
                if self.form.keys[1:2] and self.form.keys[0] == "pieces"
            ]
        if self.design is None or not takes_picture(self.design):
            return []
        return [("faces", self.design.id + side) for side in ("", "-back")[: 1 + bool(self.design.back)]]

    # Actions

    def _show_all(self) -> None:
        self.form.showing_all = True
        self.arrange()

    def _push(self, bench: type[MapBench] | type[TileBench], keys: Keys) -> None:
        self.app.push(bench(self.desk, keys, self._play, self._leave_for))

    def _leave_for(self, keys: Keys) -> None:
        while self.app.scene is not self:
            self.app.pop()
        self.go(keys)

    def _export(self) -> None:
        self.desk.finish()
        export_zip(self.app, self.book.folder, self.book.get(("name",)))

    def _intake(self) -> Intake:
        def reopen(_: InstalledPack) -> None:
            keys = self.form.keys
            self._open(PackDraft(self.book.folder))
            self.go(keys)

        self.desk.finish()
        return Intake(self.app, reopen, InstalledPack(self.book.folder, self.book.get(("name",)), self.book.rules.id))

    def dropped(self, paths: list[Path]) -> None:
        if (sides := self._picture_keys()) and not paths[1:] and paths[0].suffix.lower() in images.SUFFIXES:
            self.changes.take_picture(sides[-slug(paths[0].stem).endswith("back")], paths[0])
        else:
            self._intake().take(paths)

    def _play(self) -> None:
        self.desk.finish()
        if faults := self.desk.verdict.faults:
            lines = [f"{' > '.join(self.book.breadcrumbs(keys)) or 'The pack'}: {cause}" for keys, cause in faults]
            answers = [("Show me", partial(self._leave_for, faults[0][0])), ("Close", None)]
            self.app.push(Lines(self.app, "It cannot be played yet", [("Mend these first", lines)], answers))
            return
        setup = SetupScene(self.app, self.book.rules, self.desk.verdict.content, self.start)
        self.app.push(setup)
        scenario = self.desk.editing.scenario_at(self.book.tree, self.form.keys)
        if scenario and any(each.id == scenario for each in setup.scenarios):
            setup.set_scenario(scenario)

    def own_keys(self) -> Collection[str]:
        return STEERING

    def handle(self, event: Event) -> bool:
        typed = self.form.handle(event)
        if typed or self.sections.handle(self.app, event) or self.form.scroller.handle(self.app, event):
            self.arrange()
            self.app.dirty = True
        return typed or super().handle(event)

    def draw(self, target: Surface) -> None:
        b, (width, height) = self.app.old_brush, self.app.old_extent
        target.blit(furniture.tabletop(b, target.size))
        self.draw_bar(target, self.book.get(("name",), ""))
        middle, tall = (height + BAR) / 2, height - BAR - 28
        for left, wide in ((12, LEFT + 6), (LEFT + 30, width - LEFT - RIGHT - 54), (width - RIGHT - 12, RIGHT)):
            b.put(target, furniture.panel(b, "seat", (wide, tall)), (left + wide / 2, middle))
        self.sections.draw(self.app, target)
        self.form.draw(target)
        if self.advice:
            b.put(target, self.advice, (LEFT + 50, BAR + 146), "topleft")
        if not self.form.keys:
            b.put(
                target,
                b.paragraph(WELCOME, 21, ASH, (width - LEFT - RIGHT - 130, 0)),
                (LEFT + 50, BAR + 400),
                "topleft",
            )
        self._draw_preview(target, width - RIGHT / 2 - 12)
        self.draw_over(target)

    def _draw_preview(self, target: Surface, x: float) -> None:
        b, design, sprites = self.app.old_brush, self.design, self.app.sprites
        if design is None:
            b.put(target, b.icon("cards_outline", 120, "#3c342e"), (x, BAR + 270))
            b.put(target, b.text("Open a card or a piece to see it here.", 19, ASH, "italic"), (x, BAR + 370))
        elif design.face.style == "die":
            for n, value in enumerate(range(1, min(12, (design.values or (1, 6))[1]) + 1)):
                look = Look(design.showing(True, value), design.size, value=value)
                sprites.get(look, b.k * 2).draw(target, b.at((x + (n % 3 - 1) * 150, BAR + 110 + n // 3 * 130)))
        elif design.face.plan or design.face.style in ("board", "flat"):
            sprites.get(Look(design.face, design.size), b.k * 490 / max(design.size)).draw(target, b.at((x, BAR + 310)))
        else:
            draw_enlarged(target, sprites, b.rect(x - 210, BAR + 36, 420, 546), Look(design.face, design.size))
