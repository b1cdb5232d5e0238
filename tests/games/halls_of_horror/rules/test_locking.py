import pytest

from tests.games.halls_of_horror.scene import HERE, Scene, fight, roll, search

rule = pytest.mark.rule
SPARE = ["2,0", "2,2", "1,3"]


def lockable(seats=2, **position):
    """What a card may lock once seat 1 has paced to 0,1 and seat 2 to the Starting Room at 3,3."""
    scene = Scene(seats, cards=["wing-closed"], **position).turn()
    if scene.asked[0] == "pick-card":
        scene.pick("mc-wing-closed")
    return scene.options if scene.asked[0] == "lock" else set()


def lockers(scene):
    """Places every lock that is due, and lists who placed them."""
    seats = []
    while scene.asked[0] == "lock":
        seats.append(scene.asked[1])
        scene.answer(min(scene.options))
    return seats


@rule("lock.death")
def test_a_dead_player_locks_two_rooms_before_the_draw():
    scene = fight("attack attack", 4, 0, hp={2: 1}, exhausted=SPARE)
    assert (lockers(scene), len(scene.locked), scene.asked) == ([2, 2], 2, ("pick-card", 2))


@rule("lock.death")
def test_the_locks_for_a_death_by_card_wait_a_turn():
    scene = Scene(hp={2: 1}, exhausted=SPARE, cards=["gas"]).turn().answer("stop")
    assert (scene.alive(2), scene.locked, scene.asked) == (False, set(), ("choose-card", 1))
    assert lockers(scene.turn()) == [2, 2]


@rule("lock.key")
@pytest.mark.parametrize(
    ("room", "rewards"),
    [("room-24b", "key key key"), ("room-5a", "ammo ammo melee"), ("room-20a", "ammo ammo melee"), ("room-15a", "")],
)
def test_a_key_from_any_room_locks_one_after_all_have_acted(room, rewards):
    scene = search(room, rewards, first="1", exhausted=SPARE)
    assert scene.where(2) == "3,3"
    assert (lockers(scene), len(scene.locked)) == ([1], 1)


@rule("lock.key")
def test_the_killers_key_locks_one():
    assert lockers(fight("attack", 4, roll(0, 3), killer=True, killer_hp=1, exhausted=SPARE)) == [1]


@rule("lock.key")
@pytest.mark.parametrize(("first", "order"), [("1", [1, 2]), ("2", [2, 1])])
def test_finders_lock_in_initiative_order(first, order):
    scene = Scene(first=first, rooms={HERE: "room-15a", "2,3": "room-15b"}, exhausted=SPARE)
    assert lockers(scene.turn("search", "search")) == order


@rule("example.keys", "lock.key")
def test_a_found_key_locks_one_and_looting_its_finder_locks_two():
    spare = ["1,0", "2,0", "1,3", "2,3", "0,3"]
    scene = Scene(room="room-5a", at={1: "0,1", 2: HERE}, hp={2: 2}, exhausted=spare, rewards="ammo ammo melee")
    assert lockers(scene.turn("right", "search")) == [2]
    scene.finish_turn().dice(roll(0), roll(4)).turn("attack", "attack").finish_turn()
    scene.turn("search")
    assert (scene.has(1)["key"], lockers(scene)) == (2, [1, 1])


@rule("lock.empty")
@pytest.mark.parametrize(
    "position",
    [
        {"at": {3: "3,2"}},
        {"killer": "2,2"},
        {"killer": "2,2", "stunned": True},
        {"at": {3: "2,2"}, "dead": [3]},
        {"gifts": {"2,2": "music-box"}},
    ],
)
def test_a_room_with_anyone_or_a_gift_in_it_cannot_be_locked(position):
    assert lockable(3, exhausted=["2,2", "2,0"], **position) == {"0,0", "2,0"}


@rule("lock.first-tier", "lock.empty")
def test_exhausted_and_starting_rooms_come_before_other_keyless_rooms():
    assert lockable(room="room-3a", exhausted=["2,2"]) == {"0,0", "2,2"}
    assert lockable(room="room-3a") == {"0,0"}
    assert lockable(room="room-3a", exhausted=["2,2"], locked=["0,0"]) == {"2,2"}


