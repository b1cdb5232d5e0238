"""Carries out a client's command, or raises `Refused` with nothing changed."""

from collections.abc import Sequence
from functools import partial

from dreadtable.errors import Refused
from dreadtable.host import autoplay, curtain, queries, rights, undoing
from dreadtable.host.client import Client
from dreadtable.host.state import HostState
from dreadtable.protocol import commands as c
from dreadtable.protocol.events import Event
from dreadtable.protocol.players import COMPUTERS, PERSON
from dreadtable.protocol.updates import Reply
from dreadtable.protocol.view import MODES
from dreadtable.referee import requests
from dreadtable.referee.secrecy.disclosure import WouldDisclose
from dreadtable.table.layout import BOARD
from dreadtable.table.words import listed, plain

# These cannot change what any client sees on the table.
QUIET = (c.Watching, c.Pause, c.Away, c.AskOdds, c.AskHint, c.Peek, c.Search, c.OpenBox, c.AskSnapshot, c.AskLog)


def carry_out(state: HostState, client: Client, message: c.Message) -> Reply:
    command, number = message.command, message.id
    match command:
        case c.Watching():
            if command.update > client.sent.number:
                raise Refused("That update has not been sent.")
            client.reached = max(client.reached, command.update)
            if command.finished:
                client.finished = max(client.finished, command.update)
            if client.finished >= client.sent.shown_in:
                client.sent.shown_by = 0
        case c.Away():
            client.away = command.on
        case c.AskSnapshot():
            return Reply(number, snapshot=queries.snapshot(state, client, command))
        case c.AskLog():
            return Reply(number, log=tuple(state.match.log(0)))
        case _:
            rights.check_playing(state, client)
            return _for_players(state, client, message)
    return Reply(number)


def _for_players(state: HostState, client: Client, message: c.Message) -> Reply:
    command, number = message.command, message.id
    match command:
        case c.AskOdds():
            return Reply(number, odds=queries.odds(state, client, command))
        case c.AskHint():
            return Reply(number, hint=queries.hint(state, client, command))
        case c.Peek():
            return Reply(number, found=queries.peek(state, client, command.piece))
        case c.Search():
            return Reply(number, found=queries.search(state, client, command.place))
        case c.OpenBox():
            return Reply(number, box=queries.box(state))
        case c.Pause():
            _pause(state, client, command.on)
        case c.SetCountdown():
            _set_countdown(state, client, command.ms)
        case c.SupplyDice():
            _supply_dice(state, client, command.faces)
        case _ if state.dice:
            raise Refused("The referee is waiting for real dice.")
        case _:
            _change(state, client, message)
    return Reply(number)


def _change(state: HostState, client: Client, message: c.Message) -> None:
    command, match = message.command, state.match
    if isinstance(command, (c.Undo, c.Redo, c.DoChore)) and message.after < client.sent.overtaken_in:
        raise Refused("Someone else has just changed the table. Look again first.")
    match command:
        case c.Answer():
            _answer(state, client, command)
        case c.Hold():
            rights.current_prompt(state, client, command.prompt)
            if state.countdown.timer is None:
                raise Refused("There is no countdown to stop.")
            state.held = True
        case c.LookAs():
            curtain.look_as(state, client, command.seat)
        case c.DoneByHand():
            _done_by_hand(state, client, command.prompt)
        case c.HandEdits():
            _edit(state, client, command)
        case c.UseCard():
            state.change(partial(requests.use_card, match, client.viewer, command.piece), client)
        case c.DoChore():
            state.change(partial(requests.do_chore, match, command.chore), client)
        case c.Undo():
            undoing.undo(state, client)
        case c.Redo():
            undoing.rewind(state, client, partial(match.redo, client.viewer))
        case c.Agree():
            undoing.agree(state, client, command.proposal, command.yes)
        case c.PlayOn():
            if not client.sent.status.stalled:
                raise Refused("The computer is not waiting for that.")
            state.plays_on = True
        case c.SetMode():
            if command.mode not in MODES:
                raise Refused("There is no such mode.")
            state.change(partial(match.set_mode, command.mode, command.restart, client.viewer, command.sure), client)
        case c.SetPlayers():
            _set_players(state, client, command.players, command.sure)
        case c.TakeBack():
            if not {*command.classes} <= requests.chore_classes(match).keys():
                raise Refused("That is not one of the referee's chores.")
            state.change(partial(requests.take_back, match, command.classes), client)
        case c.Adjust():
            rights.check_adjustment(state, client, command.adjustment)
            state.change(partial(requests.adjust, match, command.adjustment, command.on), client)


