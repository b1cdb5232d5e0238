import pytest

import dreadtable
from tests.games.halls_of_horror.scene import HERE, Scene, fight, roll

rule = pytest.mark.rule
MOVES = {"up", "down", "left", "right"}


def shut_in(**position):
    """Turn 2, with seat 1 shut in a trap at `HERE`, and seat 2 below it and first to choose."""
    scene = Scene(room="room-13a", dark=[HERE], at={1: "0,1", 2: "1,3"}, **position)
    return scene.turn("right", "up").finish_turn()


@rule("turn.phases")
def test_a_turn_is_choosing_then_acting_then_the_ceremony():
    scene = Scene().answer("up")
    assert (scene.where(1), scene.names("ceremony-played")) == (HERE, [])
    scene.answer("up")
    assert (scene.where(1), scene.where(2), scene.names("ceremony-played")) == ("1,0", "2,2", ["mc-footsteps"])
    assert scene.holder("first-player") == 1
    scene.finish_turn()
    assert (scene.holder("first-player"), scene.view()["marks"]["turn"]) == (2, 2)


@rule("turn.phases")
@pytest.mark.parametrize(("dead", "holders"), [([], [2, 3, 4, 1]), ([2], [3, 4, 1])])
def test_the_first_player_card_goes_clockwise_among_the_living(dead, holders):
    scene = Scene(4, dead=dead, cards=["footsteps", "the-horn"] * 2 + ["footsteps", "goad"])
    assert [scene.turn().finish_turn().holder("first-player") for _ in holders] == holders


@rule("turn.select")
def test_cards_turn_over_together_and_cannot_then_be_changed():
    scene = Scene(3, has={1: "resolve"}).answer("search", "up")
    assert scene.names("played:1") == scene.names("played:2") == [None]
    scene.answer("right")
    assert [scene.names(f"played:{seat}") for seat in (1, 2, 3)] == [["search"], ["up"], ["right"]]
    with pytest.raises(dreadtable.Refused):
        scene.answer("left")


@rule("turn.cards")
@pytest.mark.parametrize(
    ("position", "cards"),
    [
        ({}, MOVES | {"search"}),
        ({"at": {2: HERE}}, {"attack", "escape"}),
        ({"killer": HERE}, {"attack", "escape"}),
        ({"killer": "2,1", "at": {2: "1,2"}}, MOVES | {"search"}),
        ({"killer": HERE, "stunned": True}, MOVES | {"search"}),
        ({"at": {2: HERE}, "dead": [2]}, MOVES | {"search"}),
    ],
)
def test_only_living_company_forces_a_combat_card(position, cards):
    scene = Scene(**position)
    assert scene.options == cards
    with pytest.raises(dreadtable.Refused) as refusal:
        scene.answer(min({"attack", "search"} - cards))
    assert refusal.value.rule == "turn.cards"


@rule("turn.cards", "move.trap")
def test_a_trap_shuts_on_a_lone_first_visitor_who_can_then_only_search():
    scene = shut_in().answer("down")
    assert (scene.locked, scene.rooms[HERE]["up"]) == ({HERE}, True)
    assert (scene.asked, scene.options) == (("choose-card", 1), {"search"})


@rule("turn.order")
def test_each_action_is_finished_in_turn_clockwise_from_the_first_player():
    scene = Scene(3, first="2", has=dict.fromkeys((1, 2, 3), "resolve")).turn("search", "search", "search")
    for seat in (2, 3, 1):
        assert scene.asked == ("weigh", seat)
        scene.answer("accept")
    assert scene.asked[0] != "weigh"


@rule("turn.order")
def test_a_fight_is_settled_whole_when_its_first_member_acts():
    scene = Scene(3, at={3: HERE}, has={2: "resolve"}).dice(roll(2), roll(2)).turn("attack", "search", "attack")
    assert (scene.asked, scene.hps) == (("weigh", 2), [9, 10, 9])
    assert scene.answer("accept").hps[::2] == [9, 9]


@rule("turn.simultaneous")
def test_an_arrival_does_not_spoil_a_search_and_the_fight_waits_a_turn():
    scene = Scene(room="room-3a", at={1: "0,1", 2: HERE}, rewards="melee key key key panic").turn("right", "search")
    assert (scene.where(1), scene.has(2), scene.hps) == (HERE, {"knife": 1}, [10, 10])
    assert scene.finish_turn().options == {"attack", "escape"}


@rule("move.step")
@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize(("card", "cell"), [("up", "1,0"), ("down", "1,2"), ("left", "0,1"), ("right", "2,1")])
def test_a_move_is_one_room_in_the_screens_direction(seat, card, cell):
    scene = Scene(at={1: "2,3", seat: HERE}).turn(*[None] * (seat - 1), card)
    assert scene.where(seat) == cell


@rule("move.blocked")
@pytest.mark.parametrize(
    ("position", "moves"),
    [
        ({"at": {1: "0,0"}}, {"right", "down"}),
        ({"at": {1: "3,3"}}, {"left", "up"}),
        ({"locked": ["2,1", "1,0"]}, {"left", "down"}),
    ],
)
def test_walls_and_locked_rooms_cannot_be_picked(position, moves):
    assert Scene(**position).options == moves | {"search"}


