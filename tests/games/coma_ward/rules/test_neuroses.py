"""Neurosis and Adrenaline."""

import pytest

from tests.games.coma_ward.scene import roll, scene


def edgy(**how):
    return scene(neurosis_1="edgy", **how)


@pytest.mark.rule("neurosis.tier")
@pytest.mark.parametrize(("terror", "after"), [(3, (4, 3)), (4, (3, 3)), (6, (3, 5)), (7, (3, 4))])
def test_terror_picks_the_ability(terror, after):
    table = edgy(terror=terror, health=3).do("neurosis")
    assert (table.health(), table.terror()) == after


@pytest.mark.rule("neurosis.tier")
def test_the_ability_is_free_once_a_turn():
    table = edgy(health=2).do("neurosis")
    assert (table.refusal("neurosis"), "rummage" in table.options) == ("neurosis.tier", True)
    assert table.do("end end neurosis").health() == 4


@pytest.mark.rule("neurosis.end-check")
@pytest.mark.parametrize(("at", "terror", "health"), [("2-h2", 3, 4), ("2-h2", 7, 2), ("2-n2", 3, 5), ("b-h1", 3, 4)])
def test_a_met_condition_fires_as_ones_own_turn_ends_before_isolation(at, terror, health):
    assert edgy(at=at, terror=terror).do("end end").health() == health


@pytest.mark.rule("neurosis.end-check", "turn.end")
def test_the_condition_is_tested_after_items():
    assert edgy(at="2-h2", items="shroud").do("end").health() == 3


@pytest.mark.rule("neurosis.adrenaline")
@pytest.mark.parametrize(("terror", "dice"), [(3, 3), (4, 4), (7, 5)])
def test_adrenaline_grows_with_terror(terror, dice):
    assert edgy(terror=terror).do("attack:2", *roll(0, 6)).rolled == dice


@pytest.mark.rule("neurosis.adrenaline")
def test_adrenaline_helps_only_checks_of_its_statistic():
    assert edgy(terror=7).do("rummage", *roll(0, 6)).rolled == 3
    table = scene("2-h1,2-h1", neurosis_2="eve").do("attack:2 dodge", *roll(0, 11))
    assert (table.defence, table.refusal("move:2-h6")) == (8, "move.allowance")


@pytest.mark.rule("neurosis.flip")
def test_the_strip_may_be_flipped_at_nought_and_stays_flipped():
    assert edgy(terror=1).refusal("flip") == "neurosis.flip"
    table = edgy(terror=0, items="chilli", health=3)
    assert table.pieces("neurosis:1")[0]["up"]
    assert "flip" not in table.do("flip").options
    table.do("use:chilli neurosis attack:2", *roll(0, 6))
    assert (table.pieces("neurosis:1")[0]["up"], table.health(), table.rolled) == (False, 5, 4)
