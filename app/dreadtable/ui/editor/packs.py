"""The installed packs: play, edit, export or remove one, bring something in, or begin a new one."""

from functools import partial
from pathlib import Path

import pygame as pg
from pygame import Event, Surface

from dreadtable.art import furniture
from dreadtable.art.theme import ASH, BONE, BRASS, EMBER
from dreadtable.games import SANDBOX, game_ids, rules_of
from dreadtable.importers import installing
from dreadtable.table.words import bold, literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.exports import export_zip
from dreadtable.ui.editor.intake import STAYS_OFF, Intake, switch
from dreadtable.ui.editor.job import Job
from dreadtable.ui.editor.lists import Choice, Chooser, Lines, Scroller
from dreadtable.ui.editor.starting import Play, Starting, edit
from dreadtable.ui.menus.questions import TextQuestion
from dreadtable.ui.old_scene import Scene
from dreadtable.ui.old_widgets import Button
from dreadtable.ui.toolkit.dialogs import Notice
from dreadtable.workshop import installed_packs
from dreadtable.workshop.installed_packs import InstalledPack

ROWS, PITCH = 7, 100
INVITATION = (
    "*Drop on this window:* a pack, a spreadsheet of cards, a folder of pictures, a scanned sheet, "
    "a Tabletop Simulator save or a VASSAL module."
)


def _summary(pack: InstalledPack, is_off: bool) -> str:
    title = rules_of(pack.game).title
    if pack.game == SANDBOX:
        return f"{title}. {pack.about}"
    return f"For {title}{', but left out of new games' if is_off else ''}. {pack.about}"


