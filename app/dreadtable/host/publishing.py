"""Tells each client what has changed for it. One for whom nothing has is sent nothing."""

from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec.structs import replace

from dreadtable.host import autoplay, curtain, designs
from dreadtable.host.asking import Asking, asking, under_countdown, without_answers
from dreadtable.host.client import Client
from dreadtable.host.state import HostState
from dreadtable.host.status import status_of, welcome
from dreadtable.protocol import changes, wire
from dreadtable.protocol.events import Event
from dreadtable.protocol.prompts import Prompt
from dreadtable.protocol.updates import LOG_DEPTH, Frame, Reply, Update
from dreadtable.protocol.view import Seen
from dreadtable.referee.match import Match
from dreadtable.referee.play import Beat
from dreadtable.table.sight import is_veiled, seen_id
from dreadtable.table.state import Table

LOOK_AGAIN = Event("*Everyone may look again.*", "story")
# The longest that the host waits for the shared screen to show an update, so that a stuck one holds nobody up.
PATIENCE_MS, PATIENCE_A_FRAME_MS, PATIENCE_A_LETTER_MS = 3000, 6000, 70


class Views:
    """Works each view out once, however many clients need it."""

    def __init__(self, state: HostState) -> None:
        self.state, self.viewers = state, {client.viewer for client in state.clients}
        self._past: dict[int, tuple[Beat, dict[int, Seen]]] = {}
        self._now: dict[Match, dict[int, Seen]] = {}

    def during(self, beat: Beat) -> tuple[Beat, dict[int, Seen]]:
        if id(beat) not in self._past:
            seen = beat.as_seen()
            self._past[id(beat)] = seen, self.state.match.views(seen.table, self.viewers)
        return self._past[id(beat)]

    def at_rest(self, facing: Match) -> dict[int, Seen]:
        if facing not in self._now:
            self._now[facing] = facing.views(facing.state.table, self.viewers, facing.full_prompt(), facing.problems)
        return self._now[facing]


def _is_frozen(state: HostState, client: Client) -> bool:
    """During a Hold the others are not told which of its windows is open: that would show what can be played."""
    prompt = state.match.prompt
    outsider = prompt is not None and prompt.secrecy == "private" and not {*state.seats_of(client)} & {*state.team}
    stirred = client in state.changed_by or state.undo or any(not beat.event.seat for _, beat in state.beats)
    return state.held and outsider and bool(client.sent.number) and not stirred and not client.sent.status.proposal


def _held(client: Client) -> Update:
    was = client.sent.status
    client.sent.status = replace(was, countdown=None, may_hold=False, held=True)
    return Update(0, status=None if client.sent.status == was else client.sent.status)


def _prompt_for(state: HostState, client: Client, asked: Asking, prompt: Prompt) -> Prompt:
    real = asked.match.prompt
    assert real
    if not asked.may_answer or client.briefing or (curtain.needs_briefing(state) and client.viewer not in state.team):
        return without_answers(prompt)
    if vote := client.viewer == asked.seat and state.ballot.votes.get(asked.seat):
        return replace(prompt, answered=vote.option)
    return under_countdown(prompt, real.passes) if autoplay.is_counting(state) else prompt


