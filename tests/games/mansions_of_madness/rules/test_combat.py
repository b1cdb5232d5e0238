"""Attacks, range and sight."""

import pytest

from tests.games.mansions_of_madness.scene import ANN, FAIL, PASS, Scene, attack, use

rule = pytest.mark.rule
CROWD = ["zombie#1", "zombie#2", "zombie#3", "cultist#1", "cultist#2", "cult-leader", "maniac", "hound", "shoggoth"]


def discards(scene):
    return " ".join(scene.names("discard:humanoid-combat"))


def targets(at, letters, weapon, lay="", others=""):
    """Which of these spaces can be shot into, with a monster in each."""
    placed = dict(zip(letters, CROWD, strict=False))
    monsters = " ".join(f"{name.partition('#')[0]}:{letter}" for letter, name in placed.items())
    scene = Scene(weapon, f"{monsters} {lay}", at=f"{at} {others}")
    return "".join(letter for letter, name in placed.items() if attack(name, weapon) in scene.options)


@rule("attack.choose")
def test_an_attack_is_the_action_with_one_weapon_or_bare_hands():
    scene = Scene("axe pistol charm", "hound:A shoggoth:B")
    assert scene.offered("attack:") == {"unarmed:hound", "item-axe:hound", "item-pistol:hound", "item-pistol:shoggoth"}
    assert scene.refuses(attack("shoggoth")) and scene.refuses(attack("shoggoth", "axe"))
    assert (scene.do(attack("hound")).spent, scene.offered("attack:")) == ((0, 1), set())


@rule("attack.choose")
def test_an_attack_spell_draws_no_combat_card():
    scene = Scene("bolt-1", "zombie:C").do("cast:bolt", dice=[PASS])
    assert (scene.damage("zombie#1"), discards(scene), scene.spent) == (2, "", (0, 1))
    assert Scene("bolt-1", "zombie:D").refuses("cast:bolt")


@rule("attack.draw", "attack.types")
@pytest.mark.parametrize(
    ("weapon", "drawn", "dice", "wounds"),
    [
        ("unarmed", "shot swing cut bash punch", [PASS], 1),
        ("pistol", "punch swing cut bash graze", [], 1),
        ("axe", "punch shot bash cut", [], 4),
        ("axe", "bash swing", [PASS], 3),
        ("club", "punch shot cut bash", [], 0),
        ("club", "cut swing", [PASS], 2),
    ],
)
def test_cards_are_drawn_until_the_top_half_fits_the_weapon(weapon, drawn, dice, wounds):
    scene = Scene("pistol axe club", "zombie:A", tops=drawn).do(attack("zombie#1", weapon), dice=dice)
    assert (discards(scene), scene.damage("zombie#1"), scene.damage(ANN)) == (drawn, wounds, 0)


@rule("attack.monster")
def test_a_monsters_attack_draws_past_hiding_and_barrier_results():
    scene = Scene("", "zombie:A", tops="shot swing fumble graze punch").until("monster-attacks").do("attack:zombie#1:2")
    assert (discards(scene), scene.damage(), scene.damage("zombie#1")) == ("shot swing fumble graze", 2, 0)


@rule("attack.special", "example.special")
@pytest.mark.parametrize(
    ("monster", "dice", "horror", "skill"), [("cultist", [7], 0, 4), ("cultist", [8], 2, 3), ("zombie", [], 3, 3)]
)
def test_a_special_attack_is_the_back_of_that_monsters_token(monster, dice, horror, skill):
    scene = Scene("", f"{monster}:A", tops="cut").until("monster-attacks").do(f"attack:{monster}#1:2", dice=dice)
    assert (scene.horror(), scene.skill(), scene.damage()) == (horror, skill, 0)


@rule("attack.values")
@pytest.mark.parametrize(("monster", "damage"), [("zombie", 2), ("cultist", 1)])
def test_a_monster_deals_its_tokens_damage(monster, damage):
    scene = Scene("", f"{monster}:A", tops="graze").until("monster-attacks")
    assert scene.do(f"attack:{monster}#1:2").damage() == damage


