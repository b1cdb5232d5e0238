"""Asks how a spreadsheet is spelt, and which deck it is."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from dreadtable.games import SANDBOX, game_ids, rules_of
from dreadtable.importers.file_kinds import card_files
from dreadtable.importers.reporting.ledger import Ledger
from dreadtable.importers.request import ImportRequest
from dreadtable.importers.spreadsheets import code_pages, deck_matching, grids
from dreadtable.packs.progress import Progress
from dreadtable.table.words import bold, listed, literal
from dreadtable.ui.editor.background_job import Job
from dreadtable.ui.editor.imports.import_runner import ImportRunner
from dreadtable.ui.editor.lists import Choice, Chooser
from dreadtable.ui.editor.pack_choice import title_of_game
from dreadtable.workshop import decks, installed_packs
from dreadtable.workshop.installed_packs import InstalledPack
from dreadtable.workshop.pack_draft import PackDraft

LIKELY_READINGS = 3


class Fits(NamedTuple):
    """The decks that spreadsheets could go into."""

    every: list[decks.Deck]
    likely: list[decks.Deck]
    apart: list[decks.Deck]  # where different sheets are clearly for different decks of one game


def readings_of(request: ImportRequest, _: Progress) -> list[code_pages.Reading] | None:
    """Of the first spreadsheet that is not Unicode, the likeliest first. None if there is no spreadsheet."""
    with card_files(request) as (source, spreadsheets):
        for data in map(source.read, spreadsheets):
            if guess := grids.guessed_encoding(data):
                return code_pages.readings(data, guess)
    return [] if spreadsheets else None


class SpreadsheetQuestions:
    def __init__(self, runner: ImportRunner, into: InstalledPack | None) -> None:
        self.app, self.runner, self.into = runner.app, runner, into

    def ask(self, request: ImportRequest, readings: list[code_pages.Reading]) -> None:
        """For the encoding, if there are several `readings`, and then for the deck."""

        def read(request: ImportRequest) -> None:
            self.app.push(Job(self.app, "Reading", partial(self._decks, request), partial(self._ask_deck, request)))

        if not readings:
            read(request)
        else:
            choices = [
                Choice(
                    literal(", ".join(each.words[:3])),
                    partial(read, replace(request, encoding=each.encoding)),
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

    def _decks(self, request: ImportRequest, _: Progress) -> Fits:
        ledger, game = Ledger(), self.into.game if self.into else None
        with card_files(request) as (source, spreadsheets):
            found = [
                grid
                for name in spreadsheets
                for grid in deck_matching.read_grids(
                    source.label(name), source.read(name), ledger, ledger.add("file", name), request.encoding
                )
            ]
        tree = PackDraft(self.into.path).tree if self.into and self.into.path.is_dir() else None
        every = [deck for each in ([game] if game else game_ids()) for deck in decks.decks_of(each, tree)]
        fits = [every if game == SANDBOX else deck_matching.likely_decks(grid, game) for grid in found]
        apart = list(dict.fromkeys(each[0] for each in fits if len(each) == 1))
        is_several = len(apart) > 1 and len({deck.game for deck in apart}) == 1
        return Fits(every, [deck for deck in every if any(deck in each for each in fits)], apart if is_several else [])

    def _ask_deck(self, request: ImportRequest, found: Fits, every: bool = False) -> None:
        def how(deck: decks.Deck) -> list[Choice]:
            into = self.into or installed_packs.personal_pack(deck.game)
            go = partial(replace, request, game=deck.game, deck=deck.path)
            return [
                Choice(f"Replace {bold(deck.label)}", partial(self.runner.run, go(), into), title_of_game(into)),
                Choice(
                    f"Add to {bold(deck.label)}", partial(self.runner.run, go(adding=True), into), title_of_game(into)
                ),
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
                Choice(words, partial(self.runner.run, replace(request, game=into.game, adding=adding), into), labels)
                for words, adding in (("Replace each sheet's deck", False), ("Add to each sheet's deck", True))
            ]
        choices.append(
            Choice("Another deck…" if choices else "A deck of a game…", partial(self._ask_deck, request, found, True))
        )
        choices.append(Choice("A new sandbox game", partial(self.runner.run, replace(request, game=SANDBOX), None)))
        self.app.push(Chooser(self.app, "What is this spreadsheet?", choices, literal(request.path.name)))
