"""The three optional rules, and each house rule both ways."""

import pytest

from tests.games.mansions_of_madness.scene import (
    ANN,
    BOB,
    FAIL,
    KEEPER,
    PASS,
    Scene,
    attack,
    move,
    use,
)

rule = pytest.mark.rule


@rule("option.puzzle-timer")
@pytest.mark.parametrize(("timer", "expected"), [("off", None), ("on", (60, "stop"))])
def test_a_timed_puzzle_carries_its_clock(timer, expected):
    scene = Scene(rooms={"A": "dynamo"}, puzzle_timer=timer)
    assert scene.prompt["clock"] is None
    clock = scene.do("explore").prompt["clock"]
    assert (clock and (clock["seconds"], clock["option"])) == expected
    assert scene.do("turn:0:cw").prompt["clock"] == clock
    assert scene.do("stop").refuses("turn:0:cw") and scene.prompt["clock"] is None


@rule("option.keeper-skill")
@pytest.mark.parametrize(("option", "seats", "points"), [("off", 3, 0), ("on", 2, 1), ("on", 5, 4)])
def test_the_keeper_has_a_skill_point_for_each_investigator_player(option, seats, points):
    assert Scene(seats=seats, keeper_skill=option).skill(KEEPER) == points


@rule("option.keeper-skill", "option.keeper-special")
def test_a_point_buys_the_special_attack_with_no_card_drawn_and_never_comes_back():
    scene = Scene("", "zombie:A", seats=2, keeper_skill="on").until("monster-attacks").do("special:zombie#1:2")
    assert (scene.horror(), scene.skill(KEEPER), scene.pieces("discard:humanoid-combat")) == (3, 0, [])
    assert scene.refuses("attack:zombie#1:2")
    assert scene.until("turn").until("monster-attacks").refuses("special:zombie#1:2")


@rule("option.keeper-special")
def test_there_is_no_bought_special_without_the_option_or_against_someone_hiding():
    assert Scene("", "zombie:A").until("monster-attacks").refuses("special:zombie#1:2")
    scene = Scene("", "zombie:A hiding-space:A", keeper_skill="on").do("hide", dice=[PASS])
    assert scene.until("monster-attacks").refuses("special:zombie#1:2")


@rule("option.keeper-reroll")
@pytest.mark.parametrize(
    ("answer", "again", "wounds", "points"), [("accept", [], 1, 2), ("reroll", [6], 0, 1), ("reroll", [5], 1, 1)]
)
def test_a_point_forces_one_reroll_in_combat_which_stands(answer, again, wounds, points):
    scene = Scene("", "zombie:A", tops="punch", keeper_skill="on").do(attack("zombie#1"), dice=[PASS])
    assert (scene.kind, scene.prompt["seat"]) == ("reroll", KEEPER)
    scene.dice(again).do(answer)
    assert (scene.damage("zombie#1"), scene.skill(KEEPER), scene.kind) == (wounds, points, "turn")


@rule("option.keeper-reroll")
def test_an_investigators_skill_point_carries_to_the_reroll():
    scene = Scene("", "zombie:A", tops="punch", keeper_skill="on", stop="test").do(attack("zombie#1"))
    scene.do("skill", "reroll", dice=[PASS, 7])
    assert (scene.damage("zombie#1"), scene.skill()) == (1, 2)


@rule("option.keeper-reroll")
def test_no_reroll_outside_combat():
    scene = Scene("weights", "zombie:I", at="C", tops="punch", keeper_skill="on").do(use("weights"), dice=[PASS])
    scene.go("I", dice=[PASS]).go("J", dice=[PASS])
    assert "reroll" not in scene.seen


@rule("option.game-length")
@pytest.mark.parametrize(("option", "roll", "ends"), [("on", 2, False), ("on", 3, True), ("off", 1, True)])
def test_a_one_or_two_puts_off_the_last_event(option, roll, ends):
    assert bool(Scene(event=5, game_length=option).dice([roll]).next_round().ending) == ends


@rule("option.game-length")
def test_the_roll_is_made_again_at_each_event_step():
    scene = Scene(event=5, game_length="on").dice([1, 2, 3])
    assert [bool(scene.next_round().ending) for _ in range(3)] == [False, False, True]


@rule("option.game-length")
@pytest.mark.parametrize(
    ("scenario", "answers", "event"),
    [("plain", "aa", 4), ("plain", "ba", 5), ("other", "c", 5)],
    ids=["earlier event", "keeper would win", "investigators would win"],
)
def test_nothing_else_is_put_off(scenario, answers, event):
    scene = Scene(scenario=scenario, answers=answers, event=event, game_length="on").dice([1]).next_round()
    assert len(scene.pieces("past-events")) == event


