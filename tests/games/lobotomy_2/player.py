"""The computer's own choice, for tests that play through the API."""

from dreadtable.referee import computer


def choose(game):
    """The id of an option of the current prompt."""
    match = game._match
    return computer.think(match, match.prompt.seat, "smart").choice.option
