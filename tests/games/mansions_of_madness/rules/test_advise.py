"""What is forbidden is refused in Enforce, and can be done anyway in Advise at its usual cost."""

import pytest

import dreadtable
from tests.games.mansions_of_madness.scene import ANN, BOB, FAIL, PASS, Scene, attack, move, play, use

BAR = "bar:tile-hall/5,2"


def insist(scene, option, key, dice=()):
    """Tries it in Enforce, plainly in Advise, and then anyway."""
    assert scene.forbidden[option] == key
    with pytest.raises(dreadtable.Refused) as refusal:
        scene.answer(option, anyway=True)
    assert refusal.value.rule == key
    with pytest.raises(dreadtable.Refused):
        scene.mode("advise").answer(option)
    return scene.do(option, anyway=True, dice=dice)


def test_a_sealed_door_is_crossed_for_a_move_and_the_monster_beyond_is_met():
    scene = insist(Scene("", "zombie:O", at="J", rooms={"O": ""}), move("P"), "move.sealed", [FAIL])
    assert (scene.where(), scene.spent, scene.horror()) == ("P", (1, 0), 1)


def test_a_barred_door_is_crossed_for_a_move():
    scene = insist(Scene("", "barrier:C", at="C").do(BAR), move("I"), "barrier.block")
    assert (scene.where(), scene.spent) == ("I", (1, 1))


def test_a_step_too_many_still_needs_evading():
    scene = insist(Scene("", "zombie:D").go("BCD"), move("E"), "turn.steps", [FAIL])
    assert (scene.where(), scene.damage()) == ("E", 2)


def test_a_second_action_is_carried_out_and_leaves_the_moves():
    scene = insist(Scene("tonic damage*3").do("explore"), use("tonic"), "turn.steps")
    assert (scene.damage(), scene.mark("moves")) == (1, None)


@pytest.mark.parametrize(("letter", "key"), [("D", "range.count"), ("I", "sight.dots")])
def test_a_monster_out_of_reach_is_attacked_for_the_action(letter, key):
    scene = insist(Scene("pistol", f"zombie:{letter}", tops="shot"), attack("zombie#1", "pistol"), key, [PASS])
    assert (scene.damage("zombie#1"), scene.spent) == (3, (0, 1))


def test_someone_hiding_attacks_for_the_action_or_comes_out_early_for_a_move():
    scene = Scene("pistol", "zombie:B hiding-space:A", tops="graze").do("hide")
    assert (insist(scene, attack("zombie#1", "pistol"), "hide.limits").damage("zombie#1"), scene.spent) == (1, (1, 1))
    assert (insist(scene.mode("enforce"), "unhide", "hide.leave").hiding(), scene.spent) == (False, (2, 1))


def test_a_dark_room_is_searched_with_no_move_left_for_the_action():
    scene = insist(Scene("", "darkness:A").go("BC"), "explore", "dark.explore")
    assert (scene.room("A"), scene.mark("acted")) == ("", 1)


@pytest.mark.parametrize(("name", "threat", "left"), [("blow", 2, 0), ("nightmare", 2, 2)])
def test_a_mythos_card_takes_what_threat_there_is_and_is_discarded(name, threat, left):
    scene = insist(Scene(hand=name, threat=threat, stop="mythos-window"), play(name), "mythos.cost")
    assert (scene.threat, scene.stun() + scene.horror(), scene.names("discard:mythos")) == (left, 1, [name])


@pytest.mark.parametrize(("name", "key"), [("nerves", "trauma.timing"), ("fracture", "trauma.threshold")])
def test_a_trauma_that_does_not_fit_is_played(name, key):
    scene = Scene("razor", hand=name, stop="trauma-window").do(use("razor"))
    assert (insist(scene, play(name), key).traumas(), scene.hand("trauma")) == ({name}, set())


def test_a_keeper_action_too_dear_takes_what_threat_there_is():
    scene = insist(Scene(seats=2).keepers_turn(), "act:doom", "keeper.actions")
    assert (scene.threat, scene.mark("tally:doom")) == (0, 1)


def test_a_monster_goes_too_far_and_is_still_a_horror():
    scene = Scene("", "zombie:Y", actions="command").keepers_turn().act("command")
    assert (insist(scene, move("A"), "monster.move", [FAIL]).where("zombie#1"), scene.horror()) == ("A", 1)


def test_a_monster_attacks_out_of_its_space():
    scene = insist(Scene("", "hound:A").until("monster-attacks"), "attack:hound:3", "monster.attack")
    assert (scene.damage(ANN), scene.damage(BOB)) == (0, 3) and scene.refuses("attack:hound:2")


def test_a_clue_is_traded():
    scene = Scene("2a", at="A A", stop="trade").until("trade")
    assert insist(scene, "give:clue-plain-2a:3", "trade.space").items(BOB) == {"2a"}


def test_distant_pieces_are_swapped_for_one_action_and_a_second_skill_point_is_spent():
    scene = Scene(rooms={"A": "dynamo"}).do("explore", "skill")
    before = scene.mat
    assert (insist(scene, "swap:0:6", "puzzle.adjacent").mat["p0"], scene.mark("puzzle-actions")) == (before["p6"], 5)
    assert (insist(scene.mode("enforce"), "skill", "puzzle.skill").skill(), scene.mark("puzzle-actions")) == (1, 7)


def test_a_puzzle_action_is_taken_beyond_the_budget():
    scene = Scene(rooms={"A": "dynamo"}).do("explore", *["turn:0:cw"] * 4)
    assert (insist(scene, "turn:0:cw", "puzzle.budget").mat["p0"][1], scene.mark("puzzle-actions") or 0) == (90, 0)
