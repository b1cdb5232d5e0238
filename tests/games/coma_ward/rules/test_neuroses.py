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


@pytest.mark.rule("neurosis.tier")
def test_the_ability_may_be_used_to_no_effect():
    assert edgy().do("neurosis").refusal("neurosis") == "neurosis.tier"


@pytest.mark.rule("neurosis.flip")
@pytest.mark.parametrize(("answer", "front"), [("flip", False), ("keep", True)])
def test_the_flip_is_offered_as_terror_reaches_nought_though_isolation_follows(answer, front):
    table = scene("b-n1", terror=1, lay="room-soothing@b-n1").do("end")
    assert table.asked == ("flip", 1)
    assert (table.do(answer).pieces("neurosis:1")[0]["up"], table.terror(), table.asked) == (front, 1, ("turn", 2))


@pytest.mark.rule("neurosis.flip")
def test_the_flip_is_offered_in_another_players_turn():
    assert scene(items="tea", terror="3,2").do("dose:2:tea yes").asked == ("flip", 2)


@pytest.mark.rule("neurosis.flip")
def test_among_free_actions_the_flip_asks_nothing_and_lasts_for_that_turn():
    table = scene(items="tea chilli", terror=2).do("use:tea use:chilli")
    assert (table.kind, table.terror(), "flip" in table.options) == ("turn", 3, True)
    assert table.do("end end").refusal("flip") == "neurosis.flip"


@pytest.mark.rule("neurosis.adrenaline")
@pytest.mark.parametrize(("answers", "dice"), [("adrenaline end end", 3), ("adrenaline adrenaline", 5)])
def test_adrenaline_may_be_held_back_until_it_is_wanted(answers, dice):
    assert edgy(terror=7).do(f"{answers} attack:2", *roll(0, 6)).rolled == dice
    assert "adrenaline" not in edgy(terror=3).options


@pytest.mark.rule("neurosis.adrenaline")
def test_a_defender_may_hold_adrenaline_back():
    assert scene(neurosis_2="eve").do("attack:2 adrenaline dodge", *roll(0, 11)).defence == 6
