"""Attribute, horror and evade tests."""

import pytest

from tests.games.mansions_of_madness.scene import (
    ANN,
    BOB,
    FAIL,
    PASS,
    Scene,
    attack,
    move,
    play,
    space,
    use,
)

rule = pytest.mark.rule


def lifts(roll, has="", *answers, **position):
    """Whether a plain Strength test passes."""
    scene = Scene(f"weights {has}", stop="test", **position).do(use("weights")).do(*answers or ["roll"], dice=[roll])
    assert scene.threat + scene.damage() == 1
    return scene.threat == 1


@rule("test.roll")
@pytest.mark.parametrize(("traits", "scores"), [("11", [5, 3, 4, 4, 6, 7, 2]), ("22", [8, 2, 2, 6, 3, 5, 3])])
@pytest.mark.parametrize(("over", "failures"), [(0, 0), (1, 7)])
def test_each_attribute_passes_on_its_score_and_fails_above_it(traits, scores, over, failures):
    scene = Scene("exam", traits=traits).dice(score + over for score in scores).answer(use("exam")).settle()
    while scene.kind == "reroll":
        scene.answer("accept").settle()
    assert scene.threat == failures


@rule("test.roll")
@pytest.mark.parametrize(("roll", "passes"), [(4, True), (5, False)])
def test_a_modifier_is_added_to_the_attribute(roll, passes):
    assert lifts(roll, "sprain") == passes


@rule("test.roll", "example.test")
@pytest.mark.parametrize(("roll", "damage"), [(1, 0), (5, 0), (6, 2)])
def test_dexterity_four_plus_one(roll, damage):
    scene = Scene("", "zombie:A", tops="punch").until("monster-attacks")
    assert scene.do("attack:zombie#1:2", dice=[roll]).damage() == damage


@rule("test.extremes")
@pytest.mark.parametrize(
    ("has", "roll", "passes"), [("chains", 1, True), ("chains", 2, False), ("gloves", 9, True), ("gloves", 10, False)]
)
def test_one_always_passes_and_ten_always_fails(has, roll, passes):
    assert lifts(roll, has) == passes


@rule("test.blank")
@pytest.mark.parametrize(("roll", "threat"), [(2, 1), (3, 0)])
def test_an_outcome_that_is_not_listed_does_nothing(roll, threat):
    scene = Scene("coin").dice([roll]).do(use("coin"))
    assert (scene.threat, scene.damage(), scene.horror(), scene.turn) == (threat, 0, 0, (1, ANN))


@rule("test.skill")
@pytest.mark.parametrize(("roll", "passes"), [(7, True), (8, False)])
def test_one_skill_point_before_the_roll_adds_luck(roll, passes):
    scene = Scene("weights", stop="test").do(use("weights")).do("skill", dice=[roll])
    assert (scene.threat == 1, scene.skill(), scene.kind) == (passes, 2, "turn")
    assert scene.refuses("skill") and scene.next_round().skill() == 2


@rule("test.skill")
def test_luck_is_never_added_to_luck():
    scene = Scene("coin", stop="test").dice([3]).do(use("coin"))
    assert (scene.kind, scene.threat, scene.skill()) == ("turn", 0, 3)


@rule("test.skill")
def test_a_skill_point_lasts_for_one_test_and_they_run_out():
    scene = Scene("exam", stop="test").do(use("exam"))
    scene.do("skill", "roll", "skill", "skill", dice=[7, 4, 6, 6, 7, 8, 3])
    assert (scene.skill(), scene.threat, scene.kind) == (0, 4, "turn")


@pytest.mark.parametrize(("answer", "threat", "unused"), [("reroll", 1, False), ("accept", 0, True)])
def test_a_traits_reroll_follows_a_failure(answer, threat, unused):
    scene = Scene("weights", traits="12").do(use("weights"), dice=[FAIL]).dice([PASS]).do(answer)
    assert (scene.threat, scene.piece("trait-ann-mind-2")["up"]) == (threat, unused)


@rule("horror.trigger")
@pytest.mark.parametrize(
    ("monster", "roll", "horror"), [("zombie", 5, 0), ("zombie", 6, 1), ("shoggoth", 3, 0), ("shoggoth", 4, 1)]
)
def test_entering_a_monsters_room_tests_willpower_with_its_rating(monster, roll, horror):
    assert Scene("", f"{monster}:J", at="C").go("I", dice=[roll]).horror() == horror


@rule("horror.trigger")
def test_a_monster_in_sight_in_another_room_causes_no_test():
    assert Scene("", "zombie:R", at="E").go("F").horror() == 0


@rule("horror.trigger")
def test_a_monster_that_walks_in_is_tested_against_in_the_middle_of_its_move():
    scene = Scene("", "zombie:I", at="L", actions="command", stop="test").keepers_turn().act("command", move("B"))
    assert (scene.kind, scene.where("zombie#1")) == ("test", "C")
    assert scene.do("roll", dice=[6]).horror() == 1


