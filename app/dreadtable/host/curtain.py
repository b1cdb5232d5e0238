"""Whose secrets each client is sent: lifting the curtain, and dropping it when play moves on."""

from dreadtable.errors import Refused
from dreadtable.host.asking import asking
from dreadtable.host.client import Client, LookingAway
from dreadtable.host.state import HostState
from dreadtable.referee import requests
from dreadtable.referee.secrecy.view import sees_options
from dreadtable.table.common_pieces import KEEPER, SCREEN


def resting_seat(state: HostState, client: Client, people: list[int] | None = None) -> int:
    """The seat whose view a client shows when nothing else is asked, or 0 for the public view.

    The shared screen shows a seat only when every person plays on the hidden side, so that there is nobody to hide it
    from.
    """
    match, people = state.match, state.match.people if people is None else people
    here = [seat for seat in state.seats_of(client) if seat in people]
    if not client.shared:
        return next(iter(here or sorted(client.claimed)), 0)
    if here != people or not people or not {*people} <= {*state.team}:
        return 0
    if match.mode == "sandbox" or state.computer.has_failed:
        return 0
    asked = state.computer.person_asked() if match.prompt else 0
    return asked if asked in people else people[0]


def is_trusted(state: HostState, client: Client) -> bool:
    """Whether nobody at this screen has a secret from anybody else at it."""
    if not client.shared or resting_seat(state, client):
        return bool(resting_seat(state, client))
    people = state.match.people
    return len(people) == 1 and state.people_at(client) == people and state.match.mode != "sandbox"


def _cards(state: HostState) -> set[str]:
    """The screened side's, by design, since like copies may swap ids."""
    kit, table = state.match.kit, state.match.state.table
    hands = (place for place in kit.private if place.startswith("hand:") and kit.places[place].owner in state.team)
    return {f"{table.pieces[card].component} {hand}" for hand in hands for card in table.places.get(hand, ())}


def secret_holders(state: HostState) -> set[int]:
    kit, table = state.match.kit, state.match.state.table
    cards = (piece for place in kit.private for piece in map(table.pieces.__getitem__, table.places.get(place, ())))
    places = {card.place for card in cards if card.component in kit.alike} | kit.veiled.intersection(table.places)
    return {kit.places[place].owner for place in places}


def needs_briefing(state: HostState) -> bool:
    """The screened side is about to be asked something, and has yet to look at its Map or its hand."""
    match, screen = state.match, state.screen
    if state.cards_seen or screen is None or match.prompt is None or match.mode == "sandbox":
        return False
    if match.prompt.reading or asking(state, screen).seat not in {*state.team} & {*match.people}:
        return False
    unseen_map = state.cards_seen is None and not match.kit.veiled.isdisjoint(match.state.table.places)
    return bool(unseen_map or _cards(state)) and not is_trusted(state, screen)


def hands(state: HostState, client: Client) -> list[int]:
    """The other seats whose secrets a client may turn to, though they are not being asked anything."""
    match, kit, viewer = state.match, state.match.kit, client.viewer
    if viewer in state.team:
        apart = {place.owner for place in kit.places.values() if viewer not in (place.owner, *place.shared_with)}
        return [seat for seat in state.people_at(client) if seat in state.team and seat in apart]
    if not client.shared:
        return [seat for seat in state.people_at(client) if seat != viewer]
    if viewer or match.mode != "sandbox" or match.prompt:
        return []
    filled = match.state.table.places
    owners = {place.owner for place in kit.places.values() if place.staged or (place.id in filled and not place.veiled)}
    screened = not state.team or match.setup.empty or SCREEN in filled
    seats = [seat for seat in state.seats_of(client) if seat in {*owners, *state.team[:1]}]
    return [*seats, KEEPER] if screened else seats


def look_as(state: HostState, client: Client, seat: int) -> None:
    """Shows a seat's private view on a client or, with seat 0, goes back to its usual view."""
    match = state.match
    if not seat or seat == client.viewer:
        _turn_to(state, client, seat or resting_seat(state, client))
        return
    if seat not in state.seats_of(client) and not (client.shared and seat == KEEPER):
        raise Refused("That seat is not played at this screen.")
    in_team = client.viewer in state.team and seat in state.team and seat in match.people
    if not (in_team or seat == asking(state, client).seat or not client.shared):
        requests.look_behind(match, seat)
    briefed = client.shared and seat in state.team and needs_briefing(state)
    if client.shared and seat in state.team and not (in_team or resting_seat(state, client)):
        client.looking_away = LookingAway(match.state.table, for_a_card=state.is_window)
        state.held |= state.is_window and not briefed
    _turn_to(state, client, seat)
    client.briefing = briefed and state.is_window


def _turn_to(state: HostState, client: Client, seat: int) -> None:
    if client.looking_away and client.briefing:
        client.looking_away.briefed = True
    if seat not in state.team:
        client.looking_away, client.recalled = None, client.looking_away or client.recalled
    client.viewer, client.briefing = seat, False


def follow(state: HostState, client: Client) -> None:
    """After any change, keeps a private view on screen only while its seat still has something to decide."""
    resting, asked = resting_seat(state, client), asking(state, client)
    prompt = asked.match.prompt
    if not client.shared:
        if client.viewer not in client.claimed:
            client.viewer = resting
        if prompt and asked.seat and (state.ballot.waiting or not sees_options(prompt, client.viewer, state.team)):
            client.viewer = asked.seat
    elif resting:
        client.looking_away, client.viewer, client.briefing = None, resting, False
    elif client.viewer and not _stays(state, client):
        has_new_cards = client.looking_away and client.viewer in state.seats_of(client) and _has_new_cards(state)
        client.briefing = bool(has_new_cards) and prompt is not None
        if not client.briefing:
            _turn_to(state, client, 0)
    if prompt and prompt.secrecy == "private" and asked.seat in state.match.people and is_trusted(state, client):
        client.viewer = client.viewer if sees_options(prompt, client.viewer, state.team) else asked.seat


def _has_new_cards(state: HostState) -> bool:
    return not _cards(state) <= (state.cards_seen or set())


def _stays(state: HostState, client: Client) -> bool:
    if client.viewer not in (*state.seats_of(client), KEEPER):
        return False
    if client.briefing or (state.only_edits and state.changed_by == {client}):
        return True
    asked = asking(state, client)
    prompt, told = asked.match.prompt, any(beat.event.text and not beat.event.seat for _, beat in state.beats)
    if prompt is None or not asked.seat:
        return False
    if client.looking_away is None:
        return prompt.secrecy == "private" and asked.seat == client.viewer and not told
    if asked.seat not in state.team or prompt.reading or prompt.watched:
        return False
    return not (client.looking_away.for_a_card and state.is_window and not state.is_held)


def note_cards_seen(state: HostState, client: Client) -> None:
    """Remembers which of its cards the hidden side has now seen."""
    if client.viewer in state.team:
        state.cards_seen = _cards(state)
