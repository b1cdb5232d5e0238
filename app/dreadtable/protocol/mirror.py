"""A client's own copy of what it has been sent, and its way of sending commands."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from dreadtable.protocol import changes, wire
from dreadtable.protocol.commands import AnyCommand, Message
from dreadtable.protocol.events import Event
from dreadtable.protocol.updates import LOG_DEPTH, Design, Frame, Reply, Status, Update
from dreadtable.protocol.view import Seen, View
from dreadtable.table.components import Face
from dreadtable.table.kit import Kit

Replied = Callable[[Reply], object]


class Played(NamedTuple):
    frame: Frame
    seen: Seen


class News(NamedTuple):
    update: Update
    frames: list[Played]
    replied: Callable[[], object]  # to be called once the rest has been taken in


class Mirror:
    def __init__(self, link: wire.Link) -> None:
        """The link's first update must be waiting."""
        self.link = link
        self._unread = [*map(wire.decode_update, link.receive())]
        first = self._unread.pop(0)
        assert first.welcome
        self.welcome, self.layout = first.welcome, first.welcome.layout
        self.kit = Kit((), self.layout.places, ())
        self.portraits: dict[str, Face] = {}
        self.log: list[Event] = []
        self.status, self.number = Status(), 0
        self.view: View = changes.NOTHING.view
        self._seen, self._sent = changes.NOTHING, 0
        self._awaited: dict[int, Replied | None] = {}
        self._take(first)

    @property
    def is_waiting(self) -> bool:
        return bool(self._awaited)

    def send(self, command: AnyCommand, replied: Replied | None = None) -> int:
        """Returns the message's id."""
        self._sent += 1
        self._awaited[self._sent] = replied
        self.link.send(wire.encode(Message(self._sent, self.number, command)))
        return self._sent

    def news(self) -> Iterator[News]:
        self._unread += map(wire.decode_update, self.link.receive())
        while self._unread:
            yield self._take(self._unread.pop(0))

    def _learn(self, design: Design) -> None:
        component = design.component
        self.kit.components[component.id], self.kit.order[component.id] = component, design.order
        if component.id.startswith("?"):
            self.kit.backs[component.kind] = component

    def _take(self, update: Update) -> News:
        for design in update.designs:
            self._learn(design)
        self.portraits |= update.portraits
        played, before = [], self._seen
        for frame in update.frames:
            self._seen = changes.applied(self._seen, frame.change)
            played.append(Played(frame, self._seen))
        self._seen = changes.applied(self._seen, update.change)
        if self._seen is not before:
            self.view = self._seen.whole()
        if update.log or update.new_log:
            self.log = [*(() if update.new_log else self.log), *update.log][-LOG_DEPTH:]
        self.status, self.number, reply = update.status or self.status, update.number, update.reply
        replied = self._awaited.pop(reply.to, None) if reply else None
        return News(update, played, lambda: reply and replied and replied(reply))
