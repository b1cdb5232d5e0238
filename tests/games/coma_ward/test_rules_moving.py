"""The turn, sight and movement."""

import pytest

from tests.games.coma_ward.scene import FAIL, PASS, START, phenomenon, roll, scene


def portal():
    """Seat 1's second turn, on a Portal from `2-n1` to the Entrance, where seat 2 stands."""
    return scene("2-h1,1-s3", room="gate").do("move:2-n1", *PASS)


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


@pytest.mark.rule("move.allowance")
@pytest.mark.parametrize(
    ("moves", "health", "reach"), [("dexterity", 5, 4), ("dexterity", 3, 2), ("health", 5, 5), ("health", 3, 3)]
)
def test_moves_come_from_dexterity_or_by_house_rule_health(moves, health, reach):
    table = scene("2-stairs", health=health, moves=moves)
    assert table.refusal(f"move:2-h{reach + 1}") == "move.allowance"
    assert table.do(f"move:2-h{reach}").mark("spent") == reach
    assert not table.offered("move")


@pytest.mark.rule("move.allowance")
def test_moves_left_follow_dexterity_as_it_changes():
    table = scene("2-stairs", items="apple", health=3).do("move:2-h2 use:apple")
    assert table.refusal("move:2-h5") == "move.allowance"
    assert table.do("move:2-h4 end end").offered("move") >= {"2-stairs"}
    assert not scene("2-stairs", items="mould").do("move:2-h3 use:mould").offered("move")


@pytest.mark.rule("move.allowance")
def test_extra_moves_last_for_the_turn():
    table = scene("2-stairs", items="coffee").do("use:coffee move:2-h6 end end")
    assert table.refusal("move:2-h1") == "move.allowance"


@pytest.mark.rule("move.step")
@pytest.mark.parametrize(
    ("at", "reach"), [("2-n2", "h2 h3"), ("2-h3", "h2 h4 n2 s2"), ("2-h6", "h5 elevator n4 s4"), ("2-s3", "h4 h5")]
)
def test_one_move_reaches_the_neighbours(at, reach):
    assert scene(at, health=1).offered("move") == {f"2-{place}" for place in reach.split()}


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
    assert (table.at(), table.mark("spent"), table.dice) == (f"{to}-stairs", cost, 0)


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
    assert "1-elevator" not in scene("2-elevator").offered("move")
    assert "elevator" not in scene("2-h6").options


@pytest.mark.rule("move.portal")
def test_a_portal_leads_one_way_for_one_move():
    table = portal()
    assert {(at, piece["up"]) for at, piece in table.located("portal")} == {("2-n1", True), ("1-s3", False)}
    assert "2-n1" not in table.offered("move")
    table.do("end move:1-s3")
    assert (table.at(), table.mark("spent")) == ("1-s3", 1)


@pytest.mark.rule("reveal.slot")
def test_stopping_on_a_slot_reveals_the_top_tile():
    table = scene(room="bare")
    tiles = table.count("deck:room")
    table.do("move:2-s2", *PASS)
    assert (table.where("bare"), table.count("deck:room")) == (["2-s2"], tiles - 1)
    assert "patient-ann" in table.names("room-bare")


@pytest.mark.rule("reveal.slot")
def test_a_known_room_is_not_revealed_again():
    table = scene(lay="room-shock@2-s2").do("move:2-s2")
    assert (table.asked, table.terror(), table.dice, table.where("plain")) == (("turn", 1), 3, 0, [])


@pytest.mark.rule("reveal.ends-move")
def test_revealing_loses_the_unspent_moves_even_when_free_actions_may_follow():
    table = scene("2-h2", after="yes").do("move:2-s2", *PASS)
    assert table.asked == ("turn", 1)
    assert not table.offered("move")


@pytest.mark.rule("reveal.order")
def test_the_reveal_effect_comes_before_the_focus_check():
    table = scene(room="shock").do("move:2-s2", *roll(0, 5))
    assert (table.terror(), table.dice) == (6, 3)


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
    assert (table.dice, table.terror()) == (5, 2)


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
