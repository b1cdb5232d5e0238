"""A game in progress. Every change enters here, as one transaction that happens whole or not at all."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.errors import DreadtableError, Refused, RuleFailed
from dreadtable.referee.agenda import Occurrence, StepFailed, advance
from dreadtable.referee.journal import Action, Journal, State
from dreadtable.referee.play import Beat, Event, Play, Setup
from dreadtable.referee.prompts import Option, Prompt
from dreadtable.referee.rules import Outcome, Problem, Rules
from dreadtable.referee.steps import Decision, Step, Steps, tag_of
from dreadtable.referee.view import View, view_of
from dreadtable.table.draft import Kit
from dreadtable.table.edits import Edit
from dreadtable.table.state import Table
from dreadtable.table.words import listed, plain

MODES = ("sandbox", "advise", "enforce")

Begin = Callable[[Play, list[Step]], Steps]


class Attempt(NamedTuple):
    begin: Begin
    by_hand: bool = False  # the table may now be one that the referee cannot work with
    paused: bool = False  # the referee does not run
    toggle: bool = False
    joined: bool = False
    skip: frozenset[Occurrence] = frozenset()


def check_mode(mode: str) -> str:
    if mode not in MODES:
        raise DreadtableError(f"There is no mode '{mode}'. Choose {listed(MODES, 'or')}.")
    return mode


class Sitting:
    def __init__(self, rules: Rules, content: object, setup: Setup, journal: Journal, mode: str, seed: int = 0) -> None:
        self.rules, self.content, self.setup, self.journal = rules, content, setup, journal
        self.mode = check_mode(mode)
        self.layout = rules.layout(content, setup)
        self.kit = Kit(rules.components(content), self.layout.places)
        self.dice: list[int] = []
        self.beats: list[Beat] = []  # of the latest action
        self.reached: set[str] = set()
        self.failed: Attempt | None = None  # a rolled-back action, ready to run without its failing step
        self.prompt: Prompt | None = None
        self.problems: Sequence[Problem] = ()
        self.revision = 0  # counts changes, and serves as the prompt's id
        self._toggling = False
        if journal.length:
            self._restore(journal.cursor)
        else:
            self.state = State(Table(seed=seed), ())
            self._commit(Attempt(lambda play, _: rules.set_up(play)))

    # Reading

    def play(self, table: Table | None = None) -> Play:
        return Play(table or self.state.table, self.kit, self.setup, self.content, self.dice)

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.play()) if self.prompt is None else None

    def view(self, seat: int = 0) -> View:
        """With the odds and the reasons against, which a simulation has no use for."""
        play, prompt = self.play(), self.prompt
        if prompt:
            decision = self._decision()
            options = tuple(replace(option, odds=decision.odds(play, option.id)) for option in prompt.options)
            prompt = replace(prompt, options=options, forbidden=tuple(decision.forbid(play)))
        return view_of(self.rules, play, self.state.table, self.mode, seat, prompt, self.problems)

    def view_during(self, beat: Beat, seat: int = 0) -> View:
        return view_of(self.rules, self.play(beat.table), beat.table, self.mode, seat, None, ())

    # Changing

    def answer(self, option: str, prompt: int | None = None, anyway: bool = False) -> None:
        asked = self._asked(prompt)
        decision = self._decision()
        chosen = next((legal for legal in asked.options if legal.id == option), None)
        excused = chosen is None
        chosen = chosen or self._forbidden(decision, option, anyway)

        def begin(play: Play, agenda: list[Step]) -> Steps:
            agenda.pop()
            if excused:
                what = "a card" if asked.secrecy == "masked" else f"“{chosen.label}”"
                play.say(f"{play.name(asked.seat)} bends the rules for {what}.")
            return decision.choose(play, option)

        self._commit(Attempt(begin, toggle=chosen.toggle, joined=self._toggling))

    def edit(self, edits: Sequence[Edit]) -> None:
        """Hand edits, as one step of undo."""
        if self.mode == "enforce" and not self.problems and not self.failed:
            raise Refused("The referee is enforcing the rules. Switch to Advise or Sandbox to move things by hand.")

        def begin(play: Play, _: list[Step]) -> Steps:
            for edit in edits:
                play.say(edit.apply(play), str(edit.__struct_config__.tag), edit.rolled(play))
            return ()

        failed, agenda = self.failed, self.state.agenda
        self._commit(Attempt(begin, by_hand=True, paused=failed is not None and self.prompt is None))
        if failed and self.state.agenda == agenda:
            self.failed = failed  # The players are carrying out the failed step, and will say when they are done.

    def done_by_hand(self) -> None:
        """Skip the step that failed or, outside Enforce, the decision being asked."""
        if self.failed:
            self._commit(self.failed)
            return
        if self.mode == "enforce":
            raise Refused("The referee is enforcing the rules, so a decision cannot be skipped.")
        self._asked(None)
        self._commit(Attempt(self._skip_decision, by_hand=True))

    def set_mode(self, mode: str, restart: bool = False) -> None:
        """Leaving Sandbox continues the suspended turn or, with `restart`, begins it again."""
        if check_mode(mode) != self.mode:
            self.mode = mode
            self.journal.set_mode(mode, Event(f"The mode is now *{mode.title()}*."))
        if restart:
            self._commit(Attempt(self._restart, by_hand=True))
        else:
            self._look_again()

    def can_undo(self) -> bool:
        return self.journal.cursor > 0

    def can_redo(self) -> bool:
        return self.journal.cursor < self.journal.length - 1

    def undo_discloses(self) -> bool:
        """Whether undo would cross a roll or a reveal."""
        return any(self.journal.action(n).disclosed for n in range(self._undo_target() + 1, self.journal.cursor + 1))

    def undo(self) -> None:
        if not self.can_undo():
            raise Refused("There is nothing to undo.")
        note = "Undid the last action" + (", *across a roll or a reveal*." if self.undo_discloses() else ".")
        self.journal.seek(self._undo_target(), Event(note, "undo"))
        self._restore(self.journal.cursor)

    def redo(self) -> None:
        if not self.can_redo():
            raise Refused("There is nothing to redo.")
        number = self.journal.cursor + 1
        while number + 1 < self.journal.length and self.journal.action(number + 1).joined:
            number += 1
        self.journal.seek(number, Event("Redid it.", "undo"))
        self._restore(number)

    # The transaction

    def _commit(self, attempt: Attempt) -> None:
        play, agenda = self.play(), list(self.state.agenda)
        prompt: Prompt | None = None
        problems: Sequence[Problem] = ()
        try:
            if attempt.by_hand or self.mode == "sandbox":
                agenda.extend(reversed(attempt.begin(play, agenda)))
                problems = () if self.mode == "sandbox" else self.rules.problems(play)
                if self.mode != "sandbox" and not problems and not attempt.paused:
                    prompt = advance(self.rules, play, agenda, tuple, attempt.skip)
            else:
                prompt = advance(self.rules, play, agenda, lambda: attempt.begin(play, agenda), attempt.skip)
        except StepFailed as failure:
            retry = Attempt(self._skip_decision, by_hand=True)
            if failure.step:
                retry = attempt._replace(skip=attempt.skip | {failure.step})
            self.failed, self.revision = retry, self.revision + 1
            if self.prompt:
                self.prompt = replace(self.prompt, id=self.revision)
            raise RuleFailed("The referee stumbled, so that action was taken back.") from failure.__cause__
        after = State(play.table(), tuple(agenda))
        if play.beats or after != self.state:
            events = [beat.event for beat in play.beats if beat.event.text]
            self.journal.record(
                self.state, after, Action(play.disclosed, attempt.joined, attempt.toggle), events, self.mode
            )
        self.dice, self.beats, self._toggling = play.dice, play.beats, attempt.toggle
        self.reached |= play.reached
        self._settle(after, prompt, problems)

    def _settle(self, state: State, prompt: Prompt | None, problems: Sequence[Problem]) -> None:
        self.state, self.problems, self.failed = state, problems, None
        self.revision += 1
        self.prompt = replace(prompt, id=self.revision, kind=tag_of(type(state.agenda[-1]))) if prompt else None

    def _restore(self, number: int) -> None:
        self._settle(self.journal.state(number), None, ())
        self._toggling = self.journal.action(number).toggle
        with suppress(RuleFailed):  # `failed` then offers the way on, and the restored table stands.
            self._look_again()

    def _look_again(self) -> None:
        """Let the referee catch up. What it then does by itself is undone along with the action before."""
        toggling = self._toggling
        self._commit(Attempt(lambda *_: (), by_hand=True, toggle=toggling, joined=self.journal.cursor > 0))

    def _restart(self, play: Play, agenda: list[Step]) -> Steps:
        agenda.clear()
        play.say("The turn starts again.")
        return ()

    def _skip_decision(self, play: Play, agenda: list[Step]) -> Steps:
        step = agenda.pop()
        play.say("Done by hand.")
        return step.skipped(play) if isinstance(step, Decision) else ()

    def _undo_target(self) -> int:
        number = self.journal.cursor
        while number > 1 and self.journal.action(number).joined:
            number -= 1
        return max(0, number - 1)

    def _decision(self) -> Decision:
        step = self.state.agenda[-1]
        assert isinstance(step, Decision)
        return step

    def _asked(self, prompt: int | None) -> Prompt:
        if self.prompt is None:
            raise Refused("The referee is not asking anything.")
        if prompt is not None and prompt != self.prompt.id:
            raise Refused("That question has already been answered.")
        return self.prompt

    def _forbidden(self, decision: Decision, option: str, anyway: bool) -> Option:
        refusal = next((barred for barred in decision.forbid(self.play()) if barred.id == option), None)
        if refusal is None:
            raise Refused("That is not one of the choices.")
        if not anyway or self.mode == "enforce":
            raise Refused(plain(refusal.why_not), refusal.rule)
        return refusal
