"""Attacking or Stealing Items, and dying."""

import pytest

from tests.games.coma_ward.scene import PASS, START, phenomenon, roll, scene

HIT = (*roll(1, 3), *roll(0, 6))
DODGED = (*roll(0, 3), *roll(1, 6))


@pytest.mark.rule("combat.target")
def test_only_a_player_on_the_same_space_can_be_attacked():
    table = scene("2-h2,2-h3", items=",tea")
    assert {table.refusal("attack:2"), table.refusal("steal:2")} == {"combat.target"}
    assert table.do("move:2-h3").offered("attack:") == {"2"}
    assert table.do("attack:2 dodge", *HIT).health(2) == 4


@pytest.mark.rule("combat.declare", "combat.steal")
@pytest.mark.parametrize(("verb", "health", "loot"), [("attack", 4, []), ("steal", 5, ["tea"])])
@pytest.mark.parametrize("response", ["dodge", "counter"])
def test_the_declaration_decides_what_a_win_brings(verb, health, loot, response):
    table = scene(items=",tea").do(f"{verb}:2 {response}", *HIT)
    assert (table.health(2), table.items(1), table.asked) == (health, loot, ("turn", 2))


@pytest.mark.rule("combat.dice", "example.broom")
def test_bryces_broom_makes_seven_dice():
    assert scene(items="broom").do("attack:2", *roll(0, 9)).rolled == 7


@pytest.mark.rule("combat.dice", "combat.hit")
def test_two_weapons_add_dice_and_damage():
    table = scene(items="knife pipe").do("attack:2 dodge", *roll(1, 6), *roll(0, 6))
    assert (table.rolled, table.health(2), table.items()) == (6, 2, ["knife", "pipe"])


@pytest.mark.rule("combat.hands")
def test_two_hands_hold_one_large_weapon_or_two_small():
    table = scene(items="knife pipe fork broom").do("attack:2")
    assert [table.short(option["id"]) for option in table.prompt["options"][:2]] == ["broom", "knife+pipe"]
    assert table.options == {"broom", "knife+pipe", "knife+fork", "pipe+fork", "knife", "pipe", "fork", "unarmed"}
    assert {table.refusal("knife+broom"), table.refusal("knife+pipe+fork")} == {"combat.hands"}
    table.do("broom dodge", *roll(1, 7), *roll(0, 6))
    assert (table.rolled, table.health(2)) == (7, 3)


@pytest.mark.rule("combat.unarmed")
def test_bare_hands_deal_one():
    assert scene().do("attack:2 dodge", *roll(3, 3), *roll(0, 6)).health(2) == 4


@pytest.mark.rule("combat.response")
@pytest.mark.parametrize(("defence", "shown"), [("seen", 3), ("blind", 0)])
def test_the_defender_chooses_after_the_roll_or_by_house_rule_before(defence, shown):
    table = scene(defence=defence).do("attack:2", *roll(2, 3), *roll(1, 3))
    assert (table.asked, table.options, table.rolled) == (("respond", 2), {"dodge", "counter"}, shown)
    assert (table.do("counter").health(1), table.health(2)) == (5, 4)


@pytest.mark.rule("combat.tie")
@pytest.mark.parametrize("verb", ["attack", "steal"])
@pytest.mark.parametrize("response", ["dodge", "counter"])
def test_a_tie_changes_nothing(verb, response):
    table = scene(items=",tea").do(f"{verb}:2 {response}", *roll(2, 3), *roll(2, 6))
    assert (table.health(1), table.health(2), table.items(2), table.at(2)) == (5, 5, ["tea"], START)
    assert table.asked == ("turn", 2)


@pytest.mark.rule("combat.dodge-dice")
@pytest.mark.parametrize(("items", "dice"), [("broom", 6), ("boots", 7)])
def test_a_dodge_is_dexterity_and_two(items, dice):
    assert scene(items=f",{items}").do("attack:2 dodge", *roll(0, 14)).defence == dice


@pytest.mark.rule("combat.counter-dice")
@pytest.mark.parametrize(("items", "dice"), [("", 3), ("broom", 7), ("knife pipe", 6)])
def test_a_counter_attack_is_strength_and_weapons(items, dice):
    assert scene(items=f",{items}").do("attack:2 counter", *roll(0, 12)).defence == dice