def _answer(state: HostState, client: Client, answer: c.Answer) -> None:
    match, (_, prompt) = state.match, rights.current_prompt(state, client, answer.prompt)
    if answer.seat != prompt.seat:
        raise Refused(rights.ANSWERED)
    picked = next((o for o in (*prompt.options, *prompt.passes, *prompt.forbidden) if o.id == answer.option), None)
    if picked is None:
        raise Refused("That is not one of the choices.")
    if picked.why_not and (not answer.anyway or match.mode == "enforce"):
        raise Refused(plain(picked.why_not), picked.rule)
    if state.ballot.waiting:
        state.ballot.vote(prompt.seat, picked.id, answer.anyway)
        state.changed(client)
        return
    assert match.prompt
    passes_ahead = state.is_window and picked.id != match.prompt.usual and picked in match.prompt.passes
    state.held |= state.is_window
    if state.change(partial(match.answer, picked.id, anyway=answer.anyway), client) and passes_ahead and state.held:
        autoplay.let_countdown_expire(state, passed_ahead=True)


def _done_by_hand(state: HostState, client: Client, prompt: int) -> None:
    if not state.match.failed:
        _, asked = rights.current_prompt(state, client, prompt)
        if state.match.prompt and asked.seat != state.match.prompt.seat:
            raise Refused("Others are choosing at the same time, so this cannot be skipped.")
    state.change(state.match.done_by_hand, client)


def _edit(state: HostState, client: Client, command: c.HandEdits) -> None:
    match, kit = state.match, state.match.kit
    if not command.edits:
        raise Refused("There is no edit to make.")
    rights.check_named(state, client, (name for edit in command.edits for name in edit.names()))
    boards = (place for place in map(kit.places.__getitem__, kit.veiled) if place.arrangement == "board")
    own = (p.id for p in boards if client.viewer in (p.owner, *p.shared_with) or p.id in client.sent.seen.rows)
    if state.change(partial(match.edit, command.edits, next(own, BOARD), client.viewer, command.sure), client, True):
        client.sent.searched = frozenset()


def _supply_dice(state: HostState, client: Client, faces: Sequence[int]) -> None:
    awaited = state.dice
    if awaited is None or client is not (awaited.by or state.main_client):
        raise Refused("No dice are wanted from you.")
    sides = [(die.values or (1, 6))[1] for _, die in awaited.wanted.dice]
    if len(faces) != len(sides) or not all(1 <= face <= most for face, most in zip(faces, sides, strict=True)):
        raise Refused("Give one face for each die, from 1 to its number of sides.")
    state.dice = None
    state.match.dice += faces
    state.change(awaited.action, awaited.by)


def _pause(state: HostState, client: Client, on: bool) -> None:
    rights.check_main_client(state, client)
    if client.paused and not on and client.sent.shown_by:  # The time spent paused was not spent watching.
        client.sent.shown_by += state.clock() - client.paused_at
    client.paused, client.paused_at = on, client.paused_at if client.paused else state.clock()


def _set_countdown(state: HostState, client: Client, ms: int) -> None:
    rights.check_main_client(state, client)
    if ms and not c.SHORTEST_COUNTDOWN_MS <= ms <= c.LONGEST_COUNTDOWN_MS:
        limits = f"{c.SHORTEST_COUNTDOWN_MS / 1000:g} to {c.LONGEST_COUNTDOWN_MS / 1000:g}"
        raise Refused(f"A countdown lasts from {limits} seconds.")
    state.countdown_ms, state.countdown.timer, state.held = ms, None, state.held and bool(ms)


def _set_players(state: HostState, client: Client, players: Sequence[str], sure: bool) -> None:
    rights.check_main_client(state, client)
    match = state.match
    if len(players) != len(match.setup.seats) or not {*players} <= {PERSON, *COMPUTERS}:
        raise Refused("Give each seat to a person or to a kind of computer player.")
    people = [seat for seat, player in enumerate(players, 1) if player == PERSON]
    # With nobody left to hide from, the screen shows that seat's secrets without a curtain.
    alone = len(people) == 1 or {*people} <= {*state.team}
    had_others = [seat for seat in match.people if seat not in people and seat in state.seats_of(client)]
    owners = curtain.secret_holders(state)
    bared = [seat for seat in people if alone and seat in owners and seat in state.seats_of(client)]
    already = client.viewer in bared and client.sent.status.trusted
    whose = listed(state.match.names(bared)) if had_others and not already else ""
    if whose and not sure:
        raise WouldDisclose(f"With nobody left to hide it from, the screen would show what only {whose} may see.")
    match.set_players(players)
    if whose:
        match.journal.note(Event(f"{{eye}} What only {whose} could see is now on the screen."), match.mode)
    state.computer.take_over()
    state.held, state.plays_on, state.undo = False, True, None
    state.changed(client)
