"""A design is sent to a client when it first sees it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from dreadtable.gamekit.game import game_of
from dreadtable.host.client import Sent
from dreadtable.protocol.changes import ViewChange
from dreadtable.protocol.prompts import Prompt
from dreadtable.protocol.updates import Design, Reply
from dreadtable.protocol.view import Seat
from dreadtable.referee.match import Match
from dreadtable.table.components import Component, Face
from dreadtable.table.kit import Kit
from dreadtable.table.sight import SeenPiece

TURNED = " turned"  # after a design's id, for one whose hidden back has been seen


def _named(pieces: Iterable[SeenPiece]) -> Iterator[str]:
    """A back that hides a design goes by `?` and its kind."""
    for piece in pieces:
        yield piece.component or f"?{piece.kind}"
        if piece.component and not piece.up:
            yield piece.component + TURNED


def in_change(change: ViewChange | None) -> Iterator[str]:
    if change:
        yield from _named(change.pieces)
        if isinstance(change.prompt, Prompt):
            yield from (option.card for option in (*change.prompt.options, *change.prompt.forbidden) if option.card)
            yield from change.prompt.moment.designs if change.prompt.moment else ()


def in_reply(reply: Reply | None) -> Iterator[str]:
    if reply:
        yield from (*reply.box, *_named(found.piece for found in reply.found))
        yield from _named(reply.snapshot.view.pieces if reply.snapshot else ())


def _back(like: Component) -> Component:
    blank = Face(like.face.style, shape=like.face.shape)
    return replace(like, id=f"?{like.kind}", face=blank, count=0, spots=(), manual=None, states=(), wash="")


def _design(kit: Kit, name: str, known: set[str]) -> Design:
    if name not in kit.components:
        like = kit.components[kit.backs[name.removeprefix("?")].id]
        return Design(kit.order[like.id], _back(like))
    whole = kit.components[name]
    if whole.hidden_back and whole.back and name + TURNED not in known:
        return Design(kit.order[name], replace(whole, back=Face(whole.back.style, colour=whole.back.colour)))
    return Design(kit.order[name], whole)


def unsent(kit: Kit, sent: Sent, names: Iterable[str]) -> tuple[Design, ...]:
    new = {*names} - sent.designs
    sent.designs |= new
    turned = {name.removesuffix(TURNED) for name in new if name.endswith(TURNED)}
    due = {name for name in new if not name.endswith(TURNED)} | {n for n in turned if kit.components[n].hidden_back}
    return tuple(_design(kit, name, sent.designs) for name in sorted(due))


def unsent_portraits(match: Match, sent: Sent, seats: Iterable[Seat]) -> dict[str, Face]:
    new = {seat.role for seat in seats} - sent.portraits
    sent.portraits |= new
    return {role: face for role in new if (face := game_of(match).portrait(match.content, role))}
