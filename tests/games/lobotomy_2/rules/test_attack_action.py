import pytest

from tests.games.lobotomy_2.scene import Scene, blue, brown, flip, green, put, red

rule = pytest.mark.rule


@rule("attack.action")
def test_an_attack_takes_one_ap_hits_one_monster_and_can_be_repeated():
    scene = Scene("equipment-levers", "dummy:A dummy:A")
    assert [scene.attack("dummy#1", green("S -")).ap for _ in range(3)] == [2, 1, 0]
    assert (scene.wounds("dummy#1"), scene.wounds("dummy#2")) == (3, 0)
    assert scene.forbids(scene.blow("dummy#1"))


@rule("attack.action")
def test_a_character_cannot_be_attacked():
    scene = Scene("", "dummy:A", at="A A")
    assert scene.offered("attack:unarmed:") == {"dummy#1"} and scene.refuses(scene.blow("figure-bob"))


@rule("attack.pool", "weapon.key", "char.attributes")
@pytest.mark.parametrize(
    ("weapon", "has", "dice"),
    [
        ("club", "", 2),
        ("shard", "", 3),
        ("scroll", "", 1),
        ("club", "+strength", 3),
        ("shard", "-dexterity", 2),
        # Any key is the best of the three, and not her Imagination of 4.
        ("paddle", "", 3),
        ("paddle", "-dexterity*2", 2),
    ],
)
def test_an_attack_rolls_the_current_key_attribute_in_green(weapon, has, dice):
    scene = Scene(f"weapon-{weapon} {has}", "dummy:A").attack("dummy#1", weapon=weapon)
    assert scene.rolled("attack") == {"green": dice}


@rule("attack.pool")
def test_every_bonus_adds_to_the_pool():
    scene = Scene("weapon-axe +strength equipment-charm anxiety-retreat", "dummy:A", upgrades={"weapon-axe": [1, 2]})
    assert scene.attack("dummy#1", weapon="axe").rolled("attack") == {"green": 6, "red": 3}


@rule("attack.pool")
def test_the_dice_never_run_out():
    scene = Scene("weapon-shard +dexterity*4 equipment-charm anxiety-retreat", "dummy:A")
    assert scene.attack("dummy#1", green("S") * 9, weapon="shard").wounds("dummy#1") == 9


@rule("attack.unarmed")
def test_bare_hands_roll_strength_even_when_armed_and_take_weapon_attack_abilities():
    scene = Scene("weapon-axe weapon-shard aggression-finisher", "dummy:A dummy:B")
    assert scene.refuses(scene.blow("dummy#2"))
    scene.attack("dummy#1", green("S L")).answer("use:aggression-finisher:0:0")
    assert (scene.rolled("attack"), scene.wounds("dummy#1")) == ({"green": 2}, 2)


@rule("attack.resolve")
@pytest.mark.parametrize(("defence", "wounds"), [(("-", "B"), 4), (("H", "HH"), 2), (("TL", "BL"), 2)])
def test_wounds_are_hits_less_rolled_automatic_and_lightning_shields(defence, wounds):
    scene = Scene("+strength", "turtle:A").attack("turtle", green("SS SS SS"), blue(defence[0]), brown(defence[1]))
    assert (scene.rolled("defence"), scene.wounds("turtle")) == ({"blue": 1, "brown": 1}, wounds)


@rule("attack.resolve")
def test_both_sides_roll_before_meds_and_insanity_comes_after_them():
    scene = Scene("med-green", "turtle:A", on={"turtle": "wound"}).attack(
        "turtle", green("SI S"), blue("-"), brown("B")
    )
    assert (scene.kind, scene.rolled("defence"), scene.insanity()) == ("sway", {"blue": 1, "brown": 1}, 0)
    assert (scene.dice(green("SI")).answer("med:green").insanity(), scene.wounds("turtle")) == (2, 2)


@rule("attack.defeat")
def test_wounds_last_until_they_reach_health_and_then_all_goes_back():
    scene = Scene("", "mouse:F porter:A", on={"porter#1": "frost"}).attack("porter#1", green("S -")).until_turn(1)
    assert (scene.where("porter#1"), scene.wounds("porter#1")) == ("A", 1)
    scene.attack("porter#1", green("S -"))
    assert (scene.piece("porter#1")["place"], scene.tokens("porter#1")) == ("pool", {})
    assert len(scene.pieces("supply:wound")) == 63


