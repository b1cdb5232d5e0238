"""Where the rulebook says "may", "up to" or "any order", the player is the one who decides."""

import pytest

from dreadtable.referee import computer
from tests.games.mansions_of_madness.scene import ANN, BOB, CAT, DAN, FAIL, KEEPER, PASS, Scene, move, play, space, use

rule = pytest.mark.rule
BAR = "bar:tile-hall/5,2"  # the door between C and I


# Going on after a setback


@rule("evade.fail")
@pytest.mark.parametrize(("answer", "where"), [("leave", "B"), ("stay", "A")])
def test_after_a_failed_evade_the_move_is_optional_and_the_step_is_spent(answer, where):
    scene = Scene("", "zombie:A", stop="enter mythos-window").do("pass").go("B", dice=[FAIL])
    assert (scene.asked, scene.options) == (("enter", ANN), {"leave", "stay"})
    assert (scene.do(answer).where(), scene.spent, scene.kind) == (where, (1, 0), "mythos-window")


@rule("evade.fail")
def test_nothing_is_asked_after_a_passed_evade_or_for_the_step_after_a_failed_one():
    scene = Scene("", "zombie:A").go("B", dice=[PASS]).do("explore")
    assert {"enter", "go-ahead"}.isdisjoint(scene.seen)
    assert Scene("razor", "zombie:A").go("B", dice=[FAIL]).do(use("razor")).go("C").seen.count("enter") == 1


@rule("evade.fail")
def test_someone_who_stays_does_not_turn_up_the_lock():
    scene = Scene("", "zombie:E", at="E", stop="enter").go("K", dice=[FAIL]).do("stay")
    assert (scene.where(), scene.room("K")) == ("E", "jammed axe nothing")


@rule("fire.enter")
def test_after_failing_the_test_for_fire_one_may_stay_outside():
    scene = Scene("", "fire:J", at="C", stop="enter").go("I", dice=[FAIL]).do("stay")
    assert (scene.where(), scene.horror(), scene.spent) == ("C", 1, (1, 0))


def test_after_a_lock_that_hurts_one_may_stay_outside():
    scene = Scene(at="C", rooms={"I": "thorns axe"}, stop="enter").go("I").do("stay")
    assert (scene.where(), scene.damage(), scene.room("I")) == ("C", 1, "axe")


@rule("evade.forced-move")
def test_nobody_may_stay_when_the_keeper_moves_them():
    scene = Scene("", "fire:J", at="C", actions="push", seats=2, stop="enter").keepers_turn()
    assert scene.act("push", move("I"), dice=[FAIL]).where() == "I"


@rule("evade.fail")
@pytest.mark.parametrize(("answer", "items"), [("go-on", {"axe"}), ("stop", set())])
def test_after_a_failed_evade_the_action_is_optional_and_is_spent(answer, items):
    scene = Scene("", "zombie:A", rooms={"A": "axe"}, stop="go-ahead").do("explore", dice=[FAIL]).do(answer)
    assert (scene.items(), scene.spent, scene.kind) == (items, (0, 1), "turn")


@rule("stun.moves", "evade.fail")
@pytest.mark.parametrize(
    ("before", "trauma", "where"), [("", "winded", "B"), ("G", "winded", "G"), ("GH", "lame", "H")]
)
def test_a_trauma_from_the_evade_can_forbid_the_move_that_was_begun(before, trauma, where):
    scene = Scene("", f"zombie:{before[-1:] or 'A'}", hand=trauma, stop="trauma-window").go(before)
    assert scene.go("B", dice=[FAIL]).do(play(trauma)).where() == where


def test_a_trauma_from_the_evade_can_forbid_the_spell_that_was_begun():
    scene = Scene("ward-1", "zombie:A", hand="mute", stop="trauma-window").do("cast:ward", dice=[FAIL])
    assert (scene.do(play("mute")).damage(), scene.kind) == (2, "turn")


# Which step pays


@rule("hide.enter", "hide.leave")
def test_hiding_and_coming_out_may_take_the_action_and_leave_both_moves():
    scene = Scene("", "hiding-space:A").do("hide:action")
    assert (scene.hiding(), scene.spent) == (True, (0, 1)) and scene.refuses("unhide:action")
    assert (scene.next_round().do("unhide:action").go("BC").where(), scene.spent) == ("C", (2, 1))
    assert Scene("", "hiding-space:A").do("explore").refuses("hide:action")


