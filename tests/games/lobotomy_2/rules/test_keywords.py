import pytest

from tests.games.lobotomy_2.scene import Scene, blue, brown, green

rule = pytest.mark.rule


def struck(weapon, monster, *rolls, has="", **position):
    """Ann attacks a monster in her space, once."""
    name = monster.partition("#")[0]
    return Scene(f"weapon-{weapon} {has}", f"{name}:A", **position).attack(monster, *rolls, weapon=weapon)


@rule("fire.apply")
def test_fire_lands_first_stays_single_and_adds_a_hit_to_every_attack():
    scene = struck("fire", "dummy#1", green("- -"))
    assert scene.tokens("dummy#1") == {"fire": 1, "wound": 1}
    assert scene.attack("dummy#1", green("- -"), weapon="fire").tokens("dummy#1") == {"fire": 1, "wound": 2}
    assert scene.until_turn(1).attack("dummy#1", green("S -")).tokens("dummy#1") == {"fire": 1, "wound": 4}


@rule("fire.apply")
def test_fire_from_lightning_adds_its_hit_and_the_hit_can_be_shielded():
    assert struck("flint", "dummy#1", green("L -")).tokens("dummy#1") == {"fire": 1, "wound": 1}
    assert struck("fire", "doll", green("- -"), blue("H")).tokens("doll") == {"fire": 1}


@rule("fire.apply")
def test_characters_burn_too():
    assert Scene("", "burner:A").finish_round(green("S")).tokens(1) == {"fire": 1, "wound": 2}


@rule("fire.apply", "frost.monster", "stun.apply")
@pytest.mark.parametrize("condition", ["fire", "frost", "stun"])
@pytest.mark.parametrize(
    ("house_rule", "roll", "lands"), [("always", "- -", 1), ("wound", "- -", 0), ("wound", "SS SS", 1)]
)
def test_a_condition_needs_no_wound_but_by_house_rule(condition, house_rule, roll, lands):
    scene = struck(condition, "turtle", green(roll), blue("-"), brown("B"), conditions=house_rule)
    assert scene.tokens("turtle")[condition] == lands


@rule("fire.remove")
@pytest.mark.parametrize(("choice", "wounds", "fire"), [("fire", 2, 0), ("wound", 1, 1)])
def test_a_point_of_healing_may_put_out_fire_instead(choice, wounds, fire):
    scene = Scene("equipment-levers wound*2 fire").pull("heal").answer(choice)
    assert (scene.wounds(1), scene.tokens(1)["fire"]) == (wounds, fire)


@rule("fire.remove")
def test_any_healing_of_a_monster_also_puts_it_out():
    scene = Scene("equipment-levers", "dummy:F", on={"dummy#1": "wound*2 fire"})
    assert scene.pull("mend").tokens("dummy#1") == {"wound": 1}


@rule("frost.monster")
def test_frost_lands_before_the_roll_is_settled_and_stays_single():
    scene = struck("frost", "dummy#1", green("- -"), has="med-green")
    assert (scene.kind, scene.tokens("dummy#1")) == ("sway", {"frost": 1})
    assert scene.answer("accept").attack("dummy#1", green("- -"), weapon="frost").tokens("dummy#1") == {"frost": 1}


@rule("frost.monster")
def test_a_frosted_monster_is_one_space_slower_for_one_monster_phase():
    scene = Scene("weapon-frost", "hound:F", at="A A A")
    scene.attack("hound#1", green("- -"), blue("-"), weapon="frost").finish_round()
    assert (scene.where("hound#1"), scene.tokens("hound#1")) == ("E", {})
    assert scene.finish_round().where("hound#1") == "C"


@rule("frost.monster", "stun.monster", "move.two-monsters")
@pytest.mark.parametrize("condition", ["frost", "stun"])
def test_frosted_and_stunned_monsters_are_left_out_of_those_who_hold(condition):
    assert Scene("", "porter:A", on={"porter#1": condition}).go("B").where(1) == "B"
    assert Scene("", "porter:A trooper:A", on={"porter#1": condition}).go("B").wounds(1) == 1
    assert not Scene("", "porter:A*2", on={"porter#1": condition}).spaces


