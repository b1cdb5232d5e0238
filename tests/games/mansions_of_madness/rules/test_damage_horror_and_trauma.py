"""Damage, horror, trauma and death."""

import pytest

from tests.games.mansions_of_madness.scene import ANN, BOB, CAST, CAT, FAIL, Scene, move, play, use

rule = pytest.mark.rule


def hurt(lever, has="", hand="", **more):
    """At the trauma window that follows a lever."""
    return Scene(f"{lever} {has}", hand=hand, stop="trauma-window", **more).do(use(lever))


def alive(scene, name="ann"):
    return any(piece["id"] == f"figure-{name}" for piece in scene.laid())


@rule("harm.damage")
@pytest.mark.parametrize(("before", "lives"), [(7, True), (8, False), (9, False)])
def test_an_investigator_dies_at_no_health_or_less(before, lives):
    scene = Scene(f"damage*{before}", "zombie:A", tops="graze").until("monster-attacks").do("attack:zombie#1:2")
    assert (alive(scene), scene.damage()) == (lives, 9 if lives else 0)


@rule("harm.horror")
@pytest.mark.parametrize(("before", "after", "insane"), [(5, 7, False), (6, 8, True), (7, 8, True), (8, 8, True)])
def test_horror_stops_at_no_sanity_which_is_madness_not_death(before, after, insane):
    scene = Scene(f"skull horror*{before}", hand="nerves").do(use("skull"))
    assert (scene.horror(), scene.turn) == (after, (1, ANN))
    assert ("afflict:trauma-nerves:2" in scene.keepers_turn().options) == insane


@rule("harm.heal")
@pytest.mark.parametrize(("before", "after"), [(3, 1), (1, 0)])
def test_healing_removes_damage_down_to_none(before, after):
    scene = Scene(f"tonic horror damage*{before}").do(use("tonic"))
    assert (scene.damage(), scene.horror()) == (after, 1)


@rule("harm.heal")
def test_one_sanity_regained_ends_madness():
    scene = Scene("brandy skull horror*8", hand="nerves").do(use("skull"), use("brandy"))
    assert scene.horror() == 7 and scene.keepers_turn().refuses("afflict:trauma-nerves:2")


@rule("trauma.timing")
@pytest.mark.parametrize(
    ("lever", "has", "fits"), [("razor", "", "limp"), ("skull", "", "nerves"), ("skull", "horror*8", "nerves")]
)
def test_injuries_follow_damage_and_insanities_horror(lever, has, fits):
    scene = hurt(lever, has, "limp nerves")
    assert scene.offered("play:trauma-") == {fits}
    assert (scene.do(play(fits)).traumas(), scene.threat, len(scene.hand("trauma"))) == ({fits}, 0, 1)


@rule("trauma.timing")
def test_a_trauma_not_played_at_once_cannot_be_played_later():
    scene = hurt("razor", hand="limp").do("pass")
    scene.stop = {"mythos-window"}
    assert scene.do("explore").refuses(play("limp"))
    scene.stop = set()
    assert not scene.do("pass").keepers_turn().offered("afflict:") and scene.refuses(play("limp"))


@rule("trauma.timing")
def test_harm_in_the_keepers_turn_opens_a_window_too():
    scene = Scene("", "hound:A", hand="limp", stop="trauma-window").until("monster-attacks")
    assert scene.do("attack:hound:2", play("limp")).traumas() == {"limp"}


def test_one_trauma_follows_each_harm_and_none_a_death():
    scene = hurt("skull", hand="nerves doubt").do(play("nerves"))
    assert (scene.kind, scene.hand("trauma")) == ("turn", {"doubt"})
    assert "trauma-window" not in hurt("razor", "damage*9", "limp").seen


@rule("trauma.threshold")
@pytest.mark.parametrize(
    ("lever", "has", "name", "legal"),
    [
        ("razor", "damage*3 horror*7", "fracture", False),
        ("razor", "damage*4", "fracture", True),
        ("razor", "damage*5", "fracture", True),
        ("skull", "horror*5", "despair", False),
        ("skull", "horror*6", "despair", True),
    ],
)
def test_a_numbered_trauma_needs_that_much_left_or_less_after_the_harm(lever, has, name, legal):
    assert hurt(lever, has, name).refuses(play(name)) != legal


@rule("example.trauma")
def test_a_zombie_takes_the_last_sanity_and_a_trauma_kills():
    scene = Scene("horror*7", "zombie:I", hand="despair", actions="command", stop="trauma-window").keepers_turn()
    assert scene.act("command", move("C"), dice=[6]).horror() == 8 and alive(scene)
    assert not alive(scene.do(play("despair")))


@rule("trauma.insane")
def test_each_insane_investigator_can_be_given_one_insanity_in_a_keepers_turn():
    has = {ANN: "horror*8", BOB: "horror*8", CAT: "horror*7"}
    scene = Scene(has, hand="nerves doubt limp", seats=4).keepers_turn()
    assert scene.offered("afflict:trauma-") == {"nerves:2", "nerves:3", "doubt:2", "doubt:3"}
    assert scene.do("afflict:trauma-nerves:2").offered("afflict:trauma-") == {"doubt:3"}
    assert scene.traumas() == {"nerves"} and scene.refuses("afflict:trauma-doubt:2")
    assert "afflict:trauma-doubt:2" in scene.next_round().keepers_turn().options


