from collections import Counter

import pytest

from tests.games.lobotomy_2.scene import Scene, Table, brown, green, red

rule = pytest.mark.rule

RETREAT = "use:anxiety-retreat:0"
RUMMAGE, BRAINWAVE, WILLPOWER, HOARD = (f"use:character-max:{place}" for place in range(4))
FULL_MIND = "aggression-temper anxiety-fret anxiety-worry anxiety-dread"


def as_max(has="", monsters=""):
    return Scene(has, monsters, character_1="max")


@rule("ability.passive")
@pytest.mark.parametrize(("has", "dice"), [("", 2), ("wound", 3)])
def test_a_passive_applies_when_it_says_and_takes_no_cooldown(has, dice):
    scene = Scene(f"aggression-grudge {has}", "dummy:A").attack("dummy#1")
    assert (scene.rolled("attack"), scene.tokens("aggression-grudge")) == ({"green": dice}, {})


@rule("ability.active", "action.ability")
def test_active_and_attack_abilities_cost_what_they_print():
    scene = Scene("anxiety-retreat aggression-glare equipment-levers", "dummy:B")
    scene.dice(green("SS"), red("SS"), green("-")).answer("use:aggression-glare:0")
    if scene.kind == "use":
        scene.answer("target:dummy#1")
    assert (scene.ap, scene.wounds("dummy#1"), scene.tokens("aggression-glare")) == (1, 4, {"cooldown": 2})
    assert (scene.answer(RETREAT).ap, scene.junk()) == (0, 1)
    assert Scene("aggression-glare", "dummy:E").go("D").forbids("use:aggression-glare:0")


@rule("ability.active")
def test_an_active_ability_is_for_its_owner_s_turn_only():
    scene = Scene("anxiety-retreat anxiety-flinch aggression-glare", "biter:A", at="A A").answer("end")
    assert scene.refuses(RETREAT)
    scene.finish_round().answer("figure-ann")
    assert scene.offered("use:") == {"anxiety-flinch:0:0"} and scene.refuses(f"{RETREAT}:0")


@rule("ability.defence")
def test_a_defence_ability_works_only_while_being_attacked():
    scene = Scene("anxiety-flinch", "biter:A")
    assert scene.refuses("use:anxiety-flinch:0")
    assert scene.attack("biter#1", green("- -")).kind == "turn"
    scene.finish_round(green("SS"), brown("B")).answer("use:anxiety-flinch:0:0")
    # Maintenance has taken one of its two tokens.
    assert (scene.wounds(1), scene.tokens("anxiety-flinch")) == (1, {"cooldown": 1})


@rule("ability.weapon-attack")
def test_one_weapon_attack_ability_goes_on_an_attack():
    scene = Scene("aggression-finisher aggression-surge insanity weapon-club", "dummy:A")
    assert scene.refuses("use:aggression-finisher:0")
    scene.attack("dummy#1", green("S S"), weapon="club")
    assert scene.offered("use:") == {"aggression-finisher:0:0", "aggression-surge:0:0"}
    scene.answer("use:aggression-finisher:0:0")
    assert (scene.kind, scene.wounds("dummy#1"), scene.ap, scene.insanity()) == ("turn", 4, 2, 1)


@rule("ability.weapon-attack")
def test_a_weapon_attack_ability_does_not_go_on_an_attack_ability():
    scene = Scene("aggression-finisher aggression-glare", "dummy:A").answer("use:aggression-glare:0")
    if scene.kind == "use":
        scene.answer("target:dummy#1")
    assert (scene.kind, scene.rolled("attack")) == ("turn", {"green": 1, "red": 1})