@rule("frost.character")
def test_a_frosted_character_gets_one_mp_a_move_for_her_next_turn():
    scene = Scene("equipment-levers", "chiller:A").finish_round(green("-")).until_turn(1)
    assert [(scene.go(space).ap, scene.mp) for space in "BCD"] == [(2, 0), (1, 0), (0, 0)]
    assert (scene.tokens(1)["frost"], scene.answer("end").tokens(1)["frost"]) == (1, 0)
    assert scene.until_turn(1).go("E").mp == 1


@rule("stun.apply")
def test_stun_lands_after_the_attack_and_stays_single():
    scene = struck("stun", "dummy#1", green("- -"), has="med-green")
    assert (scene.tokens("dummy#1"), scene.offered("toggle:")) == ({}, set())
    assert scene.answer("accept").tokens("dummy#1") == {"stun": 1}
    scene.attack("dummy#1", green("- -"), weapon="stun").answer("accept")
    assert scene.tokens("dummy#1") == {"stun": 1}


def stunned(roll, has=""):
    """Ann has rolled three dice against a stunned trooper."""
    scene = Scene(f"+strength {has}", "turtle:A", on={"turtle": "stun"})
    scene.attack("turtle", green(roll), blue("-"), brown("B"))
    return scene, [die["id"] for die in scene.pieces("dice:attack")]


@rule("stun.reroll")
def test_any_of_one_s_own_dice_may_be_rerolled_once_and_only_the_last_faces_count():
    scene, dice = stunned("SI - S", "med-green")
    assert scene.offered("toggle:") == set(dice)
    scene.dice(green("SS SS")).answer(f"toggle:{dice[0]}", f"toggle:{dice[1]}", "reroll")
    assert (scene.kind, scene.offered("toggle:")) == ("sway", set())
    assert (scene.answer("accept").wounds("turtle"), scene.insanity()) == (3, 0)


@rule("stun.reroll")
def test_a_med_does_not_forfeit_the_reroll_and_its_die_may_be_rerolled():
    scene, _ = stunned("- - -", "med-green*2")
    scene.dice(green("SS")).answer("med:green")
    assert (scene.kind, len(scene.offered("toggle:"))) == ("sway", 4)


@rule("stun.monster")
@pytest.mark.parametrize(
    ("monster", "figure"), [("hound:B", "hound#1"), ("hound:A", "hound#1"), ("dealer:B", "dealer")]
)
def test_a_stunned_monster_misses_one_monster_phase(monster, figure):
    scene = Scene("", monster, on={figure: "stun"}).finish_round(green("S S S"))
    assert (scene.where(figure), scene.wounds(1), scene.tokens(figure)) == (monster[-1], 0, {})
    assert scene.finish_round().wounds(1) > 0


@rule("stun.monster")
def test_a_monster_stunned_during_the_monster_phase_misses_the_next():
    scene = Scene("equipment-buckler weapon-stun", "biter:A").finish_round(green("S"))
    scene.attack("biter#1", green("- -"), weapon="stun")
    assert (scene.turn, scene.tokens("biter#1")) == ((2, 2), {"stun": 1})
    assert (scene.finish_round(green("S")).wounds(1), scene.tokens("biter#1")) == (1, {})


@rule("stun.character")
def test_a_stunned_character_has_one_ap_less_for_one_turn():
    scene = Scene("", "stunner:A").finish_round(green("-")).until_turn(1)
    assert scene.ap == 2
    assert scene.go("B").answer("end").tokens(1)["stun"] == 0
    assert scene.until_turn(1).ap == 3


@rule("stun.character")
def test_a_stun_gained_in_one_s_own_turn_costs_the_next():
    scene = Scene("equipment-levers").pull("daze")
    assert (scene.ap, scene.until_turn(1).ap, scene.until_turn(1).ap) == (3, 2, 3)


