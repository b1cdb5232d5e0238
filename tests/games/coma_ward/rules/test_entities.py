"""Entity Cards."""

import pytest

from tests.games.coma_ward.scene import PASS, brink, phenomenon, roll
from tests.games.coma_ward.ward import Ward

HIT = (*roll(1, 3), *roll(0, 6))


def haunted():
    """Seat 1's turn in a Phenomenon. Seat 3 is an Entity who can give 1 Terror, and has not done so."""
    table = phenomenon(seats=3).arrange(at="2-h1,2-h2", items=",,mould", health=",,1").do("use:mould")
    while table.kind == "entity":
        table.do("pass")
    assert table.asked == ("turn", 1)
    return table


@pytest.mark.rule("entity.when")
def test_the_prologues_dead_become_entities_only_with_the_phenomenon():
    table = brink(seats=3, health="5,1").do("attack:2 dodge", *roll(1, 3), *roll(0, 3))
    assert (table.items(2), table.asked) == ([], ("turn", 3))
    table.do("rummage", *PASS)
    assert [[card["kind"] for card in table.pieces(f"items:{seat}")] for seat in (1, 2, 3)] == [[], ["entity"], []]


@pytest.mark.rule("entity.timing", "example.entity")
def test_an_entity_acts_after_a_move_and_before_the_main_action():
    table = haunted().do("move:2-h2")
    assert (table.at(), table.asked) == ("2-h2", ("entity", 3))
    table.do("use 1")
    assert (table.terror(), table.asked) == (4, ("turn", 1))
    assert "attack:2" in table.options


@pytest.mark.rule("entity.timing")
def test_a_whole_fight_is_one_action():
    table = haunted().do("move:2-h2 pass attack:2 dodge", *HIT)
    assert (table.health(2), table.asked) == (4, ("entity", 3))


@pytest.mark.rule("entity.timing")
def test_an_entity_acts_once_a_round():
    table = haunted().do("move:2-h2 use 2 move:2-h3 end move:2-h3")
    assert table.asked == ("turn", 2)
    assert table.do("end move:2-h4").asked == ("entity", 3)


@pytest.mark.rule("entity.timing")
@pytest.mark.parametrize(("wait", "then"), [("turn", "entity"), ("round", "turn")])
def test_an_entity_may_wait_out_the_turn_or_the_round(wait, then):
    table = haunted().do(f"move:2-h2 {wait} move:2-h3")
    assert table.asked == ("turn", 1)
    assert table.do("end move:2-h3").kind == then


@pytest.mark.rule("entity.timing")
def test_entities_are_asked_leftward_from_the_active_seat():
    table = phenomenon(seats=4).arrange(items="chilli,,,mould", health="1,,,1", terror=10)
    while table.asked != ("turn", 2):
        table.do("pass" if table.kind == "entity" else f"use:{table.items(table.asked[1])[0]}")
    assert table.do("move:2-h2").asked == ("entity", 4)
    assert table.do("pass").asked == ("entity", 1)


@pytest.mark.rule("entity.timing")
def test_an_entity_acts_between_a_move_and_the_reveal():
    table = haunted().do("move:2-n1")
    assert (table.asked, table.at(), table.where("plain")) == (("entity", 3), "2-n1", [])
    assert (table.do("use 1", *roll(3, 4)).rolled, table.where("plain")) == (4, ["2-n1"])


@pytest.mark.rule("entity.when")
def test_some_phenomena_have_no_entities():
    assert not Ward(12, 3).set(1, health=0).play.of_kind("items:1", "entity")


@pytest.mark.rule("phenomenon.win")
@pytest.mark.parametrize(("backed", "winners"), [(1, [1, 3]), (2, [1])])
def test_an_entity_shares_only_the_win_of_the_player_that_it_backs(backed, winners):
    table = phenomenon(seats=3).mode("sandbox").put("envelope-3-band", "items:1")
    table.arrange(items=",,mould", health=",,1", entity="gambler").do(f"use:mould use {backed}")
    assert table.do("end end end").ending == ("envelope-3/discharged", winners)
