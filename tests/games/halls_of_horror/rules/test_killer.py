from itertools import pairwise

import pytest

from tests.games.halls_of_horror.scene import HERE, PAUSE, Scene, fight, roll

rule = pytest.mark.rule
OVER = "choose-victim"
TOP_RAGE = 4


def duel(card, successes, his, **position):
    return fight(card, successes, roll(his, 3), killer=True, **position)


def symbols(card="the-horn", **position):
    """The Ceremony of a turn that leaves seat 1 at 0,1 and seat 2 at 3,3. The default card has three symbols."""
    return Scene(cards=[card], **position).turn()


def steps(scene):
    return {option.removeprefix("move:") for option in scene.options if option.startswith("move:")}


@rule("combat.killer-roll")
@pytest.mark.parametrize(("his", "hps"), [([4, 4, 4], (10, 8)), ([1, 1, 5], (8, 10))])
def test_the_killer_attacks_on_five_and_never_rerolls(his, hps):
    scene = fight("attack", 1, his, [6, 6, 6], killer=True)
    assert ((scene.hp(1), scene.hp("killer")), scene.faces("killer")) == (hps, his)
    assert (scene.has("killer"), scene.asked[0]) == ({"key": 1}, OVER)


@rule("combat.killer-roller")
@pytest.mark.parametrize(
    ("position", "name"), [({"first": "3"}, "Zoe"), ({"first": "1"}, "Ian"), ({"first": "3", "dead": [2]}, "Ben")]
)
def test_the_first_player_or_their_right_hand_or_the_mc_rolls_for_the_killer(position, name):
    log = duel("attack", 0, 1, seats=4, **position).view()["log"]
    (line,) = (line for line in log if "Killer" in line and "roll" in line)
    assert name in line


@rule("combat.killer-wins-ties")
@pytest.mark.parametrize(("mine", "his", "hps"), [(0, 0, (8, 10)), (2, 2, (8, 10)), (1, 2, (8, 10)), (3, 2, (10, 8))])
def test_the_killer_wins_ties_for_full_damage(mine, his, hps):
    scene = duel("attack", mine, his)
    assert (scene.hp(1), scene.hp("killer")) == hps


@rule("combat.killer-no-block")
@pytest.mark.parametrize(("mine", "hp"), [(1, 8), (2, 8), (3, 10)])
def test_a_lone_escaper_always_gets_away_from_the_killer(mine, hp):
    scene = duel("escape", mine, 2).answer("1,0")
    assert (scene.hp(1), scene.where(1), scene.hp("killer")) == (hp, "1,0", 10)


@rule("example.killer-loses", "group.mixed-tie")
def test_a_pistol_level_with_an_escape_deals_one_to_her_and_three_to_the_killer():
    scene = fight("escape attack", 3, 3, roll(2, 3), killer=True, has={2: "pistol bullet bullet"}).answer("pistol")
    assert (scene.hps, scene.hp("killer"), scene.has(2)["bullet"]) == ([9, 10], 7, 1)
    assert (scene.where(1), scene.asked[0]) == (HERE, OVER)


@rule("example.killer-wins")
@pytest.mark.parametrize(("house_rule", "next_up"), [(None, OVER), ("fails", OVER), ("flees", "flee")])
def test_a_killer_on_top_hits_both_for_one_less_and_only_the_house_rule_lets_her_flee(house_rule, next_up):
    position = {"rage": TOP_RAGE, "has": {2: "pistol bullet bullet"}, "group_escape": house_rule}
    scene = fight("escape attack", 1, 3, roll(4, 5), killer=True, **position).answer("pistol")
    assert (scene.hps, scene.hp("killer"), scene.has(2)["bullet"], scene.asked) == ([7, 7], 10, 1, (next_up, 1))


@rule("group.top-only")
def test_the_house_rule_does_not_free_an_escaper_beaten_by_a_participant():
    assert fight("escape attack", 1, 3, roll(0, 3), killer=True, group_escape="flees").asked[0] == OVER


@rule("combat.killer-wins-ties")
def test_a_killer_level_with_the_top_acts_alone_and_a_level_escaper_is_hit_but_flees():
    scene = fight("escape attack", 3, 3, roll(3, 5), killer=True, rage=TOP_RAGE)
    assert (scene.hps, scene.hp("killer"), scene.asked) == ([7, 7], 10, ("flee", 1))


