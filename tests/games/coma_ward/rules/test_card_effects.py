"""The choices that a card's effects leave to the player."""

import pytest

from tests.games.coma_ward.scene import PASS, phenomenon, scene


def notes(table):
    return {option["id"]: option["odds"] for option in table.prompt["options"]}


def test_an_option_that_does_nothing_may_be_chosen_but_not_a_price_that_cannot_be_paid():
    table = scene(items="soup").do("use:soup")
    assert notes(table) == {"1": "No effect", "2": ""}
    assert (table.do("1").health(), table.terror()) == (5, 3)
    assert scene(items="soup knife").do("use:soup").options == {"1", "2", "3"}


def test_a_gift_need_not_go_to_the_only_player_who_would_gain_by_it():
    table = scene(items="cake", health="5,3").do("use:cake")
    assert notes(table) == {"2": "", "1": "No effect"}
    assert table.do("1").health(2) == 3


def test_nobody_is_picked_if_nobody_would_be_affected():
    assert scene(items="cake").do("use:cake").kind == "turn"


def test_moves_given_to_a_player_out_of_turn_are_lost():
    assert scene(items="cocoa").do("use:cocoa 2").mark("extra") is None


@pytest.mark.rule("move.portal")
def test_a_cards_step_may_take_a_portal():
    table = scene("2-h1", items="mint", room="gate").do("move:2-n1 end use:mint", *PASS)
    assert table.do("1-s3").at() == "1-s3"


def test_an_envelopes_special_item_is_never_discarded():
    table = phenomenon().mode("sandbox").put("envelope-3-band", "items:2").arrange(items=",acid knife")
    assert table.do("use:acid").items(2) == ["envelope-3-band"]
