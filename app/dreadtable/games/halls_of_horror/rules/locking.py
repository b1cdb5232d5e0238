"""Locking of Rooms (6.6)."""

from dreadtable.games.halls_of_horror.pack.content import content
from dreadtable.games.halls_of_horror.rules import killer
from dreadtable.games.halls_of_horror.rules.participants import dead, living, room_of
from dreadtable.games.halls_of_horror.rules.rooms import (
    House,
    clear_tokens,
    has_lock,
    is_empty,
    is_exhausted,
    is_exit,
    is_revealed,
    is_starting,
    offers_key,
    room_name,
)
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps

Objection = tuple[str, str]


def _plain_objection(play: Play, room: str) -> Objection | None:
    if has_lock(play, room):
        return "That Room is already locked.", "lock.effect"
    if not is_revealed(play, room):
        return "An unexplored Room cannot be locked.", "lock.unrevealed"
    if is_exit(play, room):
        return "An Exit is never locked.", "lock.paths"
    if not is_empty(play, room):
        return "Only an empty Room can be locked: no figure, body or Gift.", "lock.empty"
    return None


def objections(play: Play, house: House) -> dict[str, Objection | None]:
    """For each Room, why it cannot be locked (6.6). Nothing here depends on what a face-down card is.

    It must be empty and cut nobody off from an Exit or a body. Exhausted and Starting Rooms come first, then those with
    no Key.
    """
    needed = {room for room in house if is_exit(play, room)} | {room_of(play, seat) for seat in dead(play)}
    found = sum(play.pieces[room].up and room.startswith("exit-") for room in house)
    hidden = {room for room in house if not is_revealed(play, room)} if found < len(content(play).exits) else set()
    walkers = sorted({killer.room(play), *(room_of(play, seat) for seat in living(play))})
    reached = {start: house.reach(start) for start in walkers}

    def cuts_off(room: str) -> Objection | None:
        lost = set[str]().union(*(reached[start] - house.reach(start, room) for start in walkers))
        if lost & needed:
            return "That would cut someone off from an Exit or a body.", "lock.paths"
        return ("That might cut someone off from an Exit not yet found.", "lock.unrevealed") if lost & hidden else None

    verdicts = {room: _plain_objection(play, room) or cuts_off(room) for room in house}
    possible = [room for room, objection in verdicts.items() if objection is None]
    first = [room for room in possible if is_exhausted(play, room) or is_starting(play, room)]
    for room in possible:
        if first and room not in first:
            verdicts[room] = "Exhausted and Starting Rooms must be locked first.", "lock.first-tier"
        elif not first and offers_key(play, room):
            verdicts[room] = "A Room with a Key on offer cannot be locked.", "lock.second-tier"
    return verdicts


class Lock(Decision, frozen=True, tag="halls.lock"):
    """A player locks a Room for each Key found, and two on dying (6.4, 6.5, 6.6)."""

    seat: int

    def _tokens(self, play: Play) -> list[str]:
        return play.copies(f"roles:{self.seat}", "locked")

    def applies(self, play: Play) -> bool:
        return bool(self._tokens(play))

    def _options(self, play: Play) -> list[Option]:
        house, token, options = House(play), self._tokens(play)[-1], []
        for room, objection in objections(play, house).items():
            why, rule = objection or ("", "")
            label = f"Lock {room_name(play, room)}"
            options.append(Option(house.label(room), label, Gesture(token, room), why_not=why, rule=rule))
        return options

    def ask(self, play: Play) -> Prompt:
        legal = tuple(option for option in self._options(play) if not option.why_not)
        return Prompt(self.seat, "You must lock a Room. *Drag your {lock} token to a lit Room, or click one.*", legal)

    def forbid(self, play: Play) -> list[Option]:
        return [option for option in self._options(play) if option.why_not]

    def run(self, play: Play) -> Steps:
        play.move(self._tokens(play)[-1], "supply:locked")
        play.say(f"{play.name(self.seat)} has no Room that may be locked.")
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        room = House(play).labelled(option)
        name = room_name(play, room)
        clear_tokens(play, room, "exhausted")
        if not is_starting(play, room):  # A Starting Room has no back.
            play.flip(room, False)
        play.move(self._tokens(play)[-1], room, spot="door")
        play.say(f"{play.name(self.seat)} locks {name}.", "lock")
        return ()
