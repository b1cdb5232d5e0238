"""What hands can do to the table that the referee cannot work with."""

from collections import Counter

from msgspec.structs import replace

from dreadtable.games.halls_of_horror.rules import killer, marks
from dreadtable.games.halls_of_horror.rules.participants import (
    figure,
    holder,
    living,
    room_of,
)
from dreadtable.games.halls_of_horror.rules.rooms import (
    House,
)
from dreadtable.protocol.view import Problem
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX


def problems(play: Play) -> list[Problem]:
    house, found = House(play), []
    if not house.rooms:
        return [Problem("There is no house. In Sandbox, *Set up afresh* builds one.")]
    for cell, count in Counter(house.cells.values()).items():
        if count > 1:
            stacked = tuple(room for room in house.cells if house.cells[room] == cell)
            found.append(Problem("Two Rooms lie on the same spot. Move one aside.", stacked))
    for seat in living(play):
        if not room_of(play, seat):
            found.append(Problem(f"{play.name(seat)} is alive but not in a Room.", (figure(play, seat),)))
    if not killer.room(play) and (play.pieces["killer"].place != "wings" or marks.TURN.get(play)):
        found.append(Problem("The Killer is not in a Room.", ("killer",)))
    markers = [(f"hp#{seat}", f"{play.name(seat)}'s HP") for seat in play.seats]
    for marker, track in (*markers, ("killer-hp", "The Killer's HP"), ("rage", "The Killer's Rage")):
        if play.pieces[marker].place == BOX:
            found.append(Problem(f"{track} marker is missing.", (marker,)))
    if not holder(play, "first-player"):
        found.append(Problem("Nobody holds the First Player card.", ("first-player",)))
    for deck, label in (("ceremony", "Ceremony"), ("rewards", "Reward")):
        piles = ("ceremony", "ceremony-played") if deck == "ceremony" else ("rewards", "rewards-spent", "drawn")
        if not any(pile in play.places for pile in piles):
            found.append(Problem(f"The {label} deck has no cards."))
    boxed = " That piece is in the box (press I)."
    return [replace(p, text=p.text + boxed) if [play.pieces[n].place for n in p.pieces] == [BOX] else p for p in found]
