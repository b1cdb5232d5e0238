"""Moving, Doors, Stairs, sight, Exploring and Locating."""

import pytest
from msgspec.structs import replace

from tests.games.alone.scene import HIT, MISS, SPECIAL, WAIT, content, scene, sectors

rule = pytest.mark.rule


@rule("move.step")
@pytest.mark.parametrize(("way", "to"), [("north", "1C2"), ("east", "1D3"), ("south", "1C4"), ("west", "1B3")])
def test_a_move_enters_and_reveals_one_sector(way, to):
    table = scene().play(f"move:{way}")
    assert (table.at, table.revealed) == (to, {"1C3", to})


@rule("move.step")
def test_a_wall_stops_a_move():
    table = scene("1B3")
    assert table.offered("move") == {"east", "west"}
    assert table.refusal("move:north") == "move.step"


@rule("move.fright")
def test_each_hidden_creature_frightens_and_a_revealed_one_does_not():
    lay = "worm@1D3 parasite@1D3"
    assert scene(lay=lay).play("move:east", *[MISS] * 5).health == (12, 9)
    assert scene(lay=lay).play("explore:east").play("move:east", *[MISS] * 5).health == (12, 12)


@rule("move.fright")
def test_a_forgotten_creature_frightens_again():
    table = scene("1A2", "parasite@1A3").play("explore:south").play("move:north").play("move:stairs")
    assert table.play("move:stairs").play("move:south").play("move:south", MISS, MISS).control == 11


@rule("example.fright", "evil.ambush")
def test_walking_in_on_a_parasite_and_then_being_joined_by_a_worm():
    table = scene(lay="parasite@1D3 worm@1E3", hand="prowl").do("move:east play:prowl")
    assert table.control == 11
    assert table.play("go:worm:1D3", *[MISS] * 5).control == 9


@rule("move.opportunity")
@pytest.mark.parametrize(("dice", "life"), [((HIT, HIT, HIT), 10), ((HIT, MISS, HIT), 11), ((SPECIAL, MISS), 12)])
def test_leaving_costs_a_die_for_each_creature(dice, life):
    table = scene(lay="worm@1C3 spores@1C3").play("move:east", *dice)
    assert (table.at, table.health) == ("1D3", (life, 12))


@rule("move.opportunity")
def test_the_parting_blow_lands_before_the_step():
    table = scene(lay="worm@1C3", life=1, control=0).play("move:east", HIT)
    assert (table.ending, table.at) == (("defeated", "evil"), "1C3")


@rule("move.opportunity", "evil.danger-dice")
def test_a_parting_blow_uses_the_old_sectors_danger():
    assert scene(lay="worm@1C3 danger@1C3").play("move:east", SPECIAL).life == 11
    assert scene(lay="worm@1C3 danger@1D3").play("move:east", SPECIAL).life == 12


@rule("move.opportunity")
def test_each_step_of_a_long_move_provokes():
    table = scene(lay="cultist@1C3 cultist@1D3", items="boots")
    assert table.play("use:boots:1 move:east move:east", HIT, HIT, HIT).life == 10


@rule("move.opportunity-lit", "example.flee")
@pytest.mark.parametrize(
    ("lay", "life"),
    [("worm@1C3 spores@1C3 lit@1C3", 11), ("worm@1C3 lit@1C3", 12), ("worm@1C3 spores@1C3 lit@1D3", 10)],
)
def test_leaving_a_lit_sector_costs_one_die_fewer(lay, life):
    assert scene(lay=lay).play("move:east", HIT, HIT).life == life


@rule("door.open")
def test_doors_hinder_neither_side():
    assert scene(items="boots").play("use:boots:1 move:north move:north").at == "1C1"
    assert scene("1A3", "worm@1C1", "prowl").play(f"{WAIT} play:prowl go:worm:1B3").where("worm") == ["1B3"]


@rule("door.block")
def test_one_door_of_the_new_sector_may_be_blocked():
    table = scene()
    assert not table.offered("block")
    assert table.do("move:north").options == {"block:north", "block:south", "done"}
    assert (table.do("block:south").kind, table.blocked) == ("act", {"1C2:south"})


