"""The investigators, each known by its player's seat: where they are, what they hold and what they are good at."""

from collections.abc import Callable, Iterator, Sequence

import msgspec
from msgspec import Struct

from dreadtable.games.mansions_of_madness.pack.content import Investigator, Item, Weapon, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import Bonus
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.pieces import monsters, rooms
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.maps.house import house
from dreadtable.table.words import bold


class Boost(Struct, frozen=True):
    """A bonus that a card has given for a while."""

    who: int
    source: str
    bonus: Bonus
    until: str


def players(play: Play) -> range:
    return play.seats[1:]


def printed(play: Play, who: int) -> Investigator | None:
    sheets = play.of_kind(f"sheet:{who}", "character")
    return content(play).cast[sheets[-1].component] if sheets else None


def figure(play: Play, who: int) -> str:
    card = printed(play, who)
    return f"figure-{card.id}" if card else ""


@remembered
def present(play: Play) -> dict[int, str]:
    """Those in the house, each with its space."""
    out = marks.ELIMINATED.get(play) + marks.ESCAPED.get(play)
    spaces = ((who, rooms.where(play, figure(play, who))) for who in players(play) if who not in out)
    return {who: space for who, space in spaces if space}


def space(play: Play, who: int) -> str:
    return present(play).get(who, "")


def in_space(play: Play, there: str) -> list[int]:
    return [who for who, own in present(play).items() if own == there]


def in_room(play: Play, there: str) -> list[int]:
    room = house(play).room_of
    return [who for who, own in present(play).items() if room[own] == room.get(there)]


def is_out(play: Play, who: int) -> bool:
    """Eliminated or escaped, so that the player takes no more turns (Elimination, Escaping)."""
    return who in marks.ELIMINATED.get(play) or who in marks.ESCAPED.get(play)


def title(play: Play, who: int) -> str:
    card = printed(play, who)
    return card.name.split()[0] if card else play.setup.seats[who - 1].name


def called(play: Play, who: int) -> str:
    return bold(title(play, who))


def count(play: Play, who: int, token: str) -> int:
    return len(play.copies(f"tokens:{who}", token))


def health(play: Play, who: int) -> int:
    """What is left after damage (Damage and Horror)."""
    card = printed(play, who)
    return card.health - count(play, who, "damage") if card else 0


def sanity(play: Play, who: int) -> int:
    """What is left after horror. They are insane only while it is 0 (Damage and Horror)."""
    card = printed(play, who)
    return max(0, card.sanity - count(play, who, "horror")) if card else 0


@remembered
def items(play: Play, who: int) -> dict[str, Item]:
    known = content(play).items
    return {card.id: known[card.component] for card in play.inside(f"items:{who}") if card.component in known}


def holding(play: Play, who: int, card: str) -> str:
    """The piece that is the card with that id in the pack."""
    return next((piece for piece, item in items(play, who).items() if item.id == card), "")


def weapon_of(play: Play, card: str) -> Weapon | None:
    item = content(play).items.get(play.pieces[card].component) if card in play.pieces else None
    return item.weapon if item else None


def is_clue(play: Play, card: str) -> bool:
    return play.pieces[card].component.startswith("clue-")


def traumas(play: Play, who: int, kind: str = "") -> list[str]:
    cards = play.of_kind(f"trauma:{who}", "trauma")
    return [card.id for card in cards if kind in ("", content(play).traumas[card.component].kind)]


def spells(play: Play, who: int) -> list[str]:
    return [card.id for card in play.inside(f"spells:{who}") if card.component in content(play).spell_backs]


def boosts(play: Play) -> list[Boost]:
    return [msgspec.json.decode(text, type=Boost) for text in marks.BOOSTS.get(play)]


def keep_boosts(play: Play, kept: Sequence[Boost]) -> None:
    marks.BOOSTS.set(play, tuple(msgspec.json.encode(each).decode() for each in kept))


