"""What You Can Do on Your Turn, and staying In Sight."""

import pytest

from tests.games.coma_ward.scene import PASS, phenomenon, roll, scene


@pytest.mark.rule("turn.free")
def test_free_actions_mix_and_leave_the_main_action():
    table = scene(items="tea chilli knife pipe")
    table.do("move:2-h2 use:chilli use:tea neurosis drop drop:knife done move:2-n2 trade:2 toggle:pipe offer yes")
    assert (table.terror(), table.items(), table.items(2), table.where("knife")) == (3, [], ["pipe"], ["2-h2"])
    assert table.do("rummage", *PASS).items() == ["fork"]


@pytest.mark.rule("turn.free-first")
def test_nothing_free_follows_the_main_action():
    table = scene(items="tea").do("rummage", *PASS)
    assert (table.asked, table.items()) == (("turn", 2), ["fork", "tea"])


@pytest.mark.rule("turn.free-first", "turn.main")
def test_by_house_rule_free_actions_follow_but_no_second_main_action():
    table = scene(items="tea", lay="item-knife@2-n2", after="yes").do("rummage", *PASS)
    assert {table.refusal("attack:2"), table.refusal("pick-up")} == {"turn.main"}
    table.do("use:tea move:2-h2")
    assert (table.terror(), table.at()) == (1, "2-h2")
    assert "move:2-s2" not in table.options


@pytest.mark.rule("turn.main")
@pytest.mark.parametrize(
    ("answers", "dice"),
    [
        ("move:2-s2", PASS),
        ("rummage", PASS),
        ("pick-up", ()),
        ("attack:2 dodge", roll(0, 9)),
        ("steal:2 dodge", roll(0, 9)),
        ("end", ()),
    ],
)
def test_each_main_action_or_none_ends_the_turn(answers, dice):
    assert scene(items=",tea", lay="item-knife@2-n2").do(answers, *dice).asked == ("turn", 2)


@pytest.mark.rule("turn.end")
def test_rooms_and_items_act_as_their_own_players_turn_ends():
    table = scene("2-s2,2-s2", items="shroud", lay="room-draughty@2-s2")
    assert table.terror() == 3
    table.do("end")
    assert (table.terror(1), table.terror(2)) == (7, 3)


@pytest.mark.rule("turn.end")
def test_the_room_acts_before_items_and_isolation():
    table = scene("b-n1", items="shroud", terror=0, lay="room-soothing@b-n1").do("end")
    assert table.terror() == 3


@pytest.mark.rule("turn.order")
def test_play_passes_left_and_a_round_is_a_turn_each():
    table, turns = scene(seats=3), []
    for _ in range(4):
        turns.append((table.mark("round"), table.asked[1]))
        table.do("end")
    assert turns == [(1, 1), (1, 2), (1, 3), (2, 1)]


@pytest.mark.rule("sight.line", "sight.isolation")
@pytest.mark.parametrize(
    ("at", "seen"),
    [
        ("2-n2,2-n2", True),
        ("2-stairs,2-elevator", True),
        ("2-n2,2-h3", True),
        ("2-h2,2-n2", True),
        ("1-n3,1-s3", True),
        ("2-n2,2-h4", False),
        ("2-n2,2-s3", False),
        ("2-h1,1-h1", False),
        ("2-stairs,3-stairs", False),
    ],
)
def test_a_turn_ended_unseen_frightens_only_its_player(at, seen):
    table = scene(at).do("end")
    assert (table.terror(1), table.terror(2)) == (3 if seen else 4, 3)


@pytest.mark.rule("sight.isolation")
def test_the_dead_give_no_sight():
    table = scene(items="mould", health=1).do("use:mould end")
    assert table.terror(2) == 4


@pytest.mark.rule("sight.prologue-only")
def test_isolation_stops_with_the_prologue():
    table = phenomenon(at="2-n2,b-h1").do("end end")
    assert (table.terror(1), table.terror(2)) == (3, 3)


@pytest.mark.rule("turn.end", "death.eliminated")
def test_a_player_who_dies_as_the_turn_ends_is_spared_the_rest_of_it():
    table = scene("b-h1", health=1, neurosis_1="edgy").do("end")
    assert (table.at(), table.terror()) == (None, 3)
