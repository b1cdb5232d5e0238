"""Movement."""

import pytest

from tests.games.coma_ward.scene import PASS, roll, scene


def portal():
    """Seat 1's second turn, on a Portal from `2-n1` to the Entrance, where seat 2 stands."""
    return scene("2-h1,1-s3", room="gate").do("move:2-n1", *PASS)


@pytest.mark.rule("move.allowance")
@pytest.mark.parametrize(
    ("moves", "health", "reach"), [("dexterity", 5, 4), ("dexterity", 3, 2), ("health", 5, 5), ("health", 3, 3)]
)
def test_moves_come_from_dexterity_or_by_house_rule_health(moves, health, reach):
    table = scene("2-stairs", health=health, moves=moves)
    assert table.refusal(f"move:2-h{reach + 1}") == "move.allowance"
    assert table.do(f"move:2-h{reach}").mark("spent") == reach
    assert not table.offered("move:")


@pytest.mark.rule("move.allowance")
def test_moves_left_follow_dexterity_as_it_changes():
    table = scene("2-stairs", items="apple", health=3).do("move:2-h2 use:apple")
    assert table.refusal("move:2-h5") == "move.allowance"
    assert table.do("move:2-h4 end end").offered("move:") >= {"2-stairs"}
    assert not scene("2-stairs", items="mould").do("move:2-h3 use:mould").offered("move:")


@pytest.mark.rule("move.allowance")
def test_extra_moves_last_for_the_turn():
    table = scene("2-stairs", items="coffee").do("use:coffee move:2-h6 end end")
    assert table.refusal("move:2-h1") == "move.allowance"


@pytest.mark.rule("move.step")
@pytest.mark.parametrize(
    ("at", "reach"), [("2-n2", "h2 h3"), ("2-h3", "h2 h4 n2 s2"), ("2-h6", "h5 elevator n4 s4"), ("2-s3", "h4 h5")]
)
def test_one_move_reaches_the_neighbours(at, reach):
    assert scene(at, health=1).offered("move:") == {f"2-{place}" for place in reach.split()}


@pytest.mark.rule("move.walls")
@pytest.mark.parametrize(("walls", "cost"), [("solid", 2), ("open", 1)])
def test_a_wall_is_walked_round_unless_by_house_rule(walls, cost):
    assert scene(walls=walls).do("move:2-h1").mark("spent") == cost


@pytest.mark.rule("move.via-hallway")
@pytest.mark.parametrize(
    ("walls", "to", "cost"), [("solid", "2-s2", 2), ("solid", "2-n1", 3), ("open", "2-n1", 2), ("open", "2-s2", 2)]
)
def test_a_hallway_lies_between_any_two_rooms(walls, to, cost):
    assert scene(lay=f"room-bare@{to}", walls=walls).do(f"move:{to}").mark("spent") == cost


@pytest.mark.rule("move.share")
def test_other_players_never_block():
    table = scene("2-h1,2-h2,2-h3", seats=3).do("move:2-h3 move:2-h5")
    assert (table.at(), table.mark("spent")) == ("2-h5", 4)


@pytest.mark.rule("move.enter")
def test_a_room_acts_on_returning_but_not_on_starting_there():
    table = scene("2-s2", lay="room-rest@2-s2")
    assert table.do("end end").terror() == 3
    assert table.do("move:2-h2 move:2-s2").terror() == 2
    assert table.do("move:2-h2 move:2-s2").terror() == 2
    assert table.do("end end move:2-h2 move:2-s2").terror() == 1


@pytest.mark.rule("move.enter")
def test_a_dodge_into_a_room_does_not_end_a_move_there():
    table = scene("2-h2,2-h2", lay="room-rest@2-s2").do("attack:2 dodge 2-s2", *roll(0, 3), *roll(1, 6))
    assert (table.at(2), table.terror(2)) == ("2-s2", 3)


@pytest.mark.rule("move.stairs")
@pytest.mark.parametrize(("at", "to", "cost"), [("2-stairs", "3", 1), ("b-stairs", "3", 3), ("2-h1", "b", 3)])
def test_stairs_cost_a_move_a_floor(at, to, cost):
    table = scene(at).do(f"move:{to}-stairs")
    assert (table.at(), table.mark("spent"), table.rolled) == (f"{to}-stairs", cost, 0)


@pytest.mark.rule("move.elevator")
@pytest.mark.parametrize(("floor", "die", "floors"), [("2", 2, "13"), ("3", 3, "2"), ("3", 4, "b12"), ("b", 3, "1")])
def test_the_elevators_die_says_which_floors(floor, die, floors):
    table = scene(f"{floor}-elevator").do("elevator", die)
    assert table.options == {"stay", *(f"move:{to}-elevator" for to in floors)}
    table.do(f"move:{floors[0]}-elevator")
    assert (table.at(), table.mark("spent")) == (f"{floors[0]}-elevator", 1)


@pytest.mark.rule("move.elevator")
def test_each_try_at_the_elevator_costs_a_move():
    table = scene("b-elevator", health=4).do("elevator", 2)
    assert (table.kind, table.at(), table.mark("spent")) == ("turn", "b-elevator", 1)
    table.do("elevator stay elevator", 6, 1)
    assert (table.at(), table.refusal("elevator")) == ("b-elevator", "move.elevator")


@pytest.mark.rule("move.elevator")
def test_the_elevator_needs_a_roll_and_a_rider():
    assert "1-elevator" not in scene("2-elevator").offered("move:")
    assert "elevator" not in scene("2-h6").options


@pytest.mark.rule("move.portal")
def test_a_portal_leads_one_way_for_one_move():
    table = portal()
    assert {(at, piece["up"]) for at, piece in table.located("portal")} == {("2-n1", True), ("1-s3", False)}
    assert "2-n1" not in table.offered("move:")
    table.do("end move:1-s3")
    assert (table.at(), table.mark("spent")) == ("1-s3", 1)


@pytest.mark.rule("move.elevator")
def test_the_elevators_die_is_no_check_so_a_four_is_not_rolled_again():
    table = scene("3-elevator").do("elevator", 4, 1, 1)
    assert (table.rolled, table.kind) == (1, "ride")


@pytest.mark.rule("move.elevator")
def test_calling_the_elevator_counts_as_moving_even_if_it_sticks():
    assert scene("3-elevator", items="nap").do("use:nap").terror() == 4
    assert scene("3-elevator", items="nap").do("elevator use:nap", 1).terror() == 3


@pytest.mark.rule("reveal.slot")
def test_an_unexplored_room_is_no_short_cut():
    assert scene("1-h1", walls="open").do("move:1-h4").mark("spent") == 3
