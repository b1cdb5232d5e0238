"""Carries what the players do to the sitting, and brings back what came of it: a change, a reason or a scene."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Vector2

from dreadtable import sittings, spoilers
from dreadtable.errors import DreadtableError, Refused, RuleFailed
from dreadtable.guides import links
from dreadtable.guides.guide import Entry, guide_of
from dreadtable.protocol.chores import SET_UP
from dreadtable.protocol.prompts import HANDS_ON, Option, Prompt
from dreadtable.protocol.view import Outcome, Seat
from dreadtable.referee import requests
from dreadtable.referee.chores import Chore, DiceWanted
from dreadtable.reports import report
from dreadtable.table.components import Face
from dreadtable.table.edits import Edit
from dreadtable.table.edits.pieces import LONGEST_NOTE, Jot
from dreadtable.table.plain import KEEPER
from dreadtable.table.words import literal
from dreadtable.ui.scenes.controls import ControlsScene
from dreadtable.ui.scenes.notice import Notice
from dreadtable.ui.scenes.questions import DiceQuestion, TextQuestion
from dreadtable.ui.scenes.reference import ReferenceScene
from dreadtable.ui.scenes.saves import Play
from dreadtable.ui.scenes.settings import SettingsScene
from dreadtable.ui.table import answers, popups
from dreadtable.ui.table.curtain import CurtainScene
from dreadtable.ui.table.pause import PauseScene
from dreadtable.ui.table.placed import Placed
from dreadtable.ui.table.players import PlayersScene
from dreadtable.ui.table.presenter import Presenter
from dreadtable.ui.table.result import ResultScene
from dreadtable.ui.table.timeline import TimelineScene
from dreadtable.ui.theme import BRASS


class Conduct:
    def __init__(self, shown: Presenter, to_menu: Callable[[], None], play: Play | None) -> None:
        """`play` leaves this table for another."""
        self.shown, self.to_menu, self.play = shown, partial(shown.app.leave, to_menu), play
        self.app, self.sitting = shown.app, shown.sitting
        self.guide = guide_of(self.sitting.rules.id)
        self.popup: popups.Popup | None = None
        self.peer: Conduct | None = None  # the other window's
        self._announced = -1  # the revision whose curtain or result has been shown
        self._warned = ""
        self._ended: Outcome | None = None
        self._suspended_at: int | None = None

    @property
    def hands_free(self) -> bool:
        """Whether a drag is simply a hand edit, with no decision to answer."""
        prompt = self.sitting.prompt
        return self.sitting.hands_allowed and (
            prompt is None or prompt.kind in HANDS_ON or self.sitting.failed is not None
        )

    def may_answer(self, prompt: Prompt) -> bool:
        return not self.shown.apart or prompt.seat in self.sitting.layout.screened

    def part(self) -> None:
        """The second window has closed, so a private question needs the curtain again."""
        self.peer, self.shown.partnered, self._announced = None, False, -1
        self.shown.skip()

    def jot(self) -> None:
        def write(text: str) -> None:
            self.write(Jot(text))

        notes = str(self.shown.view.marks.get("notes", ""))
        self.app.push(TextQuestion(self.app, "Notes", notes, LONGEST_NOTE, write))

    def write(self, edit: Edit) -> None:
        """A refusal is raised, past `change`, for the form that still holds the text to show."""

        def attempt() -> None:
            try:
                self.sitting.edit([edit], self.shown.table.floor)
            except Refused as refusal:
                raise DreadtableError(str(refusal)) from refusal

        self.change(attempt)

    def timeline(self) -> None:
        self.shown.come_out()
        self.shown.skip()
        self.app.push(TimelineScene(self.app, self.sitting, self.play))

    def may_use_hands(self) -> bool:
        if not self.sitting.hands_allowed:
            self.refuse("To handle pieces freely, switch to *Advise* or *Sandbox* in the top bar.")
        return self.sitting.hands_allowed

    def remark(self, text: str) -> None:
        self.popup = popups.remark(self.app.brush, self.app.surface.get_rect(), self.app.pointer, text, colour=BRASS)

    def chore(self, chore: Chore) -> None:
        if chore.why_not:
            self.refuse(chore.why_not)
        elif chore.id == SET_UP and self.shown.table.board.placed:
            text = "Everything on the table goes back in the box first. Undo brings it back."
            self.app.push(
                Notice(self.app, "Set up afresh?", text, [("Set up", self._set_up), ("Keep the table", None)])
            )
        elif chore.id == SET_UP:
            self._set_up()
        else:
            self.change(partial(requests.do_chore, self.sitting, chore.id))

    def _set_up(self) -> None:
        self.quietly(partial(requests.do_chore, self.sitting, SET_UP))
        self.shown.fit()

    def quietly(self, change: Callable[[], None]) -> None:
        self.change(change)
        self.shown.skip()

    def look_up(self, about: Sequence[Entry] = ()) -> None:
        self.popup = None
        self.app.push(ReferenceScene(self.app, self.sitting.rules, self.sitting.content, about))

    def refuse(
        self,
        why: str,
        anyway: Callable[[], None] | None = None,
        held: Sequence[Placed] = (),
        at: Vector2 | None = None,
        rule: str = "",
    ) -> None:
        """With no `rule`, it links to the entry for what is being asked."""
        guide, prompt, window = self.guide, self.shown.view.prompt, self.app.surface.get_rect()
        about = links.for_rule(guide, rule) or (links.for_prompt(guide, prompt.kind) if prompt else [])
        offered = [("Do it anyway", anyway)] if anyway and self.sitting.mode == "advise" else []
        offered += [(popups.RULE, partial(self.look_up, about))] * bool(about)
        at = at or (self.app.pointer if window.collidepoint(self.app.pointer) else Vector2(window.center))
        self.popup = popups.remark(self.app.brush, window, at, why, offered)
        self.app.sounds.play("refuse")
        if held:
            self.shown.put_back(held)

    def answer(self, option: Option, held: Sequence[Placed] = (), anyway: bool = False) -> None:
        prompt, by_cards = self.shown.view.prompt, Vector2(self.shown.frame.prompt.midtop) if option.card else None
        if option.why_not and not anyway:
            self.refuse(option.why_not, partial(self.answer, option, anyway=True), held, by_cards, option.rule)
        elif prompt and option is answers.CURTAIN:
            self.hand_over(self.shown.computer.person_asked())
        elif prompt:
            walks = option.gesture is not None and len(option.gesture.path) > 1
            self.change(lambda: self.sitting.answer(option.id, prompt.id, anyway), () if walks else held)

    def answer_one_of(self, options: Sequence[Option], move: Callable[[], None] | None = None) -> None:
        if len(options) == 1 and move is None and not (options[0].grave and not options[0].why_not):
            self.answer(options[0])
            return
        entries: list[tuple[str, str, popups.Action]] = [(o.label, o.odds, partial(self.answer, o)) for o in options]
        entries += [("Move it", "", move)] if move else []
        self.popup = popups.menu(self.app.brush, self.app.surface.get_rect(), self.app.pointer, entries)

    def edit(self, edits: Sequence[Edit], held: Sequence[Placed] = ()) -> None:
        self.change(lambda: self.sitting.edit(edits, self.shown.table.floor), held)

    def done_by_hand(self) -> None:
        self.change(self.sitting.done_by_hand)

    def set_mode(self, mode: str) -> None:
        self.shown.come_out()
        self.shown.skip()
        sitting, switch = self.sitting, partial(self.change, partial(self.sitting.set_mode, mode))
        if sitting.mode == "sandbox" and mode != "sandbox" and self._suspended_at != sitting.revision:
            text = "It can *continue* from where it stopped,\nor *restart this turn* from the table as it lies."
            restart = partial(self.change, partial(sitting.set_mode, mode, restart=True))
            self.app.push(
                Notice(self.app, "The referee returns", text, [("Continue", switch), ("Restart this turn", restart)])
            )
        elif mode != sitting.mode:
            switch()
            self._suspended_at = sitting.revision

    def undo(self) -> None:
        rewind = partial(self._rewind, self.sitting.undo)
        if why := self.sitting.can_undo() and self.sitting.undo_barred():
            self.refuse(why)
        elif self.sitting.can_undo() and self.sitting.undo_discloses():
            text = (
                "Dice were rolled, or something was revealed. "
                "The same choice will give the same result, and the log will show the undo."
            )
            self.app.push(
                Notice(self.app, "Undo what has been seen?", text, [("Undo", rewind), ("Keep playing", None)])
            )
        elif self.sitting.can_undo():
            rewind()

    def redo(self) -> None:
        if self.sitting.can_redo():
            self._rewind(self.sitting.redo)

    def look_as(self, seat: int) -> None:
        self.shown.look_as(seat)

    def hand_over(self, number: int, then: Callable[[], None] = lambda: None) -> None:
        def lift() -> None:
            if self.sitting.prompt is None:
                requests.look_behind(self.sitting, number)
            self.look_as(number)
            then()

        if self.shown.is_trusted and number in self.sitting.people:
            lift()
        elif number == KEEPER:
            self.app.push(CurtainScene(self.app, Seat(KEEPER, "the keeper", "", BRASS, "star"), None, lift))
        else:
            self.app.push(CurtainScene(self.app, self.shown.view.seats[number - 1], self._likeness(number), lift))

    def pause(self) -> None:
        saved = self.sitting.journal.warning or (
            "Every action is saved." if sittings.store_of(self.sitting).file else ""
        )
        app = self.app
        entries: list[tuple[str, Callable[[], object]]] = [
            ("How to play", self.look_up),
            ("Controls", lambda: app.push(ControlsScene(app))),
            ("Timeline", self.timeline),
            ("Who plays", self.choose_players),
            ("Settings", lambda: app.push(SettingsScene(app, self.shown.skip))),
            ("Main menu", self.to_menu),
            ("Quit", app.quit),
        ]
        app.push(PauseScene(app, saved, entries))

    def choose_players(self) -> None:
        self.app.push(PlayersScene(self.app, self.sitting, self._set_players))

    def _set_players(self, players: Sequence[str]) -> None:
        self.app.close_second()
        self.shown.come_out()
        self.sitting.set_players(players)
        self.shown.computer.take_over()
        self.shown.viewer, self._announced = self.shown.home, -1
        self.shown.skip()

    def show_result(self) -> None:
        if outcome := self.shown.view.outcome:
            self.app.push(ResultScene(self.app, self.sitting, outcome, self.to_menu, self.timeline))

    def announce(self) -> None:
        """Once the table is at rest: a warning, a curtain or the result."""
        view, warning = self.shown.view, self.sitting.journal.warning
        if self.shown.apart:
            return
        if warning != self._warned:
            self._warned = warning
            if warning:
                self.app.push(Notice(self.app, "This game is not being saved", literal(warning)))
            else:
                self.remark("Saving works again, and nothing was lost.")
        elif self._announced != self.sitting.revision and self.shown.saying is None and not self.shown.computer.is_due:
            self._announced = self.sitting.revision
            spoilers.remember(self.sitting)
            asked = self.shown.computer.person_asked() if self.sitting.prompt else 0
            if view.prompt and view.prompt.secrecy == "private" and view.seat != asked:
                elsewhere = asked in self.sitting.layout.screened and (self.peer or self.shown.is_screened)
                if not ((view.prompt.passes and not self.shown.is_trusted) or elsewhere):
                    self.hand_over(asked)
            elif view.outcome != self._ended:
                self._ended = view.outcome
                if view.outcome:
                    self.app.sounds.play("victory" if {*view.outcome.winners} & {*self.sitting.people} else "defeat")
                self.show_result()

    def _likeness(self, seat: int) -> Face | None:
        return self.sitting.rules.portrait(self.sitting.content, self.shown.view.seats[seat - 1].role)

    def _rewind(self, step: Callable[[], None]) -> None:
        step()
        self.popup = None
        for conduct in filter(None, (self, self.peer)):
            conduct.shown.rewound()

    def change(self, change: Callable[[], None], held: Sequence[Placed] = (), by_people: bool = True) -> None:
        self.popup = None if by_people else self.popup
        try:
            change()
        except DiceWanted as wanted:

            def rolled(faces: list[int]) -> None:
                self.sitting.dice += faces
                self.change(change, by_people=by_people)

            self.shown.put_back(held)
            self.app.push(DiceQuestion(self.app, wanted, rolled))
        except Refused as refusal:
            self.refuse(literal(str(refusal)), held=held, rule=refusal.rule)
        except RuleFailed as failure:
            self.shown.settle(held)
            text = (
                "That action was taken back, and nothing is lost. Choose differently, or carry the step out yourselves "
                f"and press *Done by hand*. {literal(report(failure))}"
            )
            answers = [("Back to the table", None), ("Done by hand", self.done_by_hand)]
            self.app.push(Notice(self.app, "The referee stumbled", text, answers))
        else:
            self._tell(held)

    def _tell(self, held: Sequence[Placed]) -> None:
        shown, prompt = self.shown, self.sitting.prompt
        own_edit = self.sitting.mode == "sandbox" and all(beat.by_hand for beat in self.sitting.beats)
        still_his = (
            prompt is not None
            and prompt.seat in self.sitting.layout.screened
            and (shown.computer.person_asked() in self.sitting.people or shown.computer.is_stumped)
            and not (prompt.reading or prompt.watched)
        )
        if self.peer:
            self.peer.shown.follow()
        if shown.apart:
            shown.settle(held, [die for beat in self.sitting.beats for die in beat.rolled])
        elif shown.is_screened and not own_edit:
            shown.hold_back(held) if still_his else shown.catch_up(self.sitting.beats)
        else:
            shown.viewer = shown.home or shown.viewer * own_edit
            shown.narrate(self.sitting.beats, held)
