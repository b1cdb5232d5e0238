import pytest

from tests.games.lobotomy_2.scene import Scene, blue, brown, green, red

rule = pytest.mark.rule

FIVE = "weapon-fire weapon-frost weapon-stun weapon-holy equipment-leash"
FOUR = "weapon-fire weapon-frost weapon-stun weapon-holy"
BASICS = "weapon-club equipment-straitjacket"


def defence(scene):
    """The dice that Ann rolls against a monster's attack."""
    return scene.finish_round().rolled("defence")


def upgrade(card, row):
    return f"upgrade:{card}:{row}"


@rule("item.limit")
@pytest.mark.parametrize(
    ("house_rule", "stash", "asked"),
    [
        ("no", FOUR, "turn"),
        ("no", FIVE, "excess"),
        ("yes", "weapon-fire weapon-stun", "turn"),
        ("yes", "weapon-fire weapon-stun weapon-holy", "excess"),
    ],
)
def test_six_items_is_the_limit_and_basics_count_only_by_house_rule(house_rule, stash, asked):
    assert Scene(f"{BASICS} equipment-levers", stash=stash, basics_count=house_rule).pull("weapon").kind == asked


@rule("item.limit")
@pytest.mark.parametrize("dropped", ["weapon-axe", "weapon-paddle"], ids=["old", "new"])
def test_any_item_can_be_the_one_discarded_and_its_tokens_go_back(dropped):
    position = {"stash": FOUR, "upgrades": {"weapon-axe": [1]}, "tops": {"weapon": "weapon-paddle"}}
    scene = Scene("weapon-axe equipment-levers", **position).pull("weapon")
    assert len(scene.options) == 7 and scene.refuses("end")
    scene.answer(dropped)
    assert (len(scene.items()), scene.names("discard:weapon"), scene.tokens(dropped)) == (6, [dropped], {})
    assert len(scene.pieces("supply:upgrade")) == (34 if dropped == "weapon-axe" else 33)


@rule("item.loadout")
def test_stashed_weapons_and_armour_give_nothing():
    scene = Scene("equipment-straitjacket", "burner:A", stash="weapon-axe equipment-jacket equipment-mail")
    assert scene.refuses(scene.blow("burner", "axe"))
    assert (defence(scene), scene.tokens(1)["fire"]) == ({"blue": 1}, 1)


@rule("item.loadout")
@pytest.mark.parametrize("extra", ["weapon-axe", "equipment-jacket"])
def test_a_loadout_is_at_most_two_weapons_and_one_armour(extra):
    scene = Scene("weapon-club weapon-fire equipment-mail", stash=extra).answer("loadout")
    assert extra in scene.answer(f"toggle:{extra}", "done").loadout()
    assert sorted(name.partition("-")[0] for name in scene.loadout()) == ["equipment", "weapon", "weapon"]


@rule("action.loadout")
def test_changing_the_loadout_is_free_and_once_a_turn():
    scene = Scene("weapon-club weapon-fire equipment-mail", stash="weapon-axe equipment-jacket").answer("loadout")
    scene.answer(*(f"toggle:{name}" for name in ("weapon-fire", "weapon-axe", "equipment-mail", "equipment-jacket")))
    scene.answer("done")
    assert (scene.loadout(), scene.ap) == ({"weapon-club", "weapon-axe", "equipment-jacket"}, 3)
    assert scene.forbids("loadout")
    assert "loadout" in scene.until_turn(1).options


@rule("item.other-equipment")
def test_equipment_that_is_not_armour_works_beside_a_full_loadout():
    scene = Scene(f"{BASICS} weapon-fire", "biter:A", stash="equipment-charm")
    assert scene.attack("biter#1", green("- - -"), weapon="club").rolled("attack") == {"green": 3}
    assert defence(scene) == {"blue": 2}


@rule("item.auto-equip")
def test_the_first_extra_weapon_equips_itself_and_the_next_does_not():
    scene = Scene(f"{BASICS} equipment-levers", tops={"weapon": "weapon-axe weapon-fire"}).pull("weapon", "weapon")
    assert scene.loadout() == {*BASICS.split(), "weapon-axe"} and "weapon-fire" in scene.names("pack:1")
    assert "loadout" in scene.options


