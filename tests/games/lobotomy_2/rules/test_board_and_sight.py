import pytest

from tests.games.lobotomy_2.scene import Scene, flip, green, seen_from

rule = pytest.mark.rule


@rule("board.spaces", "example.spaces")
def test_a_white_line_parts_two_spaces_and_an_unbroken_area_is_one_whatever_its_shape():
    assert Scene("", "dummy:B").forbids(Scene.blow("dummy#1"))
    # W is four cells long, and bends.
    scene = Scene(at="M").go("W", "P")
    assert (scene.where(1), scene.ap, scene.mp) == ("P", 2, 0)


@rule("board.tokens")
def test_a_breach_opens_a_wall_and_wall_and_door_tokens_fill_a_gap():
    scene = Scene(at="B", scenario="furnished")
    assert scene.go("H").mp == 1
    assert seen_from("B", "ACH", scenario="furnished") == {"A", "H"}
    assert seen_from("D", "BCEF", scenario="furnished") == {"C"}


@rule("board.tokens", "move.step")
def test_a_wall_token_makes_a_character_go_round():
    scene = Scene(at="B", scenario="furnished").go("C")
    assert (scene.ap, scene.mp) == (1, 1)


@rule("board.art")
def test_drawn_rubble_is_a_breach_and_a_window_is_a_wall():
    assert Scene(at="C").go("I").mp == 1
    assert seen_from("I", "BCD") == {"C"}
    assert seen_from("Q", "CG", scenario="map-3") == {"C"}
    assert Scene("equipment-levers", at="Q", scenario="map-3").go("G").ap == 0


@rule("example.sight-g", "sight.one-space-past-door")
def test_map_1_from_g():
    assert seen_from("G", "ABCDEFHIJ", scenario="map-1") == set("CH")


@rule("example.sight-i", "sight.partial-wall", "sight.one-space-past-door")
def test_map_1_from_i():
    assert seen_from("I", "ACDEFGHJKL", scenario="map-1") == set("CDEGHKL")


@rule("example.sight-doors", "sight.line")
def test_map_2():
    assert seen_from("A", "BCDEF", scenario="map-2") == set("BE")
    assert seen_from("E", "ABCDF", scenario="map-2") == set("ADF")


@rule("sight.line")
def test_one_clear_line_shows_a_whole_space_and_no_line_bends():
    assert seen_from("F", "AJKPWM") == set("AJKPW")
    assert seen_from("N", "LMOWP") == set("LMOWP")
    assert seen_from("A", "FKJP") == set("FK")


@rule("sight.line")
def test_a_line_through_a_corner_shows_nothing():
    # The only line from E to J grazes the end of a wall, and from A to H it runs between a wall and a door.
    assert seen_from("E", "JK") == {"K"}
    assert seen_from("A", "BH") == {"B"}


@rule("sight.blockers")
def test_walls_and_closed_doors_block_sight_and_figures_do_not():
    assert seen_from("A", "BCDGH") == set("BCD")
    assert "G" in seen_from("A", "G", edits=[flip("door#36")])


@rule("sight.blockers", "monster.attack")
@pytest.mark.parametrize(("door", "wounds"), [("closed", 0), ("open", 1)])
def test_a_closed_door_blocks_a_monster_s_sight(door, wounds):
    scene = Scene("", "trooper:H", edits=[flip("door#36", up=door == "closed")]).finish_round(green("S"))
    assert (scene.where("trooper#1"), scene.wounds(1)) == ("G", wounds)


@rule("sight.required")
def test_an_attack_or_a_targeted_ability_needs_sight_unless_it_says_not():
    scene = Scene("weapon-scroll equipment-levers", "dummy:H dummy:C dummy:A", at="B")
    assert scene.forbids(scene.blow("dummy#1", "scroll"))
    assert scene.pull("zap").forbids("target:dummy#1")
    assert scene.answer("back").pull("hex").answer("target:dummy#1").wounds("dummy#1") == 1


@rule("range.count", "example.range", "keyword.range")
@pytest.mark.parametrize(("weapon", "reached"), [("club", {1}), ("scroll", {1, 2, 3}), ("sling", {2, 3})])
def test_range_runs_from_its_minimum_to_its_maximum_and_one_s_own_space_is_0(weapon, reached):
    scene = Scene(f"weapon-{weapon}", "dummy:A dummy:B dummy:C dummy:D")
    assert scene.offered(f"attack:weapon-{weapon}:") == {f"dummy#{number}" for number in reached}
    assert all(scene.refuses(scene.blow(f"dummy#{number}", weapon)) for number in {1, 2, 3, 4} - reached)


@rule("keyword.range", "attack.action")
def test_a_house_rule_waives_minimum_range():
    scene = Scene("weapon-sling", "dummy:A", minimum_range="waived")
    assert scene.attack("dummy#1", green("S S S"), weapon="sling").wounds("dummy#1") == 3


@rule("range.count", "example.range")
def test_on_map_3_a_diagonal_is_range_2_and_the_space_behind_the_wall_cannot_be_hit():
    scene = Scene("weapon-aoe weapon-scroll", "dummy:Q dummy:D dummy:C", at="P", scenario="map-3")
    assert scene.offered("attack:weapon-aoe:") == {"dummy#3"}
    assert scene.offered("attack:weapon-scroll:") == {"dummy#1", "dummy#3"}


@rule("range.through-walls")
def test_walls_do_not_lengthen_range():
    # M is two spaces below B, and a walk of ten.
    scene = Scene("equipment-levers", "dummy:H dummy:M dummy:O", at="B").pull("hex")
    assert scene.offered("target:") == {"dummy#1", "dummy#2"}


@rule("sight.one-space-past-door", "keyword.counterattack")
@pytest.mark.parametrize(("monster", "character", "wounds"), [("I", "G", 1), ("G", "I", 0)])
def test_one_way_sight_binds_monsters_and_counterattacks_too(monster, character, wounds):
    # Frost keeps the trooper where it is.
    has, frozen = "weapon-scroll equipment-buckler", {"trooper#1": "frost"}
    scene = Scene(has, f"trooper:{monster}", at=character, on=frozen, scenario="map-1").finish_round(green("S"))
    assert (scene.wounds(1), scene.turn) == (wounds, (2, 2))
