"""Who may undo, and whose agreement they need."""

from collections.abc import Callable
from functools import partial

from dreadtable.errors import Refused
from dreadtable.host.client import Client
from dreadtable.host.state import AskedUndo, HostState
from dreadtable.protocol.updates import Notice, Proposal
from dreadtable.referee.undoing import Span
from dreadtable.table.common_pieces import KEEPER
from dreadtable.table.words import listed


def last_vote(state: HostState, client: Client) -> int:
    """The seat whose answer undo would withdraw, while others are still choosing."""
    return next((seat for seat in reversed(state.ballot.votes) if seat in state.seats_of(client)), 0)


def _others(state: HostState, client: Client) -> list[Client]:
    return [other for other in state.clients if other is not client and state.people_at(other) and not other.away]


def _is_own_affair(state: HostState, client: Client, span: Span) -> bool:
    own, prompt = set(state.seats_of(client)), state.match.prompt
    if client.shared:
        own |= {0, KEEPER}
    # Someone who is deciding in private may have made choices that nobody else has been told of.
    interrupts = prompt is not None and prompt.secrecy == "private" and prompt.seat in state.match.people
    choosers = {action.seat for action in span.actions if not action.joined} | {*state.ballot.votes}
    return not span.discloses and choosers <= own and not (prompt and interrupts and prompt.seat not in own)


def undo(state: HostState, client: Client) -> None:
    match = state.match
    if state.undo:
        raise Refused("An undo is already waiting for agreement.")
    if seat := last_vote(state, client):
        state.ballot.withdraw(seat)
        state.changed(client)
        return
    span = match.check_undo(client.viewer)
    if _others(state, client) and not _is_own_affair(state, client, span):
        state.undos_asked += 1
        state.undo = AskedUndo(state.undos_asked, client, set())
    else:
        rewind(state, client, partial(match.undo, client.viewer))


def rewind(state: HostState, client: Client, seek: Callable[[], None]) -> None:
    """What the others have yet to be told of goes with it."""
    if state.change(seek, client):
        state.beats, cursor = [], state.match.journal.cursor
        for looking_away in filter(None, (each.looking_away for each in state.clients)):
            looking_away.missed = [(number, beat) for number, beat in looking_away.missed if number <= cursor]
            looking_away.table = looking_away.table if looking_away.missed else state.match.state.table


def agree(state: HostState, client: Client, proposal: int, yes: bool) -> None:
    asked = state.undo
    if asked is None or asked.id != proposal:
        raise Refused("That undo is no longer being asked for.")
    if client is not asked.by and client not in _others(state, asked.by):
        raise Refused("That is for the people playing to agree to.")
    if yes:
        asked.agreed.add(client)
        return
    state.undo = None
    if client is not asked.by:
        who = listed(state.match.names(state.people_at(client)))
        asked.by.notices.append(Notice("declined", f"{who} would rather not undo."))


def settle(state: HostState) -> None:
    """Carries it out once all have agreed, or gone away."""
    asked = state.undo
    if asked and asked.by not in state.clients:
        state.undo = None
    elif asked and {*_others(state, asked.by)} <= asked.agreed:
        state.undo = None
        rewind(state, asked.by, partial(state.match.undo, asked.by.viewer))


def _described(state: HostState, span: Span | None) -> str:
    seat = span.actions[0].seat if span and span.actions else 0
    return f"the last choice of {state.match.names([seat])[0]}" if seat > 0 else "the last action"


def proposal_for(state: HostState, client: Client) -> Proposal | None:
    asked = state.undo
    if asked is None:
        return None
    awaited = [other for other in _others(state, asked.by) if other not in asked.agreed]
    if client in awaited:
        span, who = state.match.undo_span(client.viewer), listed(state.match.names(state.people_at(asked.by)))
        seen = " Dice were rolled, or something was revealed." if span and span.discloses else ""
        what = _described(state, span)
        return Proposal(asked.id, f"{who or 'The table'} would like to undo {what}.{seen}", True)
    whom = listed(state.match.names([seat for other in awaited for seat in state.people_at(other)]))
    what = _described(state, state.match.undo_span(client.viewer))
    return Proposal(asked.id, f"Waiting for {whom} to agree to undo {what}.", False) if client is asked.by else None
