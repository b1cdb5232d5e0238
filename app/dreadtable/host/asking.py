"""Which question each client is put, and whether it is that client's to answer."""

from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.host.client import Client
from dreadtable.host.state import HostState
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.match import Match


class Asking(NamedTuple):
    match: Match  # the game or, where seats choose together, a copy that asks one of them
    seat: int = 0  # the one that is to decide, if the client holds it
    may_answer: bool = False


def is_thinking(state: HostState) -> bool:
    """Whether a computer teammate has a card to weigh is a secret, so a window with a person in it never counts."""
    match, prompt = state.match, state.match.prompt
    if prompt is None or not state.computer.is_due:
        return False
    return not set(state.computer.open_to(prompt)) & set(match.people)


def asking(state: HostState, client: Client) -> Asking:
    match, ballot, seats = state.match, state.ballot, state.seats_of(client)
    if match.prompt is None or is_thinking(state):
        return Asking(match)
    if waiting := ballot.waiting:
        # On a device an answer can be changed. A shared screen moves on, as the others would see the change.
        own = [seat for seat in waiting if seat in seats] or [seat for seat in ballot.voters if seat in client.claimed]
        return Asking(ballot.voters[own[0]], own[0], True) if own else Asking(ballot.voters[waiting[0]])
    open_to = [seat for seat in state.computer.open_to(match.prompt) if seat in match.people]
    seat = next((seat for seat in open_to or [match.prompt.seat] if seat in seats), 0)
    return Asking(match, seat, bool(seat) or (client is state.main_client and match.prompt.secrecy == "open"))


def without_answers(prompt: Prompt) -> Prompt:
    return replace(prompt, options=(), forbidden=(), passes=())


def under_countdown(prompt: Prompt, passes: tuple[Option, ...]) -> Prompt:
    """Passing would shorten the countdown, and Space is for Hold."""
    passing = {option.id for option in passes}
    options = (option for option in prompt.options if option.id not in passing)
    keyless = (replace(option, keys=(), odds="") if "space" in option.keys else option for option in options)
    return replace(prompt, options=tuple(keyless), passes=())
