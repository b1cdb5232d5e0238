"""Lays out every face of every game, as it is when enlarged to be read."""

import pytest

from dreadtable.art import lettering
from dreadtable.art.brush import Brush
from dreadtable.art.faces import cards
from dreadtable.games import content_of, game_ids, rules_of
from dreadtable.table.words import literal

SMALLEST = 14  # pixels at 1920x1080


def misfits(face):
    b = Brush(1)
    width, height = cards.text_box(b, face)
    size, _ = lettering.fitted(face.text, cards.TEXT, width, height)
    if size < SMALLEST:
        yield f"{face.title}: its text is set at {size}"
    if face.flavour and lettering.fitted(literal(face.flavour), 16, *cards.FLAVOUR, "italic")[0] < 12:
        yield f"{face.title}: its flavour is too long"
    if lettering.font("title", SMALLEST + 2).size(face.title)[0] > cards.ENLARGED[0] - 44:
        yield f"{face.title}: its title is too long"


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.long
def test_every_cards_text_fits(sit, game):
    sit(menu=True)
    faces = {each.showing(up, 0) for each in rules_of(game).components(content_of(game)) for up in (True, False)}
    assert len(faces) > 50
    assert [fault for face in faces if face.text for fault in misfits(face)] == []


def test_a_card_with_too_much_text_is_caught(sit):
    sit(menu=True)
    assert list(misfits(cards.Face("card", "Essay", "Word upon word. " * 90)))
