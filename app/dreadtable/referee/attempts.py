"""Runs an action on a copy of the table. Nothing is kept until the match accepts what came of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.protocol.prompts import Prompt
from dreadtable.protocol.view import Problem
from dreadtable.referee.agenda import Occurrence, StepFailed, advance
from dreadtable.referee.chores import ChoreDone
from dreadtable.referee.journal import State
from dreadtable.referee.play import Play
from dreadtable.referee.rules import Rules
from dreadtable.referee.steps import Step, Steps, tag_of
from dreadtable.table.numbering import renamed, renamed_table
from dreadtable.table.state import Table

Begin = Callable[[Play, list[Step]], Steps]


class Attempt(NamedTuple):
    begin: Begin
    by_hand: bool = False  # the table may now be one that the referee cannot work with
    paused: bool = False  # the referee does not run
    unprompted: bool = False  # nobody is there to be asked for real dice
    toggle: bool = False
    joined: bool = False
    skip: frozenset[Occurrence] = frozenset()
    seat: int = 0  # that chose it, or whose view it was done in
    answers: bool = False  # the prompt is then used up, even if the next one reads the same
    sure: bool = True  # or a hand that would expose another seat's secrets is stopped
    notes: tuple[str, ...] = ()  # for the log, whatever is undone


class Result(NamedTuple):
    play: Play
    table: Table  # with the ids that the action began with
    state: State
    prompt: Prompt | None
    problems: Sequence[Problem]


def run(rules: Rules, play: Play, before: State, attempt: Attempt, sandbox: bool) -> Result:
    """Raises `StepFailed`."""
    agenda = list(before.agenda)
    prompt: Prompt | None = None
    problems: Sequence[Problem] = ()
    first: Callable[[], Steps] = partial(attempt.begin, play, agenda)
    if attempt.by_hand:
        agenda.extend(reversed(first()))
        first = tuple
        play.beats = [beat._replace(by_hand=True, unsupplied=0) for beat in play.beats]
        play.unsupplied.clear()
    running = not sandbox or ChoreDone() in agenda
    if attempt.by_hand and running:
        problems = rules.problems(play)
        if not problems:
            _reconcile(rules, play)
    if running and not problems and not attempt.paused:
        prompt = advance(rules, play, agenda, first, attempt.skip, sandbox)
    if prompt and not prompt.kind:
        prompt = replace(prompt, kind=tag_of(type(agenda[-1])))
    table, names = play.table(), play.names
    if not names:
        return Result(play, table, State(table, tuple(agenda)), prompt, problems)
    state = State(renamed_table(table, names), renamed(tuple(agenda), names))
    return Result(play, table, state, renamed(prompt, names), renamed(tuple(problems), names))


def _reconcile(rules: Rules, play: Play) -> None:
    try:
        rules.reconcile(play)
    except Exception as error:
        raise StepFailed(None) from error