@rule("escape.allowed")
def test_escaping_may_take_the_action_but_only_for_someone_who_can_run():
    def fleeing(has, at="M"):
        return Scene(f"lens {has}", at=at, answers="ba").do(use("lens"))

    assert fleeing("").do("escape:action").where() == "escaped"
    assert "escape" in fleeing("lame").options and fleeing("lame").refuses("escape:action")
    assert fleeing("lame", "A").go("GM").refusal("escape") == "move.run"


@rule("move.run", "turn.steps")
def test_a_run_may_come_before_the_moves():
    scene = Scene().do("run")
    assert scene.spaces == {"B", "G", "H"} and scene.do("back").spent == (0, 0)
    assert (scene.do("run", move("B")).spent, scene.go("CD").where()) == ((0, 1), "D")
    assert Scene("lame").refuses("run") and Scene().do("explore").refuses("run")


# Routes


@rule("evade.forced-move")
def test_the_keeper_picks_the_route_a_leg_at_a_time():
    scene = Scene("", "zombie:J", at="C", actions="herd", seats=2).keepers_turn().act("herd", move("I"), dice=[FAIL])
    assert (scene.asked, scene.do(move("C")).spaces) == (("shift", KEEPER), {"B", "D", "I"})
    assert (scene.do(move("D")).where(), scene.horror(), scene.kind) == ("D", 1, "keeper-actions")


def test_a_card_that_needs_no_evading_runs_through_a_monster():
    assert Scene("boots", "zombie:D", at="C").do(use("boots"), move("F")).where() == "F"
    assert Scene("boots").do(use("boots"), move("B"), move("D")).where() == "D"


def test_a_walk_goes_round_a_fire_when_that_is_no_further():
    scene = Scene("", "fire:J", at="C", mode="advise").put("ladder#1", "I").put("ladder#2", "E")
    assert scene.go("E").where() == "E"


@rule("monster.move")
def test_a_monster_takes_an_open_way_in_reach_rather_than_a_barrier():
    scene = Scene("", "barrier:C zombie:B", at="C", actions="march").do(BAR).keepers_turn().act("march", move("I"))
    assert (scene.where("zombie#1"), scene.pieces("discard:humanoid-combat")) == ("I", [])


@rule("barrier.assault")
def test_a_monster_that_breaks_a_barrier_may_stay_where_it_is():
    scene = Scene("", "barrier:C zombie:I", at="C", tops="swing", actions="tide").do(BAR).keepers_turn()
    assert scene.act("tide", move("C")).options == {move("C"), "stay"}
    assert (scene.do("stay").where("zombie#1"), scene.standing("barrier")) == ("I", [])


@rule("monster.move")
def test_monsters_that_all_move_go_in_the_keepers_order_and_once_each():
    scene = Scene("", "hound:R maniac:R shoggoth:R", actions="tide").keepers_turn().act("tide")
    assert scene.offered("first:") == {"maniac", "shoggoth"}
    scene.do("first:shoggoth", move("S"), move("U"), move("V"))
    assert [scene.where(name) for name in ("shoggoth", "hound", "maniac")] == ["S", "U", "V"]
    assert scene.kind == "keeper-actions"


# The group's choices


@rule("round.order")
def test_who_goes_next_is_put_to_a_person_even_one_who_has_gone():
    scene = Scene(seats=5, stop="next-turn")
    scene.game._match.set_players(["smart", "person", "smart", "smart", "smart"])
    assert scene.do("end").asked == ("next-turn", ANN)


@rule("round.order")
def test_one_answer_sends_the_rest_of_the_round_clockwise():
    scene = Scene(seats=5, stop="next-turn").do("end", "all")
    assert [scene.turn, scene.do("end").turn, scene.do("end").turn] == [(1, BOB), (1, CAT), (1, DAN)]
    assert scene.next_round().kind == "next-turn"


@rule("trade.space")
def test_a_trader_who_handed_on_is_asked_again_after_a_later_gift():
    scene = Scene({BOB: "axe pistol"}, at="A A", stop="trade").until("trade").do("next")
    assert "next" not in scene.options
    scene.do("give:item-pistol:2")
    assert computer.think(scene.game._match, BOB, "smart").choice.option == "next"
    assert scene.do("next").asked == ("trade", ANN) and "next" not in scene.do("next").options


@rule("trade.space", "card.types")
def test_a_clue_that_is_also_a_weapon_can_be_traded():
    assert Scene("2b", at="A A", stop="trade").until("trade").do("give:clue-plain-2b:3").items(BOB) == {"2b"}


# The keeper's choices