@rule("keyword.pierce")
@pytest.mark.parametrize(
    ("defence", "wounds"), [(("H", "HH"), 2), (("H", "BB"), 2), (("-", "B"), 3), (("H", "BL"), 2), (("TL", "B"), 2)]
)
def test_pierce_discards_the_die_with_most_shields_and_its_lightning(defence, wounds):
    assert struck("pierce", "turtle", green("SS SS"), blue(defence[0]), brown(defence[1])).wounds("turtle") == wounds


@rule("keyword.pierce")
def test_pierce_takes_no_die_that_shows_no_shield():
    assert struck("pierce", "dodger", green("S S"), blue("TL")).wounds("dodger") == 0


@rule("keyword.pierce")
def test_pierce_comes_after_meds_and_takes_the_die_s_insanity():
    scene = Scene("equipment-straitjacket", "piercer:A").finish_round(green("S"), blue("BI"))
    assert (scene.wounds(1), scene.insanity()) == (1, 0)
    scene = Scene("equipment-straitjacket med-brown", "piercer:A").finish_round(green("SS"), blue("H"))
    assert scene.dice(brown("HH")).answer("med:brown").wounds(1) == 1


@rule("keyword.lifesteal")
@pytest.mark.parametrize(
    ("monster", "wounds", "left"), [("dummy#1", 5, 2), ("dummy#1", 1, 0), ("doll", 5, 3), ("mouse#1", 5, 4)]
)
def test_lifesteal_heals_the_damage_done_up_to_full_and_to_what_the_target_had(monster, wounds, left):
    assert struck("lifesteal", monster, green("S SS"), blue("H"), has=f"wound*{wounds}").wounds(1) == left


@rule("keyword.lifesteal", "keyword.critical")
def test_lifesteal_counts_doubled_wounds():
    scene = struck("lifesteal", "dummy#1", green("S S"), has="wound*5 aggression-finisher")
    assert scene.answer("use:aggression-finisher:0:0").wounds(1) == 1


@rule("keyword.dodge")
@pytest.mark.parametrize("weapon", ["fire", "frost", "stun", "lifesteal"])
def test_a_dodged_attack_has_no_effect_at_all(weapon):
    scene = struck(weapon, "dodger", green("SS SS"), blue("TL"), has="wound")
    assert (scene.tokens("dodger"), scene.wounds(1)) == ({}, 1)


@rule("keyword.dodge")
@pytest.mark.parametrize(("face", "tokens"), [("TL", {}), ("-", {"wound": 2, "-strength": 1})])
def test_a_character_dodges_too(face, tokens):
    assert Scene("equipment-cloak", "plague:A").finish_round(green("SS"), blue(face)).tokens(1) == tokens


@rule("keyword.ethereal-attack")
def test_an_ethereal_attack_meets_no_roll_and_no_shields():
    scene = struck("ethereal", "turtle", green("S S"))
    assert (scene.wounds("turtle"), scene.rolled("defence")) == (2, {})
    scene = Scene("equipment-mail equipment-charm med-blue", "ghost:A").finish_round(green("SS"))
    assert (scene.turn, scene.wounds(1), scene.rolled("defence")) == ((2, 2), 2, {})


@rule("infection.apply")
def test_an_infection_lowers_the_attribute_that_it_names():
    scene = Scene("", "plague:A").finish_round(green("-")).until_turn(1)
    assert (scene.tokens(1)["-strength"], scene.attack("plague").rolled("attack")) == (1, {"green": 1})


@rule("infection.apply", "death.causes")
@pytest.mark.parametrize(("attribute", "alive"), [("imagination", True), ("wisdom", False)])
def test_an_unnamed_infection_is_the_player_s_choice_and_an_attribute_at_0_kills(attribute, alive):
    scene = Scene("", "blight:A").finish_round(green("-"))
    assert (scene.kind, scene.prompt["seat"]) == ("infect", 1)
    assert (scene.answer(attribute).tokens(1)[f"-{attribute}"], scene.alive(1)) == (1, alive)