@rule("ability.cooldown", "example.cooldown")
def test_four_cooldown_tokens_turn_the_whole_card_off_for_four_rounds():
    scene = Scene("anxiety-retreat", "dummy:A").answer(RETREAT)
    assert scene.ap == 2
    for tokens in (4, 3, 2, 1):
        assert (scene.tokens("anxiety-retreat"), scene.forbids(RETREAT)) == ({"cooldown": tokens}, True)
        assert scene.attack("dummy#1", green("- -")).rolled("attack") == {"green": 2}
        scene.until_turn(1)
    assert (scene.turn, RETREAT in scene.options) == ((5, 1), True)
    assert scene.attack("dummy#1").rolled("attack") == {"green": 3}


@rule("innate.cost", "innate.repeat")
def test_an_innate_costs_insanity_alone_and_repeats_while_it_can_be_paid_for():
    scene = as_max("insanity*5").answer(RUMMAGE, RUMMAGE)
    assert (scene.junk(), scene.insanity(), scene.ap, scene.tokens("character-max")) == (2, 1, 3, {})
    assert scene.forbids(RUMMAGE)


@rule("innate.cost", "innate.repeat", "example.innates")
def test_an_action_innate_takes_an_ap_and_a_free_once_a_turn_one_comes_back_next_turn():
    scene = as_max("insanity").answer(BRAINWAVE)
    assert (scene.ap, scene.insanity(), scene.junk()) == (2, 0, 1)
    assert (scene.answer(WILLPOWER).ap, scene.junk(), scene.forbids(WILLPOWER)) == (2, 2, True)
    assert scene.until_turn(1).answer(WILLPOWER).junk() == 3


@rule("innate.p-and-x")
def test_x_is_from_one_to_all_the_insanity_held():
    scene = as_max("insanity*3").answer(HOARD)
    assert scene.offered("x:") == {"1", "2", "3"} and scene.refuses("x:0") and scene.refuses("x:4")
    assert (scene.answer("x:2").junk(), scene.insanity()) == (2, 1)
    assert as_max().forbids(HOARD)


@rule("innate.p-and-x")
def test_a_passive_innate_is_always_on():
    scene = as_max("", "biter:A")
    assert [scene.finish_round(green("SS")).wounds(1) for _ in range(2)] == [1, 2]


@rule("action.ability")
def test_only_one_s_own_cards_can_be_used():
    scene = Scene({2: "anxiety-retreat equipment-levers"}, at="A A", character_3="max")
    assert not scene.offered("use:") and scene.refuses(RETREAT) and scene.refuses(WILLPOWER)


@rule("action.ability")
def test_a_scenario_s_action_is_used_at_its_token_and_its_cost():
    scene = Scene(scenario="errands", at="C")
    far = next(option for option in scene.forbidden if option.startswith("goal:s1-ec3"))
    assert scene.forbids(far)
    before = scene.go("B").ap
    assert scene.pick("goal:s1-ec3").ap == before - 1


@rule("action.disorder")
def test_six_insanity_buy_the_top_card_of_one_s_own_disorder_once_a_turn():
    scene = Scene("insanity*6", "dummy:A", tops={"anxiety": "anxiety-fret"}).answer("improve")
    assert scene.offered("disorder:") == {"aggression", "anxiety"} and scene.refuses("disorder:ocd")
    scene.answer("disorder:anxiety")
    assert (scene.names("mind:1"), scene.insanity(), scene.ap) == (["anxiety-fret"], 0, 3)
    assert refilled(scene).answer("improve").forbids("disorder:aggression")
    assert "disorder:aggression" in scene.answer("back").until_turn(1).answer("improve").options


def refilled(scene):
    """Gives Ann 6 insanity by hand, leaving her turn where it is."""
    scene.game.set_mode("sandbox")
    for token in scene.pieces("supply:insanity")[:6]:
        scene.game.edit("move", piece=token["id"], to="tokens:1")
    scene.game.set_mode("enforce")
    return Table(scene.game)


@rule("action.disorder", "upgrade.attribute", "upgrade.character")
def test_five_insanity_buy_nothing():
    assert Scene("insanity*5 spike", hunt=5).until_turn(1).forbids("improve")


