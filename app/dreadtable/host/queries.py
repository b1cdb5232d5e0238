"""Answers a client's requests: odds, a hint, a look at what is hidden, and the past."""

from dreadtable import matches
from dreadtable.errors import Refused
from dreadtable.host import curtain, rights
from dreadtable.host.client import Client
from dreadtable.host.state import HostState
from dreadtable.host.status import is_hint_secret
from dreadtable.protocol.commands import AskHint, AskOdds, AskSnapshot
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.updates import LOG_DEPTH, Found, Hint, Snapshot
from dreadtable.referee import computer, requests
from dreadtable.referee.history import History
from dreadtable.table.common_pieces import UNLISTED


def odds(state: HostState, client: Client, request: AskOdds) -> Odds | None:
    asked, prompt = rights.current_prompt(state, client, request.prompt)
    if all(option.id != request.option for option in (*prompt.options, *prompt.passes)):
        return None
    try:
        return asked.match.odds(request.option, client.viewer)
    except (LookupError, ValueError, ArithmeticError):  # A table made senseless by hand has no odds.
        return None


def hint(state: HostState, client: Client, request: AskHint) -> Hint:
    asked, prompt = rights.current_prompt(state, client, request.prompt)
    if is_hint_secret(state, client, asked):
        raise Refused("That hint is for its player's eyes alone.")
    own_hand = client.viewer in state.team and any(option.seat for option in prompt.options)
    return Hint(*computer.hint(asked.match, client.viewer if own_hand else asked.seat or prompt.seat))


def peek(state: HostState, client: Client, piece: str) -> tuple[Found, ...]:
    rights.check_named(state, client, [piece], looks=True)
    return (Found(requests.peek(state.match, piece), 0),)


def search(state: HostState, client: Client, place: str) -> tuple[Found, ...]:
    rights.check_named(state, client, [place], looks=True)
    pieces, places = requests.search(state.match, place), state.match.state.table.places
    client.sent.searched = frozenset(piece.id for piece in pieces)
    return tuple(Found(piece, len(places.get(piece.id, ()))) for piece in pieces)


def box(state: HostState) -> tuple[str, ...]:
    """It lists designs, not what is left of them, so it tells nothing of what was dealt."""
    state.match.check_hands()
    designs = state.match.kit.components.values()
    return tuple(each.id for each in designs if each.count and not each.sealed and each.id not in UNLISTED)


def history(state: HostState, client: Client) -> History:
    match, seat = state.match, curtain.resting_seat(state, client)
    made_for = (match.revision, len(match.log(seat)), seat)
    if client.history is None or client.history[0] != made_for:
        client.history = made_for, History(match, matches.store_of(match).story(), seat)
    return client.history[1]


def snapshot(state: HostState, client: Client, request: AskSnapshot) -> Snapshot:
    match, past = state.match, history(state, client)
    seats = range(len(match.setup.seats) + 1) if match.outcome else (0, curtain.resting_seat(state, client))
    if request.seat not in seats:
        raise Refused("Secrets stay hidden until the game ends.")
    last = len(past.moments) - 1
    index = last if request.index < 0 else min(last, request.index)
    (number, told), since = past.moments[index], past.moments[index - 1].told if index else 0
    view = match.views(match.journal.state(number).table, [request.seat])[request.seat].whole()
    return Snapshot(index, last + 1, view, tuple(past.log[max(0, told - LOG_DEPTH) : told]), told - since)