@pytest.mark.rule("combat.hit")
@pytest.mark.parametrize(
    ("damage", "hits", "health"), [("rating", 2, 3), ("rating", 5, 3), ("margin", 2, 4), ("margin", 5, 1)]
)
def test_a_hit_costs_the_rating_or_by_house_rule_the_margin(damage, hits, health):
    table = scene(items="broom", damage=damage).do("attack:2 dodge", *roll(hits, 7), *roll(1, 6))
    assert table.health(2) == health


@pytest.mark.rule("combat.steal")
def test_the_thief_picks_one_item_after_winning():
    table = scene(items="broom,tea vest knife").do("steal:2 dodge", *roll(4, 7), *roll(0, 6))
    assert (table.asked, table.options) == (("steal", 1), {"tea", "vest", "knife"})
    table.do("vest")
    assert (table.items(1), table.items(2), table.health(2)) == (["broom", "vest"], ["knife", "tea"], 5)


@pytest.mark.rule("combat.steal")
def test_the_empty_handed_cannot_be_robbed():
    assert scene().refusal("steal:2") == "combat.steal"


@pytest.mark.rule("combat.dodge-wins")
@pytest.mark.parametrize(
    ("at", "verb", "ways"), [("2-h2", "attack", {"2-h1", "2-h3", "2-n2"}), ("2-n2", "steal", {"2-h2", "2-h3"})]
)
def test_a_winning_dodge_must_step_away_but_never_to_a_slot(at, verb, ways):
    table = scene(f"{at},{at}", items=",tea").do(f"{verb}:2 dodge", *DODGED)
    assert (table.asked, table.options) == (("step-away", 2), ways)
    table.do("2-h3")
    assert (table.at(2), table.health(1), table.health(2), table.items(2)) == ("2-h3", 5, 5, ["tea"])


@pytest.mark.rule("combat.dodge-wins")
def test_a_dodge_may_take_the_stairs():
    table = scene("2-stairs,2-stairs").do("attack:2 dodge", *DODGED)
    assert table.options == {"2-h1", "1-stairs", "3-stairs"}


@pytest.mark.rule("combat.dodge-wins", "move.portal")
def test_a_dodge_may_take_a_portal():
    table = scene("2-h1,2-h1", room="gate").do("move:2-n1 move:2-n1", *PASS).do("attack:1 dodge", *DODGED)
    assert table.options == {"2-h1", "1-s3"}


@pytest.mark.rule("combat.dodge-wins")
def test_a_dodger_who_is_shut_in_stays():
    table = scene(lay="lock@2-n2").do("attack:2 dodge", *DODGED)
    assert (table.at(2), table.asked) == (START, ("turn", 2))


@pytest.mark.rule("combat.counter-wins")
@pytest.mark.parametrize(
    ("verb", "damage", "health"), [("attack", "rating", 2), ("steal", "rating", 2), ("attack", "margin", 4)]
)
def test_a_winning_counter_attack_hurts_the_attacker(verb, damage, health):
    table = scene(items=",axe", damage=damage).do(f"{verb}:2 counter", *roll(1, 3), *roll(2, 6))
    assert (table.health(1), table.health(2), table.items(2), table.at(2)) == (health, 5, ["axe"], START)


@pytest.mark.rule("combat.medicine")
def test_forced_medicine_acts_in_place_of_damage():
    table = scene(items="sedative broom").do("inject:2:sedative dodge use", *roll(1, 7), *roll(0, 6))
    assert (table.rolled, table.terror(1), table.terror(2), table.health(2)) == (7, 3, 1, 5)
    assert (table.items(), table.asked) == (["broom"], ("turn", 2))


@pytest.mark.rule("combat.medicine")
def test_only_some_medicine_and_no_food_can_be_forced():
    assert scene(items="sedative pill tea", health="5,3").offered("inject:") == {"2:sedative"}


@pytest.mark.rule("combat.medicine")
@pytest.mark.parametrize(("reply", "health", "items"), [("yes", 4, []), ("no", 3, ["pill"])])
def test_dosing_the_willing_is_free(reply, health, items):
    table = scene(items="pill", health="5,3").do("dose:2:pill")
    assert table.asked == ("consent", 2)
    assert (table.do(reply).health(2), table.items(), "rummage" in table.options) == (health, items, True)
    assert table.asked == ("turn", 1)


