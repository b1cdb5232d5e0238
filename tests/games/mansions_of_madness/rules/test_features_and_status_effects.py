"""Feature markers and status effects."""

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
BAR = "bar:tile-hall/5,2"  # the door between C and I


@rule("altar.use")
def test_an_altar_does_nothing_for_an_investigator_but_draws_the_keepers_cards():
    scene = Scene(at="Y", actions="worship")
    assert scene.options == Scene(at="Y", mode="advise").put("altar#2", "supply:altar").options
    assert scene.keepers_turn().act("worship", dice=[PASS]).standing("cultist") == ["Y"]


@rule("barrier.shift")
def test_a_barrier_goes_onto_a_door_of_its_space_and_back_for_an_action_each():
    scene = Scene("", "barrier:C", at="C")
    assert scene.offered("bar:") == {"tile-hall/5,2"} and not scene.offered("unbar:")
    assert (scene.do(BAR).standing("barrier"), scene.spent) == (["5,2"], (0, 1))
    assert scene.refuses("unbar:barrier#1")
    assert (scene.next_round().do("unbar:barrier#1").standing("barrier"), scene.spent) == (["C"], (0, 1))


@rule("barrier.shift")
def test_a_barrier_is_handled_only_from_its_own_space():
    assert not Scene("", "barrier:C", at="D").offered("bar:")
    assert Scene("", "barrier:C", at="C I").do(BAR, "end").refuses("unbar:barrier#1")


@rule("barrier.block")
def test_a_barred_door_stops_investigators_from_both_sides_at_no_cost():
    scene = Scene("", "barrier:C", at="C I", actions="push").do(BAR)
    assert scene.refuses(move("I")) and scene.spent == (0, 1)
    assert scene.do("end").go("J").go("I").do("explore").refuses(move("C"))
    assert scene.keepers_turn().act("push", ANN).spaces == {"B", "D"}


def assault(tops, **more):
    scene = Scene("", "barrier:C zombie:I", at="C", tops=tops, actions="command", **more).do(BAR)
    return scene.go("BA").keepers_turn()


@rule("barrier.assault")
@pytest.mark.parametrize(("name", "barriers"), [("swing", []), ("bash", ["C"])], ids=["destroyed", "pushed off"])
def test_a_monster_that_clears_a_barrier_goes_through(name, barriers):
    scene = assault(f"punch shot {name} fumble").act("command", move("C"), move("C"), dice=[PASS])
    assert (scene.where("zombie#1"), scene.standing("barrier")) == ("C", barriers)
    assert scene.names("discard:humanoid-combat") == ["punch", "shot", name]


@rule("barrier.assault", "barrier.block")
def test_a_monster_held_by_a_barrier_moves_no_more_that_turn():
    scene = assault("fumble").act("command", move("C"))
    assert (scene.where("zombie#1"), scene.standing("barrier"), scene.kind) == ("I", ["5,2"], "keeper-actions")
    assert scene.refuses("act:command")
    assert move("J") in scene.next_round().keepers_turn().act("command").options


@rule("campfire.spread")
def test_the_keeper_can_set_a_camp_fires_room_alight():
    assert Scene(actions="kindle").keepers_turn().refuses("act:kindle")
    scene = Scene("", "campfire:J", at="J", actions="kindle").keepers_turn()
    assert scene.damage() == 0
    assert scene.act("kindle").standing("fire") in (["I"], ["J"])


@rule("campfire.burn")
@pytest.mark.parametrize(("number", "left"), [(1, "AAB"), (3, "B")])
def test_any_number_of_corpses_at_a_camp_fire_burn_for_an_action(number, left):
    scene = Scene("", "campfire:A corpse:A*3 corpse:B").do("burn")
    assert scene.refuses("4")
    assert (scene.do(number).standing("corpse"), scene.spent) == (list(left), (0, 1))


@rule("campfire.burn")
@pytest.mark.parametrize("lay", ["campfire:B corpse:A", "campfire:A corpse:B", "campfire:B corpse:B"])
def test_burning_needs_the_fire_and_the_corpse_in_ones_own_space(lay):
    assert Scene("", lay).refuses("burn")


@rule("corpse.raise")
def test_the_keeper_places_a_corpse_and_turns_it_into_a_zombie():
    scene = Scene(actions="bury raise").keepers_turn()
    assert scene.refuses("act:raise")
    assert scene.act("bury").standing("corpse") == ["I"]
    assert (scene.act("raise").standing("corpse"), scene.standing("zombie")) == ([], ["I"])