@rule("trauma.slots")
@pytest.mark.parametrize(
    ("lever", "new", "old", "kept"), [("razor", "sprain", "limp", "nerves"), ("skull", "doubt", "nerves", "limp")]
)
def test_a_new_trauma_displaces_only_its_like(lever, new, old, kept):
    scene = hurt(lever, "limp nerves", new).do(play(new))
    assert (scene.next_round().traumas(), scene.names("discard:trauma")) == ({new, kept}, [old])


@rule("trauma.slots")
def test_healing_leaves_a_trauma_and_a_cure_removes_it():
    scene = Scene("limp damage tonic sedative").do(use("tonic"))
    assert (scene.traumas(), scene.next_round().do(use("sedative")).traumas()) == ({"limp"}, set())


@rule("trauma.solo")
@pytest.mark.parametrize(("seats", "hand", "discards"), [(2, {"limp"}, ["envy"]), (3, {"envy"}, [])])
def test_against_one_investigator_a_multi_card_is_redrawn(seats, hand, discards):
    scene = Scene(seats=seats, tops="envy limp", actions="brood").keepers_turn().act("brood")
    assert (scene.hand("trauma"), scene.names("discard:trauma")) == (hand, discards)


@rule("trauma.solo")
def test_a_multi_card_is_redrawn_too_once_eliminations_have_left_one():
    scene = Scene("lens poison", tops="envy limp", actions="brood").do(use("lens"), use("poison"), BOB)
    assert scene.keepers_turn().act("brood").hand("trauma") == {"limp"}


@rule("trauma.last-one")
@pytest.mark.parametrize(
    ("levers", "seats", "kept"), [("lens poison", 3, "limp"), ("lens poison", 4, "envy"), ("poison", 3, "envy")]
)
def test_multi_cards_in_hand_are_replaced_when_eliminations_leave_one(levers, seats, kept):
    scene = Scene(levers, seats=seats, hand="envy nerves", tops="limp").do(*map(use, levers.split()), BOB)
    assert scene.hand("trauma") == {kept, "nerves"}


@rule("death.effects")
def test_the_dead_drop_their_items_and_lose_the_rest():
    scene = Scene("razor 2a dog bolt-1 limp stun horror damage*9", at="J", rooms={"I": "rubble axe"}).do(use("razor"))
    *dropped, obstacle, under = scene.room("I").split()
    assert (set(dropped), obstacle, under) == ({"RAZOR", "2A", "DOG", "KEEPSAKE"}, "rubble", "axe")
    assert not any(scene.pieces(f"{place}:2") for place in ("items", "spells", "tokens", "trauma", "traits", "sheet"))
    assert (len(scene.pieces("deck:spell-bolt")), scene.names("discard:trauma")) == (3, ["limp"])
    assert not alive(scene) and scene.turn == (1, BOB)


@rule("death.replace")
def test_the_next_turn_goes_on_choosing_someone_new():
    scene = Scene("razor damage*9", at="J").do(use("razor")).keepers_turn().do("done")
    assert (scene.kind, scene.prompt["seat"], scene.options) == ("choose-investigator", ANN, set(CAST[2:]))
    scene.do("eve", 2, 1)
    assert (scene.where(), scene.skill(), scene.damage(), len(scene.pieces("spells:2"))) == ("A", 3, 0, 1)
    assert (set(scene.names("traits:2")), scene.turn) == ({"trait-eve-body-2", "trait-eve-mind-1"}, (2, BOB))
    assert scene.next_round().turn == (3, ANN)


@rule("death.replace")
def test_someone_killed_before_their_turn_is_replaced_in_it_and_tests_horror():
    scene = Scene("poison", "zombie:L", at="I").do(use("poison"), BOB, "end")
    assert (scene.do("cat", 1, 1, dice=[FAIL]).horror(BOB), scene.kind) == (1, "keeper-actions")


@rule("death.eliminated")
def test_a_death_after_the_reveal_eliminates_the_player_who_still_shares_a_win():
    scene = Scene("lens poison bell").do(use("lens"), use("poison"), BOB, "end")
    assert scene.kind == "keeper-actions"
    assert (scene.next_round().do("end").kind, "choose-investigator" in scene.seen) == ("keeper-actions", False)
    assert scene.next_round().do(use("bell")).view()["outcome"]["winners"] == [ANN, BOB]


@rule("death.eliminated")
def test_a_death_just_before_the_reveal_does_not():
    assert Scene("lens poison").do(use("poison"), BOB, use("lens"), "end").kind == "choose-investigator"


@rule("death.eliminated", "end.wipe")
def test_when_all_eight_have_been_used_the_dead_are_eliminated():
    scene = Scene("plague", seats=5, mode="advise").do(use("plague"))
    for name in CAST[4:]:
        scene.until("choose-investigator").do(name, 1, 1)
    assert scene.until("turn").turn == (2, BOB)
    scene.put("item-plague", "items:3").put("item-poison", "items:3", up=True)
    assert scene.do(use("poison"), ANN).mark("eliminated") and not scene.ending
    assert scene.do(use("plague")).ending == ("wipe", "keeper")


@rule("death.effects")
def test_a_lasting_effect_dies_with_the_investigator():
    scene = Scene("creed razor damage*9").do(use("creed"))
    assert scene.mark("boosts") and not scene.do(use("razor")).mark("boosts")