@rule("infection.heal")
@pytest.mark.parametrize(("choice", "wounds", "infections"), [("dexterity", 2, 1), ("wound", 1, 2)])
def test_a_point_of_healing_may_cure_one_infection_instead(choice, wounds, infections):
    scene = Scene("equipment-levers wound*2 -dexterity*2").pull("heal").answer(choice)
    assert (scene.wounds(1), scene.tokens(1)["-dexterity"]) == (wounds, infections)


@rule("keyword.deflect")
@pytest.mark.parametrize("roll", ["- -", "S S", "SS SS"], ids=["miss", "hit", "defeat"])
def test_deflect_gives_the_attacker_one_undefended_wound_whatever_the_attack_did(roll):
    assert struck("club", "mirror", green(roll), has="equipment-mail").wounds(1) == 1


@rule("keyword.deflect")
def test_a_character_deflects_too_and_lifesteal_comes_first():
    assert Scene("equipment-spines", "biter:A").finish_round(green("-")).wounds("biter#1") == 1
    assert struck("lifesteal", "mirror", green("S S")).wounds(1) == 1


@rule("keyword.critical")
@pytest.mark.parametrize(("roll", "wounds"), [("SS S", 4), ("S -", 0)])
def test_critical_doubles_what_gets_past_the_defence(roll, wounds):
    assert struck("critical", "doll", green(roll), blue("H")).wounds("doll") == wounds


@rule("keyword.counterattack")
def test_a_counterattack_follows_the_whole_attack():
    scene = struck("club", "fencer", green("S S"), green("S"))
    # The fencer took 2 wounds before its Lifesteal healed 1.
    assert (scene.wounds(1), scene.wounds("fencer")) == (1, 1)


@rule("keyword.counterattack", "example.counter")
def test_a_defeated_defender_does_not_counterattack_though_lifesteal_might_have_saved_it():
    scene = struck("club", "fencer", green("SS S"), green("SS"))
    assert (scene.where("fencer"), scene.wounds(1)) == (None, 0)


@rule("keyword.counterattack")
def test_a_counterattack_needs_range_and_is_never_countered():
    assert Scene("weapon-scroll", "fencer:B").attack("fencer", green("- SS"), weapon="scroll").wounds(1) == 0
    scene = struck("club", "fencer", green("- -"), green("S"), has="equipment-buckler")
    assert (scene.turn, scene.wounds(1), scene.ap) == ((1, 1), 1, 2)


@rule("keyword.counterattack", "monster.gang-up")
def test_a_character_s_counterattack_is_free_and_earns_rewards():
    scene = Scene("equipment-buckler", "biter:A").finish_round(green("S"))
    assert (scene.kind, scene.wounds(1)) == ("free-attack", 1)
    scene.attack("biter#1", green("SS S"))
    assert (scene.where("biter#1"), scene.insanity(), scene.junk(), scene.until_turn(1).ap) == (None, 1, 1, 3)


@rule("keyword.holy")
@pytest.mark.parametrize(("house_rule", "wounds"), [("automatic", 3), ("all", 5)])
def test_holy_cancels_automatic_shields_or_by_house_rule_rolled_ones_too_but_never_lightning_s(house_rule, wounds):
    scene = struck("holy", "turtle", green("SS SS SS"), blue("H"), brown("BL"), has="+strength", holy=house_rule)
    assert scene.wounds("turtle") == wounds


@rule("keyword.immunity", "example.immunity")
def test_a_target_immune_to_pierce_still_burns_and_takes_a_critical():
    scene = Scene("weapon-revolver aggression-finisher", "doll:C")
    scene.attack("doll", green("S S -"), blue("H"), weapon="revolver").answer("use:aggression-finisher:0:0")
    assert scene.tokens("doll") == {"fire": 1, "wound": (2 + 1 - 1) * 2}


