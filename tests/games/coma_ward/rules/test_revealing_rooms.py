"""Revealing New Rooms, and Room Effects."""

import pytest

from tests.games.coma_ward.scene import FAIL, PASS, START, roll, scene


@pytest.mark.rule("reveal.slot")
def test_stopping_on_a_slot_reveals_the_top_tile():
    table = scene(room="bare")
    tiles = table.count("deck:room")
    table.do("move:2-s2", *PASS)
    assert (table.where("bare"), table.count("deck:room")) == (["2-s2"], tiles - 1)
    assert "patient-ann" in table.contents("room-bare")


@pytest.mark.rule("reveal.slot")
def test_a_known_room_is_not_revealed_again():
    table = scene(lay="room-shock@2-s2").do("move:2-s2")
    assert (table.asked, table.terror(), table.rolled, table.where("plain")) == (("turn", 1), 3, 0, [])


@pytest.mark.rule("reveal.ends-move")
def test_revealing_loses_the_unspent_moves_even_when_free_actions_may_follow():
    table = scene("2-h2", after="yes").do("move:2-s2", *PASS)
    assert table.asked == ("turn", 1)
    assert not table.offered("move:")


@pytest.mark.rule("reveal.order")
def test_the_reveal_effect_comes_before_the_focus_check():
    table = scene(room="shock").do("move:2-s2", *roll(0, 5))
    assert (table.terror(), table.rolled) == (6, 3)


@pytest.mark.rule("reveal.pass")
def test_three_successes_on_revealing_find_an_item():
    table = scene(draws="tea knife").do("move:2-s2", *PASS)
    assert (table.items(), table.terror(), table.count("discard:hallucination")) == (["tea"], 3, 0)


@pytest.mark.rule("reveal.fail")
@pytest.mark.parametrize("hits", [0, 2])
def test_fewer_bring_a_hallucination(hits):
    table = scene().do("move:2-s2 1", *roll(hits, 5))
    assert (table.items(), table.terror(), table.count("discard:hallucination")) == ([], 4, 1)


@pytest.mark.rule("reveal.stay-effect")
def test_the_end_of_move_effect_follows_the_check():
    table = scene(room="rest").do("move:2-s2", *PASS)
    assert (table.rolled, table.terror()) == (5, 2)


@pytest.mark.rule("reveal.stay-effect")
def test_a_player_carried_off_misses_the_end_of_move_effect():
    table = scene(f"{START},1-s3", room="rest", sees="fall").do("move:2-s2 1", *FAIL)
    assert (table.at(), table.terror()) == ("1-s3", 3)


@pytest.mark.rule("reveal.once")
def test_moves_from_a_hallucination_reveal_nothing():
    table = scene("2-h1", sees="rush").do("move:2-n1 1", *FAIL)
    assert table.refusal("move:2-s1") == "reveal.once"
    assert table.refusal("move:2-h4") == "move.allowance"
    assert table.do("move:2-h3").at() == "2-h3"


@pytest.mark.rule("room.first-time")
def test_a_first_time_effect_comes_once_to_each_player():
    table = scene(lay="room-first@2-s2").do("move:2-s2 end move:2-s2 end move:2-h2 move:2-s2")
    assert (table.terror(1), table.terror(2)) == (5, 5)
    assert [(at, pill["up"]) for at, pill in table.located("pill-ann")] == [("2-s2", False)]
    assert "rummage" in table.options


@pytest.mark.rule("room.hallucinated")
def test_a_hallucination_swaps_the_tile_under_what_lies_on_it():
    lay = "room-bare@2-s2 item-knife@2-s2 pill-bob@2-s2"
    table = scene("2-s2,2-s2", lay=lay, sees="warp", warps="warped").do("rummage 1", *FAIL)
    assert (table.where("warped"), table.where("knife"), table.at(1), table.at(2)) == (["2-s2"],) * 2 + ("2-s2",) * 2
    assert (table.health(1), table.health(2), table.terror(), table.where("pill-bob")) == (4, 5, 3, [])
    assert "room-bare" not in [piece["component"] for piece in table.view()["pieces"]]


@pytest.mark.rule("room.hallucinated")
def test_a_swapped_in_room_has_no_end_of_move_effect_on_its_revealer():
    table = scene(room="rest", sees="warp", warps="warped").do("move:2-s2 1", *FAIL)
    assert (table.health(), table.terror()) == (4, 3)


@pytest.mark.rule("room.hallucinated")
def test_a_printed_room_or_an_empty_deck_frightens_instead():
    table = scene(items="mushroom").do("use:mushroom")
    assert (table.terror(), table.where("twisted")) == (4, [])
    table = scene("2-s2", items="mushroom", lay="room-bare@2-s2 room-warped@b-n1 room-twisted@b-s1").do("use:mushroom")
    assert (table.terror(), table.where("bare")) == (4, ["2-s2"])


@pytest.mark.rule("reveal.stay-effect", "hallucination.choice")
@pytest.mark.parametrize(
    ("answers", "terror"), [("stay", 5), ("move:2-h3", 3), ("move:2-h1 stay", 3), ("move:2-h1 move:2-n1 stay", 5)]
)
def test_a_hallucinations_moves_come_before_the_rooms_effect(answers, terror):
    table = scene("2-h1,2-h1", room="first", sees="rush").do("move:2-n1 1", *FAIL)
    assert (table.asked, table.terror()) == (("extra-moves", 1), 3)
    assert (table.do(answers).terror(), table.asked) == (terror, ("turn", 2))


@pytest.mark.rule("hallucination.choice", "move.elevator")
def test_a_hallucinations_moves_may_call_the_elevator():
    table = scene("2-h6", sees="rush").do("move:2-n4 1 move:2-elevator elevator move:b-elevator", *FAIL, 6)
    assert (table.at(), table.asked) == ("b-elevator", ("turn", 2))


@pytest.mark.rule("reveal.slot")
def test_with_no_tile_left_a_slot_is_closed():
    table = scene().mode("sandbox")
    table.edit("draw", place="deck:room", to="box", count=table.count("deck:room"))
    assert "2-s2" not in table.arrange().offered("move:")


@pytest.mark.rule("room.first-time")
def test_a_rummage_mark_is_not_a_first_time_mark():
    assert scene(lay="room-first@2-s2 pill-ann@2-s2").do("move:2-s2").terror() == 5


@pytest.mark.rule("room.hallucinated")
def test_a_swap_clears_the_rummage_token_that_bars_everyone():
    table = scene("2-s2", items="mushroom", lay="room-bare@2-s2 rummaged@2-s2", rummage="everyone")
    assert "rummage" in table.do("use:mushroom").options