@rule("reward.insanity", "reward.junk")
@pytest.mark.parametrize(
    ("monster", "figure", "insanity", "junk"),
    [("dummy", "dummy#1", 0, 0), ("mouse", "mouse#1", 1, 0), ("porter", "porter#1", 1, 1), ("elder", "elder", 1, 1)],
)
def test_a_defeat_gives_one_insanity_and_an_elite_or_boss_one_junk(monster, figure, insanity, junk):
    scene = Scene("", f"{monster}:A", on={"elder": "wound*19"} if monster == "elder" else {})
    scene.attack(figure, green("SS SS"), blue("-"))
    assert (scene.insanity(), scene.junk()) == (insanity, junk)


@rule("reward.insanity", "reward.junk")
@pytest.mark.parametrize("means", ["attack", "ability"])
def test_several_defeats_at_once_give_one_insanity_but_junk_for_each_elite(means):
    scene = Scene("weapon-aoe equipment-levers", "porter:A*2 mouse:A")
    scene.attack("mouse#1", green("S S"), weapon="aoe") if means == "attack" else scene.pull("cull")
    assert (len(scene.pieces("pool")), scene.insanity(), scene.junk()) == (33, 1, 2)


@rule("reward.junk")
def test_the_last_blow_takes_the_reward():
    scene = Scene("", "porter:A", at="A A").attack("porter#1", green("S -")).answer("end")
    scene.attack("porter#1", green("S -"))
    assert [(scene.junk(who), scene.insanity(who)) for who in (1, 2)] == [(0, 0), (1, 1)]


@rule("char.insanity-cap")
def test_insanity_stops_at_six():
    assert Scene("insanity*5", "dummy:A").attack("dummy#1", green("SI SI")).insanity() == 6
    assert Scene("insanity*6", "mouse:A").attack("mouse#1", green("S S")).insanity() == 6


@rule("aoe.targets")
def test_a_character_s_aoe_hits_everyone_in_the_target_s_space_but_herself():
    scene = Scene("weapon-aoe", "dummy:A dummy:A dummy:B", at="A A B").attack("dummy#1", green("S SS"), weapon="aoe")
    assert [scene.wounds(who) for who in ("dummy#1", "dummy#2", "dummy#3", 1, 2, 3)] == [3, 3, 0, 0, 3, 0]
    scene.attack("dummy#3", green("S -"), weapon="aoe")
    assert [scene.wounds(who) for who in ("dummy#1", "dummy#3", 1, 2, 3)] == [3, 1, 0, 3, 1]


@rule("aoe.targets", "aoe.rolls")
def test_a_monster_s_aoe_spares_monsters_and_each_character_defends_alone():
    has = {1: "wound equipment-straitjacket", 2: "equipment-straitjacket"}
    scene = Scene(has, "bomber:A dummy:A", at="A A B").finish_round(green("SS"), blue("H"), blue("-"))
    assert [scene.wounds(who) for who in (1, 2, 3, "dummy#1")] == [2, 2, 0, 0]


@rule("aoe.targets")
def test_aoe_cannot_be_dodged():
    assert (
        Scene("weapon-aoe", "dodger:A").attack("dodger", green("S S"), blue("TL"), weapon="aoe").wounds("dodger") == 2
    )
    assert Scene("equipment-cloak", "bomber:A").finish_round(green("S"), blue("TL")).wounds(1) == 1


@rule("aoe.rolls", "example.aoe")
def test_two_troopers_and_a_hound_face_one_attack_roll_with_two_defence_rolls():
    scene = Scene("weapon-aoe", "trooper:B*2 hound:B").attack(
        "hound#1", green("S S"), blue("H"), blue("-"), weapon="aoe"
    )
    assert (scene.rolled("attack"), scene.rolled("defence")) == ({"green": 2}, {"blue": 2})
    assert [scene.wounds(who) for who in ("hound#1", "trooper#1", "trooper#2")] == [1, 2, 2]