def _bonuses(play: Play, who: int) -> Iterator[tuple[str, Bonus | None]]:
    yield from ((item.name, item.bonus) for item in items(play, who).values())
    wounds = (content(play).traumas[play.pieces[card].component] for card in traumas(play, who))
    yield from ((card.name, card.bonus) for card in wounds)
    yield from ((each.source, each.bonus) for each in boosts(play) if each.who == who)


@remembered
def bonuses(play: Play, who: int) -> list[tuple[str, Bonus]]:
    return [(source, bonus) for source, bonus in _bonuses(play, who) if bonus]


def changes(play: Play, who: int, field: str) -> list[tuple[str, int]]:
    """Each with the card that makes it."""
    return [(source, getattr(bonus, field)) for source, bonus in bonuses(play, who) if getattr(bonus, field)]


def change(play: Play, who: int, field: str) -> int:
    return sum(amount for _, amount in changes(play, who, field))


def forbidden_by(play: Play, who: int, action: str) -> str:
    """The name of a card that forbids them to do that, if any."""
    return next((source for source, bonus in bonuses(play, who) if action in bonus.bars), "")


def base(play: Play, who: int, name: str) -> int:
    """An attribute as their Trait cards print it (Attribute Tests)."""
    traits = (content(play).traits[card.component] for card in play.of_kind(f"traits:{who}", "trait"))
    return max((getattr(trait, name, 0) for trait in traits), default=0)


def attribute(play: Play, who: int, name: str) -> int:
    return max(0, base(play, who, name) + change(play, who, name))


def can_spend_skill(play: Play, who: int) -> bool:
    return count(play, who, "skill") > 0 and not forbidden_by(play, who, "skill")


def hiding_place(play: Play, who: int) -> str:
    lying = play.pieces.get(figure(play, who))
    marker = play.pieces.get(lying.place) if lying else None
    return marker.id if marker and marker.component == "hiding-space" else ""


def in_the_dark(play: Play, who: int) -> bool:
    """Someone who ignores darkness, as with a lantern, also cannot be targeted by cards that require it (Status
    Effects).
    """
    return bool(rooms.in_room(play, "darkness", space(play, who))) and not change(play, who, "light")


_CONDITIONS: dict[str, Callable[[Play, int], object]] = {
    "alone": lambda play, who: len(in_room(play, space(play, who))) == 1,
    "together": lambda play, who: len(in_room(play, space(play, who))) > 1,
    "dark": in_the_dark,
    "fire": lambda play, who: rooms.in_room(play, "fire", space(play, who)),
    "hurt": lambda play, who: count(play, who, "damage"),
    "shaken": lambda play, who: count(play, who, "horror"),
    "insane": lambda play, who: not sanity(play, who),
    "injured": lambda play, who: traumas(play, who, "injury"),
    "stunned": lambda play, who: count(play, who, "stun"),
    "threatened": lambda play, who: monsters.in_room(play, space(play, who)),
    "hiding": hiding_place,
    "indoors": lambda play, who: not rooms.is_outdoors(play, space(play, who)),
    "outdoors": lambda play, who: rooms.is_outdoors(play, space(play, who)),
    "armed": lambda play, who: any(item.weapon for item in items(play, who).values()),
    "tome": lambda play, who: any("tome" in item.types for item in items(play, who).values()),
    "clue": lambda play, who: any(is_clue(play, card) for card in items(play, who)),
}


def meets(play: Play, who: int, conditions: Sequence[str]) -> bool:
    return all(_CONDITIONS[each](play, who) for each in conditions)


def note_setback(play: Play, who: int) -> None:
    """After a failed evade test or any harm, they are asked whether to go on with the step that they had begun."""
    if not has_had_setback(play, who):
        marks.SETBACKS.add(play, who)


def has_had_setback(play: Play, who: int) -> bool:
    return who in marks.SETBACKS.get(play)