@rule("corpse.drag")
@pytest.mark.parametrize(("choice", "corpses"), [("drag", "AB"), ("leave", "AA")])
def test_one_corpse_may_be_dragged_along_for_nothing(choice, corpses):
    scene = Scene("", "corpse:A*2").go("B").do(choice)
    assert (scene.standing("corpse"), scene.where(), scene.spent, scene.kind) == (list(corpses), "B", (1, 0), "turn")


@rule("corpse.fire")
def test_a_corpse_burns_when_its_room_catches_fire():
    assert Scene("matches", "corpse:L corpse:I").do(use("matches")).standing("corpse") == ["I"]


@rule("corpse.fire")
def test_a_corpse_dragged_or_placed_into_a_fire_burns():
    scene = Scene("", "corpse:C fire:J", at="C", actions="bury").do(move("I"), "drag", dice=[PASS])
    assert (scene.where(), scene.standing("corpse")) == ("I", [])
    assert scene.keepers_turn().act("bury").standing("corpse") == []


@rule("corpse.cap")
def test_no_corpse_is_placed_beyond_the_supply_but_burnt_ones_return():
    scene = Scene("matches", "corpse:R*3 corpse:A", actions="bury").keepers_turn().act("bury")
    if "act:bury" in scene.options:
        scene.act("bury")
    assert scene.standing("corpse") == list("AIRRR")
    scene.next_round().do(use("matches")).keepers_turn()
    assert scene.act("bury").standing("corpse") == list("IIRRR")


def hidden(has="", lay="", **more):
    """Ann hid in A last round."""
    scene = Scene(has, f"hiding-space:A {lay}", **more)
    return scene.do("hide", dice=[PASS] * lay.count(":A")).next_round()


@rule("hide.enter")
@pytest.mark.parametrize(("route", "spent"), [("", (1, 0)), ("BA", (2, 1))], ids=["move", "action"])
def test_hiding_costs_a_move_or_the_action(route, spent):
    scene = Scene("", "hiding-space:A").go(route).do("hide")
    assert (scene.hiding(), scene.spent) == (True, spent)


@rule("hide.enter")
def test_hiding_needs_a_step_and_a_marker_in_the_space_which_may_be_shared():
    assert Scene("", "hiding-space:B").refuses("hide")
    assert Scene("", "hiding-space:D").go("BCD").refuses("hide")
    scene = Scene("", "hiding-space:A", at="A A").do("hide", "end", "hide")
    assert scene.hiding(ANN) and scene.hiding(BOB)
    assert scene.piece("figure-ann")["spot"] != scene.piece("figure-bob")["spot"]


@rule("hide.limits")
def test_someone_hiding_cannot_move_or_attack_but_can_do_the_rest():
    scene = hidden("pistol bolt-1 ward-1 damage", "zombie:B", at="A A")
    assert not scene.spaces and not scene.offered("attack:")
    assert all(map(scene.refuses, (move("G"), attack("zombie#1", "pistol"), "cast:bolt")))
    assert {"explore", "cast:ward"} <= scene.options
    assert scene.seen.count("trade") == 1


@rule("hide.limits")
def test_fire_darkness_and_horror_reach_someone_hiding():
    scene = hidden("", "fire:B darkness:B")
    assert (scene.damage(), scene.do("explore").spent) == (2, (1, 1))
    assert (scene.keepers_turn().act("stalk", space("L"), dice=[FAIL]).horror(), scene.hiding()) == (1, True)


@rule("hide.leave")
def test_coming_out_costs_a_step_on_a_later_turn():
    scene = Scene("", "hiding-space:A").do("hide")
    assert scene.refuses("unhide")
    scene.next_round().do("unhide")
    assert (scene.hiding(), scene.where(), scene.spent) == (False, "A", (1, 0))
    assert scene.go("B").where() == "B"


@rule("hide.leave")
def test_coming_out_needs_evading_and_a_step_to_pay_with():
    scene = hidden("", "zombie:A").do("unhide", dice=[FAIL])
    assert (scene.damage(), scene.hiding()) == (2, False)
    scene = hidden("stun*2", "darkness:B").do("explore")
    assert scene.refuses("unhide")


def test_being_moved_by_the_keeper_ends_hiding():
    scene = hidden(actions="push").keepers_turn().act("push", move("B"))
    assert (scene.where(), scene.hiding()) == ("B", False)