def mined(monsters, has=""):
    """Ann is about to set off her mine in B, under Bob, two troopers, a hound and these."""
    has = {1: f"equipment-mine {has}", 2: "equipment-straitjacket"}
    scene = Scene(has, f"trooper:B*2 hound:B {monsters}", at="A B", edits=[put("mine", "tile-wing", "B"), *EMPOWERED])
    return scene.answer("use:equipment-mine:1")


EMPOWERED = [flip("card-hound"), flip("card-trooper")]


@rule("aoe.groups", "example.aoe-groups")
@pytest.mark.parametrize(("softeners", "defences"), [(["softy"], 4), (["softy", "elder"], 5)])
def test_those_who_turn_red_dice_green_share_an_attack_roll_of_their_own(softeners, defences):
    scene = mined(" ".join(f"{name}:B" for name in softeners))
    scene.dice(red("S S S"), green("S - -"), blue("-") * defences).answer("target:hound#1")
    assert (scene.rolled("attack"), scene.rolled("softened")) == ({"red": 3}, {"green": 3})
    assert scene.rolled("defence") == {"blue": defences}
    assert [scene.wounds(who) for who in ("hound#1", "trooper#1", "trooper#2", 2)] == [3] * 4
    assert {scene.wounds(who) for who in softeners} == {1}


@rule("aoe.meds", "example.aoe-groups")
@pytest.mark.parametrize(("colour", "dice"), [("green", {"red": 3, "green": 1}), ("red", {"red": 4})])
def test_one_med_adds_a_die_to_each_attack_roll(colour, dice):
    scene = mined("softy:B", f"med-{colour}*2").dice(red("S S S"), green("S - -"), blue("- - - -"))
    scene.answer("target:hound#1").dice([2, 2]).answer(f"med:{colour}")
    assert (scene.rolled("attack"), scene.rolled("softened"), scene.meds()) == (dice, {"green": 4}, 1)


@rule("aoe.rolls", "dice.insanity")
def test_a_character_caught_in_a_blast_defends_with_her_own_meds_and_gains_her_own_insanity():
    scene = Scene({1: "weapon-aoe", 2: "equipment-straitjacket med-brown"}, "dummy:A", at="A A")
    scene.attack("dummy#1", green("SS SS"), blue("BI"), weapon="aoe")
    assert (scene.kind, scene.prompt["seat"]) == ("sway", 2)
    scene.dice(brown("HH")).answer("med:brown")
    assert (scene.wounds(2), scene.insanity(2), scene.insanity(1), scene.wounds("dummy#1")) == (1, 1, 0, 4)


@rule("aoe.targets", "monster.gang-up")
def test_everyone_caught_in_a_monster_s_blast_has_been_attacked():
    scene = Scene({1: "wound*9"}, "bomber:A biter:A", at="A A").finish_round(green("S -")).answer("bomber")
    assert (scene.alive(1), scene.wounds(2)) == (False, 1 + 1)


@rule("aoe.rolls", "fire.apply")
def test_in_a_blast_only_the_burning_take_fire_s_hit():
    scene = Scene("weapon-aoe", "dummy:A*2", on={"dummy#2": "fire"}).attack("dummy#1", green("S -"), weapon="aoe")
    assert (scene.wounds("dummy#1"), scene.wounds("dummy#2")) == (1, 2)


@rule("reward.insanity")
def test_killing_a_character_earns_nothing():
    scene = Scene({1: "weapon-aoe", 2: "wound*9"}, "dummy:A", at="A A").attack("dummy#1", green("S S"), weapon="aoe")
    assert (scene.alive(2), scene.insanity(), scene.junk()) == (False, 0, 0)


@rule("aoe.groups")
def test_red_dice_against_a_lone_target_that_softens_them_are_all_green():
    scene = Scene("weapon-axe", "softy:A").attack("softy", green("S S -"), blue("-"), weapon="axe")
    assert (scene.rolled("attack") or scene.rolled("softened"), scene.wounds("softy")) == ({"green": 3}, 2)


@rule("meds.spend", "dice.insanity")
def test_a_med_can_be_spent_on_a_search_for_more_to_buy_with():
    scene = Scene("med-brown", lockers={"A": 1})
    scene.dice(blue("TT - - -"), brown("BI")).answer(scene.search, "med:brown")
    assert (scene.offered("buy:"), scene.insanity()) == ({"weapon", "equipment", "med"}, 1)