@rule("attack.values")
@pytest.mark.parametrize(("weapon", "wounds"), [("pistol", 3), ("rifle", 1)])
def test_weapon_damage_is_that_of_the_weapon_used(weapon, wounds):
    scene = Scene("pistol rifle", "zombie:B", tops="shot")
    assert scene.do(attack("zombie#1", weapon), dice=[PASS]).damage("zombie#1") == wounds


@rule("attack.drop-weapon")
def test_the_weapon_in_use_is_dropped_on_the_rooms_cards_and_can_be_found_again():
    scene = Scene("axe club", "zombie:A", at="A F", rooms={"A": "charm"}, tops="swing")
    assert (scene.do(attack("zombie#1", "club"), dice=[FAIL]).room("A"), scene.items()) == ("CLUB charm", {"axe"})
    assert scene.do("end", "explore").items(3) == {"club", "charm"}


@rule("attack.drop-weapon")
def test_bare_hands_drop_nothing():
    scene = Scene("axe", "zombie:A", tops="fumble").do(attack("zombie#1"))
    assert (scene.items(), scene.kind) == ({"axe"}, "turn")


@rule("range.count")
def test_range_is_the_fewest_steps_with_diagonals():
    assert targets("A", "ABHCD", "pistol") == "ABHC"
    assert targets("L", "RSVED", "pistol") == "RSVE"


@rule("range.count")
def test_nothing_is_in_range_through_a_door():
    assert targets("C", "IJD", "rifle") == "D"


@rule("sight.dots")
def test_sight_needs_one_clear_line():
    assert targets("H", "CEFLI", "rifle") == "CE"


@rule("sight.dots")
def test_figures_and_features_block_nothing():
    assert targets("A", "BCFS", "rifle", "barrier:C hiding-space:D campfire:E corpse:B", others="D") == "BCFS"


@rule("sight.no-dots")
def test_a_space_without_dots_sees_all_its_room_and_no_other():
    assert targets("T", "WXYSV", "rifle") == "WXY"
    assert targets("S", "TWV", "rifle") == "V"


@rule("example.sight")
def test_a_spell_reaches_round_a_corner_by_its_one_clear_line():
    assert Scene("bolt-1", "shoggoth:C", at="H").do("cast:bolt", dice=[PASS]).damage("shoggoth") == 2


@rule("example.combat")
def test_a_pistol_shot_at_the_only_monster_in_range():
    lay = "zombie:R maniac:T hound:E shoggoth:H"
    scene = Scene("pistol", lay, at="S", on={"zombie#1": "damage"}, tops="shot")
    assert scene.offered("attack:") == {"item-pistol:zombie#1"}
    scene.do(attack("zombie#1", "pistol"), dice=[3])
    assert (scene.damage("zombie#1"), scene.where("zombie#1"), discards(scene)) == (4, "R", "shot")
    assert any(
        piece["place"] == "zombie#1" and piece["id"].startswith("back-") for piece in scene.game.view()["pieces"]
    )


@rule("monster.kill")
@pytest.mark.parametrize(("before", "dead"), [(2, False), (3, True), (4, True)])
def test_a_monster_dies_once_its_damage_reaches_its_health_and_goes_back_clean(before, dead):
    scene = Scene("", "hound:A", on={"hound": f"damage*{before} stun"}).do(attack("hound"))
    state = scene.where("hound"), scene.damage("hound"), scene.stun("hound")
    assert state == (("pool", 0, 0) if dead else ("A", 4, 1))


@rule("monster.kill")
def test_a_named_monster_goes_back_without_its_name():
    scene = Scene("lens dart", scenario="plain", answers="ca", mode="advise").do(use("lens"))
    (boss,) = (piece["id"] for piece in scene.laid() if piece["text"] == "Boss")
    for number in range(1, 9):
        scene.put(f"damage#{number}", boss)
    figure = scene.do(use("dart")).piece(boss)
    assert (figure["place"], figure["text"], figure["value"]) == ("pool", "", 0)
