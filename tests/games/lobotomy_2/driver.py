"""The computer's own choice, for tests that play through the API."""

from dreadtable.referee import computer


def choose(game):
    """The id of an option of the current prompt."""
    sitting = game._sitting
    return computer.think(sitting, sitting.prompt.seat, "smart").choice.option