@rule("item.second-weapon", "example.gloves")
def test_the_weapon_in_the_other_hand_gives_its_passives_but_not_its_attack():
    scene = Scene("weapon-gloves weapon-axe", "biter:A")
    assert scene.attack("biter#1", green("- -"), weapon="gloves").rolled("attack") == {"green": 2}
    assert defence(scene) == {"brown": 1}
    assert defence(Scene("weapon-axe", "biter:A", stash="weapon-gloves")) == {}


@rule("item.abilities", "example.equipment")
def test_a_halo_costs_two_insanity_and_no_ap_and_lasts_the_turn():
    scene = Scene("equipment-halo insanity*3", "dummy:A").answer("use:equipment-halo:0")
    assert (scene.ap, scene.insanity(), scene.forbids("use:equipment-halo:0")) == (3, 1, True)
    assert [scene.attack("dummy#1", green("- - -")).rolled("attack") for _ in range(2)] == [{"green": 3}] * 2
    assert scene.until_turn(1).attack("dummy#1").rolled("attack") == {"green": 2}


@rule("example.equipment")
@pytest.mark.parametrize(("monster", "at", "wounds"), [("hound:A", "A", 0), ("biter:A", "A", 1), ("hound:B", "A B", 2)])
def test_a_leash_calms_hounds_in_its_holder_s_space(monster, at, wounds):
    scene = Scene("equipment-leash", monster, at=at).finish_round(green("S S"))
    assert scene.wounds(1) + scene.wounds(2) == wounds


@rule("item.tap", "example.mine")
def test_a_mine_taps_to_be_laid_and_untaps_for_two_junk_all_for_no_ap():
    scene = Scene("equipment-mine junk-wood junk-rope junk-pipe")
    assert scene.refuses("untap:equipment-mine")
    scene.answer("use:equipment-mine:0")
    assert (scene.standing("mine"), scene.piece("equipment-mine")["angle"], scene.ap) == (["A"], 90, 3)
    assert scene.until_turn(1).forbids("use:equipment-mine:0")
    scene.answer("untap:equipment-mine")
    while scene.kind == "give-up":
        scene.answer(min(scene.options))
    assert (scene.piece("equipment-mine")["angle"], scene.junk(), scene.ap) == (0, 1, 3)
    assert scene.go("B").answer("use:equipment-mine:0").standing("mine") == ["B"]
    assert scene.until_turn(1).forbids("untap:equipment-mine")


@rule("item.untap")
def test_a_card_untaps_once_a_turn_and_again_for_whoever_it_is_traded_to():
    lay, untap = "use:equipment-mine:0", "untap:equipment-mine"
    scene = Scene({1: "equipment-mine junk-wood*4", 2: "junk-rope*2"}, at="A A").answer(lay, untap, lay)
    assert scene.junk() == 2 and scene.forbids(untap)
    scene.answer("trade:2", "toggle:equipment-mine", "done", "agree", "end")
    assert scene.forbids(lay)
    assert (scene.answer(untap, lay).junk(2), scene.piece("equipment-mine")["angle"]) == (0, 90)


@rule("weapon.skilled", "weapon.unskilled")
@pytest.mark.parametrize(
    ("has", "dice"),
    [
        ("", {"green": 3, "red": 1}),
        ("+strength", {"green": 4, "red": 3}),
        ("+strength -strength", {"green": 3, "red": 1}),
    ],
)
def test_only_skilled_upgrades_wait_for_the_threshold(has, dice):
    scene = Scene(f"weapon-axe {has}", "dummy:A", upgrades={"weapon-axe": [1, 2]}).attack("dummy#1", weapon="axe")
    assert (scene.rolled("attack"), scene.tokens("weapon-axe")) == (dice, {"upgrade": 2})


