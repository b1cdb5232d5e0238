import pytest

from tests.games.lobotomy_2.scene import Scene, blue, brown, green, red

rule = pytest.mark.rule


def searching(*roll, has=""):
    scene = Scene(has, lockers={"A": 1})
    return scene.dice(*roll).answer(scene.search)


@rule("dice.d3")
def test_a_d3_is_half_a_d6_rounded_up():
    scene, gains = Scene("equipment-levers"), []
    for face in range(1, 7):
        before = scene.junk()
        gains.append(scene.dice([face]).pull("d3").junk() - before)
    assert gains == [1, 1, 2, 2, 3, 3]


@rule("dice.successes")
@pytest.mark.parametrize(("roll", "wounds"), [("- L", 0), ("S -", 1), ("SS SI", 3)])
def test_an_attack_counts_spikes(roll, wounds):
    assert Scene("", "dummy:A").attack("dummy#1", green(roll)).wounds("dummy#1") == wounds


@rule("dice.successes", "example.star")
@pytest.mark.parametrize(("face", "wounds"), [("-", 2), ("H", 1), ("B", 1), ("TT", 2), ("TL", 2)])
def test_a_defence_counts_shields_with_or_without_a_star_and_no_bare_star(face, wounds):
    assert Scene("equipment-straitjacket", "biter:A").finish_round(green("SS"), blue(face)).wounds(1) == wounds


@rule("dice.successes", "test.target", "example.test")
@pytest.mark.parametrize(
    ("roll", "passed"), [("H H H H", 0), ("B H - -", 0), ("B TL - -", 1), ("TT - - -", 1), ("TT TT B B", 1)]
)
def test_a_test_rolls_the_attribute_in_blue_and_counts_stars_against_its_target(roll, passed):
    scene = Scene("equipment-levers").dice(blue(roll)).pull("test")
    assert (scene.rolled("defence"), scene.junk()) == ({"blue": 4}, passed)


@rule("example.star")
def test_a_bare_star_counts_in_a_search():
    assert searching(blue("TL TL H H")).offered("buy:") == {"weapon", "med"}


@rule("test.open", "example.wall")
@pytest.mark.parametrize(
    ("roll", "mice", "broken"),
    [("- - H", 2, 0), ("B - -", 1, 0), ("B B -", 0, 0), ("TT TT B", 0, 0), ("TT TT TT", 0, 1)],
)
def test_a_test_with_no_target_goes_by_its_successes(roll, mice, broken):
    scene = Scene("equipment-levers +strength", at="B").dice(blue(roll)).pull("smash")
    assert (scene.standing("mouse"), len(scene.standing("wall")), len(scene.loadout())) == (
        ["B"] * mice,
        broken,
        broken,
    )


@rule("dice.insanity", "example.multiples")
def test_each_insanity_symbol_rolled_for_a_character_gives_a_token():
    assert Scene("+strength", "dummy:A").attack("dummy#1", green("SI SI SI")).insanity() == 3
    assert Scene("equipment-levers").dice(blue("BI BI - -")).pull("test").insanity() == 2
    assert searching(blue("BI - - -")).insanity() == 1


@rule("dice.insanity")
def test_insanity_on_a_monster_s_defence_does_nothing():
    scene = Scene("", "turtle:A").attack("turtle", green("S S"), blue("BI"), brown("BI"))
    assert (scene.insanity(), scene.tokens("turtle")) == (0, {})


@rule("dice.lightning", "dice.insanity", "example.whose-symbols")
def test_when_a_monster_attacks_each_side_s_symbols_work_for_that_side():
    # The brute has 3 spikes, 1 automatic hit and 1 lightning; the jacket, 2 shields and 1 lightning.
    scene = Scene("equipment-jacket", "brute:A").finish_round(green("SI L"), red("SSI"), blue("BI"), brown("BL"))
    assert (scene.wounds(1), scene.insanity()) == (2, 1)


@rule("dice.lightning")
@pytest.mark.parametrize(
    ("attack", "defence", "wounds"), [("L L L", "-", 1), ("SS SS -", "TL", 1), ("SS SS -", "-", 2)]
)
def test_lightning_helps_only_the_side_that_rolled_it(attack, defence, wounds):
    scene = Scene("weapon-shard", "turtle:A").attack("turtle", green(attack), blue(defence), brown("B"), weapon="shard")
    assert scene.wounds("turtle") == wounds


@rule("dice.lightning", "item.second-weapon")
def test_lightning_does_not_set_off_the_weapon_in_the_other_hand():
    scene = Scene("weapon-club weapon-shard", "dummy:A").attack("dummy#1", green("L L"), weapon="club")
    assert (scene.rolled("attack"), scene.wounds("dummy#1")) == ({"green": 2}, 0)


