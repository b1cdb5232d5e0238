"""Each "may", "up to" and "any" of the rulebook is the player's, without a further click when nothing hangs on it."""

import pytest

from tests.games.lobotomy_2.scene import Scene, Table, blue, brown, flip, green, lever, start

rule = pytest.mark.rule
STUNNED = {"dummy#1": "stun"}


def reroll(scene, count, *rolls):
    dice = sorted(scene.offered("toggle:"))[:count]
    return scene.dice(*rolls).answer(*(f"toggle:{die}" for die in dice), "reroll")


# Set-up


@rule("setup.board")
def test_a_character_may_take_any_starting_location_while_choosing_a_weapon():
    table = Table(start("furnished"))
    assert (table.where(1), table.spaces) == ("B", {"C", "D"})
    table.answer("start:tile-wing@D", "weapon-club")
    assert (table.where(1), table.asked) == ("D", ("choose-weapon", 2))


@rule("seats.count")
@pytest.mark.parametrize("count", [1, 2])
def test_fewer_characters_than_advised_may_be_played(count):
    table = Table(start(seats=1, characters=count)).begin().finish_round()
    assert (len(table.roles), table.turn) == (count, (2, count))


@rule("mode.difficulty")
def test_every_difficulty_card_may_be_drawn():
    game = start("hundred", shipped=True, difficulty="harder", **{"difficulty-cards": 6})
    assert len(Table(game).pieces("difficulty")) == 6


# Dice


@rule("stun.reroll")
def test_a_roll_that_already_kills_may_be_rerolled():
    scene = Scene("", "mouse:A", on={"mouse#1": "stun"}).attack("mouse#1", green("S S"))
    assert reroll(scene, 2, green("- -")).standing("mouse") == ["A"]


@rule("stun.reroll")
def test_one_reroll_ends_the_question():
    scene = Scene("", "dummy:A", on=STUNNED).attack("dummy#1", green("- -"))
    assert reroll(scene, 1, green("S")).kind == "turn"


def test_each_card_s_reroll_is_its_own_throw():
    scene = Scene("equipment-levers", "dummy:A").pull("retry", "retry").attack("dummy#1", green("- -"))
    reroll(reroll(scene, 1, green("-")), 1, green("SS"))
    assert (scene.kind, scene.wounds("dummy#1")) == ("turn", 2)


def test_two_cards_rerolls_may_be_thrown_together():
    scene = Scene("equipment-levers", "dummy:A").pull("retry", "retry").attack("dummy#1", green("- -"))
    assert (reroll(scene, 2, green("S S")).kind, scene.wounds("dummy#1")) == ("turn", 2)


@rule("meds.spend")
def test_a_med_is_offered_on_an_unhurt_defence_if_lightning_would_do_something():
    assert Scene("med-blue equipment-feathers", "biter:A").finish_round(green("-"), blue("H")).kind == "sway"
    assert Scene("med-blue equipment-straitjacket", "biter:A").finish_round(green("-"), blue("H")).kind == "turn"


@rule("meds.spend")
def test_a_med_is_offered_on_a_passed_test_that_more_successes_would_improve():
    assert "med:blue" in Scene("med-blue equipment-levers").dice(blue("B")).pull("graded").options


@rule("meds.spend")
def test_a_character_may_ask_during_play_for_meds_after_every_roll():
    scene = Scene("med-green weapon-club", "mouse:A").answer("loadout", "offer-meds", "done")
    assert "med:green" in scene.attack("mouse#1", green("S S")).options


@rule("keyword.pierce")
def test_against_pierce_a_character_gives_up_the_plainest_die_unasked():
    scene = Scene("equipment-straitjacket equipment-charm", "piercer:A").finish_round(green("S"), blue("BI H"))
    assert (scene.kind, scene.insanity()) == ("turn", 1)


@rule("keyword.pierce")
@pytest.mark.parametrize(("swaps", "insanity"), [(False, 0), (True, 1)])
def test_against_pierce_a_character_chooses_between_lightning_and_insanity(swaps, insanity):
    scene = Scene("equipment-jacket", "piercer:A").finish_round(green("S"), blue("BI"), brown("BL"))
    if swaps:
        scene.pick("pierce:")
    assert scene.answer("accept").insanity() == insanity


@rule("dice.effects-once")
def test_an_effect_from_two_cards_comes_once():
    assert Scene("equipment-levers", "dummy:A").pull("glean", "glean").attack("dummy#1", green("- -")).junk() == 1


@rule("dice.effects-once")
def test_an_effect_of_a_kill_comes_once_however_many_an_area_attack_kills():
    scene = Scene("equipment-levers weapon-aoe", "mouse:A*2").pull("reap")
    assert scene.attack("mouse#1", green("S S"), weapon="aoe").junk() == 1


@rule("fire.apply")
def test_a_bonus_against_a_burning_foe_counts_for_the_attack_that_lights_it():
    scene = Scene("equipment-levers weapon-fire", "dummy:A").pull("stoke").attack("dummy#1", weapon="fire")
    assert scene.rolled("attack") == {"green": 2, "red": 1}


# Attacking and defending


@rule("weapon.key")
def test_the_player_picks_the_attribute_of_a_weapon_that_takes_any():
    scene = Scene("weapon-paddle", "dummy:A").answer("aim:weapon-paddle")
    assert scene.offered("key:") == {"strength", "wisdom"}
    assert scene.answer("key:wisdom").attack("dummy#1", weapon="paddle").rolled("attack") == {"green": 1}


@rule("weapon.key", "weapon.skilled")
def test_skill_goes_by_the_attribute_that_is_picked():
    scene = Scene("weapon-paddle +dexterity", "dummy:A", upgrades={"weapon-paddle": [2]})
    scene.answer("aim:weapon-paddle", "key:strength").attack("dummy#1", weapon="paddle")
    assert scene.rolled("attack") == {"green": 2}