class PacksScene(Scene):
    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self.play, self.scroller = play, Scroller()
        self.intake = Intake(app, lambda _: self.arrange())
        self.packs: list[InstalledPack] = []

    def _origin(self) -> tuple[float, float]:
        return self.app.old_extent.x / 2 - 860, self.app.old_extent.y / 2 - 540

    def arrange(self) -> None:
        self.packs, self.removed = installed_packs.installed(), installed_packs.removed()
        self._lay_out()

    def _lay_out(self) -> None:
        app, b, (x, y) = self.app, self.app.old_brush, self._origin()
        self.rows = self.scroller.fit(b.rect(x + 30, y + 214, 1650, ROWS * PITCH), len(self.packs), ROWS)
        self.buttons = [
            Button(b.rect(x, y + 976, 200, 62), "Back", app.pop, size=21),
            Button(b.rect(x + 1104, y + 976, 300, 62), "New pack", self._new, size=21),
            Button(b.rect(x + 1420, y + 976, 300, 62), "Bring in…", self.intake.pick, "primary", size=23),
        ]
        if self.removed:
            self.buttons.append(Button(b.rect(x + 748, y + 976, 340, 62), "Restore a pack…", self._restore, size=21))
        for row, pack in enumerate(self.packs[n] for n in self.rows):
            actions = [("Remove", self._remove), ("Export", self._export), ("Edit", self._edit), ("Play", self._play)]
            actions = [actions[0], ("Why?", self._explain)] if pack.trouble else actions
            for n, (label, act) in enumerate(actions):
                rect = b.rect(x + 1110 + n * 140, y + 234 + row * PITCH, 130, 52)
                self.buttons.append(Button(rect, label, partial(act, pack), "primary" if label == "Play" else "plain"))

    def _play(self, pack: InstalledPack) -> None:
        switch(self.app, pack.path, True)
        Starting(self.app, pack.game, self.play, pack if pack.game == SANDBOX else None).open()

    def _edit(self, pack: InstalledPack) -> None:
        edit(self.app, pack, self.play)

    def _export(self, pack: InstalledPack) -> None:
        export_zip(self.app, pack.path, pack.name)

    def _explain(self, pack: InstalledPack) -> None:
        self.app.push(Lines(self.app, literal(pack.name), [("It cannot be read", pack.trouble.splitlines())]))

    def _remove(self, pack: InstalledPack) -> None:
        def remove() -> None:
            self.app.push(
                Job(self.app, "Removing", lambda _: installed_packs.remove(pack.path), lambda _: self.arrange())
            )

        text = f"Saved games that use {bold(pack.name)} will still open. *Restore a pack* brings it back."
        self.app.push(Notice(self.app, "Remove this pack?", text, [("Keep it", None), ("Remove", remove)]))

    def _restore(self) -> None:
        def restore(old: installed_packs.Removed) -> None:
            self.app.push(Job(self.app, "Restoring", lambda _: installing.restore(old), partial(restored, old)))

        def restored(old: installed_packs.Removed, pack: InstalledPack) -> None:
            self.arrange()
            if pack.name != old.pack.name:
                text = f"Another pack has taken its name, so it is now {bold(pack.name)}."
                if pack.game != SANDBOX:  # Two copies of one pack would add the same cards twice.
                    switch(self.app, pack.path, False)
                    text += f" {STAYS_OFF}"
                self.app.push(Notice(self.app, "It is restored", text, [("OK", None)]))

        choices = [
            Choice(literal(each.pack.name), partial(restore, each), f"Removed on {each.when:%d %B %Y, at %H:%M}")
            for each in self.removed
        ]
        self.app.push(Chooser(self.app, "Restore which pack?", choices))

    def _new(self) -> None:
        def create(game: str, name: str) -> None:
            self.app.push(
                Job(self.app, "Making it", lambda _: installed_packs.create(game, name or "My pack"), self._edit)
            )

        def ask(game: str) -> None:
            self.app.push(TextQuestion(self.app, "What is it called?", "", 60, partial(create, game)))

        choices = [Choice(rules_of(game).title, partial(ask, game)) for game in game_ids()]
        choices.append(Choice("A game of my own", partial(ask, SANDBOX), "Your pieces, with no referee"))
        self.app.push(Chooser(self.app, "A pack for which game?", choices))

    def dropped(self, paths: list[Path]) -> None:
        self.intake.take(paths)

    def handle(self, event: Event) -> bool:
        if self.scroller.handle(self.app, event):
            self._lay_out()
        return super().handle(event)

    def key(self, event: Event) -> None:
        if event.key == pg.K_ESCAPE:
            self.app.pop()

    def draw(self, target: Surface) -> None:
        b, (x, y) = self.app.old_brush, self._origin()
        target.blit(furniture.tabletop(b, target.size))
        b.put(target, furniture.panel(b, "seat", (1720, 84)), (x + 860, y + 62))
        b.put(target, b.text("Your own box", 40, BRASS, "title"), (x + 36, y + 63), "midleft")
        b.put(
            target, b.text("Your cards, scans, stories and games.", 20, BONE, "italic"), (x + 1684, y + 62), "midright"
        )
        b.put(target, furniture.panel(b, "seat", (1720, 820)), (x + 860, y + 534))
        b.put(target, b.text(INVITATION, 21, BONE, width=1640), (x + 860, y + 172))
        if not self.packs:
            b.put(target, b.icon("tray_arrow_down", 150, "#5c544c"), (x + 860, y + 500))
            b.put(target, b.text("No packs yet", 26, ASH, "italic"), (x + 860, y + 620))
        for row, pack in enumerate(self.packs[n] for n in self.rows):
            top = y + 214 + row * PITCH
            b.put(target, furniture.plate(b, (1650, PITCH - 8), "#171211", 8, BRASS + "40"), (x + 30, top), "topleft")
            b.put(target, b.text(literal(pack.name), 25, BONE, "bold", 1030), (x + 54, top + 30), "midleft")
            about = pack.trouble or _summary(pack, pack.path.name in self.app.settings.packs_off)
            b.put(
                target,
                b.text(literal(about[:200]), 18, EMBER if pack.trouble else ASH, width=1030),
                (x + 54, top + 64),
                "midleft",
            )
        self.scroller.draw(self.app, target)
        self.draw_buttons(target)
