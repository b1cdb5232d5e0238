"""A game in progress. Every change enters here, as one transaction that happens whole or not at all."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.errors import DreadtableError, Refused, RuleFailed
from dreadtable.referee.agenda import Occurrence, StepFailed, advance, chosen
from dreadtable.referee.chores import BY_HAND, HANDS_ON, OWN_DICE, ChoreDone, wanted_dice
from dreadtable.referee.journal import Action, Journal, State
from dreadtable.referee.knowledge import Knowledge
from dreadtable.referee.manual import watched
from dreadtable.referee.minds import PERSON
from dreadtable.referee.odds import Odds
from dreadtable.referee.play import Beat, Event, Play, Setup
from dreadtable.referee.prompts import Option, Prompt
from dreadtable.referee.rules import Outcome, Problem, Rules
from dreadtable.referee.steps import Decision, Step, Steps, tag_of
from dreadtable.referee.view import View, view_of
from dreadtable.table.draft import Kit
from dreadtable.table.edits import Edit
from dreadtable.table.edits.base import tidy
from dreadtable.table.layout import BOARD
from dreadtable.table.setups import lay_out
from dreadtable.table.sight import Sight
from dreadtable.table.state import Table
from dreadtable.table.words import bold, listed, plain, summary

MODES = ("sandbox", "advise", "enforce")

Begin = Callable[[Play, list[Step]], Steps]


class Attempt(NamedTuple):
    begin: Begin
    by_hand: bool = False  # the table may now be one that the referee cannot work with
    paused: bool = False  # the referee does not run
    unprompted: bool = False  # nobody is there to be asked for real dice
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
        self.kit = Kit(rules.pieces(content), self.layout.places, setup.guests)
        self.sight, self.knowledge = Sight(self.kit), Knowledge(self.kit)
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
            self.commit(Attempt(self.set_up, by_hand=True))

    # Reading

    def play(self, table: Table | None = None) -> Play:
        play = Play(table or self.state.table, self.kit, self.setup, self.content, self.dice)
        if self.kit.manuals:
            play.amounts, play.holders = self.rules.amounts, self.rules.holders(self.layout)
            play.onlookers = [seat for seat in play.seats if seat not in self.layout.screened]
        return play

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.play()) if self.prompt is None else None

    @property
    def players(self) -> tuple[str, ...]:
        """For each seat, a person or a kind of computer player."""
        return self.journal.players or (PERSON,) * len(self.setup.seats)

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players, 1) if player == PERSON]

    def decision(self) -> Decision:
        step = self.state.agenda[-1]
        assert isinstance(step, Decision)
        return step

    def odds(self, option: str, seat: int) -> Odds | None:
        prompt = self.prompt
        if prompt is None or prompt.kind == BY_HAND or all(each.id != option for each in prompt.options):
            return None
        return self.decision().reckon(self.play(), option, seat)

    @property
    def hands_allowed(self) -> bool:
        doing_chore = self.prompt is not None and self.prompt.kind in HANDS_ON
        return self.mode != "enforce" or bool(self.problems or self.failed or doing_chore)

    def check_hands(self) -> None:
        if not self.hands_allowed:
            raise Refused("The referee is enforcing the rules. Switch to Advise or Sandbox to move things by hand.")

    def view(self, seat: int = 0) -> View:
        """With the odds and the reasons against, which a simulation has no use for."""
        play, prompt = self.play(), self.prompt
        if prompt and prompt.kind != BY_HAND:
            decision = self.decision()
            options = tuple(replace(o, odds=o.odds or decision.odds(play, o.id)) for o in prompt.options)
            prompt = replace(prompt, options=options, forbidden=tuple(decision.forbid(play)))
        return self._view(play, self.state.table, seat, prompt, self.problems)

    def _view(self, play: Play, table: Table, seat: int, prompt: Prompt | None, problems: Sequence[Problem]) -> View:
        view = view_of(self.rules, self.sight, play, table, self.mode, seat, prompt, problems, self.layout.screened)
        return replace(view, computers=tuple(seat for seat in play.seats if seat not in self.people))

    def reader(self, seat: int) -> int:
        """A screened side shares its private events."""
        return self.layout.screened[0] if seat in self.layout.screened else seat

    def log(self, seat: int, limit: int) -> list[Event]:
        events = self.journal.log(self.reader(seat), limit)
        forgot = max((n for n, event in enumerate(events) if event.cue == "forget"), default=0)
        if not forgot or seat in self.layout.screened or self.outcome:
            return events
        return [event for n, event in enumerate(events) if n >= forgot or not event.fades]

    def view_during(self, beat: Beat, seat: int = 0) -> View:
        return self.view_over(beat.table, seat)

    def view_over(self, table: Table, seat: int) -> View:
        return self._view(self.play(table), table, seat, None, ())

    # Changing

    def answer(
        self, option: str, prompt: int | None = None, anyway: bool = False, remembering: Mapping[str, str] | None = None
    ) -> None:
        """A computer seat gives `remembering`, the marks that it keeps. Undo does not stop at its answers."""
        asked = self._asked(prompt)
        if asked.kind == BY_HAND:
            self._hand_back(option)
            return
        decision = self.decision()
        legal = next((each for each in asked.options if each.id == option), None)
        excused, picked = legal is None, legal or self._forbidden(decision, option, anyway)

        def begin(play: Play, agenda: list[Step]) -> Steps:
            agenda.pop()
            play.marks.update(remembering or {})
            if excused:
                what = "a card" if asked.secrecy != "open" else f"“{picked.label}”"
                play.say(f"{play.role_name(asked.role or asked.seat)} bends the rules for {what}.")
            return chosen(self.rules, play, decision, option)

        self.commit(Attempt(begin, toggle=picked.toggle, joined=self._toggling or remembering is not None))

    def dress(self, content: object) -> None:
        """The same content, with other pictures."""
        self.content = content
        self.kit.components.update({each.id: each for each in self.rules.pieces(content)})
        self.kit.own = tuple(self.kit.components[each.id] for each in self.kit.own)

    def set_players(self, players: Sequence[str]) -> None:
        """Undo does not take it back."""
        changed = [seat for seat, now in enumerate(players, 1) if (now == PERSON) != (seat in self.people)]
        play, told = self.play(), []
        for who, by_person in (("The computer plays", False), ("A person takes over", True)):
            if names := [play.name(seat) for seat in changed if (players[seat - 1] == PERSON) == by_person]:
                told.append(Event(f"{who} {listed(names)}."))
        self.journal.seat(tuple(players), told)

    def edit(self, edits: Sequence[Edit], floor: str = BOARD) -> None:
        """Hand edits, as one step of undo. `floor` is the board that the hands are at."""
        if not (edits and all(edit.harmless for edit in edits)):
            self.check_hands()

        def begin(play: Play, _: list[Step]) -> Steps:
            play.floor, owner = floor, 0 if floor == BOARD else self.kit.places[floor].owner
            told = [edit.apply(play) for edit in edits]
            rolled = [die for edit in edits for die in edit.rolled(play)]
            tidy(play)
            if edits:
                play.say(summary(told), str(edits[-1].__struct_config__.tag), rolled, owner)
            return ()

        failed, agenda = self.failed, self.state.agenda
        self.commit(Attempt(begin, by_hand=True, paused=failed is not None and self.prompt is None))
        if failed and self.state.agenda == agenda:
            self.failed = failed  # The players are carrying out the failed step, and will say when they are done.

    def done_by_hand(self) -> None:
        """Skip the step that failed or, outside Enforce, the decision being asked."""
        if self.failed:
            self.commit(self.failed)
            return
        if self.mode == "enforce":
            raise Refused("The referee is enforcing the rules, so a decision cannot be skipped.")
        self._asked(None)
        self.commit(Attempt(self._skip_decision, by_hand=True))

    def set_mode(self, mode: str, restart: bool = False) -> None:
        """Leaving Sandbox continues the suspended turn or, with `restart`, begins it again."""
        if check_mode(mode) != "sandbox" and not self.rules.refereed:
            raise Refused("This game has no referee, so it is always played in Sandbox.")
        if mode != self.mode:
            self.mode = mode
            self.journal.note(Event(f"The mode is now *{mode.title()}*."), mode)
        if restart:
            self.commit(Attempt(self._restart, by_hand=True))
        else:
            self._look_again()

    def can_undo(self) -> bool:
        """Not while only the computer has moved."""
        return self.journal.cursor > 0 and not self.journal.action(self._undo_target() + 1).joined

    def can_redo(self) -> bool:
        return self.journal.cursor < self.journal.length - 1

    def undo_discloses(self) -> bool:
        """Whether undo would cross a roll or a reveal."""
        return any(self.journal.action(n).disclosed for n in range(self._undo_target() + 1, self.journal.cursor + 1))

    def undo_barred(self) -> str:
        """Why the rules forbid undo, when they are being enforced."""
        actions = map(self.journal.action, range(self._undo_target() + 1, self.journal.cursor + 1))
        return next((each.binding for each in actions if each.binding and self.mode == "enforce"), "")

    def undo(self) -> None:
        if not self.can_undo():
            raise Refused("There is nothing to undo.")
        if why := self.undo_barred():
            raise Refused(why)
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

    def commit(self, attempt: Attempt) -> None:
        play, agenda = self.play(), list(self.state.agenda)
        prompt: Prompt | None = None
        problems: Sequence[Problem] = ()
        try:
            sandbox = self.mode == "sandbox"
            first: Callable[[], Steps] = partial(attempt.begin, play, agenda)
            if attempt.by_hand:
                agenda.extend(reversed(first()))
                first = tuple
                play.beats = [beat._replace(by_hand=True, unsupplied=0) for beat in play.beats]
                play.unsupplied.clear()
            running = not sandbox or ChoreDone() in agenda
            if attempt.by_hand and running:
                problems = self.rules.problems(play)
                if not problems:
                    self._reconcile(play)
            if running and not problems and not attempt.paused:
                prompt = advance(self.rules, play, agenda, first, attempt.skip, sandbox)
        except StepFailed as failure:
            retry = Attempt(self._skip_decision, by_hand=True)
            if failure.step:
                retry = attempt._replace(skip=attempt.skip | {failure.step})
            self.failed, self.revision = retry, self.revision + 1
            if self.prompt:
                self.prompt = replace(self.prompt, id=self.revision)
            raise RuleFailed("The referee stumbled, so that action was taken back.") from failure.__cause__
        if play.unsupplied and not attempt.unprompted and OWN_DICE in play.words(BY_HAND):
            raise wanted_dice(play)
        after = State(play.table(), tuple(agenda))
        if play.beats or after != self.state:
            events = [beat.event for beat in play.beats if beat.event.text]
            self.journal.record(
                self.state,
                after,
                Action(play.disclosed, attempt.joined, attempt.toggle, play.binding),
                events,
                self.mode,
            )
        self.dice, self.beats, self._toggling = play.dice, play.beats, attempt.toggle
        self.reached |= play.reached
        self._settle(after, prompt, problems)
        self.journal.progress(self.rules.round(play), prompt is None and self.rules.outcome(play) is not None)

    def _reconcile(self, play: Play) -> None:
        try:
            self.rules.reconcile(play)
        except Exception as error:
            raise StepFailed(None) from error

    def _settle(self, state: State, prompt: Prompt | None, problems: Sequence[Problem]) -> None:
        self.state, self.problems, self.failed = state, problems, None
        self.revision += 1
        self.prompt = (
            replace(prompt, id=self.revision, kind=prompt.kind or tag_of(type(state.agenda[-1]))) if prompt else None
        )

    def _restore(self, number: int) -> None:
        self._settle(self.journal.state(number), None, ())
        self._toggling = self.journal.action(number).toggle
        with suppress(RuleFailed):  # `failed` then offers the way on, and the restored table stands.
            self._look_again()

    def _look_again(self) -> None:
        """Let the referee catch up. What it then does by itself is undone along with the action before."""
        toggling = self._toggling
        self.commit(
            Attempt(lambda *_: (), by_hand=True, unprompted=True, toggle=toggling, joined=self.journal.cursor > 0)
        )

    def set_up(self, play: Play, _: list[Step], in_box: bool = True) -> Steps:
        if kept := self.rules.kept(self.content, self.setup.kept):
            lay_out(play, kept)
            play.say(f"The table is laid out: {bold(kept.name)}.")
            return ()
        return self._fill_box(play) if self.setup.empty and in_box else self.rules.set_up(play)

    def _fill_box(self, play: Play) -> Steps:
        for component in self.kit.own:
            for _copy in range(component.count):
                play.add(component.id)
        play.say("The table is empty. Everything is in the {package_variant} box: press I, or its button above.")
        return ()

    def _hand_back(self, option: str) -> None:
        """Answers the prompt of a chore that the players took back."""
        if option not in ("done", "referee"):
            raise Refused("That is not one of the choices.")

        def lend(play: Play, agenda: list[Step]) -> Steps:
            step = agenda.pop()
            return watched(play, self.rules.turn, partial(step.run, play), [step])

        self.commit(Attempt(self._skip_decision, by_hand=True) if option == "done" else Attempt(lend))

    def _restart(self, play: Play, agenda: list[Step]) -> Steps:
        agenda.clear()
        play.say("The turn starts again.")
        return ()

    def _skip_decision(self, play: Play, agenda: list[Step]) -> Steps:
        step = agenda.pop()
        play.say("Done by hand.")
        return step.skipped(play)

    def _undo_target(self) -> int:
        return max(0, self.journal.last_unjoined() - 1)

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
