"""Asks which game pictures are for, and which of its pieces."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX, content_of, game_ids, rules_of
from dreadtable.importers.card_import import card_kinds
from dreadtable.importers.file_kinds import card_files
from dreadtable.importers.pictures import card_sheets, picture_files
from dreadtable.importers.request import ImportRequest
from dreadtable.packs.progress import Cancelled, Progress
from dreadtable.table.components import Component
from dreadtable.table.skins import Fit
from dreadtable.table.words import counted, literal
from dreadtable.ui.editor.background_job import Job
from dreadtable.ui.editor.imports.import_runner import ImportRunner
from dreadtable.ui.editor.imports.match_preview import MatchPreview
from dreadtable.ui.editor.imports.sheet_slicer import SheetSlicer
from dreadtable.ui.editor.lists import Choice, Chooser, Lines
from dreadtable.ui.editor.pack_choice import chosen_packs, title_of_game
from dreadtable.workshop import installed_packs
from dreadtable.workshop.installed_packs import InstalledPack

PackMatches = tuple[InstalledPack, Sequence[Component], list[picture_files.FileMatch]]


class PictureQuestions:
    def __init__(self, runner: ImportRunner, into: InstalledPack | None) -> None:
        self.app, self.runner, self.into = runner.app, runner, into

    def ask_about_files(self, request: ImportRequest) -> None:
        """Several pictures, each named after its piece."""
        self.app.push(
            Job(self.app, "Matching names", partial(self._matches, request), partial(self._ask_game, request))
        )

    def _targets(self) -> list[InstalledPack]:
        own = [installed_packs.personal_pack(game) for game in game_ids()]
        return (
            [self.into] if self.into else own + [each for each in installed_packs.installed() if each.game == SANDBOX]
        )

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

    def _matches(self, request: ImportRequest, progress: Progress) -> list[PackMatches]:
        designs = [(target, self._designs(target, progress)) for target in self._targets()]
        with card_files(request) as (source, _):
            return [(target, pieces, picture_files.matches(source.names(), pieces)) for target, pieces in designs]

    def _ask_game(self, request: ImportRequest, found: list[PackMatches]) -> None:
        counts, choices = [sum(isinstance(each.match, Fit) for each in files) for _, _, files in found], []
        for count, (target, designs, files) in sorted(zip(counts, found, strict=True), key=lambda pair: -pair[0]):
            go = partial(self.runner.run, replace(request, game=target.game, designs=designs), target)
            preview = partial(self._preview, [request.path, *request.others], files, designs, go)
            choices.append(Choice(title_of_game(target), preview, f"{counted(count, 'name matches', 'names match')}"))
        if self.into and self.into.game != SANDBOX:
            choices[0].then()
            return
        cards = partial(self.runner.run, replace(request, game=SANDBOX, adding=True), self.into)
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
        self.app.push(MatchPreview(self.app, paths, files, designs, go))

    def ask_about_sheet(self, request: ImportRequest) -> None:
        """One picture, which is cut into cards."""

        def sliced(cut: card_sheets.SheetLayout, backs: Path | None) -> None:
            whole = replace(request, layout=cut, backs=backs)
            cards = partial(self.runner.run, replace(whole, game=SANDBOX), self.into)
            choices = []
            if not self.into or self.into.game == SANDBOX:
                choices.append(Choice("New cards" if self.into else "A new sandbox game", cards))
            choices += [Choice(title_of_game(t), partial(onto, whole, t)) for t in self._targets() if t.game != SANDBOX]
            self.app.push(Chooser(self.app, "What are these cards for?", choices))

        def onto(whole: ImportRequest, target: InstalledPack) -> None:
            self.app.push(Job(self.app, "Reading", partial(self._designs, target), partial(which, whole, target)))

        def which(whole: ImportRequest, target: InstalledPack, designs: Sequence[Component]) -> None:
            go = partial(replace, whole, game=target.game, designs=designs)
            choices = [
                Choice(
                    f"{literal(kind.replace('-', ' ').capitalize())} ({len(cards)})",
                    partial(self.runner.run, go(deck=kind), target),
                    literal(", ".join(card.face.title for card in cards[:3])),
                )
                for kind, cards in card_kinds(designs).items()
            ]
            self.app.push(
                Chooser(self.app, "Which cards are they?", choices, "They are taken in the deck's own order.")
            )

        try:
            self.app.push(SheetSlicer(self.app, request.path, sliced))
        except DreadtableError as error:
            self.app.push(Lines(self.app, "That did not work", [("Nothing was changed", [str(error)])]))