@rule("hide.attacked")
@pytest.mark.parametrize(("roll", "hiding"), [(2, True), (3, False)])
def test_an_attack_on_someone_hiding_draws_to_a_hiding_result_and_ends_there(roll, hiding):
    scene = hidden("", "zombie:A", tops="graze swing shot punch").until("monster-attacks")
    scene.dice([roll]).do("attack:zombie#1:2")
    assert scene.names("discard:humanoid-combat") == ["graze", "swing", "shot"]
    assert (scene.hiding(), scene.where(), scene.damage()) == (hiding, "A", 0) and scene.refuses("attack:zombie#1:2")


@rule("ladder.link")
def test_an_investigator_climbs_a_ladder_as_one_move_but_sees_nothing_along_it():
    scene = Scene("rifle", "zombie:Z", at="Q K")
    assert scene.refuses(attack("zombie#1", "rifle"))
    assert (scene.go("Z", dice=[PASS]).where(), scene.spent) == ("Z", (1, 0))


@rule("ladder.link", "vent.link")
@pytest.mark.parametrize(("monster", "spaces"), [("maniac", "QK"), ("hound", "PORSUVFL"), ("shoggoth", "")])
def test_ladders_are_for_humanoids_and_vents_for_beasts(monster, spaces):
    scene = Scene("", f"{monster}:Z vent:Z vent:P vent:R", at="A A", actions="command").keepers_turn()
    reach = scene.act("command").spaces if "act:command" in scene.options else set()
    assert reach == set(spaces)


@rule("vent.link")
def test_an_investigator_neither_moves_nor_shoots_through_a_vent():
    scene = Scene("pistol", "vent:A vent:F hound:F")
    assert scene.refuses(move("F")) and scene.refuses(attack("hound", "pistol"))


@rule("stun.moves")
def test_a_stunned_investigator_has_one_move_and_the_action():
    scene = Scene("stun").go("BC")
    assert scene.spent == (1, 1) and scene.refuses(move("D"))


@rule("stun.moves")
def test_being_stunned_in_the_turn_takes_away_the_second_move():
    scene = Scene("gong").do("explore", move("B"))
    assert move("C") in scene.options and scene.do(use("gong")).refuses(move("C"))


@rule("stun.tests", "example.stun")
@pytest.mark.parametrize("stuns", [1, 2])
@pytest.mark.parametrize(("roll", "damage"), [(3, 0), (4, 1)])
def test_stun_is_minus_two_however_many_tokens(stuns, roll, damage):
    assert Scene(f"weights stun*{stuns}").do(use("weights"), dice=[roll]).damage() == damage


@rule("stun.tests", "example.stun")
def test_stun_costs_no_puzzle_actions():
    assert Scene("stun*2", rooms={"A": "dynamo"}).do("explore").mark("puzzle-actions") == 4


@rule("stun.recover")
def test_each_investigator_sheds_one_stun_after_trading():
    scene = Scene({ANN: "stun*2", BOB: "stun"}).do("end")
    assert scene.stun(ANN) == 2
    assert (scene.keepers_turn().stun(ANN), scene.stun(BOB)) == (1, 0)


@rule("stun.monster")
def test_a_stunned_monster_neither_moves_nor_attacks_but_sheds_one_token():
    scene = Scene("", "hound:A", on={"hound": "stun*2"}, actions="command")
    for left in (1, 0):
        assert scene.keepers_turn().refuses("act:command")
        assert scene.do("done").refuses("attack:hound:2")
        assert scene.until("turn").stun("hound") == left
    assert "act:command" in scene.keepers_turn().options and "attack:hound:2" in scene.do("done").options


@rule("stun.monster")
def test_a_stunned_monster_sheds_a_token_even_when_alone():
    assert Scene("", "hound:R", on={"hound": "stun*2"}).next_round().stun("hound") == 1


@rule("fire.damage")
def test_fire_burns_each_figure_as_its_own_turn_ends():
    scene = Scene("", "fire:L zombie:F zombie:I", at="A B", time=2, stop="read")
    assert [scene.do("end").damage(who) for who in (ANN, BOB)] == [2, 2]
    assert (scene.do("done").kind, scene.damage(ANN), scene.damage("zombie#1")) == ("read", 2, 0)
    assert [scene.do("go-on").damage("zombie#1"), scene.damage("zombie#2"), scene.damage(ANN)] == [2, 0, 2]


@rule("fire.damage")
def test_someone_who_leaves_in_time_is_not_burnt():
    assert Scene("", "fire:J", at="I").go("C").next_round().damage() == 0


@rule("fire.damage", "trauma.timing")
def test_a_burn_can_bring_an_injury_and_kill_a_monster():
    scene = Scene("", "fire:A cultist:L", on={"cultist#1": "damage"}, hand="limp", stop="trauma-window")
    assert scene.do("end", play("limp")).traumas() == {"limp"}
    assert scene.next_round().where("cultist#1") == "pool"