@rule("dice.lightning-successes", "example.lightning", "example.basic-weapon")
def test_lightning_that_adds_a_success_counts_each_time():
    scene = Scene("weapon-shard +dexterity", "dummy:A").attack("dummy#1", green("L L L S"), weapon="shard")
    assert (scene.rolled("attack"), scene.wounds("dummy#1")) == ({"green": 4}, 4)


@rule("dice.effects-once", "example.lightning", "example.multiples")
@pytest.mark.parametrize(("roll", "wounds", "junk"), [("- - -", 9, 0), ("L - -", 7, 1), ("L L L", 7, 1)])
def test_any_other_lightning_effect_comes_once_and_one_symbol_fires_them_all(roll, wounds, junk):
    scene = Scene("weapon-straw wound*9", "dummy:A").attack("dummy#1", green(roll), weapon="straw")
    assert (scene.wounds(1), scene.junk()) == (wounds, junk)


@rule("dice.effects-once")
def test_a_keyword_from_two_sources_applies_once():
    scene = Scene("weapon-critical aggression-finisher", "dummy:A").attack("dummy#1", green("S SS"), weapon="critical")
    assert scene.answer("use:aggression-finisher:0:0").wounds("dummy#1") == 6


@rule("meds.spend")
def test_meds_are_spent_after_the_roll_one_die_at_a_time_and_go_back_to_the_bag():
    scene = Scene("med-green*2 med-red", "dummy:A")
    assert scene.refuses("med:green")
    scene.attack("dummy#1", green("S -"))
    assert (scene.kind, scene.rolled("attack"), len(scene.pieces("bag:med"))) == ("sway", {"green": 2}, 17)
    assert scene.dice(green("SS")).answer("med:green").rolled("attack") == {"green": 3}
    scene.dice(red("SSI")).answer("med:red", "accept")
    assert (scene.wounds("dummy#1"), scene.insanity(), scene.meds(), len(scene.pieces("bag:med"))) == (5, 1, 1, 19)


@rule("meds.colours")
@pytest.mark.parametrize("roll", ["attack", "defence", "test", "search"])
def test_a_med_fits_only_a_roll_of_its_colour(roll):
    scene = Scene("med-green med-red med-blue med-brown equipment-levers", "biter:A", lockers={"A": 1})
    {
        "attack": lambda: scene.attack("biter#1", green("- -")),
        "defence": lambda: scene.finish_round(green("SS")),
        "test": lambda: scene.dice(blue("- - - -")).pull("test"),
        "search": lambda: scene.dice(blue("- - - -")).answer(scene.search),
    }[roll]()
    attacking, others = {"green", "red"}, {"blue", "brown"}
    fitting, barred = (attacking, others) if roll == "attack" else (others, attacking)
    assert scene.offered("med:") == fitting
    assert all(scene.forbids(f"med:{colour}") for colour in barred)


@rule("meds.spend")
def test_nobody_spends_a_med_on_another_s_roll():
    scene = Scene({2: "med-green"}, "dummy:A", at="A A").attack("dummy#1", green("- -"))
    assert (scene.turn, scene.meds(2)) == ((1, 1), 1)


@rule("dice.spend-first", "example.pre-roll")
@pytest.mark.parametrize("power", ["aggression-surge:0", "character-max:5"])
def test_an_ability_s_bonus_is_bought_before_the_roll_and_not_after(power):
    def attacking():
        return Scene("aggression-surge insanity*2 med-green", "dummy:A", character_1="max").attack("dummy#1")

    paid = attacking()
    assert (paid.kind, paid.rolled("attack")) == ("prepare", {})
    paid.dice(green("-"), red("SS")).answer(f"use:{power}:0")
    assert (paid.insanity(), paid.rolled("attack")) == (1, {"green": 1, "red": 1})
    late = attacking().dice(green("-")).answer("roll")
    assert late.kind == "sway" and late.refuses(f"use:{power}:0")


@rule("meds.spend")
def test_a_med_can_be_spent_for_its_lightning_when_no_shield_is_needed():
    scene = Scene("equipment-feathers med-blue", "biter:A", meds="always").finish_round(green("-"), blue("-"))
    assert scene.dice(blue("TL")).answer("med:blue").kind == "stride"


@rule("meds.spend", "dice.insanity")
def test_a_med_can_be_spent_for_its_insanity_on_a_roll_that_has_already_succeeded():
    scene = Scene("med-green insanity*4", "mouse:A", meds="always").attack("mouse#1", green("S -"))
    assert scene.kind == "sway"
    assert scene.dice(green("SI")).answer("med:green").insanity() == 6