class _Stream:
    """One client's next update."""

    def __init__(self, state: HostState, client: Client, views: Views) -> None:
        self.state, self.client, self.sent, self.views = state, client, client.sent, views

    def _change_to(self, seen: Seen) -> changes.ViewChange | None:
        change, self.sent.seen = changes.between(self.sent.seen, seen), seen
        return change

    def _ids(self, table: Table, pieces: Iterable[str]) -> tuple[str, ...]:
        kit, viewer = self.state.match.kit, self.client.viewer
        in_sight = (piece for piece in pieces if not is_veiled(table.pieces, kit, piece, viewer))
        return tuple(seen_id(table, kit, piece, viewer) for piece in in_sight)

    def _frame(self, beat: Beat, staged: bool) -> Frame:
        if not staged:
            return Frame(beat.event, None, self._ids(beat.table, beat.rolled), by_hand=True)
        beat, views = self.views.during(beat)
        change = self._change_to(views[self.client.viewer])
        rolled, about = self._ids(beat.table, beat.rolled), self._ids(beat.table, beat.about)
        return Frame(beat.event, change, rolled, about, beat.by_hand, beat.moment)

    def frames(self) -> list[Frame]:
        state, client, recalled = self.state, self.client, self.client.recalled
        client.recalled, readers = None, (0, state.match.reader(client.viewer))
        if client.looking_away:
            client.looking_away.missed += state.beats
        told = (*(recalled.missed if recalled else ()), *state.beats)
        beats = [beat for _, beat in told if beat.event.seat in readers]
        staged = not client.looking_away and any(beat.event.text and not beat.by_hand for beat in beats)
        opening = []
        if recalled and (staged or recalled.briefed or recalled.for_a_card):
            change = self._change_to(state.match.views(recalled.table, [client.viewer])[client.viewer])
            brief = recalled.for_a_card and not recalled.briefed
            opening = [Frame(LOOK_AGAIN, change, recall="moment" if brief else "click")]
        return [*opening, *(self._frame(beat, staged) for beat in beats)]

    def rest(self, asked: Asking) -> changes.ViewChange | None:
        seen = self.views.at_rest(asked.match)[self.client.viewer]
        prompt = seen.view.prompt and _prompt_for(self.state, self.client, asked, seen.view.prompt)
        return self._change_to(Seen(replace(seen.view, prompt=prompt), seen.rows))

    def log(self) -> tuple[Sequence[Event], bool]:
        old, new = self.sent.log, self.state.match.log(self.client.viewer)
        self.sent.log = new
        return (new[len(old) :][-LOG_DEPTH:], False) if new[: len(old)] == old else (new[-LOG_DEPTH:], True)

    def update(self, look_again: bool) -> Update:
        state, client, sent = self.state, self.client, self.sent
        asked, frames, change = asking(state, client), [], None
        if look_again or not sent.number:
            frames, change = self.frames(), self.rest(asked)
            curtain.note_cards_seen(state, client)
        (log, new_log), status = self.log(), status_of(state, client, asked)
        fresh, sent.status = status if status != sent.status else None, status
        return Update(0, frames=tuple(frames), change=change, log=tuple(log), new_log=new_log, status=fresh)


def _send(state: HostState, client: Client, update: Update, reply: Reply | None, new_pictures: bool) -> None:
    match, sent, view = state.match, client.sent, client.sent.seen.view
    changed = (*(frame.change for frame in update.frames), update.change)
    names = [*chain.from_iterable(map(designs.in_change, changed)), *designs.in_reply(reply)]
    names += (name for frame in update.frames if frame.moment for name in frame.moment.designs)
    if new_pictures:
        names, sent.designs, sent.portraits = [*names, *sent.designs], set(), set()
    update = replace(
        update,
        welcome=None if sent.number else welcome(match, client),
        designs=designs.unsent(match.kit, sent, names),
        portraits=designs.unsent_portraits(match, sent, (*view.seats, *view.cast)),
        notices=tuple(client.notices),
        reply=reply,
    )
    if update == Update(0):
        return
    sent.number, client.notices = sent.number + 1, []
    if update.frames or update.change:
        letters = sum(map(len, view.prompt.reading)) if view.prompt else 0
        patience = PATIENCE_MS + PATIENCE_A_FRAME_MS * len(update.frames) + PATIENCE_A_LETTER_MS * letters
        sent.shown_in, sent.shown_by = sent.number, max(sent.shown_by, state.clock()) + patience
        if state.changed_by and client not in state.changed_by:
            sent.overtaken_in = sent.number
    client.send(wire.encode(replace(update, number=sent.number)))


def tell(state: HostState, client: Client, reply: Reply) -> None:
    _send(state, client, Update(0), reply, False)


def publish(state: HostState, replies: dict[Client, Reply], look_again: bool, new_pictures: bool = False) -> None:
    """Without `look_again`, no view can have changed."""
    views = Views(state)
    for client in state.clients:
        update = _held(client) if _is_frozen(state, client) else _Stream(state, client, views).update(look_again)
        _send(state, client, update, replies.get(client), new_pictures)
    state.beats, state.changed_by, state.only_edits = [], set(), True