@rule("door.block")
def test_blocking_is_optional_and_never_of_a_door_left_behind():
    assert scene().play("move:north done").blocked == set()
    assert scene().do("move:east").kind == "act"


@rule("door.blocked")
def test_a_blocked_door_stops_the_hero_from_both_sides():
    assert scene(lay="block@1C2:south").refusal("move:north") == "door.blocked"
    assert scene("1C2", "block@1C2:south").refusal("move:south") == "door.blocked"


@rule("door.blocked")
def test_a_blocked_door_parts_sectors_for_creatures_and_cards():
    table = scene(lay="block@1C2:south worm@1C2", hand="sting", items="lamp+").do("use:lamp:2")
    assert table.lit == sectors("1C3 1B3 1D3 1C4")
    assert table.do(f"{WAIT} page:standard spend:sting").offered("go") == {"worm:1C1"}


@rule("door.unblock")
def test_unblocking_is_a_whole_move_without_a_step_a_blow_or_a_block():
    table = scene(lay="block@1C2:south worm@1C3 worm@1C3 lit@1C3").do("unblock:north", HIT)
    assert table.kind != "block"
    table.rest()
    assert (table.at, table.blocked, table.turns, table.life) == ("1C3", set(), 7, 12)


@rule("door.unblock", "evil.trigger")
def test_unblocking_triggers_move_cards():
    assert scene(lay="block@1C2:south", hand="on-move trip").do("unblock:north").windows() == [{"on-move"}]


@rule("stairs.adjacent")
def test_stairs_are_one_step_for_the_hero_and_for_creatures():
    assert scene("1E5").play("move:stairs").at == "2E5"
    assert "stairs" not in scene("1E4").offered("move")
    table = scene(lay="worm@2A1", hand="sting").do(f"{WAIT} page:standard spend:sting")
    assert table.offered("go:worm") == sectors("1A1 2A2 2B1")


@rule("stairs.forget", "example.stairs")
def test_changing_level_forgets_all_but_the_stairs():
    table = scene("1A2", "lit@1A2").play("explore:south").play("move:north")
    assert table.revealed == sectors("1A1 1A2 1A3 1A4")
    assert table.play("move:stairs").revealed == sectors("2A1 1A1")
    assert table.play("move:stairs").revealed == sectors("2A1 1A1")


@rule("reveal.elements")
def test_a_revealed_sector_shows_everything_in_it():
    table = scene("1E3", "worm@1E5 danger@1E5 condition-drip@1E5 lcu@1E5").play("explore:south")
    assert table.shown("1E5") == ["condition-drip", "danger", "lcu", "stairs-b", "worm"]


@rule("reveal.elements")
def test_a_revealed_room_shows_its_doors_and_mission_token():
    assert scene().play("explore:north").shown("1C2") == ["door", "door", "goal-3"]


@rule("reveal.live", "example.appear", "evil.appear")
@pytest.mark.parametrize(("source", "to"), [("1E2", "1E3"), ("1C5", "1C4")], ids=["in sight", "out of sight"])
def test_a_creature_entering_a_revealed_sector_is_shown_without_fright(source, to):
    table = scene("1C4", f"parasite@{source}", "prowl").play("move:north").play("explore:east").play("move:west")
    assert table.figures == []
    table.play(f"{WAIT} play:prowl go:parasite:{to}")
    assert ("parasite" in table.shown(to), table.control) == (True, 12)


def targets(table):
    """What a ranged attack could hit."""
    if "use:rifle:1" not in table.options:
        return set()
    table.do("use:rifle:1", MISS, MISS)
    return table.offered("fight") if table.kind == "fight" else {"one"}


@rule("los.lines")
def test_sight_takes_in_the_own_sector_and_whole_revealed_lines():
    table = scene("1A3", "spores@1E3 parasite@1A1 worm@1A3 lit@1A3", items="rifle")
    assert targets(table.play("use:power explore:east").play("explore:north")) == {"spores", "parasite", "worm"}