@rule("group.top-only")
def test_escapers_must_still_roll_when_the_killer_is_there():
    scene = fight("escape escape", 3, 0, roll(1, 3), killer=True).answer("1,0")
    assert (scene.where(1), scene.where(2), scene.hps, scene.asked[0]) == ("1,0", HERE, [10, 10], OVER)


@rule("group.kill-credit")
@pytest.mark.parametrize(("first", "killer_hp", "earner"), [("1", 1, 1), ("2", 1, 2), ("1", 2, 2), ("2", 2, 1)])
def test_the_hit_that_takes_the_killer_to_zero_earns_the_key(first, killer_hp, earner):
    scene = fight("attack attack", 4, 4, roll(0, 3), killer=True, first=first, killer_hp=killer_hp)
    assert {seat: scene.has(seat)["key"] for seat in (1, 2)} == {earner: 1, 3 - earner: 0}


@rule("killer.rage")
def test_rage_climbs_from_three_dice_and_two_damage_to_five_and_four():
    scenes = [fight("attack", 0, roll(5, 5), killer=True, rage=rage) for rage in range(TOP_RAGE + 1)]
    track = [(scene.faces("killer").count(6), 10 - scene.hp(1)) for scene in scenes]
    assert (track[0], track[-1]) == ((3, 2), (5, 4))
    assert all(low != high and low[0] <= high[0] and low[1] <= high[1] for low, high in pairwise(track))


@rule("killer.rage")
def test_rage_stays_on_its_track():
    assert symbols("goad", rage=TOP_RAGE).rage == TOP_RAGE
    assert symbols("short-leash", rage=0).rage == 0


@rule("killer.stun")
def test_the_killer_left_alone_by_an_escape_is_stunned_and_loses_a_rage():
    scene = duel("escape", 4, 0, rage=1).answer("1,0")
    assert (scene.stunned, scene.rage) == (True, 0)


@rule("killer.stun")
def test_the_killer_left_alone_with_a_body_is_stunned():
    scene = duel("attack", 0, 3, hp={1: 1})
    assert (scene.alive(1), scene.stunned) == (False, True)


@rule("killer.stun")
def test_the_killer_is_not_stunned_while_he_has_company_or_has_not_fought():
    assert not duel("attack", 3, 0).stunned
    assert not Scene(cards=PAUSE).turn().stunned


@rule("killer.stun")
def test_someone_walking_in_after_the_escape_keeps_the_killer_active():
    scene = duel("escape", 4, 0, at={2: "0,1"}, rage=1).answer("1,0")
    assert (scene.where(2), scene.stunned, scene.rage) == (HERE, False, 1)


@rule("killer.stun")
@pytest.mark.parametrize(("stunned", "rage"), [(False, 2), (True, 3)])
def test_a_card_stuns_for_one_rage_unless_he_is_stunned_already(stunned, rage):
    scene = symbols("short-leash", rage=3, stunned=stunned)
    assert (scene.stunned, scene.rage) == (True, rage)


@rule("killer.stunned")
def test_a_stunned_killers_room_is_searched_as_if_he_were_not_there():
    scene = Scene(killer=HERE, stunned=True, rewards="ammo melee melee", cards=PAUSE).turn("search")
    assert (scene.has(1), scene.has("killer"), scene.hp(1)) == ({"bullet": 2}, {"key": 1}, 10)


@rule("killer.stunned")
def test_a_stunned_killer_takes_no_part_in_a_fight():
    scene = fight("attack attack", 1, 0, roll(3, 3), killer=True, stunned=True)
    assert (scene.hps, scene.hp("killer")) == ([10, 8], 10)


@rule("killer.stunned", "symbol.activate", "symbol.move")
def test_one_symbol_can_heal_or_enrage_a_stunned_killer_but_not_wake_or_move_him():
    scene = symbols("goad", stunned=True)
    assert (scene.options, scene.stunned) == ({"heal", "enrage", "stop"}, True)


@rule("killer.death", "killer.key")
@pytest.mark.parametrize("killer_hp", [1, 2])
def test_a_felled_killer_lies_stunned_without_rage_and_gives_up_his_key(killer_hp):
    scene = fight("attack", 4, roll(0, 5), killer=True, killer_hp=killer_hp, rage=TOP_RAGE)
    assert (scene.hp("killer"), scene.stunned, scene.rage, scene.where("killer")) == (0, True, 0, HERE)
    assert (scene.has(1), scene.asked) == ({"key": 1}, ("lock", 1))


@rule("killer.key")
def test_a_wound_gives_no_key():
    assert duel("attack", 4, 0, killer_hp=3).has(1) == {}


