"""Item Cards, Clues, and dropping and picking up."""

import pytest

from tests.games.coma_ward.scene import FAIL, PASS, START, phenomenon, roll, scene

FIVE = "knife pipe tea apple chilli"


@pytest.mark.parametrize(("deck", "dice"), [("item", PASS), ("hallucination", FAIL)])
def test_an_empty_deck_is_remade_from_its_discards(deck, dice):
    table = scene().mode("sandbox")
    cards = table.count(f"deck:{deck}")
    table.edit("draw", place=f"deck:{deck}", to=f"discard:{deck}", count=cards).arrange().do("rummage", *dice)
    assert table.count(f"deck:{deck}") == cards - 1


@pytest.mark.rule("item.limit")
@pytest.mark.parametrize(
    ("limit", "health", "most"), [("health", 5, 5), ("health", 3, 3), ("strength", 5, 3), ("strength", 3, 2)]
)
def test_the_limit_is_health_or_by_house_rule_strength(limit, health, most):
    def after_finding_one(held):
        return scene(items=" ".join(FIVE.split()[:held]), health=health, limit=limit).do("rummage", *PASS).kind

    assert (after_finding_one(most - 1), after_finding_one(most)) == ("turn", "shed")


@pytest.mark.rule("item.limit", "item.excess")
def test_a_wound_makes_the_defender_shed():
    table = scene(items=f",{FIVE}").do("attack:2 dodge", *roll(1, 3), *roll(0, 6))
    assert table.asked == ("shed", 2)
    assert (len(table.do("drop:pipe").items(2)), table.where("pipe")) == (4, [START])


@pytest.mark.rule("item.clothing-free")
@pytest.mark.parametrize(("found", "kind"), [("vest", "turn"), ("boots", "shed")])
def test_clothing_counts_only_if_it_says_so(found, kind):
    assert scene(items=FIVE, draws=found).do("rummage", *PASS).kind == kind


@pytest.mark.rule("item.clothing-effect", "item.limit")
@pytest.mark.parametrize(("held", "kind"), [("knife pipe", "turn"), ("knife pipe tea", "shed")])
def test_clothing_may_raise_the_limit(held, kind):
    assert scene(items=f"bag {held}", health=1).do("rummage", *PASS).kind == kind


@pytest.mark.rule("item.clothing-effect")
@pytest.mark.parametrize(("weapon", "pool", "health"), [("axe", 6, 3), ("", 3, 4)])
def test_clothing_softens_a_hit_to_no_less_than_one(weapon, pool, health):
    assert scene(items=f"{weapon},vest").do("attack:2 dodge", *roll(1, pool), *roll(0, 6)).health(2) == health


@pytest.mark.rule("item.clothing-effect")
def test_clothing_softens_nothing_but_combat():
    assert scene(items="vest", sees="doors-2").do("rummage 2", *FAIL).health() == 3


@pytest.mark.rule("item.weapon-carry")
@pytest.mark.parametrize(("health", "kind"), [(5, "turn"), (4, "shed")])
def test_any_weapons_may_be_carried_and_each_counts_once(health, kind):
    table = scene(items="broom axe knife pipe", health=health).do("rummage", *PASS)
    assert (table.kind, len(table.items())) == (kind, 5)


@pytest.mark.rule("item.consume")
@pytest.mark.parametrize(
    ("item", "after"),
    [("apple", (5, 3)), ("mould", (2, 3)), ("chilli", (3, 6)), ("sedative", (3, 1)), ("pill", (4, 3))],
)
def test_food_and_medicine_act_once(item, after):
    table = scene(items=item, health=3).do(f"use:{item}")
    assert ((table.health(), table.terror()), table.items(), table.contents("discard:item")) == (after, [], [item])


@pytest.mark.rule("item.drop")
@pytest.mark.parametrize("at", ["2-h2", "2-n2", "2-stairs"])
def test_dropped_items_stay_behind(at):
    table = scene(at, items="knife tea pipe").do("drop drop:knife drop:tea done move:2-h3 end end")
    assert (table.items(), table.where("knife|tea")) == (["pipe"], [at, at])


