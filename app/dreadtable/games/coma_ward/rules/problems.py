"""What hands can do to the table that the referee cannot work with."""

from dreadtable.games.coma_ward.pack.floor_plan import SPACES
from dreadtable.games.coma_ward.rules import hospital, players
from dreadtable.protocol.view import Problem
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOARD


def has_mat(play: Play, who: int) -> bool:
    return bool(
        players.neurosis_strip(play, who)
        and players.slider(play, who, "health")
        and players.slider(play, who, "terror")
    )


def problems(play: Play) -> list[Problem]:
    if any(space not in play.pieces or play.pieces[space].place != BOARD for space in SPACES):
        return [Problem("Part of the board is not on the table.")]
    found = []
    for who in play.seats:
        name, figure = play.name(who), players.figure(play, who)
        if not has_mat(play, who):
            found.append(Problem(f"{name}'s sheet needs its Neurosis and both sliders."))
        elif players.health(play, who) and not players.space(play, who):
            pieces = (figure,) if figure in play.pieces else ()
            found.append(Problem(f"{name} has Health, but no figure in the hospital.", pieces))
    for kind in ("room", "hallucination-room"):
        strays = (
            tile
            for tile, space in hospital.lying(play, kind).items()
            if play.pieces[tile].spot != "room" or hospital.tile(play, space) != tile
        )
        found += (Problem("A Room tile must lie squarely in a slot of its own.", (tile,)) for tile in strays)
    return found