@rule("los.stops")
@pytest.mark.parametrize(
    ("at", "lay", "turns", "seen"),
    [
        ("1C3", "worm@1D3", [], False),
        ("1C3", "worm@1C5", ["explore:south", "move:east"], False),
        ("1C3", "worm@1C2", ["explore:north"], True),
        ("1C3", "worm@1C2", ["explore:north", "move:south"], False),
        ("1C2", "worm@1C1", ["explore:north", "move:south"], False),
        ("1C2", "worm@1C5", ["use:power explore:south"], True),
        ("1C4", "worm@1C2", ["move:north", "explore:north", "move:south", "move:north block:north"], False),
        ("1A1", "worm@2A1", ["explore:stairs"], False),
        ("1C4", "worm@1E4", ["move:north", "move:east", "move:east", "explore:south", "move:west"], False),
    ],
    ids=["hidden", "corner", "own door", "far door", "second door", "out of a room", "blocked", "stairs", "diagonal"],
)
def test_what_ends_sight(at, lay, turns, seen):
    table = scene(at, lay, items="rifle")
    for turn in turns:
        table.play(turn)
    assert table.figures == (["worm"] if turns else [])
    assert bool(targets(table)) == seen


@rule("los.stops")
def test_sight_does_not_cross_a_wall_between_revealed_sectors():
    table = scene("2B3", "worm@2A3", items="rifle").play("move:south").play("move:west").play("explore:north")
    table.play("move:east").play("move:north")
    assert (table.figures, targets(table)) == (["worm"], set())


@rule("explore.reveal", "explore.stops", "example.explore")
@pytest.mark.parametrize(
    ("at", "way", "found"),
    [("1A3", "east", "1B3 1C3"), ("1B1", "east", "1C1"), ("1C4", "north", "1C3"), ("1C3", "north", "1C2")],
    ids=["straight", "curve", "distant door", "own door"],
)
def test_exploring_reveals_up_to_two_in_line(at, way, found):
    table = scene(at).play(f"explore:{way}")
    assert (table.at, table.revealed) == (at, sectors(found) | {at})


@rule("explore.stops")
def test_no_exploring_into_a_wall_or_a_blocked_door():
    table = scene("1C1", "block@1C2:north")
    assert table.offered("explore") == {"west"}
    assert table.refusal("explore:south") == table.refusal("explore:east") == "explore.stops"


@rule("explore.stairs", "example.explore")
def test_exploring_stairs_shows_only_the_far_end():
    table = scene("1A1").play("explore:south").play("explore:stairs")
    assert (table.at, table.revealed) == ("1A1", sectors("1A1 1A2 1A3 2A1"))


@rule("explore.danger")
def test_exploring_discards_one_danger_from_the_line_or_the_own_sector():
    table = scene(lay="danger@1C3 danger@1D3 danger@1E3 danger@1B3").play("explore:west done")
    assert table.where("danger") == ["1B3", "1C3", "1D3", "1E3"]
    table.do("explore:east")
    places = {tile["id"]: at for at, tile in table.labyrinth.items()}
    ids = [option["id"] for option in table.prompt["options"] if option["id"] != "done"]
    offers = {places[table.piece(option.removeprefix("clear:"), 1)["place"]]: option for option in ids}
    assert set(offers) == sectors("1C3 1D3 1E3")
    assert (table.answer(offers["1E3"]).kind, table.where("danger")) == ("act", ["1B3", "1C3", "1D3"])


@rule("explore.danger")
def test_a_revealed_sector_may_be_explored_for_its_danger():
    table = scene(lay="danger@1E3").play("explore:east done")
    assert table.play("explore:east clear:danger").where("danger") == []


@rule("locate.targets", "locate.answer")
def test_locate_takes_two_targets_and_a_kind_means_the_nearest():
    table = scene(lay="worm@1E1 worm@1A3 spores@1D3")
    assert table.locate("worm", "tile-reactor") == [(2, "same"), (9, "other")]
    assert (table.turns, table.revealed) == (7, {"1C3"})


@rule("locate.targets", "turn.action")
def test_the_targets_are_declared_before_evil_reacts():
    assert scene(hand="early").do("locate").kind == "locate"


@rule("locate.answer")
def test_locate_edge_cases():
    table = scene()
    assert table.locate("door", "hybrid") == [(0, "same"), None]
    assert table.locate("tile-cross", "room") == [(0, "same"), (1, "same")]


