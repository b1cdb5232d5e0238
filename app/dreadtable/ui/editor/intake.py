"""What becomes of files that are dropped on the window or picked: each is asked about, imported and accounted for."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX, content_of, game_ids, rules_of
from dreadtable.importers import installing
from dreadtable.importers.card_import import card_kinds
from dreadtable.importers.file_kinds import Kind, card_files, kind_of
from dreadtable.importers.importing import run_import
from dreadtable.importers.installing import InstallResult
from dreadtable.importers.pictures import card_sheets, picture_files
from dreadtable.importers.reporting.ledger import Ledger
from dreadtable.importers.request import ImportRequest
from dreadtable.importers.spreadsheets import code_pages, deck_matching, grids
from dreadtable.importers.tabletop_simulator.pictures import NOT_FOUND
from dreadtable.packs.progress import Cancelled, Progress
from dreadtable.table.components import Component
from dreadtable.table.skins import Fit
from dreadtable.table.words import bold, counted, listed, literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.job import Job
from dreadtable.ui.editor.lists import Choice, Chooser, Lines
from dreadtable.ui.editor.picker import Picker
from dreadtable.ui.editor.previews import Matches, Slicer
from dreadtable.ui.settings import write_settings
from dreadtable.ui.toolkit.dialogs import Answer
from dreadtable.workshop import decks, installed_packs
from dreadtable.workshop.checked_saving import FaultyImport
from dreadtable.workshop.installed_packs import InstalledPack
from dreadtable.workshop.pack_draft import PackDraft

LIKELY_READINGS = 3
STAYS_OFF = "Games leave this one out until you tick it under Packs, at a game's set-up."


def chosen_packs(app: App, game: str) -> list[InstalledPack]:
    return [
        each
        for each in installed_packs.installed()
        if each.game == game and each.path.name not in app.settings.packs_off
    ]


def switch(app: App, path: Path, on: bool) -> None:
    app.settings.packs_off = [name for name in app.settings.packs_off if name != path.name]
    if not on:
        app.settings.packs_off.append(path.name)
    write_settings(app.settings)


class Fits(NamedTuple):
    """The decks that spreadsheets could go into."""

    every: list[decks.Deck]
    likely: list[decks.Deck]
    apart: list[decks.Deck]  # where different sheets are clearly for different decks of one game


class Intake:
    """`into` is the pack that takes spreadsheets and pictures, where there is no doubt. `done` follows an import."""

    def __init__(self, app: App, done: Callable[[InstalledPack], object], into: InstalledPack | None = None) -> None:
        self.app, self.done, self.into = app, done, into
        self.waiting: list[Path] = []

    def pick(self) -> None:
        self.app.push(Picker(self.app, "What shall be brought in?", lambda path: self.take([path]), folders=True))

    def take(self, paths: Sequence[Path]) -> None:
        def look(_: Progress) -> list[Kind]:
            return [kind_of(path) for path in paths]

        def sort(kinds: list[Kind]) -> None:
            # Pictures from one folder come in together, and so do spreadsheets, or each would replace the last.
            pairs = zip(paths, kinds, strict=True)
            alike = [path for path, kind in pairs if kind == kinds[0] and path.parent == paths[0].parent]
            together = alike if kinds[0] in ("picture", "spreadsheet") else paths[:1]
            self.waiting = [path for path in paths if path not in together]
            order = ImportRequest(paths[0], others=together[1:])
            if kinds[0] == "picture" and not order.others:
                self._slice(order)
            elif kinds[0] in ("picture", "pictures", "spreadsheet"):
                self.app.push(
                    Job(self.app, "Reading", partial(self._readings, order), partial(self._ask_encoding, order))
                )
            else:
                self._import(order, None)

        self.app.push(Job(self.app, "Looking", look, sort))

    def _targets(self) -> list[InstalledPack]:
        own = [installed_packs.personal_pack(game) for game in game_ids()]
        return (
            [self.into] if self.into else own + [each for each in installed_packs.installed() if each.game == SANDBOX]
        )

    def _title(self, target: InstalledPack) -> str:
        return literal(target.name if target.game == SANDBOX else rules_of(target.game).title)

    def _designs(self, target: InstalledPack, progress: Progress) -> Sequence[Component]:
        packs = [] if target.game == SANDBOX else [each.path for each in chosen_packs(self.app, target.game)]
        if target.path not in packs and target.path.exists():
            packs.append(target.path)
        try:
            return rules_of(target.game).components(content_of(target.game, *packs, progress=progress))
        except Cancelled:
            raise
        except DreadtableError:  # The pictures can still be matched with our own pieces.
            return rules_of(target.game).components(content_of(target.game)) if target.game != SANDBOX else ()

    # Spreadsheets

    def _readings(self, order: ImportRequest, _: Progress) -> list[code_pages.Reading] | None:
        """Of the first spreadsheet that is not Unicode, the likeliest first. None if there is no spreadsheet."""
        with card_files(order) as (source, spreadsheets):
            for data in map(source.read, spreadsheets):
                if guess := grids.guessed_encoding(data):
                    return code_pages.readings(data, guess)
        return [] if spreadsheets else None

    def _ask_encoding(self, order: ImportRequest, readings: list[code_pages.Reading] | None) -> None:
        def read(order: ImportRequest) -> None:
            self.app.push(Job(self.app, "Reading", partial(self._decks, order), partial(self._ask_deck, order)))

        if readings is None:
            ask = partial(self._ask_game, order)
            self.app.push(Job(self.app, "Matching names", partial(self._matches, order), ask))
        elif not readings:
            read(order)
        else:
            choices = [
                Choice(
                    literal(", ".join(each.words[:3])),
                    partial(read, replace(order, encoding=each.encoding)),
                    f"{each.title}, our guess" if each is readings[0] else each.title,
                )
                for each in readings
            ]
            about = "This spreadsheet is not Unicode, so its accented letters can be read in several ways."
            likely, others = choices[:LIKELY_READINGS], choices[LIKELY_READINGS:]
            if others:
                more = Chooser(self.app, "Which is spelt right?", choices, about)
                likely.append(Choice("None of these…", partial(self.app.push, more)))
            self.app.push(Chooser(self.app, "Which is spelt right?", likely, about))

    def _decks(self, order: ImportRequest, _: Progress) -> Fits:
        ledger, game = Ledger(), self.into.game if self.into else None
        with card_files(order) as (source, spreadsheets):
            found = [
                grid
                for name in spreadsheets
                for grid in deck_matching.read_grids(
                    source.label(name), source.read(name), ledger, ledger.add("file", name), order.encoding
                )
            ]
        tree = PackDraft(self.into.path).tree if self.into and self.into.path.is_dir() else None
        every = [deck for each in ([game] if game else game_ids()) for deck in decks.decks_of(each, tree)]
        fits = [every if game == SANDBOX else deck_matching.likely_decks(grid, game) for grid in found]
        apart = list(dict.fromkeys(each[0] for each in fits if len(each) == 1))
        is_several = len(apart) > 1 and len({deck.game for deck in apart}) == 1
        return Fits(every, [deck for deck in every if any(deck in each for each in fits)], apart if is_several else [])

    def _ask_deck(self, order: ImportRequest, found: Fits, every: bool = False) -> None:
        def how(deck: decks.Deck) -> list[Choice]:
            into = self.into or installed_packs.personal_pack(deck.game)
            go = partial(replace, order, game=deck.game, deck=deck.path)
            return [
                Choice(f"Replace {bold(deck.label)}", partial(self._import, go(), into), self._title(into)),
                Choice(f"Add to {bold(deck.label)}", partial(self._import, go(adding=True), into), self._title(into)),
            ]

        def confirm(deck: decks.Deck) -> None:
            self.app.push(Chooser(self.app, "Replace it, or add to it?", how(deck)))

        if every:
            each = [Choice(deck.label, partial(confirm, deck), rules_of(deck.game).title) for deck in found.every]
            self.app.push(Chooser(self.app, "Which deck is it?", each))
            return
        choices = [choice for deck in found.likely for choice in how(deck)][:6]
        if found.apart:
            into, labels = (
                self.into or installed_packs.personal_pack(found.apart[0].game),
                listed([each.label for each in found.apart]),
            )
            choices = [
                Choice(words, partial(self._import, replace(order, game=into.game, adding=adding), into), labels)
                for words, adding in (("Replace each sheet's deck", False), ("Add to each sheet's deck", True))
            ]
        choices.append(
            Choice("Another deck…" if choices else "A deck of a game…", partial(self._ask_deck, order, found, True))
        )
        choices.append(Choice("A new sandbox game", partial(self._import, replace(order, game=SANDBOX), None)))
        self.app.push(Chooser(self.app, "What is this spreadsheet?", choices, literal(order.path.name)))

    # Pictures

    def _matches(
        self, order: ImportRequest, progress: Progress
    ) -> list[tuple[InstalledPack, Sequence[Component], list[picture_files.FileMatch]]]:
        designs = [(target, self._designs(target, progress)) for target in self._targets()]
        with card_files(order) as (source, _):
            return [(target, pieces, picture_files.matches(source.names(), pieces)) for target, pieces in designs]

    def _ask_game(
        self,
        order: ImportRequest,
        found: list[tuple[InstalledPack, Sequence[Component], list[picture_files.FileMatch]]],
    ) -> None:
        counts, choices = [sum(isinstance(each.match, Fit) for each in files) for _, _, files in found], []
        for count, (target, designs, files) in sorted(zip(counts, found, strict=True), key=lambda pair: -pair[0]):
            go = partial(self._import, replace(order, game=target.game, designs=designs), target)
            preview = partial(self._preview, [order.path, *order.others], files, designs, go)
            choices.append(Choice(self._title(target), preview, f"{counted(count, 'name matches', 'names match')}"))
        if self.into and self.into.game != SANDBOX:
            choices[0].then()
            return
        cards = partial(self._import, replace(order, game=SANDBOX, adding=True), self.into)
        new = Choice("New cards" if self.into else "A new sandbox game", cards, "Each picture becomes a card")
        self.app.push(
            Chooser(self.app, "What are these pictures for?", [*choices, new] if any(counts) else [new, *choices])
        )

    def _preview(
        self,
        paths: list[Path],
        files: list[picture_files.FileMatch],
        designs: Sequence[Component],
        go: Callable[[], None],
    ) -> None:
        self.app.push(Matches(self.app, paths, files, designs, go))

    def _slice(self, order: ImportRequest) -> None:
        def sliced(cut: card_sheets.SheetLayout, backs: Path | None) -> None:
            whole = replace(order, layout=cut, backs=backs)
            cards = partial(self._import, replace(whole, game=SANDBOX), self.into)
            choices = []
            if not self.into or self.into.game == SANDBOX:
                choices.append(Choice("New cards" if self.into else "A new sandbox game", cards))
            choices += [Choice(self._title(t), partial(onto, whole, t)) for t in self._targets() if t.game != SANDBOX]
            self.app.push(Chooser(self.app, "What are these cards for?", choices))

        def onto(whole: ImportRequest, target: InstalledPack) -> None:
            self.app.push(Job(self.app, "Reading", partial(self._designs, target), partial(which, whole, target)))

        def which(whole: ImportRequest, target: InstalledPack, designs: Sequence[Component]) -> None:
            go = partial(replace, whole, game=target.game, designs=designs)
            choices = [
                Choice(
                    f"{literal(kind.replace('-', ' ').capitalize())} ({len(cards)})",
                    partial(self._import, go(deck=kind), target),
                    literal(", ".join(card.face.title for card in cards[:3])),
                )
                for kind, cards in card_kinds(designs).items()
            ]
            self.app.push(
                Chooser(self.app, "Which cards are they?", choices, "They are taken in the deck's own order.")
            )

        try:
            self.app.push(Slicer(self.app, order.path, sliced))
        except DreadtableError as error:
            self.app.push(Lines(self.app, "That did not work", [("Nothing was changed", [str(error)])]))

    # Importing

    def _import(self, order: ImportRequest, into: InstalledPack | None, older: InstalledPack | None = None) -> None:
        def work(progress: Progress) -> InstallResult | FaultyImport:
            if into:
                try:
                    return InstallResult(into, run_import(replace(order, name=into.name), into.path, True, progress))
                except FaultyImport as unsound:
                    return unsound
            made = installing.install(order, progress)
            if older:  # the same import, a moment ago, without its pictures
                made.report.notes[:] = made.report.notes[:-1] if made.namesake else made.report.notes
                return InstallResult(installed_packs.supersede(older, made.pack), made.report)
            return made

        def then(result: InstallResult | FaultyImport) -> None:
            if isinstance(result, FaultyImport):
                anyway = partial(self._import, replace(order, anyway=True), into)
                faults = [str(fault).removeprefix(f"{order.path.parent}{os.sep}") for fault in result.faults]
                parts = [("Nothing was changed. Mend the file, or mend these in the editor", faults)]
                self.app.push(
                    Lines(self.app, "That did not work", parts, [("OK", None), ("Bring it in anyway", anyway)])
                )
            else:
                self._report(order, result)

        self.app.push(Job(self.app, "Importing", work, then))

    def _report(self, order: ImportRequest, result: InstallResult) -> None:
        pack, report, namesake = result
        # Two copies of one pack would add the same cards twice.
        stays_off = namesake is not None and pack.game != SANDBOX
        switch(self.app, pack.path, not stays_off)
        if stays_off:
            report.notes.append(STAYS_OFF)

        def finish(pack: InstalledPack) -> None:
            self.done(pack)
            if self.waiting:
                self.take(self.waiting)

        def supersede(old: InstalledPack) -> None:
            switch(self.app, pack.path, True)
            self.app.push(Job(self.app, "Replacing", lambda _: installed_packs.supersede(old, pack), finish))

        def again(folder: Path) -> None:
            self._import(replace(order, pictures=folder), None, pack)

        answers: list[Answer] = [("Keep both" if namesake else "OK", partial(finish, pack))]
        if namesake:
            answers.append(("Replace mine", partial(supersede, namesake)))
        changes = (how for each in report.changed for how in each.changes)
        if order.path.suffix.lower() == ".json" and any(NOT_FOUND in how for how in changes):
            picker = Picker(self.app, "Where are its pictures?", again, folders=True)
            answers.append(("Find its pictures…", partial(self.app.push, picker)))
        self.app.push(Lines(self.app, literal(pack.name), report.sections(), answers))