@rule("lock.second-tier")
def test_failing_those_any_room_with_no_key_left_may_be_locked_but_never_an_exit():
    rooms = {HERE: "room-3a", "2,2": "room-11a", "2,0": "room-17b"}
    assert lockable(rooms=rooms, covered={"2,2": [3], "2,0": [0]}, locked=["0,0"]) == {HERE, "2,2"}


@rule("lock.second-tier")
def test_the_second_tier_opens_when_every_first_tier_room_would_cut_a_path():
    assert lockable(room="room-3a", locked=["0,0", "2,0"], exhausted=["3,1"]) == {HERE}


@rule("lock.paths")
@pytest.mark.parametrize(
    "corner",
    [
        {"killer": "3,0"},
        {"killer": "3,0", "stunned": True},
        {"killer": "2,2", "at": {3: "3,0"}, "dead": [3]},
        {"killer": "2,2", "rooms": {"3,0": "exit-2"}},
    ],
)
def test_the_last_way_to_the_killer_a_body_or_either_exit_stays_open(corner):
    assert lockable(3, exhausted=["3,1"], **corner) == {"0,0", "3,1"}
    assert lockable(3, exhausted=["3,1"], locked=["2,0"], **corner) == {"0,0"}


@rule("lock.paths")
def test_a_dead_end_that_holds_nothing_may_be_cut_off():
    assert lockable(killer="2,2", exhausted=["3,1"], locked=["2,0"]) == {"0,0", "3,1"}


@rule("lock.paths")
def test_each_lock_is_judged_after_the_one_before():
    scene = fight("attack attack", 4, 0, hp={2: 1}, exhausted=["2,0", "3,1"])
    assert {"2,0", "3,1"} <= scene.options
    assert scene.answer("2,0").options == {"0,0", "3,3"}


@rule("lock.paths")
def test_a_shut_trap_does_not_count_as_a_wall():
    assert lockable(rooms={"0,1": "room-13a"}, dark=["0,1"], killer="0,0", exhausted=["1,0"]) == {"1,0"}


@rule("example.locks", "lock.paths")
def test_neither_a_room_with_a_gift_nor_a_participants_only_way_out_can_be_locked():
    position = {"at": {1: "1,0"}, "exhausted": ["1,0", "2,2", "1,3"], "gifts": {"2,2": "music-box"}}
    assert lockable(**position) == {"1,0", "1,3"}
    assert lockable(locked=["0,1"], **position) == {"1,3"}


@rule("lock.unrevealed")
def test_an_unexplored_room_cannot_be_locked():
    assert lockable(rooms={HERE: "room-3a", "2,2": "room-3b"}, dark=["2,2"], locked=["0,0"]) == {HERE}


@rule("lock.unrevealed")
@pytest.mark.parametrize(("dark", "cells"), [(["3,0"], {"0,0", "3,1"}), (["3,0", "0,2"], {"0,0"})])
def test_an_unexplored_room_may_be_cut_off_only_once_both_exits_are_known(dark, cells):
    assert lockable(killer="2,2", exhausted=["3,1"], locked=["2,0"], dark=dark) == cells


@rule("lock.none")
def test_a_lock_with_no_legal_room_is_lost_for_nothing():
    scene = search("room-24b", "key key key", locked=["0,0"])
    assert (scene.asked[0], scene.locked, scene.has(1)) == ("use-symbol", {"0,0"}, {"key": 1})
    # Both seats now leave Rooms that could be locked.
    assert scene.finish_turn().turn().asked[0] == "use-symbol"


@rule("lock.effect")
def test_a_locked_room_turns_face_down_and_stays_closed_to_all():
    scene = Scene(exhausted=[HERE], killer="2,1", cards=["wing-closed"]).turn().answer(HERE)
    assert (scene.locked, scene.rooms[HERE]["up"]) == ({HERE}, False)
    assert not {"move:1,1", "move:0,1"} & scene.options
    scene.finish_turn().turn("up").finish_turn().turn("down").finish_turn().answer("left")
    assert (scene.asked, scene.options, scene.locked) == (("choose-card", 1), {"up", "down", "search"}, {HERE})