@rule("killer.key")
def test_a_second_kill_gives_no_key():
    scene = duel("attack", 4, 0, killer_hp=1, cards=["the-horn", *PAUSE]).finish_turn()
    scene.dice(roll(4), roll(0, 3)).turn("attack")
    assert (scene.hp("killer"), scene.has(1), scene.asked[0]) == (0, {"key": 1}, OVER)


@rule("symbol.revive")
def test_at_zero_hp_the_first_symbol_must_heal():
    scene = symbols("gas", killer_hp=0, stunned=True)
    assert (scene.hp("killer"), scene.stunned, scene.asked[0]) == (1, True, "choose-card")


@rule("symbol.revive", "symbol.activate")
def test_reviving_comes_before_activating():
    two = symbols("footsteps", killer_hp=0, stunned=True)
    assert (two.hp("killer"), two.stunned, two.options) == (1, True, {"heal", "enrage", "stop"})
    three = symbols(killer_hp=0, stunned=True)
    assert (three.hp("killer"), three.stunned, three.asked[0]) == (1, False, "choose-card")


@rule("symbol.activate")
def test_two_symbols_must_wake_a_stunned_killer():
    two = symbols("footsteps", stunned=True)
    assert (two.stunned, two.asked[0]) == (False, "choose-card")
    three = symbols(stunned=True)
    assert (three.stunned, steps(three)) == (False, {"2,0", "3,1"})


@rule("symbol.heal")
def test_a_symbol_heals_one_up_to_twelve():
    scene = symbols()
    assert [scene.answer("heal").hp("killer") for _ in range(2)] == [11, 12]
    assert (scene.asked[0], "heal" in scene.options) == ("use-symbol", False)


@rule("symbol.enrage")
def test_a_symbol_adds_one_rage_up_to_the_end_of_the_track():
    scene = symbols(rage=TOP_RAGE - 2)
    assert [scene.answer("enrage").rage for _ in range(2)] == [TOP_RAGE - 1, TOP_RAGE]
    assert (scene.asked[0], "enrage" in scene.options) == ("use-symbol", False)


@rule("symbol.move")
def test_each_step_costs_a_symbol_and_reveals_nothing():
    scene = symbols("footsteps", dark=["2,0"])
    assert steps(scene) == {"2,0", "3,1", "1,0", "2,1", "3,2"}
    scene.answer("move:2,0")
    assert (steps(scene), scene.rooms["2,0"]["component"]) == ({"1,0", "2,1", "3,0"}, None)
    assert (symbols("footsteps").answer("move:2,1").where("killer"), scene.where("killer")) == ("2,1", "2,0")


@rule("symbol.move")
def test_a_long_move_spends_a_symbol_for_every_room():
    scene = symbols().answer("move:2,1", "heal")
    assert (scene.where("killer"), scene.asked[0]) == ("2,1", "choose-card")


@rule("symbol.move")
def test_the_killer_stops_at_a_participant():
    scene = symbols(killer="0,0", locked=["1,0"])
    assert steps(scene) == {"0,1"}
    assert scene.answer("move:0,1").options == {"heal", "enrage", "stop"}


@rule("symbol.move")
def test_the_killer_cannot_leave_a_fight():
    assert duel("attack", 3, 0, cards=["the-horn"]).options == {"heal", "enrage", "stop"}


@rule("symbol.move", "move.trap")
def test_the_killer_cannot_enter_a_shut_trap():
    scene = symbols(rooms={"0,1": "room-13a"}, dark=["0,1"], killer="0,0")
    assert (scene.locked, "0,1" in steps(scene), "1,1" in steps(scene)) == ({"0,1"}, False, True)


@pytest.mark.parametrize(("house_rule", "may_stop"), [(None, True), ("all", False), ("optional", True)])
def test_symbols_may_go_unspent_unless_the_house_rule_says_otherwise(house_rule, may_stop):
    assert ("stop" in symbols(symbols=house_rule).options) == may_stop


def test_symbols_with_no_use_left_are_lost():
    scene = symbols(symbols="all", killer="0,1", killer_hp=12, rage=TOP_RAGE)
    assert (scene.asked[0], scene.hp("killer"), scene.rage) == ("choose-card", 12, TOP_RAGE)


@rule("symbol.enrage")
def test_he_cannot_be_enraged_at_0_hp():
    scene = symbols().mode("advise").edit("count", piece="killer-hp", value=0)
    assert scene.refusal("enrage") == "symbol.enrage"
