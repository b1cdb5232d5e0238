"""Whom and where a card's effect falls: the investigators, monsters and spaces that it names."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.pack.vocabulary import (
    FEATURES,
    ON_INVESTIGATORS,
    ON_MONSTERS,
    STATUSES,
    Effect,
)
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters, rooms
from dreadtable.referee.play import Play
from dreadtable.table.maps.house import house
from dreadtable.table.words import literal


class Cause(Struct, frozen=True, omit_defaults=True):
    """Which card an effect comes from, and whom it concerns."""

    source: str  # the card's name
    you: int = 0  # the investigator whom the card calls "you"
    it: str = ""  # the monster that it calls "it"
    chooser: int = KEEPER  # the seat that makes its choices
    card: str = ""  # to show meanwhile
    weapon: str = ""
    combat: bool = False
    barrier: str = ""
    waiting: tuple[str, ...] = ()  # the other monsters that the card has still to move

    def __str__(self) -> str:
        return f" ({literal(self.source)})" if self.source else ""


def origin(play: Play, cause: Cause) -> str:
    """The space that "here" and ranges are measured from."""
    return investigators.space(play, cause.you) or monsters.on_map(play).get(cause.it, "")


def spaces_at(play: Play, at: str, cause: Cause) -> list[str]:
    """The spaces that a pack's `at` names. When that is a room, any of its spaces will do (Placing Monsters)."""
    plan, here = house(play), origin(play, cause)
    if at in ("space", "start"):
        return list(filter(None, [here if at == "space" else rooms.start(play)]))
    if at in FEATURES:
        return list(dict.fromkeys(rooms.markers(play, at).values()))
    own = rooms.room_of(play, here)
    fires = rooms.markers(play, "fire").values() if at == "spread" else ()
    beside_fire = {near for space in fires for near in plan.neighbours(plan.room_of[space])}
    fits: dict[str, Callable[[str], object]] = {
        "here": lambda room: room == own,
        "adjacent": lambda room: room in plan.neighbours(own),
        "any": lambda room: True,
        "empty": lambda room: not investigators.in_room(play, room),
        "occupied": lambda room: investigators.in_room(play, room),
        "outdoors": lambda room: rooms.is_outdoors(play, room),
        "spread": lambda room: room in beside_fire or rooms.in_room(play, "campfire", room),
    } | dict.fromkeys(STATUSES, lambda room: rooms.in_room(play, at, room))
    if at not in fits:
        return rooms.spaces_named(play, at)
    return [space for room, spaces in plan.rooms.items() if fits[at](room) for space in spaces]


def _investigators(play: Play, effect: Effect, cause: Cause) -> list[int]:
    if effect.who in ("anyone", "all"):
        return list(investigators.present(play))
    if effect.who == "you":
        return [cause.you] if cause.you in investigators.present(play) else []
    near = investigators.in_room(play, origin(play, cause))
    return [who for who in near if who != cause.you or effect.who != "others"]


def _monsters(play: Play, effect: Effect, cause: Cause) -> list[str]:
    out, here = monsters.on_map(play), origin(play, cause)
    if effect.monster == "it":
        found = [cause.it] if cause.it in out else []
    elif effect.monster == "target":
        found = [name for name in sorted(out) if house(play).ranges(here).get(out[name], 99) <= effect.within]
    else:
        found = monsters.in_room(play, here) if effect.monster == "room" else sorted(out)
    return [name for name in found if monsters.matches(play, name, effect.what)]


def named_subjects(play: Play, effect: Effect, cause: Cause) -> list[Cause]:
    """The cause once for each investigator or monster that the effect names."""
    if effect.do in ON_INVESTIGATORS:
        found = [replace(cause, you=who) for who in _investigators(play, effect, cause)]
    elif effect.do in ON_MONSTERS:
        found = [replace(cause, it=name) for name in _monsters(play, effect, cause)]
    else:
        found = [cause]
    return [each for each in found if investigators.meets(play, each.you, effect.when)] if effect.when else found


def is_picked(effect: Effect) -> bool:
    """Whether it falls on only one of those that it names, whom a player picks."""
    if effect.do in ON_INVESTIGATORS:
        return effect.who in ("ally", "anyone")
    return effect.do in ON_MONSTERS and effect.monster in ("target", "chosen")