@rule("keyword.immunity")
@pytest.mark.parametrize("condition", ["frost", "stun"])
def test_immunity_stops_the_condition_and_not_the_damage(condition):
    assert struck(condition, "doll", green("S S"), blue("-")).tokens("doll") == {"wound": 2}


@rule("keyword.immunity")
def test_equipment_can_give_immunity():
    assert Scene("equipment-mail", "burner:A").finish_round(green("SS")).tokens(1) == {"wound": 1}


@rule("keyword.lifesteal", "fire.remove", "infection.heal")
def test_each_point_of_lifesteal_may_go_on_fire_or_an_infection():
    scene = struck("lifesteal", "dummy#1", green("S S"), has="wound*2 fire -dexterity").answer("fire", "dexterity")
    assert (scene.turn, scene.tokens(1)) == ((1, 1), {"first-character": 1, "wound": 2})


@rule("keyword.lifesteal", "fire.remove")
def test_a_monster_s_lifesteal_puts_it_out():
    scene = Scene("", "fencer:A", on={"fencer": "wound*2 fire"}).finish_round(green("S"))
    assert scene.tokens("fencer") == {"wound": 1}


@rule("frost.monster")
def test_a_frosted_monster_still_attacks_and_asks_no_flee_price():
    assert Scene("", "biter:A", on={"biter#1": "frost"}).finish_round(green("S")).wounds(1) == 1
    assert Scene("", "trooper:A", on={"trooper#1": "frost"}).go("B").wounds(1) == 0


@rule("frost.monster")
def test_a_monster_frosted_during_the_monster_phase_stays_so_through_the_next():
    scene = Scene("equipment-buckler weapon-frost", "biter:A").finish_round(green("-"))
    assert scene.attack("biter#1", green("- -"), weapon="frost").tokens("biter#1") == {"frost": 1}
    assert scene.finish_round(green("-")).answer("decline").tokens("biter#1") == {}


@rule("stun.character", "frost.character")
@pytest.mark.parametrize("monster", ["stunner", "chiller"])
def test_a_character_takes_no_second_token(monster):
    condition = "stun" if monster == "stunner" else "frost"
    scene = Scene("", f"{monster}:A").answer("end")
    scene.game.set_mode("sandbox")
    scene.game.edit("move", piece=f"{condition}#1", to="tokens:1")
    scene.game.set_mode("enforce")
    assert scene.finish_round(green("-")).tokens(1) == {condition: 1}


@rule("infection.apply", "death.causes")
def test_a_raised_attribute_takes_one_more_infection_to_kill():
    scene = Scene("+wisdom", "blight:A").finish_round(green("-")).answer("wisdom")
    assert scene.alive(1)
    assert not scene.finish_round(green("-")).answer("wisdom").alive(1)


@rule("keyword.counterattack", "monster.gang-up")
def test_a_counterattack_gives_no_bonus_for_ganging_up():
    scene = struck("club", "fencer", green("- -"), green("-")).attack("fencer", green("- -"), green("-"))
    assert scene.finish_round(green("-")).wounds(1) == 0


@rule("keyword.deflect")
def test_deflect_can_kill_the_attacker_who_keeps_her_reward():
    scene = struck("club", "mirror", green("SS S"), has="wound*9")
    assert (scene.alive(1), scene.insanity(), scene.junk(), scene.turn) == (False, 1, 1, (1, 2))


@rule("keyword.pierce", "meds.spend")
def test_a_med_is_still_offered_against_pierce_when_no_shield_shows():
    scene = Scene("equipment-straitjacket med-blue*2", "piercer:A").finish_round(green("SS"), blue("-"))
    assert scene.dice(blue("H H")).answer("med:blue", "med:blue").wounds(1) == 1


@pytest.mark.parametrize(("hits", "left"), [("- -", 2), ("S -", 1)])
def test_exactly_enough_wounds_count_as_a_kill(hits, left):
    assert struck("reaper", "mouse#1", green(hits), has="wound*2").wounds(1) == left
