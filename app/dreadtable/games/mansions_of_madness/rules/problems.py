"""What hands may have done to the table that the referee cannot work with."""

from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, rooms
from dreadtable.games.mansions_of_madness.rules.story import objectives
from dreadtable.protocol.view import Problem
from dreadtable.referee.play import Play
from dreadtable.table.maps.board_map import map_of


def problems(play: Play) -> list[Problem]:
    found = [Problem("Two tiles overlap.", (tile,)) for tile in map_of(play).overlapping]
    if not rooms.start(play):
        found.append(Problem("The story's start space is not on the table."))
    if marks.SEEDED.get(play) and not objectives.card(play):
        found.append(Problem("The keeper has no Objective card."))
    figures = {who: investigators.figure(play, who) for who in investigators.players(play)}
    for who, figure in figures.items():
        shown, name = (figure,) if figure in play.pieces else (), investigators.called(play, who)
        chosen = len(play.of_kind(f"traits:{who}", "trait")) >= 2  # Until then it has not come in.
        if figure and list(figures.values()).count(figure) > 1:
            found.append(Problem(f"Two players have {name}'s card.", shown))
        elif figure and chosen and not investigators.is_out(play, who) and not investigators.space(play, who):
            found.append(Problem(f"{name}'s figure is not in the house.", shown))
    return found
