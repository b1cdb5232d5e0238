"""Card effects on Rooms: Gifts, revealing, exhausting, restocking and locking, and putting the Killer in one."""

from collections.abc import Callable

from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.halls_of_horror.pack.content import Effect
from dreadtable.games.halls_of_horror.rules import killer, staging
from dreadtable.games.halls_of_horror.rules.ceremony.card_effects import Cause
from dreadtable.games.halls_of_horror.rules.locking import Lock
from dreadtable.games.halls_of_horror.rules.participants import owe_locks
from dreadtable.games.halls_of_horror.rules.rooms import (
    House,
    covers,
    exhaust,
    has_lock,
    is_empty,
    is_exhausted,
    is_exit,
    is_revealed,
    is_shut,
    offers_key,
    printed,
    room_name,
)
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps

Objection = Callable[[Play, str], str]  # why a Room cannot be picked; empty if it can
NOT_EMPTY = "It needs an empty Room: no figure, body or Gift."


def _on_room(
    task: str,
    label: str,
    objection: Objection,
    change: Callable[[Play, str, str], None],
    dragged: Callable[[Play], str] | None = None,
    repeats: bool = True,
) -> TargetedVerb[Effect, Cause]:
    """`change` is given the player's name and the Room. `dragged` is the piece that goes there, if any is left."""

    def options(play: Play) -> list[Option]:
        piece = dragged(play) if dragged else ""
        if dragged and not piece:
            return []
        house = House(play)
        return [
            Option(
                house.label(room),
                f"{label} {room_name(play, room)}",
                Gesture(piece, room) if piece else Gesture(room),
                why_not="That Room is locked." if has_lock(play, room) else objection(play, room),
                rule="mc.order",
            )
            for room in house
        ]

    def hit(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
        change(play, play.name(cause.host), House(play).labelled(option))
        return ()

    return TargetedVerb(
        task,
        targets=lambda play, effect, cause: [option for option in options(play) if not option.why_not],
        barred=lambda play, effect, cause: [option for option in options(play) if option.why_not],
        hit=hit,
        repeats=repeats,
    )


def _is_searchable(play: Play, room: str) -> bool:
    return is_revealed(play, room) and not is_exhausted(play, room) and not is_exit(play, room)


def _why_not_gift(play: Play, room: str) -> str:
    return "" if is_empty(play, room) else NOT_EMPTY


def _next_gift(play: Play) -> str:
    return play.places.get("supply:gift", ("",))[-1]


def _leave_gift(play: Play, player: str, room: str) -> None:
    play.move(_next_gift(play), room)
    play.say(f"{player} leaves a {{gift}} Gift in {room_name(play, room)}.", "token")


def _why_not_reveal(play: Play, room: str) -> str:
    return "That Room is already explored." if is_revealed(play, room) else ""


def _reveal(play: Play, player: str, room: str) -> None:
    if not is_revealed(play, room):
        play.flip(room, True)
        play.tag(room, "unvisited")  # Its trap still waits for the first to enter.
    play.say(f"{player} reveals {room_name(play, room)}.", "reveal")


def _why_not_exhaust(play: Play, room: str) -> str:
    if not is_empty(play, room):
        return NOT_EMPTY
    if not _is_searchable(play, room) or offers_key(play, room):
        return "It needs a Room that can be Searched, with no Key on offer."
    return ""


def _exhaust(play: Play, player: str, room: str) -> None:
    exhaust(play, room)


def _why_not_restock(play: Play, room: str) -> str:
    if _is_searchable(play, room) and printed(play, room).kind == "search" and covers(play, room):
        return ""
    return "It needs a Room that can still be Searched and has a spent reward."


def _restock(play: Play, player: str, room: str) -> None:
    if covered := covers(play, room):
        play.move(covered[min(covered)], "supply:exhausted")
    play.say(f"{player} restocks {room_name(play, room)}.", "token")


def _why_not_place_killer(play: Play, room: str) -> str:
    if not is_empty(play, room):
        return NOT_EMPTY
    return killer.why_not_move(play) or ("He is shut in." if is_shut(play, killer.room(play)) else "")


def _place_killer(play: Play, player: str, room: str) -> None:
    play.move("killer", room)
    play.say(
        f"{killer.NAME} steps out of the wall in {room_name(play, room)}.",
        "stalk",
        moment=staging.killer_appears(play, "ambush", "Out of the wall"),
    )


def lock(play: Play, effect: Effect, cause: Cause) -> Steps:
    """A card's locks are placed at once, by the usual rules (6.6)."""
    waiting = len(play.copies(f"roles:{cause.host}", "locked"))
    owe_locks(play, cause.host, effect.amount)
    return [Lock(cause.host)] * (len(play.copies(f"roles:{cause.host}", "locked")) - waiting)


GIFT = _on_room(
    "*Drag a {gift} Gift from the supply to a lit Room, or click one.*",
    "Leave a Gift in",
    _why_not_gift,
    _leave_gift,
    _next_gift,
)
REVEAL = _on_room("*Click a lit Room* to reveal it.", "Reveal", _why_not_reveal, _reveal)
EXHAUST = _on_room("*Click a lit Room* to exhaust it.", "Exhaust", _why_not_exhaust, _exhaust)
RESTOCK = _on_room("*Click a lit Room* to uncover its leftmost spent reward.", "Restock", _why_not_restock, _restock)
PLACE_KILLER = _on_room(
    "He knows the hidden ways. *Drag the Killer to a lit Room.*",
    "Send the Killer to",
    _why_not_place_killer,
    _place_killer,
    lambda play: "killer",
    repeats=False,
)
