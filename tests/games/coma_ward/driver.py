"""Players who seek their goals. They keep nothing between calls, so they can take up any game at any prompt.

`patient.py` has the Prologue and what every Phenomenon shares, and `goals.py` a player for each envelope.
"""

from dreadtable.games.coma_ward import envelope
from tests.games.coma_ward.goals import PLAYERS
from tests.games.coma_ward.patient import Searcher

MOST_ANSWERS = 5000


def choose(game, aim=""):
    """The id of an option of the current prompt.

    `aim` is an ending, such as `nobody` or `envelope-3/nobody`. All seats then work for it, and may read hidden cards.
    """
    play = game._sitting.play()
    kind = PLAYERS[envelope.phenomenon(play).mechanism] if play.word("phase") == "phenomenon" else Searcher
    return kind(game._sitting, play, aim.rpartition("/")[2]).answer()


def play_on(game, aim="", dice=None, until=lambda game: False):
    """To the end, or `until`. `dice(game, option)` gives the results for each answer; without it, they are honest."""
    for _ in range(MOST_ANSWERS):
        if not game._sitting.prompt or until(game):
            return game
        option = choose(game, aim)
        if dice:
            game._sitting.dice[:] = dice(game, option)
        game.answer(option)
    raise AssertionError("The game did not end.")


def is_opened(game):
    return game._sitting.play().word("phase") == "phenomenon"