@pytest.mark.parametrize(("option", "spaces"), [("unlocked", "DF"), ("anywhere", "DFK")])
def test_whether_the_keeper_can_force_someone_past_a_lock(option, spaces):
    scene = Scene(at="E E", actions="push", forced=option).keepers_turn().act("push", ANN)
    assert scene.spaces == set(spaces)
    if option == "anywhere":
        assert (scene.do(move("K")).where(), scene.room("K")) == ("K", "jammed axe nothing")


@pytest.mark.parametrize(
    ("option", "movable"), [("any", {"hound", "maniac", "shoggoth"}), ("one", {"maniac", "shoggoth"})]
)
def test_how_often_a_monster_can_be_moved(option, movable):
    scene = Scene("", "hound:R maniac:R shoggoth:R", actions="command", monster_moves=option).keepers_turn()
    assert scene.act("command", "hound", move("T")).act("command").options == movable
    assert "hound" in scene.do("maniac", "stay").next_round().keepers_turn().act("command").options


@pytest.mark.parametrize("cost", [0, 1])
def test_what_a_trauma_on_the_insane_costs(cost):
    scene = Scene({ANN: "horror*8", BOB: "horror*8"}, hand="nerves doubt", insane_cost=cost).keepers_turn()
    assert scene.do("afflict:trauma-nerves:2").threat == 2 - cost
    assert scene.act("doom" if cost == 0 else "scheme").refuses("afflict:trauma-doubt:3") == bool(cost)


@pytest.mark.parametrize(("option", "wounds"), [("combat", 0), ("plain", 2)])
def test_whether_darkness_touches_an_attack_spell(option, wounds):
    scene = Scene("bolt-1", "zombie:B darkness:A", spell_tests=option)
    assert scene.do("cast:bolt", dice=[6]).damage("zombie#1") == wounds


@pytest.mark.parametrize(("option", "asked"), [("combat", "reroll"), ("plain", "turn")])
def test_whether_the_keepers_reroll_touches_an_attack_spell(option, asked):
    assert Scene("bolt-1", "zombie:B", spell_tests=option, keeper_skill="on").do("cast:bolt", dice=[PASS]).kind == asked


def test_a_spell_that_is_no_attack_is_never_a_combat_test():
    scene = Scene("ward-1 damage", "darkness:A", keeper_skill="on").do("cast:ward", dice=[7])
    assert (scene.damage(), scene.kind) == (0, "turn")


@pytest.mark.parametrize(("option", "dice", "harm"), [("dreadful", [FAIL, FAIL], (1, 2)), ("harmless", [], (0, 0))])
def test_whether_a_stunned_monster_frightens_and_must_be_evaded(option, dice, harm):
    scene = Scene("", "zombie:I", at="C", on={"zombie#1": "stun"}, stunned=option).go("IJ", dice=dice)
    assert (scene.horror(), scene.damage()) == harm


@pytest.mark.parametrize("option", ["one", "any"])
def test_how_many_skill_points_go_into_one_attempt(option):
    scene = Scene(rooms={"A": "dynamo"}, puzzle_skill=option).do("explore", "skill")
    assert scene.refuses("skill") == (option == "one")
    if option == "any":
        assert (scene.do("skill", "skill").mark("puzzle-actions"), scene.refuses("skill")) == (10, True)


@rule("escape.all")
@pytest.mark.parametrize(("option", "ending"), [("living", "investigators"), ("everyone", "keeper")])
def test_whether_the_eliminated_count_when_all_must_escape(option, ending):
    scene = Scene("lens poison", at="M", answers="ba", event=4, all_escape=option)
    scene.do(use("lens"), use("poison"), BOB, "escape")
    assert bool(scene.ending) == (option == "living")
    # With nobody left on the map the events run out.
    assert scene.until("the end").ending == ("objective", ending)


@rule("option.puzzle-timer")
def test_the_clock_waits_while_a_drawn_piece_must_be_placed():
    scene = Scene(rooms={"A": "dynamo"}, puzzle_timer="on").do("explore", "draw")
    assert scene.prompt["clock"] is None and scene.do("replace:0").prompt["clock"]


@pytest.mark.parametrize(("option", "offered"), [("unlocked", False), ("anywhere", True)])
def test_whether_the_keeper_can_place_someone_in_a_locked_room(option, offered):
    scene = Scene(rooms={"I": "jammed axe"}, actions="banish", forced=option).keepers_turn()
    assert ("act:banish" in scene.options) == offered
