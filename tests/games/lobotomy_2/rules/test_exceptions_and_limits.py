"""The exceptions and limits that a test of the usual case does not reach."""

import pytest

from tests.games.lobotomy_2.scene import Scene, green, lever, red

rule = pytest.mark.rule


@rule("reward.insanity")
def test_a_monster_that_the_story_kills_earns_nothing():
    scene = Scene("", "mouse:F", scenario="forked").go("B").answer(2, 2)
    assert (scene.standing("mouse"), scene.insanity()) == ([], 0)


@rule("death.final")
def test_one_who_dies_for_good_drops_what_the_story_needs():
    scene = Scene("equipment-levers", scenario="errands", at="C").pick("goal:s1-ec4")
    assert scene.standing("token-parcel") == []
    assert scene.pull("final", "die").standing("token-parcel") == ["C"]


@pytest.mark.parametrize("effect", ["slay", "shove"])
def test_a_boss_is_neither_killed_outright_nor_pushed(effect):
    scene = Scene("equipment-levers", "elder:F dummy:F", at="F").pull(effect).answer("target:elder")
    assert (scene.kind, scene.where("elder")) == ("turn", "F")
    scene.pull(effect).answer("target:dummy#1")
    assert scene.kind == "shove" or scene.where("dummy#1") is None


@rule("keyword.deflect")
def test_a_mine_s_owner_is_not_hurt_by_deflect():
    scene = Scene("equipment-mine", "mirror:A").answer("use:equipment-mine:0").dice(red("S S S"))
    scene.answer("use:equipment-mine:1", "target:mirror")
    assert (scene.where("mirror"), scene.wounds(1)) == (None, 0)


@rule("aoe.targets")
def test_a_monster_s_area_attack_spares_other_monsters():
    scene = Scene("", "bomber:A mouse:A").finish_round(green("SS"))
    assert (scene.wounds(1), scene.standing("mouse")) == (2, ["A"])


@rule("keyword.immunity", "aoe.targets")
def test_a_bystander_who_is_immune_to_area_attacks_is_not_caught():
    scene = Scene("equipment-levers weapon-aoe", "dummy:A", at="A A").pull("shelter")
    assert scene.attack("dummy#1", green("S S"), weapon="aoe").wounds(2) == 0


@rule("action.ability")
def test_a_cost_in_wounds_cannot_be_paid_with_one_s_last_health():
    assert lever("bleed") in Scene("equipment-levers wound*7").options
    assert Scene("equipment-levers wound*8").forbids(lever("bleed"))


@rule("upgrade.attribute")
def test_an_infection_does_not_make_room_to_upgrade_an_attribute_past_three():
    assert Scene("insanity*6 -dexterity").answer("improve").forbids("attribute:dexterity")


@rule("upgrade.attribute")
def test_an_attribute_is_upgraded_once_a_turn():
    scene = Scene("insanity*6", mode="advise").answer("improve", "attribute:wisdom")
    for number in range(21, 27):
        scene.edit("move", piece=f"insanity#{number}", to="tokens:1")
    assert scene.answer("improve").forbidden["attribute:wisdom"] == "upgrade.attribute"


@rule("monster.stop")
def test_a_monster_that_hunts_someone_else_stops_at_the_first_character_in_its_way():
    scene = Scene({2: "wound"}, "stalker:A", at="B D").finish_round()
    assert scene.where("stalker") == "B"


@rule("monster.gang-up", "boss.phase")
def test_bosses_do_not_gang_up():
    scene = Scene("", "tyrant:A dealer:A", tops={"dealer-card": "boss-dealer-low"}).finish_round()
    assert scene.dice([1], green("- -")).answer("tyrant").wounds(1) == 0


@rule("hunt.end")
def test_a_death_in_the_final_battle_does_not_move_the_huntmaster():
    scene = Scene("equipment-levers", scenario="showdown").pull("battle", "die")
    assert (scene.alive(1), scene.hunt) == (False, 0)


@rule("hunt.delayed")
def test_a_card_that_a_death_reached_is_revealed_even_if_the_huntmaster_is_then_set_back():
    scene = Scene("equipment-levers", mode="advise")
    for heir in (2, 3):
        scene.pull("die").edit("move", piece="equipment-levers", to=f"pack:{heir}")
    scene.pull("back", "back").answer("end")
    assert (scene.hunt, scene.chimes) == (1, 2)


@rule("frost.character")
def test_frost_gained_in_one_s_own_turn_slows_only_the_next():
    assert Scene("equipment-levers").pull("chill").go("C").ap == 2


@rule("trade.action", "death.ignored")
def test_the_dead_are_not_listed_for_a_trade():
    scene = Scene("equipment-levers", at="A A").pull("die")
    assert scene.turn == (1, 2) and "trade:1" not in {*scene.options, *scene.forbidden}
