"""The scenario that is being played, and its map."""

from dreadtable.games.lobotomy_2.pack.content import Map, Scenario, content
from dreadtable.games.lobotomy_2.rules import marks
from dreadtable.referee.play import Play


def scenario(play: Play) -> Scenario:
    pack = content(play)
    named = pack.scenarios.get(marks.SCENARIO.get(play) or play.setup.scenario)
    return named or pack.campaign[0]


def layout_of(play: Play) -> Map:
    maps = scenario(play).maps
    return maps[marks.MAP.get(play) % len(maps)]