@rule("move.blocked", "move.trap", "variant.blunder")
def test_a_move_into_a_trap_still_shut_is_redirected_at_no_cost():
    scene = shut_in(has={2: "resolve"}, rewards="key ammo melee panic").turn("search", "up")
    assert (scene.asked, scene.options) == (("move-elsewhere", 2), {"0,2", "2,2", "1,3"})
    scene.answer("2,2")
    assert (scene.where(2), scene.has(2)) == ("2,2", {"resolve": 1})


@rule("move.trap", "puzzle.solve")
def test_a_trap_opened_earlier_in_the_turn_can_be_entered():
    scene = shut_in(first="2", rewards="key key ammo panic").turn("search", "up")
    assert (scene.where(2), scene.locked) == (HERE, set())


@rule("variant.blunder", "move.blocked")
@pytest.mark.parametrize(("held", "left"), [("resolve resolve", 1), ("", 0)])
def test_with_blunders_a_move_into_a_wall_costs_a_resolve_and_must_be_replaced(held, left):
    scene = Scene(blunder="on", at={1: "1,0"}, locked=["2,0"], has={1: held}).turn("up")
    assert (scene.asked, scene.options) == (("move-elsewhere", 1), {"0,0", "1,1"})
    scene.answer("0,0")
    assert (scene.where(1), scene.has(1)["resolve"]) == ("0,0", left)


@rule("variant.blunder")
@pytest.mark.parametrize(("card", "left"), [("search", 1), ("up", 2)])
def test_with_blunders_an_impossible_search_costs_a_resolve_and_a_sound_card_nothing(card, left):
    scene = Scene(blunder="on", exhausted=[HERE], has={1: "resolve resolve"}).turn(card)
    assert (scene.has(1), scene.drawn) == ({"resolve": left}, 0)


@rule("move.reveal")
def test_entering_reveals_that_room_alone_and_does_not_search_it():
    scene = Scene(dark=["2,1", "2,2", "3,1"]).turn("right")
    assert [scene.rooms[cell]["component"] for cell in ("2,1", "2,2", "3,1")] == ["room-17a", None, None]
    assert (scene.drawn, scene.has(1), scene.locked) == (0, {}, set())


@rule("move.doorway")
@pytest.mark.parametrize(("first", "cell"), [("1", "2,1"), ("2", HERE), ("3", "2,1")])
def test_of_two_swapping_rooms_only_the_earlier_moves(first, cell):
    scene = Scene(3, first=first, at={2: "2,1"}).turn("right", "left")
    assert (scene.where(1), scene.where(2)) == (cell, cell)


@rule("move.doorway")
@pytest.mark.parametrize(("card", "cell"), [("right", "3,1"), ("down", "2,2")])
def test_someone_leaving_by_another_door_is_not_stopped(card, cell):
    scene = Scene(at={2: "2,1"}).turn("right", card)
    assert (scene.where(1), scene.where(2)) == ("2,1", cell)


@rule("move.trap")
def test_a_trap_that_two_enter_together_never_shuts():
    scene = Scene(room="room-13a", dark=[HERE], at={1: "0,1", 2: "2,1"}).turn("right", "left").finish_turn()
    assert (scene.where(1), scene.where(2), scene.locked) == (HERE, HERE, set())
    scene.dice(roll(4), roll(0)).turn("attack", "escape").answer("1,0").finish_turn()
    assert (scene.locked, scene.asked, scene.options) == (set(), ("choose-card", 1), MOVES | {"search"})


@rule("move.trap")
def test_a_trap_does_not_shut_on_a_later_visitor():
    scene = Scene(room="room-13a", dark=[HERE], at={1: "0,1", 2: "2,1"}).turn("right", "left").finish_turn()
    scene.turn("escape", "escape").answer("2,1", "0,1").finish_turn().turn("right", "right").finish_turn()
    assert (scene.where(1), scene.locked) == (HERE, set())


@rule("move.trap")
@pytest.mark.parametrize(("stunned", "locked"), [(False, set()), (True, {HERE})])
def test_an_active_killer_keeps_a_trap_open(stunned, locked):
    scene = Scene(room="room-13a", dark=[HERE], at={1: "0,1"}, killer=HERE, stunned=stunned, cards=["loose-board"])
    assert scene.turn("right").locked == locked


@rule("move.trap")
def test_a_trap_opens_when_its_prisoner_dies():
    scene = Scene(room="room-13a", dark=[HERE], at={1: "0,1"}, hp={1: 1}, cards=["loose-board"]).turn("right")
    assert scene.locked == {HERE}
    scene.answer(1)
    assert (scene.alive(1), scene.locked) == (False, set())


@rule("escape.move")
def test_an_escaper_with_nowhere_to_go_stays():
    scene = fight("escape attack", 4, 0, locked=["1,0", "0,1", "2,1", "1,2"])
    assert (scene.where(1), scene.asked[0]) == (HERE, "choose-victim")