@rule("horror.order")
def test_passing_on_cards_leaves_the_keeper_the_order_of_horror_tests():
    scene = Scene("razor", "zombie:I", at="A A", actions="command", stop="appal trauma-window").keepers_turn()
    scene.act("stalk", space("L")).do("all", dice=[FAIL]).do("until:turn", dice=[PASS])
    assert scene.act("command", "zombie#1", move("C")).options == {"all", "2", "3"}


def test_of_two_armed_cards_the_one_armed_first_is_played():
    scene = Scene(hand="chill sting", threat=1, stop="mythos-window")
    for name in ("sting", "chill"):
        scene.do("arm", f"card:mythos-{name}", "who:2", "when:move")
    assert scene.do("until:keeper").go("B").hand("mythos") == {"chill"}


@rule("option.keeper-special")
def test_a_point_buys_the_special_attack_when_a_card_makes_the_monster_attack():
    scene = Scene("", "zombie:A", actions="pounce", keeper_skill="on").keepers_turn().act("pounce")
    assert (scene.do("special:zombie#1:2").horror(), scene.skill(KEEPER)) == (3, 1)


def punching(roll):
    scene = Scene("", "zombie:A", tops="punch", traits="12", keeper_skill="on")
    return scene.do("attack:unarmed:zombie#1", dice=[roll])


@rule("option.keeper-reroll")
def test_the_keeper_may_force_the_reroll_of_a_traits_reroll_but_no_trait_follows_his():
    scene = punching(FAIL).dice([PASS]).do("reroll")
    assert scene.asked == ("reroll", KEEPER)
    assert punching(PASS).dice([FAIL]).do("reroll").kind == "turn"


@rule("option.keeper-reroll")
def test_the_keeper_may_force_the_reroll_of_a_failure():
    scene = punching(FAIL).do("accept")
    assert (scene.asked, scene.prompt["usual"]) == (("reroll", KEEPER), "accept")
    assert scene.dice([PASS]).do("reroll").damage("zombie#1") == 1


@rule("monster.supply", "monster.named")
def test_a_named_monster_may_be_killed_for_its_figure_and_counts_as_killed():
    scene = Scene("lens", "zombie:S zombie:T", answers="ca", actions="summon").do(use("lens")).keepers_turn()
    assert [each["id"] for each in scene.act("summon").prompt["options"]] == [
        "zombie#1",
        "zombie#2",
        "zombie#3",
        "none",
    ]
    assert scene.do("zombie#3").ending == ("objective", "investigators")


# The investigators' own cards


@rule("action.card")
def test_a_card_can_be_used_for_any_of_the_good_that_it_does():
    assert Scene("oil").do(use("oil")).standing("fire") == ["A"]
    assert Scene("splint limp").do(use("splint")).traumas() == set()
    assert Scene("splint").refuses(use("splint"))


@rule("action.card", "keeper.forced-use")
def test_a_cards_price_must_be_paid_and_forced_use_needs_the_first_target():
    assert Scene("trade-in").refuses(use("trade-in"))
    scene = Scene("oil splint limp brandy horror", actions="urge", seats=2).keepers_turn().act("urge")
    assert scene.options == {use("brandy")}


@rule("attack.drop-weapon")
def test_the_investigator_chooses_what_to_lose():
    assert Scene("axe club", actions="rob", seats=2).keepers_turn().act("rob").asked == ("part-with", ANN)


def test_the_investigator_makes_the_choices_on_a_lock():
    assert Scene(at="C", rooms={"I": "riddle axe"}).go("I").asked == ("choose", ANN)


@pytest.mark.parametrize(("answer", "where", "items"), [("spend", "I", set()), ("keep", "C", {"brass-key"})])
def test_a_key_that_another_card_needs_may_be_kept(answer, where, items):
    scene = Scene("brass-key", at="C", rooms={"I": "brass axe", "A": "CHEST club"}).go("I").do(answer)
    assert (scene.where(), scene.items()) == (where, items)


@rule("stun.recover")
@pytest.mark.parametrize(("answer", "left"), [("discard", 0), ("keep", 1)])
def test_a_stun_token_that_a_card_needs_may_be_kept(answer, left):
    assert Scene("salts stun").until("discard-stun").do(answer).stun() == left


def test_a_card_that_takes_any_item_takes_no_key_or_plain_clue():
    scene = Scene("axe brass-key 2a", actions="rob", seats=2).keepers_turn().act("rob")
    assert scene.options == {"item-axe", "item-keepsake#8"}
