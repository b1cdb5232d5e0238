"""Cards that put fire, darkness and features into the house, or take them out."""

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness import decks, rooms
from dreadtable.games.mansions_of_madness.causes import Cause, as_facts, asking, spaces_at, verb
from dreadtable.games.mansions_of_madness.vocabulary import STATUSES, Effect
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.maps.house import house
from dreadtable.table.maps.site import put
from dreadtable.table.words import literal

_TOLD = {
    ("place", "fire"): "{fire} Fire breaks out in",
    ("place", "darkness"): "Darkness falls on",
    ("remove", "fire"): "The fire goes out in",
    ("remove", "darkness"): "The darkness lifts from",
}


def place(play: Play, what: str, space: str) -> None:
    put(play, play.take(what, f"supply:{what}", f"supply:{what}"), space)


def sites(play: Play, effect: Effect, cause: Cause) -> list[str]:
    """A status belongs to a room, which its first space stands for."""
    what, spaces = effect.what, spaces_at(play, effect.at or "here", cause)
    if what in STATUSES:
        whole = dict.fromkeys(rooms.room_of(play, space) for space in spaces)
        return [room for room in whole if bool(rooms.in_room(play, what, room)) == (effect.do == "remove")]
    if effect.do == "remove":
        return [space for space in spaces if rooms.in_space(play, what, space)]
    spent = what == "corpse" and len(rooms.markers(play, what)) >= play.kit.components[what].count
    return [] if spent else spaces


@verb("place", sites)
@verb("remove", sites)
def _mark(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Mark(replace(effect, amount=1), cause)] * effect.amount


class Mark(Decision, frozen=True, tag="mansions.mark"):
    automatic = True
    effect: Effect
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        options = []
        for space in sites(play, self.effect, self.cause):
            rest = house(play).rooms[space][1:] if self.effect.what in STATUSES else ()
            label = literal(rooms.title(play, space))
            options.append(Option(space, label, Gesture(space), also=tuple(map(Gesture, rest))))
        return asking(play, replace(self.effect, when=()), self.cause, "Click a lit space.", options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def choose(self, play: Play, option: str) -> Steps:
        deed, what = self.effect.do, self.effect.what
        if deed == "place":
            place(play, what, option)
        else:
            decks.discard(play, (rooms.in_room if what in STATUSES else rooms.in_space)(play, what, option)[-1])
        noun = literal(play.kit.components[what].face.title.lower())
        told = _TOLD.get((deed, what), f"A {noun} appears in" if deed == "place" else f"The {noun} is gone from")
        play.say(f"{told} {rooms.called(play, option)}{self.cause}.", "dread" if deed == "place" else "token")
        return ()
