import pytest
from pygame import Rect

from dreadtable import matches
from dreadtable.art import sprites
from dreadtable.art.faces import cards
from dreadtable.art.pieces import Sprite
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
def enlarged(monkeypatch):
    """Each card that is drawn large to be read, as its look and where it lay."""
    drawn, looks, soon, draw = [], {}, sprites.Sprites.soon, Sprite.draw

    def noted(self, look, k):
        sprite = soon(self, look, k)
        if look.form == "enlarged":
            looks[sprite.surface] = look, cards.ENLARGED[0] * k, cards.ENLARGED[1] * k
        return sprite

    def watched(sprite, target, at):
        if sprite.surface in looks:
            look, *size = looks[sprite.surface]
            drawn.append((look, Rect(0, 0, *size).move_to(center=at)))
        draw(sprite, target, at)

    monkeypatch.setattr(sprites.Sprites, "soon", noted)
    monkeypatch.setattr(Sprite, "draw", watched)
    return drawn


@pytest.fixture
def sandbox(sit):
    return sit(mode="sandbox")


@pytest.fixture
def empty(sit):
    return sit(empty=True)
