"""A design is sent to a client when it first sees it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from dreadtable.host.client import Sent
from dreadtable.protocol.changes import ViewChange
from dreadtable.protocol.prompts import Prompt
from dreadtable.protocol.updates import Design, Reply
from dreadtable.protocol.view import Seat
from dreadtable.referee.match import Match
from dreadtable.table.components import Component, Face
from dreadtable.table.kit import Kit
from dreadtable.table.sight import SeenPiece


def _named(pieces: Iterable[SeenPiece]) -> Iterator[str]:
    """A back goes by `?` and its kind."""
    return (piece.component or f"?{piece.kind}" for piece in pieces)


def in_change(change: ViewChange | None) -> Iterator[str]:
    if change:
        yield from _named(change.pieces)
        if isinstance(change.prompt, Prompt):
            yield from (option.card for option in (*change.prompt.options, *change.prompt.forbidden) if option.card)


def in_reply(reply: Reply | None) -> Iterator[str]:
    if reply:
        yield from (*reply.box, *_named(found.piece for found in reply.found))
        yield from _named(reply.moment.view.pieces if reply.moment else ())


def _back(like: Component) -> Component:
    blank = Face(like.face.style, shape=like.face.shape)
    return replace(like, id=f"?{like.kind}", face=blank, count=0, spots=(), manual=None, states=(), wash="")


def design(kit: Kit, name: str) -> Design:
    if name in kit.components:
        return Design(kit.order[name], kit.components[name])
    like = kit.components[kit.backs[name.removeprefix("?")].id]
    return Design(kit.order[like.id], _back(like))


def unsent(kit: Kit, sent: Sent, names: Iterable[str]) -> tuple[Design, ...]:
    new = sorted({*names} - sent.designs)
    sent.designs.update(new)
    return tuple(design(kit, name) for name in new)


def unsent_portraits(match: Match, sent: Sent, seats: Iterable[Seat]) -> dict[str, Face]:
    new = {seat.role for seat in seats} - sent.portraits
    sent.portraits |= new
    return {role: face for role in new if (face := match.rules.portrait(match.content, role))}
