"""Revealing a Room (Revealing New Rooms)."""

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.rules import hospital, marks, players
from dreadtable.games.coma_ward.rules.searching import room_effects
from dreadtable.games.coma_ward.rules.searching.focus_check import FocusCheck
from dreadtable.games.coma_ward.rules.searching.room_effects import EndMoveOnRoom
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.layout import BOX


def lay(play: Play, tile: str, space: str) -> None:
    """Places a Room Card on a space, under whatever is there. One that it replaces leaves the game."""
    riders = [
        rider for rider in play.places.get(hospital.surface(play, space), ()) if play.component(rider).kind != "door"
    ]
    old = hospital.tile(play, space)
    play.move(tile, space, spot="room")
    play.flip(tile, True)
    for rider in riders:
        play.move(rider, tile)
    if old:
        marks.SWAPPED_ROOMS.add(play, play.pieces[old].component)
        play.move(old, BOX)


def turn_up(play: Play, who: int, tile: str, told: str) -> list[Step]:
    """A Room's effects for when it is revealed are resolved immediately (Revealing New Rooms)."""
    lay(play, tile, space := players.space(play, who))
    play.ran(play.pieces[tile].component)
    play.say(f"{told} {stock.called(play, tile)}.", "draw", about=[tile])
    room = hospital.room(play, space)
    return room_effects.resolve(play, who, room.revealed if room else ())


class RevealRoom(Step, frozen=True, tag="coma.reveal"):
    """A Room Card is drawn and placed on the empty space. Its reveal effects come first, then a Focus Check, and last
    its effects for ending a Move there (Revealing New Rooms).
    """

    who: int

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play) and hospital.is_empty(play, players.space(play, self.who))

    def run(self, play: Play) -> Steps:
        tile = play.of_kind("deck:room", "room")[-1].id
        players.note_deed(play, self.who, "reveal")
        steps = turn_up(play, self.who, tile, f"{play.name(self.who)} reveals")
        return [*steps, FocusCheck(self.who), EndMoveOnRoom(self.who, players.space(play, self.who))]
