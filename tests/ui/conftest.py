import pytest

from dreadtable import matches
from dreadtable.art import sprites
from tests.playing import GAME, take_places
from tests.ui.person import Person


@pytest.fixture(autouse=True, scope="session")
def shared_sprites():
    """Each window would draw the same pieces afresh. An owner's picture may come and go, so is not kept."""
    draw, kept = sprites.draw_piece, {}

    def drawn(look, k):
        sprite = kept.get((look, k)) or draw(look, k)
        if not look.face.picture and sprites._weight(sprite) < 1_000_000 and len(kept) < 20_000:
            kept[look, k] = sprite
        return sprite

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sprites, "draw_piece", drawn)
        yield


@pytest.fixture
def sit():
    """Seats a Person at the menu, or at a table: a match, a game from the API, or a new one from arguments."""
    people = []

    def sit(game=None, size=(1280, 720), menu=False, countdown=None, **arguments):
        match = getattr(game, "_match", game)
        if not (match or menu):
            match = take_places(matches.start(GAME, **{"seed": 3} | arguments))
        people.append(Person(match, size, countdown))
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
