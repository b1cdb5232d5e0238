"""Rummaging for Items."""

import pytest

from tests.games.coma_ward.scene import FAIL, PASS, START, scene

PRINTED = ("b-n2", "b-s3", "1-n3", "1-s3", "2-n2", "2-s3", "3-n3", "3-s2")


@pytest.mark.rule("rummage.where")
@pytest.mark.parametrize("at", ["1-s3", "1-n3", "3-n3", "b-n2", "2-n1"])
def test_tiles_and_printed_rooms_can_be_rummaged(at):
    assert scene(at, lay="room-bare@2-n1").do("rummage", *PASS).items() == ["fork"]


@pytest.mark.rule("rummage.where")
@pytest.mark.parametrize("at", ["2-h3", "2-stairs", "2-elevator"])
def test_the_hallway_cannot(at):
    assert scene(at).refusal("rummage") == "rummage.where"


@pytest.mark.rule("rummage.check", "rummage.mark")
def test_a_failed_rummage_hallucinates_and_leaves_no_mark():
    table = scene().do("rummage 1", *FAIL)
    assert (table.rolled, table.items(), table.terror(), table.where("pill-ann")) == (5, [], 4, [])
    assert "rummage" in table.do("end").options


@pytest.mark.rule("rummage.check", "rummage.mark")
def test_a_passed_rummage_draws_and_bars_only_that_player():
    table = scene().do("rummage", *PASS)
    assert (table.items(), table.terror(), table.where("pill-ann")) == (["fork"], 3, [START])
    assert "rummage" in table.options
    assert table.do("end").refusal("rummage") == "rummage.mark"


@pytest.mark.rule("rummage.mark")
def test_by_house_rule_a_rummage_bars_everyone():
    table = scene(rummage="everyone").do("rummage", *PASS)
    assert (table.where("rummaged"), table.refusal("rummage")) == ([START], "rummage.mark")


@pytest.mark.rule("rummage.mark")
def test_revealing_leaves_no_mark():
    assert "rummage" in scene().do("move:2-s2 end", *PASS).options


@pytest.mark.rule("rummage.mark")
@pytest.mark.parametrize(("tiles_left", "cleared"), [(False, True), (True, False)])
def test_marks_clear_when_nothing_is_left_to_search(tiles_left, cleared):
    table = scene(lay=" ".join(f"rummaged@{at}" for at in PRINTED if at != START), rummage="everyone")
    if not tiles_left:
        table.mode("sandbox")
        for tile in table.pieces("deck:room"):
            table.edit("move", piece=tile["id"], to="box")
        table.arrange()
    table.do("rummage", *PASS)
    assert ("rummage" in table.options) == cleared


@pytest.mark.rule("rummage.mark", "room.first-time")
def test_clearing_the_rummage_marks_leaves_the_first_time_marks():
    table = scene(lay="room-first@2-s2", rummage="everyone").do("move:2-s2").mode("sandbox")
    table.edit("draw", place="deck:room", to="box", count=table.count("deck:room"))
    table.arrange(lay=" ".join(f"rummaged@{at}" for at in (*PRINTED, "2-s2")))
    assert (table.where("rummaged"), table.where("pill-ann")) == ([], ["2-s2"])
