"""Runs the agenda from one answer to the next decision."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial

from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.chores import ChoreDone, by_hand_prompt
from dreadtable.referee.manual import AnswerAgain, with_manual_cards
from dreadtable.referee.play import Play
from dreadtable.referee.rules import Rules
from dreadtable.referee.steps import Decision, Step, Steps, is_stale, tag_of

MOST_STEPS = 5000

Occurrence = tuple[Step, int]  # a step, and which time it came up in its action


class StepFailed(Exception):
    """`step` is None when the answer itself failed. An action repeats exactly, so it can skip that one step."""

    def __init__(self, step: Occurrence | None) -> None:
        super().__init__(step)
        self.step = step


def advance(
    rules: Rules,
    play: Play,
    agenda: list[Step],
    first: Callable[[], Steps],
    skip: Collection[Occurrence],
    sandbox: bool,
) -> Prompt | None:
    """Do `first`, then run steps off the end of `agenda` until one must ask, or the game or the chore is over."""
    taken: list[Step] = []
    try:
        agenda.extend(reversed(first()))
        while len(taken) < MOST_STEPS:
            if rules.outcome(play):
                agenda.clear()
                return None
            if not agenda:
                agenda.extend(reversed(rules.resume(play)))
            step = agenda.pop()
            if sandbox and isinstance(step, ChoreDone):
                return None
            taken.append(step)
            if skip and (step, taken.count(step)) in skip:
                agenda.extend(reversed(step.skipped(play)))
            elif not is_stale(step, play):
                play.reached.add(tag_of(type(step)))
                outcome = (None if sandbox else by_hand_prompt(play, step)) or _take(rules, step, play, agenda)
                if isinstance(outcome, Prompt):
                    agenda.append(step)
                    return outcome
                if play.abandoned:
                    agenda[:], play.abandoned = [each for each in agenda if isinstance(each, ChoreDone)], False
                agenda.extend(reversed(outcome))
    except Exception as error:
        raise StepFailed((taken[-1], taken.count(taken[-1])) if taken else None) from error
    looping = Counter(map(type, taken)).most_common(1)[0][0]
    began = next(step for step in taken if type(step) is looping)
    raise StepFailed((began, 1)) from RecursionError(f"No decision was reached in {MOST_STEPS} steps")


def chosen(rules: Rules, play: Play, decision: Decision, option: str) -> Steps:
    return with_manual_cards(play, rules.turn, partial(decision.choose, play, option), [AnswerAgain(option), decision])


def _take(rules: Rules, step: Step, play: Play, agenda: list[Step]) -> Prompt | Steps:
    if isinstance(step, AnswerAgain):
        decision = agenda[-1] if agenda else None
        if not isinstance(decision, Decision) or is_stale(decision, play):
            return ()
        if all(option.id != step.option for option in (*decision.ask(play).options, *decision.forbid(play))):
            return ()  # Hands have changed the table meanwhile, so it is asked afresh.
        agenda.pop()
        return chosen(rules, play, decision, step.option)
    if isinstance(step, Decision):
        prompt = step.ask(play)
        if step.automatic and len(prompt.options) == 1:
            return chosen(rules, play, step, prompt.options[0].id)
        if prompt.options:
            return prompt
    return with_manual_cards(play, rules.turn, partial(step.run, play), [step]) if play.kit.manuals else step.run(play)
