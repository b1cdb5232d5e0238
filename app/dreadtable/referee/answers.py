"""Turns an answer to the current prompt into an action to attempt."""

from collections.abc import Mapping
from functools import partial

from dreadtable.errors import Refused
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.agenda import chosen
from dreadtable.referee.attempts import Attempt
from dreadtable.referee.manual import with_manual_cards
from dreadtable.referee.play import Play
from dreadtable.referee.rules import Rules
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import plain

NO_SUCH_OPTION = "That is not one of the choices."


def legal_option(prompt: Prompt, option: str) -> Option | None:
    return next((each for each in (*prompt.options, *prompt.passes) if each.id == option), None)


def forbidden_option(play: Play, decision: Decision, option: str, allowed: bool) -> Option:
    """Refuses it with its reason, unless the players are `allowed` to carry it out anyway."""
    forbidden = next((each for each in decision.forbid(play) if each.id == option), None)
    if forbidden is None:
        raise Refused(NO_SUCH_OPTION)
    if not allowed:
        raise Refused(plain(forbidden.why_not), forbidden.rule)
    return forbidden


def choosing(rules: Rules, prompt: Prompt, decision: Decision, option: Option, marks: Mapping[str, str]) -> Attempt:
    """`marks` are set along with the answer: a computer seat keeps its memory in them."""

    def begin(play: Play, agenda: list[Step]) -> Steps:
        agenda.pop()
        play.marks.update(marks)
        if legal_option(prompt, option.id) is None:
            what = "a card" if prompt.secrecy != "open" else f"“{option.label}”"
            play.say(f"{play.role_name(prompt.role or prompt.seat)} bends the rules for {what}.")
        return chosen(rules, play, decision, option.id)

    return Attempt(begin, toggle=option.toggle, seat=prompt.seat, answers=True)


def finishing_chore(rules: Rules, prompt: Prompt, option: str) -> Attempt:
    """For a chore that the players took back: either they have done it, or they leave it to the referee this once."""

    def leave_to_referee(play: Play, agenda: list[Step]) -> Steps:
        step = agenda.pop()
        return with_manual_cards(play, rules.turn, partial(step.run, play), [step])

    if option == "done":
        return DONE_BY_HAND._replace(seat=prompt.seat)
    if option == "referee":
        return Attempt(leave_to_referee, seat=prompt.seat, answers=True)
    raise Refused(NO_SUCH_OPTION)


def _skip_step(play: Play, agenda: list[Step]) -> Steps:
    step = agenda.pop()
    play.say("Done by hand.")
    return step.skipped(play)


def _restart_turn(play: Play, agenda: list[Step]) -> Steps:
    agenda.clear()
    play.say("The turn starts again.")
    return ()


DONE_BY_HAND = Attempt(_skip_step, by_hand=True, answers=True)
RESTART_TURN = Attempt(_restart_turn, by_hand=True)
