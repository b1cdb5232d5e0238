"""Runs the agenda from one answer to the next decision."""

from collections import Counter
from collections.abc import Callable, Collection

from dreadtable.referee.play import Play
from dreadtable.referee.prompts import Prompt
from dreadtable.referee.rules import Rules
from dreadtable.referee.steps import Decision, Step, Steps, is_stale, tag_of

MOST_STEPS = 5000


class StepFailed(Exception):
    """`position` counts the steps of this action. The action repeats exactly, so it can skip that one."""

    def __init__(self, position: int) -> None:
        super().__init__(position)
        self.position = position


def advance(
    rules: Rules, play: Play, agenda: list[Step], first: Callable[[], Steps] | None, skip: Collection[int] = ()
) -> Prompt | None:
    """Do `first`, then run steps off the end of `agenda` until one must ask, or the game is over."""
    position = 0
    taken: list[type[Step]] = []
    try:
        if first and position not in skip:
            agenda.extend(reversed(first()))
        for position in range(1, MOST_STEPS + 1):
            if rules.outcome(play):
                agenda.clear()
                return None
            if not agenda:
                agenda.extend(reversed(rules.resume(play)))
            step = agenda.pop()
            taken.append(type(step))
            if position in skip:
                agenda.extend(reversed(step.skipped(play) if isinstance(step, Decision) else ()))
            elif not is_stale(step, play):
                play.reached.add(tag_of(type(step)))
                outcome = _take(step, play)
                if isinstance(outcome, Prompt):
                    agenda.append(step)
                    return outcome
                agenda.extend(reversed(outcome))
        position = taken.index(Counter(taken).most_common(1)[0][0]) + 1  # where the loop began
        raise RecursionError(f"No decision was reached in {MOST_STEPS} steps")
    except Exception as error:
        raise StepFailed(position) from error


def _take(step: Step, play: Play) -> Prompt | Steps:
    if isinstance(step, Decision):
        prompt = step.ask(play)
        if step.automatic and len(prompt.options) == 1:
            return step.choose(play, prompt.options[0].id)
        if prompt.options:
            return prompt
    return step.run(play)