@rule("disorder.limit", "action.disorder")
@pytest.mark.parametrize("dropped", ["anxiety-fret", "aggression-grudge"], ids=["cooling", "new"])
def test_a_fifth_disorder_card_means_discarding_any_of_the_five(dropped):
    scene = Scene(
        f"{FULL_MIND} insanity*6", on={"anxiety-fret": "cooldown*2"}, tops={"aggression": "aggression-grudge"}
    )
    scene.answer("improve", "disorder:aggression")
    assert (scene.kind, scene.options) == ("excess", {*FULL_MIND.split(), "aggression-grudge"})
    scene.answer(dropped)
    assert (len(scene.names("mind:1")), dropped in scene.names("mind:1"), scene.tokens(dropped)) == (4, False, {})


@rule("disorder.limit")
def test_a_fourth_disorder_card_is_kept():
    scene = Scene("anxiety-fret anxiety-worry anxiety-dread insanity*6").answer("improve", "disorder:aggression")
    assert (scene.kind, len(scene.names("mind:1"))) == ("turn", 4)


@rule("upgrade.attribute")
def test_six_insanity_raise_an_attribute_as_far_as_3_once_a_turn():
    scene = Scene("insanity*6", "dummy:A").answer("improve")
    assert scene.offered("attribute:") == {"strength", "wisdom"} and scene.forbids("attribute:dexterity")
    scene.answer("attribute:strength")
    assert (scene.tokens(1)["+strength"], scene.insanity(), scene.ap) == (1, 0, 3)
    scene = refilled(scene).answer("improve")
    assert scene.forbids("attribute:wisdom") and "disorder:anxiety" in scene.options
    assert scene.answer("back").attack("dummy#1", green("- - -")).rolled("attack") == {"green": 3}
    assert scene.until_turn(1).answer("improve").offered("attribute:") == {"wisdom"}


@rule("upgrade.attribute", "infection.apply")
def test_an_infection_leaves_the_maximum_so_it_makes_no_room_for_an_upgrade():
    assert Scene("insanity*6 -dexterity").answer("improve").forbids("attribute:dexterity")


@rule("example.attribute", "upgrade.attribute")
def test_a_raised_strength_outlasts_infection_and_death():
    scene = Scene("insanity*6 equipment-levers", "plague:A dummy:A", character_1="max", spawns="dummy-purple")

    def strength():
        dice = scene.attack("dummy#1", green("- -")[: 2 - scene.tokens(1)["-strength"]]).rolled("attack")["green"]
        return dice, scene.tokens(1)["+strength"], scene.tokens(1)["-strength"]

    scene.answer("improve", "attribute:strength")
    assert strength() == (2, 1, 0)
    scene.finish_round(green("-")).until_turn(1)
    assert strength() == (1, 1, 1)
    scene.pull("die").until_turn(1)
    assert strength() == (2, 1, 0)


@rule("upgrade.character")
@pytest.mark.parametrize(("quest", "hunt"), [([], 5), (["loot"], 4)], ids=["no quest", "no aura"])
def test_going_insane_needs_both_the_quest_and_the_aura(quest, hunt):
    assert Scene("insanity*6", hunt=hunt).answer(*quest).until_turn(1).answer("improve").forbids("insane")


@rule("upgrade.character", "hunt.aura")
def test_going_insane_turns_the_card_for_six_insanity_once_and_keeps_its_tokens():
    # She finishes her quest before the Aura comes out.
    scene = Scene("insanity*6 wound*2 +strength fire", "dummy:A", hunt=5).answer("loot").until_turn(1)
    kept = scene.tokens(1) - Counter(insanity=6)
    scene.answer("improve", "insane")
    assert (scene.piece("character-ann")["up"], scene.ap) == (False, 3)
    assert {**scene.tokens(1), "spike": 0} == {**kept, "spike": 0}
    assert scene.attack("dummy#1", green("-") * 5).rolled("attack") == {"green": 5}
    assert refilled(scene.until_turn(1)).answer("improve").refuses("insane")
