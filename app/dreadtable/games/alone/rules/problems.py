"""What hands may have done to the table that the referee cannot work with."""

from dreadtable.games.alone.rules import hero, marks, missions
from dreadtable.games.alone.rules.board.hidden_map import MAP, map_of, role_of
from dreadtable.protocol.view import Problem
from dreadtable.referee.play import Play


def problems(play: Play) -> list[Problem]:
    the_map, found = map_of(play), []
    if not hero.card(play):
        found.append("The Hero's sheet has no character card.")
    if not hero.has_markers(play):
        found.append("The Hero's sheet needs its Life, Self Control and Round markers.")
    if not play.of_kind(missions.FINAL, "mission"):
        found.append("There is no Final Mission.")
    if len(the_map.things["hero"]) > 1 or (marks.ROUND.get(play) and not the_map.hero):
        found.append("The Map behind the screen needs one Hero's figure.")
    if sum(role_of(piece) == "tile" for piece in play.inside(MAP)) != len(the_map.tiles):
        found.append("A tile of the Map behind the screen lies on another, or off its sheet.")
    return [Problem(text) for text in found]