@pytest.mark.rule("item.pick-up")
def test_picking_up_takes_all_on_the_space_and_no_more():
    table = scene("2-h2", lay="item-knife@2-h2 item-tea@2-h2 item-pipe@2-h3").do("pick-up")
    assert (table.items(), table.where("knife|tea|pipe")) == (["knife", "tea"], ["2-h3"])
    assert table.refusal("pick-up") == "item.pick-up"


@pytest.mark.rule("item.excess")
def test_an_excess_must_be_dropped_or_used():
    table = scene(items="knife pipe", health=2, lay="item-tea@2-n2 item-axe@2-n2").do("pick-up")
    assert table.options == {"drop:knife", "drop:pipe", "drop:tea", "drop:axe", "use:tea"}
    assert table.do("use:tea").asked == ("shed", 1)
    table.do("drop:knife")
    assert (table.asked, table.items(), table.terror()) == (("turn", 2), ["axe", "pipe"], 1)


@pytest.mark.rule("item.excess")
def test_healing_while_shedding_raises_the_limit():
    table = scene(items="knife", health=1, lay="item-apple@2-n2 item-axe@2-n2").do("pick-up use:apple")
    assert (table.asked, table.items()) == (("turn", 2), ["axe", "knife"])


@pytest.mark.rule("clue.shared")
def test_a_clue_goes_to_the_table():
    table = scene(items=FIVE, draws="clue-7").do("rummage", *PASS)
    assert (table.contents("clues"), len(table.items()), table.asked) == (["clue-7"], 5, ("turn", 2))


@pytest.mark.rule("clue.marker")
def test_each_marker_goes_where_its_clue_was_found():
    table = scene("2-n2,2-h2", items=",hamper", terror=",2", draws="clue-9 clue-4 clue-6")
    table.do("rummage use:hamper end move:2-s2", *PASS, *PASS)
    assert [table.where(f"clue-marker-{number}") for number in (1, 2, 3)] == [["2-n2"], ["2-h2"], ["2-s2"]]


@pytest.mark.rule("clue.cuts-effect")
@pytest.mark.parametrize(
    ("draws", "items", "health"), [("knife clue-1 pipe", ["knife"], 5), ("knife axe pipe", ["axe", "knife", "pipe"], 4)]
)
def test_a_clue_ends_the_effect_that_drew_it(draws, items, health):
    table = scene(items="hamper", draws=draws).do("use:hamper")
    assert (table.terror(), table.items(), table.health(), table.asked) == (4, items, health, ("turn", 1))
    assert table.contents("discard:item") == ["hamper"]


@pytest.mark.rule("clue.cuts-effect")
def test_an_early_clue_leaves_the_rest_of_the_turn():
    assert scene(room="rest", draws="clue-1").do("move:2-s2", *PASS).terror() == 2


@pytest.mark.rule("item.consume")
def test_an_item_may_be_used_to_no_effect():
    table = scene(items="apple")
    (use,) = (option for option in table.prompt["options"] if option["id"] == "use:item-apple")
    assert use["odds"] == "No effect"
    assert (table.do("use:apple").health(), table.contents("discard:item")) == (5, ["apple"])


@pytest.mark.rule("item.excess")
def test_an_excess_may_be_used_to_no_effect():
    table = scene(items=FIVE).do("rummage use:apple", *PASS)
    assert (table.asked, table.where("apple")) == (("turn", 2), [])


@pytest.mark.rule("item.consume")
def test_food_may_be_given_to_the_willing():
    table = scene(items="apple", health="5,2").do("dose:2:apple yes")
    assert (table.health(2), table.items(), table.asked) == (4, [], ("turn", 1))


@pytest.mark.rule("item.excess", "item.clothing-free")
def test_clothing_that_does_not_count_is_no_way_to_get_within_the_limit():
    assert scene(items="vest knife", health=1).do("rummage", *PASS).options == {"drop:knife", "drop:fork"}


@pytest.mark.rule("item.limit")
def test_an_envelopes_special_item_does_not_count():
    table = phenomenon().mode("sandbox").put("envelope-3-band", "items:2")
    assert table.arrange(items=",knife", health=",1").asked == ("turn", 2)