@rule("horror.trigger")
@pytest.mark.parametrize(("letter", "dice"), [("L", [FAIL]), ("I", [])])
def test_a_monster_placed_in_the_room_is_tested_against(letter, dice):
    assert Scene().keepers_turn().act("stalk", space(letter), dice=dice).horror() == len(dice)


@rule("horror.trigger")
def test_each_monster_in_the_room_takes_a_test_in_the_movers_order():
    scene = Scene("", "shoggoth:I cultist:J", at="C", stop="behold").go("I")
    assert (scene.kind, scene.prompt["seat"]) == ("behold", ANN)
    assert scene.do("shoggoth", dice=[3, 6]).horror() == 0
    assert Scene("", "shoggoth:I cultist:J", at="C", stop="behold").go("I").do("cultist#1", dice=[3, 6]).horror() == 1


@rule("horror.order")
@pytest.mark.parametrize(("first", "horrors"), [(ANN, [1, 0, 0]), (BOB, [0, 1, 0])])
def test_everyone_in_the_room_tests_in_the_keepers_order(first, horrors):
    scene = Scene(at="A L I", seats=4, stop="appal").keepers_turn().act("stalk", space("D"))
    assert (scene.prompt["seat"], scene.options - {"all"}) == (1, {"2", "3"})
    scene.do(first, dice=[FAIL, PASS])
    assert [scene.horror(who) for who in (2, 3, 4)] == horrors


@rule("horror.re-entry")
def test_starting_in_the_room_and_moving_about_it_need_no_test():
    scene = Scene("", "zombie:L", actions="command").go("BC").keepers_turn().act("command", move("E"))
    assert scene.next_round().horror() == 0 and "test" not in scene.seen


@rule("horror.re-entry")
def test_each_return_to_the_room_is_tested():
    scene = Scene("", "zombie:J", at="I").go("CI", dice=[FAIL])
    assert scene.next_round().go("CI", dice=[FAIL]).horror() == 2


@rule("horror.monster-returns")
def test_a_monster_that_leaves_and_returns_in_one_turn_causes_no_test():
    scene = Scene("", "zombie:J", at="I", actions="command").keepers_turn()
    assert scene.act("command", move("E")).act("command", move("J")).horror() == 0
    scene.act("command", move("E")).next_round().keepers_turn()
    assert scene.act("command", move("J"), dice=[FAIL]).horror() == 1


@rule("horror.once-per-monster-per-turn")
def test_one_monster_is_tested_against_once_in_a_turn():
    scene = Scene("", "zombie:J", at="C").go("I", dice=[FAIL]).go("CI")
    assert (scene.where(), scene.horror()) == ("I", 1)


@rule("horror.once-per-monster-per-turn")
def test_the_cap_is_for_each_monster_and_the_keepers_turn_is_a_new_one():
    scene = Scene("", "zombie:J", at="C", actions="command push").go("I", dice=[FAIL]).go("C").keepers_turn()
    scene.act("command", move("E"), dice=[FAIL])
    scene.act("push", move("I")).act("command", move("J"))
    assert scene.act("stalk", space("J"), dice=[FAIL]).horror() == 3


@rule("example.panic")
def test_a_panic_carries_him_out_of_his_axes_reach():
    scene = Scene("axe", "zombie:I", at="C", hand="panic", stop="trauma-window").go("I", dice=[8])
    assert scene.horror() == 1
    scene.do(play("panic"))
    assert move("A") in scene.options and scene.refuses(move("M"))
    assert (scene.do(move("A")).turn, scene.spent) == ((1, ANN), (1, 0))
    assert scene.refuses(attack("zombie#1", "axe"))


@rule("example.chase")
def test_a_maniac_gives_chase():
    scene = Scene("charm", at="J", actions="command").keepers_turn().act("stalk", space("J"), dice=[5])
    assert scene.horror() == 0
    # The example leaves out the evade test that the rules call for.
    scene.next_round().go("I", dice=[PASS]).go("C").keepers_turn()
    assert scene.act("command", move("E"), dice=[7]).horror() == 1


@rule("evade.trigger")
@pytest.mark.parametrize(
    ("monster", "roll", "damage"), [("zombie", 5, 0), ("zombie", 6, 2), ("maniac", 2, 0), ("maniac", 3, 2)]
)
def test_leaving_a_monsters_space_tests_dexterity_with_its_awareness(monster, roll, damage):
    assert Scene("", f"{monster}:A").go("B", dice=[roll]).damage() == damage


@rule("evade.trigger")
@pytest.mark.parametrize("deed", ["explore", "drop", use("tonic"), "cast:ward", "hide", "burn", "bar:tile-hall/5,2"])
def test_anything_but_an_attack_needs_evading_first(deed):
    scene = Scene("tonic ward-1 damage", "zombie:C hiding-space:C campfire:C corpse:C barrier:C", at="C", stop="test")
    before = scene.view()["pieces"]
    assert "Dexterity" in scene.do(deed).prompt["text"] and scene.view()["pieces"] == before


