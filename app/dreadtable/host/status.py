"""Works out where a client stands."""

from dreadtable import sittings
from dreadtable.host import autoplay, curtain, undoing
from dreadtable.host.asking import Asking, is_thinking
from dreadtable.host.client import Client
from dreadtable.host.state import HostState
from dreadtable.protocol.chores import ChoreOffer
from dreadtable.protocol.players import PERSON, SMART, STRENGTHS
from dreadtable.protocol.updates import DiceRequest, Status, Welcome
from dreadtable.referee import adjustments, requests
from dreadtable.referee.rules import Rules
from dreadtable.referee.sitting import Sitting
from dreadtable.referee.view import is_privy


def kinds_of_player(rules: Rules, seat: int) -> dict[str, str]:
    return {PERSON: "Person", **(STRENGTHS if rules.side(seat) == rules.villain else {SMART: "Computer"})}


def welcome(sitting: Sitting, client: Client) -> Welcome:
    rules, own = sitting.rules, sitting.kit.own
    return Welcome(
        rules.id,
        rules.name(sitting.content),
        sitting.layout,
        client.shared,
        rules.refereed,
        any(each.face.plan for each in own),
        max((max(each.size) for each in own), default=1),
        tuple(rules.help(sitting.content)),
        tuple(requests.chore_classes(sitting).items()),
        tuple(rules.amounts.items()),
        rules.own_side,
        tuple(tuple(kinds_of_player(rules, seat.number).items()) for seat in sitting.setup.seats),
    )


def is_hint_secret(state: HostState, client: Client, asked: Asking) -> bool:
    """A hint's reason may rest on a secret, and a hint for a secret pick is one."""
    prompt = asked.sitting.prompt
    if prompt is None or client.viewer == asked.seat != 0 or {client.viewer, asked.seat} <= {*state.team}:
        return False
    secret = prompt.seat in state.team or state.sitting.rules.secret_roles or prompt.secrecy != "open"
    return secret and not (asked.seat in state.sitting.people and curtain.is_trusted(state, client))


def may_hold(state: HostState, asked: Asking) -> bool:
    return asked.may_answer and state.countdown.timer is not None


def _needs_curtain(state: HostState, client: Client, asked: Asking) -> bool:
    prompt = asked.sitting.prompt
    if not (prompt and asked.seat) or client.briefing:
        return False
    if client.shared and curtain.needs_briefing(state):
        return client.viewer not in state.team
    return not is_privy(prompt, client.viewer, state.team) and not prompt.passes


def status_of(state: HostState, client: Client, asked: Asking) -> Status:
    sitting, store, seats = state.sitting, sittings.store_of(state.sitting), state.seats_of(client)
    plays, thinking = client.shared or bool(seats), is_thinking(state)
    span = sitting.undo_span(client.viewer) if plays else None
    withdraws, barred = bool(undoing.last_vote(state, client)), span and sitting.mode == "enforce" and span.binding
    dice = state.dice.wanted if state.dice and client is (state.dice.by or state.chair) else None
    idle = plays and sitting.mode == "sandbox" and sitting.prompt is None
    adjusted = adjustments.MARK in sitting.state.table.marks
    return Status(
        seats=tuple(seats),
        players=sitting.players,
        home=curtain.home(state, client),
        trusted=curtain.is_trusted(state, client),
        may_answer=asked.may_answer,
        thinking=thinking,
        stalled=thinking and autoplay.is_stalled(state),
        waiting=tuple(state.ballot.waiting),
        hand_to=asked.seat,
        curtain=_needs_curtain(state, client, asked),
        briefing=client.briefing,
        secret_hint=asked.may_answer and is_hint_secret(state, client, asked),
        hands=tuple(curtain.hands(state, client)),
        countdown=state.countdown.timer,
        may_hold=may_hold(state, asked),
        held=state.is_held,
        clock=state.time_limit.timer if sitting.prompt and sitting.prompt.clock and not thinking else None,
        hands_allowed=plays and sitting.hands_allowed,
        failed=sitting.failed is not None,
        can_undo=withdraws or span is not None,
        can_redo=plays and sitting.redo_span(client.viewer) is not None,
        undo_barred="" if withdraws else barred or "",
        undo_discloses=not withdraws and span is not None and span.discloses,
        proposal=undoing.proposal_for(state, client),
        dice=DiceRequest(tuple(dice.dice), tuple(dice.story)) if dice else None,
        chores=tuple(ChoreOffer(c.id, c.label, c.why_not) for c in requests.chores(sitting)) if idle else (),
        adjustments=tuple(adjustments.adjustments(sitting.play())) if adjusted else (),
        usable=tuple(p.id for p in requests.usable_cards(sitting, client.viewer)) if plays and not thinking else (),
        saved=client.shared and store.file is not None,
        warning=store.warning * client.shared,
    )
