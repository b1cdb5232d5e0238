"""Checks that a command is the sender's to give, now, and names only what it was sent."""

from collections.abc import Iterable

from dreadtable.errors import Refused
from dreadtable.host.asking import Asking, asking
from dreadtable.host.client import Client
from dreadtable.host.state import HostState
from dreadtable.protocol.adjustments import ANYONE, Adjustment
from dreadtable.protocol.prompts import Prompt
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.sight import is_veiled

ANSWERED = "That question has already been answered."
MOST_ADJUSTMENT, LONGEST_LABEL = 99, 120


def check_playing(state: HostState, client: Client) -> None:
    if not (client.shared or client.claimed):
        raise Refused("You are watching, and have no seat.")


def check_main_client(state: HostState, client: Client) -> None:
    if client is not state.main_client:
        raise Refused("That is done at the shared screen.")


def current_prompt(state: HostState, client: Client, number: int) -> tuple[Asking, Prompt]:
    """The prompt as the client has it, which holds only the options that are its to pick."""
    prompt, asked = client.sent.seen.view.prompt, asking(state, client)
    if prompt is None:
        raise Refused("The referee is not asking anything.")
    if number != prompt.id:
        raise Refused(ANSWERED)
    if not asked.may_answer:
        raise Refused("That is for someone else to answer.")
    return asked, prompt


def check_named(state: HostState, client: Client, names: Iterable[str], looks: bool = False) -> None:
    """An id that was never sent is refused like one that does not exist, or guessing would find things out."""
    kit, rows = state.match.kit, client.sent.seen.rows
    seen = {piece.id: piece.place for row in rows.values() for piece in row}
    elsewhere = {seat for other in state.clients if other is not client for seat in state.seats_of(other)}
    for name in names:
        in_sight = name in kit.places and (name in rows or not is_veiled({}, kit, name, client.viewer))
        if not (in_sight or name in seen or name in (BOARD, BOX) or name in client.sent.searched):
            raise Refused("That piece is not on the table. It may have been shuffled since.")
        place = kit.places.get(seen.get(name, name))
        if looks and place and place.owner in elsewhere and client.viewer not in place.shared_with:
            raise Refused("That belongs to a seat at another screen.")


def check_adjustment(state: HostState, client: Client, adjustment: Adjustment) -> None:
    match = state.match
    fits = adjustment.amount in match.rules.amounts and ANYONE <= adjustment.seat <= len(match.setup.roles)
    if not fits or abs(adjustment.change) > MOST_ADJUSTMENT or len(adjustment.label) > LONGEST_LABEL:
        raise Refused("That is not a number that can be adjusted.")
    cards = {(p.id, p.place) for row in client.sent.seen.rows.values() for p in row if p.component} | {("", "")}
    if (adjustment.card, adjustment.place) not in cards:
        raise Refused("That card is not in sight there.")
