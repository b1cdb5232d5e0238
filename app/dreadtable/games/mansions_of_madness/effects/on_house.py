"""Card effects on the house: fire, darkness, feature markers, barriers and puzzles."""

from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.mansions_of_madness.pack.vocabulary import STATUSES, Effect
from dreadtable.games.mansions_of_madness.rules import puzzles
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause, spaces_at
from dreadtable.games.mansions_of_madness.rules.pieces import decks, rooms
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.maps.board_map import put
from dreadtable.table.maps.house import house
from dreadtable.table.words import bold, literal

_TOLD = {
    ("place", "fire"): "{fire} Fire breaks out in",
    ("place", "darkness"): "Darkness falls on",
    ("remove", "fire"): "The fire goes out in",
    ("remove", "darkness"): "The darkness lifts from",
}


def marker_spaces(play: Play, effect: Effect, cause: Cause) -> list[str]:
    """Where a marker can be placed or removed. Fire and darkness belong to a room, which its first space stands for
    (Status Effects). Corpse markers are limited to those in the box (Component Limitations).
    """
    what, spaces = effect.what, spaces_at(play, effect.at or "here", cause)
    if what in STATUSES:
        whole = dict.fromkeys(rooms.room_of(play, space) for space in spaces)
        return [room for room in whole if bool(rooms.in_room(play, what, room)) == (effect.do == "remove")]
    if effect.do == "remove":
        return [space for space in spaces if rooms.in_space(play, what, space)]
    spent = what == "corpse" and len(rooms.markers(play, what)) >= play.kit.components[what].count
    return [] if spent else spaces


def _marker_options(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    options = []
    for space in marker_spaces(play, effect, cause):
        rest = house(play).rooms[space][1:] if effect.what in STATUSES else ()
        options.append(Option(space, literal(rooms.title(play, space)), Gesture(space), also=tuple(map(Gesture, rest))))
    return options


def _place_or_remove(play: Play, effect: Effect, cause: Cause, space: str) -> Steps:
    placing, what = effect.do == "place", effect.what
    if placing:
        rooms.place_marker(play, what, space)
    else:
        decks.discard(play, (rooms.in_room if what in STATUSES else rooms.in_space)(play, what, space)[-1])
    noun = literal(play.kit.components[what].face.title.lower())
    told = _TOLD.get((effect.do, what), f"A {noun} appears in" if placing else f"The {noun} is gone from")
    play.say(f"{told} {rooms.called(play, space)}{cause}.", "dread" if placing else "token")
    return ()


MARKER = TargetedVerb("Click a lit space.", _marker_options, _place_or_remove, repeats=True)


def _puzzle_options(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    return [Option(mat, literal(play.component(mat).face.title)) for mat in puzzles.open_mats(play)]


def _reset(play: Play, effect: Effect, cause: Cause, mat: str) -> Steps:
    """Its pieces are shuffled back into the pile, and it is set up again (Resetting a Puzzle)."""
    puzzles.deal(play, mat)
    play.say(f"{bold(play.component(mat).face.title)} is reset{cause}.", "shuffle")
    return ()


RESET_PUZZLE = TargetedVerb("Which?", _puzzle_options, _reset)


def has_barrier(play: Play, effect: Effect, cause: Cause) -> str:
    return rooms.where(play, cause.barrier)


def clear_barrier(play: Play, effect: Effect, cause: Cause) -> Steps:
    """The barrier is destroyed, or moved off the door into its own space (Hiding and Barriers)."""
    if effect.do == "smash":
        decks.discard(play, cause.barrier)
    else:
        put(play, cause.barrier, rooms.where(play, cause.barrier))
    play.say(f"The barrier is {'destroyed' if effect.do == 'smash' else 'pushed off the door'}.", "fall")
    return ()
