"""Where a character's things lie. A character is known by its number, from 1, clockwise."""

from functools import lru_cache

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.content import Character, Item, Side, content
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.protocol.view import Seat
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.maps.board_map import space_of
from dreadtable.table.state import Piece

FIRST = "first-character"


def numbers(play: Play) -> range:
    return range(1, len(play.setup.cast) + 1)


def figure(play: Play, who: int) -> str:
    return f"figure-{play.setup.cast[who - 1].role}"


@lru_cache(maxsize=4)
def _numbers(cast: tuple[Seat, ...]) -> dict[str, int]:
    return {f"figure-{each.role}": each.number for each in cast}


def number_of(play: Play, name: str) -> int:
    """Of a character's figure; 0 for any other piece."""
    return _numbers(play.setup.cast).get(name, 0) if name[:7] == "figure-" else 0


def sheet(play: Play, who: int) -> str:
    return f"character-{play.setup.cast[who - 1].role}"


def printed(play: Play, who: int) -> Character:
    return content(play).cast[play.setup.cast[who - 1].role]


def is_insane(play: Play, who: int) -> bool:
    card = play.pieces.get(sheet(play, who))
    return card is not None and not card.up


def side(play: Play, who: int) -> Side:
    """A Character Card starts on its blue side, and is upgraded to the red INSANE! side (Character Cards)."""
    return printed(play, who).red if is_insane(play, who) else printed(play, who).blue


def space(play: Play, who: int) -> str:
    return space_of(play, figure(play, who))


def is_alive(play: Play, who: int) -> bool:
    """A dead character's miniature lies on its side, and everyone ignores it (What Happens When A Character Dies?)."""
    piece = play.pieces.get(figure(play, who))
    return piece is not None and piece.up and bool(space_of(play, piece.id))


def first(play: Play) -> int:
    """The character who holds the First Character Token (Players and Characters)."""
    token = play.pieces.get(FIRST)
    return next((who for who in numbers(play) if token and token.place == f"tokens:{who}"), 1)


def in_order(play: Play) -> list[int]:
    """Turn order: clockwise from the First Character (Character Actions Phase)."""
    lead, count = first(play), len(play.setup.cast)
    return [(lead + offset - 1) % count + 1 for offset in range(count)]


@remembered
def living(play: Play) -> list[int]:
    return [who for who in in_order(play) if is_alive(play, who)]


@remembered
def living_in(play: Play, where: str) -> list[int]:
    return [who for who in living(play) if space(play, who) == where]


def leader(play: Play) -> int:
    """The first living character, who speaks for the party when no person plays."""
    return next(iter(living(play)), first(play))


def leading_seat(play: Play) -> int:
    return play.setup.cast[leader(play) - 1].player


@remembered
def items(play: Play, who: int, *places: str) -> list[tuple[Piece, Item]]:
    known = content(play).items
    held = (piece for place in places or ("loadout", "pack") for piece in play.inside(f"{place}:{who}"))
    return [(piece, known[piece.component]) for piece in held if piece.component in known]


def pouch(play: Play, who: int, kind: str) -> list[Piece]:
    return play.of_kind(f"pouch:{who}", kind)


def owner_of(place: str) -> int:
    """The character in whose Character Area a place is, such as `pack:2`; 0 for any other place."""
    area, _, number = place.partition(":")
    return int(number) if area in ("sheet", "tokens", "loadout", "pack", "mind", "pouch") else 0


def asking(play: Play, who: int, text: str, options: list[Option], focus: str = "") -> Prompt:
    return Prompt(play.setup.cast[who - 1].player, text, tuple(options), focus=focus, role=who)


def asking_all(play: Play, text: str, options: list[Option], who: int = 0) -> Prompt:
    """For what "the players decide". A computer seat answers only if no person is playing."""
    return replace(asking(play, who or leader(play), text, options), group=tuple(play.seats))
