"""The host: the one way in for every client's commands. It is not thread-safe, so `runners` gives it a thread."""

import time
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, nullcontext

from dreadtable import matches, spoilers
from dreadtable.errors import DreadtableError, Refused
from dreadtable.host import autoplay, commands, curtain, publishing, undoing
from dreadtable.host.asking import is_thinking
from dreadtable.host.client import Client
from dreadtable.host.state import HostState
from dreadtable.protocol import wire
from dreadtable.protocol.commands import USUAL_COUNTDOWN_MS
from dreadtable.protocol.updates import Refusal, Reply
from dreadtable.referee.match import Match
from dreadtable.referee.secrecy.disclosure import WouldDisclose
from dreadtable.saves.files import RETRY_SECONDS


def milliseconds() -> int:
    return time.monotonic_ns() // 1_000_000


class Host:
    def __init__(
        self, match: Match, clock: Callable[[], int] = milliseconds, countdown_ms: int = USUAL_COUNTDOWN_MS
    ) -> None:
        self.match, self.state = match, HostState(match, clock, countdown_ms)
        self._ticked_at = clock()
        self._opened: tuple[str, ...] = ()

    def connect(self, send: Callable[[bytes], None], seats: Collection[int] = (), shared: bool = False) -> Client:
        """With no seats it is a watcher. Its first update has been sent by the time that this returns."""
        state, every = self.state, range(1, len(self.match.setup.seats) + 1)
        taken = {seat for client in state.clients for seat in client.claimed}
        if not {*seats} <= {*every} - taken or (shared and (state.screen or seats)):
            raise DreadtableError("That seat is taken, or there is no such seat.")
        state.clients.append(client := Client(send, frozenset(seats), shared))
        self.look_again()
        return client

    def disconnect(self, client: Client) -> None:
        """Its seats go back to the shared screen."""
        state = self.state
        if client in state.clients:
            state.clients.remove(client)
            if state.dice and state.dice.by is client:
                state.dice = state.dice._replace(by=None)
            self.look_again()

    def submit(self, client: Client, data: bytes) -> None:
        """Every message gets a reply. One that is refused changes nothing."""
        with self._saving():
            reply, look_again = self._carry_out(client, data)
            if not reply.refusal:
                self._play_on()
        if reply.refusal:
            publishing.tell(self.state, client, reply)
        else:
            self._publish({client: reply}, look_again)

    def _carry_out(self, client: Client, data: bytes) -> tuple[Reply, bool]:
        """Also whether any view may have changed."""
        number = 0
        try:
            message = wire.decode_message(data)
            number = message.id
            if number <= client.last_message:
                raise Refused("That command has been received already.")
            client.last_message = number
            return commands.carry_out(self.state, client, message), not isinstance(message.command, commands.QUIET)
        except Refused as refusal:
            return Reply(number, Refusal(str(refusal), refusal.rule, isinstance(refusal, WouldDisclose))), False

    def tick(self) -> None:
        """To be called by the time that `due` gives."""
        self._ticked_at = self.state.clock()
        if file := matches.store_of(self.match).file:
            file.retry()
        with self._saving():
            self._play_on()
        self._publish({}, False)

    def due(self) -> int | None:
        """When there will next be something to do, if no command comes first."""
        state, now, screen = self.state, self.state.clock(), self.state.screen
        watched = screen.sent.shown_by if screen and not autoplay.has_watched(state, True) else now
        times = []
        if matches.store_of(self.match).warning:
            times.append(self._ticked_at + round(RETRY_SECONDS * 1000))
        if autoplay.is_in_sight(state):
            has_limit = self.match.prompt and self.match.prompt.clock
            for clock in (state.countdown, state.time_limit) if has_limit else (state.countdown,):
                if clock.timer is not None and not self.match.failed:
                    times.append(max(watched, clock.ends or 0))
            if is_thinking(state) and not autoplay.is_stalled(state):
                times.append(watched)
        return min(times, default=None)

    def send_new_pictures(self) -> None:
        """The designs have new pictures."""
        publishing.publish(self.state, {}, False, new_pictures=True)

    def look_again(self) -> None:
        """The seats or the game have changed, and not by a command."""
        self.state.changed(None)
        self._play_on(computer=False)
        self._publish({}, True)

    def _saving(self) -> AbstractContextManager[None]:
        """All that follows from one command is on the disk before anyone is told of it."""
        file = matches.store_of(self.match).file
        return file.one_transaction() if file else nullcontext()

    def _play_on(self, computer: bool = True) -> None:
        undoing.settle(self.state)
        autoplay.advance(self.state, computer=computer)

    def _publish(self, replies: dict[Client, Reply], look_again: bool) -> None:
        state = self.state
        if state.changed_by:
            for client in state.clients:
                curtain.follow(state, client)
            self._remember_spoilers()
        autoplay.set_clocks(state)
        publishing.publish(state, replies, look_again or bool(state.changed_by))

    def _remember_spoilers(self) -> None:
        if (opened := tuple(self.match.rules.spoilers_opened(self.match.play()))) != self._opened:
            self._opened = opened
            spoilers.remember(self.match)