@pytest.mark.rule("combat.medicine-resisted")
@pytest.mark.parametrize(("response", "health", "at"), [("dodge 2-h2", 5, "2-h2"), ("counter", 4, START)])
def test_resisted_medicine_is_kept(response, health, at):
    table = scene(items="sedative").do(f"inject:2:sedative {response}", *DODGED)
    assert (table.health(1), table.at(2), table.terror(2), table.items()) == (health, at, 3, ["sedative"])


@pytest.mark.rule("death.eliminated", "turn.order")
def test_the_dead_leave_the_board_and_take_no_turns():
    table = scene(items="axe", health="5,2", seats=3).do("attack:2 dodge", *roll(1, 6), *roll(0, 4))
    assert (table.health(2), table.at(2), table.asked) == (0, None, ("turn", 3))
    assert table.offered("attack:") == {"1"}


@pytest.mark.rule("death.items")
def test_the_dead_drop_everything_and_use_nothing():
    table = scene("2-h2,2-h2", items=",apple vest", health="5,1").do("attack:2 dodge", *roll(1, 3), *roll(0, 3))
    assert (table.items(2), table.where("apple|vest")) == ([], ["2-h2", "2-h2"])
    assert table.do("pick-up").items() == ["apple", "vest"]


@pytest.mark.rule("death.eliminated")
def test_all_lose_if_all_die_in_the_prologue():
    assert scene(items="gas").do("use:gas").ending == ("all-dead", [])


@pytest.mark.rule("death.triggers")
def test_an_envelope_answers_the_death_that_it_waits_for():
    table = phenomenon(6, terror="3,5", health="1,5")
    assert table.ending is None
    table.do("attack:1 dodge", *roll(1, 3), *roll(0, 3))
    assert table.ending == ("envelope-6/silence", [2])


@pytest.mark.rule("combat.hands", "combat.unarmed")
@pytest.mark.parametrize(("wielded", "dice", "health"), [("unarmed", 3, 4), ("pipe", 5, 4), ("knife", 4, 3)])
def test_an_attacker_may_wield_less_than_they_could(wielded, dice, health):
    table = scene(items="knife pipe").do("weapons attack:2")
    assert (table.kind, table.options) == ("wield", {"knife+pipe", "knife", "pipe", "unarmed"})
    table.do(f"{wielded} dodge", *roll(1, dice), *roll(0, 6))
    assert (table.rolled, table.health(2), table.asked) == (dice, health, ("turn", 2))


@pytest.mark.rule("combat.hands", "combat.declare")
def test_weapons_can_be_picked_for_any_fight_and_turning_back_costs_nothing():
    table = scene(items="knife sedative,tea").do("weapons")
    assert table.options == {"attack:2", "steal:2", "inject:2:sedative", "back"}
    assert "rummage" in table.do("back").options
    assert "weapons" not in scene().options | scene("2-h1", items="knife").options


@pytest.mark.rule("combat.counter-dice", "combat.unarmed")
@pytest.mark.parametrize("defence", ["seen", "blind"])
def test_a_defender_may_counter_attack_unarmed(defence):
    table = scene(items=",axe", defence=defence).do("attack:2 weapons unarmed", *roll(0, 3), *roll(1, 3))
    assert (table.defence, table.health(1)) == (3, 4)


@pytest.mark.rule("combat.counter-wins", "item.clothing-effect")
def test_the_attackers_clothing_softens_a_counter_attack():
    table = scene(items="vest,axe").do("attack:2 counter", *roll(0, 3), *roll(1, 6))
    assert (table.health(1), table.health(2)) == (3, 5)


@pytest.mark.rule("combat.medicine")
def test_the_winner_may_keep_the_medicine():
    table = scene(items="sedative").do("inject:2:sedative dodge", *HIT)
    assert (table.asked, table.options) == (("forced-medicine", 1), {"use", "keep"})
    assert (table.do("keep").terror(2), table.items(), table.asked) == (3, ["sedative"], ("turn", 2))


@pytest.mark.rule("combat.medicine")
def test_medicine_is_offered_only_on_the_same_space():
    assert scene("2-h2,2-h3", items="pill").refusal("dose:2:pill") == "trade.consent"
