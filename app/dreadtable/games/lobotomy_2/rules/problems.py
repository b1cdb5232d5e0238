"""What hands have done to the table that the referee cannot work with."""

from dreadtable.games.lobotomy_2.rules import characters
from dreadtable.games.lobotomy_2.rules.monster_phase import hunt_track
from dreadtable.protocol.view import Problem
from dreadtable.referee.play import Play
from dreadtable.table.maps.board_map import map_of


def problems(play: Play) -> list[Problem]:
    plan = map_of(play)
    found = [Problem("Two tiles overlap.", (tile,)) for tile in plan.overlapping]
    for who in characters.numbers(play):
        name = characters.figure(play, who)
        if characters.space(play, who) not in plan.spaces:
            found.append(
                Problem(f"{play.role_name(who)}'s figure is not on the map.", (name,) if name in play.pieces else ())
            )
    marker = play.pieces.get(hunt_track.MARKER)
    if marker is None or not marker.place.startswith("hunt:"):
        found.append(Problem("The Huntmaster is not on the Hunt track.", (marker.id,) if marker else ()))
    return found
