"""Secret Role Cards."""

from collections.abc import Sequence

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.rules import secrets
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX
from dreadtable.table.state import Piece


def deal_roles(play: Play, names: Sequence[str], to: Sequence[int]) -> None:
    """Role Cards are secret (Glossary of Terms: Role). They come from a shuffled pile, whose spare cards stay face
    down.
    """
    stock.shuffle_in(play, [play.add(envelope.design(play, name)) for name in names], "envelope")
    for who in to:
        card = play.pieces[play.places["envelope"][-1]]
        alike = sum(envelope.design(play, name) == card.component for name in names) > 1
        play.remove(card.id)  # It is made again with the seat's number, which tells it from no other copy.
        play.move(play.add(card.component, BOX, f"{card.component}#{who}" if alike else ""), f"secrets:{who}")
        secrets.must_look(play, who)
    play.say("The Roles are dealt.", "shuffle")


def role_card(play: Play, who: int) -> Piece | None:
    return next(iter(play.of_kind(f"secrets:{who}", "role")), None)


def role(play: Play, who: int) -> str:
    card = role_card(play, who)
    return card.component.removeprefix(envelope.design(play, "")) if card else ""


def with_role(play: Play, name: str) -> list[int]:
    return [who for who in play.seats if role(play, who) == name]
