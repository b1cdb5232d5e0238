"""Making a Check, and Forcing doors."""

import pytest

from tests.games.coma_ward.scene import FAIL, PASS, roll, scene


@pytest.mark.rule("check.pool")
def test_dice_never_run_out():
    table = scene(terror=0).do("rummage", *[4] * 24, *roll(3, 32))
    assert table.items() == ["fork"]


@pytest.mark.rule("check.modifier")
def test_a_bonus_adds_dice_and_leaves_the_faces():
    table = scene(items="glasses").do("rummage", 3, 3, 3, 3, 3, 5, 5)
    assert sorted(die["value"] for die in table.pieces("dice:check")) == [3, 3, 3, 3, 3, 5, 5]
    assert table.kind == "hallucination"


@pytest.mark.rule("check.modifier")
def test_a_boon_lasts_for_one_check():
    table = scene(items="sugar").do("use:sugar attack:2", *roll(0, 5))
    assert table.rolled == 5
    assert table.do("dodge end attack:2", *roll(0, 9)).rolled == 3


@pytest.mark.rule("check.modifier")
def test_a_penalty_leaves_at_least_one_die():
    assert scene(items="gin").do("use:gin rummage", *roll(0, 5)).rolled == 2
    assert scene(items="gin", terror=9).do("use:gin rummage", *roll(0, 5)).rolled == 1


@pytest.mark.rule("check.faces")
@pytest.mark.parametrize(("face", "passes"), [(1, False), (2, False), (3, False), (5, True), (6, True)])
def test_only_fives_and_sixes_succeed(face, passes):
    assert bool(scene().do("rummage", *[face] * 5).items()) == passes


@pytest.mark.rule("check.suspense")
@pytest.mark.parametrize(
    ("dice", "passes"),
    [((5, 5, 4, 1, 1, 1, 1, 5), False), ((5, 1, 4, 1, 1, 5, 5), True), ((4, 4, 1, 1, 1, 5, 1, 5, 5), True)],
)
def test_a_four_scores_nothing_and_brings_two_dice(dice, passes):
    assert bool(scene().do("rummage", *dice).items()) == passes


@pytest.mark.rule("check.target", "check.suspense")
def test_one_die_can_reach_three_successes():
    assert scene(terror=10).do("rummage", 4, 4, 5, 5, 6).items() == ["fork"]


@pytest.mark.rule("check.target")
@pytest.mark.parametrize(("dice", "items"), [(FAIL, 0), (PASS, 1), (roll(5, 5), 1)])
def test_reaching_the_target_passes_and_more_adds_nothing(dice, items):
    assert len(scene().do("rummage", *dice).items()) == items


@pytest.mark.rule("example.suspense")
def test_angelica_rolls_every_four_out():
    table = scene("2-h1,2-h1", terror=4, room="neonatal-ward").do("move:2-n1", 1, 4, 5, 6, 4, 6, 5, 6)
    assert sorted(die["value"] for die in table.pieces("dice:check") if die["value"] != 4) == [1, 5, 5, 6, 6, 6]
    assert (table.items(), table.where("neonatal-ward")) == (["fork"], ["2-n1"])


@pytest.mark.rule("check.force")
@pytest.mark.parametrize("at", ["2-h4", "2-s3"])
@pytest.mark.parametrize(("hits", "locks"), [(1, ["2-s3"]), (2, [])])
def test_forcing_a_door_takes_two_strength_successes_and_the_turn(at, hits, locks):
    table = scene(at, items="broom", lay="lock@2-s3").do("force:2-s3", *roll(hits, 3))
    assert (table.rolled, table.where("lock"), table.asked) == (3, locks, ("turn", 2))


@pytest.mark.rule("check.force")
def test_a_lock_stops_entering_leaving_and_sight():
    table = scene("2-h4,2-s3", lay="lock@2-s3")
    assert table.refusal("move:2-s3") == "check.force"
    assert table.do("end").terror() == 4
    assert table.refusal("move:2-h4") == "check.force"
    assert not scene("2-h1", lay="lock@2-s3").offered("force:")


@pytest.mark.rule("check.modifier")
def test_a_penalty_lasts_for_one_check():
    table = scene(items="gin").do("use:gin rummage 1 end", *roll(0, 2))
    assert table.do("rummage", *roll(0, 5)).rolled == 4


@pytest.mark.rule("check.force", "sight.line")
def test_a_locked_room_sees_nobody_at_its_door():
    assert scene("2-s3,2-h4", lay="lock@2-s3").do("end").terror() == 4
