import pytest

from tests.games.lobotomy_2.scene import Scene, blue, green, lever

rule = pytest.mark.rule


def stepping(scene):
    """The spaces that cost 1 MP to enter."""
    near = set()
    for space in sorted(scene.spaces):
        scene.go(space)
        if (scene.ap, scene.mp) == (2, 1):
            near.add(space)
        scene.undo()
    return near


@rule("move.action")
def test_each_ap_buys_two_mp():
    scene = Scene("equipment-levers")
    assert scene.forbids(scene.move("J"))
    assert [(scene.go(space).ap, scene.mp) for space in "BCDEFK"] == [(2, 1), (2, 0), (1, 1), (1, 0), (0, 1), (0, 0)]
    assert scene.forbids(scene.move("J"))


@rule("move.step", "example.move")
@pytest.mark.parametrize(("start", "steps"), [("P", "ABC"), ("Q", "CF")])
def test_on_map_3_one_mp_crosses_an_open_edge(start, steps):
    assert stepping(Scene("equipment-levers", at=start, scenario="map-3")) == set(steps)


@rule("move.door", "example.move")
def test_on_map_3_the_space_behind_the_closed_door_costs_two_mp():
    scene = Scene(at="Q", scenario="map-3")
    assert (scene.go("D").where(1), scene.ap, scene.mp, scene.door("5,4")["up"]) == ("D", 2, 0, False)


@rule("move.door")
def test_one_mp_opens_a_door_of_one_s_own_space_even_when_held_and_it_stays_open():
    scene = Scene("", "porter:A porter:A")
    door, other = (f"open:{scene.door(spot)['id']}" for spot in ("1,2", "11,6"))
    assert scene.forbids(other)
    assert (scene.answer(door).door("1,2")["up"], scene.ap, scene.mp) == (False, 2, 1)
    assert scene.refuses(door)


@rule("move.two-monsters")
def test_two_monsters_hold_a_character_though_each_could_be_fled():
    scene = Scene("", "dummy:A dummy:A")
    assert not scene.spaces and scene.forbids(scene.move("B"))


@rule("move.one-monster")
def test_a_lone_monster_with_no_flee_line_holds_a_character():
    scene = Scene("", "porter:A")
    assert not scene.spaces and scene.forbids(scene.move("B"))
    assert Scene("", "dummy:A").go("B").where(1) == "B"


@rule("move.one-monster", "move.two-monsters")
@pytest.mark.parametrize("monsters", ["porter:B", "dummy:B dummy:B"])
def test_a_walk_cannot_pass_through_monsters_that_hold(monsters):
    scene = Scene("", monsters)
    assert scene.forbids(scene.move("C")) and scene.go("B").where(1) == "B"


@rule("move.one-monster")
def test_monsters_stop_nothing_but_leaving():
    scene = Scene("weapon-scroll", "porter:A porter:A dummy:B", at="A A", lockers={"A": 1})
    assert {"loot", "trade:2", scene.search, scene.blow("dummy#1", "scroll")} <= scene.options


@rule("keyword.flee", "example.flee")
@pytest.mark.parametrize(("has", "wounds"), [("", 1), ("equipment-mail", 1), ("+strength", 0)])
def test_leaving_a_lone_trooper_is_free_with_strength_3_and_otherwise_an_undefended_wound(has, wounds):
    scene = Scene(has, "trooper:A").go("B")
    assert (scene.where(1), scene.wounds(1)) == ("B", wounds)


@rule("keyword.flee")
def test_a_boost_counts_towards_a_flee_condition():
    assert Scene("equipment-halo insanity*2", "trooper:A").answer("use:equipment-halo:0").go("B").wounds(1) == 0


@rule("move.interrupted")
@pytest.mark.parametrize(
    "action",
    [
        ["loot"],
        [lever("heal")],
        ["attack:unarmed:dummy#1"],
        ["loadout", "toggle:weapon-axe", "done"],
        ["trade:2", "toggle:weapon-axe", "done", "agree"],
        ["workshop", "upgrade:equipment-straitjacket#1:1"],
        ["improve", "attribute:wisdom"],
    ],
    ids=lambda action: action[0],
)
def test_any_other_action_forfeits_the_mp_left(action):
    has = "equipment-levers equipment-straitjacket junk-wood*2 insanity*6 wound"
    scene = Scene(has, "dummy:B", at="A B", stash="weapon-axe").go("B")
    assert scene.mp == 1
    assert (scene.answer(*action).turn, scene.mp) == ((1, 1), 0)


@rule("move.interrupted")
def test_backing_out_of_an_action_keeps_the_mp():
    scene = Scene(at="A B", stash="weapon-axe").go("B")
    assert scene.answer("loadout", "cancel", "trade:2", "cancel").mp == 1


@rule("keyword.stealth")
@pytest.mark.parametrize("monsters", ["porter:A", "porter:A porter:A hound:B", "trooper:A"])
def test_stealth_ignores_monsters_and_pays_no_price(monsters):
    scene = Scene("equipment-slippers", monsters).go("C")
    assert (scene.where(1), scene.wounds(1), scene.ap) == ("C", 0, 2)


@rule("keyword.ethereal-move")
def test_an_ethereal_character_crosses_walls_and_closed_doors_but_is_still_held():
    assert stepping(Scene("equipment-shroud", at="G")) == set("AHL")
    assert Scene("equipment-shroud").go("G").door("1,2")["up"]
    assert not Scene("equipment-shroud", "porter:A").spaces


@rule("keyword.ethereal-move")
def test_an_ethereal_monster_crosses_walls():
    assert Scene("", "ghost:H", at="B").finish_round(green("-")).where("ghost") == "B"


@rule("keyword.move-x")
def test_move_x_is_free_and_goes_up_to_x_spaces_opening_no_doors():
    scene = Scene("equipment-levers").pull("stride")
    assert (scene.spaces, "stay" in scene.options) == ({"B", "C"}, True)
    assert (scene.go("C").where(1), scene.ap) == ("C", 3)


@rule("keyword.move-x")
def test_move_x_is_held_by_monsters_and_pays_for_fleeing():
    assert Scene("equipment-levers", "porter:B").pull("stride").spaces == {"B"}
    assert Scene("equipment-levers", "trooper:A").pull("stride").go("B").wounds(1) == 1


@rule("keyword.blink-x")
@pytest.mark.parametrize("monsters", ["porter:A porter:A", "trooper:A"])
def test_blink_jumps_within_range_past_walls_doors_and_monsters(monsters):
    scene = Scene("equipment-levers", monsters).pull("blink")
    assert scene.spaces == set("BCGHL") and scene.refuses(scene.move("D"))
    assert (scene.go("L").where(1), scene.wounds(1), scene.ap, scene.door("1,2")["up"]) == ("L", 0, 3, True)


@rule("keyword.flee")
def test_a_walk_through_a_monster_s_space_pays_its_price_too():
    assert Scene("", "trooper:B trooper:C").go("B", "C", "D").wounds(1) == 2


@rule("move.interrupted")
@pytest.mark.parametrize("action", ["search:", "untap:", "goal:s1-ec3"])
def test_searching_untapping_and_a_scenario_s_action_forfeit_mp_too(action):
    scene = Scene("equipment-mine junk-wood*2", scenario="errands", lockers={"B": 3}, seed=2)
    scene.answer("use:equipment-mine:0").go("B").dice(blue("- - - -"))
    assert scene.mp == 1
    assert scene.pick(action).mp == 0