@rule("weapon.key")
def test_the_attribute_is_picked_for_a_counterattack_too():
    scene = Scene("weapon-paddle equipment-buckler", "biter:A").finish_round(green("-")).answer("key:wisdom")
    assert scene.attack("biter#1", green("-"), weapon="paddle").rolled("attack") == {"green": 1}


@rule("monster.roll")
def test_a_character_may_defend_without_their_armour_for_one_attack():
    scene = Scene("equipment-straitjacket anxiety-flinch", "biter:A*2").finish_round()
    assert scene.dice(green("S")).answer("bare", "roll").rolled("defence") == {}
    assert scene.answer("roll").rolled("defence") == {"blue": 1}


@rule("innate.repeat")
def test_an_innate_defence_may_be_paid_for_again():
    scene = Scene("insanity*2", "biter:A", character_1="max", edits=[flip("character-max")]).finish_round()
    assert scene.answer("use:character-max:0:0", "use:character-max:0:0").rolled("defence") == {"blue": 2}


@rule("keyword.lifesteal")
def test_lifesteal_may_be_declined_by_one_who_gains_from_wounds():
    scene = Scene("weapon-lifesteal aggression-grudge wound", "dummy:A")
    assert scene.attack("dummy#1", green("S S S"), weapon="lifesteal").answer("decline").wounds(1) == 1


@rule("infection.heal")
def test_the_player_picks_which_infection_is_cured():
    scene = Scene("equipment-levers -strength -dexterity wound").pull("cure")
    assert scene.options == {"strength", "dexterity"}
    assert scene.answer("dexterity").tokens(1) == {"-strength": 1, "wound": 1, "first-character": 1}


@rule("stun.monster", "keyword.counterattack")
def test_a_stunned_monster_still_counterattacks():
    scene = Scene("", "fencer:A", on={"fencer": "stun"}).attack("fencer", green("- -"))
    assert scene.dice(green("S")).answer("accept").wounds(1) == 1


@rule("stun.monster")
def test_a_monster_stunned_in_the_monster_phase_misses_only_the_next():
    scene = Scene("equipment-levers", "biter:A*2").pull("cosh").finish_round(green("S S"))
    assert scene.wounds(1) == 3  # 1, and then 2 with ganging up
    assert scene.finish_round(green("S S")).wounds(1) == 3


# Items


@rule("action.loadout")
def test_the_loadout_may_be_emptied_with_nothing_stowed():
    scene = Scene("weapon-club equipment-straitjacket")
    assert next(option for option in scene.prompt["options"] if option["id"] == "loadout")["button"]
    assert scene.answer("loadout", "toggle:weapon-club", "toggle:equipment-straitjacket#1", "done").loadout() == set()


@rule("item.auto-equip")
def test_only_the_first_extra_weapon_equips_itself():
    scene = Scene("equipment-levers", tops={"weapon": "weapon-axe weapon-fire"}).pull("weapon", "weapon")
    assert (scene.loadout(), "weapon-fire" in scene.items()) == ({"weapon-axe"}, True)


@rule("item.auto-equip", "trade.action")
def test_traded_armour_is_stowed():
    scene = Scene("equipment-jacket", at="A A").answer("trade:2", "toggle:equipment-jacket", "done", "agree")
    assert (scene.loadout(2), scene.items(2)) == (set(), ["equipment-jacket"])


@rule("trade.action")
def test_two_copies_of_an_item_can_be_swapped():
    one, two = "equipment-straitjacket#1", "equipment-straitjacket#2"
    scene = Scene({1: "equipment-straitjacket", 2: "equipment-straitjacket"}, at="A A", upgrades={one: [1]})
    scene.answer("trade:2", f"toggle:{one}", f"toggle:{two}", "done", "agree")
    assert [len(scene.pieces(scene.pieces(f"pack:{who}")[0]["id"])) for who in (1, 2)] == [0, 1]


@rule("disorder.limit", "char.insanity-cap")
@pytest.mark.parametrize(
    "loss", [["trade:2", "toggle:equipment-satchel", "done", "agree"], [lever("drop"), "equipment-satchel"]]
)
def test_limits_hold_at_once_when_the_card_that_raised_them_goes(loss):
    disorders = "anxiety-fret anxiety-worry anxiety-dread ocd-tally ocd-tidy"
    scene = Scene(f"equipment-satchel equipment-levers insanity*7 {disorders}", at="A A").answer(*loss)
    assert (scene.kind, scene.insanity()) == ("excess", 6)


# Move X


@rule("keyword.move-x")
def test_move_x_goes_on_past_a_monster_for_its_flee_price():
    scene = Scene("equipment-levers", "trooper:B").pull("stride").go("B")
    assert scene.kind == "stride"
    assert (scene.go("C").where(1), scene.wounds(1), scene.kind, scene.ap) == ("C", 1, "turn", 3)


@rule("keyword.move-x")
def test_move_x_ends_unasked_unless_the_player_picks_the_route():
    assert Scene("equipment-levers").pull("stride").go("B").kind == "turn"
    scene = Scene("equipment-levers").pull("stride").answer("by-steps").go("B", "A")
    assert (scene.where(1), scene.kind, scene.ap) == ("A", "turn", 3)


@rule("keyword.move-x")
def test_move_x_goes_on_after_a_goal_interrupts_it():
    scene = Scene("equipment-levers", scenario="forked").pull("stride").go("C").answer(2, 1)
    assert (scene.kind, scene.go("C").where(1), scene.ap) == ("stride", "C", 3)
