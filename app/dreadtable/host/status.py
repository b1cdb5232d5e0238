"""Works out a client's `Status`: which seats it holds, what it is waiting for, and what it may do now."""

from dreadtable import matches
from dreadtable.gamekit.game import game_of
from dreadtable.host import autoplay, curtain, undoing
from dreadtable.host.asking import Asking, is_thinking
from dreadtable.host.client import Client
from dreadtable.host.state import HostState
from dreadtable.protocol.chores import ChoreOffer
from dreadtable.protocol.players import PERSON, SMART, STRENGTHS
from dreadtable.protocol.updates import DiceRequest, Status, Welcome
from dreadtable.referee import adjustments, requests
from dreadtable.referee.match import Match
from dreadtable.referee.rules import Rules
from dreadtable.referee.secrecy.view import sees_options


def kinds_of_player(rules: Rules, seat: int) -> dict[str, str]:
    return {PERSON: "Person", **(STRENGTHS if rules.side(seat) == rules.villain else {SMART: "Computer"})}


def welcome(match: Match, client: Client) -> Welcome:
    rules, own = match.rules, match.kit.own
    return Welcome(
        rules.id,
        game_of(match).name_of(match.content),
        match.layout,
        client.shared,
        rules.refereed,
        any(each.face.plan for each in own),
        max((max(each.size) for each in own), default=1),
        tuple(game_of(match).help(match.content)),
        tuple(requests.chore_classes(match).items()),
        tuple(rules.amounts.items()),
        rules.own_side,
        tuple(tuple(kinds_of_player(rules, seat.number).items()) for seat in match.setup.seats),
    )


def is_hint_secret(state: HostState, client: Client, asked: Asking) -> bool:
    """A hint's reason may rest on a secret, and a hint for a secret pick is one."""
    prompt = asked.match.prompt
    if prompt is None or client.viewer == asked.seat != 0 or {client.viewer, asked.seat} <= {*state.team}:
        return False
    secret = prompt.seat in state.team or state.match.rules.secret_roles or prompt.secrecy != "open"
    return secret and not (asked.seat in state.match.people and curtain.is_trusted(state, client))


def may_hold(state: HostState, asked: Asking) -> bool:
    return asked.may_answer and state.countdown.timer is not None


def _needs_curtain(state: HostState, client: Client, asked: Asking) -> bool:
    prompt = asked.match.prompt
    if not (prompt and asked.seat) or client.briefing:
        return False
    if client.shared and curtain.needs_briefing(state):
        return client.viewer not in state.team
    return not sees_options(prompt, client.viewer, state.team) and not prompt.passes


def status_of(state: HostState, client: Client, asked: Asking) -> Status:
    match, store, seats = state.match, matches.store_of(state.match), state.seats_of(client)
    plays, thinking = client.shared or bool(seats), is_thinking(state)
    span = match.undo_span(client.viewer) if plays else None
    withdraws, barred = bool(undoing.last_vote(state, client)), span and match.mode == "enforce" and span.binding
    dice = state.dice.wanted if state.dice and client is (state.dice.by or state.main_client) else None
    idle = plays and match.mode == "sandbox" and match.prompt is None
    adjusted = adjustments.MARK in match.state.table.marks
    return Status(
        seats=tuple(seats),
        players=match.players,
        home=curtain.resting_seat(state, client),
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
        clock=state.time_limit.timer if match.prompt and match.prompt.clock and not thinking else None,
        hands_allowed=plays and match.hands_allowed,
        failed=match.failed is not None,
        can_undo=withdraws or span is not None,
        can_redo=plays and match.redo_span(client.viewer) is not None,
        undo_barred="" if withdraws else barred or "",
        undo_discloses=not withdraws and span is not None and span.discloses,
        proposal=undoing.proposal_for(state, client),
        dice=DiceRequest(tuple(dice.dice), tuple(dice.story)) if dice else None,
        chores=tuple(ChoreOffer(c.id, c.label, c.why_not) for c in requests.chores(match)) if idle else (),
        adjustments=tuple(adjustments.adjustments(match.play())) if adjusted else (),
        usable=tuple(p.id for p in requests.usable_cards(match, client.viewer)) if plays and not thinking else (),
        saved=client.shared and store.file is not None,
        warning=store.warning if client.shared else "",
    )
