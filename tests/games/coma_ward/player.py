"""The computer's own choices, for tests that play whole games. With an `aim`, the seats conspire to bring it about."""

from dreadtable.protocol.players import SMART
from dreadtable.referee import computer
from tests.games.coma_ward.plots import Plot

MOST_ANSWERS = 5000


def choose(game, aim=""):
    """The id of an option of the current prompt. `aim` is an ending, such as `nobody` or `envelope-3/nobody`."""
    match = game._match
    plotted = Plot(match).answer(aim.rpartition("/")[2]) if aim else None
    return plotted or computer.think(match, match.prompt.seat, SMART).choice.option


def play_on(game, aim="", dice=None, until=lambda game: False):
    """To the end, or `until`. `dice(game, option)` gives the results for each answer; without it, they are honest."""
    for _ in range(MOST_ANSWERS):
        if not game._match.prompt or until(game):
            return game
        option = choose(game, aim)
        if dice:
            game._match.dice[:] = dice(game, option)
        game.answer(option)
    raise AssertionError("The game did not end.")


def is_opened(game):
    return game._match.play().word("phase") == "phenomenon"
