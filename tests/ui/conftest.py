import pytest

from dreadtable import sittings
from tests.playing import GAME
from tests.ui.person import Person


@pytest.fixture
def sit():
    """Seats a Person at the menu, or at a table: a sitting, a game from the API, or a new one from arguments."""
    people = []

    def sit(game=None, size=(1280, 720), menu=False, **arguments):
        sitting = getattr(game, "_sitting", game) or (None if menu else sittings.start(GAME, **{"seed": 3} | arguments))
        people.append(Person(sitting, size))
        return people[-1]

    yield sit
    for person in people:
        person.leave()


@pytest.fixture
def sandbox(sit):
    return sit(mode="sandbox")


@pytest.fixture
def empty(sit):
    return sit(empty=True)