@rule("locate.doors")
def test_locate_counts_through_blocked_doors():
    table = scene(lay="block@1C2:south block@1C2:north worm@1C1")
    assert table.locate("worm", "tile-infirmary") == [(2, "same"), (1, "same")]


@rule("example.locate")
def test_locating_the_laboratory_and_the_stairs():
    table = scene("2E4", mode="advise")
    upper = next(piece for at, piece in table.on_map("stairs-b") if at == "1E5")
    table.edit("move", piece=upper["id"], to=table.tiles["1E4"]["id"])
    assert table.locate("tile-laboratory", "stairs") == [(7, "other"), (1, "same")]


@rule("interact.target")
def test_interacting_needs_an_lcu_or_a_task_here():
    table = scene("1C4")
    assert not table.offered("repair") | table.offered("task")
    assert table.refusal("repair:north") == "interact.target"
    assert scene("1B5").offered("repair") >= {"east", "west"}


@rule("interact.target")
def test_a_task_may_take_several_interacts_and_keeps_its_progress():
    table = scene("1D4")
    assert table.offered("task") == {"sample"}
    assert table.play("task:sample").piece("mission-sample")["up"]
    assert not table.play("move:west").play("move:east").play("task:sample").piece("mission-sample")["up"]
    assert not table.offered("task")


@rule("light.repair", "light.reveal", "example.lcu")
@pytest.mark.parametrize(
    ("way", "lit", "seen"), [("west", "2B3", "2B3"), ("north", "2C2 2C1", "2C2"), ("east", "2D3 2E3", "2D3 2E3")]
)
def test_an_lcu_lights_a_line_and_reveals_what_is_in_sight(way, lit, seen):
    table = scene("2C3", "lcu@2C3").play(f"repair:{way}")
    assert (table.lit, table.revealed) == (sectors(lit) | {"2C3"}, sectors(seen) | {"2C3"})
    assert not any(tile["up"] for tile in table.labyrinth.values())


@rule("light.repair")
def test_an_lcu_reaches_two_sectors_and_neither_past_a_block_nor_up_stairs():
    assert scene("1A3", "lcu@1A3").play("repair:east").lit == sectors("1A3 1B3 1C3")
    assert scene("1C3", "lcu@1C3 block@1C2:north").play("repair:north").lit == sectors("1C3 1C2")
    assert "stairs" not in scene("1A1", "lcu@1A1").offered("repair")


@rule("light.reveal")
def test_light_does_not_frighten():
    table = scene("1B5", "worm@1C5").play("repair:east")
    assert (table.figures, table.control) == (["worm"], 12)


@rule("light.again")
def test_an_lcu_serves_again_in_another_direction():
    assert scene("1B5").play("repair:east").play("repair:west").lit == sectors("1A5 1B5 1C5 1D5")


@rule("light.cards")
def test_items_and_rewards_switch_lights_on():
    assert scene(items="lamp").do("use:lamp:1").lit == {"1C3"}
    assert scene("1D4").play("task:sample").play("task:sample").lit == {"1D4"}


@rule("example.doors", "door.block")
def test_a_two_step_move_may_block_after_each_step_and_not_before():
    table = scene("1C2", items="boots").do("use:boots:1")
    assert not table.offered("block")
    table.play("move:south block:north move:south block:east")
    assert (table.at, table.blocked) == ("1C4", {"1C2:south", "1D4:west"})


@rule("light.reveal")
def test_light_behind_an_unrevealed_sector_that_stays_dark_reveals_nothing():
    drip = replace(content().conditions[0], unlit=True)
    table = scene(lay="lcu@1C3 condition-drip@1D3", pack=replace(content(), conditions=(drip,))).play("repair:east")
    assert (table.lit, table.revealed) == (sectors("1C3 1E3"), {"1C3"})


@rule("light.reveal")
def test_a_sector_that_was_lit_unseen_is_not_revealed_by_light_elsewhere():
    assert scene(lay="lcu@1C3 lit@1B3").play("repair:east").revealed == sectors("1C3 1D3 1E3")
