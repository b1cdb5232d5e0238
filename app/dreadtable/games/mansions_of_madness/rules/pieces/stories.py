"""The story that is being played."""

from dreadtable.games.mansions_of_madness.pack.content import Story, content
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.referee.play import Play


def story(play: Play) -> Story:
    name = marks.STORY.get(play) or play.setup.scenario
    return next(each for each in content(play).stories if each.id == name)
