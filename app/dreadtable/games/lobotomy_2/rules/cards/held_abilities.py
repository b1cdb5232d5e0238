"""The abilities that a figure has: its own, those that the cards in play give it, and the auras of others."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from dreadtable.games.lobotomy_2.pack.content import Item, content
from dreadtable.games.lobotomy_2.pack.vocabulary import Ability
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.maps.board_map import space_of

EVERY = "type"  # a field that every ability has


class Power(NamedTuple):
    """An ability, and the card that it is on. An innate one's card is the character's."""

    card: str
    number: int
    ability: Ability
    source: str
    face: str  # the component that pictures it

    @property
    def id(self) -> str:
        return f"{self.card}:{self.number}"


@lru_cache(maxsize=4096)
def _having(field: str, abilities: tuple[Ability, ...]) -> list[tuple[int, Ability]]:
    return [(number, ability) for number, ability in enumerate(abilities) if getattr(ability, field)]


@remembered
def table_powers(play: Play, field: str) -> list[Power]:
    """Those of the scenario and difficulty cards in play."""
    pack, found = content(play), list[Power]()
    for piece in play.inside("goals"):
        if (card := pack.cards.get(piece.component)) and card.abilities:
            found += (Power(piece.id, n, a, card.name, piece.component) for n, a in _having(field, card.abilities))
    for piece in play.inside("difficulty"):
        modifier, level = pack.difficulty_cards.get(piece.component), marks.DIFFICULTY.get(play)
        if modifier and level:
            abilities = _having(field, getattr(modifier, level).abilities)
            found += (Power(piece.id, n, a, modifier.name, piece.component) for n, a in abilities)
    return found


def is_stowed(card: object, place: str) -> bool:
    """A weapon or armour outside the loadout gives nothing. Other equipment always works (Items, Abilities, Limits, and
    Loadout).
    """
    return isinstance(card, Item) and place.startswith("pack:") and bool(card.key or card.defence)


def _own(play: Play, name: str, field: str, cooling: bool) -> Iterator[Power]:
    who = characters.number_of(play, name)
    if not who:
        for n, ability in _having(field, monsters.form(play, name).abilities):
            yield Power(name, n, ability, ability.name or monsters.kind_of(play, name).name, name)
        return
    sheet, cards = characters.sheet(play, who), content(play).cards
    for n, innate in _having(field, characters.side(play, who).abilities):
        colour = "red" if characters.is_insane(play, who) else "blue"
        yield Power(sheet, n, innate, innate.name or "Innate", f"innate-{sheet[10:]}-{colour}-{n}")
    for place in (f"loadout:{who}", f"pack:{who}", f"mind:{who}"):
        for piece in play.inside(place):
            card = cards.get(piece.component)
            abilities = _having(field, card.abilities) if card and card.abilities else ()
            if card and abilities and not is_stowed(card, place) and (cooling or not play.copies(piece.id, "cooldown")):
                yield from (Power(piece.id, n, ability, card.name, piece.component) for n, ability in abilities)


def covers(play: Play, whom: str, name: str) -> bool:
    if characters.number_of(play, name):
        return whom in ("characters", name)
    return whom in ("monsters", name, monsters.kind_of(play, name).rank)


@remembered
def _auras(play: Play, field: str) -> list[tuple[str, Power]]:
    """Few cards have one, so those are looked for rather than every figure."""
    holders: dict[str, None] = {}
    for piece in filter(None, map(play.pieces.get, content(play).auras[field])):
        home, _, who = piece.place.partition(":")
        if home in ("loadout", "pack", "mind", "sheet"):
            holders[characters.figure(play, int(who))] = None
        elif piece.place in play.pieces:
            holders[piece.id] = None
    present = (name for name in holders if monsters.is_present(play, name))
    return [(name, p) for name in present for p in _own(play, name, field, False) if p.ability.whom != "own"]


def _are_allies(play: Play, name: str, other: str) -> bool:
    return bool(characters.number_of(play, name)) == bool(characters.number_of(play, other))


def powers(play: Play, name: str, field: str = EVERY, cooling: bool = False) -> list[Power]:
    """The abilities that have `field`. Even a Passive one is off while its card is in Cooldown, so those are left out
    unless asked for (Disorder Card Abilities).
    """
    found = [power for power in _own(play, name, field, cooling) if power.ability.whom in ("own", "nearby")]
    found += (power for power in table_powers(play, field) if covers(play, power.ability.whom, name))
    for other, power in _auras(play, field) if content(play).auras[field] else ():
        if power.ability.whom != "nearby":
            if covers(play, power.ability.whom, name):
                found.append(power)
        elif other != name and space_of(play, other) == space_of(play, name) and _are_allies(play, name, other):
            found.append(power)
    return found