@rule("fire.enter")
@pytest.mark.parametrize(("roll", "horror"), [(6, 0), (7, 1)])
def test_entering_a_fire_tests_willpower_once_and_goes_ahead(roll, horror):
    scene = Scene("", "fire:J", at="C").go("I", dice=[roll]).go("J")
    assert (scene.where(), scene.horror(), scene.damage()) == ("J", horror, 0)


def test_a_room_has_one_fire_and_one_darkness_which_stay():
    scene = Scene("matches", "fire:J darkness:J", at="I", actions="snuff")
    if use("matches") in scene.options:
        scene.do(use("matches"))
    if "act:snuff" in scene.keepers_turn().options:
        scene.act("snuff")
    assert (scene.next_round().standing("fire"), scene.standing("darkness"), scene.damage()) == (["J"], ["J"], 2)


@rule("dark.explore")
def test_exploring_in_the_dark_takes_the_action_and_a_move():
    scene = Scene("", "darkness:L").go("B")
    assert (scene.do("explore").spent, scene.room("A")) == ((2, 1), "")
    assert Scene("", "darkness:L").go("BC").refuses("explore")
    assert Scene("", "darkness:I").do("explore").spent == (0, 1)


@rule("dark.combat")
@pytest.mark.parametrize(("has", "target"), [("", 3), ("stun gloves", 8), ("lantern", 5)])
@pytest.mark.parametrize(("over", "wounds"), [(0, 1), (1, 0)])
def test_darkness_is_minus_two_in_combat_on_top_of_stun(has, target, over, wounds):
    scene = Scene(has, "darkness:L zombie:A", tops="punch")
    assert scene.do(attack("zombie#1"), dice=[target + over]).damage("zombie#1") == wounds


@rule("dark.combat")
@pytest.mark.parametrize(("top", "roll", "hurt"), [("punch", 3, 0), ("punch", 4, 1), ("cut", 5, 0), ("cut", 6, 1)])
def test_darkness_counts_against_a_monsters_attack_and_its_special(top, roll, hurt):
    scene = Scene("", "darkness:L cultist:A", tops=top).until("monster-attacks").do("attack:cultist#1:2", dice=[roll])
    assert bool(scene.damage() + scene.horror()) == hurt


@rule("dark.combat")
def test_darkness_spares_horror_evade_and_other_tests_and_a_shot_from_outside():
    scene = Scene("weights", "darkness:J zombie:I", at="C").go("I", dice=[5]).go("J", dice=[5])
    assert (scene.do(use("weights"), dice=[5]).horror(), scene.damage()) == (0, 0)
    scene = Scene("pistol", "darkness:R zombie:R", at="F", tops="shot")
    assert scene.do(attack("zombie#1", "pistol"), dice=[3]).damage("zombie#1") == 3


@rule("dark.light")
@pytest.mark.parametrize(("has", "dark"), [({ANN: "lantern"}, False), ({BOB: "lantern"}, True)])
def test_a_light_frees_its_holder_from_darkness_and_the_cards_that_need_it(has, dark):
    scene = Scene(has, "darkness:A", at="A A", hand="shade", stop="mythos-window")
    assert (play("shade") in scene.options, scene.do("pass", "explore").spent) == (dark, (int(dark), 1))


@rule("hide.limits")
def test_someone_hiding_cannot_attack_with_a_cards_ability():
    scene = hidden("knife oil", "zombie:A")
    assert (scene.refusal(use("knife")), scene.refusal(use("oil"))) == ("hide.limits", "hide.limits")


@rule("stun.monster")
@pytest.mark.parametrize(("action", "allowed"), [("pounce", False), ("burrow", False), ("take", True)])
def test_no_keeper_action_makes_a_stunned_monster_attack_or_move_but_it_can_take_a_sample(action, allowed):
    def is_offered(tokens):
        return f"act:{action}" in Scene("", "hound:A", on={"hound": tokens}, actions=action).keepers_turn().options

    assert (is_offered(""), is_offered("stun")) == (True, allowed)


@rule("hide.limits")
def test_someone_hiding_cannot_move_by_their_own_card():
    assert hidden("boots").refuses(use("boots"))


@rule("stun.monster")
def test_an_investigators_card_can_drive_off_a_stunned_monster():
    assert Scene("horn", "hound:A", on={"hound": "stun"}).do(use("horn"), move("B")).where("hound") == "B"
