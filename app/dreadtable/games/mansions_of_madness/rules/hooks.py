"""What a low rule needs of a higher one. `game.py` supplies it, so that neither imports the other."""

from typing import NamedTuple

from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step


class Hooks(NamedTuple):
    review: Step  # checks for deaths, the hand limit and a win. Each of those leads to card effects, which need it


def review(play: Play) -> Step:
    """The step to follow anything that changes the table."""
    assert isinstance(play.hooks, Hooks)
    return play.hooks.review
