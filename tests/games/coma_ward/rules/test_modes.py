"""Enforce, Advise and Sandbox."""

import pytest

import dreadtable
from tests.games.coma_ward.scene import FAIL, PASS, START, phenomenon, roll, scene

HIT = (*roll(1, 3), *roll(0, 6))


def advised(*position, **how):
    return scene(*position, mode="advise", **how)


def test_enforce_takes_neither_anyway_nor_hand_edits():
    table = scene()
    with pytest.raises(dreadtable.Refused) as refused:
        table.do("move:b-h6", anyway=True)
    assert refused.value.rule == "move.allowance"
    with pytest.raises(dreadtable.Refused):
        table.edit("count", piece="health-slider#1", value=1)
    assert (table.at(), table.health()) == (START, 5)


def test_advise_refuses_until_told_anyway_and_then_charges_the_moves():
    table = advised("2-stairs")
    assert table.refusal("move:2-h6") == "move.allowance"
    table.do("move:2-h6", anyway=True)
    assert (table.at(), table.mark("spent"), table.offered("move:")) == ("2-h6", 6, set())
    assert "rummage" in table.do("end").options


def test_advise_walks_through_a_lock():
    table = advised("2-h4", lay="lock@2-s3").do("move:2-s3", anyway=True)
    assert (table.at(), table.mark("spent"), table.where("lock")) == ("2-s3", 1, ["2-s3"])


def test_advise_reveals_out_of_reach():
    table = advised().do("move:b-n4", *PASS, anyway=True)
    assert (table.where("plain"), table.items(), table.asked) == (["b-n4"], ["fork"], ("turn", 2))


def test_advise_reveals_a_second_room():
    table = advised("2-h1", sees="rush", room="bare plain").do("move:2-n1 1", *FAIL).do("move:2-s1", *PASS, anyway=True)
    assert (table.where("bare|plain"), table.items()) == (["2-n1", "2-s1"], ["fork"])


@pytest.mark.parametrize(("at", "lay"), [("2-h2", ""), (START, "pill-ann@2-n2")])
def test_advise_rummages_anywhere_for_the_main_action(at, lay):
    table = advised(at, lay=lay).do("rummage", *PASS, anyway=True)
    assert (table.items(), table.asked) == (["fork"], ("turn", 2))


def test_advise_attacks_from_afar():
    table = advised("2-h1,2-h6").do("attack:2 dodge", *HIT, anyway=True)
    assert (table.health(2), table.at(), table.asked) == (4, "2-h1", ("turn", 2))


def test_advise_robs_the_empty_handed_of_nothing():
    table = advised().do("steal:2 dodge", *HIT, anyway=True)
    assert (table.items(), table.health(2), table.asked) == ([], 5, ("turn", 2))


def test_advise_wields_three_hands_worth():
    table = advised(items="broom knife pipe").do("attack:2 broom+knife dodge", *roll(1, 8), *roll(0, 6), anyway=True)
    assert (table.rolled, table.health(2)) == (8, 1)


def test_advise_takes_a_second_main_action():
    table = advised(after="yes").do("rummage attack:2 dodge", *PASS, *roll(1, 4), *roll(0, 6), anyway=True)
    assert (table.items(), table.health(2)) == (["fork"], 4)


def test_advise_trades_from_afar_but_still_asks():
    table = advised("2-h1,b-h1", items="tea").do("trade:2 toggle:tea offer", anyway=True)
    assert table.asked == ("consent", 2)
    assert table.do("yes").items(2) == ["tea"]


def test_advise_repeats_the_ability_flips_early_and_wastes_a_pill():
    table = advised(items="pill").do("neurosis neurosis flip use:pill", anyway=True)
    assert (table.terror(), table.pieces("neurosis:1")[0]["up"]) == (1, False)
    assert (table.health(), table.contents("discard:item")) == (5, ["pill"])


def test_advise_rides_without_moves():
    table = advised("2-h3").do("move:2-elevator").do("elevator move:b-elevator", 6, anyway=True)
    assert (table.at(), table.mark("spent")) == ("b-elevator", 5)


def test_advise_takes_edits_in_mid_turn():
    table = advised().edit("count", piece="terror-slider#1", value=6)
    assert table.do("rummage", *roll(0, 5)).rolled == 3


def test_sandbox_asks_nothing_and_edits_trigger_no_rules():
    table = scene(lay="room-first@2-s2").mode("sandbox").edit("move", piece="patient-ann", to="room-first")
    assert table.prompt is None
    assert (table.mode("enforce").at(), table.terror(), table.asked) == ("2-s2", 3, ("turn", 1))


@pytest.mark.parametrize(("restart", "reach"), [(False, 2), (True, 5)])
def test_continuing_keeps_the_moves_spent_and_restarting_returns_them(restart, reach):
    table = scene("2-stairs").do("move:2-h3").mode("sandbox").edit("move", piece="patient-ann", to="space-b-h1")
    table.mode("enforce", restart=restart)
    assert f"b-h{reach}" in table.offered("move:")
    assert table.refusal(f"move:b-h{reach + 1}") == "move.allowance"


def test_a_fight_continues_with_what_was_edited():
    table = scene().do("attack:2", *roll(1, 3)).mode("sandbox").put("item-axe", "items:2").mode("enforce")
    assert table.asked == ("respond", 2)
    assert (table.do("counter", *roll(2, 6)).defence, table.health()) == (6, 2)


def test_restarting_abandons_a_fight():
    table = scene().do("attack:2", *roll(3, 3)).mode("sandbox").mode("enforce", restart=True)
    assert (table.asked, table.health(2), "rummage" in table.options) == (("turn", 1), 5, True)


def test_a_tile_laid_by_hand_is_a_room():
    table = scene().mode("sandbox").lay("room-rest@2-s2").mode("enforce").do("move:2-s2")
    assert (table.terror(), table.rolled, "rummage" in table.options) == (2, 0, True)


def test_a_lost_figure_is_a_problem_until_it_is_put_back():
    table = scene().mode("sandbox").edit("move", piece="patient-ann", to="board", x=-900, y=-900).mode("enforce")
    assert table.view()["problems"]
    assert table.prompt is None
    assert table.edit("move", piece="patient-ann", to="space-2-h1").asked == ("turn", 1)


def test_a_phenomenon_continues_in_its_round():
    table = phenomenon().do("end end end").mode("sandbox").mode("enforce", restart=True)
    assert (table.mark("round"), table.asked, len(table.where("envelope-3-band"))) == (2, ("turn", 1), 1)