@rule("evade.trigger")
def test_a_monster_elsewhere_in_the_room_or_in_the_space_entered_is_not_evaded():
    assert Scene("", "zombie:B").do("explore").go("B").damage() == 0


@rule("evade.trigger")
@pytest.mark.parametrize(("first", "damage"), [("zombie#1", 2), ("cultist#1", 1)])
def test_each_monster_is_evaded_in_the_investigators_order(first, damage):
    scene = Scene("", "zombie:A cultist:A", stop="evade").go("B")
    assert scene.prompt["seat"] == ANN
    assert (scene.do(first, dice=[FAIL, PASS]).damage(), scene.where()) == (damage, "B")


@rule("evade.fail")
@pytest.mark.parametrize(("choice", "damage"), [("damage", 2), ("spare", 0)])
def test_after_a_failed_evade_the_keeper_chooses_and_the_move_goes_on(choice, damage):
    scene = Scene("", "zombie:A", stop="pounce").go("B", dice=[FAIL])
    assert (scene.kind, scene.prompt["seat"], scene.where()) == ("pounce", 1, "A")
    assert (scene.do(choice).damage(), scene.where()) == (damage, "B")


@rule("evade.fail")
def test_someone_killed_while_evading_goes_no_further():
    scene = Scene("axe damage*8", "zombie:I", at="I").go("C", dice=[FAIL])
    assert "AXE" in scene.room("I") and scene.turn == (1, BOB)


@rule("evade.once")
@pytest.mark.parametrize("roll", [PASS, FAIL])
def test_one_attempt_covers_a_monster_for_the_turn(roll):
    scene = Scene("", "zombie:A").go("B", dice=[roll]).go("A").do("explore")
    assert scene.next_round().go("B", dice=[PASS]).where() == "B"


@rule("evade.once")
def test_it_covers_no_other_monster_and_no_other_investigator():
    scene = Scene("", "zombie:A zombie:B", at="A A").go("B", dice=[PASS]).go("C", dice=[FAIL])
    assert (scene.damage(), scene.do("end").go("G", dice=[FAIL]).damage(BOB)) == (2, 2)


@rule("example.evade")
def test_exploring_beside_a_zombie_and_walking_off():
    scene = Scene("", "zombie:A", rooms={"A": "axe"}).do("explore", dice=[6]).go("B")
    assert (scene.damage(), scene.items(), scene.where()) == (2, {"axe"}, "B")


@rule("evade.exempt")
@pytest.mark.parametrize(
    ("blow", "dice"),
    [([attack("hound")], []), ([attack("zombie#1", "pistol")], []), (["cast:bolt", "zombie#1"], [PASS])],
    ids=["hands", "distant", "spell"],
)
def test_an_attack_needs_no_evading_and_does_not_count_as_it(blow, dice):
    scene = Scene("pistol bolt-1", "hound:A zombie:C", tops="graze").do(*blow, dice=dice)
    assert scene.damage("hound") + scene.damage("zombie#1") > 0
    assert scene.go("B", dice=[FAIL]).damage() == 2


@rule("evade.exempt")
def test_a_monster_leaves_freely():
    scene = Scene("", "zombie:A", actions="command").keepers_turn().act("command", move("C"))
    assert (scene.where("zombie#1"), scene.damage()) == ("C", 0)


@rule("evade.forced-move")
def test_being_moved_by_the_keeper_skips_evading_but_not_horror():
    scene = Scene("", "zombie:C cultist:J", at="C", actions="push").keepers_turn()
    scene.act("push", move("I"), dice=[FAIL])
    assert (scene.where(), scene.damage(), scene.horror()) == ("I", 0, 1)


@rule("horror.monster-returns")
def test_a_monster_that_left_is_a_horror_again_in_another_room():
    scene = Scene("", "zombie:J", at="I", actions="command push", seats=2).keepers_turn()
    scene.act("command", move("E")).act("command", move("K"), "stay").act("push", move("C"))
    assert scene.act("command", move("D"), dice=[FAIL]).horror() == 1


@rule("evade.exempt")
def test_a_thrown_weapon_is_an_attack_so_needs_no_evading_but_needs_the_use_of_weapons():
    assert Scene("knife", "zombie:A").do(use("knife")).damage("zombie#1") == 1
    assert Scene("knife mute", "zombie:A").refusal(use("knife")) == "attack.choose"
    assert Scene("oil", "zombie:A").do(use("oil"), dice=[PASS]).damage("zombie#1") == 1


def test_the_log_says_what_was_rolled_and_what_was_needed():
    log = Scene("weights gloves").do(use("weights"), dice=[8]).view()["log"]
    assert "Ann passes Strength (Weights) with a roll of 8, needing 9 or less." in log


@rule("horror.once-per-monster-per-turn", "monster.supply")
def test_a_figure_that_is_killed_and_placed_again_is_a_new_monster():
    scene = Scene().keepers_turn().act("stalk", space("L"), dice=[FAIL])
    assert scene.act("stalk", "maniac", space("L"), dice=[FAIL]).horror() == 2
