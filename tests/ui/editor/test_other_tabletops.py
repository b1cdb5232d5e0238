"""An imported game, handled at the table."""

import pytest

from tests import boxes
from tests.boxes import BLUE, GREEN, RED, picture, zipped
from tests.importers.imported import Imported


def marked_module(path):
    """Its discard pile is a marker the size of a card, on the board."""
    cards = (boxes.vassal_slot(name, image="card.png", tag="CardSlot") for name in "AB")
    place = boxes.vassal_map(
        [boxes.vassal_board("Field", image="board.png")],
        boxes.vassal_deck("Deck", *cards, x=150, y=150),
        boxes.vassal_stack(boxes.vassal_slot("Discard", image="marker.png"), x=500, y=400),
    )
    files = {"board": picture(GREEN, (800, 600)), "card": picture(BLUE, (140, 200)), "marker": picture(RED, (130, 200))}
    build = boxes.vassal_element("GameModule", place)
    return zipped(path, {"buildFile": build, **{f"images/{name}.png": data for name, data in files.items()}})


def module_with_discard_on_board(path):
    return boxes.padded_module(path, "3.7.0")


@pytest.mark.parametrize("make", [boxes.padded_module, module_with_discard_on_board, marked_module])
def test_a_card_dropped_on_a_discard_pile_lies_on_top(sit, tmp_path, make):
    person = sit(Imported(make(tmp_path / "a.vmod")).match)
    person.rest()
    discard = person.table.by_id["discard"].rect.center
    person.drag(person.table.by_id["pile"].at, discard)
    person.rest()
    assert next(iter(person.table.under(discard))).piece.kind == "deck-deck"
