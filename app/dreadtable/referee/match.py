"""A game in progress. Every change enters here, as one transaction that happens whole or not at all."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import partial

from msgspec.structs import replace

from dreadtable.errors import DreadtableError, Refused, RuleFailed
from dreadtable.protocol.events import Event
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.players import PERSON
from dreadtable.protocol.prompts import BY_HAND, HANDS_ON, Prompt
from dreadtable.protocol.view import MODES, Outcome, Problem, Seen, View
from dreadtable.referee import answers, attempts
from dreadtable.referee.agenda import StepFailed
from dreadtable.referee.attempts import Attempt, Result
from dreadtable.referee.chores import OWN_DICE, wanted_dice
from dreadtable.referee.first_table import lay_table
from dreadtable.referee.hand_edits import editing
from dreadtable.referee.journal import Action, Journal, State
from dreadtable.referee.play import Beat, Play, Setup
from dreadtable.referee.rules import Rules
from dreadtable.referee.secrecy import disclosure, noticing, prompt_ids
from dreadtable.referee.secrecy.knowledge import Knowledge
from dreadtable.referee.secrecy.view import Asked, view_of
from dreadtable.referee.steps import Decision, is_stale, tag_of
from dreadtable.referee.undoing import Span, redo_span, undo_span
from dreadtable.table.edits import Edit
from dreadtable.table.kit import Kit
from dreadtable.table.layout import BOARD
from dreadtable.table.sight import Sight
from dreadtable.table.state import Table
from dreadtable.table.words import bold, listed

WHOLE_LOG = 10**9


def check_mode(mode: str) -> str:
    if mode not in MODES:
        raise DreadtableError(f"There is no mode '{mode}'. Choose {listed(MODES, 'or')}.")
    return mode


class Match:
    """Holds the table, the agenda and the current prompt, and keeps every action in its journal."""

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
        self.revision = 0  # counts changes, secret ones too, so no client is told it
        self.counts_down = False  # set by a host that runs the countdown
        self.is_watched = False  # set by any host
        self._toggling = False
        self._caught_up: list[Event] = []  # what the referee has done since undo or redo, which is not yet recorded
        if journal.length:
            self._restore(journal.cursor)
        else:
            self.state = self._recorded = State(Table(seed=seed), ())
            journal.asked = (0,) * (len(setup.seats) + 1)
            self.commit(Attempt(lambda play, _: lay_table(rules, play, setup.empty), by_hand=True))

    # Reading

    def play(self, table: Table | None = None) -> Play:
        """A fresh working copy of the table, for reading or for running an action on."""
        play = Play(table or self.state.table, self.kit, self.setup, self.content, self.dice)
        play.counts_down, play.verbs, play.hooks = self.counts_down, self.rules.verbs, self.rules.hooks
        play.is_watched = self.is_watched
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

    def prompt_id(self, seat: int) -> int:
        return prompt_ids.id_for(self.journal.asked, seat)

    def together(self) -> dict[int, "Match"]:
        """For a decision that several seats make at once: by seat, a copy to read, in which that seat is asked."""
        agenda, found = self.state.agenda, dict[int, Match]()
        if self.prompt is None or self.prompt.kind == BY_HAND or not self.decision().is_together:
            return found
        play = self.play()
        for length in range(len(agenda), 0, -1):
            step = agenda[length - 1]
            if type(step) is not type(agenda[-1]) or not (isinstance(step, Decision) and step.is_together):
                break
            if not is_stale(step, play) and (prompt := step.ask(play)).options and prompt.seat not in found:
                facing = found[prompt.seat] = copy(self)
                facing.state = State(self.state.table, agenda[:length])
                facing.prompt = replace(prompt, kind=prompt.kind or tag_of(type(step)))
        return found

    def odds(self, option: str, seat: int) -> Odds | None:
        prompt = self.prompt
        if prompt is None or prompt.kind == BY_HAND or all(each.id != option for each in prompt.options):
            return None
        return self.decision().option_odds(self.play(), option, seat)

    @property
    def hands_allowed(self) -> bool:
        doing_chore = self.prompt is not None and self.prompt.kind in HANDS_ON
        return self.mode != "enforce" or bool(self.problems or self.failed or doing_chore)

    def check_hands(self) -> None:
        if not self.hands_allowed:
            raise Refused("The referee is enforcing the rules. Switch to Advise or Sandbox to move things by hand.")

    def full_prompt(self) -> Prompt | None:
        """With the odds and the reasons against, which a simulation has no use for."""
        prompt = self.prompt
        if prompt is None or prompt.kind == BY_HAND:
            return prompt
        play, decision = self.play(), self.decision()
        options = tuple(replace(o, odds=o.odds or decision.option_note(play, o.id)) for o in prompt.options)
        text = prompt.alone if prompt.alone and len(self.people) == 1 else prompt.text
        return replace(
            prompt,
            text=text,
            alone="",
            options=options,
            forbidden=tuple(decision.forbid(play)),
            moment=decision.staged(play),
        )

    def view(self, seat: int = 0) -> View:
        return self.views(self.state.table, [seat], self.full_prompt(), self.problems)[seat].whole()

    def views(
        self, table: Table, seats: Collection[int], prompt: Prompt | None = None, problems: Sequence[Problem] = ()
    ) -> dict[int, Seen]:
        play, team, found = self.play(table), self.layout.screened, {}
        play.is_passing = table is not self.state.table
        said, outcome = self.rules.commentary(play), self.rules.outcome(play)
        computers = tuple(seat for seat in play.seats if seat not in self.people)
        asked = Asked(prompt) if prompt else None
        for seat in seats:
            seen = view_of(self.rules, self.sight, play, table, self.mode, seat, asked, problems, team, said, outcome)
            view, rows = seen
            numbered = view.prompt and replace(view.prompt, id=self.prompt_id(seat))
            found[seat] = Seen(replace(view, prompt=numbered, computers=computers), rows)
        return found

    def reader(self, seat: int) -> int:
        """The seat whose private log lines this one reads. A screened side shares them all."""
        return self.layout.screened[0] if seat in self.layout.screened else seat

    def log(self, seat: int, limit: int = WHOLE_LOG) -> list[Event]:
        events = self.journal.log(self.reader(seat), limit)
        events = [*events, *(event for event in self._caught_up if event.seat in (0, self.reader(seat)))][-limit:]
        if not self.kit.veiled or seat in self.layout.screened or self.outcome:
            return events
        forgot = max((n for n, event in enumerate(events) if event.cue == "forget"), default=0)
        return [event for n, event in enumerate(events) if n >= forgot or not event.fades]

    def names(self, seats: Iterable[int]) -> list[str]:
        """In bold, as the seats' panels have them."""
        seated = self.rules.seated(self.play())
        return [bold(seated[seat - 1].name) for seat in seats]

    def undo_span(self, seat: int | None = None) -> Span | None:
        """For whoever has that seat's view or, with none, for a caller that holds every seat."""
        return undo_span(self.journal, partial(self._knows, seat))

    def redo_span(self, seat: int | None = None) -> Span | None:
        return redo_span(self.journal, partial(self._knows, seat))

    def _knows(self, seat: int | None, action: Action) -> bool:
        return seat is None or not action.silent or self.reader(seat) == self.reader(action.seat)

    def can_undo(self) -> bool:
        return self.undo_span() is not None

    def can_redo(self) -> bool:
        return self.journal.cursor < self.journal.length - 1

    # Changing

    def answer(
        self,
        option: str,
        prompt: int | None = None,
        anyway: bool = False,
        joined: bool = False,
        remembering: Mapping[str, str] | None = None,
    ) -> None:
        """Undo does not stop at an answer that is `joined`. A computer seat keeps marks by `remembering`."""
        self.commit(self._answering(option, prompt, anyway, joined, remembering or {}))

    def preview(self, option: str) -> Result | None:
        """What an answer would lead to. Nothing changes."""
        with suppress(StepFailed):
            attempt = self._answering(option, None, False, False, {})
            return attempts.run(self.rules, self.play(), self.state, attempt, self.mode == "sandbox")
        return None

    def _answering(
        self, option: str, prompt: int | None, anyway: bool, joined: bool, remembering: Mapping[str, str]
    ) -> Attempt:
        asked = self._asked(prompt)
        if asked.kind == BY_HAND:
            return answers.finishing_chore(self.rules, asked, option)
        decision, may_bend = self.decision(), anyway and self.mode != "enforce"
        picked = answers.legal_option(asked, option) or answers.forbidden_option(
            self.play(), decision, option, may_bend
        )
        attempt = answers.choosing(self.rules, asked, decision, picked, remembering)
        return attempt._replace(joined=True) if joined or self._toggling else attempt

    def set_pictures(self, content: object) -> None:
        """The same content, with other pictures."""
        self.content = content
        self.kit.components.update({each.id: each for each in self.rules.pieces(content)})
        self.kit.own = tuple(self.kit.components[each.id] for each in self.kit.own)

    def set_players(self, players: Sequence[str]) -> None:
        """Undo does not take it back."""
        changed = [seat for seat, now in enumerate(players, 1) if (now == PERSON) != (seat in self.people)]
        told = []
        for who, by_person in (("The computer plays", False), ("A person takes over", True)):
            if names := self.names(seat for seat in changed if (players[seat - 1] == PERSON) == by_person):
                told.append(Event(f"{who} {listed(names)}."))
        self.journal.seat(tuple(players), told)
        if self.prompt:
            self.prompt = self._put_to_people(self.prompt)

    def edit(self, edits: Sequence[Edit], floor: str = BOARD, seat: int = 0, sure: bool = True) -> None:
        """Hand edits, as one step of undo, made with that seat's view. `floor` is the board that the hands are at."""
        if not (edits and all(edit.harmless for edit in edits)):
            self.check_hands()
        failed, agenda = self.failed, self.state.agenda
        paused = failed is not None and self.prompt is None
        self.commit(editing(self.play(), edits, floor)._replace(paused=paused, seat=seat, sure=sure))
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
        self.commit(answers.DONE_BY_HAND)

    def set_mode(self, mode: str, restart: bool = False, seat: int = 0, sure: bool = True) -> None:
        """Leaving Sandbox continues the suspended turn or, with `restart`, begins it again."""
        if check_mode(mode) != "sandbox" and not self.rules.refereed:
            raise Refused("This game has no referee, so it is always played in Sandbox.")
        attempt = (answers.RESTART_TURN if restart else self._looking_again())._replace(seat=seat)
        if not sure:
            with suppress(StepFailed):
                result = attempts.run(self.rules, self.play(), self.state, attempt, mode == "sandbox")
                self._check_exposure(result, seat)
        if mode != self.mode:
            self.mode = mode
            self.journal.note(Event(f"The mode is now *{mode.title()}*."), mode)
        if restart or not self.can_redo():
            self.commit(attempt)
        else:
            self.journal.count_prompts(self._return_to(self.journal.cursor, used_up=False))

    def check_undo(self, seat: int | None) -> Span:
        span = self.undo_span(seat)
        if span is None:
            raise Refused("There is nothing to undo.")
        if span.binding and self.mode == "enforce":
            raise Refused(span.binding)
        return span

    def undo(self, seat: int | None = None) -> None:
        span = self.check_undo(seat)
        self._seek(span, "Undid the last action" + (", *across a roll or a reveal*." if span.discloses else "."))

    def redo(self, seat: int | None = None) -> None:
        span = self.redo_span(seat)
        if span is None:
            raise Refused("There is nothing to redo.")
        self._seek(span, "Redid it.")

    def _seek(self, span: Span, note: str) -> None:
        silent = all(action.silent for action in span.actions)
        told = Event(note, "undo", self.reader(span.actions[0].seat) if silent else 0)
        self.journal.seek(span.target, told, self._return_to(span.target, used_up=True, silent=silent))

    def _return_to(self, number: int, used_up: bool, silent: bool = False) -> tuple[int, ...]:
        """Returns the prompt counts, which must be saved in the same write as the cursor."""
        was = self.prompt
        self._restore(number)
        return self._counted(was, self.prompt, used_up, silent)

    # The transaction

    def commit(self, attempt: Attempt) -> None:
        """Runs an action to the next decision, and records it. If it raises, nothing has changed."""
        result = self._run(attempt)
        play, after = result.play, result.state
        if play.unsupplied and not attempt.unprompted and OWN_DICE in play.words(BY_HAND):
            raise wanted_dice(play)
        if attempt.by_hand and self.journal.length:
            self._note_exposure(result, attempt)
        silent = noticing.is_silent(self.rules, self.sight, self.prompt, attempt, result)
        counts = self._counted(self.prompt, result.prompt, attempt.answers, silent)
        if play.beats or after != self._recorded:
            disclosed = bool(self.people) and noticing.discloses(self.rules, self.prompt, attempt, result)
            action = Action(disclosed, attempt.joined, attempt.toggle, play.binding, attempt.seat, silent)
            events = [*self._caught_up, *(beat.event for beat in play.beats if beat.event.text)]
            self.journal.record(self._recorded, after, action, events, self.mode, counts)
        else:
            self.journal.count_prompts(counts)
        self._recorded, self._caught_up, self._toggling = after, [], attempt.toggle
        self._accept(result)

    def _run(self, attempt: Attempt) -> Result:
        try:
            result = attempts.run(self.rules, self.play(), self.state, attempt, self.mode == "sandbox")
        except StepFailed as failure:
            retry = answers.DONE_BY_HAND
            if failure.step:
                retry = attempt._replace(skip=attempt.skip | {failure.step})
            self.failed, self.revision = retry, self.revision + 1
            raise RuleFailed("The referee stumbled, so that action was taken back.") from failure.__cause__
        if result.prompt and result.prompt.group:
            return result._replace(prompt=self._put_to_people(result.prompt))
        return result

    def _put_to_people(self, prompt: Prompt) -> Prompt:
        """A computer seat makes a group's decision only when the group has no person in it."""
        people = [seat for seat in prompt.group if seat in self.people]
        if not people or prompt.seat in people:
            return prompt
        role = next((each.number for each in self.setup.cast if each.player == people[0]), 0)
        return replace(prompt, seat=people[0], role=role)

    def _accept(self, result: Result) -> None:
        play = result.play
        self.state, self.prompt, self.problems, self.failed = result.state, result.prompt, result.problems, None
        self.dice, self.beats, self.revision = play.dice, play.beats, self.revision + 1
        self.reached |= play.reached
        self.journal.progress(self.rules.round(play), self.prompt is None and self.rules.outcome(play) is not None)

    def _counted(self, was: Prompt | None, now: Prompt | None, used_up: bool, silent: bool) -> tuple[int, ...]:
        return prompt_ids.counted(self.journal.asked, was, now, self.layout.screened, used_up, silent)

    def _check_exposure(self, result: Result, seat: int) -> None:
        if whose := noticing.exposed_names(self.rules, self.play(), result, seat, self.layout.screened):
            raise disclosure.WouldDisclose(f"That would show what only {whose} may see.")

    def _note_exposure(self, result: Result, attempt: Attempt) -> None:
        if not attempt.sure:
            self._check_exposure(result, attempt.seat)
        for note in attempt.notes:
            self.journal.note(Event(note), self.mode)
        if whose := noticing.exposed_names(self.rules, self.play(), result, attempt.seat, self.layout.screened):
            self.journal.note(Event(f"{{eye}} What only {whose} could see has been shown."), self.mode)

    def _restore(self, number: int) -> None:
        """Goes to a recorded state. The referee carries on from it, but that is recorded only with the next action, so
        that redo loses nothing.
        """
        self.state = self._recorded = self.journal.state(number)
        self.prompt, self.problems, self.beats, self._caught_up = None, (), [], []
        self._toggling = self.journal.action(number).toggle
        with suppress(RuleFailed):  # `failed` then offers the way on, and the restored table stands.
            self._accept(self._run(self._looking_again()))
            self._caught_up = [beat.event for beat in self.beats if beat.event.text]

    def _looking_again(self) -> Attempt:
        """Lets the referee carry on from the table as it lies. Undo takes that back with the action before."""
        joined = self.journal.cursor > 0
        return Attempt(lambda *_: (), by_hand=True, unprompted=True, toggle=self._toggling, joined=joined)

    def _asked(self, prompt: int | None) -> Prompt:
        if self.prompt is None:
            raise Refused("The referee is not asking anything.")
        if prompt is not None and prompt not in (self.prompt_id(0), self.prompt_id(self.prompt.seat)):
            raise Refused("That question has already been answered.")
        return self.prompt