@rule("weapon.skilled")
def test_upgrades_go_with_a_traded_weapon_and_work_by_the_new_holder_s_skill():
    scene = Scene({1: "weapon-axe", 2: "+strength"}, "dummy:A", at="A A", upgrades={"weapon-axe": [2]})
    scene.answer("trade:2", "toggle:weapon-axe", "done", "agree", "end")
    assert scene.attack("dummy#1", weapon="axe").rolled("attack") == {"green": 3, "red": 3}


@rule("example.paddle", "upgrade.card")
@pytest.mark.parametrize(("has", "dice"), [("", {"green": 3}), ("+dexterity", {"green": 5, "red": 1})])
def test_the_paddle_with_all_three_upgrades(has, dice):
    junk = "junk-wood*3 junk-paper junk-glass junk-rock junk-rope"
    scene = Scene(f"weapon-paddle {junk} {has}", "dummy:A*2")
    for row in (2, 1, 3):
        scene = workshop(scene).answer(upgrade("weapon-paddle", row))
    assert (scene.junk(), scene.ap) == (0, 3)
    scene.attack("dummy#1", green("L") * dice["green"], red("S") * dice.get("red", 0), weapon="paddle")
    assert (scene.rolled("attack"), scene.wounds("dummy#2")) == (dice, sum(dice.values()))
    assert (scene.kind, scene.spaces, scene.go("B").where(1)) == ("stride", {"B"}, "B")


def workshop(scene):
    return scene if scene.kind == "workshop" else scene.answer("workshop")


@rule("upgrade.card")
def test_an_upgrade_needs_the_junk_named_returns_it_to_the_bag_and_is_bought_once():
    scene = Scene({1: "weapon-axe junk-pipe*2 junk-wood*2", 2: "weapon-shard"}, at="A A").answer("workshop")
    assert scene.forbids(upgrade("weapon-axe", 1)) and scene.refuses(upgrade("weapon-shard", 1))
    scene.answer(upgrade("weapon-axe", 2))
    while scene.kind == "give-up":
        scene.answer(min(scene.options))
    assert ([token["value"] for token in scene.pieces("weapon-axe")], scene.junk(), scene.ap) == ([2], 2, 3)
    assert len(scene.pieces("bag:junk")) == 34
    assert scene.refuses(upgrade("weapon-axe", 2) if scene.kind == "workshop" else "workshop")


@rule("example.basic-weapon", "upgrade.card")
def test_a_basic_weapon_is_upgraded_with_any_two_junk_and_needs_no_skill():
    scene = Scene("weapon-shard junk-rope junk-glass -dexterity*2", "dummy:A")
    scene.answer("workshop", upgrade("weapon-shard", 1))
    assert (scene.junk(), scene.attack("dummy#1", weapon="shard").rolled("attack")) == (0, {"green": 1, "red": 1})


@rule("example.straitjacket")
@pytest.mark.parametrize(("rows", "junk", "dice"), [([], 0, 1), ([1], 2, 2), ([2], 3, 2), ([2, 1], 5, 3)])
def test_the_straitjacket_s_upgrades_in_either_order(rows, junk, dice):
    scene = Scene(f"equipment-straitjacket junk-rope*{junk}", "biter:A")
    for row in rows:
        workshop(scene).answer(upgrade("equipment-straitjacket#1", row))
    assert (scene.junk(), defence(scene)) == (0, {"blue": dice})


@rule("example.jacket")
@pytest.mark.parametrize(
    ("junk", "row", "extra", "wounds"), [("", 0, "", 4), ("junk-paper junk-wood", 1, "", 3), ("junk-pipe*3", 2, "H", 3)]
)
def test_the_jacket_and_its_upgrades(junk, row, extra, wounds):
    scene = Scene(f"equipment-jacket {junk}", "brute:A")
    if row:
        scene.answer("workshop", upgrade("equipment-jacket", row))
    # 7 hits, against a shield and two lightning.
    scene.finish_round(green("SS SS"), red("SS"), blue("TL"), brown("BL"), blue(extra))
    assert (scene.wounds(1), scene.junk()) == (wounds, 0)
